//! A table that is read by other rules than it was made from, and the fingerprint.

use std::cell::Cell;

use frogtable::tablebase::{Puzzle, Solver, Tablebase, UnknownState};

use super::both_forms;
use crate::common::graph::Graph;

/// The rules of one graph and then of another, as when a build script and its crate disagree.
struct Changing<'a>(Cell<&'a Graph>);

impl Puzzle for Changing<'_> {
    type State = usize;
    type Move = usize;

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        self.0.get().starts()
    }

    fn is_goal(&self, state: usize) -> bool {
        self.0.get().is_goal(state)
    }

    fn moves(&self, state: usize) -> impl IntoIterator<Item = (usize, usize)> {
        self.0.get().moves(state)
    }

    fn key(&self, state: usize) -> u64 {
        self.0.get().key(state)
    }

    fn cost(&self, state: usize, mv: usize) -> u32 {
        self.0.get().cost(state, mv)
    }
}

/// Tests each form of the old graph's table, under the new graph's rules.
fn when_stale(old: &Graph, new: &Graph, test: impl Fn(Tablebase<'_, Changing<'_>>)) {
    let puzzle = Changing(Cell::new(old));
    let forms = both_forms(&puzzle);
    puzzle.0.set(new);
    forms.iter().for_each(|solved| test(solved.tablebase()));
}

#[test]
fn each_fault_is_named_with_what_is_stored_and_what_should_be() {
    type Change = fn(&mut Graph);
    #[rustfmt::skip]
    let faults: [(Change, Option<&str>, &str); 9] = [
        (|it| it.edges[1][0].1 = 4, Some("1"),
         r#"the state 1 is stored as "3 to go, play 0 (index 0)", but should be "4 to go, play 0 (index 0)""#),
        (|it| it.edges[0].insert(0, (0, 1)), Some("0"),
         r#"the state 0 is stored as "5 to go, play 0 (index 0)", but should be "5 to go, play 1 (index 1)""#),
        (|it| it.edges[1].clear(), Some("1"),
         r#"the state 1 is stored as "3 to go, play index 0", but should be "dead""#),
        (|it| it.goals.clear(), Some("2"),
         r#"the state 2 is stored as "solved", but should be "dead""#),
        (|it| it.keys[1] = 9, Some("1"),
         "the state 1 is not in the table, but should be: the move 0 leads there from 0"),
        (|it| it.keys[0] = 9, Some("0"),
         "the state 0 is not in the table, but should be: it is a start"),
        (|it| it.starts = vec![1], None,
         r#"the key 0 is stored as "5 to go, play index 0", but should not be in the table"#),
        (|it| it.keys[2] = 0, Some("2"), "the states 0 and 2 both have the key 0"),
        (|it| it.edges[2].push((2, 0)), Some("2"), "the move 0 costs 0 in the state 2"),
    ];
    for (change, state, message) in faults {
        let (old, mut new) = (Graph::path(&[2, 3]), Graph::path(&[2, 3]));
        change(&mut new);
        when_stale(&old, &new, |table| {
            let error = table.verify().unwrap_err();
            assert!(error.to_string().starts_with(message), "{error}");
            assert_eq!(error.state(), state);
        });
    }
}

#[test]
fn a_stale_table_passes_only_if_it_is_still_true_and_never_misleads() {
    let (mut rng, mut passed) = (fastrand::Rng::with_seed(3), [0, 0]);
    for _ in 0..2000 {
        let old = Graph::random(&mut rng, 12);
        let (mut new, state, other) = (old.clone(), rng.usize(..12), rng.usize(..12));
        match rng.u8(..6) {
            0 => new.goals = vec![state],
            1 => new.starts = vec![state],
            2 => new.edges[state].reverse(),
            3 => new.edges[state].truncate(1),
            4 => new.edges[state].iter_mut().for_each(|edge| edge.1 += 1),
            _ => new.edges[state].iter_mut().for_each(|edge| edge.0 = other),
        }
        let is_true = old.solve() == new.solve();
        passed[usize::from(is_true)] += 1;
        when_stale(&old, &new, |table| {
            assert_eq!(table.verify().is_ok(), is_true, "{old:?}\n{new:?}");
            for start in 0..12 {
                let mut state = start;
                for (mv, next) in table.line(start).into_iter().flatten() {
                    assert_eq!(new.edges[state][mv].0, next);
                    assert!(
                        table.distance(next).unwrap().unwrap()
                            < table.distance(state).unwrap().unwrap()
                    );
                    state = next;
                }
                if let Ok(rated) = table.rated_moves(start) {
                    assert_eq!(rated.count(), new.edges[start].len());
                }
            }
        });
    }
    assert!(passed[0] > 500 && passed[1] > 500, "{passed:?}");
}

#[test]
fn a_best_move_that_is_gone_is_an_unknown_state() {
    let (old, mut new) = (Graph::path(&[1, 1]), Graph::path(&[1, 1]));
    new.edges[1].clear();
    when_stale(&old, &new, |table| {
        assert_eq!(table.probe(1), Err(UnknownState));
        assert_eq!(table.line(1).err(), Some(UnknownState));
        assert_eq!(table.rated_moves(0).err(), Some(UnknownState));
        assert_eq!(Vec::from_iter(table.line(0).unwrap()), [(0, 1)]);
    });
}

#[test]
fn the_fingerprint_is_the_sha_256_of_the_documented_text() {
    let graph = Graph {
        starts: vec![0],
        goals: vec![2],
        edges: vec![vec![(1, 1), (2, 5)], vec![], vec![]],
        keys: vec![u64::MAX, 7, 40],
    };
    // printf 'key,distance,best\n7,,\n40,0,\n18446744073709551615,5,1\n' | sha256sum
    let expected = "d5c443a3f3ec394eadf24f94a54e60d3d27fb51ba90532254e532b4130a6b796";
    let solved = Solver::new(&graph).solve().unwrap();
    assert_eq!(solved.tablebase().fingerprint().to_string(), expected);
}

#[test]
fn both_forms_have_one_fingerprint() {
    let mut rng = fastrand::Rng::with_seed(4);
    for graph in (1..300).map(|count| Graph::random(&mut rng, count)) {
        let [fastest, smallest] = both_forms(&graph).map(|it| it.tablebase().fingerprint());
        assert_eq!(fastest, smallest);
    }
}
