//! What a tablebase takes from the heap, as a counting allocator sees it.

#![cfg(feature = "generate")]

use std::hint::black_box;

use allocation_counter::measure;
use frogtable::generate::Compact;
use frogtable::tablebase::{Puzzle, SolveError, Solver};

const FORMS: [Compact; 2] = [Compact::Fastest, Compact::Smallest];

/// States in a ring, with nine moves forward from each, and keys with no pattern.
struct Ring {
    states: u64,
    max_cost: u32,
}

impl Puzzle for Ring {
    type State = u64;
    type Move = u32;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        [1]
    }

    fn is_goal(&self, state: u64) -> bool {
        state == 0
    }

    fn moves(&self, state: u64) -> impl IntoIterator<Item = (u32, u64)> {
        (1..=9).map(move |step| (step, (state + u64::from(step)) % self.states))
    }

    fn key(&self, state: u64) -> u64 {
        fastrand::Rng::with_seed(state).u64(..)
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
    for (form, max_cost) in FORMS.into_iter().flat_map(|form| [(form, 1), (form, 3)]) {
        let ring = Ring {
            states: 3000,
            max_cost,
        };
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

/// The manual's four million states in 512 MiB, both divided by 8. That is a power of two, so the maps
/// are as full. With fewer states than this, the smallest form takes more for each.
#[test]
fn states_with_nine_moves_each_fit_the_memory_that_the_manual_gives() {
    let ring = Ring {
        states: 500_000,
        max_cost: 1,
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

#[test]
fn no_query_allocates() {
    let ring = Ring {
        states: 100,
        max_cost: 3,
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
