use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::common::{self, reference};
use crate::run::{puzzle_words, run, run_with};

#[test]
fn the_classic_formats_match_the_classic_programs() {
    assert_eq!(
        run("solve crossing --format hops").ok(),
        include_str!("../data/crossing-3.hops.txt")
    );
    assert_eq!(
        run("solve swap --format rows").ok(),
        include_str!("../data/swap-3.rows.txt")
    );
}

#[test]
fn text_has_a_ruler_a_row_a_move_and_the_totals() {
    let expected = "\
move  frog       0 1 2
      start      > _ <
   1  0 to 1     _ > <
   2  1 to bank  _ _ <
   3  2 to 1     _ < _
   4  1 to bank  _ _ _

4 moves: 2 steps and 2 jumps
";
    assert_eq!(run("solve crossing --teams 1").ok(), expected);
    let wide = run("solve swap --teams 10+0");
    assert!(
        wide.ok()
            .starts_with("move  frog         0  1  2  3  4  5  6  7  8  9 10\n")
    );
    assert!(
        wide.ok()
            .contains("\n   1   9 to 10     >  >  >  >  >  >  >  >  >  _  >\n")
    );
    assert!(
        run("solve swap _<")
            .ok()
            .ends_with("1 move: 1 step and 0 jumps\n")
    );
}

