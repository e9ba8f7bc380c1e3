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

#[cfg(any(test, not(target_pointer_width = "64")))]
mod descent_32;
#[cfg(target_pointer_width = "64")]
mod descent_64;
pub mod shape;

use core::cmp::Ordering;

use super::{Answer, Fault, Hash, Lookup};
use crate::common::unlikely;
use crate::frogs::rules::{Board, Domain};
#[cfg(not(target_pointer_width = "64"))]
use descent_32::Descent;
#[cfg(target_pointer_width = "64")]
use descent_64::Descent;
use shape::{NO_PATH, NodeId, Shape, StoredEdge, fan_out, labels};

#[derive(Clone, Copy)]
pub(crate) struct CompactReader<'a> {
    pub bytes: &'a [u8],
    pub shape: Shape,
    /// The walk along a board's path. Dead edges lead on like any other, so no step branches on the
    /// table.
    descent: Descent,
}

impl<'a> CompactReader<'a> {
    #[inline]
    pub const fn new(bytes: &'a [u8], hash: Option<Hash>) -> Self {
        let shape = Shape::read(bytes);
        Self {
            bytes,
            shape,
            descent: Descent::new(shape, hash),
        }
    }

    #[inline(always)]
    pub fn lookup(&self, board: Board) -> Lookup {
        let (bytes, descent) = (self.bytes, &self.descent);
        let path_weight = match (descent.direct_weight(bytes, board), descent.hash()) {
            (Some(weight), _) => weight,
            (None, Some(hash)) => return Lookup::in_hash(hash, board),
            (None, None) => descent.path_weight(bytes, self.shape, board),
        };
        self.resolve(path_weight)
    }

    #[inline(always)]
    pub const fn const_lookup(&self, board: Board) -> Lookup {
        self.resolve((self.descent).const_path_weight(self.bytes, self.shape, board))
    }

