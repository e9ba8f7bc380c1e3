//! Building a diagram, a level at a time from the last digit.

use std::vec::Vec;

use rustc_hash::FxHashMap;

use crate::common::Compact;
use crate::common::hash::encode::{Entry, mix};
use crate::common::memory::{MemoryError, Meter, MeteredMap, MeteredVec};
use crate::common::occupancy::{Occupancy, first_fit};
use crate::common::records::{Records, bit_length};
use crate::tablebase::storage::diagram::{ABSENT, DIGIT_BITS, Diagram};
use crate::tablebase::storage::key_range::KeyRange;

const RADIX: usize = 1 << DIGIT_BITS;

/// Where every path ends. It is never read, so any node but [`ABSENT`] will do.
const TERMINAL: u32 = 1;

/// The most cells that a `u32` link can name.
const MAX_CELLS: usize = 1 << (u32::BITS - DIGIT_BITS);

/// How far before the last cell a new row may begin, which bounds the search for its place.
const LOOK_BACK: u64 = 256;

/// An edge into the level that was built last.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// The digits of the path that it ends.
    digits: u64,
    weight: u64,
    child: u32,
}

impl Edge {
    #[inline]
    fn digit(self) -> usize {
        self.digits as usize % RADIX
    }

    #[inline]
    fn link(self) -> u32 {
        self.child << DIGIT_BITS | self.digit() as u32
    }
}

/// The diagram of these entries and its bytes, unless its cells would take `max_bytes` or more.
#[inline]
pub fn encode<'m>(
    entries: &mut [Entry],
    max_bytes: u64,
    meter: &'m Meter,
) -> Result<Option<(Diagram, MeteredVec<'m, u8>)>, MemoryError> {
    // The base is the bits that every key has, since a subtraction that borrows would change digits.
    let keys = entries.iter().map(|entry| entry.key);
    let keys = KeyRange::new(keys.clone().fold(!0, |all, key| all & key), keys);
    entries.sort_unstable_by_key(|entry| entry.key);
    let mut edges = meter.filled(Edge::default(), entries.len() as u64)?;
    for (edge, entry) in edges.iter_mut().zip(entries) {
        (edge.digits, edge.weight, edge.child) = (keys.offset(entry.key), entry.code, TERMINAL);
    }
    let mut cells = Cells::new(meter)?;
    let digits = bit_length(keys.last).div_ceil(DIGIT_BITS);
    for _ in 0..digits {
        cells.nodes.clear();
        let (mut read, mut written) = (0, 0);
        while let Some(first) = edges.get(read) {
            let digits = first.digits >> DIGIT_BITS;
            let is_sibling = |edge: &&Edge| edge.digits >> DIGIT_BITS == digits;
            let length = edges[read..].iter().take_while(is_sibling).count();
            let row = &mut edges[read..read + length];
            // Moving the least weight up lets nodes that differ by a constant be one.
            let weight = row.iter().map(|edge| edge.weight).min().unwrap_or(0);
            row.iter_mut().for_each(|edge| edge.weight -= weight);
            let child = cells.node(row)?;
            edges[written] = Edge {
                digits,
                weight,
                child,
            };
            (read, written) = (read + length, written + 1);
            let count = cells.links.len();
            if count >= MAX_CELLS || cells.records().size(count as u64) >= max_bytes {
                return Ok(None);
            }
        }
        edges.truncate(written);
    }
    let records = cells.records();
    let mut bytes = meter.filled(0, records.size(cells.links.len() as u64))?;
    for (index, (&weight, &link)) in (0..).zip(cells.weights.iter().zip(cells.links.iter())) {
        records.set(&mut bytes, index, [weight, link.into()]);
    }
    let diagram = Diagram {
        keys,
        digits,
        root: [edges[0].weight, edges[0].child.into()],
        cells: records,
    };
    Ok(Some((diagram, bytes)))
}

/// The array in which the rows overlap.
struct Cells<'m> {
    weights: MeteredVec<'m, u64>,
    links: MeteredVec<'m, u32>,
    max_weight: u64,
    /// The cells that hold an edge.
    filled: Occupancy<'m>,
    /// The cells at which a row begins.
    beginnings: Occupancy<'m>,
    /// This level's nodes by the hash of their rows. A collision only leaves two equal nodes apart.
    nodes: MeteredMap<'m, u32, u32>,
}

impl<'m> Cells<'m> {
    #[inline]
    fn new(meter: &'m Meter) -> Result<Self, MemoryError> {
        let mut beginnings = Occupancy::new(meter);
        beginnings.take(ABSENT)?;
        Ok(Self {
            weights: meter.track(Vec::new()),
            links: meter.track(Vec::new()),
            max_weight: 0,
            filled: Occupancy::new(meter),
            beginnings,
            nodes: meter.track(FxHashMap::default()),
        })
    }

    #[inline]
    fn records(&self) -> Records {
        let max_link = (self.links.len() as u64) << DIGIT_BITS;
        Records::new([self.max_weight, max_link], Compact::Smallest)
    }

    /// The node with these edges, which is added if it is new.
    #[inline]
    fn node(&mut self, row: &[Edge]) -> Result<u32, MemoryError> {
        let add = |hash: u64, edge: &Edge| mix(mix(hash ^ u64::from(edge.link())) ^ edge.weight);
        let hash = row.iter().fold(0, add) as u32;
        if let Some(&node) = self
            .nodes
            .get(&hash)
            .filter(|&&node| self.has_row(node, row))
        {
            return Ok(node);
        }
        let blocked = |first| {
            let windows = row
                .iter()
                .map(|edge| self.filled.window(first + edge.digit() as u64));
            windows.fold(self.beginnings.window(first), |all, bits| all | bits)
        };
        let end = self.links.len() as u64;
        let node = first_fit(end.saturating_sub(LOOK_BACK)..end, blocked).unwrap_or(end.max(1));
        while self.links.len() < node as usize + RADIX {
            self.weights.try_push(0)?;
            self.links.try_push(0)?;
        }
        self.beginnings.take(node)?;
        for edge in row {
            let cell = node as usize + edge.digit();
            self.filled.take(cell as u64)?;
            (self.weights[cell], self.links[cell]) = (edge.weight, edge.link());
            self.max_weight = self.max_weight.max(edge.weight);
        }
        self.nodes.make_room(1)?;
        self.nodes.insert(hash, node as u32);
        Ok(node as u32)
    }

    #[inline]
    fn has_row(&self, node: u32, row: &[Edge]) -> bool {
        let stored = (0..RADIX).filter_map(|digit| {
            let cell = node as usize + digit;
            let link = self.links[cell];
            (link != 0 && link as usize % RADIX == digit).then_some((self.weights[cell], link))
        });
        stored.eq(row.iter().map(|edge| (edge.weight, edge.link())))
    }
}
