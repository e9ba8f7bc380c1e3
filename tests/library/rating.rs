use std::collections::BTreeSet;

use frogtable::tables::{CROSSING_3, SWAP_3};
use frogtable::{MoveError, Rating, Rules, Stone};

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
            let (moves, plain_moves) = (table.rules().moves(board(text)), plain.moves(text));
            assert_eq!(
                moves.clone().count(),
                plain_moves.len(),
                "{text} in {puzzle}"
            );
            for (mv, plain) in moves.zip(plain_moves) {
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
fn every_optimal_move_is_best_and_not_only_the_first() {
    let ratings: Vec<_> = (Rules::SWAP.moves(SWAP_3.start()))
        .map(|mv| SWAP_3.rate(SWAP_3.start(), mv))
        .collect();
    assert_eq!(ratings, [Ok(Rating::Best); 2]);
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
