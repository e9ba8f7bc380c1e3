//! The verifier: a proof of a table from the forward rules alone, with no solver code.
//!
//! The true outcomes are the only ones in which the goal is solved, every other board is one move
//! further than its nearest successor, and a board with no solvable successor is dead. So it is
//! enough to test each board against its successors. A board that is wrongly dead has a move to a
//! solvable one, so only the predecessors of those need that test, however large the domain is.

use core::fmt;

use super::handle::{Outcome, Table};
use crate::puzzle::{Board, Frog, Hops, Landing, Move, Stone};
#[cfg(feature = "generate")]
use crate::solve::budget::{Budget, MemoryError};
use crate::storage::{Defect, array};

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
            let budget = Budget::new((512 << 20) + 256 * self.size_in_bytes() as u64);
            if let Ok(verdict) = self.check_symbolically(budget) {
                return verdict;
            }
        }
        self.check_each_board()
    }

    /// Whether the table is a diagram whose proof need not list its boards.
    #[cfg(feature = "generate")]
    pub(crate) fn has_symbolic_proof(&self) -> bool {
        self.store.as_diagram().is_some() && !self.rules.backward()
    }

    /// The rest of the proof, on the diagram.
    #[cfg(feature = "generate")]
    pub(crate) fn check_symbolically(
        &self,
        budget: Budget,
    ) -> Result<Result<(), VerifyError>, MemoryError> {
        let Some(board) = crate::diagram::proof::find_wrong_board(self, budget)? else {
            return Ok(Ok(()));
        };
        // If a probe finds nothing wrong, the board's path weighs too much to have an answer.
        let outcome = self
            .probe(board)
            .map_err(|_| Defect::EmptyEntry(board).into());
        Ok(outcome
            .and_then(|stored| self.check(board, stored))
            .and(Err(Defect::EmptyEntry(board).into())))
    }

    /// The part of the proof that reads only the bytes.
    #[inline]
    pub(crate) fn check_structure(&self) -> Result<(), VerifyError> {
        match (self.max_distance, self.validate()?) {
            (stored, expected) if stored == expected => Ok(()),
            (stored, expected) => Err(VerifyError(Fault::MaxDistance { stored, expected })),
        }
    }

    /// The rest of the proof, a board at a time.
    #[inline]
    pub(crate) fn check_each_board(&self) -> Result<(), VerifyError> {
        let mut solvable = 0u64;
        for (board, outcome) in self.entries() {
            if outcome == Outcome::Dead {
                return Err(Defect::EmptyEntry(board).into());
            }
            self.check(board, outcome)?;
            solvable += 1;
        }
        // Either loop finds every board that is wrongly dead. The first is quicker where most
        // boards are solvable, and the second where few are.
        if array::cell_count(self.stones.into()) / 32 <= solvable {
            for board in self.goal.all_of_same_length() {
                self.check_if_dead(board)?;
            }
        } else {
            for (board, _) in self.entries() {
                self.check_predecessors(board)?;
            }
        }
        Ok(())
    }

    /// The part of the proof that makes a table safe to play from: each best move is legal, and
    /// leads one move nearer. It covers the first so many solvable `boards`.
    #[cfg(feature = "file")]
    pub(super) fn check_best_moves(&self, boards: u64) -> Result<(), VerifyError> {
        for (_, (board, stored)) in (0..boards).zip(self.entries()) {
            let leads_nearer = match stored {
                Outcome::Solvable { distance, best } => (self.rules.play(board, best).ok())
                    .and_then(|after| self.const_probe(after).ok()?.distance())
                    .is_some_and(|left| Some(left) == distance.checked_sub(1)),
                _ => board == self.goal,
            };
            if !leads_nearer {
                self.check(board, stored)?;
            }
        }
        Ok(())
    }

    /// Checks that the bytes are well formed and the goal is solved. Returns the largest distance.
    #[inline]
    pub(super) fn validate(&self) -> Result<u16, VerifyError> {
        let max_distance = self.store.validate(self.domain())?;
        self.check(self.goal, self.probe(self.goal).unwrap_or(Outcome::Dead))?;
        Ok(max_distance)
    }

    /// Checks the outcome that is stored for `board` against those of its successors.
    #[inline]
    fn check(&self, board: Board, stored: Outcome) -> Result<(), VerifyError> {
        let expected = self.derive(board);
        if stored == expected {
            return Ok(());
        }
        Err(VerifyError(Fault::Answer {
            board,
            stored,
            expected,
        }))
    }

    #[inline]
    fn check_if_dead(&self, board: Board) -> Result<(), VerifyError> {
        match self.const_probe(board) {
            Ok(Outcome::Dead) => self.check(board, Outcome::Dead),
            _ => Ok(()),
        }
    }

    /// What the outcome of `board` must be, if those of its successors are right.
    #[inline]
    fn derive(&self, board: Board) -> Outcome {
        if board == self.goal {
            return Outcome::Solved;
        }
        let distances = self.rules.moves(board).filter_map(|mv| {
            let after = self.const_probe(mv.apply(board)).ok()?;
            Some((after.distance()?.checked_add(1)?, mv))
        });
        match distances.min_by_key(|&(distance, _)| distance) {
            Some((distance, best)) => Outcome::Solvable { distance, best },
            None => Outcome::Dead,
        }
    }

    /// Checks that no dead board has a move to `board`. It takes back every hop that fits on the
    /// stones, and leaves it to the forward rules to say which are moves.
    #[inline]
    fn check_predecessors(&self, board: Board) -> Result<(), VerifyError> {
        let reach = Hops::MAX as i8;
        let gaps = (0..self.stones)
            .map(Stone)
            .filter(|&stone| board.frog(stone).is_none());
        for from in gaps {
            for hop in (-reach..=reach).filter(|&hop| hop != 0) {
                let mv = Move::new(from, hop, self.stones);
                let frog = match mv.to() {
                    Landing::Stone(to) => board.frog(to),
                    Landing::Bank if hop < 0 => Some(Frog::Left),
                    Landing::Bank => Some(Frog::Right),
                };
                let Some(frog) = frog else { continue };
                let before = mv.toggle(board, frog);
                if self.rules.play(before, mv).is_ok() {
                    self.check_if_dead(before)?;
                }
            }
        }
        Ok(())
    }
}

