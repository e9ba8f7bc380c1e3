//! The reader for any storage. It is an enum because a `const fn` cannot call a trait's methods.

use super::{Answer, ArrayReader, CompactReader, Hash, Lookup, Outcome, SortedReader, Storage};
use crate::frogs::rules::{Board, Domain};

/// A table's bytes, with the code that reads them.
#[derive(Clone, Copy)]
pub(crate) enum Reader<'a> {
    Array(ArrayReader<'a>),
    Sorted(SortedReader<'a>),
    Compact(CompactReader<'a>),
}

/// Evaluates `$call` with `$each` bound to the reader inside `$reader`.
macro_rules! dispatch {
    ($reader:expr, $each:ident => $call:expr) => {
        match $reader {
            Reader::Array($each) => $call,
            Reader::Sorted($each) => $call,
            Reader::Compact($each) => $call,
        }
    };
}

impl<'a> Reader<'a> {
    /// Reads `bytes` as this storage, without validating them.
    #[inline]
    pub const fn new(storage: Storage, bytes: &'a [u8], hash: Option<Hash>) -> Self {
        match storage {
            Storage::Array => Self::Array(ArrayReader { bytes }),
            Storage::Sorted | Storage::Hashed => Self::Sorted(SortedReader { bytes, hash }),
            Storage::Compact => Self::Compact(CompactReader::new(bytes, hash)),
        }
    }

    #[inline]
    pub const fn storage(&self) -> Storage {
        match self {
            Self::Array(_) => Storage::Array,
            Self::Sorted(SortedReader { hash: None, .. }) => Storage::Sorted,
            Self::Sorted(_) => Storage::Hashed,
            Self::Compact(_) => Storage::Compact,
        }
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

    /// Visits the same boards, which in a diagram is quicker.
    #[inline]
    pub fn try_for_each_entry<E>(
        &self,
        goal: Board,
        mut visit: impl FnMut(Board, Answer) -> Result<(), E>,
    ) -> Result<(), E> {
        if let Self::Compact(compact) = self {
            return compact.try_for_each_after(0, visit);
        }
        let mut cursor = 0;
        while let Some((board, answer)) = self.next_entry(&mut cursor, goal) {
            visit(board, answer)?;
        }
        Ok(())
    }

    /// Checks that the bytes are well formed, in time proportional to their number and with no
    /// allocation. Returns the largest distance in them.
    #[inline]
    pub fn validate(&self, domain: Domain) -> Result<u16, Fault> {
        dispatch!(self, each => each.validate(domain))
    }

    #[inline]
    pub const fn bytes(&self) -> &'a [u8] {
        dispatch!(self, each => each.bytes)
    }

    /// The size of the bytes and of any phf map beside them.
    #[inline]
    pub const fn size(&self) -> usize {
        match self {
            Self::Sorted(sorted) if sorted.hash.is_some() => {
                sorted.bytes.len() + SortedReader::hash_size(sorted.len())
            }
            _ => self.bytes().len(),
        }
    }
}

impl Storage {
    /// The storage of a table that is solved at run time, and its size in bytes.
    pub(crate) fn default_for(goal: Board, solvable: u64, max_distance: u16) -> (Self, u64) {
        let (array, sorted) = (
            ArrayReader::size_for(goal),
            SortedReader::size_for(solvable),
        );
        let is_small = goal.stone_count() <= ArrayReader::SMALL_STONES || array <= sorted;
        if is_small && max_distance < ArrayReader::DISTANCE_LIMIT {
            (Self::Array, array)
        } else {
            (Self::Sorted, sorted)
        }
    }
}

/// What is wrong with a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// This board has the first outcome, where those of its successors call for the second.
    Answer(Board, Outcome, Outcome),
    /// The largest distance is stored as the first, but is the second.
    MaxDistance(u16, u16),
    /// This many bytes are not a whole number of records.
    Size(usize),
    /// These bits have an answer, but are outside the domain or are no board at all.
    OutsideDomain(u64),
    /// This board is in the domain, but is marked as outside it.
    MarkedOutside(Board),
    /// This board's entry does not come after the one before it.
    OutOfOrder(Board),
    /// This board has an entry, but no answer in it.
    EmptyEntry(Board),
    /// The hash has another answer for this board than its entry has.
    HashDiffers(Board),
    /// A diagram's shape has a value that the format does not allow.
    Shape,
    /// This node of a diagram has an edge that the format does not allow, or none of weight 0.
    /// The root is `None`.
    Node(Option<u32>),
}
