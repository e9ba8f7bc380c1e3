//! The verifier: a proof of a table from the forward rules alone, with no solver code.
//!
//! The true outcomes are the only ones in which the goal is solved, every other board is one move
//! further than its nearest successor, and a board with no solvable successor is dead. So it is
//! enough to test each board against its successors. A dead board that is wrong has a move to an
//! entry, so only the neighbours of entries need that test, however large the domain is.

use core::fmt;

use crate::board::{Board, Frog, Stone};
use crate::hop::{Landing, Move};
use crate::rules::Hops;
use crate::store::{self, CELL_BYTES, ENTRY_BYTES, OUTSIDE, Store};
use crate::table::{Outcome, Table};

// `#[inline]` throughout, so that only a program that verifies spends time compiling this.
impl Table<'_> {
    /// Proves that every answer is right: each distance, each best move, and each dead end.
    ///
    /// It needs no memory but a little stack, so firmware can run it as a self-test. Its time
    /// follows the size of the table, not of its domain.
    ///
    /// ```
    /// # #[cfg(feature = "tables")]
    /// assert_eq!(frogtable::tables::CROSSING_3.verify(), Ok(()));
    /// ```
    ///
    /// # Errors
    /// The first fault found. One wrong entry also puts its neighbours at odds with it, so the
    /// board that is named may be one move from the culprit.
    #[inline]
    pub fn verify(&self) -> Result<(), VerifyError> {
        let farthest = self.check_layout()?;
        for (board, stored) in self.entries() {
            expect(board, stored, self.derive(board))?;
        }
        match self.store {
            // Its dead boards are at hand, and fewer than the neighbours of its entries.
            Store::Array(cells) => (0..cells.len() / CELL_BYTES)
                .filter(|&index| store::cell(cells, index) == store::DEAD)
                .map(|index| store::cell_board(index, self.goal))
                .try_for_each(|board| expect(board, Outcome::Dead, self.derive(board)))?,
            _ => self
                .entries()
                .try_for_each(|(board, _)| self.check_before(board))?,
        }
        if farthest != self.max_distance {
            let (stored, expected) = (self.max_distance, farthest);
            return Err(VerifyError(Fault::MaxDistance { stored, expected }));
        }
        Ok(())
    }

    /// The part of the proof that makes a table safe to use: it is well formed, and each best move
    /// is legal and leads one move nearer. Returns the largest distance.
    #[cfg(feature = "file")]
    pub(crate) fn check_lines(&self) -> Result<u16, VerifyError> {
        let farthest = self.check_layout()?;
        for (board, stored) in self.entries() {
            let sound = match stored {
                Outcome::Solvable { distance, best } => (self.rules.play(board, best).ok())
                    .and_then(|after| self.const_probe(after).ok()?.distance())
                    .is_some_and(|left| Some(left) == distance.checked_sub(1)),
                _ => board == self.goal,
            };
            if !sound {
                expect(board, stored, self.derive(board))?;
            }
        }
        Ok(farthest)
    }

    /// Checks that the entries are distinct boards of the domain, the goal among them, and that
    /// `probe` finds just those. Returns their largest distance.
    #[inline]
    fn check_layout(&self) -> Result<u16, VerifyError> {
        match self.store {
            Store::Array(cells) => self.check_cells(cells)?,
            Store::Sorted(entries) | Store::Hashed(entries, _) => self.check_entries(entries)?,
        }
        let stored = self.probe(self.goal).unwrap_or(Outcome::Dead);
        expect(self.goal, stored, Outcome::Solved)?;
        let distances = self.entries().filter_map(|(_, outcome)| outcome.distance());
        Ok(distances.max().unwrap_or(0))
    }

    #[inline]
    fn check_cells(&self, cells: &[u8]) -> Result<(), VerifyError> {
        if cells.len() as u64 != store::cell_count(self.stones.into()) * CELL_BYTES as u64 {
            return Err(VerifyError(Fault::Size(cells.len())));
        }
        for index in 0..cells.len() / CELL_BYTES {
            let board = || store::cell_board(index, self.goal);
            let inside = self.rules.banks() || self.rules.same_domain(board(), self.goal);
            match (inside, store::cell(cells, index) == OUTSIDE) {
                (true, true) => return Err(VerifyError(Fault::Refused(board()))),
                (false, false) => return Err(VerifyError(Fault::Outside(board().0))),
                _ => {}
            }
        }
        Ok(())
    }

    #[inline]
    fn check_entries(&self, entries: &[u8]) -> Result<(), VerifyError> {
        if entries.len() % ENTRY_BYTES != 0 {
            return Err(VerifyError(Fault::Size(entries.len())));
        }
        let mut previous = 0;
        for (board, outcome) in self.entries() {
            if !self.rules.same_domain(board, self.goal) {
                return Err(VerifyError(Fault::Outside(board.0)));
            }
            if core::mem::replace(&mut previous, board.0) >= board.0 {
                return Err(VerifyError(Fault::Order(board)));
            }
            if outcome == Outcome::Dead {
                return Err(VerifyError(Fault::Blank(board)));
            }
        }
        // A search finds whatever is in order. A hash has answers of its own.
        if let Store::Hashed(..) = self.store {
            for (board, listed) in self.entries() {
                expect(board, self.probe(board).unwrap_or(Outcome::Dead), listed)?;
            }
        }
        Ok(())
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

    /// Checks that no board is left out that has a move to `board`. It proposes every hop that fits
    /// on the stones, and leaves it to the forward rules to say which are moves.
    #[inline]
    fn check_before(&self, board: Board) -> Result<(), VerifyError> {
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
                if self.rules.play(before, mv).is_ok()
                    && self.const_probe(before) == Ok(Outcome::Dead)
                {
                    expect(before, Outcome::Dead, self.derive(before))?;
                }
            }
        }
        Ok(())
    }
}

#[inline]
fn expect(board: Board, stored: Outcome, expected: Outcome) -> Result<(), VerifyError> {
    if stored == expected {
        return Ok(());
    }
    Err(VerifyError(Fault::Answer {
        board,
        stored,
        expected,
    }))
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
    /// The bits may be no board at all.
    Outside(u64),
    Refused(Board),
    Order(Board),
    Blank(Board),
    Size(usize),
    MaxDistance {
        stored: u16,
        expected: u16,
    },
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
            Fault::Outside(bits) => match Board::from_bits(bits) {
                Ok(board) => write!(f, "'{board}' has an answer, but is outside the domain"),
                Err(error) => write!(f, "an entry is damaged: {error}"),
            },
            Fault::Refused(board) => write!(f, "'{board}' is in the domain, but has no answer"),
            Fault::Order(board) => write!(f, "the entry for '{board}' is repeated or out of order"),
            Fault::Blank(board) => write!(f, "the entry for '{board}' holds no answer"),
            Fault::Size(bytes) => write!(f, "{bytes} bytes are not a whole set of answers"),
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
