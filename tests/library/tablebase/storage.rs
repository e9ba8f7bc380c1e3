//! Every storage holds just its keys, each with its distance, in few bytes.

use frogtable::tablebase::{Outcome, Puzzle, Solver, UnknownState};

use super::both_forms;
use crate::common::graph::{Graph, KEYINGS};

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
fn the_smallest_form_finds_a_diagram_for_keys_that_rank_badly() {
    let mut rng = fastrand::Rng::with_seed(9);
    let mut key = || (0..4).fold(0, |key, _| key | 1 << rng.u32(..64));
    let keys = Keys((0..400).map(|_| key()).collect());
    let [fastest, smallest] = both_forms(&keys).map(|it| it.tablebase().size_in_bytes());
    // A hash of such long keys is no smaller in one form than in the other.
    assert!(smallest < fastest * 9 / 10, "{smallest}, {fastest}");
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
fn no_other_key_of_the_same_length_matches_the_tag_of_a_hash() {
    let mut rng = fastrand::Rng::with_seed(6);
    for count in [1, 5, 31, 32, 33, 100, 700, 1500, 3000, 6000] {
        let mut is_key = vec![false; 1 << 18];
        (0..count).for_each(|_| is_key[rng.usize(..1 << 17)] = true);
        let keys = Keys((0..1 << 17).filter(|&key| is_key[key as usize]).collect());
        for solved in both_forms(&keys) {
            let table = solved.tablebase();
            assert!(
                (0..1 << 18)
                    .map(|key| table.distance(key).is_ok())
                    .eq(is_key.iter().copied())
            );
        }
    }
}

/// Each state has one move, to the goal, and these are their costs.
fn star(costs: &[u32], keying: fn(u64) -> u64) -> Graph {
    let mut graph = Graph::path(costs);
    graph.starts = (0..costs.len()).collect();
    graph.keys = (0..=costs.len() as u64).map(keying).collect();
    (graph.edges.iter_mut().flatten()).for_each(|edge| edge.0 = costs.len());
    graph
}

#[test]
fn the_smallest_form_is_exact_and_never_the_larger_whatever_the_distances() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..200 {
        let (count, bits, skew) = (1 << rng.u32(..12), rng.u32(..32), rng.u32(..4));
        let count = rng.usize(count..2 * count);
        let mut cost = || {
            let halvings = (0..skew).map(|_| rng.u32(..=bits)).max().unwrap_or(0);
            rng.u32(1..=1 << (bits - halvings))
        };
        let costs = Vec::from_iter((0..count).map(|_| cost()));
        let graph = star(&costs, rng.choice(KEYINGS).unwrap());
        let [fastest, smallest] = both_forms(&graph).map(|solved| {
            let distances = (0..count).map(|it| solved.tablebase().distance(it));
            assert!(distances.eq(costs.iter().map(|&cost| Ok(Some(cost)))));
            solved.tablebase().size_in_bytes()
        });
        assert!(smallest <= fastest, "{smallest} > {fastest}");
    }
}

#[test]
fn distances_take_about_their_entropy() {
    // Each cost is half as likely as the one before, which is 2 bits of entropy.
    let mut rng = fastrand::Rng::with_seed(8);
    let costs = Vec::from_iter((0..100_000).map(|_| 1 + rng.u32(..).leading_zeros()));
    let graph = star(&costs, |n| ((n / 100) << 32) | (n % 100));
    let [_, smallest] = both_forms(&graph);
    assert!(smallest.tablebase().size_in_bytes() * 8 < 100_000 * 5 / 2);
    assert_eq!(smallest.tablebase().verify(), Ok(()));
}

#[test]
fn a_fastest_table_too_large_for_a_cache_takes_a_byte_a_state() {
    let key = |n: u64| ((n / 1000) << 50) | (n % 1000);
    let keys = Keys((0..1_000_000).map(key).collect());
    let solved = Solver::new(&keys).solve().unwrap();
    let table = solved.tablebase();
    assert!(table.size_in_bytes() < 1_100_000);
    for &key in &keys.0 {
        assert_eq!(table.distance(key), Ok(keys.is_goal(key).then_some(0)));
        assert_eq!(table.distance(key + 1000), Err(UnknownState));
    }
}
