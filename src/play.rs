//! Playing a move that someone chose, and saying why when the rules forbid it.

use core::fmt;

use crate::board::{Board, Frog, Stone};
use crate::hop::{Landing, Move};
use crate::rules::{Hops, Over, Rules};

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
        let end = match (to, frog) {
            (Landing::Stone(to), _) if to.0 >= stones => return Err(MoveError::NoSuchStone(to)),
            (Landing::Stone(to), _) if board.frog(to).is_some() => {
                return Err(MoveError::Occupied(to));
            }
            (Landing::Stone(to), _) => to.0 as i8,
            (Landing::Bank, Frog::Left) => -1,
            (Landing::Bank, Frog::Right) => stones as i8,
        };
        let hop = end - from.0 as i8;
        let length = hop.unsigned_abs();
        let backward = (hop < 0) != matches!(frog, Frog::Left);

        // The generator alone decides what is legal. The rest only finds the words.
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

    /// The board after `mv`.
    ///
    /// # Errors
    /// If `mv` is not legal on this board, with the reason.
    pub const fn play(self, board: Board, mv: Move) -> Result<Board, MoveError> {
        match self.find_move(board, mv.from(), mv.to()) {
            Ok(found) if found.code == mv.code && found.stones == mv.stones => Ok(mv.apply(board)),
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
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchStone(stone) => write!(f, "the board has no stone {stone}"),
            Self::NoFrog(stone) => write!(f, "stone {stone} has no frog"),
            Self::Occupied(stone) => write!(f, "stone {stone} is taken"),
            Self::Backward => f.write_str("frogs may not hop backward"),
            Self::Length(length) => write!(f, "the rules allow no hop of {length}"),
            Self::Over(Over::Opponent) => f.write_str("frogs may jump only over the other team"),
            Self::Over(_) => f.write_str("frogs may not jump over an empty stone"),
            Self::NoBanks => f.write_str("frogs may not leave the river in this puzzle"),
            Self::OtherBoard => f.write_str("the move was made for another board"),
        }
    }
}

impl core::error::Error for MoveError {}
