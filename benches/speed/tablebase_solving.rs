//! Solving a user's own puzzle: beside a general search, as it grows, and with awkward keys.

use std::hash::Hash;
use std::hint::black_box;

use frogtable::generate::Compact;
use frogtable::tablebase::{Puzzle, Solver};
use pathfinding::prelude::dijkstra_all;
use puzzles::{EightPuzzle, ForeAndAft, Hanoi};

use crate::race::Race;

pub fn run(race: &mut Race) {
    solving(race, "tablebase_fore_and_aft", &ForeAndAft);
    solving(race, "tablebase_eight_puzzle", &EightPuzzle);
    solving(race, "tablebase_hanoi_12", &Hanoi { discs: 12 });
    growth(race, "growth_hanoi", [12, 14].map(|discs| Hanoi { discs }));
    growth(
        race,
        "growth_circulant",
        [2_000_000, 20_000_000].map(Circulant),
    );
    let scattered = [400_000, 4_000_000].map(|states| Scattered {
        states,
        key: scatter,
    });
    growth(race, "growth_scattered", scattered);
    keys(race);
}

fn solving<P: Puzzle<State: Hash>>(race: &mut Race, group: &str, puzzle: &P) {
    let [fastest, smallest] = [Compact::Fastest, Compact::Smallest].map(|form| {
        let solver = Solver::new(black_box(puzzle)).with_compact(form);
        race.time(&format!("{group}/solve_{form:?}"), 1, || {
            solver.solve().unwrap()
        })
    });
    let peer = race.time(&format!("{group}/dijkstra_all"), 1, || peer(puzzle));
    race.compare(&peer, &[&fastest, &smallest]);
}

/// It searches forward from the start: it finds no distance to a goal, and makes no table.
pub fn peer<P: Puzzle<State: Hash>>(puzzle: &P) -> impl Sized {
    let start = puzzle.starts().into_iter().next().unwrap();
    dijkstra_all(&black_box(puzzle.canonical(start)), |&state| {
        let moves = puzzle.moves(state).into_iter();
        moves.map(move |(mv, next)| (puzzle.canonical(next), puzzle.cost(state, mv)))
    })
}

/// States in a ring, with long steps by four lengths either way.
struct Circulant(u64);

impl Puzzle for Circulant {
    type State = u64;
    type Move = u64;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        [1]
    }

    fn is_goal(&self, state: u64) -> bool {
        state == 0
    }

    fn moves(&self, state: u64) -> impl IntoIterator<Item = (u64, u64)> {
        let steps = [1, 4099, 70_001, 1_000_003].into_iter();
        let steps = steps.flat_map(|step| [step, self.0 - step]);
        steps.map(move |step| (step, (state + step) % self.0))
    }

    fn key(&self, state: u64) -> u64 {
        state
    }

    fn state(&self, key: u64) -> Option<u64> {
        Some(key)
    }
}

/// States with nine moves each, which lead anywhere: the worst case for a cache.
struct Scattered {
    states: u64,
    key: fn(u64) -> u64,
}

/// As keys, these have no pattern: the worst case for both forms.
fn scatter(value: u64) -> u64 {
    fastrand::Rng::with_seed(value).u64(..)
}

impl Puzzle for Scattered {
    type State = u64;
    type Move = u64;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        0..self.states
    }

    fn is_goal(&self, state: u64) -> bool {
        state == 0
    }

    fn moves(&self, state: u64) -> impl IntoIterator<Item = (u64, u64)> {
        (0..9).map(move |mv| (mv, scatter(9 * state + mv) % self.states))
    }

    fn key(&self, state: u64) -> u64 {
        (self.key)(state)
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

/// Keys that a multiplicative hash finds hard, at a count that gives its buckets the most keys.
fn keys(race: &mut Race) {
    type Key = fn(u64) -> u64;
    let keys: [(&str, Key); 3] = [
        ("random", scatter),
        ("floats", |state| (state as f64 * 0.1).to_bits()),
        ("top_bits", |state| {
            state.reverse_bits() | u64::from(state == 0)
        }),
    ];
    let [random, floats, top_bits] = keys.map(|(name, key)| {
        let puzzle = Scattered {
            states: 190_000,
            key,
        };
        let solver = Solver::new(&puzzle);
        race.time(&format!("tablebase_keys/{name}"), 1, || {
            solver.solve().unwrap()
        })
    });
    race.compare(&floats, &[&random]);
    race.compare(&top_bits, &[&random]);
}
