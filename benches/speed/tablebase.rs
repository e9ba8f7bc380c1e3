//! A user's own puzzle: the size of its table, and its lookups beside four maps.

use std::hint::black_box;

use frogtable::generate::Compact;
use frogtable::include_tablebase;
use frogtable::tablebase::{OwnedTablebase, Puzzle, Solver};
use puzzles::large::{EnglishPegs, FourPegs};
use puzzles::{EightPuzzle, ForeAndAft, Hanoi, Klotski, PocketCube};
use rustc_hash::FxHashMap;

use crate::maps::{map_bytes, phf_map};
use crate::race::{QUERIES, Race, Time};

/// The most moves that are timed of one line.
const LINE_MOVES: usize = 32;

/// The times of `distance`, of `probe`, and of a move of `line`. A macro can name a constant in each,
/// as a user would.
macro_rules! queries {
    ($race:ident, $group:ident, $form:literal, $table:ident, $states:ident) => {{
        let firsts = &$states[..QUERIES / 8];
        let moves = |&it| {
            $table
                .line(it)
                .unwrap()
                .take(LINE_MOVES)
                .map(black_box)
                .count()
        };
        let lines = || black_box(firsts).iter().map(moves).sum::<usize>() as u64;
        [
            $race.lookup([$group, $form], &$states, move |it| $table.distance(it)),
            $race.lookup([$group, concat!($form, "_probe")], &$states, move |it| {
                $table.probe(it)
            }),
            $race.time(&format!("{}/{}_line", $group, $form), lines(), lines),
        ]
    }};
}

/// Races a puzzle's two constants, and then its tables at run time.
macro_rules! constants {
    ($race:ident, $group:literal, $fastest:ident, $smallest:ident: $type:ty = $puzzle:expr, $par:expr) => {
        if $race.wants($group) {
            include_tablebase!($fastest: $type = $puzzle);
            include_tablebase!($smallest: $type = $puzzle);
            let (group, solver) = ($group, Solver::new(&$puzzle));
            let solved = solver.solve().unwrap();
            let states = random_states(&solved);
            let fastest = queries!($race, group, "fastest", $fastest, states);
            let smallest = queries!($race, group, "smallest", $smallest, states);
            let all = shuffled_states(&solved);
            let on_all = $race.lookup([group, "fastest_on_all"], &all, |it| $fastest.distance(it));
            // Their generators take minutes over a larger table.
            if solved.states().len() < 1 << 20 {
                perfect_hashes($race, group, &solved, &fastest[0]);
            }
            at_run_time($race, group, solver, $par, ([fastest, smallest], on_all));
        }
    };
}

pub fn run(race: &mut Race) {
    constants!(race, "tablebase_fore_and_aft", FASTEST_FORE_AND_AFT, SMALLEST_FORE_AND_AFT: ForeAndAft = ForeAndAft, (133_864, 46));
    constants!(race, "tablebase_eight_puzzle", FASTEST_EIGHT_PUZZLE, SMALLEST_EIGHT_PUZZLE: EightPuzzle = EightPuzzle, (181_440, 0));
    constants!(race, "tablebase_hanoi_12", FASTEST_HANOI, SMALLEST_HANOI: Hanoi = Hanoi { discs: 12 }, (531_441, 4095));

    constants!(race, "tablebase_pocket_cube", FASTEST_POCKET_CUBE, SMALLEST_POCKET_CUBE: PocketCube = PocketCube, (3_674_160, 0));

    let (none, klotski) = (Default::default, Solver::new(&Klotski));
    at_run_time(race, "tablebase_klotski", klotski, (13_011, 81), none());
    let four = Solver::new(&FourPegs { discs: 10 });
    at_run_time(race, "tablebase_four_pegs", four, (1 << 20, 49), none());
    let pegs = Solver::new(&EnglishPegs).without_dead_ends();
    at_run_time(
        race,
        "tablebase_english_pegs",
        pegs,
        (1_679_072, 31),
        none(),
    );
}

/// States of the table, each as likely as any other, in random order.
fn random_states<P: Puzzle>(solved: &OwnedTablebase<'_, P>) -> Vec<P::State> {
    let states = Vec::from_iter(solved.states());
    let mut rng = fastrand::Rng::with_seed(3);
    Vec::from_iter((0..QUERIES).map(|_| states[rng.usize(..states.len())].0))
}

/// Every state once. A cache can hold all that fewer queries touch, even of a far larger map.
fn shuffled_states<P: Puzzle>(solved: &OwnedTablebase<'_, P>) -> Vec<P::State> {
    let mut states = Vec::from_iter(solved.states().map(|(state, _)| state));
    fastrand::Rng::with_seed(4).shuffle(&mut states);
    states
}

/// The key under which a table holds a state. A map must make it too.
fn key<P: Puzzle>(puzzle: &P, state: P::State) -> u64 {
    puzzle.key(puzzle.canonical(state))
}

