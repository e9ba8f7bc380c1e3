use frogtable::{Landing, MoveError, Numbering, Stone, WrittenMove};

use crate::common::{self, board, plain_move, reference};

/// `2-3`, `6-bank`, or `2` for a frog alone, counted from 0.
fn spelled(WrittenMove { from, to }: WrittenMove) -> String {
    to.map_or(from.to_string(), |to| format!("{from}-{to}"))
}

fn parse(numbering: Numbering, text: &str) -> Result<String, String> {
    let moves = numbering.parse_moves(text).map_err(|e| e.to_string())?;
    Ok(moves.map(spelled).collect::<Vec<_>>().join(" "))
}

#[test]
fn every_spelling_of_a_list_gives_the_same_moves() {
    for text in [
        "2-3 4-2 6-bank",
        "2 to 3, 4 TO 2, 6 to Bank.",
        "2->3;4-->2;6=>bank;",
        "2 → 3 4→2 6 – bank",
        "2 - 3. 4 - 2. 6 bank.",
        "(2, 3), (4, 2), (6, bank)",
        "(2,3)(4 2)(6-bank)",
        "[(2, 3), (4, 2), (6, 'bank')]",
        "[\n  [\n    2,\n    3\n  ],\n  [4, 2],\n  [6, \"bank\"]\n]",
        r#"["2-3", "4-2", "6-bank"]"#,
        "2 3, 4 2, 6 bank",
        "2\t3\r4\t2\r6\tbank",
        "From,To\r\n2,3\r\n4,2\r\n6,bank\r\n",
        "\"2\";\"3\";;\n;;;\n\"4\";\"2\";;\n6;bank;;",
        "\nto,from\n3,2\n2,4\nbank,6",
        "2.0,3.0\n4.00,2.00\n6.0,bank",
        "1. 2-3\n2) 4-2\n\n3: 6-bank",
        "1.2-3\n(2) 4 2\n[3] (6, bank)",
        "1. 2 3 2. 4 2 3. 6 bank",
        "1 . 2-3\n'2': 4-2\n( 3 ) 6-bank",
        "１．２－３\n２）（４，２）\n３：６＞bank",
        "\u{feff}# My game, 1-2\n2-3 #A step\n  4-2，06-bank",
    ] {
        let found = parse(Numbering::FromZero, text);
        assert_eq!(found.as_deref(), Ok("2-3 4-2 6-bank"), "{text}");
        let found = parse(Numbering::FromOne, text);
        assert_eq!(found.as_deref(), Ok("1-2 3-1 5-bank"), "{text}");
    }
}

