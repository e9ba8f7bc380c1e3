//! `info --boards`.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use crate::common::reference::{self, Rules};
use crate::files::Folder;
use crate::run::feed;

fn levels(words: &str, boards: &[String]) -> Vec<Value> {
    let words = format!("info {words} --boards - --format json");
    let found = feed(&words, boards.join("\n").as_bytes());
    let levels = Vec::from_iter(found.ok().lines().map(|line| line.parse().unwrap()));
    assert_eq!(levels.len(), boards.len());
    levels
}

fn classic(frogs: usize) -> String {
    format!("{}_{}", ">".repeat(frogs), "<".repeat(frogs))
}

/// The probability that arrives at the goal, when each board passes its own on in equal shares.
fn chance(rules: &Rules, start: &str, goal: &str) -> f64 {
    let (mut shares, mut won) = (HashMap::from([(start.to_owned(), 1.0)]), 0.0);
    while !shares.is_empty() {
        won += shares.remove(goal).unwrap_or(0.0);
        for (board, share) in std::mem::take(&mut shares) {
            let moves = rules.moves(&board);
            for mv in &moves {
                *shares.entry(mv.after.clone()).or_default() += share / moves.len() as f64;
            }
        }
    }
    won
}

fn reachable(rules: &Rules, start: &str) -> BTreeSet<String> {
    let (mut seen, mut stack) = (BTreeSet::new(), vec![start.to_owned()]);
    while let Some(board) = stack.pop() {
        if seen.insert(board.clone()) {
            stack.extend(rules.moves(&board).into_iter().map(|mv| mv.after));
        }
    }
    seen
}

#[test]
fn classic_swap_has_its_known_distance_and_chance() {
    let sizes = [3, 1, 15, 2, 8, 3];
    for (n, level) in sizes.into_iter().zip(levels("swap", &sizes.map(classic))) {
        let goal = format!("{}_{}", "<".repeat(n), ">".repeat(n));
        let (distance, chance) = (n * (n + 2), 2f64.powi(1 - (n * n) as i32));
        let mut expected = json!({"board": classic(n), "goal": goal, "distance": distance});
        assert!((level["win_chance"].as_f64().unwrap() / chance - 1.0).abs() < 1e-12);
        expected["win_chance"] = level["win_chance"].clone();
        assert_eq!(level, expected);
    }
}

#[test]
fn every_board_has_the_distance_and_chance_of_the_reference() {
    let (mut uncertain, mut unknown) = (0, 0);
    for puzzle in [
        "swap",
        "swap --hops 1,3 --over anything",
        "swap --backward",
        "crossing",
        "crossing --over opponent",
        "crossing --backward",
        "crossing --backward --hops 2 --over frog",
        "crossing --backward --hops 2,3 --over opponent",
    ] {
        let rules = Rules::parse(puzzle);
        let mut boards = [4, 5].map(|stones| reference::boards(stones, [5; 3]));
        let mut rng = fastrand::Rng::with_seed(6);
        boards.iter_mut().for_each(|boards| rng.shuffle(boards));
        let (boards, mut solved) = (boards.concat(), HashMap::new());
        for (board, level) in boards.iter().zip(levels(puzzle, &boards)) {
            let goal = rules.default_goal(board);
            let answers = solved
                .entry(goal.clone())
                .or_insert_with(|| rules.solve(&goal));
            let distance = answers[board].as_ref().map(|answer| answer.0);
            let is_safe = || {
                reachable(&rules, board)
                    .iter()
                    .all(|it| answers[it].is_some())
            };
            let expected = match distance {
                None => Some(0.0),
                _ if rules.backward => is_safe().then_some(1.0),
                _ => Some(chance(&rules, board, &goal)),
            };
            assert_eq!(level["distance"], json!(distance), "{puzzle} {board}");
            let found = level["win_chance"].as_f64();
            let error = found.unwrap_or(-1.0) - expected.unwrap_or(-1.0);
            assert!(error.abs() < 1e-12, "{puzzle} {level}: {expected:?}");
            uncertain += u32::from(found.is_some_and(|chance| 0.0 < chance && chance < 1.0));
            unknown += u32::from(found.is_none());
        }
    }
    assert!(uncertain > 20 && unknown > 5, "{uncertain} {unknown}");
}

#[test]
fn the_game_ends_at_a_goal_that_has_moves() {
    // The step reaches this goal, and the jump passes it.
    let found = levels("swap --goal _>_ --over anything", &[">__".into()]);
    assert_eq!(found[0]["win_chance"], 0.5);
}

#[test]
fn text_has_a_line_a_board_and_a_bad_line_does_not_end_the_list() {
    let sheet = b"name,board\none,LL_RR\ntwo,L?R\nthree,_LLRR\nfour,R_L\n";
    assert_eq!(
        feed("info swap --frogs LR --boards -", sheet).ends(2, &["line 3: "]),
        "LL_RR    8 moves  random play wins: 12.5%\n\
         _LLRR  dead end\n\
         R_L    0 moves  random play wins: 100%\n"
    );
}

#[test]
fn a_table_file_answers_only_for_its_own_boards() {
    let folder = Folder::with("list", b">_<\n>>_<<\n");
    folder.run("export swap --teams 2 -o t").ok();
    let found = folder.run("info --table t --boards list");
    assert_eq!(
        found.ends(2, &["line 1: the board is outside the table"]),
        ">>_<<    8 moves  random play wins: 12.5%\n"
    );
}

#[test]
fn a_game_that_cannot_be_lost_is_told_where_its_boards_do_not_fit_a_set() {
    let found = levels("crossing --backward --max-memory 1MiB", &[classic(4)]);
    assert_eq!(found[0]["win_chance"], 1.0);
}

#[test]
fn the_table_of_an_earlier_line_takes_no_room_from_a_later_one() {
    let boards = [">>>>>_<<<<".into(), ">>___________<".into()];
    let found = levels("crossing --max-memory 132KiB", &boards);
    assert_eq!(
        found[1]["distance"],
        levels("crossing", &boards)[1]["distance"]
    );
}

#[test]
fn a_small_memory_limit_changes_no_answer_that_fits() {
    // The boards that the first leads to do not fit, and those of the others do not fit together.
    let lone_frogs = (20..=32).map(|stones| format!(">{}<", "_".repeat(stones - 2)));
    let boards = Vec::from_iter([classic(4)].into_iter().chain(lone_frogs));
    let found = levels("crossing --max-memory 100KiB", &boards);
    for (found, whole) in found.iter().zip(levels("crossing", &boards)) {
        assert_eq!(found["distance"], whole["distance"]);
        let [found, whole] = [found, &whole].map(|level| level["win_chance"].as_f64().unwrap());
        assert!((found - whole).abs() < 1e-12);
    }
}
