//! Probes and lines, beside an array, a hash map, a bare phf map, an `fst` map and a search.

use std::hint::black_box;

use frogtable::generate::{Compact, Solver};
use frogtable::tables::{CROSSING_3, SWAP_3, SWAP_8, compact};
use frogtable::{Board, Frog, Outcome, Rules, Table};
use rustc_hash::FxHashMap;

use crate::maps::{map_bytes, phf_map};
use crate::peer::Row;
use crate::race::{QUERIES, Race, Time};

frogtable::include_table!(FASTEST_CROSSING_3, FASTEST_SWAP_3, FASTEST_SWAP_8);
frogtable::include_table!(FASTEST_SWAP_12, FASTEST_CROSSING_7);
frogtable::include_table!(UNHASHED_SWAP_8, UNHASHED_SWAP_12, UNHASHED_CROSSING_7);

/// A probe of this table. If it is a constant, the compiler sees its storage.
macro_rules! probe {
    ($table:expr) => {
        move |board| $table.probe(board).unwrap()
    };
}

pub fn run(race: &mut Race) {
    let probes = (
        probe!(CROSSING_3),
        probe!(FASTEST_CROSSING_3),
        probe!(compact::CROSSING_3),
    );
    classic(race, "crossing_3", CROSSING_3, probes);
    let probes = (
        probe!(SWAP_3),
        probe!(FASTEST_SWAP_3),
        probe!(compact::SWAP_3),
    );
    classic(race, "swap_3", SWAP_3, probes);
    swap_8(race, "swap_8_solvable", &solvable_boards(SWAP_8));
    swap_8(race, "swap_8_any", &any_boards(SWAP_8));
    let probes = (probe!(FASTEST_SWAP_12), probe!(UNHASHED_SWAP_12));
    large(race, "swap_12", UNHASHED_SWAP_12, probes);
    let probes = (probe!(FASTEST_CROSSING_7), probe!(UNHASHED_CROSSING_7));
    large(race, "crossing_7", UNHASHED_CROSSING_7, probes);
    line(race);
}

/// Boards of the table's domain, each as likely as any other, in random order.
fn any_boards(table: Table<'_>) -> Vec<Board> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut stones: Vec<_> = table.start().stones().collect();
    let kinds = [stones[0], None, stones[stones.len() - 1]];
    let mut next = || {
        if table.rules().banks() {
            stones.fill_with(|| kinds[rng.usize(..3)]);
        }
        rng.shuffle(&mut stones);
        Board::from_stones(&stones).unwrap()
    };
    (0..QUERIES).map(|_| next()).collect()
}

/// The same for its solvable boards.
fn solvable_boards(table: Table<'_>) -> Vec<Board> {
    let (mut rng, entries) = (fastrand::Rng::with_seed(2), Vec::from_iter(table.entries()));
    (0..QUERIES)
        .map(|_| entries[rng.usize(..entries.len())].0)
        .collect()
}

trait Probe: Fn(Board) -> Outcome {}
impl<F: Fn(Board) -> Outcome> Probe for F {}

/// A probe of this table in this form, of which the compiler sees nothing.
fn loaded_as(table: Table<'_>, form: Compact) -> impl Probe + use<> {
    let table = black_box(Box::leak(Box::new(table.to_compact(form).unwrap())).table());
    probe!(table)
}

fn classic(
    race: &mut Race,
    group: &str,
    table: Table<'_>,
    probes: (impl Probe, impl Probe, impl Probe),
) {
    let boards = any_boards(table);
    let map = FxHashMap::from_iter(
        boards
            .iter()
            .map(|&board| (board, table.probe(board).unwrap())),
    );
    let (keys, outcomes): (Vec<Board>, Vec<Outcome>) = map.iter().unzip();
    let indices: FxHashMap<_, _> = keys.into_iter().zip(0..).collect();
    let indices: Vec<usize> = boards.iter().map(|board| indices[board]).collect();

    let array = race.lookup([group, "array"], &boards, probes.0);
    let fastest = race.lookup([group, "fastest"], &boards, probes.1);
    let smallest = race.lookup([group, "smallest"], &boards, probes.2);
    let bare = race.lookup([group, "bare_read"], &indices, move |i| outcomes[i]);
    let map = race.lookup([group, "FxHashMap"], &boards, move |board| map[&board]);
    let table = black_box(table);
    let loaded = race.lookup([group, "loaded"], &boards, probe!(table));
    let fastest_loaded = race.lookup(
        [group, "fastest_loaded"],
        &boards,
        loaded_as(table, Compact::Fastest),
    );
    race.compare(&map, &[&array, &fastest, &smallest, &fastest_loaded]);
    race.compare(&fastest_loaded, &[&fastest]);
    race.compare(&array, &[&bare]);
    race.compare(&loaded, &[&array]);
}

