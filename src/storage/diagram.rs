//! An edge-valued decision diagram: a trie of the solvable boards, in which subtrees are shared if
//! their answers differ only by a constant.
//!
//! A probe follows one edge for each *stride* of stones, from the left, and sums their weights:
//!
//! ```text
//! answer = max_answer − Σ weight
//! ```
//!
//! A dead edge weighs `max_answer + 1`, so no path through it has an answer. Every node has an edge
//! of weight 0, so some path has the answer `max_answer`: that lets the loader check the largest
//! distance one node at a time, with no memory.
//!
//! ```text
//! bytes     | the root's edges | node 0 | node 1 | … | the shape |
//! an edge   | weight, 2 or 3 bytes | child, 0 to 4 bytes |      both little-endian
//! ```
//!
//! A node's edges are indexed by the raw bits of its stones, from `<<…<` (`0101…01`) up. With one
//! stone a stride those are just `<`, `>` and `_`. With more, some are no stones, and are dead.

mod labels;

use super::{Answer, Defect, IS_64_BIT, Lookup, Storage, cold_path, read};
use crate::puzzle::{Board, Domain};
use labels::Labels;
pub use labels::{fan_out, labels};

#[derive(Clone, Copy)]
pub(crate) struct Diagram<'a> {
    bytes: &'a [u8],
    pub shape: Shape,
    /// [`descend`], compiled for this stride and these widths if they are common. For a constant
    /// table the call is inlined, and a program links only the readers of the tables that it names.
    reader: fn(&[u8], Shape, Board) -> u32,
}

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
pub(crate) struct StoredEdge {
    pub child: u32,
    pub weight: u32,
}

/// The root is `None`, and any other node has its number.
pub(crate) type NodeId = Option<u32>;

impl Shape {
    pub(crate) const BYTES: usize = 8;
    pub(crate) const LONG_STRIDE: u8 = 4;