/// Solves both forms, checks the known count of states and distance of the start, and compares them
/// and the times of any constants with a hash map and with `fst`.
fn at_run_time<P: Puzzle>(
    race: &mut Race,
    group: &str,
    solver: Solver<'_, P>,
    (count, par): (usize, u32),
    ([constant_fastest, constant_smallest], constant_on_all): ([[Time; 3]; 2], Time),
) {
    if !race.wants(group) {
        return;
    }
    let forms = [Compact::Fastest, Compact::Smallest];
    let solved = forms.map(|form| solver.clone().with_compact(form).solve().unwrap());
    let [fast, small] = black_box(solved.each_ref().map(|it| it.tablebase()));
    let (solved, puzzle, states) = (&solved[0], fast.puzzle(), random_states(&solved[0]));
    let start = puzzle.starts().into_iter().next().unwrap();
    assert_eq!(solved.states().len(), count);
    assert_eq!(
        [fast, small].map(|it| it.distance(start)),
        [Ok(Some(par)); 2]
    );
    let fastest = queries!(race, group, "fastest_at_run_time", fast, states);
    let smallest = queries!(race, group, "smallest_at_run_time", small, states);

    let mut entries = Vec::from_iter(solved.states().map(|(state, it)| (puzzle.key(state), it)));
    let map = FxHashMap::from_iter(entries.iter().copied());
    let map_bytes = map_bytes(&map);
    let all = shuffled_states(solved);
    let fastest_on_all = race.lookup([group, "fastest_at_run_time_on_all"], &all, move |it| {
        fast.distance(it)
    });
    let get = |map: FxHashMap<_, _>| move |state| map.get(&key(puzzle, state)).copied();
    let map_on_all = race.lookup([group, "FxHashMap_on_all"], &all, get(map.clone()));
    let map = race.lookup([group, "FxHashMap"], &states, get(map));
    let outcome = |(state, _)| (puzzle.key(state), fast.probe(state).unwrap());
    let outcomes = FxHashMap::from_iter(solved.states().map(outcome));
    let outcomes = race.lookup([group, "FxHashMap_of_outcomes"], &states, move |state| {
        outcomes.get(&key(puzzle, state)).copied()
    });

    // `fst` gets the numbers that the table stores, and keys with no byte to spare, spelled beforehand.
    entries.sort_unstable();
    let unused = entries[count - 1].0.leading_zeros() as usize / 8;
    let spelled = |key: u64| key.to_be_bytes()[unused..].to_vec();
    let code = |distance: Option<u32>| distance.map_or(0, |it| u64::from(it) + 1);
    let fst =
        fst::Map::from_iter(entries.iter().map(|&(key, it)| (spelled(key), code(it)))).unwrap();
    let fst_bytes = fst.as_fst().size();
    let key_alone = race.lookup([group, "key"], &states, move |state| key(puzzle, state));
    let keys = Vec::from_iter(states.iter().flat_map(|&it| spelled(puzzle.key(it))));
    let keys = Vec::from_iter(keys.chunks(8 - unused));
    let fst = race.lookup([group, "fst"], &keys, move |key| fst.get(key));

    race.compare(&map, &[&constant_fastest[0], &fastest[0]]);
    race.compare(&map_on_all, &[&constant_on_all, &fastest_on_all]);
    race.compare(&fst, &[&constant_smallest[0], &smallest[0], &key_alone]);
    for [_, probe, line] in [constant_fastest, fastest, constant_smallest, smallest] {
        race.compare(&outcomes, &[&probe, &line]);
    }
    for (name, bytes) in [
        ("fastest", fast.size_in_bytes()),
        ("FxHashMap", map_bytes),
        ("smallest", small.size_in_bytes()),
        ("fst", fst_bytes),
    ] {
        let each = bytes as f64 / count as f64;
        race.note(format!(
            "{group}: {name} has {bytes} bytes, {each:.2} a state"
        ));
    }
}

fn perfect_hashes<P: Puzzle>(
    race: &mut Race,
    group: &str,
    solved: &OwnedTablebase<'_, P>,
    ours: &Time,
) {
    let (puzzle, states) = (solved.tablebase().puzzle(), random_states(solved));
    let entries = solved.states().map(|(state, it)| (puzzle.key(state), it));
    let (keys, entries): (Vec<u64>, Vec<_>) = entries.map(|entry| (entry.0, entry)).unzip();
    let phf = phf_map(&entries);
    let phf = race.lookup([group, "phf"], &states, move |state| {
        phf.get(&key(puzzle, state)).copied()
    });
    let hash = quickphf_codegen::phf::generate_phf(&keys);
    let slots = Vec::from_iter(hash.map.iter().map(|&i| entries[i as usize])).leak();
    let quickphf =
        quickphf::PhfMap::new(hash.seed, hash.pilots_table.leak(), slots, hash.free.leak());
    let quickphf = race.lookup([group, "quickphf"], &states, move |state| {
        quickphf.get(&key(puzzle, state)).copied()
    });
    race.compare(&phf, &[ours]);
    race.compare(&quickphf, &[ours]);
}
