//! `--quick` leaves out what needs every board, and changes nothing else.

use serde_json::Value;

use crate::limits::NEED_EVERY_BOARD;
use crate::run::run;

const PUZZLES: [&str; 4] = [
    "swap",
    "crossing --teams 5",
    "crossing --teams 2 --backward",
    "swap --teams 5+4 --compact=fastest",
];

#[test]
fn info_and_check_give_null_for_it() {
    for (command, keys) in [("info", &NEED_EVERY_BOARD[..]), ("check", &["fingerprint"])] {
        for puzzle in PUZZLES {
            let words = format!("{command} {puzzle} --format json");
            let mut expected = run(&words).json();
            assert!(expected["fingerprint"].is_string());
            keys.iter().for_each(|&key| expected[key] = Value::Null);
            assert_eq!(run(&format!("{words} --quick")).json(), expected);
        }
    }
    assert!(
        (run("info swap --quick").ok()).contains("fingerprint        unknown: left out by --quick")
    );
    assert!(run("check --quick").ok().starts_with("ok  -  CROSSING_1\n"));
}

#[test]
fn export_changes_only_the_comment_of_a_header() {
    for puzzle in PUZZLES {
        let [whole, quick] =
            ["", "--quick"].map(|flag| run(&format!("export {puzzle} --format c {flag}")));
        let pairs = whole.ok().lines().zip(quick.ok().lines());
        let changed = Vec::from_iter(pairs.filter(|(a, b)| a != b).map(|pair| pair.1));
        assert_eq!(
            changed,
            ["/* Fingerprint: none, since --quick left it out */"]
        );
    }
    for words in ["export swap", "export swap --format dot"] {
        assert_eq!(run(&format!("{words} --quick")).bytes(), run(words).bytes());
    }
}

#[test]
fn solve_says_that_there_are_more_but_not_how_many() {
    let summary = |words: &str| run(words).ok().lines().last().unwrap().to_owned();
    assert_eq!(
        summary("solve crossing --all --limit 2 --quick"),
        "2 optimal solutions; there are more, and --quick does not count them"
    );
    assert_eq!(
        summary("solve swap --all --quick"),
        "2 of 2 optimal solutions"
    );
}

#[test]
fn it_is_refused_beside_what_needs_every_board() {
    run("export swap --format csv --quick").refused(&["--quick", "every board"]);
    run(&format!("check swap --quick --expect {}", "0".repeat(64)))
        .refused(&["--quick", "--expect"]);
    run("solve swap --quick").refused(&["--all"]);
}
