//! Why a source gave no result.

use std::error::Error;
use std::fmt;

use crate::shared::frogs::DomainError;
use crate::shared::memory::MemoryError;
use crate::solve::error::{SolveError, write_refusal};

/// If memory is the cause, its [`source`](Error::source) is a [`MemoryError`].
#[derive(Debug)]
pub enum Refusal {
    /// A board is outside the domain of the table that was given.
    OutsideTable(DomainError),
    /// Some work, such as "solving", does not fit.
    Memory(&'static str, MemoryError),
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
        match self {
            Self::OutsideTable(error) => write!(f, "the board is outside the table: {error}"),
            Self::Memory(work, error) => write_refusal(f, work, error.needed, error.limit),
            Self::Solve(error) => error.fmt(f),
        }
    }
}

impl Error for Refusal {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        match self {
            Self::Memory(_, error) => Some(error),
            Self::OutsideTable(_) | Self::Solve(_) => None,
        }
    }
}
