//! Why a puzzle was not solved.

use std::fmt;

use crate::table::DomainError;

/// Why a [`Solver`](super::Solver) gave no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// Another goal was chosen, but with banks the goal is always the empty river.
    GoalWithBanks,
    /// The goal has another length than the start, or other frogs.
    Goal(DomainError),
    /// The work does not fit in the solver's memory limit.
    #[non_exhaustive]
    MemoryLimit {
        /// The bytes needed to go on. Finishing may take more.
        needed: u64,
        /// The limit, in bytes.
        limit: u64,
    },
    /// The limit allowed the memory, but the system refused it.
    #[non_exhaustive]
    OutOfMemory {
        /// The bytes needed to go on.
        needed: u64,
    },
    /// Some board is 65,535 moves or more from the goal, which no table can hold.
    TooFar,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GoalWithBanks => {
                f.write_str("a puzzle with banks takes no goal; its goal is the empty river")
            }
            Self::Goal(error) => write!(f, "the goal does not suit the start: {error}"),
            Self::MemoryLimit { needed, limit } => write!(
                f,
                "solving needs at least {}, but the memory limit is {}; \
                 raise it with `Solver::with_max_memory`",
                Size(needed),
                Size(limit),
            ),
            Self::OutOfMemory { needed } => {
                write!(
                    f,
                    "the system refused the {} that solving needs",
                    Size(needed)
                )
            }
            Self::TooFar => {
                f.write_str("some board is too far from the goal for a 16-bit distance")
            }
        }
    }
}

impl std::error::Error for SolveError {}

/// A number of bytes, printed in the largest unit that leaves two digits or more.
struct Size(u64);

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(30, "GiB"), (20, "MiB"), (10, "KiB")];
        let fitting = units.into_iter().find(|(shift, _)| self.0 >> shift >= 10);
        let (shift, unit) = fitting.unwrap_or((0, "bytes"));
        write!(f, "{} {unit}", self.0.div_ceil(1 << shift))
    }
}
