//! The memory limit. Every large allocation reserves its bytes first, and may fail without an abort.

use std::cell::Cell;
use std::fmt;
use std::hash::Hash;
use std::ops::{Deref, DerefMut};
use std::vec::Vec;

use rustc_hash::FxHashMap;

/// The limit in bytes, unless another is chosen.
pub const DEFAULT_LIMIT: u64 = 512 << 20;

/// Counts the bytes that some work holds, and refuses more than its limit.
///
/// Work only ever asks whether it may go on. What it allocates never depends on the limit, so a
/// larger limit never turns a result into a refusal.
pub struct Meter {
    limit: u64,
    held: Cell<u64>,
}

impl Meter {
    pub const fn new(limit: u64) -> Self {
        Self::beside(0, limit)
    }

    /// A meter for work on something, such as a table, that takes `bytes` of the limit throughout.
    pub const fn beside(bytes: usize, limit: u64) -> Self {
        let held = Cell::new(bytes as u64);
        Self { limit, held }
    }

    /// Counts `bytes` that are about to be allocated, if they are within the limit.
    pub fn reserve(&self, bytes: u64) -> Result<Reservation<'_>, MemoryError> {
        match (self.held.get().saturating_add(bytes), Some(self.limit)) {
            (needed, limit) if needed > self.limit => Err(MemoryError { needed, limit }),
            _ => Ok(self.hold(bytes)),
        }
    }

    /// Counts `bytes` that are allocated already.
    pub fn hold(&self, bytes: u64) -> Reservation<'_> {
        let bytes = bytes.min(u64::MAX - self.held.get());
        self.held.set(self.held.get() + bytes);
        Reservation { meter: self, bytes }
    }

    /// Counts a collection, which is still small, from now on.
    pub fn track<C: Collection>(&self, collection: C) -> Metered<'_, C> {
        Metered(self.hold(collection.bytes()), collection)
    }

    /// A vector of `count` copies of `item`.
    pub fn filled<T: Clone>(&self, item: T, count: u64) -> Result<MeteredVec<'_, T>, MemoryError> {
        let mut items = self.track(Vec::new());
        items.grow(count)?;
        items.resize(count as usize, item);
        Ok(items)
    }
}

/// Some bytes that count against a [`Meter`] until this is dropped.
#[must_use]
pub struct Reservation<'m> {
    meter: &'m Meter,
    bytes: u64,
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.meter.held.set(self.meter.held.get() - self.bytes);
    }
}

/// A collection with the reservation for its capacity. Call [`make_room`](Self::make_room) before
/// adding to it.
pub struct Metered<'m, C>(Reservation<'m>, C);

pub type MeteredVec<'m, T> = Metered<'m, Vec<T>>;
pub type MeteredMap<'m, K, V> = Metered<'m, FxHashMap<K, V>>;

impl<'m, C: Collection> Metered<'m, C> {
    pub fn meter(&self) -> &'m Meter {
        self.0.meter
    }

    /// Makes room for `more` items, in amortised O(1) time an item.
    #[inline]
    pub fn make_room(&mut self, more: usize) -> Result<(), MemoryError> {
        (self.1.growth_for(more)).map_or(Ok(()), |growth| self.grow(growth as u64))
    }

    /// Moves the items to an allocation with room for `more`. Both count while they move.
    #[cold]
    pub fn grow(&mut self, more: u64) -> Result<(), MemoryError> {
        let meter = self.meter();
        let _new = meter.reserve(self.1.bytes_with(more))?;
        let (needed, limit) = (meter.held.get(), None);
        let grown = more.try_into().is_ok_and(|more| self.1.try_grow(more));
        self.0 = meter.hold(self.1.bytes());
        grown.then_some(()).ok_or(MemoryError { needed, limit })
    }

    /// The collection, which no longer counts.
    pub fn into_inner(self) -> C {
        self.1
    }
}

impl<T> MeteredVec<'_, T> {
    /// Adds an item. A full vector grows by only an eighth, since both allocations count meanwhile.
    #[inline(always)]
    pub fn try_push(&mut self, item: T) -> Result<(), MemoryError> {
        if self.1.len() == self.1.capacity() {
            self.grow(self.1.len() as u64 / 8 + 16)?;
        }
        self.1.push(item);
        Ok(())
    }
}

