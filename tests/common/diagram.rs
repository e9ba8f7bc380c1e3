//! A compact table's bytes, written from `docs/file-format.md` and the reference solver's answers.

use std::collections::BTreeMap;

use super::format::{Draft, answer_bytes, bits};

/// A diagram that a test is free to spoil.
#[derive(Clone)]
pub struct Diagram {
    pub max: u64,
    stones: usize,
    stride: usize,
    /// The root and then each node, as the child and weight of each edge.
    pub nodes: Vec<Vec<(u64, u64)>>,
}

/// The ends of some boards, each with its answer less the largest among them.
type Function = Vec<(String, u64)>;

impl Diagram {
    pub fn new(draft: &Draft, stride: usize) -> Self {
        let number = |[code, low, high]: [u8; 3]| u32::from_le_bytes([code, low, high, 0]).into();
        let answers = (draft.answers.iter())
            .filter_map(|(board, answer)| {
                Some((board.clone(), number(answer_bytes(answer.as_ref()?))))
            })
            .collect();
        Self::from_answers(draft, answers, stride)
    }

    /// The diagram of these answers, in place of the draft's own.
    pub fn from_answers(draft: &Draft, answers: BTreeMap<String, i64>, stride: usize) -> Self {
        let max = answers.values().copied().max().unwrap_or(1) as u64;
        let stones = draft.goal.len();
        let root_stones = match stride {
            1 => 1,
            _ => stones.min(4 + stones % 4),
        };
        let root = answers
            .into_iter()
            .map(|(board, answer)| (board, (max as i64 - answer) as u64));
        let (mut functions, mut nodes): (Vec<Function>, _) = (vec![root.collect()], Vec::new());
        while let Some(function) = functions.get(nodes.len()).cloned() {
            let k = if nodes.is_empty() {
                root_stones
            } else {
                stride
            };
            let (first, last) = ((4u64.pow(k as u32) - 1) / 3, 4u64.pow(k as u32) - 1);
            let mut edges = vec![(0, max + 1); (last - first + 1) as usize];
            for board in draft.answers.keys().filter(|_| k == stones) {
                edges[(bits(board) - first) as usize].1 = max;
            }
            for group in function.chunk_by(|a, b| a.0[..k] == b.0[..k]) {
                let weight = group.iter().map(|end| end.1).min().unwrap();
                let rest: Function = group
                    .iter()
                    .map(|end| (end.0[k..].into(), end.1 - weight))
                    .collect();
                if !rest[0].0.is_empty() && !functions.contains(&rest) {
                    functions.push(rest.clone());
                }
                let child = functions
                    .iter()
                    .position(|other| *other == rest)
                    .unwrap_or(1)
                    - 1;
                edges[(bits(&group[0].0[..k]) - first) as usize] = (child as u64, weight);
            }
            nodes.push(edges);
        }
        Self {
            max,
            stones,
            stride,
            nodes,
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let bit_length = |number: u64| 64 - number.leading_zeros() as usize;
        let weight_bits = if self.max + 1 < 1 << 16 { 16 } else { 24 };
        let child_bits = bit_length(self.nodes.len().saturating_sub(2) as u64);
        let edge_bytes = (weight_bits + child_bits).div_ceil(8);
        let mut bytes = Vec::new();
        for (child, weight) in self.nodes.concat() {
            bytes.extend(&(child << weight_bits | weight).to_le_bytes()[..edge_bytes]);
        }
        bytes.extend(&self.max.to_le_bytes()[..4]);
        bytes.extend([self.stones as u8, self.stride as u8, edge_bytes as u8, 0]);
        bytes
    }
}
