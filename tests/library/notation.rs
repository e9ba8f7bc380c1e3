use frogtable::{Board, Legend, LegendError, ParseError, ParseErrorKind as Kind};

use crate::common::{self, reference};

fn parse(text: &str, legend: &str) -> Result<Board, ParseError> {
    match legend {
        "" => text.parse(),
        _ => legend.parse::<Legend>().unwrap().parse_board(text),
    }
}

#[test]
fn every_listed_case_is_read_or_refused() {
    for case in common::notation_cases() {
        let found = parse(
            case["text"].as_str().unwrap(),
            case["frogs"].as_str().unwrap_or(""),
        );
        let found = found.ok().map(|board| board.to_string());
        assert_eq!(found.as_deref(), case["board"].as_str(), "{case}");
    }
}

#[test]
fn other_forms_of_the_same_kinds_are_read() {
    for (text, legend, board) in [
        (">>_<", "LR_", ">>_<"),
        ("LL-R", "LR-", ">>_<"),
        ("1 0 -1", "LR-", ">_<"),
        ("1102", "LR", ">>_<"),
        ("2201", "21", ">>_<"),
        ("2_1", "21", ">_<"),
        ("11_0", "10", ">>_<"),
        ("**_o", "*o", ">>_<"),
        ("１１０２", "", ">>_<"),
        ("【１、０、－１】", "", ">_<"),
        ("1, 0, −1", "", ">_<"),
        ("＞　＞　。　＜", "", ">>_<"),
        ("“>*<”", "", ">_<"),
        ("(\">\", \"_\", \"<\")", "", ">_<"),
        ("'>' '<'", "", "><"),
        ("`>_<`", "", ">_<"),
        ("\"'>', '_'\"", "", ">_"),
        ("[-1][0][1]", "", "<_>"),
        ("[[1, 1], [0], [2]]", "", ">>_<"),
        ("1\t1\t2", "", ">><"),
        ("  1  1 -1 -1  1", "", ">><<>"),
        ("1 1 -1 -1 1", "", ">><<>"),
        ("111 0 222", "", ">>>_<<<"),
        ("111|0|222", "", ">>>_<<<"),
        (">>, <<", "", ">><<"),
        ("\n>_<\n\n", "", ">_<"),
        ("-1", "", "<"),
        ("->", "", "_>"),
        ("--> <-<", "", "__><_<"),
        ("Ää_öÖ", "äÖ", ">>_<<"),
        ("LLeERR", "LRe", ">>__<<"),
        ("ＬＬ＿ＲＲ", "LR", ">>_<<"),
        ("1110222", "210", "<<<_>>>"),
        (
            "\u{27a1}\u{fe0f}_\u{2b05}",
            "\u{27a1}\u{2b05}\u{fe0f}",
            ">_<",
        ),
        ("<_>", "LR", "<_>"),
    ] {
        let found = parse(text, legend).map(|board| board.to_string());
        assert_eq!(found, Ok(board.into()), "{text:?}");
    }
}

