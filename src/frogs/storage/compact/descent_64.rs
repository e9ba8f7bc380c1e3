//! A probe of a compact table on a 64-bit processor, which is quickest with its loop unrolled.

use super::shape::{NO_PATH, Shape, edge_at, fan_out, labels};
use crate::common::unlikely;
use crate::frogs::rules::Board;
use crate::frogs::storage::{Hash, read};

/// What a probe would otherwise work out from the [`Shape`] each time.
#[derive(Clone, Copy)]
pub struct Descent {
    hash: Option<Hash>,
    root: Root,
    /// The root's edges if it reads the whole board and they are two bytes each, and otherwise 0.
    direct_edges: u32,
    compiled: Compiled,
}

/// The root's first label, and its number of edges.
#[derive(Clone, Copy)]
struct Root {
    first_label: u32,
    edges: u32,
}

/// [`descend`], with as much of the shape as is common made constant. For a constant table the call is
/// inlined.
type Compiled = fn(&[u8], Shape, Root, Board) -> u32;

impl Descent {
    #[inline]
    pub const fn new(shape: Shape, hash: Option<Hash>) -> Self {
        let compiled: Compiled = match (shape.stride, shape.weight_bytes, shape.edge_bytes) {
            (Shape::LONG_STRIDE, 2, 3) => fastest::<3>(shape.depth()),
            (Shape::LONG_STRIDE, 2, 4) => fastest::<4>(shape.depth()),
            (1, 2, 3) => smallest::<3>,
            (1, 2, 4) => smallest::<4>,
            _ => any,
        };
        let root = Root {
            first_label: *labels(shape.root_stones()).start(),
            edges: fan_out(shape.root_stones()),
        };
        let is_direct = shape.depth() == 0 && shape.edge_bytes == 2;
        Self {
            hash,
            root,
            direct_edges: if is_direct { root.edges } else { 0 },
            compiled,
        }
    }

    #[inline(always)]
    pub const fn hash(&self) -> Option<Hash> {
        self.hash
    }

    /// The weight of a path that is one edge. Reading that takes less time than a call.
    #[inline(always)]
    pub fn direct_weight(&self, bytes: &[u8], board: Board) -> Option<u32> {
        let index = board.0.wrapping_sub(self.root.first_label.into());
        if index >= self.direct_edges.into() {
            return None;
        }
        Some(u16::from_le_bytes(*read(bytes, 2 * index as usize)?).into())
    }

    #[inline(always)]
    pub fn path_weight(&self, bytes: &[u8], shape: Shape, board: Board) -> u32 {
        (self.compiled)(bytes, shape, self.root, board)
    }

    #[inline(always)]
    pub const fn const_path_weight(&self, bytes: &[u8], shape: Shape, board: Board) -> u32 {
        any(bytes, shape, self.root, board)
    }
}

const fn fastest<const EDGE_BYTES: u8>(depth: u32) -> Compiled {
    match depth {
        1 => unrolled::<EDGE_BYTES, 1>,
        2 => unrolled::<EDGE_BYTES, 2>,
        3 => unrolled::<EDGE_BYTES, 3>,
        4 => unrolled::<EDGE_BYTES, 4>,
        5 => unrolled::<EDGE_BYTES, 5>,
        6 => unrolled::<EDGE_BYTES, 6>,
        _ => any,
    }
}

#[inline(always)]
fn unrolled<const EDGE_BYTES: u8, const DEPTH: u32>(
    bytes: &[u8],
    shape: Shape,
    root: Root,
    board: Board,
) -> u32 {
    let shape = shape.narrowed(Shape::LONG_STRIDE, EDGE_BYTES);
    descend(bytes, shape, root, DEPTH, board)
}

#[inline(always)]
fn smallest<const EDGE_BYTES: u8>(bytes: &[u8], shape: Shape, root: Root, board: Board) -> u32 {
    any(bytes, shape.narrowed(1, EDGE_BYTES), root, board)
}

#[inline(always)]
const fn any(bytes: &[u8], shape: Shape, root: Root, board: Board) -> u32 {
    descend(bytes, shape, root, shape.depth(), board)
}

#[cfg_attr(not(debug_assertions), inline(always))]
const fn descend(bytes: &[u8], shape: Shape, root: Root, depth: u32, board: Board) -> u32 {
    let stride = if shape.stride == 1 { 1 } else { 4 };
    let mut unread = 2 * stride * depth;
    // A board of another length has too few or too many digits for the root.
    let mut index = (board.0.wrapping_shr(unread)).wrapping_sub(root.first_label as u64) as usize;
    if index >= root.edges as usize {
        unlikely();
        return NO_PATH;
    }
    let mut sum = 0u32;
    while let Some(edge) = edge_at(bytes, shape, index) {
        sum = sum.wrapping_add(edge.weight);
        if unread == 0 {
            return sum;
        }
        unread -= 2 * stride;
        let label = board.0.wrapping_shr(unread) as u32 & *labels(stride).end();
        index =
            (edge.child as usize * fan_out(stride) as usize + label as usize + root.edges as usize)
                .wrapping_sub(*labels(stride).start() as usize);
    }
    NO_PATH
}
