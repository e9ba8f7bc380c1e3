use std::collections::{BTreeMap, BTreeSet, HashMap};

use frogtable::explore::{Explorer, domain_size};
use frogtable::generate::{Compact, OwnedTable, Solver};
use frogtable::tables::{CROSSING_3, SWAP_3, SWAP_5, SWAP_8, compact};
use frogtable::{Board, Storage};

use crate::common::reference::{self, Answer, Rules};
use crate::common::{self, board};

/// Calls `test` with seeded random puzzles: their rules, start and answers, and a table that is
/// compact half of the time.
fn each_puzzle(
    seed: u64,
    mut test: impl FnMut(&Rules, &str, &BTreeMap<String, Answer>, OwnedTable),
) {
    let mut rng = fastrand::Rng::with_seed(seed);
    for round in 0..84 {
        let (plain, start, goal) = common::random_puzzle(&mut rng, round % 7 + 2);
        let mut solver = common::solver(&plain, &start, &goal);
        if round % 2 == 1 {
            solver = solver.with_compact([Compact::Smallest, Compact::Fastest][round / 2 % 2]);
        }
        test(&plain, &start, &plain.solve(&goal), solver.solve().unwrap());
    }
}

#[test]
fn the_counts_match_the_reference() {
    each_puzzle(17, |rules, start, answers, solved| {
        let explorer = Explorer::new(solved.table());
        let at = |distance| {
            answers
                .values()
                .flatten()
                .filter(|answer| answer.0 == distance)
                .count() as u64
        };
        let histogram: Vec<_> = (0..).map(at).take_while(|&boards| boards > 0).collect();
        assert_eq!(explorer.solvable_count(), Ok(histogram.iter().sum()));
        assert_eq!(explorer.histogram(), Ok(histogram));
        assert_eq!(
            domain_size(common::rules(rules), board(start)),
            answers.len() as u64
        );

        let (mut seen, mut stack) = (BTreeSet::new(), vec![start.to_owned()]);
        while let Some(board) = stack.pop() {
            if seen.insert(board.clone()) {
                stack.extend(rules.moves(&board).into_iter().map(|mv| mv.after));
            }
        }
        let dead = seen
            .iter()
            .filter(|&board| answers[board].is_none())
            .count();
        let reachable = explorer.reachable().unwrap();
        assert_eq!(
            (reachable.boards, reachable.dead),
            (seen.len() as u64, dead as u64)
        );
        if rules.backward {
            let expected = if answers[start].is_none() {
                Some(0.0)
            } else {
                (dead == 0).then_some(1.0)
            };
            assert_eq!(explorer.win_chance(), Ok(expected));
        }
    });
}

#[test]
fn solutions_come_once_each_in_canonical_order() {
    fn first_lines(
        rules: &Rules,
        answers: &BTreeMap<String, Answer>,
        line: Vec<String>,
        lines: &mut Vec<Vec<String>>,
    ) {
        let board = line.last().unwrap();
        if matches!(answers[board], Some((0, _))) {
            lines.push(line[1..].into());
        }
        for mv in reference::optimal_moves(rules, answers, board) {
            if lines.len() < 50 {
                first_lines(rules, answers, [&line[..], &[mv.after]].concat(), lines);
            }
        }
    }
    each_puzzle(18, |rules, start, answers, solved| {
        let (explorer, mut expected) = (Explorer::new(solved.table()), Vec::new());
        first_lines(rules, answers, vec![start.into()], &mut expected);
        let boards = |line: Vec<(_, frogtable::Board)>| {
            Vec::from_iter(line.iter().map(|step| step.1.to_string()))
        };
        assert_eq!(
            Vec::from_iter(explorer.solutions().take(50).map(boards)),
            expected
        );
        let count = reference::solution_count(rules, answers, start);
        let found = explorer.solution_count().unwrap();
        assert_eq!(
            (found.to_string(), found.to_u64()),
            (count.to_string(), count.try_into().ok())
        );
    });
    let crossing_2 = frogtable::tables::CROSSING_2;
    assert_eq!(Explorer::new(crossing_2).solutions().count(), 2518);
}

#[test]
fn the_win_chance_is_the_mean_of_those_one_move_on() {
    fn chance(rules: &Rules, board: &str, known: &mut HashMap<String, f64>) -> f64 {
        if !known.contains_key(board) {
            let moves = rules.moves(board);
            let each = moves
                .iter()
                .map(|mv| chance(rules, &mv.after, known) / moves.len() as f64);
            let mean = each.sum();
            known.insert(board.into(), mean);
        }
        known[board]
    }
    // Its levels are large enough to be split among several maps.
    let (start, solved) = (">>>>>_<<<<<", common::solve("crossing", ">>>>>_<<<<<"));
    let mut known = HashMap::from([("_".repeat(11), 1.0)]);
    let expected = chance(&Rules::parse("crossing"), start, &mut known);
    let found = Explorer::new(solved.table()).win_chance();
    assert!((found.unwrap().unwrap() / expected - 1.0).abs() < 1e-12);

    let mut uncertain = 0;
    each_puzzle(19, |rules, _, answers, solved| {
        let mut known = HashMap::from([(solved.table().goal().to_string(), 1.0)]);
        for start in answers.keys().step_by(41).filter(|_| !rules.backward) {
            let table = solved.table().with_start(board(start)).unwrap();
            let (found, expected) = (
                Explorer::new(table).win_chance(),
                chance(rules, start, &mut known),
            );
            assert!(
                (found.unwrap().unwrap() - expected).abs() < 1e-12,
                "{table:?}"
            );
            uncertain += u32::from(0.01 < expected && expected < 0.99);
        }
    });
    assert!(uncertain > 30);
}

