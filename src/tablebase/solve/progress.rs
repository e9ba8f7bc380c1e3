//! How far a solver has come.

/// A report from [`Solver::solve_with_progress`](crate::tablebase::Solver::solve_with_progress).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(super) states: u64,
    pub(super) solvable: u64,
    pub(super) distance: u32,
}

impl Progress {
    /// The number of states that are found.
    pub const fn states(self) -> u64 {
        self.states
    }

    /// The number that are known to be solvable. It is 0 until all states are found.
    pub const fn solvable(self) -> u64 {
        self.solvable
    }

    /// Once some state is solvable, every state this near to a goal is known.
    pub const fn distance(self) -> u32 {
        self.distance
    }
}

/// Where a solver reports its progress.
pub type OnProgress<'a> = &'a mut dyn FnMut(Progress);
