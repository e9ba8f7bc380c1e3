use frogtable::generate::{SolveError, Solver};
use frogtable::{Board, Hops, Rules, Storage};

use crate::common::{self, assert_matches_reference, board, reference, solve};

fn solver(rules: Rules, right: usize, gaps: usize, left: usize) -> Solver {
    Solver::new(rules, Board::from_teams(right, gaps, left).unwrap())
}

#[test]
fn every_known_distance_and_number_of_solutions_is_found() {
    for [puzzle, start, goal, distance, _solutions, _] in common::answers() {
        let rules = common::rules(&reference::Rules::parse(puzzle));
        let solver = Solver::new(rules, board(start)).with_goal(board(goal));
        let solved = solver.solve().unwrap();
        let found = solved.table().probe(board(start)).unwrap().distance();
        assert_eq!(found, distance.parse().ok(), "{puzzle} {start}");
        assert_eq!(
            (solved.table().start(), solved.table().goal()),
            (board(start), board(goal))
        );
        #[cfg(feature = "explore")]
        {
            let count = frogtable::explore::Explorer::new(solved.table()).solution_count();
            assert_eq!(count.unwrap().to_string(), _solutions, "{puzzle} {start}");
        }
    }
}

#[test]
fn random_rules_and_goals_match_the_reference() {
    let mut rng = fastrand::Rng::with_seed(6);
    let mut kinds = std::collections::HashSet::new();
    for round in 0..200 {
        let plain = reference::Rules::random(&mut rng);
        let start = reference::random_board(&mut rng, round % if plain.banks { 8 } else { 10 } + 1);
        let mut solver = Solver::new(common::rules(&plain), board(&start));
        let mut goal = plain.default_goal(&start);
        if !plain.banks && rng.bool() {
            goal = reference::shuffled(&mut rng, &start);
            solver = solver.with_goal(board(&goal));
        }
        let solved = solver.solve().unwrap();
        assert_matches_reference(solved.table(), &plain, &goal);
        kinds.insert((plain.banks, solved.table().storage()));
    }
    assert_eq!(kinds.len(), 4, "each storage is met with and without banks");
}

#[test]
fn mirroring_a_board_and_its_goal_keeps_the_distance() {
    let mut rng = fastrand::Rng::with_seed(7);
    for round in 0..200 {
        let mut plain = reference::Rules::random(&mut rng);
        plain.banks = false;
        let goal = reference::random_board(&mut rng, round % 12 + 1);
        let [ours, theirs] = [goal.clone(), reference::mirrored(&goal)].map(|goal| {
            let solver = Solver::new(common::rules(&plain), board(&goal));
            solver.with_goal(board(&goal)).solve().unwrap()
        });
        assert_eq!(
            ours.table().entries().count(),
            theirs.table().entries().count()
        );
        for (entry, outcome) in ours.table().entries() {
            let mirror = board(&reference::mirrored(&entry.to_string()));
            assert_eq!(
                theirs.table().probe(mirror).unwrap().distance(),
                outcome.distance()
            );
        }
    }
}

#[test]
fn distances_past_a_byte_do_not_wrap() {
    let solved = solver(Rules::SWAP, 15, 1, 16).solve().unwrap();
    let table = solved.table();
    assert_eq!(table.probe(table.start()).unwrap().distance(), Some(271));
    assert_eq!(
        table.line(table.start()).unwrap().last().unwrap().1,
        table.goal()
    );
}

#[test]
fn the_smaller_storage_is_chosen_whatever_the_memory() {
    assert_eq!(solve("swap", ">>>_<<<").table().storage(), Storage::Array);
    assert_eq!(solve("swap", ">>>_<<<<").table().storage(), Storage::Sorted);
    assert_eq!(
        solve("crossing", ">>>>_<<<<").table().storage(),
        Storage::Array
    );

    for puzzle in ["--hops 1", "--hops 2", "--hops 3", "--hops 4", "--hops 2,4"] {
        let solved = solve(&format!("crossing --over frog {puzzle}"), "________");
        let as_entries = 11 * solved.table().entries().count();
        let array = solved.table().storage() == Storage::Array;
        assert_eq!(array, 2 * 3usize.pow(8) <= as_entries, "{puzzle}");
    }

    // With jumps alone few boards are solvable. They fit in 1 MB, and an array does not.
    let roomy = solve("crossing --hops 2 --over frog", "____________");
    let solver = Solver::new(roomy.table().rules(), roomy.table().start());
    let tight = solver.with_max_memory(1_000_000).solve().unwrap();
    assert_eq!(
        [roomy.table().storage(), tight.table().storage()],
        [Storage::Sorted; 2]
    );
    assert!(roomy.table().entries().eq(tight.table().entries()));
}

