//! Why a puzzle was not solved.

use std::fmt::{self, Debug};
use std::format;
use std::string::String;

use crate::common::memory::MemoryError;
use crate::tablebase::puzzle::MAX_MOVES;

/// Why a [`Solver`](crate::tablebase::Solver) gave no table. States and moves are their `Debug` text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The puzzle has no start.
    NoStart,
    /// Two states have one key.
    #[non_exhaustive]
    DuplicateKey {
        /// The key.
        key: u64,
        /// The states.
        states: [String; 2],
    },
    /// [`state`](crate::tablebase::Puzzle::state) is not the inverse of `key`.
    #[non_exhaustive]
    WrongState {
        /// A state.
        state: String,
        /// Its key.
        key: u64,
        /// What `state` gave for that key.
        inverse: String,
    },
    /// A method of the puzzle gave another result when it was called again.
    #[non_exhaustive]
    RulesChanged {
        /// The key of the state that showed it.
        key: u64,
    },
    /// A move costs nothing.
    #[non_exhaustive]
    ZeroCost {
        /// The state in which it is played.
        state: String,
        /// The move.
        mv: String,
    },
    /// [`canonical`](crate::tablebase::Puzzle::canonical) merges two states that are not symmetric.
    #[non_exhaustive]
    FalseSymmetry {
        /// A state, and its canonical state.
        states: [String; 2],
        /// How they differ, in words.
        difference: String,
    },
    /// A distance does not fit in a `u32`.
    #[non_exhaustive]
    TooFar {
        /// The nearest state that is too far.
        state: String,
        /// Its distance.
        distance: u64,
    },
    /// A state has over 2^24 moves, or the puzzle has over 2^31 starts, states or one-way moves.
    #[non_exhaustive]
    TooLarge {
        /// The state at which the count passed the limit.
        state: String,
    },
    /// The work does not fit in memory.
    #[non_exhaustive]
    Memory {
        /// What it needs, and its limit.
        error: MemoryError,
        /// The end of the message: how far the work had come, and what could lessen it. It is no part
        /// of the API.
        #[doc(hidden)]
        extent: String,
    },
}

impl SolveError {
    #[cold]
    pub(crate) fn duplicate_key(key: u64, states: [&dyn Debug; 2]) -> Self {
        let states = states.map(|state| format!("{state:?}"));
        Self::DuplicateKey { key, states }
    }

    #[cold]
    pub(crate) fn rules_changed(key: u64) -> Self {
        Self::RulesChanged { key }
    }

    #[cold]
    pub(crate) fn zero_cost(state: &dyn Debug, mv: &dyn Debug) -> Self {
        let (state, mv) = (format!("{state:?}"), format!("{mv:?}"));
        Self::ZeroCost { state, mv }
    }

    #[cold]
    pub(crate) fn too_large(state: &dyn Debug) -> Self {
        let state = format!("{state:?}");
        Self::TooLarge { state }
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoStart => f.write_str("the puzzle has no start; `starts` must give a state"),
            Self::DuplicateKey {
                key,
                states: [a, b],
            } => write!(
                f,
                "the states {a} and {b} both have the key {key}; `key` must tell them apart"
            ),
            Self::WrongState {
                state,
                key,
                inverse,
            } => write!(
                f,
                "the state {state} has the key {key}, but `state` turns that into {inverse}; it \
                 must be the inverse of `key`, and no two states may have one key"
            ),
            Self::RulesChanged { key } => write!(
                f,
                "the rules changed while they were solved, at the state with the key {key}; each \
                 method must give the same result whenever it is called"
            ),
            Self::ZeroCost { state, mv } => write!(
                f,
                "the move {mv} costs 0 in the state {state}; `cost` must be at least 1"
            ),
            Self::FalseSymmetry {
                states: [state, canonical],
                difference,
            } => write!(
                f,
                "`canonical` turns the state {state} into {canonical}, but {difference}; it must \
                 be a symmetry of the goals, the moves and their costs"
            ),
            Self::TooFar { state, distance } => write!(
                f,
                "the state {state} has the distance {distance}, but the most that a table holds \
                 is {}; use smaller costs",
                u32::MAX
            ),
            Self::TooLarge { state } => write!(
                f,
                "the puzzle is too large at the state {state}: a state may have {MAX_MOVES} \
                 moves, and a puzzle 2^31 starts, states and one-way moves"
            ),
            Self::Memory { error, extent } => match error.limit {
                Some(_) => write!(
                    f,
                    "{error}; raise it with `Solver::with_max_memory`{extent}"
                ),
                None => write!(f, "{error}{extent}"),
            },
        }
    }
}

impl std::error::Error for SolveError {}

impl From<MemoryError> for SolveError {
    fn from(error: MemoryError) -> Self {
        let extent = String::new();
        Self::Memory { error, extent }
    }
}
