//! How a table's answers lie in bytes. `docs/file-format.md` specifies each layout.
//!
//! Each storage is one type in one file, with the methods that [`Store`] forwards to. Only this
//! file matches on the kind: other code at most asks for one, as a shortcut that it can do without.
//! `Store` is an enum and not a trait because a `const fn` cannot call a
//! trait's methods. Every read is bounds-checked, so no bytes can cause a panic.

#![cfg_attr(
    not(all(feature = "file", feature = "generate")),
    allow(dead_code, reason = "only the solver and the file write tables")
)]

mod answer;
pub mod array;
pub mod diagram;
pub mod sorted;

use core::fmt;

use crate::puzzle::{Board, Domain};
pub(crate) use answer::{Answer, Defect, Lookup};
use array::Array;
use diagram::Diagram;
use sorted::Sorted;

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

    /// The storage of a table that is solved at run time, and its size in bytes.
    pub(crate) fn default_for(goal: Board, solvable: u64, max_distance: u16) -> (Self, u64) {
        let (array, sorted) = (Array::size_for(goal), Sorted::size_for(solvable));
        let is_small = goal.stone_count() <= Array::SMALL_STONES || array <= sorted;
        if is_small && max_distance < Array::DISTANCE_LIMIT {
            (Self::Array, array)
        } else {
            (Self::Sorted, sorted)
        }
    }

    /// The format version and the storage byte that a table file has for this storage.
    pub(crate) const fn to_file_tag(self) -> (u16, u8) {
        match self {
            Self::Array => (1, 0),
            Self::Sorted | Self::Hashed => (1, 1),
            Self::Compact => (2, 2),
        }
    }

    pub(crate) fn from_file_tag(tag: (u16, u8)) -> Option<Self> {
        let mut in_files = [Self::Array, Self::Sorted, Self::Compact].into_iter();
        in_files.find(|storage| storage.to_file_tag() == tag)
    }
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A table's bytes, with the code that reads them.
#[derive(Clone, Copy)]
pub(crate) enum Store<'a> {
    Array(Array<'a>),
    Sorted(Sorted<'a>),
    Diagram(Diagram<'a>),
}

/// Evaluates `$call` with `$each` bound to the storage inside `$store`.
macro_rules! dispatch {
    ($store:expr, $each:ident => $call:expr) => {
        match $store {
            Store::Array($each) => $call,
            Store::Sorted($each) => $call,
            Store::Diagram($each) => $call,
        }
    };
}

impl<'a> Store<'a> {
    /// Reads `bytes` as this storage, without validating them.
    #[inline]
    pub const fn new(storage: Storage, bytes: &'a [u8], hash: Option<sorted::Hash>) -> Self {
        match storage {
            Storage::Array => Self::Array(Array::new(bytes)),
            Storage::Sorted | Storage::Hashed => Self::Sorted(Sorted::new(bytes, hash)),
            Storage::Compact => Self::Diagram(Diagram::new(bytes)),
        }
    }

    #[inline]
    pub const fn storage(&self) -> Storage {
        dispatch!(self, each => each.storage())
    }

    /// Looks `board` up in the quickest way, and passes the result to `then`. That is compiled into
    /// each arm, so a table that is known only at run time is spared a second dispatch.
    #[inline(always)]
    pub fn lookup<T>(&self, board: Board, then: impl FnOnce(Lookup) -> T) -> T {
        dispatch!(self, each => then(each.lookup(board)))
    }

    /// The same result, in a way that `const` code can take.
    #[inline(always)]
    pub const fn const_lookup(&self, board: Board) -> Lookup {
        dispatch!(self, each => each.const_lookup(board))
    }

    /// The next solvable board as long as `goal`, in board order. A cursor starts at 0, and has a
    /// meaning of its own in each storage.
    #[inline]
    pub fn next_entry(&self, cursor: &mut u64, goal: Board) -> Option<(Board, Answer)> {
        dispatch!(self, each => each.next_entry(cursor, goal))
    }

    /// Checks that the bytes are well formed, in time proportional to their number and with no
    /// allocation. Returns the largest distance in them.
    #[inline]
    pub fn validate(&self, domain: Domain) -> Result<u16, Defect> {
        dispatch!(self, each => each.validate(domain))
    }

    /// The bytes that [`new`](Self::new) was given.
    #[inline]
    pub const fn bytes(&self) -> &'a [u8] {
        dispatch!(self, each => each.bytes())
    }

    /// The size of those bytes and of any index beside them.
    #[inline]
    pub const fn size(&self) -> usize {
        dispatch!(self, each => each.size())
    }

    #[inline(always)]
    pub const fn as_array(&self) -> Option<Array<'a>> {
        let Self::Array(array) = self else {
            return None;
        };
        Some(*array)
    }

    /// The diagram, which can hold too many boards to visit one by one.
    #[inline(always)]
    pub const fn as_diagram(&self) -> Option<Diagram<'a>> {
        let Self::Diagram(diagram) = self else {
            return None;
        };
        Some(*diagram)
    }

    /// The sorted entries, which the emitter can give a hash.
    pub const fn as_sorted(&self) -> Option<Sorted<'a>> {
        let Self::Sorted(sorted) = self else {
            return None;
        };
        Some(*sorted)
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
