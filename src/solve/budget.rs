//! The memory limit. Every large allocation asks first, and may fail without an abort.

use std::hash::Hash;
use std::vec::Vec;

use rustc_hash::FxHashMap;

/// The most bytes that some work may hold at one time, and how many of them are in use already.
///
/// Work only ever asks whether it may go on. What it allocates never depends on the limit, so a
/// larger limit never turns a result into a refusal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    limit: u64,
    held: u64,
}

/// Some work does not fit in its memory limit, or the system refused it the memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryError {
    pub(crate) needed: u64,
    /// `None` if it was the system that refused.
    pub(crate) limit: Option<u64>,
}

impl Budget {
    pub const DEFAULT: Self = Self::new(512 << 20);

    pub const fn new(limit: u64) -> Self {
        Self { limit, held: 0 }
    }

    /// This budget while `bytes` more are in use.
    pub const fn holding(self, bytes: u64) -> Self {
        let held = self.held.saturating_add(bytes);
        Self { held, ..self }
    }

    /// This budget, with a limit of at most `bytes`.
    pub fn at_most(self, bytes: u64) -> Self {
        let limit = self.limit.min(bytes);
        Self { limit, ..self }
    }

    /// Runs `allocate`, which takes `bytes` more, if that is within the limit.
    #[inline]
    pub fn spend<T>(
        self,
        bytes: u64,
        allocate: impl FnOnce() -> Option<T>,
    ) -> Result<T, MemoryError> {
        let needed = self.held.saturating_add(bytes);
        let limit = (needed > self.limit).then_some(self.limit);
        let allocated = if limit.is_none() { allocate() } else { None };
        allocated.ok_or(MemoryError { needed, limit })
    }

    /// Whether `bytes` more are within the limit.
    pub fn allows(self, bytes: u64) -> Result<(), MemoryError> {
        self.spend(bytes, || Some(()))
    }

    /// Makes room for `more` items in each of two collections, which this budget does not yet hold.
    #[inline]
    pub fn grow_both(
        self,
        more: usize,
        a: &mut impl Budgeted,
        b: &mut impl Budgeted,
    ) -> Result<(), MemoryError> {
        if a.room().min(b.room()) < more {
            a.grow(more, self.holding(a.bytes() + b.bytes()))?;
            b.grow(more, self.holding(a.bytes() + b.bytes()))?;
        }
        Ok(())
    }

    /// A vector of `count` copies of `item`.
    pub fn filled<T: Clone>(self, item: T, count: u64) -> Result<Vec<T>, MemoryError> {
        self.spend(count.saturating_mul(size_of::<T>() as u64), || {
            let (mut items, count) = (Vec::new(), count.try_into().ok()?);
            items.try_reserve_exact(count).ok()?;
            items.resize(count, item);
            Some(items)
        })
    }
}

/// A collection that grows within a budget.
pub(crate) trait Budgeted {
    /// The size of its allocation.
    fn bytes(&self) -> u64;

    /// The number of items that it can take without growing.
    fn room(&self) -> usize;

    /// Makes room for `more` items. The budget holds the old allocation too, since both exist while
    /// the items move.
    fn grow(&mut self, more: usize, budget: Budget) -> Result<(), MemoryError>;
}

impl<T> Budgeted for Vec<T> {
    fn bytes(&self) -> u64 {
        (self.capacity() * size_of::<T>()) as u64
    }

    fn room(&self) -> usize {
        self.capacity() - self.len()
    }

    #[inline]
    fn grow(&mut self, more: usize, budget: Budget) -> Result<(), MemoryError> {
        if self.room() >= more {
            return Ok(());
        }
        let more = more + self.len();
        let bytes = (self.len() + more) as u64 * size_of::<T>() as u64;
        budget.spend(bytes, || self.try_reserve_exact(more).ok())
    }
}

impl<K: Eq + Hash, V> Budgeted for FxHashMap<K, V> {
    fn bytes(&self) -> u64 {
        map_bytes::<K, V>(self.capacity() as u64)
    }

    fn room(&self) -> usize {
        self.capacity() - self.len()
    }

    #[inline]
    fn grow(&mut self, more: usize, budget: Budget) -> Result<(), MemoryError> {
        if self.room() >= more {
            return Ok(());
        }
        let bytes = map_bytes::<K, V>((self.len() + more) as u64);
        budget.spend(bytes, || self.try_reserve(more).ok())
    }
}

/// The size of a map with room for this many items. Its slots number a power of two, are at most
/// 7/8 full, and have a control byte each.
pub(crate) fn map_bytes<K, V>(capacity: u64) -> u64 {
    (capacity * 8 / 7).next_power_of_two() * (size_of::<(K, V)>() as u64 + 1)
}
