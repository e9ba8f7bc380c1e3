//! Finding the move that someone means, by its stones or by the board after it.

use super::MoveError;
use crate::puzzle::{Board, Landing, Move, Rules, Stone};

/// A move as someone wrote it, which may be illegal. Made by
/// [`Numbering::parse_move`](crate::Numbering::parse_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WrittenMove {
    /// The stone that the frog leaves.
    pub from: Stone,
    /// Where the frog lands, or `None` if only the frog was named.
    pub to: Option<Landing>,
}

impl WrittenMove {
    /// The legal move that this names on `board`.
    ///
    /// # Errors
    /// If there is none, with the reason, or if only a frog is named and it has several moves.
    #[inline]
    pub fn resolve(self, rules: Rules, board: Board) -> Result<Move, MoveError> {
        let Self { from, to } = self;
        if let Some(to) = to {
            return rules.find_move(board, from, to);
        }
        let mut moves = rules.moves(board).filter(|mv| mv.from() == from);
        match (moves.next(), moves.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(MoveError::Ambiguous(from)),
            _ if from.index() >= board.stone_count() => Err(MoveError::NoSuchStone(from)),
            _ if board.frog(from).is_none() => Err(MoveError::NoFrog(from)),
            _ => Err(MoveError::Blocked(from)),
        }
    }
}

impl Rules {
    /// The move that turns `before` into `after`.
    ///
    /// ```
    /// use frogtable::Rules;
    ///
    /// let step = Rules::SWAP.move_between(">>_<<".parse()?, ">_><<".parse()?)?;
    /// assert_eq!(step.to_string(), "1 to 2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If no legal move does, with the reason.
    #[inline]
    pub fn move_between(self, before: Board, after: Board) -> Result<Move, MoveError> {
        if before.stone_count() != after.stone_count() {
            return Err(MoveError::StoneCountChanged);
        }
        let mut changed = (0..before.stone_count() as u8)
            .map(Stone)
            .filter(|&stone| before.frog(stone) != after.frog(stone));
        let moved = |from, to| after.frog(from).is_none() && after.frog(to) == before.frog(from);
        let (from, to) = match (changed.next(), changed.next(), changed.next()) {
            (None, ..) => return Err(MoveError::Unchanged),
            (Some(from), None, _) if after.frog(from).is_none() => (from, Landing::Bank),
            (Some(left), Some(right), None) if moved(left, right) => (left, Landing::Stone(right)),
            (Some(left), Some(right), None) if moved(right, left) => (right, Landing::Stone(left)),
            _ => return Err(MoveError::NotOneMove),
        };
        self.find_move(before, from, to)
    }
}