impl<K: Eq + Hash, V: Copy> MeteredMap<'_, K, V> {
    /// Adds a result to a memo, and gives it back.
    #[inline(always)]
    pub fn remember(&mut self, key: K, result: V) -> Result<V, MemoryError> {
        self.make_room(1)?;
        self.1.insert(key, result);
        Ok(result)
    }
}

impl<C> Deref for Metered<'_, C> {
    type Target = C;

    #[inline(always)]
    fn deref(&self) -> &C {
        &self.1
    }
}

impl<C> DerefMut for Metered<'_, C> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut C {
        &mut self.1
    }
}

/// A collection whose size is known before it grows.
pub trait Collection {
    /// The size of its allocation.
    fn bytes(&self) -> u64;

    /// The size of an allocation for its items and `more`.
    fn bytes_with(&self, more: u64) -> u64;

    /// The number of items to grow by if `more` do not fit.
    fn growth_for(&self, more: usize) -> Option<usize>;

    /// Grows by `more` items, unless the system refuses.
    fn try_grow(&mut self, more: usize) -> bool;
}

impl<T> Collection for Vec<T> {
    fn bytes(&self) -> u64 {
        (self.capacity() * size_of::<T>()) as u64
    }

    fn bytes_with(&self, more: u64) -> u64 {
        (self.len() as u64 + more).saturating_mul(size_of::<T>() as u64)
    }

    fn growth_for(&self, more: usize) -> Option<usize> {
        (self.capacity() - self.len() < more).then_some(self.len() + more)
    }

    fn try_grow(&mut self, more: usize) -> bool {
        self.try_reserve_exact(more).is_ok()
    }
}

impl<K: Eq + Hash, V> Collection for FxHashMap<K, V> {
    fn bytes(&self) -> u64 {
        map_bytes::<K, V>(self.capacity() as u64)
    }

    fn bytes_with(&self, more: u64) -> u64 {
        map_bytes::<K, V>(self.len() as u64 + more)
    }

    fn growth_for(&self, more: usize) -> Option<usize> {
        (self.capacity() - self.len() < more).then_some(more)
    }

    fn try_grow(&mut self, more: usize) -> bool {
        self.try_reserve(more).is_ok()
    }
}

/// The size of a map with room for this many items. Its slots number a power of two, are at most
/// 7/8 full, and have a control byte each.
pub fn map_bytes<K, V>(capacity: u64) -> u64 {
    (capacity * 8 / 7).next_power_of_two() * (size_of::<(K, V)>() as u64 + 1)
}

/// Some work does not fit in its memory limit, or the system refused it the memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryError {
    pub(crate) needed: u64,
    pub(crate) limit: Option<u64>,
}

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

#[cfg(library)]
impl fmt::Display for MemoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = |bytes| std::format!("{}", bytesize::ByteSize(bytes));
        let needed = size(self.needed);
        let (bound, limit) = match self.limit.map(size) {
            None => return write!(f, "the system refused the {needed} that the work needs"),
            // Rounding can make them look the same.
            Some(limit) if limit == needed => ("more than", limit),
            Some(limit) => ("at least", limit),
        };
        write!(
            f,
            "the work needs {bound} {needed}, but the memory limit is {limit}"
        )
    }
}

#[cfg(library)]
impl std::error::Error for MemoryError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn growth_counts_both_allocations_and_a_drop_releases_them() {
        let meter = Meter::beside(100, 100 + 8 * (10 + 21));
        let mut items = meter.filled(0u64, 10).unwrap();
        let other = meter.reserve(1).unwrap();
        assert_eq!(items.make_room(1).unwrap_err().needed, meter.limit + 1);
        drop(other);
        assert_eq!((items.make_room(1), items.capacity()), (Ok(()), 21));
        assert_eq!(meter.held.get(), 100 + 8 * 21);
        drop(items);
        assert_eq!(meter.held.get(), 100);
    }
}
