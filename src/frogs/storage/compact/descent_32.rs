//! A probe of a compact table on a microcontroller, which has few registers and little flash.

use super::shape::{NO_PATH, Shape, StoredEdge, edge_at, fan_out, labels};
use crate::common::unlikely;
use crate::frogs::rules::Board;
use crate::frogs::storage::Hash;

/// [`descend`], compiled for one stride and one size of edge if they are common. For a constant table
/// the call is inlined, and a program links only the versions for the tables that it names.
#[derive(Clone, Copy)]
pub struct Descent(fn(&[u8], Shape, Board) -> u32);

impl Descent {
    /// A hash is not kept, so none is linked.
    #[inline]
    pub const fn new(shape: Shape, _: Option<Hash>) -> Self {
        Self(match (shape.stride, shape.weight_bytes, shape.edge_bytes) {
            (1, 2, 3) => descend_as::<1, 3>,
            (1, 2, 4) => descend_as::<1, 4>,
            (4, 2, 2) => descend_as::<4, 2>,
            (4, 2, 3) => descend_as::<4, 3>,
            (4, 2, 4) => descend_as::<4, 4>,
            _ => descend,
        })
    }

    #[inline(always)]
    pub const fn hash(&self) -> Option<Hash> {
        None
    }

    /// No shape has a shorter way.
    #[inline(always)]
    pub fn direct_weight(&self, _: &[u8], _: Board) -> Option<u32> {
        None
    }

    #[inline(always)]
    pub fn path_weight(&self, bytes: &[u8], shape: Shape, board: Board) -> u32 {
        self.0(bytes, shape, board)
    }

    #[inline(always)]
    pub const fn const_path_weight(&self, bytes: &[u8], shape: Shape, board: Board) -> u32 {
        descend(bytes, shape, board)
    }
}

/// [`descend`] for a shape that is known to have this stride, two-byte weights and edges of this size.
#[inline(always)]
fn descend_as<const STRIDE: u8, const EDGE_BYTES: u8>(
    bytes: &[u8],
    shape: Shape,
    board: Board,
) -> u32 {
    descend(bytes, shape.narrowed(STRIDE, EDGE_BYTES), board)
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn descend(bytes: &[u8], shape: Shape, board: Board) -> u32 {
    let root_stones = shape.root_stones();
    let (label, [first, second]) = cut(board, (shape.stones as u32).saturating_sub(root_stones));

    // A board of another length has too few or too many digits for the root.
    let index = label.wrapping_sub(*labels(root_stones).start() as u64);
    if index >= fan_out(root_stones) as u64 {
        unlikely();
        return NO_PATH;
    }
    let Some(path) = edge_at(bytes, shape, index as usize) else {
        return NO_PATH;
    };
    let path = extend(bytes, shape, path, first);
    extend(bytes, shape, path, second).weight
}

/// Extends a path by an edge for each stride of `stones`. A path is its last child, and the sum of its
/// weights. The stones are left-aligned and none is `00`, so all have been read when they are 0.
#[cfg_attr(not(debug_assertions), inline(always))]
const fn extend(bytes: &[u8], shape: Shape, mut path: StoredEdge, mut stones: u32) -> StoredEdge {
    let bits = if shape.stride == 1 { 2 } else { 8 };
    while stones != 0 {
        let label = stones >> (32 - bits);
        stones <<= bits;
        let Some(edge) = edge_at(bytes, shape, shape.index_below_root(path.child, label)) else {
            break;
        };
        (path.child, path.weight) = (edge.child, path.weight.wrapping_add(edge.weight));
    }
    path
}

/// The bits before the last `stones` of `board`, and those stones in two left-aligned parts. It uses
/// 32-bit arithmetic, since a 64-bit shift is a function call on a small core.
#[inline(always)]
const fn cut(board: Board, stones: u32) -> (u64, [u32; 2]) {
    /// `word >> shift`, and the bits that this shifts out, left-aligned.
    #[inline(always)]
    const fn split(word: u32, shift: u32) -> (u32, u32) {
        (word >> shift, (word << 1) << (31 - shift))
    }
    let (high, low, shift) = ((board.0 >> 32) as u32, board.0 as u32, 2 * stones % 32);
    let ((high_kept, high_out), (low_kept, low_out)) = (split(high, shift), split(low, shift));
    // The second part is the one that is always used: while it is read, no register holds the first.
    match stones {
        ..16 => {
            let before = ((high_kept as u64) << 32) | (high_out | low_kept) as u64;
            (before, [0, low_out])
        }
        16.. => (high_kept as u64, [high_out, low]),
    }
}
