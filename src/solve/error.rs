//! Why a puzzle was not solved, or some other work did not fit in memory.

use std::fmt;
use std::string::ToString;

use bytesize::ByteSize;

use super::budget::MemoryError;
use crate::puzzle::DomainError;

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

impl SolveError {
    /// The memory that would get past this error, as far as is known.
    pub(super) fn needed(self) -> u64 {
        match self {
            Self::MemoryLimit { needed, .. } | Self::OutOfMemory { needed } => needed,
            Self::GoalWithBanks | Self::Goal(_) | Self::TooFar => u64::MAX,
        }
    }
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
                "solving {}; raise it with `Solver::with_max_memory` (without backward hops, a table \
                 from `Solver::with_compact` needs the least)",
                Shortfall { needed, limit },
            ),
            Self::OutOfMemory { needed } => {
                write!(
                    f,
                    "the system refused the {} that solving needs",
                    ByteSize(needed)
                )
            }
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

#[cfg(feature = "explore")]
impl MemoryError {
    /// The bytes needed to go on. Finishing may take more.
    pub const fn needed(&self) -> u64 {
        self.needed
    }

    /// The limit in bytes, or `None` if it allowed the memory and the system refused it.
    pub const fn limit(&self) -> Option<u64> {
        self.limit
    }
}

impl fmt::Display for MemoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let needed = self.needed;
        match self.limit {
            Some(limit) => write!(f, "the work {}", Shortfall { needed, limit }),
            None => write!(
                f,
                "the system refused the {} that the work needs",
                ByteSize(needed)
            ),
        }
    }
}

impl std::error::Error for MemoryError {}

/// A need that is over a limit. It prints as the predicate of a sentence.
#[derive(Debug)]
pub struct Shortfall {
    /// In bytes.
    pub needed: u64,
    /// In bytes.
    pub limit: u64,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [needed, limit] = [self.needed, self.limit].map(|bytes| ByteSize(bytes).to_string());
        // Rounding can make them look the same.
        let bound = if needed == limit {
            "more than"
        } else {
            "at least"
        };
        write!(f, "needs {bound} {needed}, but the memory limit is {limit}")
    }
}
