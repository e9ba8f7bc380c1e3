//! The handle, and the questions that it answers.

use core::{fmt, iter};

use super::outcome::{Outcome, UnknownState};
use super::puzzle::Puzzle;
use super::storage::Layout;
use super::storage::answer::Answer;

/// The distance and the best move of every state of a [`Puzzle`].
///
/// It is a `Copy` handle over the puzzle and some bytes. Get one from
/// [`include_tablebase!`](crate::include_tablebase), or from a `Solver`.
pub struct Tablebase<'a, P> {
    pub(super) puzzle: &'a P,
    pub(super) layout: Layout,
    pub(super) bytes: &'a [u8],
}

/// A table from the parts that the emitter wrote.
pub const fn assemble<'a, P>(
    puzzle: &'a P,
    (layout, bytes): (Layout, &'a [u8]),
) -> Tablebase<'a, P> {
    Tablebase {
        puzzle,
        layout,
        bytes,
    }
}

// A lookup is always inlined, so that a constant's layout is known there and only its reader is linked.
impl<'a, P: Puzzle> Tablebase<'a, P> {
    /// The least total cost from `state` to a goal, or `None` at a dead end. This is one lookup.
    ///
    /// # Errors
    /// If the table lacks the state's key.
    #[inline(always)]
    pub fn distance(&self, state: P::State) -> Result<Option<u32>, UnknownState> {
        Ok(self.answer(state)?.distance)
    }

    /// The distance and the best move. This is one lookup, and then the puzzle's
    /// [`moves`](Puzzle::moves) as far as that one.
    ///
    /// # Errors
    /// If the table lacks the state's key, or names a move that the state lacks.
    #[inline(always)]
    pub fn probe(&self, state: P::State) -> Result<Outcome<P::Move>, UnknownState> {
        self.outcome(state, self.answer(state)?)
    }

    /// The best moves from `state` to a goal, each with the state after it. There are none from a
    /// goal or a dead end.
    ///
    /// If the table was made from other rules, the line ends where the distance does not fall.
    ///
    /// # Errors
    /// As for [`probe`](Self::probe).
    #[inline(always)]
    pub fn line(
        &self,
        mut state: P::State,
    ) -> Result<impl Iterator<Item = (P::Move, P::State)> + Clone + use<'a, P>, UnknownState> {
        let (table, mut answer) = (*self, self.answer(state)?);
        self.outcome(state, answer)?;
        Ok(iter::from_fn(move || {
            let distance = answer.distance.filter(|&distance| distance > 0)?;
            let (best, next) = table.best_move(state, answer)?;
            let next_answer = table.answer(next).ok()?;
            (next_answer.distance? < distance).then(|| {
                (state, answer) = (next, next_answer);
                (best, next)
            })
        }))
    }

    /// Every legal move in `state`, in the puzzle's order, with the outcome of the state after it.
    ///
    /// # Errors
    /// As for [`probe`](Self::probe), in this state or in any that is one move on.
    #[inline(always)]
    pub fn rated_moves(
        &self,
        state: P::State,
    ) -> Result<impl Iterator<Item = (P::Move, Outcome<P::Move>)> + use<'a, P>, UnknownState> {
        let table = *self;
        let rated = || {
            let moves = table.puzzle.moves(state).into_iter();
            moves.map(move |(mv, next)| table.probe(next).map(|outcome| (mv, outcome)))
        };
        self.probe(state)?;
        // A table from other rules gives an error, and never a list that lacks a move.
        rated().try_for_each(|rating| rating.map(drop))?;
        Ok(rated().map_while(Result::ok))
    }

    /// The rules.
    pub const fn puzzle(&self) -> &'a P {
        self.puzzle
    }

    /// The largest distance of any state, or 0 if all are dead.
    pub const fn max_distance(&self) -> u32 {
        self.layout.max_distance
    }

    /// The size of the table's bytes.
    pub const fn size_in_bytes(&self) -> usize {
        self.bytes.len()
    }

    #[inline(always)]
    fn answer(&self, state: P::State) -> Result<Answer, UnknownState> {
        let key = self.puzzle.key(state);
        self.layout.get(self.bytes, key).ok_or(UnknownState)
    }

    #[inline(always)]
    fn outcome(&self, state: P::State, answer: Answer) -> Result<Outcome<P::Move>, UnknownState> {
        Ok(match answer.distance {
            None => Outcome::Dead,
            Some(0) => Outcome::Solved,
            Some(distance) => {
                let (best, _) = self.best_move(state, answer).ok_or(UnknownState)?;
                Outcome::Solvable { distance, best }
            }
        })
    }

    /// The move that this answer names, and where it leads.
    #[inline(always)]
    fn best_move(&self, state: P::State, answer: Answer) -> Option<(P::Move, P::State)> {
        let mut moves = self.puzzle.moves(state).into_iter();
        moves.nth(answer.best.try_into().ok()?)
    }
}

// Deriving these would ask the same of `P`.
impl<P> Copy for Tablebase<'_, P> {}

impl<P> Clone for Tablebase<'_, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> fmt::Debug for Tablebase<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebase")
            .field("size_in_bytes", &self.bytes.len())
            .field("max_distance", &self.layout.max_distance)
            .finish_non_exhaustive()
    }
}