#[test]
fn changes_match_a_comparison_of_the_references() {
    let mut rng = fastrand::Rng::with_seed(20);
    let mut totals = [0; 5];
    each_puzzle(21, |_, start, new, solved| {
        let (plain, other, goal) = common::random_puzzle(&mut rng, start.len());
        let (old, before) = (
            plain.solve(&goal),
            common::solver(&plain, &other, &goal).solve().unwrap(),
        );
        let mut expected = [0; 5];
        for board in BTreeSet::from_iter(old.keys().chain(new.keys())) {
            let answer = |answers: &BTreeMap<String, Answer>| {
                let (distance, best) = answers.get(board)?.clone()?;
                // The goal's answer has no move, so two goals are alike.
                Some((distance, best.map(|mv| (mv.from, mv.hop))))
            };
            match (answer(&old), answer(new)) {
                (old, new) if old == new => {}
                (None, _) => expected[0] += 1,
                (_, None) => expected[1] += 1,
                (Some(old), Some(new)) if new.0 < old.0 => expected[2] += 1,
                (Some(old), Some(new)) if new.0 > old.0 => expected[3] += 1,
                _ => expected[4] += 1,
            }
        }
        let c = Explorer::new(solved.table())
            .changes_since(before.table())
            .unwrap();
        assert_eq!(
            [c.gained, c.lost, c.shorter, c.longer, c.other_move],
            expected
        );
        (0..5).for_each(|kind| totals[kind] += expected[kind]);
    });
    assert!(!totals.contains(&0));

    let c = Explorer::new(SWAP_5).changes_since(SWAP_3).unwrap();
    assert_eq!(
        [c.gained, c.lost, c.shorter, c.longer, c.other_move],
        [476, 72, 0, 0, 0]
    );
}

#[test]
fn a_count_that_does_not_fit_says_what_it_needs() {
    let error = Explorer::new(CROSSING_3)
        .with_max_memory(5000)
        .reachable()
        .unwrap_err();
    assert!(error.limit() == Some(5000) && error.needed() > 5000);
    assert!(
        error
            .to_string()
            .ends_with("but the memory limit is 4.9 KiB"),
        "{error}"
    );
}

#[test]
fn a_table_too_large_to_list_is_proven_on_its_diagram() {
    let solver = Solver::new(frogtable::Rules::SWAP, Board::from_teams(8, 24, 0).unwrap());
    let solved = solver.with_compact(Compact::Smallest).solve().unwrap();
    let explorer = Explorer::new(solved.table()).with_max_memory(4 << 20);
    // All C(32, 8) boards are solvable, and an entry has 11 bytes.
    assert_eq!(explorer.default_size().unwrap().answers, 11 * 10_518_300);
    assert_eq!(explorer.verify(), Ok(Ok(())));
}

#[test]
fn a_diagram_that_does_not_fit_is_proven_a_board_at_a_time_if_its_default_storage_would() {
    let within = |bytes| {
        Explorer::new(compact::SWAP_3)
            .with_max_memory(bytes)
            .verify()
    };
    let array = SWAP_3.size_in_bytes() as u64;
    assert_eq!(within(array), Ok(Ok(())));
    assert_eq!(within(array - 1).unwrap_err().limit(), Some(array - 1));
}

#[test]
fn a_diagram_that_does_not_fit_is_counted_by_listing_a_board_for_each_two_bytes() {
    let within = |bytes| Explorer::new(compact::CROSSING_3).with_max_memory(bytes);
    let (solvable, histogram) = (2072, Explorer::new(CROSSING_3).histogram().unwrap());
    assert_eq!(within(2 * solvable).solvable_count(), Ok(solvable));
    assert_eq!(within(2 * solvable).histogram(), Ok(histogram));

    let less = 2 * solvable - 1;
    assert_eq!(
        within(less).solvable_count().unwrap_err().limit(),
        Some(less)
    );
    assert_eq!(within(less).histogram().unwrap_err().limit(), Some(less));
}

#[test]
fn the_default_size_is_that_of_a_default_solve() {
    let mut storages = Vec::new();
    each_puzzle(22, |rules, start, _, solved| {
        let goal = solved.table().goal().to_string();
        let default = common::solver(rules, start, &goal).solve().unwrap();
        let size = Explorer::new(solved.table()).default_size().unwrap();
        assert_eq!(
            (size.storage, size.answers),
            (
                default.table().storage(),
                default.table().size_in_bytes() as u64
            )
        );
        storages.push((solved.table().storage(), size.storage));
    });
    for default in [Storage::Array, Storage::Sorted] {
        assert!(storages.contains(&(Storage::Compact, default)));
    }
}

#[test]
fn the_size_is_that_of_the_saved_answers_and_of_the_emitted_hash() {
    for table in [SWAP_3, SWAP_8, compact::SWAP_8] {
        let size = Explorer::new(table).size().unwrap();
        assert_eq!(size.storage, table.storage());
        assert_eq!(size.answers + size.hash, table.size_in_bytes() as u64);
        // A file adds a header and a checksum.
        #[cfg(feature = "file")]
        assert_eq!(
            size.answers as usize + common::format::HEADER + 4,
            common::saved(table).len()
        );
    }
    // The manual gives the fastest form's hash 12 to 25 bytes a solvable board.
    let fastest = SWAP_8.to_compact(Compact::Fastest).unwrap();
    let hash = Explorer::new(fastest.table()).size().unwrap().hash;
    assert!((12 * 5093..=25 * 5093).contains(&hash), "{hash}");
}
