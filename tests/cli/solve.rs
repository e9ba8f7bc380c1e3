use serde_json::json;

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
    for format in ["text", "hops", "rows", "svg"] {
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
            count("marker-end")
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
