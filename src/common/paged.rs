//! A list in pages, which grows and sorts without a second copy of its items.

use std::ops::{Index, IndexMut};
use std::vec::Vec;
use std::{array, mem};

use prefetch_index::prefetch_index;

use super::memory::{Collection, MemoryError, Metered};
use super::mix;

/// The items in a full page.
const PAGE: usize = 1 << 15;

/// An allowance for a page's place in the list of pages, while that moves.
const PAGE_OVERHEAD: usize = 160;

/// Every page but the last is full. Only the first grows by steps.
#[derive(Clone)]
pub struct Paged<T> {
    pages: Vec<Vec<T>>,
    len: usize,
}

pub type PagedVec<'m, T> = Metered<'m, Paged<T>>;

impl<T> Paged<T> {
    pub const fn new() -> Self {
        let pages = Vec::new();
        Self { pages, len: 0 }
    }

    pub const fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.pages.get(index / PAGE)?.get(index % PAGE)
    }

    /// Begins to bring an item into the cache.
    #[inline(always)]
    pub fn prefetch(&self, index: usize) {
        if let Some(page) = self.pages.get(index / PAGE) {
            prefetch_index(page, index % PAGE);
            // Its end may lie in the next cache line.
            prefetch_index(page, index % PAGE + 1);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.pages.iter().flatten()
    }

    pub fn pages(&self) -> &[Vec<T>] {
        &self.pages
    }

    #[inline(always)]
    fn capacity(&self) -> usize {
        match &self.pages[..] {
            [first] => first.capacity().min(PAGE),
            pages => pages.len() * PAGE,
        }
    }
}

impl<T> Index<usize> for Paged<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.pages[index / PAGE][index % PAGE]
    }
}

impl<T> IndexMut<usize> for Paged<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.pages[index / PAGE][index % PAGE]
    }
}

impl<T> Collection for Paged<T> {
    fn bytes(&self) -> u64 {
        (self.capacity() * size_of::<T>() + self.pages.len() * PAGE_OVERHEAD) as u64
    }

    fn bytes_with(&self, more: u64) -> u64 {
        ((self.len % PAGE + more as usize) * size_of::<T>() + PAGE_OVERHEAD) as u64
    }

    #[inline(always)]
    fn growth_for(&self, more: usize) -> Option<usize> {
        (self.capacity() - self.len < more).then_some(self.len.clamp(16, PAGE))
    }

    fn try_grow(&mut self, more: usize) -> bool {
        if self.len % PAGE == 0 {
            self.pages.push(Vec::new());
        }
        self.pages[self.len / PAGE].try_reserve_exact(more).is_ok()
    }
}

impl<'m, T: Copy> PagedVec<'m, T> {
    #[inline(always)]
    pub fn try_push(&mut self, item: T) -> Result<(), MemoryError> {
        self.make_room(1)?;
        let page = self.len / PAGE;
        self.pages[page].push(item);
        self.len += 1;
        Ok(())
    }

    /// Empties the list, and gives its items. Each page is released once it has been read.
    #[inline]
    pub fn drain(&mut self) -> impl Iterator<Item = T> + use<'m, T> {
        let meter = self.meter();
        let list = mem::replace(self, meter.track(Paged::new())).into_inner();
        let pages = Vec::from_iter(list.pages.into_iter().map(|page| meter.track(page)));
        (pages.into_iter()).flat_map(|page| (0..page.len()).map(move |index| page[index]))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(T) -> bool) -> Result<(), MemoryError> {
        let mut kept = self.drain().filter(|&item| keep(item));
        kept.try_for_each(|item| self.try_push(item))
    }

    /// Sorts items whose keys differ, by sample sort. It reports each index as it fills it.
    pub fn sort(
        &mut self,
        key: impl Fn(&T) -> u64 + Copy,
        report: impl Fn(usize),
    ) -> Result<(), MemoryError> {
        const PARTS: usize = 8;
        let meter = self.meter();
        let mut unsorted = meter.track(Vec::new());
        unsorted.try_push(mem::replace(self, meter.track(Paged::new())))?;
        while let Some(mut part) = unsorted.pop() {
            if let [page] = &mut part.pages[..] {
                page.sort_unstable_by_key(key);
            }
            if part.len <= PAGE {
                for item in part.drain() {
                    report(self.len);
                    self.try_push(item)?;
                }
                continue;
            }
            // One item at random from each stretch, so that no two are the same.
            let stretch = part.len / (32 * PARTS);
            let place = |nth: usize| nth * stretch + mix(nth as u64) as usize % stretch;
            let mut sample: [u64; 32 * PARTS] = array::from_fn(|nth| key(&part[place(nth)]));
            sample.sort_unstable();
            let bounds: [u64; PARTS - 1] = array::from_fn(|nth| sample[32 * (nth + 1)]);
            // The least keys go in the last part, which is sorted first.
            let mut parts = [(); PARTS].map(|()| meter.track(Paged::new()));
            part.drain().try_for_each(|item| {
                let above = bounds.iter().filter(|&&bound| bound > key(&item)).count();
                parts[above].try_push(item)
            })?;
            (parts.into_iter()).try_for_each(|part| unsorted.try_push(part))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::memory::Meter;

    #[test]
    fn a_list_of_many_pages_sorts_in_little_more_than_its_own_memory() {
        let count = 20 * PAGE as u64 + 1;
        let orders: [fn(u64) -> u64; 3] = [|n| n, |n| !n, mix];
        for order in orders {
            let meter = Meter::new(8 * (count + 9 * PAGE as u64));
            let (mut list, mut expected) = (meter.track(Paged::new()), Vec::new());
            for item in (0..count).map(order) {
                list.try_push(item).unwrap();
                expected.push(item);
            }
            list.sort(|&item| item, |_| {}).unwrap();
            expected.sort_unstable();
            assert!(list.drain().eq(expected));
        }
    }
}
