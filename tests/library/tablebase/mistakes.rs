//! A mistake in a puzzle gets an error that shows the state.

use frogtable::tablebase::{Puzzle, SolveError, Solver};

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
        assert!(
            refusal(&graph).starts_with(&expected),
            "{}",
            refusal(&graph)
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
    assert!(refusal(&graph).starts_with("the state 1 has the distance 4294967296,"));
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
        let mut reports = 0;
        let error = solver.solve_with_progress(|_| reports += 1).unwrap_err();
        let SolveError::Memory {
            found: Some((count, last)),
            ..
        } = &error
        else {
            panic!("{error}");
        };
        assert_eq!(*last, (count - 1).to_string());
        assert_eq!(reports, moves * (count >> 16));
        let message = error.to_string();
        assert!(message.contains("the memory limit is 4.0 MiB") && message.ends_with(last));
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
