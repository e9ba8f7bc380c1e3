//! Why a source gave no result, and which of the binary's options may get past that.

use std::fmt;

use crate::common::memory::MemoryError;
use crate::common::memory::write_refusal;
use crate::frogs::rules::DomainError;
use crate::frogs::solve::solver::SolveError;

/// A larger limit than this is not worth advising.
const MAX_ADVICE: u64 = 64 << 30;

#[derive(Debug)]
pub enum Refusal {
    /// A board is outside the domain of the table that was given.
    OutsideTable(DomainError),
    /// Some work, such as "solving", does not fit.
    Memory(&'static str, MemoryError),
    /// Solving does not fit, but might for a compact table.
    NeedsCompact(MemoryError),
    /// So many boards must be listed, which is more than this limit.
    TooManyToList(u64, u64),
    Solve(SolveError),
}

impl Refusal {
    /// Names the `work` that a memory error comes from.
    pub(super) fn of(work: &'static str) -> impl Fn(MemoryError) -> Self {
        move |error| Self::Memory(work, error)
    }
}

impl From<SolveError> for Refusal {
    fn from(error: SolveError) -> Self {
        let (needed, limit) = match error {
            SolveError::MemoryLimit { needed, limit } => (needed, Some(limit)),
            _ => return Self::Solve(error),
        };
        Self::Memory("solving", MemoryError { needed, limit })
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let compact = "add --compact, which may need far less; or ";
        let (work, MemoryError { needed, limit }, alternative) = match *self {
            Self::Memory(work, error) => (work, error, ""),
            Self::NeedsCompact(error) => ("solving", error, compact),
            Self::OutsideTable(error) => {
                return write!(f, "the board is outside the table: {error}");
            }
            Self::TooManyToList(boards, limit) => {
                return write!(
                    f,
                    "--expect would list {boards} boards, and the limit is {limit}\n  \
                     help: pin the table with --against FILE, which lists none"
                );
            }
            Self::Solve(error) => return error.fmt(f),
        };
        write_refusal(f, work, needed, limit)?;
        if limit.is_none() {
            return Ok(());
        }
        write!(f, "\n  help: {alternative}choose a smaller puzzle")?;
        match needed.div_ceil(1 << 20).next_power_of_two() {
            _ if needed > MAX_ADVICE => Ok(()),
            mib @ ..1024 => write!(f, ", or try --max-memory {mib}MiB or more"),
            mib => write!(f, ", or try --max-memory {}GiB or more", mib / 1024),
        }
    }
}
