//! A map from boards that stays quick when it outgrows the cache.

use std::vec::Vec;

use rustc_hash::FxHashMap;

use crate::common::memory::{MemoryError, Meter, MeteredMap, MeteredVec};
use crate::frogs::rules::Board;

/// A hash map for each value of a board's first few stones. Most moves leave those as they are, so
/// the successors of the boards in one map lie in only a few others.
pub struct BoardMap<'m, V> {
    parts: MeteredVec<'m, MeteredMap<'m, Board, V>>,
    /// The bits of a board that come after those stones.
    shift: u32,
    len: usize,
}

impl<'m, V: Default> BoardMap<'m, V> {
    /// An empty map for about `count` boards as long as this one.
    pub fn new(board: Board, count: usize, meter: &'m Meter) -> Result<Self, MemoryError> {
        // With 3^first_stones parts in use, each has a few hundred boards on average.
        let first_stones = ((count / 256).max(1).ilog(3) as usize).min(board.stone_count());
        let (mut parts, labels) = (meter.track(Vec::new()), 1 << (2 * first_stones));
        parts.make_room(labels)?;
        parts.resize_with(labels, || meter.track(FxHashMap::default()));
        Ok(Self {
            parts,
            shift: 2 * (board.stone_count() - first_stones) as u32,
            len: 0,
        })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The value of `board`, which begins as the default.
    #[inline]
    pub fn entry(&mut self, board: Board) -> Result<&mut V, MemoryError> {
        let part = &mut self.parts[board.0.checked_shr(self.shift).unwrap_or(0) as usize];
        part.make_room(1)?;
        Ok(part.entry(board).or_insert_with(|| {
            self.len += 1;
            V::default()
        }))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.parts.iter().flat_map(|part| part.values())
    }

    /// Visits each entry, and frees each part as soon as it has been visited.
    pub fn try_for_each(
        mut self,
        mut visit: impl FnMut(Board, V) -> Result<(), MemoryError>,
    ) -> Result<(), MemoryError> {
        (self.parts.drain(..)).try_for_each(|mut part| {
            part.drain()
                .try_for_each(|(board, value)| visit(board, value))
        })
    }
}
