//! A mistake in a puzzle gets an error that shows the state.

use frogtable::tablebase::{Phase, Puzzle, SolveError, Solver};

use super::Changing;
use crate::common::graph::Graph;

fn refusal(puzzle: &impl Puzzle) -> String {
    Solver::new(puzzle).solve().unwrap_err().to_string()
}

#[test]
fn a_puzzle_needs_a_start() {
    let graph = Graph {
        starts: vec![],
        ..Graph::path(&[1])
    };
    assert_eq!(
        Solver::new(&graph).solve().unwrap_err(),
        SolveError::NoStart
    );
    assert!(refusal(&graph).starts_with("the puzzle has no start"));
}

#[test]
fn two_states_with_one_key_are_both_shown() {
    for (first, second, starts) in [(0, 1, vec![0]), (3, 999, vec![0]), (5, 7, vec![5, 7])] {
        let mut graph = Graph {
            starts,
            ..Graph::path(&[1; 1000])
        };
        graph.keys[second] = graph.keys[first];
        let expected = format!("the states {first} and {second} both have the key {first};");
        let mut with_state = graph.with_state();
        with_state.inverse.insert(first as u64, first);
        for message in [refusal(&graph), refusal(&with_state)] {
            assert!(message.starts_with(&expected), "{message}");
        }
    }
}

#[test]
fn a_wrong_inverse_shows_the_state_and_its_key() {
    let mut graph = Graph::path(&[1; 9]);
    graph.keys = (100..110).collect();
    for state in [0, 1, 9] {
        for inverse in [None, Some(5), Some(usize::MAX)] {
            let (mut wrong, key) = (graph.with_state(), 100 + state);
            wrong.inverse.remove(&key);
            wrong.inverse.extend(inverse.map(|it| (key, it)));
            let expected = format!(
                "the state {state} has the key {key}, but `state` turns that into {inverse:?};"
            );
            assert!(
                refusal(&wrong).starts_with(&expected),
                "{}",
                refusal(&wrong)
            );
        }
    }
}

#[test]
fn rules_that_change_during_the_search_are_refused() {
    let (old, mut new) = (Graph::path(&[1; 9]), Graph::path(&[1; 9]));
    new.keys[4] = 77;
    for (old, new) in [(old.with_state(), new.with_state()), (old, new)] {
        let puzzle = Changing((&old).into());
        let error = Solver::new(&puzzle).solve_with_progress(|progress| {
            if progress.phase() != Phase::States {
                puzzle.0.set(&new);
            }
        });
        assert!(
            matches!(error, Err(SolveError::RulesChanged { .. })),
            "{error:?}"
        );
    }
}

#[test]
fn a_cost_of_0_is_refused_even_after_the_goal() {
    let mut graph = Graph::path(&[1, 1]);
    graph.edges[2] = vec![(0, 1), (2, 0)];
    assert!(refusal(&graph).starts_with("the move 1 costs 0 in the state 2;"));
}

#[test]
fn a_distance_past_u32_names_the_nearest_such_state() {
    let graph = Graph::path(&[u32::MAX, 1, u32::MAX - 1, 1]);
    let mut ring = graph.clone();
    ring.edges[4].push((0, 1));
    let mut from_the_goal = Graph {
        starts: vec![4],
        ..graph.clone()
    };
    (0..4).for_each(|from| from_the_goal.edges[from + 1].push((from, graph.edges[from][0].1)));
    for graph in [graph, ring, from_the_goal] {
        assert!(refusal(&graph).starts_with("the state 1 has the distance 4294967296,"));
    }
}

#[test]
fn only_the_best_way_must_fit_in_u32() {
    let mut graph = Graph::path(&[u32::MAX, u32::MAX]);
    graph.edges[0].push((2, 7));
    let solved = Solver::new(&graph).solve().unwrap();
    assert_eq!(solved.tablebase().distance(0), Ok(Some(7)));
}

/// Its starts and its moves count up to these ends, and each move adds to the state.
struct Counter {
    starts: u64,
    moves: u64,
    step: u64,
}

impl Puzzle for Counter {
    type State = u64;
    type Move = u64;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        0..self.starts
    }

    fn is_goal(&self, _: u64) -> bool {
        false
    }

    fn moves(&self, state: u64) -> impl IntoIterator<Item = (u64, u64)> {
        (0..self.moves).map(move |mv| (mv, state + self.step))
    }

    fn key(&self, state: u64) -> u64 {
        state
    }
}

#[test]
fn endless_states_are_refused_with_the_last_that_was_found() {
    for (starts, moves) in [(1, 1), (u64::MAX, 0)] {
        let puzzle = Counter {
            starts,
            moves,
            step: 1,
        };
        let solver = Solver::new(&puzzle).with_max_memory(4 << 20);
        let message = solver.solve().unwrap_err().to_string();
        let (_, extent) = message
            .split_once("4.0 MiB; raise it with `Solver::with_max_memory`; ")
            .unwrap();
        let count: u64 = extent.split(' ').next().unwrap().parse().unwrap();
        let expected = format!(
            "{count} states were found so far, and the last was {},",
            count - 1
        );
        assert!(count > 50_000 && extent.starts_with(&expected), "{message}");
    }
}

#[test]
fn a_refusal_suggests_only_what_the_puzzle_lacks_and_says_how_far_it_got() {
    // Its one-way moves take most of its memory.
    let mut path = Graph::path(&[1; 300]);
    (path.edges.iter_mut()).for_each(|moves| moves.extend((0..20).map(|cost| (0, cost + 1))));
    let folded = path.symmetric(&mut fastrand::Rng::with_seed(11));
    for graph in [path.with_state(), folded.with_state(), path, folded] {
        let within = |limit| Solver::new(&graph).with_max_memory(limit).solve();
        let limits = Vec::from_iter(0..1 << 20);
        let least = limits.partition_point(|&limit| within(limit).is_err());
        let message = within(least as u64 - 1).unwrap_err().to_string();
        assert!(
            message.contains("; all 301 states were found, and it was "),
            "{message}"
        );
        assert_eq!(
            message.contains("`Puzzle::state`"),
            graph.inverse.is_empty()
        );
        assert_eq!(
            message.contains("`Puzzle::canonical`"),
            graph.canonical.is_empty()
        );
    }
}

#[test]
fn endless_moves_are_refused() {
    let puzzle = Counter {
        starts: 1,
        moves: u64::MAX,
        step: 0,
    };
    assert!(refusal(&puzzle).contains("at the state 0: a state may have 16777216 moves"));
}
