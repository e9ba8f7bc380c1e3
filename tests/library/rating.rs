use std::collections::BTreeSet;

use frogtable::tables::CROSSING_3;
use frogtable::{MoveError, Rules, Stone};

use crate::common::{self, board, reference};

#[test]
fn every_rating_follows_from_the_distances_of_the_reference() {
    let mut seen = BTreeSet::new();
    for (puzzle, start) in [
        ("crossing", ">>__<<"),
        ("swap", ">>>__<<"),
        ("swap --hops 1,3 --over frog --backward", ">>_<<<"),
    ] {
        let plain = reference::Rules::parse(puzzle);
        let answers = plain.solve(&plain.default_goal(start));
        let distance = |text: &str| answers[text].as_ref().map(|answer| answer.0);
        let solved = common::solve(puzzle, start);
        let table = solved.table();
        for text in answers.keys() {
            let (moves, plain_moves) = (table.rated_moves(board(text)).unwrap(), plain.moves(text));
            assert_eq!(moves.len(), plain_moves.len(), "{text} in {puzzle}");
            for ((mv, outcome), plain) in moves.zip(plain_moves) {
                assert_eq!(common::plain_move(table.rules(), board(text), mv), plain);
                assert_eq!(outcome.distance(), distance(&plain.after));
                let expected = match (distance(text), distance(&plain.after)) {
                    (None, _) => "already lost".into(),
                    (_, None) => "dead end".into(),
                    (Some(before), Some(after)) => match 1 + after - before {
                        0 => "best".into(),
                        loss => format!("slower by {loss}"),
                    },
                };
                let found = table.rate(board(text), mv).unwrap();
                assert_eq!(found.to_string(), expected, "{mv} on {text} in {puzzle}");
                seen.insert(expected);
            }
        }
    }
    for rating in ["best", "slower by 2", "dead end", "already lost"] {
        assert!(seen.contains(rating), "{rating}");
    }
}

#[test]
fn a_move_that_does_not_suit_the_board_or_the_table_has_no_rating() {
    let first = |text| Rules::CROSSING.moves(board(text)).next().unwrap();
    let no_frog = MoveError::NoFrog(Stone::new(0).unwrap());
    assert_eq!(
        CROSSING_3.rate(board("_>_____"), first(">______")),
        Err(no_frog)
    );
    assert!(matches!(
        CROSSING_3.rate(board(">_<"), first(">_<")),
        Err(MoveError::OutsideDomain { .. })
    ));
}
