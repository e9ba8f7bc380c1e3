//! Each answer, against a plain solver and against the frog tables.

use std::collections::BTreeMap;

use frogtable::tablebase::{Outcome, Puzzle, Solver, UnknownState};
use frogtable::tables::{CROSSING_3, SWAP_3};
use frogtable::{Board, Move, Table};

use super::both_forms;
use crate::common::graph::{Graph, KEYINGS};

#[test]
fn random_graphs_agree_with_a_plain_solver_on_every_state() {
    let mut rng = fastrand::Rng::with_seed(1);
    for states in 1..=300 {
        let graph = Graph::random(&mut rng, states);
        let expected = graph.solve();
        let distances = expected.iter().map(|(&state, it)| (state, it.distance()));
        let distances = BTreeMap::from_iter(distances);
        for solved in both_forms(&graph) {
            let table = solved.tablebase();
            assert_eq!(table.verify(), Ok(()));
            assert_eq!(solved.states().len(), expected.len());
            assert_eq!(BTreeMap::from_iter(solved.states()), distances);
            let largest = distances.values().flatten().max();
            assert_eq!(table.max_distance(), *largest.unwrap_or(&0));
            for state in 0..graph.keys.len() {
                let outcome = expected.get(&state).copied().ok_or(UnknownState);
                assert_eq!(table.probe(state), outcome, "{state} in {graph:?}");
                assert_eq!(table.distance(state), outcome.map(Outcome::distance));

                let step = |state: usize| {
                    (expected[&state].best()).map(|mv| (mv, graph.edges[state][mv].0))
                };
                let line = |_| Vec::from_iter(std::iter::successors(step(state), |it| step(it.1)));
                assert_eq!(table.line(state).map(Vec::from_iter), outcome.map(line));

                let after = graph.edges[state].iter().map(|(next, _)| expected[next]);
                let rated = outcome.map(|_| Vec::from_iter(after.enumerate()));
                assert_eq!(table.rated_moves(state).map(Vec::from_iter), rated);
            }
        }
    }
}

/// These keys are the states, and each is a goal or a dead end.
struct Keys(Vec<u64>);

impl Puzzle for Keys {
    type State = u64;
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        self.0.iter().copied()
    }

    fn is_goal(&self, key: u64) -> bool {
        key.count_ones() % 3 == 0
    }

    fn moves(&self, _: u64) -> impl IntoIterator<Item = ((), u64)> {
        []
    }

    fn key(&self, key: u64) -> u64 {
        key
    }
}

#[test]
fn a_key_that_the_table_lacks_gets_no_answer() {
    for (keying, count) in KEYINGS
        .iter()
        .flat_map(|it| [1, 2, 3, 17, 200, 5000].map(|n| (it, n)))
    {
        let mut keys = Keys((1..=count).map(keying).collect());
        keys.0.sort();
        for solved in both_forms(&keys) {
            let flips = |key: u64| (0..64).map(move |bit| key ^ 1 << bit);
            let near =
                |&key: &u64| flips(key).chain([key, key.wrapping_add(1), key.wrapping_sub(1)]);
            for key in keys.0.iter().flat_map(near).chain([0, u64::MAX]) {
                let place = keys.0.binary_search(&key).map_err(|_| UnknownState);
                let expected = place.map(|_| keys.is_goal(key).then_some(0));
                assert_eq!(solved.tablebase().distance(key), expected, "{key:#x}");
            }
        }
    }
}

#[test]
fn size_follows_the_states_whatever_their_keys() {
    for (index, keying) in KEYINGS.iter().enumerate() {
        let keys = Keys((0..50_000).map(keying).collect());
        let [fastest, smallest] = both_forms(&keys).map(|it| it.tablebase().size_in_bytes());
        // The first four keyings are dense, and need a cell and no key for each state.
        let most = if index < 4 { 50_008 } else { 12 * 50_000 };
        assert!(
            smallest <= fastest && fastest <= most,
            "{index}: {smallest}, {fastest}"
        );
    }
}

#[test]
fn the_widest_answers_and_keys_are_whole() {
    for keying in KEYINGS {
        let mut graph = Graph::path(&[1 << 31, (1 << 31) - 2, 1]);
        graph.keys = (0..4).map(keying).collect();
        graph.edges[0].splice(..0, vec![(0, u32::MAX); 70_000]);
        for solved in both_forms(&graph) {
            let (distance, best) = (u32::MAX, 70_000);
            assert_eq!(
                solved.tablebase().probe(0),
                Ok(Outcome::Solvable { distance, best })
            );
            assert_eq!(solved.tablebase().verify(), Ok(()));
        }
    }
}

#[test]
fn states_come_breadth_first_from_the_starts() {
    let graph = Graph {
        starts: vec![3, 0, 3],
        ..Graph::path(&[1; 5])
    };
    let solved = Solver::new(&graph).solve().unwrap();
    let states = Vec::from_iter(solved.states().map(|(state, _)| state));
    assert_eq!(states, [3, 0, 4, 1, 5, 2]);
}

#[test]
fn progress_is_reported_at_each_distance() {
    let mut rng = fastrand::Rng::with_seed(2);
    for graph in (0..50).map(|_| Graph::random(&mut rng, 100)) {
        let outcomes = graph.solve();
        let mut distances = Vec::from_iter(outcomes.values().filter_map(|it| it.distance()));
        distances.sort();
        let expected = BTreeMap::from_iter(distances.into_iter().zip(1..));
        let mut reports = Vec::new();
        let solved = Solver::new(&graph).solve_with_progress(|it| {
            assert_eq!(it.states(), outcomes.len() as u64);
            reports.push((it.distance(), it.solvable()));
        });
        assert!(solved.is_ok());
        assert_eq!(reports, Vec::from_iter(expected));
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
