//! What `cargo run` prints.

use std::process::{Command, Output};

fn run(puzzle: &str) -> Output {
    let program = env!("CARGO_BIN_EXE_puzzles");
    Command::new(program).arg(puzzle).output().unwrap()
}

#[test]
fn a_solution_shows_each_move_and_the_state_after_it() {
    let text = String::from_utf8(run("hanoi").stdout).unwrap();
    let opening = "A: 8 7 6 5 4 3 2 1\nB:\nC:\n\n1. A to B\nA: 8 7 6 5 4 3 2\nB: 1\nC:\n";
    assert!(text.starts_with(opening), "{text}");
    assert!(text.ends_with("C: 8 7 6 5 4 3 2 1\n\nSolved in 255 moves, at a cost of 255.\n"));
}

#[test]
fn an_unknown_name_gets_the_list_and_each_of_those_is_solved() {
    let refusal = run("chess");
    assert!(!refusal.status.success());
    let message = String::from_utf8(refusal.stderr).unwrap();
    let (_, names) = message.trim().split_once("choose from ").unwrap();
    let (names, _) = names.split_once(';').unwrap();
    let solved = names.split(", ").filter(|name| run(name).status.success());
    assert_eq!(solved.count(), 9);
}

// OEIS A079761 and A079762. The benchmark checks the other large puzzles.
#[test]
fn a_large_puzzle_gets_its_count_of_states_at_each_distance() {
    let text = String::from_utf8(run("quarter-turns").stdout).unwrap();
    let rows = text.lines().filter_map(|line| line.trim().split_once("  "));
    let counts = Vec::from_iter(rows.filter_map(|(_, count)| count.trim().parse::<u32>().ok()));
    #[rustfmt::skip]
    let published = [
        1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280, 276,
    ];
    assert_eq!(counts, published, "{text}");
}