#[test]
fn a_refusal_gives_the_column_the_cause_and_a_remedy() {
    let long = "> ".repeat(40);
    for (text, legend, column, kind, words) in [
        (" [] ", "", 3, Kind::EmptyField, "field at column 3"),
        (" \u{fe0f}", "", 1, Kind::Empty, "the board is empty"),
        ("|", "", 1, Kind::Empty, "the board is empty"),
        (&long, "", 65, Kind::TooLong(40), "40 stones"),
        (
            "\u{feff}LLL_RRR",
            "",
            1,
            Kind::NoHeading,
            "'L' at column 1 does not say",
        ),
        ("🐸_🐢", "", 1, Kind::NoHeading, "legend"),
        ("●_○", "", 1, Kind::NoHeading, "legend"),
        (
            "绿绿_x",
            "绿棕",
            4,
            Kind::NotInLegend,
            "'x' at column 4 is not in the legend",
        ),
        (
            "1,1,3,0",
            "",
            5,
            Kind::NotAStone,
            "'3' at column 5 is not a stone",
        ),
        ("《《_》》", "", 1, Kind::NotAStone, "not a stone"),
        (">>>0222", "", 4, Kind::Mixed, "mixes"),
        ("1 2 -1", "", 5, Kind::Mixed, "mixes"),
        ("1.0,0.0", "", 2, Kind::Mixed, "mixes"),
        ("_12", "", 2, Kind::Mixed, "mixes"),
        (">>_<<.", "", 6, Kind::Mixed, "mixes"),
        ("L_<", "LR", 3, Kind::Mixed, "mixes"),
        ("1,0,,2", "", 5, Kind::EmptyField, "may mean a gap"),
        (",1,2", "", 1, Kind::EmptyField, "field"),
        ("1,2,", "", 4, Kind::EmptyField, "field"),
        ("|1|2,", "", 5, Kind::EmptyField, "field"),
        ("|>|<", "", 1, Kind::EmptyField, "field"),
        ("|>| |<|", "", 5, Kind::EmptyField, "field"),
        ("[>][ ][<]", "", 6, Kind::EmptyField, "field"),
        ("'>' '' '<'", "", 6, Kind::EmptyField, "field"),
        ("\">\" \"\" \"<\"", "", 6, Kind::EmptyField, "field"),
        ("`>` `` `<`", "", 6, Kind::EmptyField, "field"),
        ("1\t0\t\t2", "", 5, Kind::EmptyField, "field"),
        (">>> <<<", "", 4, Kind::Space, "white space at column 4"),
        ("> >   < <", "", 4, Kind::Space, "may mean a gap"),
        ("1   1   2 2", "", 2, Kind::Space, "may mean a gap"),
        (">_<\n>_<", "", 4, Kind::LineBreak, "line break at column 4"),
        ("111-111", "", 4, Kind::Minus, "minus or a gap"),
        ("1-1", "", 2, Kind::Minus, "minus"),
        ("-1-1", "", 1, Kind::Minus, "minus"),
        ("1 - 2", "", 3, Kind::Minus, "minus"),
        ("1 0 -2", "", 5, Kind::Minus, "minus"),
        ("-> _ <-", "", 1, Kind::LongArrow, "arrow at column 1"),
        ("> - <-", "", 5, Kind::LongArrow, "may be one frog"),
        ("1,10", "", 3, Kind::LongNumber, "number at column 3"),
        ("10;1", "", 1, Kind::LongNumber, "one stone or several"),
    ] {
        let error = parse(text, legend).expect_err(text);
        assert_eq!((error.column(), error.kind()), (column, kind), "{text:?}");
        let message = error.to_string();
        assert!(
            message.contains(words) && message.contains("; "),
            "{message}"
        );
    }
}

#[test]
fn a_legend_is_two_or_three_distinct_characters() {
    for (text, error, words) in [
        ("L", LegendError::Length(1), "not 1"),
        ("LR_x", LegendError::Length(4), "not 4"),
        ("LRL", LegendError::Repeated('L'), "two meanings"),
        ("L,R", LegendError::Unusable(','), "by itself"),
        ("L R", LegendError::Unusable(' '), "by itself"),
        ("L\0", LegendError::Unusable('\0'), "by itself"),
        ("👍🏽🐸", LegendError::Unusable('🏽'), "by itself"),
    ] {
        assert_eq!(text.parse::<Legend>(), Err(error));
        assert!(error.to_string().contains(words));
    }
}

#[test]
fn any_board_survives_any_spelling() {
    let mut rng = fastrand::Rng::with_seed(5);
    let signs = [
        ["→", "←", "."],
        ["1", "2", "0"],
        ["1", "-1", "0"],
        ["＞", "＜", "＿"],
        ["g", "B", "-"],
    ];
    for round in 0..5000 {
        let text = reference::random_board(&mut rng, round % 32 + 1);
        let signs = rng.choice(signs).unwrap();
        let separator = rng
            .choice([" ", "\t", ",", ", ", " ; ", "|", "，", "', '"])
            .unwrap();
        let stones: Vec<_> = text
            .chars()
            .map(|c| signs["><_".find(c).unwrap()])
            .collect();
        let written = format!("['{}']", stones.join(separator));
        let found = parse(&written, "Gb").map(|board| board.to_string());
        assert_eq!(found, Ok(text), "{written}");
    }
}
