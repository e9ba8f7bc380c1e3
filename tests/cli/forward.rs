//! Boards that are answered by a search from them, with no table.

use serde_json::{Value, json};

use crate::common::{self, reference};
use crate::run::{feed, puzzle_words, run};

#[test]
fn a_search_gives_the_distances_line_and_count_of_the_reference() {
    let mut rng = fastrand::Rng::with_seed(15);
    for round in 0..60 {
        let (plain, start, goal) = common::random_puzzle(&mut rng, round % 6 + 2);
        let answers = plain.solve(&goal);
        let distance = |board: &str| json!(answers[board].as_ref().map(|answer| answer.0));
        let puzzle = plain.to_string();

        let boards = Vec::from_iter(answers.keys().step_by(97).chain([&start, &goal]).cloned());
        let words = puzzle_words(&puzzle, "--boards - --format json", &goal);
        let hints = feed(&format!("hint {words}"), boards.join("\n").as_bytes());
        assert_eq!(hints.ok().lines().count(), boards.len());
        for (board, hint) in boards.iter().zip(hints.ok().lines()) {
            let hint: Value = hint.parse().unwrap();
            let moves = hint["moves"].as_array().unwrap().iter();
            let found = Vec::from_iter(moves.chain([&hint]).map(|it| it["distance"].clone()));
            let after = plain.moves(board).into_iter().map(|mv| mv.after);
            let expected = after.chain([board.clone()]).map(|it| distance(&it));
            assert_eq!(found, Vec::from_iter(expected), "{puzzle} {board}");
        }

        let start = answers.keys().max_by_key(|board| distance(board).as_u64());
        let words = puzzle_words(&puzzle, start.unwrap(), &goal);
        let next = |board: &String| Some(answers[board].clone()?.1?.after);
        let line = std::iter::successors(start.cloned(), next);
        let found = run(&format!("solve {words} --format boards"));
        assert!(found.ok().lines().eq(line), "{words}");
        let count = reference::solution_count(&plain, &answers, start.unwrap());
        let summary = run(&format!("solve {words} --all --limit 0"))
            .ok()
            .replace(',', "");
        assert!(summary.contains(&format!(" of {count} optimal")), "{words}");
    }
}

#[test]
fn a_board_near_the_goal_is_answered_though_it_leads_to_trillions() {
    let start = "<<<<<<<<_______________>_>>>>>>>";
    let found = run(&format!(
        "solve swap {start} --backward --max-memory 16MiB --format json"
    ));
    assert_eq!(found.json()["distance"], 1);
}

/// In this much memory, neither a search from the board nor the symbolic method fits, but an array does.
#[test]
fn the_second_method_answers_where_the_first_does_not_fit() {
    let (puzzle, start) = ("crossing --hops 1,3", ">>>>_<<<<");
    let expected = reference::Rules::parse(puzzle).solve("_________")[start].clone();
    let words = format!("{puzzle} {start} --max-memory 50KiB");
    run(&format!("check {words} --compact")).refused(&["memory limit"]);
    let found = run(&format!("solve {words} --format json"));
    assert_eq!(found.json()["distance"], expected.unwrap().0);
}