fn swap_8(race: &mut Race, group: &str, boards: &[Board]) {
    if !race.wants(group) {
        return;
    }
    let entries = SWAP_8
        .entries()
        .map(|(board, outcome)| (board.to_bits(), outcome));
    let phf = phf_map(&Vec::from_iter(entries));
    let solved = Solver::new(Rules::SWAP, SWAP_8.start()).solve().unwrap();
    let sorted = solved.table();

    let hashed = race.lookup([group, "hashed"], boards, probe!(SWAP_8));
    let sorted = race.lookup([group, "sorted"], boards, probe!(sorted));
    let smallest = race.lookup([group, "smallest"], boards, probe!(compact::SWAP_8));
    let fastest = race.lookup([group, "fastest"], boards, probe!(FASTEST_SWAP_8));
    let unhashed = race.lookup([group, "fastest_unhashed"], boards, probe!(UNHASHED_SWAP_8));
    let loaded = race.lookup(
        [group, "fastest_loaded"],
        boards,
        loaded_as(SWAP_8, Compact::Fastest),
    );
    let phf = race.lookup([group, "phf"], boards, |board| {
        phf.get(&board.to_bits()).copied()
    });
    let map = hash_map(race, group, SWAP_8, boards);
    let fst = fst_map(race, group, compact::SWAP_8, boards);
    race.compare(&hashed, &[&phf, &fastest]);
    race.compare(&sorted, &[&hashed]);
    race.compare(&smallest, &[&hashed]);
    race.compare(&map, &[&fastest, &loaded]);
    race.compare(&loaded, &[&unhashed]);
    race.compare(&fst, &[&smallest]);
}

/// A table whose hash map is larger than the nearer caches.
fn large(race: &mut Race, group: &str, table: Table<'_>, probes: (impl Probe, impl Probe)) {
    if !race.wants(group) {
        return;
    }
    let (boards, compact) = (&solvable_boards(table), table.to_compact(Compact::Smallest));
    let fst = fst_map(race, group, compact.unwrap().table(), boards);
    race.note(format!(
        "{group}: the fastest form has {} bytes, without any hash",
        table.size_in_bytes()
    ));
    let [smallest, loaded] =
        [Compact::Smallest, Compact::Fastest].map(|form| loaded_as(table, form));
    let smallest = race.lookup([group, "smallest_loaded"], boards, smallest);
    let loaded = race.lookup([group, "fastest_loaded"], boards, loaded);
    let unhashed = race.lookup([group, "fastest_unhashed"], boards, probes.1);
    let fastest = race.lookup([group, "fastest"], boards, probes.0);
    let map = hash_map(race, group, table, boards);
    race.compare(&map, &[&fastest, &loaded]);
    race.compare(&loaded, &[&unhashed]);
    race.compare(&fst, &[&smallest]);
}

/// It holds the solvable boards, with finished outcomes.
fn hash_map(race: &mut Race, group: &str, table: Table<'_>, boards: &[Board]) -> Time {
    let map = FxHashMap::from_iter(table.entries());
    race.note(format!("{group}: FxHashMap has {} bytes", map_bytes(&map)));
    race.lookup([group, "FxHashMap"], boards, move |board| {
        map.get(&board).copied()
    })
}

/// It is tried with a stone a byte and with four, and gets the better size and the better time.
fn fst_map(race: &mut Race, group: &str, table: Table<'_>, boards: &[Board]) -> Time {
    let answer = |outcome: Outcome| match outcome {
        Outcome::Solvable { distance, best } => {
            let code = 8 * best.from().index() as u8
                + 4 * u8::from(best.hop() < 0)
                + best.hop().unsigned_abs()
                - 1;
            256 * u64::from(distance) + u64::from(code)
        }
        _ => 1,
    };
    let spelled = |board: Board| {
        Vec::from_iter(board.stones().map(|stone| match stone {
            Some(Frog::Left) => b'a',
            Some(Frog::Right) => b'e',
            None => b't',
        }))
    };
    let packed = |board: Board| {
        board.to_bits().to_be_bytes()[8 - board.stone_count().div_ceil(4)..].to_vec()
    };
    let keyings: [(_, &dyn Fn(Board) -> Vec<u8>); 2] =
        [("fst_spelled", &spelled), ("fst_packed", &packed)];
    let times = keyings.map(|(name, key)| {
        let map = fst::Map::from_iter(
            table
                .entries()
                .map(|(board, outcome)| (key(board), answer(outcome))),
        )
        .unwrap();
        let (size, ours) = (map.as_fst().size(), table.size_in_bytes());
        race.note(format!(
            "{group}: {name} has {size} bytes, and the smallest form {ours}"
        ));
        // The keys are spelled beforehand, and lie side by side.
        let keys = Vec::from_iter(boards.iter().flat_map(|&board| key(board)));
        let keys = Vec::from_iter(keys.chunks(keys.len() / boards.len()));
        race.lookup([group, name], &keys, |key| map.get(key))
    });
    times
        .into_iter()
        .flatten()
        .min_by(|a, b| a.1.total_cmp(&b.1))
}

fn line(race: &mut Race) {
    let (start, goal) = (CROSSING_3.start(), Row::from(CROSSING_3.goal()));
    let search =
        |row: Row| pathfinding::prelude::bfs(&row, |r| r.crossing_after(7), |&r| r == goal);
    assert_eq!(search(Row::from(start)).unwrap().len(), 1 + 21);

    let walk = |board| {
        for step in CROSSING_3.line(board).unwrap() {
            black_box(step);
        }
    };
    let ours = race.lookup(["line", "array"], &[start; 1000], walk);
    let search = race.lookup(["line", "bfs"], &[Row::from(start); 10], search);
    race.compare(&search, &[&ours]);
}
