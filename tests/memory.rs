//! What the library takes from the heap, as a counting allocator sees it.

#![cfg(all(feature = "tables", feature = "generate"))]

use std::hint::black_box;

use allocation_counter::measure;
use frogtable::generate::{Compact, SolveError, Solver};
use frogtable::tables::{CROSSING_3, SWAP_8, compact};
use frogtable::{Board, Greedy, Hops, Over, Rules};

/// Whether the puzzle is solved. Only its memory limit may stop it.
fn is_solved(solver: &Solver) -> bool {
    match solver.solve() {
        Ok(_) => true,
        Err(SolveError::Memory(error)) if error.limit().is_some() => false,
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn no_query_allocates() {
    let solved = Solver::new(Rules::SWAP, SWAP_8.start()).solve().unwrap();
    let heap = measure(|| {
        for table in [CROSSING_3, SWAP_8, compact::SWAP_8, solved.table()] {
            black_box(table).verify().unwrap();
            for (board, _) in black_box(table).entries() {
                black_box(table.probe(board).unwrap());
                black_box(table.line(board).unwrap().last());
                for (mv, _) in table.rated_moves(board).unwrap() {
                    black_box(table.rules().play(board, mv).unwrap());
                }
            }
        }
        black_box(black_box("[1, 0, -1]").parse::<Board>().unwrap());
        black_box(Greedy::new(black_box(50), 50).last());
    });
    assert_eq!(heap.count_total, 0);
    assert_eq!(
        measure(|| drop(black_box(vec![0]))).count_total,
        1,
        "the counter counts"
    );
}

#[test]
fn crossing_peaks_below_three_and_a_half_bytes_a_board() {
    let solver = Solver::new(Rules::CROSSING, Board::from_teams(6, 1, 6).unwrap());
    let peak = measure(|| drop(solver.solve().unwrap())).bytes_max;
    assert!(peak as f64 <= 3.5 * 3f64.powi(13), "{peak} bytes");
}

#[test]
fn the_solver_keeps_to_its_limit_and_does_not_give_up_early() {
    let steps = Rules::CROSSING.with_hops(Hops::new(&[1]).unwrap());
    let jumps = (Rules::CROSSING.with_over(Over::Frog)).with_hops(Hops::new(&[2, 4]).unwrap());
    for (rules, right, gaps, left) in [
        (Rules::SWAP, 8, 16, 8),
        (Rules::SWAP, 11, 1, 11),
        (Rules::SWAP, 10, 1, 10),
        (Rules::SWAP.with_backward(true), 5, 3, 5),
        (steps, 0, 12, 0),
        (jumps, 0, 12, 0),
    ] {
        let solver = Solver::new(rules, Board::from_teams(right, gaps, left).unwrap());
        let mut fits = false;
        let whole = measure(|| fits = is_solved(&solver)).bytes_max;
        assert_eq!(fits, gaps != 16, "only the first is out of reach");
        for limit in (0..15).map(|step| (20_000.0 * 1.5f64.powi(step)) as u64) {
            let mut fits_limit = false;
            let limited = solver.clone().with_max_memory(limit);
            let peak = measure(|| fits_limit = is_solved(&limited)).bytes_max;
            // A map's few bytes of padding are not counted.
            assert!(peak <= limit + 64, "{peak} of {limit} bytes under {rules}");
            assert!(
                fits_limit || !fits || 2 * whole > limit,
                "refused {limit} bytes under {rules}, though {whole} suffice"
            );
        }
    }
}

#[test]
fn a_compact_table_is_solved_within_its_limit() {
    for (rules, frogs) in [
        (Rules::CROSSING, 7),
        (Rules::SWAP, 12),
        (Rules::SWAP.with_backward(true), 6),
    ] {
        let solver = Solver::new(rules, Board::from_teams(frogs, 1, frogs).unwrap());
        let fits = (0..12).map(|step| {
            let (limit, mut fits) = ((50_000.0 * 1.5f64.powi(step)) as u64, false);
            let limited = solver
                .clone()
                .with_compact(Compact::Fastest)
                .with_max_memory(limit);
            let peak = measure(|| fits = is_solved(&limited)).bytes_max;
            assert!(peak <= limit + 256, "{peak} of {limit} bytes under {rules}");
            fits
        });
        let fits: Vec<_> = fits.collect();
        assert!(fits.is_sorted() && fits[0] != fits[11], "{rules}: {fits:?}");
    }
}

#[test]
fn a_table_that_fits_as_entries_is_not_refused_because_its_array_nearly_fits() {
    let jumps = Rules::CROSSING.with_hops(Hops::new(&[2]).unwrap());
    let solver = Solver::new(jumps, Board::from_teams(0, 13, 0).unwrap());
    let fits = |tenths: u64| is_solved(&solver.clone().with_max_memory(100_000 * tenths));
    let fits: Vec<_> = (20..60).step_by(2).map(fits).collect();
    assert!(fits.is_sorted() && fits.contains(&true), "{fits:?}");
}

#[cfg(feature = "explore")]
#[test]
fn a_table_is_made_compact_within_the_limit() {
    let table = frogtable::tables::CROSSING_4;
    let fits = (0..10).map(|step| {
        let (limit, mut made) = ((40_000.0 * 1.25f64.powi(step)) as u64, None);
        let explorer = frogtable::explore::Explorer::new(table).with_max_memory(limit);
        let heap = measure(|| made = explorer.to_compact(Compact::Smallest).ok());
        let peak = heap.bytes_max + table.size_in_bytes() as u64;
        assert!(peak <= limit + 256, "{peak} of {limit} bytes");
        let made = made.inspect(|made| {
            assert_eq!(
                made.table().size_in_bytes(),
                compact::CROSSING_4.size_in_bytes()
            );
            assert!(made.table().entries().eq(table.entries()));
        });
        made.is_some()
    });
    let fits: Vec<_> = fits.collect();
    assert!(fits.is_sorted() && fits[0] != fits[9], "{fits:?}");
}

#[cfg(feature = "file")]
#[test]
fn loading_allocates_nothing_even_for_a_huge_declared_length() {
    let good = include_bytes!("data/v1-sorted.frog");
    let mut huge = good.to_vec();
    huge[31..39].fill(0x7f);
    let heap = measure(|| {
        assert!(frogtable::Table::load(black_box(good)).is_ok());
        assert!(frogtable::Table::load(black_box(include_bytes!("data/v2-smallest.frog"))).is_ok());
        let refused = frogtable::Table::load(black_box(&huge));
        assert!(matches!(refused, Err(frogtable::LoadError::Length { .. })));
    });
    assert_eq!(heap.count_total, 0);
}