#[test]
fn numbers_that_are_not_in_pairs_name_frogs() {
    for (text, expected) in [
        ("2 4 5 3", "2 4 5 3"),
        ("2,4,5,3", "2 4 5 3"),
        ("[2, 4, 5, 3]", "2 4 5 3"),
        ("2\n4\n5\n3\n", "2 4 5 3"),
        ("1\n2\n", "1 2"),
        ("1. 2\n2. 4\n3. 5 3 1.", "2 4 5 3 1"),
        ("1. 2 2. 4 3. 5", "2 4 5"),
        ("2, 4, 5,\n3, 1", "2 4 5 3 1"),
        ("2 4 5-4 3 1", "2 4 5-4 3 1"),
        ("2, 3", "2 3"),
        ("[2]", "2"),
        ("31", "31"),
        ("(2, 3)", "2-3"),
        (" \n# none\n", ""),
    ] {
        let found = parse(Numbering::FromZero, text);
        assert_eq!(found.as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn one_row_under_a_header_is_one_move() {
    for text in [
        "from,to\n0,1",
        "From;To\r\n\"0\";\"1\"\r\n",
        "from\tto\n0\t1\n",
        "to,from\n1.0,0.0",
    ] {
        assert_eq!(parse(Numbering::FromZero, text).as_deref(), Ok("0-1"));
    }
}

#[test]
fn a_bad_or_ambiguous_list_is_refused_with_its_place_and_cause() {
    for (text, line, column, cause) in [
        ("2 3", 1, 1, "one move or two frogs"),
        ("\n1. [2, 3]", 2, 4, "one move or two frogs"),
        ("2 3, 4 2 5 4", 1, 1, "not in pairs"),
        ("2 4 5\r\n3 1", 2, 1, "not in pairs"),
        ("2,3\n4,2\n5", 3, 1, "stands alone"),
        (",3\n4,2\n5,4", 1, 2, "stands alone"),
        ("2,3\n#N/A,2", 2, 1, "'#' is not part of a move"),
        ("2,3\n#NV;2", 2, 1, "'#' is not part of a move"),
        ("2,3\n#ЗНАЧ!;2", 2, 1, "'#' is not part of a move"),
        ("from;to\n2,0;3,0", 2, 1, "just two cells"),
        ("2 -1", 1, 4, "a sign or a decimal"),
        ("2 −1", 1, 4, "a sign or a decimal"),
        ("２ －１", 1, 4, "a sign or a decimal"),
        ("#２ to #３", 1, 1, "'#' is not part of a move"),
        ("2,3\n#REF！,2", 2, 1, "'#' is not part of a move"),
        ("2->-1", 1, 5, "a sign or a decimal"),
        ("2.0-1.0", 1, 5, "a sign or a decimal"),
        ("(2, 3), (4, 2, 1)", 1, 1, "not in pairs"),
        ("1 2-3\n2 4-2", 1, 1, "may number the line"),
        ("1,2,3\n2,4,2", 1, 1, "may number the line"),
        ("1. 2-3\r2.\r", 2, 1, "no move"),
        ("2-3-4", 1, 4, "lacks one of its ends"),
        ("2-\n3", 1, 2, "lacks one of its ends"),
        ("2→3, bank", 1, 6, "lacks one of its ends"),
        ("\u{feff}-1", 1, 1, "lacks one of its ends"),
        ("2-3 then 4-2", 1, 5, "the word that begins with 't'"),
        ("3 <- 4", 1, 3, "'<' is not part of a move"),
        ("#2 to #3", 1, 1, "'#' is not part of a move"),
        ("2.3", 1, 2, "'.' is not part of a move"),
        ("１ ２-３\n２ ４-２", 1, 1, "may number the line"),
        ("1(2, 3)\n2(4, 2)", 1, 1, "may number the line"),
        ("２．３", 1, 2, "'．' is not part of a move"),
        ("2|3", 1, 2, "'|' is not part of a move"),
        ("2/3", 1, 2, "'/' is not part of a move"),
        ("{2: 3, 4: 2}", 1, 1, "'{' is not part of a move"),
        ("2:3", 1, 2, "':' is not part of a move"),
        ("2\u{fffd}3", 1, 2, "UTF-8"),
        ("2-32", 1, 3, "no board has a stone"),
        ("99999999999999999999999", 1, 1, "no board has a stone"),
    ] {
        let error = parse(Numbering::FromZero, text).unwrap_err();
        let place = format!("line {line}, column {column}: ");
        let has_remedy = error.contains("; ");
        assert!(
            error.starts_with(&place) && error.contains(cause) && has_remedy,
            "{text}: {error}"
        );
    }
    assert_eq!(parse(Numbering::FromOne, "1-32").as_deref(), Ok("0-31"));
    for (text, cause) in [("1-0", "no stone 0"), ("1-33", "no board has")] {
        assert!(parse(Numbering::FromOne, text).unwrap_err().contains(cause));
    }
}

#[test]
fn two_numbers_are_a_move_where_only_one_is_wanted() {
    let one = |text| Numbering::FromZero.parse_move(text).map(spelled);
    for text in ["2 3", "2,3", "[2, 3]", " 2 to 3\n"] {
        assert_eq!(one(text).as_deref(), Ok("2-3"), "{text}");
    }
    assert_eq!(one("2").as_deref(), Ok("2"));
    for (text, column) in [("", 1), ("2-3 4-2", 5), ("2 3 4", 3)] {
        let error = one(text).unwrap_err();
        assert_eq!((error.line(), error.column()), (1, column));
        assert!(error.to_string().contains("exactly one move"));
    }
}

#[test]
fn any_text_is_refused_at_a_place_in_it_or_gives_no_more_moves_than_it_has_numbers() {
    let parts: Vec<_> = "1|2|30| | |,|.|:|-|→|to|bank|(|)|[|]|#|\n|\r|é"
        .split('|')
        .collect();
    let mut rng = fastrand::Rng::with_seed(13);
    let (mut read, mut refused) = (0, 0);
    for _ in 0..50_000 {
        let text: String = (0..rng.usize(..10))
            .map(|_| parts[rng.usize(..parts.len())])
            .collect();
        match Numbering::FromOne.parse_moves(&text) {
            Ok(moves) => {
                let count = moves.count();
                assert!(count <= text.matches(char::is_numeric).count(), "{text:?}");
                read += usize::from(count > 0);
            }
            Err(error) => {
                let text = text.replace("\r\n", "\n");
                let line = text.split(['\n', '\r']).nth(error.line() - 1).unwrap();
                assert!(error.column() <= line.chars().count(), "{text:?}");
                refused += 1;
            }
        }
    }
    assert!(read > 1000 && refused > 1000, "{read} and {refused}");
}

#[test]
fn a_frog_alone_names_its_only_move() {
    let mut rng = fastrand::Rng::with_seed(14);
    for _ in 0..500 {
        let plain = reference::Rules::random(&mut rng);
        let (rules, text) = (common::rules(&plain), reference::random_board(&mut rng, 6));
        for index in 0..7 {
            let from = Stone::new(index).unwrap();
            let mut moves = plain.moves(&text);
            moves.retain(|mv| mv.from == index);
            let expected = match (&moves[..], text.as_bytes().get(index)) {
                ([only], _) => Ok(only.clone()),
                ([], None) => Err(MoveError::NoSuchStone(from)),
                ([], Some(b'_')) => Err(MoveError::NoFrog(from)),
                ([], _) => Err(MoveError::Blocked(from)),
                _ => Err(MoveError::Ambiguous(from)),
            };
            let found = WrittenMove { from, to: None }.resolve(rules, board(&text));
            let found = found.map(|mv| plain_move(rules, board(&text), mv));
            assert_eq!(found, expected, "{index} on {text} under {rules}");
        }
    }
}

#[test]
fn two_boards_have_a_move_between_them_only_if_the_reference_has() {
    let mut rng = fastrand::Rng::with_seed(15);
    let boards = reference::boards(4, [4; 3]);
    for _ in 0..20 {
        let plain = reference::Rules::random(&mut rng);
        let rules = common::rules(&plain);
        for before in &boards {
            let moves = plain.moves(before);
            for after in &boards {
                let found = rules.move_between(board(before), board(after)).ok();
                assert_eq!(
                    found
                        .map(|mv| plain_move(rules, board(before), mv))
                        .as_ref(),
                    moves.iter().find(|mv| mv.after == *after),
                    "{before} to {after} under {rules}"
                );
            }
        }
    }
}

#[test]
fn a_board_that_no_move_gives_says_why_in_either_numbering() {
    for (after, reason) in [
        (">>_<<", "no frog has moved"),
        (">_><", "the number of stones has changed"),
        ("_>><<", "frogs may jump only over the other team"),
        ("_>_<<", "frogs may not leave the river in this puzzle"),
        (">__><", "stone 4 is taken"),
        (">_<<<", "moving one frog cannot give this board"),
        ("><>_<", "moving one frog cannot give this board"),
    ] {
        let error = frogtable::Rules::SWAP.move_between(board(">>_<<"), board(after));
        let error = error.unwrap_err();
        assert_eq!(error.display(Numbering::FromOne).to_string(), reason);
        assert_eq!(error.to_string(), reason.replace('4', "3"));
    }
}

#[test]
fn a_move_reads_back_as_it_prints_in_either_numbering() {
    let (rules, start) = (frogtable::Rules::CROSSING, board("<_>_"));
    for (numbering, expected) in [
        (Numbering::FromZero, ["0 to bank", "2 to 3", "2 to bank"]),
        (Numbering::FromOne, ["1 to bank", "3 to 4", "3 to bank"]),
    ] {
        assert_eq!(rules.moves(start).len(), expected.len());
        for (mv, text) in rules.moves(start).zip(expected) {
            assert_eq!(mv.display(numbering).to_string(), text);
            let written = numbering.parse_move(text).unwrap();
            assert_eq!(written.to == Some(Landing::Bank), text.ends_with("bank"));
            assert_eq!(written.resolve(rules, start), Ok(mv));
        }
    }
}