    #[inline(always)]
    const fn resolve(&self, path_weight: u32) -> Lookup {
        match self.shape.max_answer.checked_sub(path_weight) {
            Some(answer) => Lookup::Found(Answer(answer)),
            None if path_weight == NO_PATH => {
                unlikely();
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

    /// The cursor is the bits of the last board. Each call starts again from the root.
    #[inline]
    pub fn next_entry(&self, cursor: &mut u64, _: Board) -> Option<(Board, Answer)> {
        let stop = |board, answer| Err((board, answer));
        let (board, answer) = self.try_for_each_after(*cursor, stop).err()?;
        *cursor = board.0;
        Some((board, answer))
    }

    /// Visits in order each solvable board whose bits exceed `after`. Each costs about one edge.
    #[inline]
    pub fn try_for_each_after<E>(
        &self,
        after: u64,
        mut visit: impl FnMut(Board, Answer) -> Result<(), E>,
    ) -> Result<(), E> {
        self.visit_paths(None, 0, 0, self.shape.stones.into(), after, &mut visit)
    }

    /// Visits those that go on from `node` through the last `stones`, after a `prefix` of this `weight`.
    /// Every node has a live edge, so this backtracks in vain only along `after` itself.
    fn visit_paths<E>(
        &self,
        node: NodeId,
        prefix: u64,
        weight: u32,
        stones: u32,
        after: u64,
        visit: &mut impl FnMut(Board, Answer) -> Result<(), E>,
    ) -> Result<(), E> {
        let stride = self.shape.stones_of(node);
        let (prefix, rest) = (prefix << (2 * stride), stones.saturating_sub(stride));
        // The label that `after` has here, or 0 if the prefix has passed it.
        let bound = (after >> (2 * rest)).saturating_sub(prefix) as u32;
        let (first, last) = labels(stride).into_inner();
        for label in first.max(bound + u32::from(rest == 0))..last + 1 {
            let Some(edge) = self.live_edge(node, label) else {
                continue;
            };
            let (bits, sum) = (prefix | u64::from(label), weight + edge.weight);
            let answer = Answer(self.shape.max_answer.saturating_sub(sum));
            match rest {
                0 => visit(Board(bits), answer),
                _ => self.visit_paths(Some(edge.child), bits, sum, rest, after, visit),
            }?;
        }
        Ok(())
    }

    /// Checks one node at a time, and gives the largest distance. Any hash must agree with the diagram.
    #[inline]
    pub fn validate(&self, domain: Domain) -> Result<u16, Fault> {
        let (bytes, shape, max_answer) = (self.bytes, self.shape, self.shape.max_answer);
        let (stones, stride, edge_bytes) = (shape.stones, shape.stride, shape.edge_bytes);
        if bytes.last() != Some(&0)
            || usize::from(stones) != domain.goal.stone_count()
            || !matches!((stride, max_answer), (1 | Shape::LONG_STRIDE, 1..0xff_ffff))
            || edge_bytes == 0
        {
            return Err(Fault::Shape);
        }
        let root_edges = fan_out(shape.root_stones()) as usize;
        let edges = (bytes.len() - Shape::BYTES) / usize::from(edge_bytes);
        let nodes = (edges.saturating_sub(root_edges) / fan_out(stride.into()) as usize) as u32;
        let is_only_root = shape.root_stones() == stones.into();
        let (narrowest, size) = shape.sized_for(nodes);
        if (narrowest.edge_bytes, size) != (edge_bytes, bytes.len() as u64)
            || is_only_root != (nodes == 0)
        {
            return Err(Fault::Size(bytes.len()));
        }

        for node in [None].into_iter().chain((0..nodes).map(Some)) {
            let (labels, mut has_zero) = (labels(shape.stones_of(node)), false);
            let stone_mask = u64::from(*labels.start());
            for label in labels {
                let StoredEdge { child, weight } =
                    shape.edge(bytes, node, label).ok_or(Fault::Node(node))?;
                let run = Board(label.into());
                let is_valid = match weight.cmp(&max_answer) {
                    Ordering::Less => run.stone_mask() == stone_mask,
                    // Its answer is `Answer::DEAD`, which spares a probe the test of the domain.
                    Ordering::Equal => is_only_root && domain.contains_bits(run.0),
                    Ordering::Greater => weight == max_answer + 1,
                };
                if !is_valid || child >= nodes.max(1) {
                    return Err(Fault::Node(node));
                }
                has_zero |= weight == 0;
            }
            if !has_zero {
                return Err(Fault::Node(node));
            }
        }
        if let Some(hash) = self.descent.hash() {
            self.try_for_each_after(0, |board, answer| match hash(board.0) == Some(answer.0) {
                true => Ok(()),
                false => Err(Fault::HashDiffers(board)),
            })?;
        }
        Ok(Answer(max_answer).distance())
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::String;

    use super::*;

    /// A processor uses only one of the two descents, so no other test here runs both. The diagrams
    /// have random edges, in every shape that the format allows.
    #[test]
    fn both_descents_follow_the_edges_that_the_text_of_a_board_names() {
        let mut rng = fastrand::Rng::with_seed(3);
        let board = |text: &str| Board::from_ascii(text).unwrap();
        let strides = |stones| [(stones, 1), (stones, Shape::LONG_STRIDE)];
        for (stones, stride) in (1..=Board::MAX_STONES).flat_map(strides) {
            for (max_answer, nodes) in [(999, 1), (999, 9), (999, 300), (0x1_0000, 9)] {
                let (shape, size) =
                    Shape::new(max_answer, stones as u8, stride, 0).sized_for(nodes);
                let mut bytes = std::vec![0; size as usize];
                let edge = || StoredEdge {
                    child: rng.u32(..nodes),
                    weight: rng.u32(..=max_answer),
                };
                shape.encode(core::iter::repeat_with(edge), &mut bytes);

                let text = String::from_iter((0..stones).map(|_| ['<', '>', '_'][rng.usize(..3)]));
                let (mut node, mut rest, mut sum) = (None, &text[..], 0);
                while !rest.is_empty() {
                    let (run, after) = rest.split_at(shape.stones_of(node) as usize);
                    let edge = shape.edge(&bytes, node, board(run).0 as u32).unwrap();
                    (node, rest, sum) = (Some(edge.child), after, sum + edge.weight);
                }
                let others = [stones - 1, stones + 1].map(|length| Board::from_teams(0, length, 0));
                let others = others.into_iter().flatten().map(|other| (other, NO_PATH));
                let (narrow, native) = (
                    descent_32::Descent::new(shape, Some(|_| None)),
                    Descent::new(shape, None),
                );
                assert!(narrow.hash().is_none(), "a small core drops its hash");
                for (board, expected) in others.chain([(board(&text), sum)]) {
                    let found = [
                        narrow.path_weight(&bytes, shape, board),
                        narrow.const_path_weight(&bytes, shape, board),
                        native.path_weight(&bytes, shape, board),
                        native.const_path_weight(&bytes, shape, board),
                        narrow.direct_weight(&bytes, board).unwrap_or(expected),
                        native.direct_weight(&bytes, board).unwrap_or(expected),
                    ];
                    assert_eq!(found, [expected; 6], "{board} in {shape:?}");
                }
            }
        }
    }
}
