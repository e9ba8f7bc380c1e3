//! Building a diagram in one pass over its keys in order: a node is made once its last key is past.

use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::Entries;
use crate::common::Compact;
use crate::common::bit_set::{BitSet, first_fit};
use crate::common::memory::{MemoryError, Meter, MeteredMap, MeteredVec};
use crate::common::records::{Records, low_bits};
use crate::common::{hash::encode::Entry, mix};
use crate::tablebase::storage::array::Palette;
use crate::tablebase::storage::diagram::{ABSENT, Diagram, MAX_DIGITS, WIDE_CELLS};

/// Where every path ends. It is never read, so any node but [`ABSENT`] will do.
const TERMINAL: u32 = 1;

/// How far before the last row a new one may begin, which bounds the search for its place.
const LOOK_BACK: u64 = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Edge {
    weight: u32,
    /// `child × 2^digit_bits + digit`.
    link: u32,
}

/// The diagram that gives each entry's key `value(rank, entry)`, and its bytes, unless those would
/// number `max_bytes` or more. There is an entry or more, in the order of their keys.
#[inline]
pub fn encode<'m>(
    entries: &Entries<'_, '_>,
    value: impl Fn(u32, Entry) -> u32,
    (digit_bits, form): (u8, Compact),
    max_bytes: u64,
    meter: &'m Meter,
) -> Result<Option<(Diagram, MeteredVec<'m, u8>)>, MemoryError> {
    let (first, bits) = (entries.key(0).unwrap_or(0), u32::from(digit_bits));
    let varying = entries.iter().fold(0, |any, it| any | (it.key ^ first));
    let (mut shifts, mut digits, mut left) = ([0; MAX_DIGITS], 0, varying);
    while left != 0 {
        shifts[digits] = left.trailing_zeros() as u8;
        left ^= low_bits(left, left.trailing_zeros() + bits);
        digits += 1;
    }
    let mut cells = Cells::new(bits, form, meter)?;

    // The edges so far of each node on the current key's path, the root's first, and where each begins.
    let (mut open, mut row_starts) = (meter.track(Vec::new()), [0; MAX_DIGITS]);
    let mut path = (0, ABSENT);
    for (rank, entry) in entries.iter().enumerate() {
        let change = entries.key(rank + 1).map(|next| next ^ entry.key);
        let (mut weight, mut child) = (value(rank as u32, entry), TERMINAL);
        for (level, &shift) in shifts[..digits].iter().enumerate() {
            let link = child << bits | low_bits(entry.key >> shift, bits) as u32;
            open.try_push(Edge { weight, link })?;
            // The next key passes through this node too, and through none below it.
            if change.is_some_and(|change| change >> shift >> bits == 0) {
                row_starts[..level].fill(open.len());
                break;
            }
            let row = &mut open[row_starts[level]..];
            // Moving the least weight up lets nodes that differ by a constant be one.
            weight = row.iter().map(|edge| edge.weight).min().unwrap_or(0);
            row.iter_mut().for_each(|edge| edge.weight -= weight);
            let known = cells.find(row);
            child = known.map_or_else(|name| cells.add(name, row), Ok)?;
            open.truncate(row_starts[level]);
            if known.is_err() && cells.size() >= max_bytes {
                return Ok(None);
            }
        }
        path = (weight, child);
    }

    let (weights, records) = cells.formats();
    let mut bytes = meter.filled(0, cells.size())?;
    let (head, tail) = bytes.split_at_mut(weights.size() as usize);
    for (place, &weight) in (0..weights.0).zip(cells.weights.iter()) {
        weights.set(head, place, weight);
    }
    for (index, &[place, link]) in (0..).zip(cells.cells.iter()) {
        let weight = match weights {
            Palette(0) => cells.weights[place as usize],
            _ => place,
        };
        records.set(tail, index, [weight, link].map(u64::from));
    }
    let diagram = Diagram {
        fixed: [!varying, first & !varying],
        digit_bits,
        digits: digits as u8,
        shifts,
        root: path,
        weights,
        cells: records,
        cell_count: cells.cells.len() as u32,
    };
    Ok(((bytes.len() as u64) < max_bytes).then_some((diagram, bytes)))
}

/// The hash and the length of a row. A collision only leaves two equal nodes apart.
type Name = (u32, u32);

