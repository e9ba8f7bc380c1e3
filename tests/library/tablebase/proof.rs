//! The proof of a table, and its fingerprint.

use std::collections::BTreeMap;

use frogtable::tablebase::Solver;

use super::{both_forms, each_kind, when_stale};
use crate::common::graph::Graph;

#[test]
fn each_fault_is_named_with_what_is_stored_and_what_should_be() {
    type Change = fn(&mut Graph);
    #[rustfmt::skip]
    let faults: [(Change, Option<&str>, &str); 9] = [
        (|it| it.edges[1][0].1 = 4, Some("1"), "the state 1 is stored as 3 to go, but should be 4 to go;"),
        (|it| it.edges[1].clear(), Some("1"), "the state 1 is stored as 3 to go, but should be dead;"),
        (|it| it.goals.clear(), Some("2"), "the state 2 is stored as solved, but should be dead;"),
        (|it| it.keys[1] = 9, Some("1"),
         "the state 1 is not in the table, but should be: the move 0 leads there from 0;"),
        (|it| it.keys[0] = 9, Some("0"), "the state 0 is not in the table, but should be: it is a start;"),
        (|it| it.starts = vec![1], None, "the table holds 3 states, but the starts lead to 2 of them;"),
        (|it| it.starts = vec![0, 1], Some("1"), "the start 1 is past the 1 that were solved;"),
        (|it| it.keys[2] = 0, Some("2"), "the states 0 and 2 both have the key 0;"),
        (|it| it.edges[2].push((2, 0)), Some("2"), "the move 0 costs 0 in the state 2;"),
    ];
    for (change, state, message) in faults {
        let (old, mut new) = (Graph::path(&[2, 3]), Graph::path(&[2, 3]));
        change(&mut new);
        when_stale(&old, &new, |table, has_dead_ends| {
            let error = table.verify().unwrap_err();
            if has_dead_ends {
                assert!(error.to_string().starts_with(message), "{error}");
                assert_eq!(error.state(), state);
            }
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
        when_stale(&old, &new, |table, has_dead_ends| {
            let held = |graph: &Graph| {
                let distances = graph
                    .solve()
                    .into_iter()
                    .map(|(state, it)| (state, it.distance()));
                BTreeMap::from_iter(distances.filter(|it| has_dead_ends || it.1.is_some()))
            };
            // The proof walks no more states than were solved, even dead ones.
            let is_true = held(&old) == held(&new) && new.solve().len() <= old.solve().len();
            passed[usize::from(is_true)] += 1;
            assert_eq!(table.verify().is_ok(), is_true, "{old:?}\n{new:?}");
            let distance = |state| table.distance(state).unwrap().unwrap();
            for start in 0..12 {
                let mut state = start;
                for (mv, next) in table.line(start).into_iter().flatten() {
                    assert_eq!(
                        new.edges[state][mv],
                        (next, distance(state) - distance(next))
                    );
                    assert!(distance(next) > 0 || new.goals.contains(&next));
                    state = next;
                }
                if let Ok(rated) = table.rated_moves(start) {
                    assert_eq!(rated.count(), new.edges[start].len());
                }
            }
        });
    }
    assert!(passed[0] > 1500 && passed[1] > 1500, "{passed:?}");
}

#[test]
fn the_fingerprint_is_the_sha_256_of_the_documented_text() {
    let graph = Graph {
        starts: vec![0],
        goals: vec![2],
        edges: vec![vec![(1, 1), (2, 5)], vec![], vec![]],
        keys: vec![u64::MAX, 7, 40],
        ..Graph::default()
    };
    // printf 'key,distance,best\n7,,\n40,0,\n18446744073709551615,5,1\n' | sha256sum
    let expected = "d5c443a3f3ec394eadf24f94a54e60d3d27fb51ba90532254e532b4130a6b796";
    let solved = Solver::new(&graph).solve().unwrap();
    assert_eq!(solved.tablebase().fingerprint().to_string(), expected);

    // printf 'key,distance,best\n40,0,\n18446744073709551615,5,1\n' | sha256sum
    let expected = "4cff57d65e7239f8f3979121de22fed1ec230d3f91f01130871a2b2500a1746c";
    let [.., solved] = each_kind(&graph);
    assert_eq!(solved.tablebase().fingerprint().to_string(), expected);
}

#[test]
fn with_a_symmetry_the_fingerprint_has_the_canonical_states_and_their_moves() {
    // The start, 0, is a mirror image of 1, which has the same moves in another order.
    let graph = Graph {
        starts: vec![0],
        goals: vec![2],
        edges: vec![vec![(2, 5), (0, 1)], vec![(1, 1), (2, 5)], vec![]],
        keys: vec![3, u64::MAX, 40],
        canonical: vec![1, 1, 2],
        ..Graph::default()
    };
    // The same text as for the table without dead ends above.
    let expected = "4cff57d65e7239f8f3979121de22fed1ec230d3f91f01130871a2b2500a1746c";
    let solved = Solver::new(&graph).solve().unwrap();
    assert_eq!(solved.tablebase().fingerprint().to_string(), expected);
}

#[test]
fn both_forms_have_one_fingerprint_with_state_or_without() {
    let mut rng = fastrand::Rng::with_seed(4);
    for graph in (1..300).map(|count| Graph::random(&mut rng, count)) {
        let [plain, with_state] = [graph.clone(), graph.with_state()]
            .map(|graph| both_forms(&graph).map(|it| it.tablebase().fingerprint()));
        assert_eq!([plain, with_state], [[plain[0]; 2]; 2]);
    }
}
