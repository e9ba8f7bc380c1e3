use frogtable::tables::{self, CROSSING_3, SWAP_3, SWAP_8};
use frogtable::{Outcome, Storage, Table};

use crate::common::{Expected, assert_matches, board, built_ins, reference};

#[test]
fn every_board_of_every_built_in_matches_the_reference() {
    for (puzzle, frogs, table) in built_ins() {
        let start = format!("{}_{}", ">".repeat(frogs), "<".repeat(frogs));
        assert_eq!(table.start(), board(&start));
        assert_matches(table, Expected::built_in(puzzle, frogs));
    }
}

#[test]
fn every_built_in_is_an_array_or_hashed() {
    for (puzzle, frogs, table) in built_ins() {
        let expected = match (puzzle, frogs) {
            ("swap", 4..) => (Storage::Hashed, "hashed".into()),
            _ => (Storage::Array, "array".into()),
        };
        assert_eq!((table.storage(), table.storage().to_string()), expected);
    }
}

#[test]
fn no_other_size_is_built_in() {
    let absent = [
        tables::crossing(0),
        tables::crossing(5),
        tables::swap(0),
        tables::swap(9),
    ];
    assert!(absent.iter().all(Option::is_none));
}

#[test]
fn a_par_can_be_a_constant() {
    const fn par(table: Table<'_>) -> Option<u16> {
        match table.const_probe(table.start()) {
            Ok(outcome) => outcome.distance(),
            Err(_) => None,
        }
    }
    const PARS: [Option<u16>; 3] = [par(CROSSING_3), par(SWAP_3), par(SWAP_8)];
    assert_eq!(PARS, [Some(21), Some(15), Some(80)]);
}

#[test]
fn a_board_outside_the_domain_is_an_error_and_never_dead() {
    let mut rng = fastrand::Rng::with_seed(3);
    let short = (1..=10).flat_map(|length| reference::boards(length, [length; 3]));
    let long = (0..20_000).map(|i| reference::random_board(&mut rng, i % 22 + 11));
    let tables = built_ins();
    for text in short.chain(long) {
        let board = board(&text);
        let teams = (text.matches('>').count(), text.matches('<').count());
        for &(puzzle, n, table) in &tables {
            let inside = text.len() == 2 * n + 1 && (puzzle == "crossing" || teams == (n, n));
            let accepted = [
                table.probe(board).is_ok(),
                table.const_probe(board).is_ok(),
                table.line(board).is_ok(),
                table.rated_moves(board).is_ok(),
                table.with_start(board).is_ok(),
            ];
            assert_eq!(accepted, [inside; 5], "{text} in {table:?}");
        }
    }
}

#[test]
fn a_board_outside_the_domain_is_told_why() {
    let reason = |text| SWAP_3.probe(board(text)).unwrap_err().to_string();
    assert_eq!(reason(">"), "'>' has 1 stone, but the goal '<<<_>>>' has 7");
    assert_eq!(
        reason(">_<"),
        "'>_<' has 3 stones, but the goal '<<<_>>>' has 7"
    );
    assert_eq!(
        reason(">>>>_<<"),
        "'>>>>_<<' has 4+2 frogs, but the goal '<<<_>>>' has 3+3"
    );
}

#[test]
fn following_best_ends_in_exactly_distance_moves() {
    for (_, _, table) in built_ins() {
        for (start, outcome) in table.entries() {
            let mut line = table.line(start).unwrap();
            let mut board = start;
            for left in (1..=outcome.distance().unwrap()).rev() {
                assert_eq!(line.len(), usize::from(left));
                let Ok(Outcome::Solvable { best, .. }) = table.probe(board) else {
                    panic!("the line from {start} stops at {board}");
                };
                board = table.rules().play(board, best).unwrap();
                assert_eq!(line.next(), Some((best, board)));
            }
            assert_eq!((board, line.next()), (table.goal(), None));
        }
    }
    assert_eq!(SWAP_3.line(board(">_>><<<")).unwrap().next(), None);
}

#[test]
fn another_start_changes_no_answer() {
    let table = SWAP_3.with_start(board("<<<>>>_")).unwrap();
    assert_eq!(table.start(), board("<<<>>>_"));
    assert!(table.entries().eq(SWAP_3.entries()));
    assert!(format!("{table:?}").contains("start: Board(<<<>>>_), goal: Board(<<<_>>>)"));
}