/// The array in which the rows overlap.
struct Cells<'m> {
    digit_bits: u32,
    form: Compact,
    /// The place of an edge's weight among the `weights`, and its link.
    cells: MeteredVec<'m, [u32; 2]>,
    weights: MeteredVec<'m, u32>,
    places: MeteredMap<'m, u32, u32>,
    max_weight: u32,
    /// The cells that hold an edge.
    filled: BitSet<'m>,
    /// The cells at which a row begins.
    beginnings: BitSet<'m>,
    nodes: MeteredMap<'m, Name, u32>,
}

impl<'m> Cells<'m> {
    #[inline]
    fn new(digit_bits: u32, form: Compact, meter: &'m Meter) -> Result<Self, MemoryError> {
        let mut beginnings = BitSet::new(meter);
        beginnings.insert(ABSENT.into())?;
        Ok(Self {
            digit_bits,
            form,
            cells: meter.track(Vec::new()),
            weights: meter.track(Vec::new()),
            places: meter.track(FxHashMap::default()),
            max_weight: 0,
            filled: BitSet::new(meter),
            beginnings,
            nodes: meter.track(FxHashMap::default()),
        })
    }

    /// Its palette, which is empty unless it saves bytes, and its cells.
    #[inline]
    fn formats(&self) -> (Palette, Records) {
        if self.form == Compact::Fastest {
            return (Palette(0), WIDE_CELLS);
        }
        let (count, palette) = (self.cells.len() as u64, Palette(self.weights.len() as u32));
        let [plain, indexed] = [self.max_weight, palette.0.saturating_sub(1)]
            .map(|max| Records::new([max.into(), count << self.digit_bits], self.form));
        match palette.size() + indexed.size(count) < plain.size(count) {
            true => (palette, indexed),
            false => (Palette(0), plain),
        }
    }

    /// The bytes that it takes once it is packed, or `u64::MAX` if a link could not name one more node.
    #[inline]
    fn size(&self) -> u64 {
        let ((weights, cells), count) = (self.formats(), self.cells.len() as u64);
        match count << self.digit_bits <= u32::MAX.into() {
            true => weights.size() + cells.size(count),
            false => u64::MAX,
        }
    }

    #[inline(always)]
    fn digit(&self, edge: &Edge) -> u64 {
        low_bits(edge.link.into(), self.digit_bits)
    }

    /// The node with these edges, or else the name under which to add it.
    #[inline(always)]
    fn find(&self, row: &[Edge]) -> Result<u32, Name> {
        let add = |hash: u64, edge: &Edge| {
            mix(hash ^ u64::from(edge.weight) ^ u64::from(edge.link) << 32)
        };
        let name = (row.iter().fold(0, add) as u32, row.len() as u32);
        let has = |node: u32, edge: &Edge| {
            let [place, link] = self.cells[node as usize + self.digit(edge) as usize];
            (self.weights[place as usize], link) == (edge.weight, edge.link)
        };
        match self.nodes.get(&name) {
            Some(&node) if row.iter().all(|edge| has(node, edge)) => Ok(node),
            _ => Err(name),
        }
    }

    /// Places a row where its cells are vacant.
    #[inline]
    fn add(&mut self, name: Name, row: &[Edge]) -> Result<u32, MemoryError> {
        let blocked = |first| {
            let windows = (row.iter()).map(|edge| self.filled.window(first + self.digit(edge)));
            windows.fold(self.beginnings.window(first), |all, bits| all | bits)
        };
        let (end, radix) = (self.cells.len() as u64, 1 << self.digit_bits);
        let places = end.saturating_sub(radix + LOOK_BACK)..end;
        let node = first_fit(places, blocked).unwrap_or(end.max(1));
        while (self.cells.len() as u64) < node + radix {
            self.cells.try_push([0; 2])?;
        }
        self.beginnings.insert(node)?;
        for edge in row {
            let place = match self.places.get(&edge.weight) {
                Some(&place) => place,
                None => {
                    self.max_weight = self.max_weight.max(edge.weight);
                    self.weights.try_push(edge.weight)?;
                    self.places
                        .remember(edge.weight, self.weights.len() as u32 - 1)?
                }
            };
            let cell = node + self.digit(edge);
            self.filled.insert(cell)?;
            self.cells[cell as usize] = [place, edge.link];
        }
        self.nodes.remember(name, node as u32)
    }
}
