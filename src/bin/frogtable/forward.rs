//! Searches of only the boards that one board leads to, for puzzles whose table is costly or too large.
//! With backward hops, they reach only the boards up to a few moves further from it than the goal.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use frogtable::{Board, Landing, Table};
use rustc_hash::FxHashMap;

use crate::memory_limit::MemoryLimit;
use crate::puzzle::Puzzle;

/// The most memory that a board takes in a map of [`Value`]s: 25 bytes a slot, at most 7/8 full, and
/// three times that while the map doubles.
const BYTES_PER_BOARD: u64 = 86;

/// A board's distance, or `None` if it is dead, and the chance that random play wins from it.
pub type Value = (Option<u16>, f64);

/// What the searches have found under one set of rules. A search gives `None` if it needs to hold more
/// than `max_boards`.
#[derive(Default)]
pub struct Forward {
    /// Without backward hops: every board so far. A board fixes its goal, so one map serves all sizes.
    values: FxHashMap<Board, Value>,
    /// With backward hops: the boards of the last search.
    ball: FxHashMap<Board, Option<u16>>,
    /// How many boards the searches before that one met.
    pub forgotten: usize,
}

impl Forward {
    /// Finds the distances of the start, of its successors, and of the boards on their optimal lines.
    pub fn search(&mut self, puzzle: Puzzle, max_boards: usize) -> Option<()> {
        match puzzle.rules.backward() {
            true => self.search_ball(puzzle, max_boards),
            false => self.evaluate(puzzle, puzzle.start, max_boards).map(drop),
        }
    }

    /// Runs `search`, and once more without the boards of earlier starts if those leave it no room.
    pub fn making_room<T>(&mut self, search: impl Fn(&mut Self) -> Option<T>) -> Option<T> {
        let is_first = self.values.is_empty();
        search(self).or_else(|| {
            *self = Self::default();
            (!is_first).then(|| self.making_room(search))?
        })
    }

    /// The distance of a board that the last search was to find. For another it may be too large, or
    /// `None`.
    pub fn distance(&self, board: Board) -> Option<u16> {
        match self.values.get(&board) {
            Some(value) => value.0,
            None => *self.ball.get(&board)?,
        }
    }

    /// Memoised recursion: the distance is 1 + the least of the successors', and the chance is the mean
    /// of theirs. Each move must take a frog forward, so the recursion is at most stones² deep.
    pub fn evaluate(&mut self, puzzle: Puzzle, board: Board, max_boards: usize) -> Option<Value> {
        if let Some(&value) = self.values.get(&board) {
            return Some(value);
        }
        let mut value = (Some(0), 1.0);
        if board != puzzle.goal {
            let (mut least, mut sum, mut count) = (None::<u16>, 0.0, 0.0);
            for (_, after) in puzzle.moves(board) {
                let (distance, chance) = self.evaluate(puzzle, after, max_boards)?;
                least = least.into_iter().chain(distance).min();
                (sum, count) = (sum + chance, count + 1.0);
            }
            value = (least.map(|least| least + 1), sum / f64::max(count, 1.0));
        }
        make_room(&mut self.values, max_boards)?;
        self.values.insert(board, value);
        Some(value)
    }

    /// Breadth-first search from the start finds the *ball* of boards within some radius. A successor
    /// whose distance within the ball is below the radius has that distance, since every line so short
    /// stays in the ball. If no move leaves the ball, all its distances are exact.
    fn search_ball(&mut self, puzzle: Puzzle, max_boards: usize) -> Option<()> {
        self.forgotten = self.forgotten.saturating_add(self.ball.len());
        self.ball = FxHashMap::from_iter([(puzzle.start, None)]);
        let (mut frontier, mut next_attempt) = (vec![puzzle.start], 0);
        for radius in 1..u16::MAX {
            for board in std::mem::take(&mut frontier) {
                for (_, after) in puzzle.moves(board) {
                    make_room(&mut self.ball, max_boards)?;
                    if let Entry::Vacant(slot) = self.ball.entry(after) {
                        slot.insert(None);
                        frontier.push(after);
                    }
                }
            }
            // Attempts come each time that the ball doubles, so together they cost twice the last.
            let is_due = self.ball.len() >= next_attempt && self.ball.contains_key(&puzzle.goal);
            if is_due || frontier.is_empty() {
                next_attempt = 2 * self.ball.len();
                self.measure_ball(puzzle);
                let is_exact = |(_, after)| self.distance(after).is_some_and(|it| it < radius);
                if frontier.is_empty() || puzzle.moves(puzzle.start).all(is_exact) {
                    return Some(());
                }
            }
        }
        None
    }

    /// Gives each board its distance within the ball, breadth first from the goal.
    fn measure_ball(&mut self, puzzle: Puzzle) {
        self.ball.values_mut().for_each(|distance| *distance = None);
        let mut queue = VecDeque::new();
        if let Some(distance) = self.ball.get_mut(&puzzle.goal) {
            *distance = Some(0);
            queue.push_back((puzzle.goal, 0u16));
        }
        while let Some((board, distance)) = queue.pop_front() {
            let further = distance.saturating_add(1);
            for before in predecessors(puzzle, board) {
                if let Some(unknown @ None) = self.ball.get_mut(&before) {
                    *unknown = Some(further);
                    queue.push_back((before, further));
                }
            }
        }
    }
}

/// The boards that have a move to this one. With backward hops, a move within the river can be taken
/// back. A move to the bank turns a frog into a gap, which changes one bit of [`Board::to_bits`].
fn predecessors(puzzle: Puzzle, board: Board) -> impl Iterator<Item = Board> {
    let taken_back = (puzzle.moves(board))
        .filter_map(|(mv, before)| (mv.to() != Landing::Bank).then_some(before));
    let bits = match puzzle.rules.banks() {
        true => 2 * board.stone_count(),
        false => 0,
    };
    let before_leaving = (0..bits)
        .filter_map(move |bit| Board::from_bits(board.to_bits() ^ (1 << bit)).ok())
        .filter(move |&before| puzzle.rules.move_between(before, board).is_ok());
    taken_back.chain(before_leaving)
}

/// The most boards that a search may hold beside a table.
pub fn max_boards(limit: MemoryLimit, beside: Option<Table<'_>>) -> usize {
    let held = beside.map_or(0, |table| table.size_in_bytes());
    let boards = limit.bytes().saturating_sub(held as u64) / BYTES_PER_BOARD;
    boards.try_into().unwrap_or(usize::MAX)
}

/// Makes room for one more board, unless the map has `max_boards` or the system refuses.
pub fn make_room<V>(map: &mut FxHashMap<Board, V>, max_boards: usize) -> Option<()> {
    (map.len() < max_boards && map.try_reserve(1).is_ok()).then_some(())
}
