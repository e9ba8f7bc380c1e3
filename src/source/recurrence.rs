//! Memoised recursion over the boards that one board leads to, for rules with no backward hops.

use crate::common::memory::{MemoryError, MeteredMap};
use crate::frogs::rules::{Board, FrogPuzzle};

/// A board's distance, or `None` if it is dead, and the chance that random play wins from it.
pub type Value = (Option<u16>, f64);

/// The distance of `board`, 1 + the least of its successors', and its chance, the mean of theirs.
/// Each move takes a frog forward, so the recursion is at most stones² deep.
pub fn evaluate(
    puzzle: FrogPuzzle,
    board: Board,
    known: &mut MeteredMap<'_, Board, Value>,
) -> Result<Value, MemoryError> {
    if board == puzzle.goal {
        return Ok((Some(0), 1.0));
    }
    if let Some(&value) = known.get(&board) {
        return Ok(value);
    }
    let moves = puzzle.rules.moves(board);
    let (count, mut least, mut sum) = (moves.len().max(1), None, 0.0);
    for mv in moves {
        let (distance, chance) = evaluate(puzzle, mv.apply(board), known)?;
        least = least.into_iter().chain(distance).min();
        sum += chance;
    }
    let value = (least.map(|least: u16| least + 1), sum / count as f64);
    known.make_room(1)?;
    known.insert(board, value);
    Ok(value)
}
