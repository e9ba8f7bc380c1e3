//! Where each edge lies in a compact table's bytes, and how wide it is. A *label* is the bits of the
//! stones that one node reads.

use core::ops::RangeInclusive;

use crate::frogs::storage::read;

/// What a reader must know beforehand. It is stored last, where it also serves as padding, so that
/// any edge can be read as a whole word.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The largest answer of any board.
    pub max_answer: u32,
    /// The length of a board.
    pub stones: u8,
    /// The stones that each node below the root reads: 1 or 4.
    pub stride: u8,
    /// The size of a weight and a child together.
    pub edge_bytes: u8,
    /// 2, or 3 if `max_answer + 1` needs them. It is not stored.
    pub weight_bytes: u8,
}

/// An edge as it is stored.
#[derive(Clone, Copy)]
pub struct StoredEdge {
    pub child: u32,
    pub weight: u32,
}

/// The weight of the path of a board of another length. An `Option` would cost a small core a scarce
/// register. Weights have at most 24 bits, so a sum of 32 is far below this.
pub const NO_PATH: u32 = u32::MAX;

/// The root is `None`, and any other node has its number.
pub type NodeId = Option<u32>;

impl Shape {
    pub const BYTES: usize = 8;
    pub const LONG_STRIDE: u8 = 4;

    #[inline]
    pub const fn new(max_answer: u32, stones: u8, stride: u8, edge_bytes: u8) -> Self {
        let weight_bytes = if max_answer < 0xffff { 2 } else { 3 };
        Self {
            max_answer,
            stones,
            stride,
            edge_bytes,
            weight_bytes,
        }
    }

    /// This shape, for code in which its stride, two-byte weights and size of edge are constants.
    #[inline(always)]
    pub const fn narrowed(self, stride: u8, edge_bytes: u8) -> Self {
        Self {
            stride,
            weight_bytes: 2,
            edge_bytes,
            ..self
        }
    }

    /// The shape at the end of `bytes`, unchecked.
    #[inline]
    pub const fn read(bytes: &[u8]) -> Self {
        match bytes.last_chunk::<{ Self::BYTES }>() {
            Some(&[max_answer @ .., stones, stride, edge_bytes, _]) => {
                Self::new(u32::from_le_bytes(max_answer), stones, stride, edge_bytes)
            }
            None => Self::new(0, 0, 0, 0),
        }
    }

    /// The stones that the root reads: what whole strides leave over, and at least one stride.
    #[inline(always)]
    pub const fn root_stones(&self) -> u32 {
        match (self.stride, self.stones as u32) {
            (Self::LONG_STRIDE, stones @ ..4) => stones,
            (Self::LONG_STRIDE, stones) => 4 + stones % 4,
            _ => 1,
        }
    }

    /// The number of nodes on a path, after the root.
    #[inline(always)]
    pub const fn depth(&self) -> u32 {
        let stones = (self.stones as u32).saturating_sub(self.root_stones());
        if self.stride == 1 { stones } else { stones / 4 }
    }

    /// The index, among all edges, of the one with this label in this node.
    #[inline(always)]
    pub const fn index_below_root(&self, node: u32, label: u32) -> usize {
        let stride = self.stride as u32;
        let first = fan_out(self.root_stones()).wrapping_sub(*labels(stride).start());
        ((node as usize).wrapping_mul(fan_out(stride) as usize))
            .wrapping_add(first.wrapping_add(label) as usize)
    }

    /// The number of stones that `node` reads.
    #[inline]
    pub fn stones_of(&self, node: NodeId) -> u32 {
        node.map_or(self.root_stones(), |_| self.stride.into())
    }

    /// The edge of `node` for the stones whose bits are `label`.
    #[inline]
    pub fn edge(&self, bytes: &[u8], node: NodeId, label: u32) -> Option<StoredEdge> {
        let stones = self.stones_of(node);
        let index = match node {
            None => (label - labels(stones).start()) as usize,
            Some(node) => self.index_below_root(node, label),
        };
        edge_at(bytes, *self, index)
    }

    /// This shape with the narrowest edges that can name so many nodes, and its size in bytes.
    pub const fn sized_for(mut self, nodes: u32) -> (Self, u64) {
        let child_bits = u32::BITS - nodes.saturating_sub(1).leading_zeros();
        self.edge_bytes = self.weight_bytes + child_bits.div_ceil(8) as u8;
        let edges =
            fan_out(self.root_stones()) as u64 + nodes as u64 * fan_out(self.stride as u32) as u64;
        (self, edges * self.edge_bytes as u64 + Self::BYTES as u64)
    }

    /// Writes the edges, the root's first, to as many `bytes` as [`sized_for`](Self::sized_for) gave.
    #[inline]
    pub fn encode(&self, edges: impl Iterator<Item = StoredEdge>, bytes: &mut [u8]) {
        for (slot, edge) in bytes.chunks_exact_mut(self.edge_bytes.into()).zip(edges) {
            let word = (u64::from(edge.child) << (8 * self.weight_bytes)) | u64::from(edge.weight);
            slot.copy_from_slice(&word.to_le_bytes()[..slot.len()]);
        }
        if let Some(last) = bytes.last_chunk_mut() {
            let ([a, b, c, d], flags) = (self.max_answer.to_le_bytes(), 0);
            *last = [a, b, c, d, self.stones, self.stride, self.edge_bytes, flags];
        }
    }
}

/// The edge with this index among all. A valid diagram has every one that a probe can ask for.
#[inline(always)]
pub const fn edge_at(bytes: &[u8], shape: Shape, index: usize) -> Option<StoredEdge> {
    let Some(&word) = read::<8>(bytes, index.wrapping_mul(shape.edge_bytes as usize)) else {
        return None;
    };
    // A core with no unaligned reads pays for each byte, so a short child has a case of its own.
    let (weight, child) = match (shape.weight_bytes, shape.edge_bytes, word) {
        (2, ..=4, [a, b, c, d, ..]) => ([a, b, 0, 0], [c, d, 0, 0]),
        (2, _, [a, b, c, d, e, f, ..]) => ([a, b, 0, 0], [c, d, e, f]),
        (_, _, [a, b, c, d, e, f, g, _]) => ([a, b, c, 0], [d, e, f, g]),
    };
    let child_bits = 8 * shape.edge_bytes.wrapping_sub(shape.weight_bytes) as u32;
    Some(StoredEdge {
        child: u32::from_le_bytes(child) & (1u64.wrapping_shl(child_bits) - 1) as u32,
        weight: u32::from_le_bytes(weight),
    })
}

/// The bits of every run of this many stones, from `<<…<` to `__…_`.
#[inline(always)]
pub const fn labels(stones: u32) -> RangeInclusive<u32> {
    let gaps = 1u32.wrapping_shl(2 * stones) - 1;
    gaps & 0x5555_5555..=gaps
}

/// The number of edges of a node that reads this many stones: 3 for one, and 171 for four.
#[inline(always)]
pub const fn fan_out(stones: u32) -> u32 {
    *labels(stones).end() - *labels(stones).start() + 1
}
