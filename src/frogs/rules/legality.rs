//! Finding and playing a move that someone chose, and saying why when the rules forbid it.

use core::fmt;

use super::{Board, Frog, Hops, Landing, Move, Numbering, Over, Rules, Stone};
use crate::common;

impl Rules {
    /// The move that takes the frog on `from` to `to`: what a player means by two clicks.
    ///
    /// ```
    /// use frogtable::{Landing, Rules, Stone};
    ///
    /// let [one, two, three] = [1, 2, 3].map(|index| Stone::new(index).unwrap());
    /// let board = ">>>_<<<".parse()?;
    ///
    /// let step = Rules::SWAP.find_move(board, two, Landing::Stone(three))?;
    /// assert_eq!(Rules::SWAP.play(board, step)?, ">>_><<<".parse()?);
    ///
    /// let refusal = Rules::SWAP.find_move(board, one, Landing::Stone(three)).unwrap_err();
    /// assert_eq!(refusal.to_string(), "frogs may jump only over the other team");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such move, with the reason.
    pub const fn find_move(
        self,
        board: Board,
        from: Stone,
        to: Landing,
    ) -> Result<Move, MoveError> {
        let stones = board.stone_count() as u8;
        if from.0 >= stones {
            return Err(MoveError::NoSuchStone(from));
        }
        let Some(frog) = board.frog(from) else {
            return Err(MoveError::NoFrog(from));
        };
        let landing = match (to, frog) {
            (Landing::Stone(to), _) if to.0 >= stones => return Err(MoveError::NoSuchStone(to)),
            (Landing::Stone(to), _) if board.frog(to).is_some() => {
                return Err(MoveError::Occupied(to));
            }
            (Landing::Stone(to), _) => to.0 as i8,
            (Landing::Bank, Frog::Left) => -1,
            (Landing::Bank, Frog::Right) => stones as i8,
        };
        let hop = landing - from.0 as i8;
        let length = hop.unsigned_abs();
        let backward = (hop < 0) != matches!(frog, Frog::Left);

        // Only the move generator decides what is legal. The code after this picks the error.
        if length <= Hops::MAX {
            let mv = Move::new(from, hop, stones);
            if self.moves(board).has(mv, !backward) {
                return Ok(mv);
            }
        }
        Err(match to {
            Landing::Bank if !self.banks() => MoveError::NoBanks,
            Landing::Bank if !self.hops().reaches(length) => MoveError::Length(length),
            Landing::Stone(_) if backward && !self.backward() => MoveError::Backward,
            Landing::Stone(_) if !self.hops().contains(length) => MoveError::Length(length),
            _ => MoveError::Over(self.over()),
        })
    }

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

    /// The board after `mv`.
    ///
    /// # Errors
    /// If `mv` is not legal on this board, with the reason.
    pub const fn play(self, board: Board, mv: Move) -> Result<Board, MoveError> {
        match self.find_move(board, mv.from(), mv.to()) {
            Ok(found) if found.code == mv.code && found.stones.get() == mv.stones.get() => {
                Ok(mv.apply(board))
            }
            Ok(_) => Err(MoveError::OtherBoard),
            Err(error) => Err(error),
        }
    }
}

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The board ends before this stone.
    NoSuchStone(Stone),
    /// This stone has no frog to move.
    NoFrog(Stone),
    /// This stone already holds a frog.
    Occupied(Stone),
    /// The hop goes against the frog's heading.
    Backward,
    /// The rules allow no hop of this length.
    Length(u8),
    /// The jump passes a stone that this setting does not let it pass.
    Over(Over),
    /// The rules keep every frog in the river.
    NoBanks,
    /// The move was made for a board of another length, or leads to the other bank.
    OtherBoard,
    /// The board is outside the domain of the table that was asked to [rate](crate::Table::rate)
    /// the move.
    #[non_exhaustive]
    OutsideDomain,
    /// Only the frog on this stone was named, and it has no move.
    Blocked(Stone),
    /// Only the frog on this stone was named, and it has several moves.
    Ambiguous(Stone),
    /// The board after the move is the same as the board before it.
    Unchanged,
    /// The board after the move has another number of stones.
    StoneCountChanged,
    /// The board after the move differs by more than the place of one frog.
    NotOneMove,
}

impl MoveError {
    /// The error as it prints, with its stone in this numbering.
    pub fn display(self, numbering: Numbering) -> impl fmt::Display {
        use MoveError::*;
        let number = move |stone| numbering.number(stone);
        common::from_fn(move |f| match self {
            NoSuchStone(stone) => write!(f, "the board has no stone {}", number(stone)),
            NoFrog(stone) => write!(f, "stone {} has no frog", number(stone)),
            Occupied(stone) => write!(f, "stone {} is taken", number(stone)),
            Backward => f.write_str("frogs may not hop backward"),
            Length(length) => write!(f, "the rules allow no hop of {length}"),
            Over(self::Over::Opponent) => f.write_str("frogs may jump only over the other team"),
            Over(_) => f.write_str("frogs may not jump over an empty stone"),
            NoBanks => f.write_str("frogs may not leave the river in this puzzle"),
            OtherBoard => f.write_str("the move was made for another board"),
            OutsideDomain => f.write_str("the board is outside the table's domain"),
            Blocked(stone) => write!(f, "the frog on stone {} cannot move", number(stone)),
            Ambiguous(stone) => write!(f, "the frog on stone {} has several moves", number(stone)),
            Unchanged => f.write_str("no frog has moved"),
            StoneCountChanged => f.write_str("the number of stones has changed"),
            NotOneMove => f.write_str("moving one frog cannot give this board"),
        })
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Numbering::FromZero).fmt(f)
    }
}

impl core::error::Error for MoveError {}
