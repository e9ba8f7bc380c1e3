use std::collections::BTreeSet;

use serde_json::json;

use crate::common::{self, reference};
use crate::run::{puzzle_words, run};

#[test]
fn the_classics_have_their_known_counts() {
    for (puzzle, counts) in [
        ("crossing", [2187, 2072, 1068, 31]),
        ("swap", [140, 72, 72, 42]),
    ] {
        let info = run(&format!("info {puzzle} --format json")).json();
        assert_eq!(
            ["boards", "solvable", "reachable", "reachable_dead"].map(|key| info[key].clone()),
            counts
        );
        assert_eq!(info["storage"], "array");
        let [boards, solvable, reachable, dead] = counts;
        let lines = format!(
            "boards             {boards}\nsolvable           {solvable}\nreachable          {reachable}, of which {dead} dead\n"
        );
        assert!(run(&format!("info {puzzle}")).ok().contains(&lines));
    }
}

#[test]
fn every_known_number_of_solutions_is_exact() {
    for [puzzle, start, goal, distance, solutions, _] in common::answers() {
        let words = puzzle_words(puzzle, start, goal);
        let info = run(&format!("info {words} --format json")).json();
        assert_eq!(info["solutions"], solutions, "{puzzle} {start}");
        assert_eq!(info["distance"], json!(distance.parse::<u16>().ok()));
    }
}

#[test]
fn every_known_fingerprint_is_reported() {
    for [_, puzzle, start, solvable, farthest, fingerprint] in common::fingerprints() {
        let info = run(&format!("info {puzzle} {start} --format json")).json();
        let found = ["solvable", "max_distance"].map(|key| info[key].to_string());
        assert_eq!(
            (found, &info["fingerprint"]),
            ([solvable, farthest].map(String::from), &json!(fingerprint))
        );
    }
}

#[test]
fn the_histogram_and_the_reachable_boards_match_the_reference() {
    for (puzzle, start) in [
        ("swap --backward --hops 2,3 --over frog", ">><__<><"),
        ("crossing --hops 1", ">_<_>_>__"),
    ] {
        let rules = reference::Rules::parse(puzzle);
        let answers = rules.solve(&rules.default_goal(start));
        let at = |distance| {
            answers
                .values()
                .flatten()
                .filter(|answer| answer.0 == distance)
                .count()
        };
        let histogram: Vec<_> = (0..).map(at).take_while(|&count| count > 0).collect();
        let (mut seen, mut stack) = (BTreeSet::new(), vec![start.to_owned()]);
        while let Some(board) = stack.pop() {
            if seen.insert(board.clone()) {
                stack.extend(rules.moves(&board).into_iter().map(|mv| mv.after));
            }
        }
        let dead = seen
            .iter()
            .filter(|&board| answers[board].is_none())
            .count();

        let info = run(&format!("info {puzzle} {start} --format json")).json();
        let found = json!([
            info["boards"],
            info["histogram"],
            info["reachable"],
            info["reachable_dead"]
        ]);
        assert_eq!(found, json!([answers.len(), histogram, seen.len(), dead]));
    }
}
