//! A probe of a compact table: the walk from the root along a board's path.

use super::labels::{Labels, fan_out, labels};
use super::shape::{Shape, StoredEdge, edge_at};
use crate::shared::frogs::Board;
use crate::shared::storage::{IS_64_BIT, cold_path};

/// The weight for a board of another length. An `Option` would cost a small core a scarce register.
pub const NO_PATH: u32 = u32::MAX;

/// The weight of the path of `board`. Dead edges lead on like any other, so no step branches
/// on the table.
#[cfg_attr(not(debug_assertions), inline(always))]
pub const fn descend(bytes: &[u8], shape: Shape, board: Board) -> u32 {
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
pub fn descend_as<const STRIDE: u8, const EDGE_BYTES: u8>(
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