/// What is wrong with a table. Its message names the board, what is stored and what should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VerifyError(Fault);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    Answer {
        board: Board,
        stored: Outcome,
        expected: Outcome,
    },
    Layout(Defect),
    MaxDistance {
        stored: u16,
        expected: u16,
    },
}

impl From<Defect> for VerifyError {
    fn from(defect: Defect) -> Self {
        Self(Fault::Layout(defect))
    }
}

impl VerifyError {
    /// The board at fault, unless the fault is in the table as a whole.
    pub const fn board(&self) -> Option<Board> {
        match self.0 {
            Fault::Answer { board, .. } => Some(board),
            Fault::Layout(defect) => defect.board(),
            Fault::MaxDistance { .. } => None,
        }
    }

    /// What the table says of that board, if its answer is the fault.
    pub const fn stored(&self) -> Option<Outcome> {
        match self.0 {
            Fault::Answer { stored, .. } => Some(stored),
            _ => None,
        }
    }

    /// What the table should say of that board, given what it says of the boards one move on.
    pub const fn expected(&self) -> Option<Outcome> {
        match self.0 {
            Fault::Answer { expected, .. } => Some(expected),
            _ => None,
        }
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Answer {
                board,
                stored,
                expected,
            } => {
                write!(
                    f,
                    "'{board}' is stored as \"{stored}\", but should be \"{expected}\""
                )
            }
            Fault::Layout(defect) => defect.fmt(f),
            Fault::MaxDistance { stored, expected } => {
                write!(
                    f,
                    "the largest distance is stored as {stored}, but should be {expected}"
                )
            }
        }
    }
}

impl core::error::Error for VerifyError {}
