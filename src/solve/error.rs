//! Why a puzzle was not solved, or some other work did not fit in memory.

use std::fmt;
use std::string::ToString;

use bytesize::ByteSize;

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

// Not beside the type, since `build.rs` compiles that without bytesize.
impl fmt::Display for MemoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_refusal(f, "the work", self.needed, self.limit)
    }
}

impl std::error::Error for MemoryError {}

/// Says that `work` was refused the bytes it `needed`: by a `limit`, or else by the system.
pub fn write_refusal(
    f: &mut fmt::Formatter<'_>,
    work: &str,
    needed: u64,
    limit: Option<u64>,
) -> fmt::Result {
    let needed = ByteSize(needed).to_string();
    let (bound, limit) = match limit.map(|limit| ByteSize(limit).to_string()) {
        None => return write!(f, "the system refused the {needed} that {work} needs"),
        // Rounding can make them look the same.
        Some(limit) if limit == needed => ("more than", limit),
        Some(limit) => ("at least", limit),
    };
    write!(
        f,
        "{work} needs {bound} {needed}, but the memory limit is {limit}"
    )
}