#[test]
fn json_gives_a_legal_line_of_the_known_length() {
    for [puzzle, start, goal, distance, ..] in common::answers() {
        let rules = reference::Rules::parse(puzzle);
        let words = puzzle_words(puzzle, start, goal);
        let solved = run(&format!("solve {words} --format json"));
        let Ok(distance) = distance.parse::<usize>() else {
            let line =
                format!(r#"{{"board":"{start}","goal":"{goal}","distance":null,"moves":[]}}"#);
            assert_eq!(solved.ends(1, &["dead end"]), line + "\n");
            continue;
        };
        let found = solved.json();
        let mut board = start.to_owned();
        for step in found["moves"].as_array().unwrap() {
            let same = |mv: &reference::Move| {
                *step == json!({"from": mv.from, "to": mv.to, "hop": mv.hop, "board": mv.after})
            };
            board = rules.moves(&board).into_iter().find(same).unwrap().after;
        }
        assert_eq!(
            (found["moves"].as_array().unwrap().len(), board.as_str()),
            (distance, goal)
        );
        assert_eq!(
            found,
            json!({"board": start, "goal": goal, "distance": distance, "moves": found["moves"]})
        );
    }
}

#[test]
fn a_dead_board_prints_only_a_message() {
    for format in ["text", "boards", "hops", "rows", "svg"] {
        let dead = run(&format!("solve swap >_>><<< --format {format}"));
        assert_eq!(dead.ends(1, &["'>_>><<<' is a dead end"]), "");
    }
}

#[test]
fn greedy_goes_past_thirty_two_stones() {
    let found = run("solve swap --teams 20+30 --greedy --format json").json();
    let goal = format!("{}_{}", "<".repeat(30), ">".repeat(20));
    assert_eq!(
        found["board"],
        format!("{}_{}", ">".repeat(20), "<".repeat(30))
    );
    assert_eq!(
        (&found["distance"], &found["goal"]),
        (&json!(650), &json!(goal))
    );
    assert_eq!(found["moves"][649]["board"], goal);
    assert!(
        run("solve swap --teams 20+30 --greedy")
            .ok()
            .ends_with("650 moves: 50 steps and 600 jumps\n")
    );
    assert_eq!(
        run("solve swap --greedy --format rows").ok(),
        include_str!("../data/swap-3.rows.txt")
    );
}

#[test]
fn svg_draws_every_frog_of_every_board_and_an_arrow_a_move() {
    let picture = run("solve swap --teams 2+3 --format svg");
    let count = |part| picture.ok().matches(part).count();
    assert_eq!(
        [
            count("href=\"#right\""),
            count("href=\"#left\""),
            count("<polygon")
        ],
        [12 * 2, 12 * 3, 11]
    );
    assert!(picture.ok().starts_with("<svg xmlns=") && picture.ok().ends_with("</svg>\n"));
}

#[test]
fn every_notation_serves_for_boards_and_goals() {
    for case in common::notation_cases() {
        let text = case["text"].as_str().unwrap();
        let legend = case["frogs"]
            .as_str()
            .map_or(String::new(), |frogs| format!("--frogs {frogs}"));
        let Some(board) = case["board"].as_str() else {
            run_with(&format!("solve swap {legend}"), &[text]).refused(&["error: ", "; "]);
            run_with(&format!("solve swap >_< {legend} --goal"), &[text])
                .refused(&["error: --goal: "]);
            continue;
        };
        let found = run_with(
            &format!("solve swap --format json {legend}"),
            &[text, "--goal", text],
        );
        assert_eq!(
            found.json(),
            json!({"board": board, "goal": board, "distance": 0, "moves": []})
        );
    }
}

#[test]
fn a_board_that_starts_with_a_dash_is_no_flag() {
    for words in ["-><", "--><", "-ho --frogs ho", "--ho --frogs ho", "-- -><"] {
        let found = run(&format!("hint crossing --format json {words}"));
        assert!(
            found.json()["board"].as_str().unwrap().ends_with("_><"),
            "{words}"
        );
    }
}

#[test]
fn greedy_takes_a_typed_start_and_over_frog_wherever_it_is_legal_and_optimal() {
    for puzzle in ["swap", "swap --over frog"] {
        let rules = reference::Rules::parse(puzzle);
        for (right, left) in (0..5).flat_map(|right| (0..5).map(move |left| (right, left))) {
            let start = format!("{}_{}", ">".repeat(right), "<".repeat(left));
            let goal = rules.default_goal(&start);
            let par = usize::from(rules.solve(&goal)[&start].as_ref().unwrap().0);
            let found = run(&format!("solve {puzzle} {start} --greedy --format boards"));
            if par < right * left + right + left {
                found.refused(&["not optimal"]);
                continue;
            }
            let boards: Vec<_> = found.ok().lines().collect();
            assert_eq!(
                (boards.len(), boards[0], boards[par]),
                (par + 1, &*start, &*goal)
            );
            for pair in boards.windows(2) {
                assert!(rules.moves(pair[0]).iter().any(|mv| mv.after == pair[1]));
            }
        }
    }
}

#[test]
fn counting_from_one_changes_the_stones_in_every_format() {
    let solve = |format| {
        run(&format!(
            "solve crossing >__ --count-from 1 --format {format}"
        ))
    };
    let text = "\
move  frog       1 2 3
      start      > _ _
   1  1 to 2     _ > _
   2  2 to bank  _ _ _
";
    assert!(solve("text").ok().starts_with(text));
    assert_eq!(
        solve("json").json()["moves"],
        json!([
            {"from": 1, "to": 2, "hop": 1, "board": "_>_"},
            {"from": 2, "to": null, "hop": 2, "board": "___"},
        ])
    );
    assert_eq!(
        solve("hops").ok(),
        "use 2 steps!\n[1] Frog at #1 jumps #1\n[2] Frog at #2 jumps #2\n"
    );
    let picture = solve("svg");
    let numbers = picture.ok().split("\"middle\">").skip(1);
    assert!(numbers.map(|rest| &rest[..2]).eq(["1<", "2<", "3<"]));

    // The tenth stone needs a second digit.
    let wide = run("solve swap --teams 9+0 --greedy --count-from 1");
    let row = "\n   1   9 to 10     >  >  >  >  >  >  >  >  _  >\n";
    assert!(wide.ok().contains(row));
}

#[test]
fn a_legend_changes_only_the_text_that_people_read() {
    let solve = |words| run(&format!("solve swap --teams 1 {words}"));
    assert_eq!(solve("--format boards").ok(), ">_<\n_><\n<>_\n<_>\n");
    assert_eq!(
        solve("--format boards --frogs LR.").ok(),
        "L.R\n.LR\nRL.\nR.L\n"
    );
    let wide = "\
move  frog        0  1  2
      start      🐢  _ 🐸
   1  0 to 1      _ 🐢 🐸
";
    assert!(solve("--frogs 🐢🐸").ok().starts_with(wide));
    for format in ["json", "hops", "rows", "svg"] {
        let words = format!("solve swap --format {format}");
        assert_eq!(run(&format!("{words} --frogs LR")).ok(), run(&words).ok());
    }
    run("solve swap _LLRR --frogs LR")
        .ends(1, &["'_LLRR' is a dead end: no moves lead to 'RR_LL'"]);
}

/// Every shortest game from `board`, as its boards, in canonical order.
fn optimal_games(
    rules: &reference::Rules,
    answers: &BTreeMap<String, reference::Answer>,
    board: &str,
) -> Vec<Vec<String>> {
    let distance = |board: &str| answers[board].as_ref().map(|answer| answer.0);
    let Some(nearer) = distance(board).unwrap().checked_sub(1) else {
        return vec![vec![board.into()]];
    };
    (rules.moves(board).iter())
        .filter(|mv| distance(&mv.after) == Some(nearer))
        .flat_map(|mv| optimal_games(rules, answers, &mv.after))
        .map(|rest| [vec![board.into()], rest].concat())
        .collect()
}

#[test]
fn all_gives_the_optimal_games_of_the_reference_in_canonical_order() {
    for (puzzle, start) in [
        ("crossing", ">>_<<"),
        ("swap", ">>>_<<<"),
        ("swap --hops 1,3 --over frog --backward", ">>__<"),
        ("swap", "<_>"),
    ] {
        let rules = reference::Rules::parse(puzzle);
        let games = optimal_games(&rules, &rules.solve(&rules.default_goal(start)), start);
        let all = |format| {
            run(&format!(
                "solve {puzzle} {start} --all --limit all --format {format}"
            ))
        };

        let lists: Vec<_> = games.iter().map(|game| game.join("\n") + "\n").collect();
        assert_eq!(all("boards").ok(), lists.join("\n"));

        let objects = all("json");
        assert_eq!(objects.ok().lines().count(), games.len());
        for (line, game) in objects.ok().lines().zip(&games) {
            let found: Value = line.parse().unwrap();
            let steps = found["moves"].as_array().unwrap();
            assert!(steps.iter().map(|step| &step["board"]).eq(&game[1..]));
            assert_eq!(found["distance"], steps.len());
        }
    }
}

#[test]
fn all_stops_at_its_limit_and_says_how_many_solutions_there_are() {
    let text = run("solve crossing --teams 2 --all");
    let lines: Vec<_> = text.ok().lines().collect();
    assert_eq!(lines.len(), 102);
    assert!(lines[101].starts_with("100 of 2,518 optimal solutions; --limit all"));
    run_with("replay crossing --teams 2 --optimal --moves", &[lines[99]]).ok();

    let cut = run("solve crossing --all --limit 3 --format json");
    assert_eq!(cut.ends(0, &["note: 3 of 15,206,548 "]).lines().count(), 3);

    assert_eq!(
        run("solve swap >_< --all --limit 2 --count-from 1").ok(),
        "1. 1 to 2, 3 to 1, 2 to 3\n2. 3 to 2, 1 to 3, 2 to 1\n\n2 of 2 optimal solutions\n"
    );
    assert_eq!(run("solve swap _>><< --all").ends(1, &["dead end"]), "");
}

#[test]
fn all_prints_solutions_that_are_too_many_to_count() {
    let found = run("solve swap --teams 5 --gaps 10 --all --limit 2 --max-memory 4MiB");
    let lines: Vec<_> = found.ok().lines().collect();
    assert_eq!(lines.len(), 4);
    assert!(lines[3].starts_with("2 optimal solutions; there are more"));
}
