//! Building a diagram, a level at a time from the last digit.

use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::entry::{Entry, mix};
use super::occupancy::{Occupancy, first_fit};
use super::records::bit_length;
use crate::shared::diagram::encode::Compact;
use crate::shared::memory::{MemoryError, Meter, MeteredMap, MeteredVec};
use crate::tablebase::storage::diagram::{ABSENT, DIGIT_BITS, Diagram};
use crate::tablebase::storage::key_range::KeyRange;
use crate::tablebase::storage::records::Records;

const RADIX: usize = 1 << DIGIT_BITS;

/// Where every path ends. It is never read, so any node but [`ABSENT`] will do.
const TERMINAL: u32 = 1;

/// The most cells that a `u32` link can name.
const MAX_CELLS: usize = 1 << (u32::BITS - DIGIT_BITS);

/// How far before the last cell a new row may begin. Looking further back fills few more.
const LOOK_BACK: u64 = 256;

/// The weight and the link of each digit's cell, both 0 where the node has no edge.
type Row = [(u64, u32); RADIX];

/// The diagram of these entries and its bytes, unless its cells would take `max_bytes` or more.
pub fn encode<'m>(
    entries: &mut [Entry],
    max_bytes: u64,
    meter: &'m Meter,
) -> Result<Option<(Diagram, MeteredVec<'m, u8>)>, MemoryError> {
    // The base is the bits that every key has, since a subtraction that borrows would change digits.
    let keys = entries.iter().map(|entry| entry.key);
    let keys = KeyRange::new(keys.clone().fold(!0, |all, key| all & key), keys);
    entries.sort_unstable_by_key(|entry| entry.key);
    // The edges into the level that was built last: the digits before each, its weight and its node.
    let mut edges = meter.filled((0, 0, TERMINAL), entries.len() as u64)?;
    for (edge, entry) in edges.iter_mut().zip(entries) {
        (edge.0, edge.1) = (keys.offset(entry.key), entry.code);
    }
    let mut cells = Cells::new(meter)?;
    let digits = bit_length(keys.last).div_ceil(DIGIT_BITS);
    for _ in 0..digits {
        cells.nodes.clear();
        let (mut read, mut written) = (0, 0);
        while let Some(&(index, ..)) = edges.get(read) {
            let prefix = index >> DIGIT_BITS;
            let siblings = (edges[read..].iter()).take_while(|edge| edge.0 >> DIGIT_BITS == prefix);
            // Moving the least weight up lets nodes that differ by a constant be one.
            let least = siblings.clone().map(|edge| edge.1).min().unwrap_or(0);
            let mut row = Row::default();
            for &(index, weight, child) in siblings {
                let digit = index as usize % RADIX;
                row[digit] = (weight - least, child << DIGIT_BITS | digit as u32);
                read += 1;
            }
            edges[written] = (prefix, least, cells.node(&row)?);
            written += 1;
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
    let (_, weight, root) = edges[0];
    let diagram = Diagram {
        keys,
        digits,
        root: [weight, root.into()],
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

    fn records(&self) -> Records {
        let max_link = (self.links.len() as u64) << DIGIT_BITS;
        Records::new([self.max_weight, max_link], Compact::Smallest)
    }

    /// The node with this row, which is added if it is new.
    fn node(&mut self, row: &Row) -> Result<u32, MemoryError> {
        let edges = (0..).zip(row).filter(|(_, (_, link))| *link != 0);
        let hash = (edges.clone()).fold(0, |hash, (_, &(weight, link))| {
            mix(mix(hash ^ u64::from(link)) ^ weight)
        }) as u32;
        if let Some(&node) = self
            .nodes
            .get(&hash)
            .filter(|&&node| self.row(node) == *row)
        {
            return Ok(node);
        }
        let blocked = |first| {
            let windows = (edges.clone()).map(|(digit, _)| self.filled.window(first + digit));
            windows.fold(self.beginnings.window(first), |all, bits| all | bits)
        };
        let end = self.links.len() as u64;
        let node = first_fit(end.saturating_sub(LOOK_BACK)..end, blocked).unwrap_or(end.max(1));
        while self.links.len() < node as usize + RADIX {
            self.weights.try_push(0)?;
            self.links.try_push(0)?;
        }
        self.beginnings.take(node)?;
        for (digit, &(weight, link)) in edges {
            let cell = node + digit;
            self.filled.take(cell)?;
            (self.weights[cell as usize], self.links[cell as usize]) = (weight, link);
            self.max_weight = self.max_weight.max(weight);
        }
        self.nodes.make_room(1)?;
        self.nodes.insert(hash, node as u32);
        Ok(node as u32)
    }

    fn row(&self, node: u32) -> Row {
        core::array::from_fn(|digit| {
            let cell = node as usize + digit;
            match self.links[cell] {
                link if link as usize % RADIX == digit => (self.weights[cell], link),
                _ => (0, 0),
            }
        })
    }
}
