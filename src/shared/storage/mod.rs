//! How a table's answers lie in bytes. `docs/file-format.md` specifies each layout.
//!
//! Each storage has a reader in a module of its own, and [`reader`] chooses among them. Every read is
//! bounds-checked, so no bytes can cause a panic.

pub mod answer;
pub mod array;
pub mod compact;
pub mod defect;
pub mod reader;
pub mod sorted;

use core::fmt;

/// Whether to tune for a desktop, which can spare 3 KiB for lookup tables, or for a microcontroller.
pub(crate) const IS_64_BIT: bool = cfg!(target_pointer_width = "64");

/// How a [`Table`](crate::Table) finds a board, which decides its size and the cost of a probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Storage {
    /// One array read: O(1). For small or mostly solvable tables.
    Array,
    /// A perfect hash: O(1). For sparse tables made at build time.
    Hashed,
    /// A search of sorted entries: O(log n). For sparse tables in files, solved at run time, or emitted
    /// with no hash.
    Sorted,
    /// A decision diagram: O(1), in the least space. For the tables of `tables::compact`, and any
    /// other on request.
    Compact,
}

impl Storage {
    pub(crate) const fn as_str(self) -> &'static str {
        match self {
            Self::Array => "array",
            Self::Hashed => "hashed",
            Self::Sorted => "sorted",
            Self::Compact => "compact",
        }
    }
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The `N` bytes at `offset`, if they are all there.
#[inline(always)]
const fn read<const N: usize>(bytes: &[u8], offset: usize) -> Option<&[u8; N]> {
    if bytes.len() < N || offset > bytes.len() - N {
        cold_path();
        return None;
    }
    match bytes.split_at_checked(offset) {
        Some((_, rest)) => rest.first_chunk(),
        None => None,
    }
}

/// Marks the branch that calls it as unlikely.
#[cold]
#[inline(always)]
pub(crate) const fn cold_path() {}