#[test]
fn progress_counts_the_boards_at_each_distance() {
    for start in [">>>_<<<", ">>>>_<<<<"] {
        let plain = reference::Rules::parse("swap");
        let answers = plain.solve(&plain.default_goal(start));
        let distances: Vec<_> = answers.values().flatten().map(|answer| answer.0).collect();
        let within = |d| {
            (
                d,
                distances.iter().filter(|&&other| other <= d).count() as u64,
            )
        };
        let expected: Vec<_> = (0..=*distances.iter().max().unwrap()).map(within).collect();

        let mut reports = Vec::new();
        let report = |p: frogtable::generate::Progress| reports.push((p.distance(), p.solvable()));
        Solver::new(Rules::SWAP, board(start))
            .solve_with_progress(report)
            .unwrap();
        assert_eq!(reports, expected);
    }
}

#[test]
fn a_goal_that_makes_no_sense_is_refused_by_name() {
    let reason = |rules, goal| {
        solver(rules, 1, 1, 1)
            .with_goal(board(goal))
            .solve()
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        reason(Rules::CROSSING, "<_>"),
        "a puzzle with banks takes no goal; its goal is the empty river"
    );
    assert_eq!(
        reason(Rules::SWAP, "<_<"),
        "the goal does not suit the start: '>_<' has 1+1 frogs, but the goal '<_<' has 0+2"
    );
}

#[test]
fn a_known_size_past_the_limit_is_refused_before_any_work() {
    let refusal = |solver: Solver| {
        solver
            .solve_with_progress(|_| panic!("the search began"))
            .unwrap_err()
    };
    // With hops of 1 and 3 the entries are tried too, but they would be larger than the array.
    for hops in [[1, 2], [1, 3]] {
        let crossing = solver(
            Rules::CROSSING.with_hops(Hops::new(&hops).unwrap()),
            9,
            1,
            9,
        );
        let error = refusal(crossing.clone());
        let SolveError::Memory(memory) = error else {
            panic!("{error}");
        };
        // An array has two bytes a board.
        assert_eq!(memory.needed() / 3u64.pow(19), 2, "{error}");
        let advice =
            "GiB, but the memory limit is 512.0 MiB; raise it with `Solver::with_max_memory`";
        assert!(error.to_string().contains(advice), "{error}");

        // The two sizes round to the same figure.
        let error = refusal(crossing.with_max_memory(memory.needed() - 1));
        assert!(
            error.to_string().starts_with("the work needs more than "),
            "{error}"
        );
    }
}

#[test]
fn memory_that_the_system_refuses_is_an_error() {
    let unlimited = solver(Rules::CROSSING, 16, 0, 16).with_max_memory(u64::MAX);
    assert!(matches!(
        unlimited.solve(),
        Err(SolveError::Memory(error)) if error.limit().is_none()
    ));
}

#[test]
fn an_owned_table_debugs_as_its_puzzle_and_not_its_bytes() {
    let text = format!("{:?}", solve("swap", ">>>_<<<"));
    assert!(text.contains("<<<_>>>") && text.len() < 300, "{text}");
}

#[test]
fn any_storage_is_that_of_the_method_and_has_the_same_answers() {
    for (puzzle, start, storage) in [
        ("crossing", ">>_<<", Storage::Compact),
        ("swap", ">>>>_<<<", Storage::Compact),
        ("crossing --backward", ">>_<<", Storage::Array),
        ("swap --backward", ">>>>_<<<", Storage::Sorted),
    ] {
        let plain = reference::Rules::parse(puzzle);
        let solver = Solver::new(common::rules(&plain), board(start));
        let solved = solver.with_any_storage().solve().unwrap();
        assert_eq!(solved.table().storage(), storage, "{puzzle}");
        assert_matches_reference(solved.table(), &plain, &plain.default_goal(start));
    }
}
