//! The handle, its questions and their answers.

use core::{fmt, iter};

use super::puzzle::{Puzzle, bounded_moves, canonical_key};
use super::storage::{Code, Layout, Storage};
use crate::common::unlikely;

/// The distance of every state of a [`Puzzle`], and so its best move.
///
/// It is a `Copy` handle over the puzzle and some bytes. Get one from
/// [`include_tablebase!`](crate::include_tablebase), from a `Solver`, or from a file by `load`.
pub struct Tablebase<'a, P> {
    pub(super) puzzle: &'a P,
    pub(super) layout: Layout,
    pub(super) bytes: &'a [u8],
    pub(super) reader: Reader,
}

/// How a table reads its bytes. These are pointers, so that a program links only those that it uses.
#[derive(Clone, Copy, Debug)]
pub enum Reader {
    /// The functions that [`include_tablebase!`](crate::include_tablebase) defines for one table.
    Constant {
        /// The code of a key, compiled for this table's layout.
        get: fn(u64) -> Code,
        /// Whether the table passes its check. This runs that once, and remembers the verdict.
        passes: fn() -> bool,
    },
    /// The code of a key, in any layout.
    RunTime(fn(&Storage, &[u8], u64) -> Code),
}

impl Reader {
    #[cfg(any(feature = "file", feature = "generate"))]
    pub(super) const RUN_TIME: Self = Self::RunTime(Storage::get_at_run_time);
}

/// What the emitter writes.
pub type Parts<'a> = (Layout, &'a [u8]);

/// A table from its parts.
pub const fn assemble<'a, P>(
    puzzle: &'a P,
    (layout, bytes): Parts<'a>,
    reader: Reader,
) -> Tablebase<'a, P> {
    Tablebase {
        puzzle,
        layout,
        bytes,
        reader,
    }
}

/// The body of a constant's `get`.
#[inline(always)]
pub fn read((layout, bytes): &Parts<'_>, key: u64) -> Code {
    layout.storage.get(bytes, key)
}

/// A best move.
pub(super) struct Step<P: Puzzle> {
    /// Its place among the state's moves.
    #[cfg_attr(not(feature = "generate"), allow(dead_code))]
    pub index: u32,
    pub mv: P::Move,
    pub next: P::State,
    /// The distance of `next`.
    pub distance: u32,
}

// A query is always inlined, so that a constant's functions are known there.
impl<'a, P: Puzzle> Tablebase<'a, P> {
    /// The least total cost from `state` to a goal, or `None` at a dead end. This is one lookup.
    ///
    /// # Errors
    /// If the table lacks the state, or is a constant that fails its [`check`](Self::check).
    #[inline(always)]
    pub fn distance(&self, state: P::State) -> Result<Option<u32>, UnknownState> {
        if !self.may_answer() {
            unlikely();
            return Err(UnknownState);
        }
        let code = self.code(state);
        if code < Code::DEAD {
            unlikely();
            let is_solved = code == Code::GOAL && self.puzzle.is_goal(state);
            return is_solved.then_some(Some(0)).ok_or(UnknownState);
        }
        Ok(code.distance())
    }

    /// The distance and the best move: the first that leads to a state that is nearer by its cost.
    /// This is a lookup for the state, and one for each move as far as that one.
    ///
    /// # Errors
    /// As for [`distance`](Self::distance), or if no move is such, so that the state cannot be the one
    /// that was solved.
    #[inline(always)]
    pub fn probe(&self, state: P::State) -> Result<Outcome<P::Move>, UnknownState> {
        Ok(match self.distance(state)? {
            None => Outcome::Dead,
            Some(0) => Outcome::Solved,
            Some(distance) => {
                let best = self.best_move(state, distance).ok_or(UnknownState)?.mv;
                Outcome::Solvable { distance, best }
            }
        })
    }

