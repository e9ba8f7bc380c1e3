//! A small puzzle for each storage of a tablebase. `tests/data/v3-*.frog` are their files, so their
//! rules must never change.

use super::graph::Graph;

/// The storages, in the order of their numbers in a file.
pub const STORAGES: [&str; 5] = ["array", "hash", "diagram", "ranked", "tiered"];

/// Where a file gives that number.
pub const STORAGE_AT: usize = 39;

/// A puzzle for each of the [`STORAGES`], which it gets in the smallest form.
pub fn samples() -> [Graph; 5] {
    let in_rows = |n: u64| (n >> 5) << 40 | n & 31;
    // A sum of few large weights, for which the diagram has a palette.
    let sum = |n: u64| 1_000_000 * (1 + noise(n >> 5) % 2 + noise(n & 31) % 2);
    let any_key = |n| u64::from(noise(n)) << 32 | u64::from(noise(n + 40));
    [
        mirrored(),
        star(40, |n| 1 + noise(n) % 9, any_key),
        star(2048, sum, in_rows),
        star(1024, |n| 1 + noise(n) % 253, in_rows),
        star(2048, |n| 1 + noise(n).leading_zeros() * 7, in_rows),
    ]
}

/// It passes each limit of the check's sample, and is stored without its dead end.
pub fn past_the_sample() -> Graph {
    let mut graph = Graph::path(&[1; 100]);
    graph.edges[0].extend((1..4200).map(|cost| (101, cost)));
    graph.edges.push(vec![]);
    graph.keys.push(101);
    graph.starts = (0..4200).map(|n| (n + 3) % 102).collect();
    graph
}

fn noise(n: u64) -> u32 {
    let product = (n as u32).wrapping_mul(0x9e37_79b9);
    (product ^ product >> 15).wrapping_mul(0x85eb_ca6b)
}

/// Each state is a start, with a move to the goal and one to a dead end.
fn star(count: usize, cost: fn(u64) -> u32, key: fn(u64) -> u64) -> Graph {
    let moves = |n| match n {
        0 | 1 => vec![],
        _ => vec![(1, 1), (0, cost(n))],
    };
    Graph {
        starts: (0..count).rev().collect(),
        goals: vec![0],
        edges: (0..count as u64).map(moves).collect(),
        keys: (0..count as u64).map(key).collect(),
        ..Graph::default()
    }
}

/// A ring with steps of 1 and 2 each way, which its mirror image folds in half.
fn mirrored() -> Graph {
    let steps = [(1, 2), (59, 2), (2, 3), (58, 3)];
    let moves = |from: usize| steps.map(|(step, cost)| ((from + step) % 60, cost)).into();
    Graph {
        starts: vec![37, 5],
        goals: vec![0],
        edges: (0..60).map(moves).collect(),
        keys: (0..60).map(|n| (1 << 50) + 8 * n).collect(),
        canonical: (0..60).map(|n| n.min(60 - n)).collect(),
        ..Graph::default()
    }
}
