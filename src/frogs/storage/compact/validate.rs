//! The check that a compact table's bytes are well formed, one node at a time.

use core::cmp::Ordering;

use super::shape::{Shape, StoredEdge, fan_out, labels};
use crate::frogs::rules::{Board, Domain};
use crate::frogs::storage::{Answer, CompactReader, Fault};

impl CompactReader<'_> {
    /// Gives the largest distance. Any hash must agree with the diagram.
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
