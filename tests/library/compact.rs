use frogtable::generate::{Compact, OwnedTable, Solver};
use frogtable::tables::compact;
use frogtable::{Board, Outcome, Rules, Storage, Table};

use crate::common::format::Draft;
use crate::common::{
    self, Expected, assert_matches, assert_matches_reference, board, built_ins, reference, saved,
};

const FORMS: [(Compact, usize); 2] = [(Compact::Smallest, 1), (Compact::Fastest, 4)];

fn compact_built_in(puzzle: &str, frogs: usize) -> Table<'static> {
    let family = if puzzle == "swap" {
        compact::swap
    } else {
        compact::crossing
    };
    family(frogs).unwrap()
}

/// Boards of other lengths and with other teams must be errors, and never dead.
fn assert_refuses_other_boards(table: Table<'_>, rng: &mut fastrand::Rng) {
    let goal = table.goal().to_string();
    let teams = |text: &str| ['<', '>'].map(|frog| text.matches(frog).count());
    for length in (1..=32).chain([goal.len(); 200]) {
        let text = reference::random_board(rng, length);
        let inside =
            length == goal.len() && (table.rules().banks() || teams(&text) == teams(&goal));
        assert_eq!(
            table.probe(board(&text)).is_ok(),
            inside,
            "{text} in {table:?}"
        );
    }
}

#[test]
fn both_forms_of_every_built_in_match_the_reference_and_its_fingerprint() {
    let mut rng = fastrand::Rng::with_seed(11);
    let pins = common::fingerprints();
    for (index, (puzzle, frogs, plain)) in built_ins().into_iter().enumerate() {
        let smallest = compact_built_in(puzzle, frogs);
        let fastest = plain.to_compact(Compact::Fastest).unwrap();
        for table in [smallest, fastest.table()] {
            assert_eq!(
                (table.storage(), table.start()),
                (Storage::Compact, plain.start())
            );
            assert_matches(table, Expected::built_in(puzzle, frogs));
            assert_refuses_other_boards(table, &mut rng);
            assert_eq!(table.fingerprint().to_string(), pins[index][5]);
            assert_eq!(table.verify(), Ok(()));
            assert!(
                table
                    .line(table.start())
                    .unwrap()
                    .eq(plain.line(plain.start()).unwrap())
            );
        }
    }
    assert!(
        compact::swap(0)
            .or(compact::swap(9))
            .or(compact::crossing(5))
            .is_none()
    );
}

#[test]
fn both_forms_match_the_reference_under_random_rules_and_goals() {
    let mut rng = fastrand::Rng::with_seed(12);
    for round in 0..72 {
        let (plain, start, goal) = common::random_puzzle(&mut rng, round % 9 + 1);
        let expected = Expected::new(&plain, &goal);
        for (form, _) in FORMS {
            let solved = common::solver(&plain, &start, &goal)
                .with_compact(form)
                .solve()
                .unwrap();
            assert_eq!(
                (solved.table().storage(), solved.table().start()),
                (Storage::Compact, board(&start))
            );
            assert_matches(solved.table(), &expected);
            assert_refuses_other_boards(solved.table(), &mut rng);
            assert_eq!(
                Table::load(&saved(solved.table())).unwrap().verify(),
                Ok(())
            );
        }
    }
}

#[test]
fn the_first_and_last_boards_of_thirty_two_stones_are_listed_once() {
    for goal in [
        "_".repeat(32),
        "<".repeat(32),
        "<".to_owned() + &"_".repeat(31),
    ] {
        for (form, _) in FORMS {
            let plain = reference::Rules::parse("swap");
            let solved = common::solver(&plain, &goal, &goal)
                .with_compact(form)
                .solve()
                .unwrap();
            assert_matches_reference(solved.table(), &plain, &goal);
        }
    }
}

#[test]
fn a_compact_table_answers_in_const_context() {
    const START: Outcome = match compact::SWAP_8.const_probe(compact::SWAP_8.start()) {
        Ok(outcome) => outcome,
        Err(_) => panic!(),
    };
    assert_eq!(START.distance(), Some(8 * 8 + 8 + 8));
}

#[test]
fn the_smallest_form_keeps_to_its_sizes() {
    let size = |rules, right, left| {
        let solver = Solver::new(rules, Board::from_teams(right, 1, left).unwrap());
        solver
            .with_compact(Compact::Smallest)
            .solve()
            .unwrap()
            .table()
            .size_in_bytes()
    };
    assert!(compact::CROSSING_3.size_in_bytes() <= 900);
    assert!(compact::SWAP_3.size_in_bytes() <= 600);
    assert!(compact::SWAP_8.size_in_bytes() <= 7 << 10);
    assert!(size(Rules::CROSSING, 7, 7) <= 48 << 10);
    assert!(size(Rules::SWAP, 15, 16) <= 36 << 10);
}

#[test]
fn the_manual_has_the_size_of_each_built_in() {
    for (puzzle, frogs, table) in built_ins() {
        let name = format!("| `{}_{frogs}` |", puzzle.to_uppercase());
        let page = include_str!("../../docs/tables.md").replace(',', "");
        let row = page.lines().find(|line| line.starts_with(&name)).unwrap();
        let fastest = table.to_compact(Compact::Fastest).unwrap();
        let [plain, smallest, fastest] =
            [table, compact_built_in(puzzle, frogs), fastest.table()].map(|t| t.size_in_bytes());
        assert!(
            row.ends_with(&format!("| {plain} | {smallest} | {fastest} |")),
            "{row}: {plain} {smallest} {fastest}"
        );
    }
}

#[test]
fn a_saved_file_has_the_specified_bytes_whatever_it_was_made_from() {
    for (puzzle, start) in [
        ("crossing", ">_<"),
        ("swap", ">>>_<<<"),
        ("swap --backward", ">>>>_<<<<"),
        ("crossing --hops 2,3", ">>>>_<<<"),
    ] {
        let (draft, listed) = (
            Draft::new(puzzle, start, false),
            common::solve(puzzle, start),
        );
        for (form, stride) in FORMS {
            let expected = draft.compact_file(stride);
            assert_eq!(
                saved(listed.table().to_compact(form).unwrap().table()),
                expected
            );
            for (_, other_stride) in FORMS {
                let loaded = OwnedTable::load(draft.compact_file(other_stride)).unwrap();
                assert_eq!(
                    saved(loaded.table().to_compact(form).unwrap().table()),
                    expected
                );
            }
        }
    }
}

/// These files must open in every later release. Add fixtures; never renew these.
#[test]
fn files_of_format_version_2_open_whole() {
    for (puzzle, start, goal, file) in common::VERSION_2_FILES {
        let table = Table::load(file).unwrap();
        assert_eq!(
            (table.storage(), table.start()),
            (Storage::Compact, board(start))
        );
        assert_matches_reference(table, &reference::Rules::parse(puzzle), goal);
    }
}

#[test]
fn an_owned_table_loads_every_storage_and_refuses_as_a_borrowed_one_does() {
    for (.., file) in common::VERSION_1_FILES
        .into_iter()
        .chain(common::VERSION_2_FILES)
    {
        let (owned, borrowed) = (
            OwnedTable::load(file.into()).unwrap(),
            Table::load(file).unwrap(),
        );
        assert_eq!(saved(owned.table()), saved(borrowed));
        let cut = &file[..50];
        assert_eq!(
            OwnedTable::load(cut.into()).unwrap_err(),
            Table::load(cut).unwrap_err()
        );
    }
}
