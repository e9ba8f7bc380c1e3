//! What a tablebase takes from the heap, as a counting allocator sees it.

#![cfg(feature = "generate")]

use std::hint::black_box;

use allocation_counter::measure;
use frogtable::generate::Compact;
use frogtable::tablebase::{Puzzle, SolveError, Solver};

const FORMS: [Compact; 2] = [Compact::Fastest, Compact::Smallest];

/// Which moves the states of a ring have.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Nine steps forward, none of which can be undone.
    OneWay,
    /// Those, and nine back.
    Reversible,
    /// Those forward that do not pass the goal.
    Acyclic,
    /// Those, with each state as a start, and found after all that it leads to.
    Deep,
}

/// States in a ring, whose keys have no pattern.
#[derive(Clone, Copy)]
struct Ring {
    states: u64,
    max_cost: u32,
    kind: Kind,
    has_state: bool,
}

const RING: Ring = Ring {
    states: 3000,
    max_cost: 1,
    kind: Kind::OneWay,
    has_state: false,
};

/// Each is the other's inverse, modulo 2^64.
const MULTIPLIERS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xf1de_83e1_9937_733d];

impl Puzzle for Ring {
    type State = u64;
    type Move = u32;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        (1..if self.kind == Kind::Deep {
            self.states
        } else {
            2
        })
            .rev()
    }

    fn is_goal(&self, state: u64) -> bool {
        state == 0
    }

    fn moves(&self, state: u64) -> impl IntoIterator<Item = (u32, u64)> {
        let steps = match self.kind {
            Kind::OneWay => 1..=9,
            Kind::Reversible => -9..=9,
            Kind::Acyclic | Kind::Deep => 1..=9.min(((self.states - state) % self.states) as i32),
        };
        let next = move |step: i32| (state + self.states).wrapping_add_signed(step.into());
        let steps = steps.rev().filter(|&step| step != 0);
        steps.map(move |it| (it.unsigned_abs(), next(it) % self.states))
    }

    fn key(&self, state: u64) -> u64 {
        state.wrapping_mul(MULTIPLIERS[0])
    }

    fn state(&self, key: u64) -> Option<u64> {
        self.has_state.then_some(key.wrapping_mul(MULTIPLIERS[1]))
    }

    fn cost(&self, _: u64, step: u32) -> u32 {
        step.min(self.max_cost)
    }
}

/// Whether the puzzle is solved, and the most bytes that were held.
fn peak(solver: Solver<'_, Ring>) -> (bool, u64) {
    let mut fits = false;
    let heap = measure(|| match solver.solve() {
        Err(SolveError::Memory { error, .. }) if error.limit().is_some() => {}
        solved => fits = solved.unwrap().states().len() > 0,
    });
    (fits, heap.bytes_max)
}

#[test]
fn the_solver_keeps_to_its_limit_and_does_not_give_up_early() {
    let rings = [
        RING,
        Ring {
            max_cost: 3,
            ..RING
        },
        Ring {
            kind: Kind::Reversible,
            has_state: true,
            ..RING
        },
        Ring {
            kind: Kind::Acyclic,
            ..RING
        },
    ];
    for (form, ring) in FORMS
        .into_iter()
        .flat_map(|form| rings.map(|ring| (form, ring)))
    {
        let within = |limit| peak(Solver::new(&ring).with_compact(form).with_max_memory(limit));
        let (_, whole) = within(u64::MAX);
        for limit in (0..=25).map(|step| whole * step / 20) {
            let (fits, peak) = within(limit);
            // The error's text is not counted, nor a map's few bytes of padding.
            assert!(peak <= limit + 64, "{peak} of {limit} bytes");
            assert!(
                fits || limit < whole + whole / 10,
                "refused {limit} bytes, though {whole} suffice"
            );
        }
    }
}

/// The manual's four million states with one-way moves in 512 MiB, both divided by 8. That is a
/// power of two, so the maps are as full. With fewer states than this, the smallest form takes more
/// for each.
#[test]
fn states_with_nine_one_way_moves_each_fit_the_memory_that_the_manual_gives() {
    let ring = Ring {
        states: 500_000,
        ..RING
    };
    for form in FORMS {
        let solver = Solver::new(&ring)
            .with_compact(form)
            .with_max_memory(64 << 20);
        let par = 499_999u32.div_ceil(9);
        assert_eq!(
            solver.solve().unwrap().tablebase().distance(1),
            Ok(Some(par))
        );
    }
}

/// The limit leaves no room for moves: a byte for each would be 9 or 18 more a state.
#[test]
fn no_move_is_kept_that_can_be_found_again_nor_by_the_proof_or_the_fingerprint() {
    for kind in [Kind::Reversible, Kind::Acyclic, Kind::Deep] {
        let ring = Ring {
            states: 260_000,
            kind,
            has_state: true,
            ..RING
        };
        let solver = Solver::new(&ring).with_max_memory(34 * ring.states);
        let solved = solver.solve().unwrap();
        let heap = measure(|| {
            solved.tablebase().verify().unwrap();
            black_box(solved.tablebase().fingerprint());
        });
        assert!(heap.bytes_max < 28 * ring.states, "{heap:?}");
    }
}

/// Each state has a move to every other, which costs the square of their difference. So the distance of
/// the nth state falls n times.
struct Complete {
    starts: std::ops::Range<u32>,
}

impl Puzzle for Complete {
    type State = u32;
    type Move = u32;

    fn starts(&self) -> impl IntoIterator<Item = u32> {
        self.starts.clone()
    }

    fn is_goal(&self, state: u32) -> bool {
        state == 0
    }

    fn moves(&self, _: u32) -> impl IntoIterator<Item = (u32, u32)> {
        (0..1000).map(|to| (to, to))
    }

    fn key(&self, state: u32) -> u64 {
        state.into()
    }

    fn cost(&self, from: u32, to: u32) -> u32 {
        from.abs_diff(to).pow(2).max(1)
    }
}

#[test]
fn a_distance_that_falls_many_times_takes_no_memory_for_each() {
    for starts in [0..1, 1..2, 999..1000] {
        let puzzle = Complete { starts };
        let solver = Solver::new(&puzzle).with_max_memory(200_000);
        let solved = solver.solve().unwrap();
        assert!(solved.states().all(|(state, it)| it == Some(state)));
    }
}

#[test]
fn no_query_allocates() {
    let ring = Ring {
        states: 100,
        max_cost: 3,
        ..RING
    };
    for form in FORMS {
        let solved = Solver::new(&ring).with_compact(form).solve().unwrap();
        let heap = measure(|| {
            for (state, _) in solved.states() {
                black_box(solved.tablebase().line(state).unwrap().last());
                black_box(solved.tablebase().rated_moves(state).unwrap().last());
            }
        });
        assert_eq!(heap.count_total, 0);
    }
}

#[cfg(feature = "file")]
#[test]
fn saving_and_loading_allocate_nothing() {
    for form in FORMS {
        let solved = Solver::new(&RING).with_compact(form).solve().unwrap();
        let mut file = Vec::with_capacity(1 << 20);
        let heap = measure(|| {
            let write = |bytes: &[u8]| std::io::Write::write_all(&mut file, bytes);
            solved.tablebase().save(write).unwrap();
            assert!(frogtable::tablebase::Tablebase::load(&RING, &file).is_ok());
        });
        assert_eq!(heap.count_total, 0);
    }
}
