//! The compact storage, an edge-valued decision diagram: a trie of the solvable boards, in which
//! subtrees are shared if their answers differ only by a constant.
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

mod descend;
pub mod labels;
pub mod shape;
mod validate;

use super::answer::{Answer, Lookup};
use super::cold_path;
use super::defect::Defect;
use crate::shared::frogs::{Board, Domain};
use descend::{NO_PATH, descend, descend_as};
use labels::labels;
use shape::{NodeId, Shape, StoredEdge};

#[derive(Clone, Copy)]
pub(crate) struct CompactReader<'a> {
    pub bytes: &'a [u8],
    pub shape: Shape,
    /// [`descend`], compiled for this stride and these widths if they are common. For a constant
    /// table the call is inlined, and a program links only the versions for the tables that it names.
    descend: fn(&[u8], Shape, Board) -> u32,
}

impl<'a> CompactReader<'a> {
    #[inline]
    pub const fn new(bytes: &'a [u8]) -> Self {
        let shape = Shape::read(bytes);
        let descend = match (shape.stride, shape.weight_bytes, shape.edge_bytes) {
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
            descend,
        }
    }

    #[inline(always)]
    pub fn lookup(&self, board: Board) -> Lookup {
        self.resolve((self.descend)(self.bytes, self.shape, board))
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

    /// The edge of `node` for the stones whose bits are `label`, unless it is dead.
    #[inline]
    pub fn live_edge(&self, node: NodeId, label: u32) -> Option<StoredEdge> {
        (self.shape.edge(self.bytes, node, label))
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
        let (first, last) = labels(self.shape.stones_of(node)).into_inner();
        let rest = stones.checked_sub(self.shape.stones_of(node))?;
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
        validate::validate(self.bytes, self.shape, domain)
    }
}
