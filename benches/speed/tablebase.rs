//! A user's own puzzle: lookups beside four maps, and solving beside a general search.

use std::hash::Hash;
use std::hint::black_box;

use frogtable::generate::Compact;
use frogtable::include_tablebase;
use frogtable::tablebase::{Outcome, Puzzle, Solver};
use pathfinding::prelude::dijkstra_all;
use puzzles::{EightPuzzle, ForeAndAft, Hanoi};
use rustc_hash::FxHashMap;

use crate::maps::{map_bytes, phf_map};
use crate::race::{QUERIES, Race, Time};

/// Races one puzzle. Each lookup of ours names its constant, as a user's would.
macro_rules! race {
    ($race:ident, $group:literal, $fastest:ident, $smallest:ident: $type:ty = $puzzle:expr) => {
        if $race.wants($group) {
            include_tablebase!($fastest: $type = $puzzle);
            include_tablebase!($smallest: $type = $puzzle);
            let states = random_states(&$puzzle);
            let ours = [
                $race.lookup([$group, "fastest"], &states, |it| $fastest.distance(it)),
                $race.lookup([$group, "smallest"], &states, |it| $smallest.distance(it)),
                $race.lookup([$group, "probe"], &states, |it| $fastest.probe(it)),
            ];
            lookups($race, $group, &$puzzle, &states, ours);
            solving($race, $group, &$puzzle);
        }
    };
}

pub fn run(race: &mut Race) {
    race!(race, "tablebase_fore_and_aft", FASTEST_FORE_AND_AFT, SMALLEST_FORE_AND_AFT: ForeAndAft = ForeAndAft);
    race!(race, "tablebase_eight_puzzle", FASTEST_EIGHT_PUZZLE, SMALLEST_EIGHT_PUZZLE: EightPuzzle = EightPuzzle);
    race!(race, "tablebase_hanoi_12", FASTEST_HANOI, SMALLEST_HANOI: Hanoi = Hanoi { discs: 12 });
    growth(race, "growth_hanoi", [12, 14].map(|discs| Hanoi { discs }));
    growth(
        race,
        "growth_scattered",
        [400_000, 4_000_000].map(Scattered),
    );
}

/// States of the table, each as likely as any other, in random order.
fn random_states<P: Puzzle>(puzzle: &P) -> Vec<P::State> {
    let states = Vec::from_iter(Solver::new(puzzle).solve().unwrap().states());
    let mut rng = fastrand::Rng::with_seed(3);
    Vec::from_iter((0..QUERIES).map(|_| states[rng.usize(..states.len())].0))
}

