//! A false symmetry is an error that shows both states.

use std::collections::BTreeSet;

use frogtable::tablebase::{Puzzle, SolveError, Solver};

use super::when_stale;
use crate::common::graph::Graph;

/// Steps of 1 from 0, as far as this each way. Only the positive end is a goal, yet `canonical` is `abs`.
struct Line(i32);

impl Puzzle for Line {
    type State = i32;
    type Move = i32;

    fn starts(&self) -> impl IntoIterator<Item = i32> {
        [0]
    }

    fn is_goal(&self, place: i32) -> bool {
        place == self.0
    }

    fn moves(&self, place: i32) -> impl IntoIterator<Item = (i32, i32)> {
        let moves = [1, -1].map(|step| (step, place + step));
        moves.into_iter().filter(|(_, next)| next.abs() <= self.0)
    }

    fn key(&self, place: i32) -> u64 {
        (place + self.0) as u64
    }

    fn canonical(&self, place: i32) -> i32 {
        place.abs()
    }
}

#[test]
fn a_false_symmetry_that_no_canonical_state_shows_is_found() {
    // The bounded search does not reach the end of the second, but a best line does.
    for end in [10, 100_000] {
        let error = Solver::new(&Line(end)).solve().unwrap_err().to_string();
        let expected =
            format!("turns the state -{end} into {end}, but only one of them is a goal;");
        assert!(error.contains(&expected), "{error}");
    }
}

/// A chain with no goal, too long for the sample of unfolded states. Its last state has millions of
/// moves to -1, whose canonical state -2 is as much a dead end, and then 32 to -3, which is none.
struct LateMistake;

impl Puzzle for LateMistake {
    type State = i32;
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = i32> {
        [0]
    }

    fn is_goal(&self, _: i32) -> bool {
        false
    }

    fn moves(&self, state: i32) -> impl IntoIterator<Item = ((), i32)> {
        let runs = match state {
            -2 | -1 => [(0, 0), (0, 0)],
            70_000 => [(-1, 5_000_000), (-3, 32)],
            _ => [(state + 1, 1), (0, 0)],
        };
        (runs.into_iter()).flat_map(|(next, count)| std::iter::repeat_n(((), next), count))
    }

    fn key(&self, state: i32) -> u64 {
        state as u64
    }

    fn canonical(&self, state: i32) -> i32 {
        if state < 0 { -2 } else { state }
    }
}

#[test]
fn moves_are_still_compared_after_millions_of_states() {
    let error = Solver::new(&LateMistake).solve().unwrap_err().to_string();
    assert!(error.contains("turns the state -3 into -2"), "{error}");
}

#[test]
fn each_kind_of_false_symmetry_is_named() {
    let mirrored = || Graph {
        starts: vec![0],
        goals: vec![2],
        edges: vec![vec![(2, 1)], vec![(2, 1)], vec![]],
        keys: vec![0, 1, 2],
        canonical: vec![1, 1, 2],
        ..Graph::default()
    };
    type Change = fn(&mut Graph);
    #[rustfmt::skip]
    let faults: [(Change, &str); 4] = [
        (|it| it.goals.push(1), "only one of them is a goal"),
        (|it| it.canonical[1] = 0, "it turns that into 0"),
        (|it| it.edges[0][0].1 = 2, "no move in 1 has the cost and the canonical result of 0 in 0"),
        (|it| it.edges[1].push((0, 1)), "no move in 0 has the cost and the canonical result of 1 in 1"),
    ];
    for (change, difference) in faults {
        let mut graph = mirrored();
        change(&mut graph);
        let error = Solver::new(&graph).solve().unwrap_err().to_string();
        let expected = format!("`canonical` turns the state 0 into 1, but {difference};");
        assert!(error.starts_with(&expected), "{error}");
    }
    // The same move twice is no difference.
    let mut graph = mirrored();
    graph.edges[0].push((2, 1));
    assert_eq!(
        Solver::new(&graph).solve().unwrap().tablebase().verify(),
        Ok(())
    );
}

/// Whether each state that moves and `canonical` lead to is like its canonical state.
fn is_symmetric(graph: &Graph) -> bool {
    let mut closed = graph.clone();
    for (moves, &canonical) in closed.edges.iter_mut().zip(&graph.canonical) {
        moves.push((canonical, 1));
    }
    let facts = |state: usize| {
        let moves = graph.edges[state]
            .iter()
            .map(|&(next, cost)| (graph.canonical[next], cost));
        (graph.is_goal(state), BTreeSet::from_iter(moves))
    };
    (closed.solve().into_keys()).all(|state| facts(state) == facts(graph.canonical[state]))
}

#[test]
fn the_solver_and_the_proof_find_every_false_symmetry_of_a_small_puzzle() {
    let (mut rng, mut counts) = (fastrand::Rng::with_seed(9), [0, 0]);
    for _ in 0..600 {
        let old = Graph::random(&mut rng, 8).symmetric(&mut rng);
        let (mut new, state) = (old.clone(), rng.usize(..old.keys.len()));
        match rng.u8(..3) {
            0 => new.goals.push(state),
            1 => drop(new.edges[state].pop()),
            _ => new.edges[state].push((rng.usize(..16), rng.u32(1..3))),
        }
        let is_false = !is_symmetric(&new);
        counts[usize::from(is_false)] += 1;
        let solved = Solver::new(&new).solve();
        assert_eq!(
            matches!(solved, Err(SolveError::FalseSymmetry { .. })),
            is_false
        );
        if is_false {
            when_stale(&old, &new, |table, _| assert!(table.verify().is_err()));
        }
    }
    assert!(counts[0] > 100 && counts[1] > 100, "{counts:?}");
}
