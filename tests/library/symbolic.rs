use frogtable::generate::{Compact, SolveError, Solver};
use frogtable::{Over, Rules};

use crate::common::{self, board, reference};

#[test]
fn large_puzzles_have_their_known_answers() {
    for [puzzle, start, distance, solvable, _] in common::large_answers() {
        // Crossing 11+11 takes longer than the others together. The benchmark checks it.
        if puzzle == "crossing" && start.len() > 21 {
            continue;
        }
        let solver = Solver::new(
            common::rules(&reference::Rules::parse(puzzle)),
            board(start),
        );
        let solver = solver
            .with_compact(Compact::Smallest)
            .with_max_memory(160 << 20);
        let mut last = None;
        let solved = solver
            .solve_with_progress(|progress| last = Some(progress))
            .unwrap();
        let (table, last) = (solved.table(), last.unwrap());
        assert_eq!(
            table.line(board(start)).unwrap().count().to_string(),
            distance
        );
        assert_eq!(
            (last.solvable().to_string(), last.distance()),
            (solvable.into(), table.max_distance())
        );
        assert_eq!(table.verify(), Ok(()));
    }
}

#[test]
fn a_search_that_cannot_fit_is_refused_before_it_starts() {
    let [_, start, _, solvable, _] = common::large_answers()[4];
    let entries = 11 * solvable.parse::<u64>().unwrap();
    // More rules only add solvable boards.
    let more = Rules::SWAP.with_over(Over::Anything);
    for rules in [Rules::SWAP, more, more.with_backward(true)] {
        let solver = Solver::new(rules, start.parse().unwrap());
        let error = solver.solve_with_progress(|_| panic!("it started"));
        let Err(SolveError::Memory(error)) = error else {
            panic!("{error:?}");
        };
        assert!(error.needed() > entries, "{rules}: {error}");
    }
}
