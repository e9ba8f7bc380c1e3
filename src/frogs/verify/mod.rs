//! The proof of a table, from the forward rules alone and with no solver code. This one goes a board
//! at a time, with no memory; `symbolic` has the same proof on a diagram.
//!
//! The true outcomes are the only ones in which the goal is solved, every other board is one move
//! further than its nearest successor, and a board with no solvable successor is dead. So it is
//! enough to test each board against its successors. A board that is wrongly dead has a move to a
//! solvable one, so only the predecessors of those need that test, however large the domain is.

#[cfg(feature = "generate")]
mod symbolic;

use core::fmt;

use super::rules::{Board, Frog, Hops, Landing, Move, Stone};
use super::storage::{Fault, array};
use super::table::{Outcome, Table};
#[cfg(feature = "generate")]
use crate::common::memory::{DEFAULT_LIMIT, Meter};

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
            let meter = Meter::new(DEFAULT_LIMIT + 256 * self.size_in_bytes() as u64);
            if let Ok(verdict) = self.check_symbolically(&meter) {
                return verdict;
            }
        }
        self.check_each_board()
    }

    /// The part of the proof that reads only the bytes.
    #[inline]
    pub(crate) fn check_structure(&self) -> Result<(), VerifyError> {
        match (self.max_distance, self.validate()?) {
            (stored, expected) if stored == expected => Ok(()),
            (stored, expected) => Err(VerifyError(Fault::MaxDistance(stored, expected))),
        }
    }

    /// The rest of the proof, a board at a time.
    #[inline]
    pub(crate) fn check_each_board(&self) -> Result<(), VerifyError> {
        let mut solvable = 0u64;
        for (board, outcome) in self.entries() {
            if outcome == Outcome::Dead {
                return Err(VerifyError(Fault::EmptyEntry(board)));
            }
            self.check(board, outcome)?;
            solvable += 1;
        }
        // Either loop finds every board that is wrongly dead. The first is quicker where most
        // boards are solvable, and the second where few are.
        if array::cell_count(self.stones.get().into()) / 32 <= solvable {
            for board in self.goal().all_of_same_length() {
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
    /// leads one move nearer. A compact table can hold trillions, so there it covers
    /// only the first 2^20, or none.
    pub(crate) fn check_best_moves(&self) -> Result<(), VerifyError> {
        // Legal moves can only lead round in a circle if they may go backward.
        let boards = match (self.trusts_best_moves, self.rules().backward()) {
            (true, _) => u64::MAX,
            (false, true) => 1 << 20,
            (false, false) => 0,
        };
        for (_, (board, stored)) in (0..boards).zip(self.entries()) {
            let leads_nearer = match stored {
                Outcome::Solvable { distance, best } => (self.rules().play(board, best).ok())
                    .and_then(|after| self.stored(after)?.distance())
                    .is_some_and(|left| Some(left) == distance.checked_sub(1)),
                _ => board == self.goal(),
            };
            if !leads_nearer {
                self.check(board, stored)?;
            }
        }
        Ok(())
    }

    /// Checks that the bytes are well formed and the goal is solved. Returns the largest distance.
    #[inline]
    pub(crate) fn validate(&self) -> Result<u16, VerifyError> {
        let max_distance = self.reader.validate(self.domain()).map_err(VerifyError)?;
        let goal = self.goal();
        self.check(goal, self.stored(goal).unwrap_or(Outcome::Dead))?;
        Ok(max_distance)
    }

    /// Checks the outcome that is stored for `board` against those of its successors.
    #[inline]
    fn check(&self, board: Board, stored: Outcome) -> Result<(), VerifyError> {
        match self.derive(board) {
            expected if expected == stored => Ok(()),
            expected => Err(VerifyError(Fault::Answer(board, stored, expected))),
        }
    }

    #[inline]
    fn check_if_dead(&self, board: Board) -> Result<(), VerifyError> {
        match self.stored(board) {
            Some(Outcome::Dead) => self.check(board, Outcome::Dead),
            _ => Ok(()),
        }
    }

    /// What the outcome of `board` must be, if those of its successors are right.
    #[inline]
    fn derive(&self, board: Board) -> Outcome {
        if board == self.goal() {
            return Outcome::Solved;
        }
        let mut nearest = None;
        for mv in self.rules().moves(board) {
            let after = self.stored(mv.apply(board)).and_then(Outcome::distance);
            let Some(distance) = after.and_then(|after| after.checked_add(1)) else {
                continue;
            };
            if nearest.is_none_or(|(least, _)| distance < least) {
                nearest = Some((distance, mv));
            }
        }
        match nearest {
            Some((distance, best)) => Outcome::Solvable { distance, best },
            None => Outcome::Dead,
        }
    }

    /// The outcome of `board`, if it is in the domain. A probe is always inlined, so the proof makes
    /// all of its probes here, and a build for size keeps one copy of the readers.
    #[inline]
    fn stored(&self, board: Board) -> Option<Outcome> {
        self.const_probe(board).ok()
    }

    /// Checks that no dead board has a move to `board`. It takes back every hop that fits on the
    /// stones, and leaves it to the forward rules to say which are moves.
    #[inline]
    fn check_predecessors(&self, board: Board) -> Result<(), VerifyError> {
        let reach = Hops::MAX as i8;
        let gaps = (0..self.stones.get())
            .map(Stone)
            .filter(|&stone| board.frog(stone).is_none());
        for from in gaps {
            for hop in (-reach..=reach).filter(|&hop| hop != 0) {
                let mv = Move::new(from, hop, self.stones.get());
                let frog = match mv.to() {
                    Landing::Stone(to) => board.frog(to),
                    Landing::Bank if hop < 0 => Some(Frog::Left),
                    Landing::Bank => Some(Frog::Right),
                };
                let Some(frog) = frog else { continue };
                let before = mv.toggle(board, frog);
                if self.rules().play(before, mv).is_ok() {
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
        match self.0 {
            Fault::Answer(board, stored, expected) => {
                write!(
                    f,
                    "'{board}' is stored as \"{stored}\", but should be \"{expected}\""
                )?;
                // Two moves from one stone to the bank are written alike.
                match (stored.best(), expected.best()) {
                    (Some(stored), Some(best))
                        if stored != best && stored.to() == Landing::Bank =>
                    {
                        write!(f, "; its stored hop is {}", stored.hop())
                    }
                    _ => Ok(()),
                }
            }
            Fault::MaxDistance(stored, expected) => write!(
                f,
                "the largest distance is stored as {stored}, but should be {expected}"
            ),
            Fault::Size(bytes) => write!(f, "{bytes} bytes are not a whole set of answers"),
            Fault::OutsideDomain(bits) => match Board::from_bits(bits) {
                Ok(board) => write!(f, "'{board}' has an answer, but is outside the domain"),
                Err(error) => write!(f, "an entry is damaged: {error}"),
            },
            Fault::MarkedOutside(board) => {
                write!(f, "'{board}' is in the domain, but has no answer")
            }
            Fault::OutOfOrder(board) => {
                write!(f, "the entry for '{board}' is repeated or out of order")
            }
            Fault::EmptyEntry(board) => write!(f, "the entry for '{board}' holds no answer"),
            Fault::Shape => f.write_str("the diagram's shape is not one that this release knows"),
            Fault::Node(None) => f.write_str("the diagram's root is malformed"),
            Fault::Node(Some(node)) => write!(f, "node {node} of the diagram is malformed"),
            Fault::HashDiffers(board) => write!(f, "the hash and the entry for '{board}' differ"),
        }
    }
}

impl core::error::Error for VerifyError {}
