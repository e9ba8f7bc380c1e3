//! The proof of a table a board at a time, with no memory.
//!
//! The true outcomes are the only ones in which the goal is solved, every other board is one move
//! further than its nearest successor, and a board with no solvable successor is dead. So it is
//! enough to test each board against its successors. A board that is wrongly dead has a move to a
//! solvable one, so only the predecessors of those need that test, however large the domain is.

use super::VerifyError;
use crate::frogs::rules::{Board, Frog, Hops, Landing, Move, Stone};
use crate::frogs::storage::{Fault, array};
use crate::frogs::table::{Outcome, Table};

impl Table<'_> {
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
    pub(super) fn check(&self, board: Board, stored: Outcome) -> Result<(), VerifyError> {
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
