//! Gives any text to every parser. What comes before an `=` is also a legend for the rest.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use frogtable::generate::Fingerprint;
use frogtable::{Board, Frog, Hops, Legend, Numbering, Over, ParseError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_moves(text, Numbering::FromZero);
    check_moves(text, Numbering::FromOne);
    check_round_trip::<Hops>(text);
    check_round_trip::<Over>(text);
    check_round_trip::<Fingerprint>(text);
    if let Some(board) = Board::from_ascii(text) {
        assert_eq!(board.to_string(), text);
    }
    let parsed = text.parse::<Board>();
    check(text, parsed);
    if let Ok(board) = parsed {
        // No frog is lost or invented: each has one sign, and -1 has a 1.
        let signs = text.matches(|c| "<>←→＜＞12１２".contains(c)).count();
        assert_eq!(
            board.frog_count(Frog::Left) + board.frog_count(Frog::Right),
            signs
        );
    }
    if let Some((legend, text)) = text.split_once('=') {
        if let Ok(legend) = legend.parse::<Legend>().map_err(|error| error.to_string()) {
            let parsed = legend.parse_board(text);
            check(text, parsed);
            if let Ok(board) = parsed {
                let printed = legend.display(board).to_string();
                assert_eq!(legend.parse_board(&printed), Ok(board));
            }
        }
    }
});

fn check(text: &str, parsed: Result<Board, ParseError>) {
    match parsed {
        Ok(board) => {
            assert_eq!(Board::from_bits(board.to_bits()), Ok(board));
            assert_eq!(board.to_string().parse(), Ok(board));
            assert_eq!(Board::from_ascii(&board.to_string()), Some(board));
        }
        Err(error) => {
            assert!((1..=text.chars().count().max(1)).contains(&error.column()));
            assert!(error.to_string().contains("; "));
        }
    }
}

/// A move or a list that is accepted reads the same when it is printed plainly.
fn check_moves(text: &str, numbering: Numbering) {
    if let Ok(mv) = numbering
        .parse_move(text)
        .map_err(|error| error.to_string())
    {
        assert_eq!(
            numbering.parse_move(&mv.display(numbering).to_string()),
            Ok(mv)
        );
    }
    match numbering.parse_moves(text) {
        Ok(moves) => {
            let printed = Vec::from_iter(moves.clone().map(|mv| mv.display(numbering).to_string()));
            assert!(
                numbering
                    .parse_moves(&printed.join(", "))
                    .unwrap()
                    .eq(moves)
            );
        }
        Err(error) => {
            assert!(error.line() + error.column() <= text.chars().count() + 2);
            assert!(error.to_string().contains("; "));
        }
    }
}

fn check_round_trip<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) {
    let parse = |text: &str| text.parse::<T>().map_err(|error| error.to_string());
    if let Ok(value) = parse(text) {
        assert_eq!(parse(&value.to_string()), Ok(value));
    }
}
