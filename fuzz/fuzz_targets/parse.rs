//! Reads any text as moves, and as a board with and without its start as a legend.

#![no_main]

use frogtable::{Board, Frog, Legend, Numbering, ParseError};

libfuzzer_sys::fuzz_target!(|text: &str| {
    check_moves(text, Numbering::FromZero);
    check_moves(text, Numbering::FromOne);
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

/// A list that is accepted reads the same when it is printed plainly.
fn check_moves(text: &str, numbering: Numbering) {
    let _ = numbering
        .parse_move(text)
        .map_err(|error| error.to_string());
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
