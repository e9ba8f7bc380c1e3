//! The solver's searches on the graphs that strain them, and its reports.

use std::collections::BTreeMap;

use frogtable::tablebase::{Phase, Puzzle, Solver};

use crate::common::graph::Graph;

// The smallest keys and costs are where a hash of the moves is likeliest to miss a one-way move.
#[test]
fn every_graph_of_three_states_and_two_costs_agrees_with_a_plain_solver() {
    for choices in 0..3u32.pow(6) {
        let mut costs = (0..).map(|pair| choices / 3u32.pow(pair) % 3);
        let edges = Vec::from_iter((0..3).map(|from| {
            let moves = (0..3).filter(|&to| to != from).zip(&mut costs);
            Vec::from_iter(moves.filter(|&(_, cost)| cost > 0))
        }));
        for (start, goal) in (0..9).map(|pair| (pair / 3, pair % 3)) {
            let graph = Graph {
                starts: vec![start],
                goals: vec![goal],
                edges: edges.clone(),
                ..Graph::path(&[1, 1])
            };
            let expected = graph
                .solve()
                .into_iter()
                .map(|(state, it)| (state, it.distance()));
            let solved = BTreeMap::from_iter(Solver::new(&graph).solve().unwrap().states());
            assert_eq!(solved, BTreeMap::from_iter(expected), "{graph:?}");
        }
    }
}

#[test]
fn neither_a_move_to_the_same_state_nor_a_symmetry_makes_the_solver_list_moves() {
    let graph = |edges: &[&[usize]]| Graph {
        edges: Vec::from_iter(
            edges
                .iter()
                .map(|to| to.iter().map(|&to| (to, 1)).collect()),
        ),
        ..Graph::path(&vec![1; edges.len() - 1])
    };
    let acyclic = graph(&[&[1, 2], &[1, 3], &[1, 2], &[]]);
    // Two moves lead from 0 to the canonical state 1, and one leads back.
    let folded = Graph {
        canonical: vec![0, 1, 1, 3],
        ..graph(&[&[1, 2, 3], &[0], &[0], &[0]])
    };
    let ring = graph(&[&[1], &[2], &[0]]);
    for (graph, expected) in [(acyclic, false), (folded, false), (ring, true)] {
        let mut lists_moves = false;
        let solved = Solver::new(&graph)
            .solve_with_progress(|it| lists_moves |= it.phase() == Phase::OneWayMoves);
        assert_eq!((solved.is_ok(), lists_moves), (true, expected), "{graph:?}");
    }
}

const LAST: u32 = 150_000;

/// The states up to `LAST`, with the goal at 0. It panics at its limit of moves, so that a search in
/// quadratic time fails at once.
struct Long {
    starts: std::ops::RangeInclusive<u32>,
    moves: fn(u32) -> Box<dyn Iterator<Item = u32>>,
    moves_left: std::cell::Cell<u32>,
}

impl Puzzle for Long {
    type State = u32;
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = u32> {
        self.starts.clone().rev()
    }

    fn is_goal(&self, state: u32) -> bool {
        state == 0
    }

    fn moves(&self, state: u32) -> impl IntoIterator<Item = ((), u32)> {
        (self.moves)(state)
            .filter(|&next| next <= LAST)
            .map(|next| {
                let left = self.moves_left.get().checked_sub(1);
                self.moves_left.set(left.expect("too many moves"));
                ((), next)
            })
    }

    fn key(&self, state: u32) -> u64 {
        state.into()
    }

    fn state(&self, key: u64) -> Option<u32> {
        Some(key as u32)
    }
}

#[test]
fn long_chains_and_a_state_with_many_moves_take_linear_time_and_little_stack() {
    type Moves = fn(u32) -> Box<dyn Iterator<Item = u32>>;
    let down: Moves = |it| Box::new(it.checked_sub(1).into_iter());
    let both_ways: Moves = |it| Box::new([it.wrapping_sub(1), it + 1].into_iter());
    let ring: Moves = |it| Box::new([it.checked_sub(1).unwrap_or(LAST)].into_iter());
    // Each state is a start, and is found after the one that it leads to.
    let up: Moves = |it| Box::new((it > 0).then_some((it + 1) % (LAST + 1)).into_iter());
    // Each spoke but one has a move back.
    let hub: Moves = |it| match it {
        0 => Box::new(1..=LAST),
        1 => Box::new([2].into_iter()),
        _ => Box::new([0].into_iter()),
    };
    // No cycle, and the hub and its spokes are found before the state that leads to them.
    let fan: Moves = |it| match it {
        0 => Box::new(0..0),
        1 => Box::new(2..3),
        2 => Box::new(3..=LAST),
        _ => Box::new(0..1),
    };
    type Distance = fn(u32) -> u32;
    let cases: [(u32, Moves, Distance, u32); 6] = [
        (LAST, down, |it| it, 10),
        (LAST, both_ways, |it| it, 10),
        (LAST, ring, |it| it, 10),
        (0, up, |it| (LAST + 1 - it) % (LAST + 1), 10),
        (LAST, hub, |it| it.min(1) + u32::from(it == 1), 1000),
        (0, fan, |it| [0, 3, 2, 1][it.min(3) as usize], 200),
    ];
    for (first_start, moves, distance, moves_a_state) in cases {
        let puzzle = Long {
            starts: first_start..=LAST,
            moves,
            moves_left: (moves_a_state * LAST).into(),
        };
        let solved = Solver::new(&puzzle).solve().unwrap();
        assert_eq!(solved.states().len(), LAST as usize + 1);
        assert!(
            solved
                .states()
                .all(|(state, it)| it == Some(distance(state)))
        );
    }
}

#[test]
fn each_phase_reports_as_it_goes() {
    let mut ring = Graph::path(&vec![1; LAST as usize]);
    ring.edges[LAST as usize].push((0, 1));
    let mut reports = Vec::new();
    let solved = Solver::new(&ring).solve_with_progress(|it| reports.push(it));
    assert!(solved.is_ok());
    for phase in [
        Phase::States,
        Phase::OneWayMoves,
        Phase::Distances,
        Phase::Encoding,
    ] {
        let mut of_phase = reports.iter().filter(|it| it.phase() == phase);
        for done in [0, 1 << 16, 2 << 16] {
            assert!(of_phase.any(|it| it.done() == done), "{phase} {done}");
        }
    }
    for report in reports {
        assert!(report.done() <= report.states());
        assert!(report.phase() == Phase::States || report.states() == u64::from(LAST) + 1);
    }
}

#[test]
fn a_deep_search_reports_on_its_way_down_and_back() {
    let mut chain = Graph::path(&vec![1; LAST as usize]);
    chain.starts = Vec::from_iter((0..=LAST as usize).rev());
    let mut done = Vec::new();
    let solved = Solver::new(&chain).solve_with_progress(|it| {
        done.extend((it.phase() == Phase::Distances).then_some(it.done() >> 16));
    });
    assert!(solved.is_ok());
    assert!(
        done.starts_with(&[0, 0, 0]) && done.ends_with(&[2]),
        "{done:?}"
    );
}