fn lookups<P: Puzzle>(
    race: &mut Race,
    group: &str,
    puzzle: &P,
    queries: &[P::State],
    [fastest, smallest, probe]: [Time; 3],
) {
    let solved = Solver::new(puzzle).solve().unwrap();
    let table = black_box(solved.tablebase());
    let loaded = race.lookup([group, "fastest_at_run_time"], queries, move |it| {
        table.distance(it)
    });

    let entries = solved.states().map(|(state, it)| (puzzle.key(state), it));
    let map = FxHashMap::from_iter(entries.clone());
    let map_bytes = map_bytes(&map);
    let map = race.lookup([group, "FxHashMap"], queries, move |state| {
        map.get(&puzzle.key(state)).copied()
    });

    let (keys, entries): (Vec<u64>, Vec<_>) = entries.map(|entry| (entry.0, entry)).unzip();
    let phf = phf_map(&entries);
    let phf = race.lookup([group, "phf"], queries, move |state| {
        phf.get(&puzzle.key(state)).copied()
    });
    let hash = quickphf_codegen::phf::generate_phf(&keys);
    let slots = Vec::from_iter(hash.map.iter().map(|&i| entries[i as usize])).leak();
    let quickphf =
        quickphf::PhfMap::new(hash.seed, hash.pilots_table.leak(), slots, hash.free.leak());
    let quickphf = race.lookup([group, "quickphf"], queries, move |state| {
        quickphf.get(&puzzle.key(state)).copied()
    });

    let outcome = |(state, _)| (puzzle.key(state), table.probe(state).unwrap());
    let outcomes = FxHashMap::from_iter(solved.states().map(outcome));
    let outcomes = race.lookup([group, "FxHashMap_of_outcomes"], queries, move |state| {
        outcomes.get(&puzzle.key(state)).copied()
    });

    // `fst` gets the numbers that the table stores, and keys with no byte to spare, spelled beforehand.
    let index = |state, best| {
        puzzle
            .moves(state)
            .into_iter()
            .position(|(mv, _)| mv == best)
    };
    let mut answers = Vec::from_iter(solved.states().map(|(state, _)| {
        let answer = match table.probe(state).unwrap() {
            Outcome::Dead => [0, 0],
            Outcome::Solved => [1, 0],
            Outcome::Solvable { distance, best } => {
                [distance as usize + 1, index(state, best).unwrap()]
            }
        };
        (puzzle.key(state), answer)
    }));
    answers.sort_unstable();
    let radix = 1 + answers.iter().map(|(_, [_, index])| index).max().unwrap();
    let unused = keys.iter().max().unwrap().leading_zeros() as usize / 8;
    let spelled = |key: u64| key.to_be_bytes()[unused..].to_vec();
    let code = |[high, index]: [usize; 2]| (high * radix + index) as u64;
    let fst =
        fst::Map::from_iter(answers.iter().map(|&(key, it)| (spelled(key), code(it)))).unwrap();
    let fst_bytes = fst.as_fst().size();
    let queries = Vec::from_iter(queries.iter().flat_map(|&it| spelled(puzzle.key(it))));
    let queries = Vec::from_iter(queries.chunks(8 - unused));
    let fst = race.lookup([group, "fst"], &queries, move |key| fst.get(key));

    race.compare(&map, &[&fastest, &loaded]);
    race.compare(&phf, &[&fastest]);
    race.compare(&quickphf, &[&fastest]);
    race.compare(&outcomes, &[&probe]);
    race.compare(&fst, &[&smallest]);
    let small = Solver::new(puzzle).with_compact(Compact::Smallest).solve();
    for (name, bytes) in [
        ("fastest", table.size_in_bytes()),
        ("FxHashMap", map_bytes),
        ("smallest", small.unwrap().tablebase().size_in_bytes()),
        ("fst", fst_bytes),
    ] {
        let each = bytes as f64 / keys.len() as f64;
        race.note(format!(
            "{group}: {name} has {bytes} bytes, {each:.2} a state"
        ));
    }
}

fn solving<P: Puzzle<State: Hash>>(race: &mut Race, group: &str, puzzle: &P) {
    let [fastest, smallest] = [Compact::Fastest, Compact::Smallest].map(|form| {
        let solver = Solver::new(black_box(puzzle)).with_compact(form);
        race.time(&format!("{group}/solve_{form:?}"), 1, || {
            solver.solve().unwrap()
        })
    });
    // It searches forward from the start: it finds no distance to a goal, and makes no table.
    let start = puzzle.starts().into_iter().next().unwrap();
    let successors = |&state: &P::State| {
        let moves = puzzle.moves(state).into_iter();
        moves.map(move |(mv, next)| (next, puzzle.cost(state, mv)))
    };
    let peer = race.time(&format!("{group}/dijkstra_all"), 1, || {
        dijkstra_all(&black_box(start), successors)
    });
    race.compare(&peer, &[&fastest, &smallest]);
}

/// States with nine moves each, which lead anywhere, and keys with no pattern: the worst case for a
/// cache, and for both forms.
struct Scattered(u64);

fn scatter(value: u64) -> u64 {
    fastrand::Rng::with_seed(value).u64(..)
}

impl Puzzle for Scattered {
    type State = u64;
    type Move = u64;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        0..self.0
    }

    fn is_goal(&self, state: u64) -> bool {
        state == 0
    }

    fn moves(&self, state: u64) -> impl IntoIterator<Item = (u64, u64)> {
        (0..9).map(move |mv| (mv, scatter(9 * state + mv) % self.0))
    }

    fn key(&self, state: u64) -> u64 {
        scatter(state)
    }
}

/// The time and the memory to solve a small puzzle, and a larger one of its kind.
fn growth<P: Puzzle>(race: &mut Race, group: &str, puzzles: [P; 2]) {
    if !race.wants(group) {
        return;
    }
    for form in [Compact::Fastest, Compact::Smallest] {
        let [small, large] = puzzles.each_ref().map(|puzzle| {
            let solver = Solver::new(puzzle).with_compact(form);
            let name = format!(
                "{group}/{form:?}_{}",
                solver.solve().unwrap().states().len()
            );
            let is_refused =
                |&mib: &u64| solver.clone().with_max_memory(mib << 20).solve().is_err();
            let least = Vec::from_iter(0..512).partition_point(is_refused);
            race.note(format!("{name} needs a memory limit of {least} MiB"));
            race.time_slow(&name, || solver.solve().unwrap())
        });
        race.compare(&large, &[&small]);
    }
}
