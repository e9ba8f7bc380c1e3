//! Probes and lines, beside an array, a hash map, a bare phf map and a search.

use std::hint::black_box;

use frogtable::tables::{CROSSING_3, SWAP_3};
use frogtable::{Board, Outcome, Table};
use rustc_hash::FxHashMap;

use crate::peer::Row;
use crate::race::{Race, Time};

/// Too many for the branch predictor to learn.
const QUERIES: usize = 1 << 16;

pub fn run(race: &mut Race) {
    classic(race, "crossing_3", CROSSING_3, |board| {
        CROSSING_3.probe(board).unwrap()
    });
    classic(race, "swap_3", SWAP_3, |board| SWAP_3.probe(board).unwrap());
    #[cfg(not(feature = "ptrhash"))]
    hashed(race);
    line(race);
}

/// Boards of the table's domain, each as likely as any other, in random order.
fn deal(table: Table<'_>) -> Vec<Board> {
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

/// Times a lookup. The optimiser sees neither its keys nor what becomes of its answers.
fn lookup<K: Copy, T>(race: &mut Race, name: &str, keys: &[K], get: impl Fn(K) -> T) -> Time {
    // In a function of its own, so that each loop has the registers to itself, and may keep there
    // what `get` owns.
    #[inline(never)]
    fn each<K: Copy, T>(keys: &[K], get: &impl Fn(K) -> T) {
        for &key in keys {
            black_box(get(key));
        }
    }
    race.time(name, keys.len() as u64, || each(black_box(keys), &get))
}

fn classic(race: &mut Race, name: &str, table: Table<'_>, probe: impl Fn(Board) -> Outcome) {
    let boards = deal(table);
    let map: FxHashMap<_, _> = boards
        .iter()
        .map(|&b| (b, table.probe(b).unwrap()))
        .collect();
    let (keys, array): (Vec<Board>, Vec<Outcome>) = map.iter().unzip();
    let places: FxHashMap<_, _> = keys.into_iter().zip(0..).collect();
    let places: Vec<usize> = boards.iter().map(|board| places[board]).collect();

    let ours = lookup(race, &format!("{name}/probe"), &boards, probe);
    let array = lookup(race, &format!("{name}/array"), &places, move |i| array[i]);
    let map = lookup(race, &format!("{name}/FxHashMap"), &boards, move |board| {
        map[&board]
    });
    race.compare(&ours, &array, "<= 2");
    race.compare(&map, &ours, ">= 1.5");
    let table = black_box(table);
    let loaded = lookup(race, &format!("{name}/loaded"), &boards, move |board| {
        table.probe(board).unwrap()
    });
    race.compare(&loaded, &ours, "<= 1.5");
}

/// The peer is built by hand, in the layout that phf has by default.
#[cfg(not(feature = "ptrhash"))]
fn hashed(race: &mut Race) {
    use frogtable::tables::SWAP_8;

    let (boards, outcomes): (Vec<_>, Vec<_>) = SWAP_8.entries().unzip();
    let keys: Vec<_> = boards.iter().map(|board| board.to_bits()).collect();
    let hash = phf_generator::generate_hash(&keys);
    let map = phf::Map {
        key: hash.key,
        disps: hash.disps.leak(),
        entries: Vec::from_iter(hash.map.iter().map(|&i| (keys[i], outcomes[i]))).leak(),
    };
    let mut rng = fastrand::Rng::with_seed(2);
    let solvable = (0..QUERIES)
        .map(|_| boards[rng.usize(..boards.len())])
        .collect();

    for (name, boards) in [("swap_8_solvable", solvable), ("swap_8_any", deal(SWAP_8))] {
        let ours = lookup(race, &format!("{name}/probe"), &boards, |board| {
            SWAP_8.probe(board).unwrap()
        });
        let bare = lookup(race, &format!("{name}/phf"), &boards, |board| {
            map.get(&board.to_bits()).copied()
        });
        race.compare(&ours, &bare, "<= 1.2");
    }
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
    let ours = lookup(race, "line/table", &[start; 1000], walk);
    let search = lookup(race, "line/bfs", &[Row::from(start); 10], search);
    race.compare(&search, &ours, ">= 300");
}
