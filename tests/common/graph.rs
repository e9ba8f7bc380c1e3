//! A puzzle that is any graph, and a plain solver for it that shares nothing with `src/`.

use std::collections::BTreeMap;

use frogtable::tablebase::{Outcome, Puzzle};

/// A state is an index into each list, and a move an index among its state's edges.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    pub starts: Vec<usize>,
    pub goals: Vec<usize>,
    /// Where each move leads, and its cost.
    pub edges: Vec<Vec<(usize, u32)>>,
    pub keys: Vec<u64>,
    /// The canonical state of each, or nothing if each is its own.
    pub canonical: Vec<usize>,
    /// The state of each key, or nothing if the puzzle has no `state`.
    pub inverse: BTreeMap<u64, usize>,
}

impl Puzzle for Graph {
    type State = usize;
    type Move = usize;

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        self.starts.iter().copied()
    }

    fn is_goal(&self, state: usize) -> bool {
        self.goals.contains(&state)
    }

    fn moves(&self, state: usize) -> impl IntoIterator<Item = (usize, usize)> {
        self.edges[state].iter().map(|&(next, _)| next).enumerate()
    }

    fn key(&self, state: usize) -> u64 {
        self.keys[state]
    }

    fn state(&self, key: u64) -> Option<usize> {
        self.inverse.get(&key).copied()
    }

    fn cost(&self, state: usize, mv: usize) -> u32 {
        self.edges[state][mv].1
    }

    fn canonical(&self, state: usize) -> usize {
        *self.canonical.get(state).unwrap_or(&state)
    }
}

/// Ways to give the nth state a key of its own.
pub const KEYINGS: [fn(u64) -> u64; 9] = [
    |n| n,
    |n| 1_000_000_007 + n,
    |n| u64::MAX - n,
    |n| n << 48,
    |n| n.reverse_bits(),
    |n| n * 1000,
    |n| n * n * n + 1,
    |n| (n % 7) << 61 | (n / 7),
    |n| (n + 1).wrapping_mul(0xd134_2543_de82_ef95).rotate_left(29),
];

impl Graph {
    /// A line of states from the first, which is the start, to the last, which is the goal.
    pub fn path(costs: &[u32]) -> Self {
        let edges = (1..).zip(costs).map(|(next, &cost)| vec![(next, cost)]);
        Self {
            starts: vec![0],
            goals: vec![costs.len()],
            edges: edges.chain([vec![]]).collect(),
            keys: (0..=costs.len() as u64).collect(),
            ..Self::default()
        }
    }

    /// It may have loops, parallel moves, hundreds of moves in a state, and no goal.
    pub fn random(rng: &mut fastrand::Rng, count: usize) -> Self {
        let max_cost = rng.choice([1, 1, 2, 10, 1_000_000]).unwrap();
        let (degree, key) = (rng.usize(1..5), rng.choice(KEYINGS).unwrap());
        let mut edges = || {
            let moves = if rng.u8(..50) == 0 {
                300
            } else {
                rng.usize(..=degree)
            };
            Vec::from_iter((0..moves).map(|_| (rng.usize(..count), rng.u32(1..=max_cost))))
        };
        let edges = (0..count).map(|_| edges()).collect();
        let mut some = |least| {
            (0..rng.usize(least..5))
                .map(|_| rng.usize(..count))
                .collect()
        };
        Self {
            starts: some(1),
            goals: some(0),
            edges,
            keys: (0..count as u64).map(key).collect(),
            ..Self::default()
        }
    }