    #[inline]
    pub(crate) const fn new(max_answer: u32, stones: u8, stride: u8, edge_bytes: u8) -> Self {
        let weight_bytes = if max_answer < 0xffff { 2 } else { 3 };
        Self {
            max_answer,
            stones,
            stride,
            edge_bytes,
            weight_bytes,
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

    /// The index, among all edges, of the one with this label in this node.
    #[inline(always)]
    const fn index_below_root(&self, node: u32, label: u32) -> usize {
        let stride = self.stride as u32;
        let first = fan_out(self.root_stones()).wrapping_sub(*labels(stride).start());
        ((node as usize).wrapping_mul(fan_out(stride) as usize))
            .wrapping_add(first.wrapping_add(label) as usize)
    }

    /// This shape with the narrowest edges that can name so many nodes, and its size in bytes.
    pub(crate) const fn sized_for(mut self, nodes: u32) -> (Self, u64) {
        let child_bits = u32::BITS - nodes.saturating_sub(1).leading_zeros();
        self.edge_bytes = self.weight_bytes + child_bits.div_ceil(8) as u8;
        let edges =
            fan_out(self.root_stones()) as u64 + nodes as u64 * fan_out(self.stride as u32) as u64;
        (self, edges * self.edge_bytes as u64 + Self::BYTES as u64)
    }

    /// Writes the edges, the root's first, to as many `bytes` as [`sized_for`](Self::sized_for) gave.
    #[inline]
    pub(crate) fn encode(&self, edges: impl Iterator<Item = StoredEdge>, bytes: &mut [u8]) {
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

impl<'a> Diagram<'a> {
    #[inline]
    pub const fn new(bytes: &'a [u8]) -> Self {
        let shape = match bytes.last_chunk::<{ Shape::BYTES }>() {
            Some(&[max_answer @ .., stones, stride, edge_bytes, _]) => {
                Shape::new(u32::from_le_bytes(max_answer), stones, stride, edge_bytes)
            }
            None => Shape::new(0, 0, 0, 0),
        };
        let reader = match (shape.stride, shape.weight_bytes, shape.edge_bytes) {
            (1, 2, 3) => descend_as::<1, 3>,
            (1, 2, 4) => descend_as::<1, 4>,
            (4, 2, 2) => descend_as::<4, 2>,
            (4, 2, 3) => descend_as::<4, 3>,
            (4, 2, 4) => descend_as::<4, 4>,
            _ => descend,
        };
        Self {
            bytes,
            shape,
            reader,
        }
    }

    #[inline(always)]
    pub fn lookup(&self, board: Board) -> Lookup {
        self.resolve((self.reader)(self.bytes, self.shape, board))
    }

    #[inline(always)]
    pub const fn const_lookup(&self, board: Board) -> Lookup {
        self.resolve(descend(self.bytes, self.shape, board))
    }

    #[inline(always)]
    const fn resolve(&self, path_weight: u32) -> Lookup {
        match self.shape.max_answer.checked_sub(path_weight) {
            Some(answer) => Lookup::Found(Answer(answer)),
            None if path_weight == NO_PATH => {
                cold_path();
                Lookup::Outside
            }
            None => Lookup::MissingOfRightLength,
        }
    }

    /// The number of stones that `node` reads.
    #[inline]
    pub fn stones_of(&self, node: NodeId) -> u32 {
        node.map_or(self.shape.root_stones(), |_| self.shape.stride.into())
    }

    /// The edge of `node` for the stones whose bits are `label`.
    #[inline]
    fn edge(&self, node: NodeId, label: u32) -> Option<StoredEdge> {
        let stones = self.stones_of(node);
        let index = match node {
            None => (label - labels(stones).start()) as usize,
            Some(node) => self.shape.index_below_root(node, label),
        };
        edge_at(self.bytes, self.shape, index)
    }

    /// That edge, unless it is dead.
    #[inline]
    pub fn live_edge(&self, node: NodeId, label: u32) -> Option<StoredEdge> {
        self.edge(node, label)
            .filter(|edge| edge.weight < self.shape.max_answer)
    }

    /// The cursor is the bits of the last board.
    #[inline]
    pub fn next_entry(&self, cursor: &mut u64, _: Board) -> Option<(Board, Answer)> {
        let (bits, sum) = self.first_path_after(None, *cursor, self.shape.stones.into())?;
        *cursor = bits;
        Some((
            Board(bits),
            Answer(self.shape.max_answer.saturating_sub(sum)),
        ))
    }

    /// The least live path from `node` through the last `stones` whose bits exceed `after`, and its
    /// weight. Every node has a live edge, so this backtracks only along `after` itself.
    #[inline]
    fn first_path_after(&self, node: NodeId, after: u64, stones: u32) -> Option<(u64, u32)> {
        let (first, last) = labels(self.stones_of(node)).into_inner();
        let rest = stones.checked_sub(self.stones_of(node))?;
        let bound = (after >> (2 * rest)) as u32 & last;
        for label in first.max(bound + u32::from(rest == 0))..last + 1 {
            let Some(edge) = self.live_edge(node, label) else {
                continue;
            };
            let after = if label == bound { after } else { 0 };
            let below = match rest {
                0 => Some((0, 0)),
                _ => self.first_path_after(Some(edge.child), after, rest),
            };
            if let Some((bits, sum)) = below {
                return Some(((u64::from(label) << (2 * rest)) | bits, sum + edge.weight));
            }
        }
        None
    }

    #[inline]
    pub fn validate(&self, domain: Domain) -> Result<u16, Defect> {
        let Shape {
            max_answer,
            stones,
            stride,
            edge_bytes,
            ..
        } = self.shape;
        if self.bytes.last() != Some(&0)
            || usize::from(stones) != domain.goal.stone_count()
            || !matches!((stride, max_answer), (1 | Shape::LONG_STRIDE, 1..0xff_ffff))
            || edge_bytes == 0
        {
            return Err(Defect::Shape);
        }
        let root_edges = fan_out(self.shape.root_stones()) as usize;
        let edges = (self.bytes.len() - Shape::BYTES) / usize::from(edge_bytes);
        let nodes = (edges.saturating_sub(root_edges) / fan_out(stride.into()) as usize) as u32;
        let is_only_root = self.shape.root_stones() == stones.into();
        let (narrowest, size) = self.shape.sized_for(nodes);
        if (narrowest.edge_bytes, size) != (edge_bytes, self.bytes.len() as u64)
            || is_only_root != (nodes == 0)
        {
            return Err(Defect::Size(self.bytes.len()));
        }

        for node in [None].into_iter().chain((0..nodes).map(Some)) {
            let (labels, mut has_zero) = (labels(self.stones_of(node)), false);
            let stone_mask = u64::from(*labels.start());
            for label in labels {
                let StoredEdge { child, weight } =
                    self.edge(node, label).ok_or(Defect::Node(node))?;
                let run = Board(label.into());
                let is_valid = match weight.cmp(&max_answer) {
                    core::cmp::Ordering::Less => run.stone_mask() == stone_mask,
                    // Its answer is `Answer::DEAD`, which spares a probe the test of the domain.
                    core::cmp::Ordering::Equal => is_only_root && domain.contains_bits(run.0),
                    core::cmp::Ordering::Greater => weight == max_answer + 1,
                };
                if !is_valid || child >= nodes.max(1) {
                    return Err(Defect::Node(node));
                }
                has_zero |= weight == 0;
            }
            if !has_zero {
                return Err(Defect::Node(node));
            }
        }
        Ok(Answer(max_answer).distance())
    }

    pub const fn storage(&self) -> Storage {
        Storage::Compact
    }

    pub const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    pub const fn size(&self) -> usize {
        self.bytes.len()
    }
}

/// The weight for a board of another length. An `Option` would cost a small core a scarce register.
const NO_PATH: u32 = u32::MAX;

/// The one reader: the weight of the path of `board`. Dead edges lead on like any other, so no step
/// branches on the table.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn descend(bytes: &[u8], shape: Shape, board: Board) -> u32 {
    let root_stones = shape.root_stones();
    let unread = (shape.stones as u32).saturating_sub(root_stones);
    let (label, [first, second]) = match IS_64_BIT {
        true => Labels::counted(board, unread),
        false => Labels::aligned(board, unread),
    };

    // A board of another length has too few or too many digits for the root.
    let index = label.wrapping_sub(*labels(root_stones).start() as u64);
    if index >= fan_out(root_stones) as u64 {
        cold_path();
        return NO_PATH;
    }
    let Some(path) = edge_at(bytes, shape, index as usize) else {
        return NO_PATH;
    };
    let path = extend(bytes, shape, path, first);
    extend(bytes, shape, path, second).weight
}

/// Extends a path by an edge for each label. A path is its last child, and the sum of its weights.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn extend(
    bytes: &[u8],
    shape: Shape,
    mut path: StoredEdge,
    mut labels: Labels,
) -> StoredEdge {
    while let Some(label) = labels.next(if shape.stride == 1 { 1 } else { 4 }) {
        let Some(edge) = edge_at(bytes, shape, shape.index_below_root(path.child, label)) else {
            break;
        };
        // Weights have at most 24 bits, so a sum of 32 is far below `NO_PATH`.
        (path.child, path.weight) = (edge.child, path.weight.wrapping_add(edge.weight));
    }
    path
}

/// [`descend`] for a shape that is known to have this stride, two-byte weights and edges of this size.
#[inline(always)]
fn descend_as<const STRIDE: u8, const EDGE_BYTES: u8>(
    bytes: &[u8],
    shape: Shape,
    board: Board,
) -> u32 {
    let shape = Shape {
        stride: STRIDE,
        weight_bytes: 2,
        edge_bytes: EDGE_BYTES,
        ..shape
    };
    descend(bytes, shape, board)
}

/// The edge with this index among all. A valid diagram has every one that a probe can ask for.
#[inline(always)]
const fn edge_at(bytes: &[u8], shape: Shape, index: usize) -> Option<StoredEdge> {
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
