//! The verifiers. Each proves a table from the forward rules alone, with no solver code.

mod each_board;
#[cfg(feature = "generate")]
mod symbolic;

use core::fmt;

use super::rules::Board;
use super::storage::Fault;
use super::table::{Outcome, Table};

impl Table<'_> {
    /// Proves that every answer is right: each distance, each best move, and each dead end.
    ///
    /// It needs no memory but a little stack, so firmware can run it as a self-test. Its time
    /// follows the number of solvable boards, not the size of the domain.
    ///
    /// With the `generate` feature, a compact table of over 65,536 solvable boards and no backward
    /// hops is proven on its diagram instead. That takes about the time and memory that solving did.
    /// If it would need over 512 MiB plus 256 times the table's size, the boards are listed after all.
    ///
    /// ```
    /// # #[cfg(feature = "tables")]
    /// assert_eq!(frogtable::tables::CROSSING_3.verify(), Ok(()));
    /// ```
    ///
    /// # Errors
    /// The first fault found. One wrong answer also contradicts those of its neighbours, so the
    /// board that is named may be one move from it.
    #[inline]
    pub fn verify(&self) -> Result<(), VerifyError> {
        self.check_structure()?;
        #[cfg(feature = "generate")]
        if self.has_symbolic_proof() && self.entries().nth(1 << 16).is_some() {
            let limit = (512 << 20) + 256 * self.size_in_bytes() as u64;
            if let Ok(verdict) = self.check_symbolically(&crate::common::memory::Meter::new(limit))
            {
                return verdict;
            }
        }
        self.check_each_board()
    }
}

/// What is wrong with a table. Its message names the board, what is stored and what should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VerifyError(Fault);

impl VerifyError {
    /// The board at fault, unless the fault is in the table as a whole.
    pub const fn board(&self) -> Option<Board> {
        match self.0 {
            Fault::Answer(board, ..)
            | Fault::MarkedOutside(board)
            | Fault::OutOfOrder(board)
            | Fault::EmptyEntry(board)
            | Fault::HashDiffers(board) => Some(board),
            Fault::OutsideDomain(bits) if Board::from_bits(bits).is_ok() => Some(Board(bits)),
            _ => None,
        }
    }

    /// What the table says of that board, if its answer is the fault.
    pub const fn stored(&self) -> Option<Outcome> {
        match self.0 {
            Fault::Answer(_, stored, _) => Some(stored),
            _ => None,
        }
    }

    /// What the table should say of that board, given what it says of the boards one move on.
    pub const fn expected(&self) -> Option<Outcome> {
        match self.0 {
            Fault::Answer(.., expected) => Some(expected),
            _ => None,
        }
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl core::error::Error for VerifyError {}
