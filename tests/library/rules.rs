use frogtable::{Hops, HopsError, Landing, MoveError, Over, Rules, Stone};

use crate::common::{self, board, plain_move, reference};

fn stone(index: usize) -> Stone {
    Stone::new(index).unwrap()
}

fn landing(to: Option<usize>) -> Landing {
    to.map_or(Landing::Bank, |to| Landing::Stone(stone(to)))
}

#[test]
fn moves_under_any_rules_match_the_reference() {
    let mut rng = fastrand::Rng::with_seed(2);
    for round in 0..4000 {
        let plain = reference::Rules::random(&mut rng);
        let text = reference::random_board(&mut rng, round % 32 + 1);
        let (rules, board, expected) = (common::rules(&plain), board(&text), plain.moves(&text));

        let found: Vec<_> = rules
            .moves(board)
            .map(|mv| plain_move(rules, board, mv))
            .collect();
        assert_eq!(found, expected, "{text} under {rules}");
        assert_eq!(rules.moves(board).len(), expected.len());
        assert_eq!(
            rules.default_goal(board).to_string(),
            plain.default_goal(&text)
        );

        for from in 0..32 {
            for to in (0..32).map(Some).chain([None]) {
                let found = rules.find_move(board, stone(from), landing(to));
                let found = found.ok().map(|mv| plain_move(rules, board, mv));
                let legal = expected.iter().find(|mv| (mv.from, mv.to) == (from, to));
                assert_eq!(
                    found.as_ref(),
                    legal,
                    "{from} to {to:?} on {text} under {rules}"
                );
            }
        }
    }
}

#[test]
fn an_illegal_move_says_why() {
    for (puzzle, text, from, to, reason) in [
        ("swap", ">_<", 3, Some(1), "the board has no stone 3"),
        ("swap", ">_<", 2, Some(3), "the board has no stone 3"),
        ("swap", ">_<", 1, Some(0), "stone 1 has no frog"),
        ("swap", ">_<", 0, Some(2), "stone 2 is taken"),
        ("swap", "_><", 1, Some(0), "frogs may not hop backward"),
        ("swap", "><<_", 0, Some(3), "the rules allow no hop of 3"),
        (
            "swap --backward",
            "_<<>",
            3,
            Some(0),
            "the rules allow no hop of 3",
        ),
        (
            "swap",
            ">>_",
            0,
            Some(2),
            "frogs may jump only over the other team",
        ),
        (
            "swap --over frog",
            ">__",
            0,
            Some(2),
            "frogs may not jump over an empty stone",
        ),
        (
            "swap",
            "<_>",
            0,
            None,
            "frogs may not leave the river in this puzzle",
        ),
        ("crossing", ">_____", 0, None, "the rules allow no hop of 6"),
        ("crossing", "__<", 2, None, "the rules allow no hop of 3"),
        (
            "crossing --over frog",
            "_<",
            1,
            None,
            "frogs may not jump over an empty stone",
        ),
    ] {
        let rules = common::rules(&reference::Rules::parse(puzzle));
        let error = rules
            .find_move(board(text), stone(from), landing(to))
            .unwrap_err();
        assert_eq!(error.to_string(), reason, "{from} to {to:?} on {text}");
    }
}

#[test]
fn a_move_from_another_board_is_checked_again() {
    let first = |text| Rules::CROSSING.moves(board(text)).next().unwrap();
    let play = |text, mv| Rules::CROSSING.play(board(text), mv);
    assert_eq!(play(">_<", first(">__")), Ok(board("_><")));
    assert_eq!(play("__<", first(">__")), Err(MoveError::NoFrog(stone(0))));
    assert_eq!(play(">___", first(">__")), Err(MoveError::OtherBoard));
    assert_eq!(play("<", first(">")), Err(MoveError::OtherBoard));
    assert_eq!(
        format!("{} {:?}", first(">"), first(">_")),
        "0 to bank Move(0 to 1, on 2 stones)"
    );
}

#[test]
fn hops_are_a_set_of_lengths_from_one_to_four() {
    let hops = Hops::new(&[4, 2, 4]).unwrap();
    assert_eq!(format!("{hops:?}"), "Hops(2,4)");
    assert_eq!(Hops::new(&[]), Err(HopsError::Empty));
    assert_eq!(Hops::new(&[1, 0]), Err(HopsError::Length(0)));
    let error = Hops::new(&[5]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "a hop of 5 is not possible; hops are 1 to 4"
    );

    let rules = Rules::CROSSING
        .with_hops(hops)
        .with_over(Over::Opponent)
        .with_backward(true);
    assert_eq!(
        rules.to_string(),
        "crossing, hops 2,4, over opponent, backward"
    );
}
