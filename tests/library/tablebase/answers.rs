//! Each answer, against a plain solver and against the frog tables.

use std::collections::{BTreeMap, BTreeSet};

use frogtable::tablebase::{Outcome, Puzzle, Solver, UnknownState};
use frogtable::tables::{CROSSING_3, SWAP_3};
use frogtable::{Board, Move, Table};

use super::{both_forms, each_kind};
use crate::common::graph::Graph;

/// Compares every query of each kind of table with the plain solver, which knows no symmetry.
fn assert_agrees(graph: &Graph) {
    let real = graph.solve();
    // The table also answers for the states that a symmetry maps those to.
    let classes = BTreeSet::from_iter(real.keys().map(|&it| graph.canonical(it)));
    let starts = (0..graph.keys.len()).filter(|&it| classes.contains(&graph.canonical(it)));
    let expected = Graph {
        starts: starts.collect(),
        ..graph.clone()
    }
    .solve();

    for (solved, has_dead_ends) in each_kind(graph).iter().zip([true, true, false]) {
        let table = solved.tablebase();
        assert_eq!((table.verify(), table.check()), (Ok(()), Ok(())));
        let held = |state| {
            expected
                .get(&state)
                .filter(|&&it| has_dead_ends || it != Outcome::Dead)
        };
        let distances = classes
            .iter()
            .filter_map(|&it| Some((it, held(it)?.distance())));
        let distances = BTreeMap::from_iter(distances);
        assert_eq!(solved.states().len(), distances.len());
        assert_eq!(BTreeMap::from_iter(solved.states()), distances);
        let largest = distances.values().flatten().max();
        assert_eq!(table.max_distance(), *largest.unwrap_or(&0));
        for state in 0..graph.keys.len() {
            let outcome = held(state).copied().ok_or(UnknownState);
            assert_eq!(table.probe(state), outcome, "{state} in {graph:?}");
            assert_eq!(table.distance(state), outcome.map(Outcome::distance));

            let step =
                |state: usize| (expected[&state].best()).map(|mv| (mv, graph.edges[state][mv].0));
            let line = |_| Vec::from_iter(std::iter::successors(step(state), |it| step(it.1)));
            assert_eq!(table.line(state).map(Vec::from_iter), outcome.map(line));

            let after = graph.edges[state].iter().map(|(next, _)| expected[next]);
            let rated = outcome.map(|_| Vec::from_iter(after.enumerate()));
            assert_eq!(table.rated_moves(state).map(Vec::from_iter), rated);
        }
    }
}

#[test]
fn random_graphs_agree_with_a_plain_solver_on_every_state() {
    let mut rng = fastrand::Rng::with_seed(1);
    (1..=300).for_each(|states| assert_agrees(&Graph::random(&mut rng, states)));
}

#[test]
fn with_a_symmetry_every_state_gets_the_hint_of_the_unfolded_puzzle() {
    let mut rng = fastrand::Rng::with_seed(5);
    (1..=120)
        .for_each(|states| assert_agrees(&Graph::random(&mut rng, states).symmetric(&mut rng)));
}

#[test]
fn each_kind_of_graph_agrees_with_or_without_state_and_a_symmetry() {
    let mut rng = fastrand::Rng::with_seed(10);
    for states in 1..=50 {
        for graph in Graph::of_each_kind(&mut rng, states) {
            for graph in [graph.symmetric(&mut rng), graph] {
                assert_agrees(&graph.with_state());
                assert_agrees(&graph);
            }
        }
    }
}

#[test]
fn a_table_without_dead_ends_may_be_empty() {
    let graph = Graph {
        goals: vec![],
        ..Graph::path(&[1, 1])
    };
    assert_agrees(&graph);
    let solved = Solver::new(&graph).without_dead_ends().solve().unwrap();
    assert_eq!(solved.states().len(), 0);
}

#[test]
fn a_state_with_the_key_of_another_is_never_solved_or_sent_astray() {
    // No start leads to 3, 4 or 5, which have the keys of 0, 1 and the goal.
    let mut graph = Graph::path(&[1, 1]);
    graph.keys.extend([0, 1, 2]);
    graph
        .edges
        .extend([vec![(3, 1), (1, 2), (1, 1)], vec![(5, 1)], vec![]]);
    for solved in each_kind(&graph) {
        let table = solved.tablebase();
        assert_eq!(table.distance(5), Err(UnknownState));
        assert_eq!([4, 5].map(|it| table.probe(it)), [Err(UnknownState); 2]);
        assert!(table.line(4).is_err() && table.rated_moves(4).is_err());
        assert_eq!(Vec::from_iter(table.line(3).unwrap()), [(2, 1), (0, 2)]);
    }
}

#[test]
fn states_come_breadth_first_from_the_starts() {
    let graph = Graph {
        starts: vec![3, 0, 3],
        ..Graph::path(&[1; 5])
    };
    for solved in each_kind(&graph) {
        let states = Vec::from_iter(solved.states().map(|(state, _)| state));
        assert_eq!(states, [3, 0, 4, 1, 5, 2]);
    }
}

/// A frog table's puzzle, from each board that can be won.
struct Frogs(Table<'static>);

impl Puzzle for Frogs {
    type State = Board;
    type Move = Move;

    fn starts(&self) -> impl IntoIterator<Item = Board> {
        self.0.entries().map(|(board, _)| board)
    }

    fn is_goal(&self, board: Board) -> bool {
        board == self.0.goal()
    }

    fn moves(&self, board: Board) -> impl IntoIterator<Item = (Move, Board)> {
        let rules = self.0.rules();
        (rules.moves(board)).map(move |mv| (mv, rules.play(board, mv).unwrap()))
    }

    fn key(&self, board: Board) -> u64 {
        board.to_bits()
    }
}

#[test]
fn the_classics_agree_with_the_frog_tables() {
    for (frogs, par) in [(CROSSING_3, 21), (SWAP_3, 15)] {
        for solved in both_forms(&Frogs(frogs)) {
            assert_eq!(solved.tablebase().distance(frogs.start()), Ok(Some(par)));
            assert!(solved.states().len() > frogs.entries().count());
            for (board, distance) in solved.states() {
                let expected = frogs.probe(board).unwrap();
                assert_eq!(distance, expected.distance().map(u32::from));
                assert_eq!(
                    solved.tablebase().probe(board).unwrap().best(),
                    expected.best()
                );
            }
        }
    }
}
