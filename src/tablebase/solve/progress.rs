//! How far a solver has come.

use std::cell::{Cell, RefCell};
use std::fmt;

/// A report from [`Solver::solve_with_progress`](crate::tablebase::Solver::solve_with_progress).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    phase: Phase,
    done: u64,
    states: u64,
}

impl Progress {
    /// What the solver is doing.
    pub const fn phase(self) -> Phase {
        self.phase
    }

    /// The number of states that this phase has dealt with. It may stop short of all at dead ends,
    /// and begin again for another pass.
    pub const fn done(self) -> u64 {
        self.done
    }

    /// The number of states that are found. It is final after [`Phase::States`].
    pub const fn states(self) -> u64 {
        self.states
    }
}

/// A part of a solver's work. It prints as a few words, such as `finding states`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// Finding the states that the starts lead to.
    States,
    /// Listing the moves that cannot be undone, if the puzzle has both those and cycles.
    OneWayMoves,
    /// Finding each state's distance.
    Distances,
    /// Making the table's bytes.
    Encoding,
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::States => "finding states",
            Self::OneWayMoves => "listing one-way moves",
            Self::Distances => "finding distances",
            Self::Encoding => "encoding",
        })
    }
}

/// The number of states from one report to the next.
const INTERVAL: u64 = 1 << 16;

/// Keeps the count of the work, and tells the user's callback now and then.
pub struct Reporter<'a> {
    phase: Cell<Phase>,
    done: Cell<u64>,
    states: Cell<u64>,
    callback: RefCell<&'a mut dyn FnMut(Progress)>,
}

impl<'a> Reporter<'a> {
    pub fn new(callback: &'a mut dyn FnMut(Progress)) -> Self {
        Self {
            phase: Cell::new(Phase::States),
            done: Cell::new(0),
            states: Cell::new(0),
            callback: RefCell::new(callback),
        }
    }

    pub fn progress(&self) -> Progress {
        Progress {
            phase: self.phase.get(),
            // A depth-first search may count a state again.
            done: self.done.get().min(self.states.get()),
            states: self.states.get(),
        }
    }

    pub fn begin(&self, phase: Phase) {
        self.phase.set(phase);
        self.reach(0);
    }

    /// Notes that a pass has dealt with this many states.
    #[inline(always)]
    pub fn reach(&self, done: usize) {
        self.set(&self.done, done as u64);
    }

    /// Counts one more of those.
    #[inline(always)]
    pub fn advance(&self) {
        self.set(&self.done, self.done.get() + 1);
    }

    /// Counts a state that is new.
    #[inline(always)]
    pub fn found_state(&self) {
        self.set(&self.states, self.states.get() + 1);
    }

    #[inline(always)]
    fn set(&self, counter: &Cell<u64>, count: u64) {
        counter.set(count);
        self.report_at(count);
    }

    /// Reports if some count of work is a multiple of the interval.
    #[inline(always)]
    pub fn report_at(&self, count: u64) {
        if count % INTERVAL == 0 {
            self.report();
        }
    }

    #[cold]
    fn report(&self) {
        self.callback.borrow_mut()(self.progress());
    }
}
