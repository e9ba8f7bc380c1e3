//! Reads at scattered places, in batches that wait for memory together.

use prefetch_index::prefetch_index;

/// The number of items that are prefetched before the first is read.
pub const BATCH: usize = 256;

/// Visits the items in order, a batch at a time.
#[inline(always)]
pub fn for_each_batch<T: Copy + Default>(
    items: impl Iterator<Item = T>,
    mut visit: impl FnMut(&mut [T]),
) {
    let mut batch = [T::default(); BATCH];
    let rest = items.fold(0, |len, item| {
        batch[len] = item;
        if len + 1 == BATCH {
            visit(&mut batch);
        }
        (len + 1) % BATCH
    });
    visit(&mut batch[..rest]);
}

/// Begins to bring into the cache the element of `array` that each item needs.
#[inline(always)]
pub fn prefetch_each<T: Copy, E>(batch: &[T], array: &[E], index: impl Fn(T) -> u64) {
    (batch.iter()).for_each(|&item| prefetch_index(array, index(item) as usize));
}
