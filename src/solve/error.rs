//! Why a puzzle was not solved.

use std::fmt;

use crate::memory_error::write_refusal;
use crate::shared::frogs::DomainError;
use crate::shared::memory::MemoryError;

/// Why a [`Solver`](crate::generate::Solver) gave no table.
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
            Self::MemoryLimit { needed, limit } => {
                write_refusal(f, "solving", needed, Some(limit))?;
                f.write_str(
                    "; raise it with `Solver::with_max_memory` (without backward hops, a table \
                     from `Solver::with_compact` needs the least)",
                )
            }
            Self::OutOfMemory { needed } => write_refusal(f, "solving", needed, None),
            Self::TooFar => {
                f.write_str("some board is too far from the goal for a 16-bit distance")
            }
        }
    }
}

impl std::error::Error for SolveError {}

impl From<MemoryError> for SolveError {
    fn from(MemoryError { needed, limit }: MemoryError) -> Self {
        match limit {
            Some(limit) => Self::MemoryLimit { needed, limit },
            None => Self::OutOfMemory { needed },
        }
    }
}
