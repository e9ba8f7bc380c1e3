use frogtable::{Board, Hops, Legend, LegendError, Over, ParseError, ParseErrorKind as Kind};

use crate::common::{self, reference};

fn parse(text: &str, legend: &str) -> Result<Board, ParseError> {
    match legend {
        "" => text.parse(),
        _ => legend.parse::<Legend>().unwrap().parse_board(text),
    }
}

#[test]
fn every_listed_case_is_read_or_refused() {
    let more: Vec<_> = serde_json::from_str(include_str!("../data/boards.json")).unwrap();
    for case in [common::notation_cases(), more].concat() {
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
        (">>_ _<<", "", ">>__<<"),
        ("1 1 1, 0, 2 2 2", "", ">>>_<<<"),
        ("1,1 | 0 | 2,2", "", ">>_<<"),
        ("1 1 | 0 | 2", "", ">>_<"),
        ("1, 1,0,2 ,2", "", ">>_<<"),
        ("1 1 0 2  2 2", "", ">>_<<<"),
        ("  1  1 -1", "", ">><"),
        ("11 0 22 11", "", ">>_<<>>"),
        ("1 1 1 0 222", "", ">>>_<<<"),
        ("(1)(0)(2 2)", "", ">_<<"),
        ("\t>_<", "", ">_<"),
        ("┃>┃_┃<┃", "", ">_<"),
        ("11/0/22", "", ">>_<<"),
        (" WB  \r\n", "WB ", "_><__"),
        ("\"W\u{a0} B\"", "WB ", ">__<"),
        ("| W |   | B |", "WB ", ">_<"),
        ("W, B, ", "WB ", "><_"),
        ("['W', ' ', 'B']", "WB ", ">_<"),
        ("[W] [ ] [B]", "WB ", ">_<"),
        ("W W _ B ", "WB ", ">>_<"),
        ("│W  B│\n", "WB ", ">__<"),
        ("|WB |", "WB ", "><_"),
        ("\"| WB|\"", "WB ", "_><"),
        ("[ \"WW B\" ]", "WB ", ">>_<"),
        ("[[   ]]", "WB ", "___"),
        ("| |", "WB ", "_"),
        ("| |WB|", "WB ", "_><"),
        ("  | W |  ", "WB ", "_>_"),
        (">>> ___ <<<", "", ">>>___<<<"),
        (">> __ <<", "", ">>__<<"),
        ("> __ <", "", ">__<"),
        ("1 00 2", "", ">__<"),
        ("111 000 222", "", ">>>___<<<"),
        ("[[1], [0], [2]]", "", ">_<"),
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
        ("\t1\t0\t2", "", 1, Kind::EmptyField, "field"),
        ("1//2", "", 3, Kind::EmptyField, "field"),
        ("F| |T", "FT", 4, Kind::EmptyField, "legend 'FT '"),
        ("FF TT", "FT", 3, Kind::Space, "legend 'FT '"),
        ("1,0,(1)", "", 5, Kind::Minus, "spreadsheet's -1"),
        ("1，0，（１）", "", 5, Kind::Minus, "spreadsheet's -1"),
        ("1） 2 0", "", 4, Kind::TwoParts, "a number"),
        (">_< <_>", "", 5, Kind::TwoParts, "between two boards"),
        (">_< → <_>", "", 5, Kind::TwoParts, "within one board"),
        ("> _ < → < _ >", "", 7, Kind::TwoParts, "two boards"),
        (">__ ___", "", 5, Kind::TwoParts, "two boards"),
        ("[[1,0,2],[0,0,0]]", "", 11, Kind::TwoParts, "two boards"),
        ("1) 102", "", 4, Kind::TwoParts, "a board and a number"),
        ("1) 2 0", "", 4, Kind::TwoParts, "a number"),
        ("1110222 (21)", "", 10, Kind::TwoParts, "a number"),
        ("1 1 0 2 11", "", 9, Kind::TwoParts, "a number"),
        ("12 111 0 222", "", 4, Kind::TwoParts, "a number"),
        ("1,0,2 2", "", 7, Kind::TwoParts, "a number"),
        ("1 0 2   2", "", 9, Kind::TwoParts, "a number"),
        ("| W B |", "WB ", 2, Kind::Space, "may mean a gap"),
        (" |W B| ", "WB ", 1, Kind::Space, "may mean a gap"),
        ("|   |", "WB ", 2, Kind::Space, "may mean a gap"),
        ("A A ___ B B", "AB", 5, Kind::LongNumber, "'_' at column 5"),
        ("|>|>|--|<|", "", 6, Kind::LongNumber, "one gap or several"),
        ("[[1,1],[0,0],[2,2]]", "", 9, Kind::TwoParts, "a grid"),
        ("[1 1 1; 0 0 0; 2 2 2]", "", 9, Kind::TwoParts, "a grid"),
        ("> > | _ _ | < <", "", 7, Kind::TwoParts, "a grid"),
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

#[test]
fn a_legend_prints_boards_in_its_own_signs() {
    for (legend, text) in [
        ("LR", "LL_R"),
        ("🐢🐸🪨", "🐢🐢🪨🐸"),
        ("_x", "__.x"),
        ("._", "..*_"),
    ] {
        let printed = legend
            .parse::<Legend>()
            .unwrap()
            .display(common::board(">>_<"));
        assert_eq!(format!("{printed:>6}"), format!("  {text}"));
    }
}

#[test]
fn what_a_legend_prints_it_reads_back() {
    let mut rng = fastrand::Rng::with_seed(7);
    let signs: Vec<_> = "><_.-*012|/()[]'\"#Oo→🐸│ ".chars().collect();
    let mut legends = 0;
    for round in 0..50_000 {
        let legend: String = (0..2 + round % 2)
            .flat_map(|_| rng.choice(&signs))
            .collect();
        if let Ok(legend) = legend.parse::<Legend>() {
            let stones = *rng.choice(&[1, 2, 3, 5, 32]).unwrap();
            let board = common::board(&reference::random_board(&mut rng, stones));
            let text = legend.display(board).to_string();
            assert_eq!(legend.parse_board(&text), Ok(board), "{text} {legend:?}");
            legends += 1;
        }
    }
    assert!(legends > 10_000, "only {legends} legends were accepted");
}

#[test]
fn a_constant_is_made_from_the_printed_form_alone() {
    const LEVEL: Board = Board::from_ascii(">>_<").unwrap();
    assert_eq!(LEVEL.to_bits(), 0b10_10_11_01);
    assert_eq!(
        Board::from_ascii(&"_".repeat(32)).unwrap().to_bits(),
        u64::MAX
    );
    for text in ["", "> <", "102", "→", &"_".repeat(33)] {
        assert_eq!(Board::from_ascii(text), None, "{text}");
    }
}

#[test]
fn hops_and_over_are_read_as_they_print() {
    for set in 1..16 {
        let lengths: Vec<u8> = (1..=4).filter(|n| set >> (n - 1) & 1 == 1).collect();
        let hops = Hops::new(&lengths).unwrap();
        assert_eq!(hops.to_string().parse(), Ok(hops));
    }
    assert_eq!(" 3 ,+1,03,1,1,".parse(), Ok(Hops::new(&[1, 3]).unwrap()));
    for over in [Over::Opponent, Over::Frog, Over::Anything] {
        assert_eq!(over.to_string().parse(), Ok(over));
        assert_eq!(format!(" {over} ").to_uppercase().parse(), Ok(over));
    }
    for (text, words) in [
        ("", "no hops"),
        ("1,2,3,4,5", "hop of 5"),
        ("0", "hop of 0"),
        ("1,,2", "item 2"),
        ("1 2", "item 1"),
    ] {
        let message = text.parse::<Hops>().unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    let message = "toad".parse::<Over>().unwrap_err().to_string();
    assert!(message.contains("opponent, frog or anything"));
}

#[test]
fn two_boards_are_never_read_as_one() {
    let mut rng = fastrand::Rng::with_seed(11);
    // Each spacing of stones, with what may stand between boards that are spaced so.
    let spacings: [(&str, &[&str]); 5] = [
        (
            "",
            &[
                " ", ",", ", ", ";", "\t", "|", "/", " → ", " -> ", "\" \"", "][",
            ],
        ),
        (" ", &["  ", ", ", ";", "\t", " | ", " → ", "] ["]),
        (",", &[" ", ";", "\t", " | ", "],[", "\",\""]),
        (", ", &["  ", "; ", "], ["]),
        ("|", &[" ", "] ["]),
    ];
    for (spacing, joints) in spacings {
        for (joint, signs) in joints
            .iter()
            .flat_map(|joint| [(joint, "><_"), (joint, "120")])
        {
            for _ in 0..50 {
                let boards = [(); 2].map(|()| {
                    let mut stones: Vec<_> =
                        (0..rng.usize(3..9)).map(|i| &signs[i % 3..][..1]).collect();
                    rng.shuffle(&mut stones);
                    stones.join(spacing)
                });
                assert!(boards.iter().all(|board| parse(board, "").is_ok()));
                let text = boards.join(joint);
                assert!(parse(&text, "").is_err(), "{text}");
            }
        }
    }
}