    /// A random graph of each kind that a solver might treat in a way of its own.
    pub fn of_each_kind(rng: &mut fastrand::Rng, count: usize) -> [Self; 8] {
        let mixed = Self::random(rng, count);
        let mut order = Vec::from_iter(0..count);
        rng.shuffle(&mut order);
        let mut acyclic = mixed.clone();
        for (from, moves) in acyclic.edges.iter_mut().enumerate() {
            moves.retain(|&(to, _)| order[to] >= order[from]);
        }
        acyclic
            .starts
            .extend((0..count).filter(|_| rng.u8(..4) == 0));

        let mut reversible = mixed.clone();
        for (from, moves) in mixed.edges.iter().enumerate() {
            (moves.iter()).for_each(|&(to, cost)| reversible.edges[to].push((from, cost)));
        }
        let [mut from_goals, mut one_move, mut one_cost] = [(); 3].map(|()| reversible.clone());
        from_goals.goals = from_goals.starts.clone();
        one_move.goals = one_move.starts.clone();
        one_move.edges[rng.usize(..count)].push((rng.usize(..count), 1));
        if let Some(edge) = one_cost.edges[rng.usize(..count)].first_mut() {
            edge.1 += 1;
        }

        // In these, as many moves enter each state as leave it.
        let [mut ring, mut turns] = [(); 2].map(|()| mixed.clone());
        ring.edges = Vec::from_iter((0..count).map(|it| vec![((it + 1) % count, 1)]));
        let first = order.clone();
        rng.shuffle(&mut order);
        turns.edges = Vec::from_iter((0..count).map(|it| vec![(first[it], 1), (order[it], 1)]));
        [
            mixed, acyclic, reversible, from_goals, one_move, one_cost, ring, turns,
        ]
    }

    /// The same puzzle, with `state`.
    pub fn with_state(&self) -> Self {
        Self {
            inverse: self.keys.iter().copied().zip(0..).collect(),
            ..self.clone()
        }
    }

    /// Up to four copies of this graph, which a rotation maps to each other. Each move becomes one or
    /// two, which cross between the copies, and each copy has them in an order of its own.
    pub fn symmetric(&self, rng: &mut fastrand::Rng) -> Self {
        let (base, count, order) = (self, self.keys.len(), rng.usize(2..5));
        let mut edges = vec![vec![]; count * order];
        for (from, moves) in base.edges.iter().enumerate() {
            for &(to, cost) in moves {
                for turn in [rng.usize(..order), 0].into_iter().take(rng.usize(1..3)) {
                    for copy in 0..order {
                        edges[from * order + copy].push((to * order + (copy + turn) % order, cost));
                    }
                }
            }
        }
        edges.iter_mut().for_each(|moves| rng.shuffle(moves));
        let key = rng.choice(KEYINGS).unwrap();
        let mut any_copy = |state: usize| state * order + rng.usize(..order);
        Self {
            starts: base.starts.iter().map(|&start| any_copy(start)).collect(),
            goals: Vec::from_iter((0..count * order).filter(|it| base.is_goal(it / order))),
            edges,
            keys: (0..(count * order) as u64).map(key).collect(),
            canonical: (0..count)
                .flat_map(|it| vec![any_copy(it); order])
                .collect(),
            ..Self::default()
        }
    }

    /// The outcome of each state that the starts lead to, by Bellman and Ford's method.
    pub fn solve(&self) -> BTreeMap<usize, Outcome<usize>> {
        let (mut outcomes, mut unseen) = (BTreeMap::new(), self.starts.clone());
        while let Some(state) = unseen.pop() {
            if outcomes.insert(state, Outcome::Dead).is_none() {
                unseen.extend(self.edges[state].iter().map(|&(next, _)| next));
            }
        }
        loop {
            let before = outcomes.clone();
            for (state, outcome) in &mut outcomes {
                let through = |(mv, &(next, cost)): (usize, &(usize, u32))| match before[&next] {
                    Outcome::Dead => None,
                    Outcome::Solved => Some((cost, mv)),
                    Outcome::Solvable { distance, .. } => Some((cost + distance, mv)),
                };
                let least = self.edges[*state]
                    .iter()
                    .enumerate()
                    .filter_map(through)
                    .min();
                *outcome = match least {
                    _ if self.goals.contains(state) => Outcome::Solved,
                    Some((distance, best)) => Outcome::Solvable { distance, best },
                    None => Outcome::Dead,
                };
            }
            if outcomes == before {
                return outcomes;
            }
        }
    }
}
