//! The solver's memory limit. Every large allocation asks first, and may fail without an abort.

use std::vec::Vec;

use super::error::SolveError;

/// The most bytes that solving may hold at one time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget(pub u64);

impl Budget {
    pub fn allows(self, needed: u64) -> bool {
        needed <= self.0
    }

    /// Runs `allocate`, unless the `needed` bytes that would then be held in all are too many.
    pub fn spend<T>(
        self,
        needed: u64,
        allocate: impl FnOnce() -> Option<T>,
    ) -> Result<T, SolveError> {
        if !self.allows(needed) {
            let limit = self.0;
            return Err(SolveError::MemoryLimit { needed, limit });
        }
        allocate().ok_or(SolveError::OutOfMemory { needed })
    }
}

/// An empty vector with room for `count` items, if the system has it.
pub(super) fn with_room<T>(count: u64) -> Option<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count.try_into().ok()?).ok()?;
    Some(items)
}

/// A vector of `count` copies of `item`, if the system has room for it.
pub(super) fn filled<T: Clone>(item: T, count: u64) -> Option<Vec<T>> {
    let mut items = with_room(count)?;
    items.resize(count as usize, item);
    Some(items)
}