    /// The best moves from `state` to a goal, each with the state after it. There are none from a
    /// goal or a dead end. If `probe` has no answer for a later state, the line ends there.
    ///
    /// # Errors
    /// As for [`probe`](Self::probe).
    #[inline(always)]
    pub fn line(
        &self,
        state: P::State,
    ) -> Result<impl Iterator<Item = (P::Move, P::State)> + Clone + use<'a, P>, UnknownState> {
        let table = *self;
        let step = move |state, distance| {
            (table.best_move(state, distance)).map(|it| (it.mv, it.next, it.distance))
        };
        let first = match self.distance(state)? {
            None | Some(0) => None,
            Some(distance) => Some(step(state, distance).ok_or(UnknownState)?),
        };
        let steps = iter::successors(first, move |&(_, state, distance)| step(state, distance));
        Ok(steps.map(|(mv, next, _)| (mv, next)))
    }

    /// Every legal move in `state`, in the puzzle's order, with the outcome of the state after it. In
    /// a table without dead ends, a move to a state that it lacks is [`Outcome::Dead`].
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
            bounded_moves(table.puzzle, state).map(move |(_, (mv, next))| match table.probe(next) {
                Err(_) if !table.layout.has_dead_ends && table.code(next) == Code::ABSENT => {
                    Ok((mv, Outcome::Dead))
                }
                outcome => outcome.map(|outcome| (mv, outcome)),
            })
        };
        self.probe(state)?;
        // A state that was not solved gives an error, and never a list that lacks a move.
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

    /// False for a constant that fails its check. Any other table was solved by its rules, or passed in `load`.
    #[inline(always)]
    pub(super) fn may_answer(&self) -> bool {
        match self.reader {
            Reader::Constant { passes, .. } => passes(),
            Reader::RunTime(_) => true,
        }
    }

    /// What the table holds under a state's key.
    #[inline(always)]
    pub(super) fn code(&self, state: P::State) -> Code {
        let key = canonical_key(self.puzzle, state);
        match (self.reader, &self.layout.storage) {
            (Reader::Constant { get, .. }, _) => get(key),
            // On a desktop, the commonest storage is worth a reader in line.
            (_, storage @ Storage::Hash(hash)) if usize::BITS == 64 && hash.slots.stride == 32 => {
                storage.get(self.bytes, key)
            }
            (Reader::RunTime(get), storage) => {
                unlikely();
                get(storage, self.bytes, key)
            }
        }
    }

    /// The first move for which `cost + distance after = distance` and the cost is positive.
    #[inline(always)]
    pub(super) fn best_move(&self, state: P::State, distance: u32) -> Option<Step<P>> {
        for (index, (mv, next)) in bounded_moves(self.puzzle, state) {
            let cost = self.puzzle.cost(state, mv);
            let Some(distance) = distance.checked_sub(cost).filter(|_| cost > 0) else {
                continue;
            };
            if self.code(next) == Code::new(Some(distance))
                && (distance > 0 || self.puzzle.is_goal(next))
            {
                return Some(Step {
                    index,
                    mv,
                    next,
                    distance,
                });
            }
        }
        None
    }

    /// The starts, as far as the solver's went: on other rules they may have no end.
    #[cfg(feature = "generate")]
    pub(super) fn starts(&self) -> impl Iterator<Item = P::State> {
        (self.puzzle.starts().into_iter()).take(self.layout.starts as usize)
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

/// What a table knows about a state, whose moves are of type `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome<M> {
    /// The state is a goal.
    Solved,
    /// A goal can be reached.
    Solvable {
        /// The least total cost of the moves to a goal: at least 1.
        distance: u32,
        /// The first optimal move among the puzzle's [`moves`](Puzzle::moves).
        best: M,
    },
    /// No moves lead to a goal.
    Dead,
}

impl<M: Copy> Outcome<M> {
    /// The cost that is left with best play, or `None` at a dead end.
    pub const fn distance(self) -> Option<u32> {
        match self {
            Self::Solved => Some(0),
            Self::Solvable { distance, .. } => Some(distance),
            Self::Dead => None,
        }
    }

    /// The first optimal move, or `None` at a goal and at a dead end.
    ///
    /// Other moves may be as good, so do not judge a player's move by comparing it with this one.
    pub const fn best(self) -> Option<M> {
        match self {
            Self::Solvable { best, .. } => Some(best),
            Self::Solved | Self::Dead => None,
        }
    }
}

/// A table has no answer for a state: no start leads there, it is a dead end in a table without those,
/// or the table was made from other rules, which [`check`](Tablebase::check) tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnknownState;

impl fmt::Display for UnknownState {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the state is not in the table: no start leads to it, or it is a dead end that was left \
             out, or the table was made from other rules")
    }
}

impl core::error::Error for UnknownState {}
