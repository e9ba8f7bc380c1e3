//! Many short lists in one array: compressed sparse rows.

use crate::common::memory::{MemoryError, Meter, MeteredVec};
use crate::common::prefetch::{for_each_batch, prefetch_each};

/// Numbered lists, with fewer than 2^32 items in all.
pub struct Groups<'m, T> {
    /// Where each group begins among the items, and then where the last one ends.
    pub bounds: MeteredVec<'m, u32>,
    pub items: MeteredVec<'m, T>,
}

impl<'m, T: Copy + Default> Groups<'m, T> {
    /// Sorts items into `count` groups, by counting. `pairs` gives each item with its group, and `groups`
    /// the groups alone, which may be quicker.
    pub fn collect(
        count: usize,
        groups: impl Iterator<Item = u32>,
        pairs: impl Iterator<Item = (u32, T)>,
        meter: &'m Meter,
    ) -> Result<Self, MemoryError> {
        let mut bounds = meter.filled(0u32, count as u64 + 1)?;
        let ends = &mut bounds[..];
        for_each_batch(groups, |batch| {
            prefetch_each(batch, ends, u64::from);
            batch.iter().for_each(|&group| ends[group as usize] += 1);
        });
        for group in 0..count {
            ends[group + 1] += ends[group];
        }
        // Each group fills from its end, which so becomes its beginning.
        let mut items = meter.filled(T::default(), ends[count].into())?;
        let places = &mut items[..];
        for_each_batch(pairs, |batch| {
            prefetch_each(batch, ends, |(group, _)| group.into());
            for pair in batch.iter_mut() {
                let (group, item) = *pair;
                ends[group as usize] -= 1;
                *pair = (ends[group as usize], item);
            }
            prefetch_each(batch, places, |(place, _)| place.into());
            (batch.iter()).for_each(|&(place, item)| places[place as usize] = item);
        });
        Ok(Self { bounds, items })
    }

    /// Where a group lies among the items.
    #[inline(always)]
    pub fn range(&self, group: u32) -> core::ops::Range<usize> {
        self.bounds[group as usize] as usize..self.bounds[group as usize + 1] as usize
    }

    #[inline(always)]
    pub fn get(&self, group: u32) -> &[T] {
        &self.items[self.range(group)]
    }
}
