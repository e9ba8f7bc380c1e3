use serde_json::{Value, json};

use crate::common::reference;
use crate::run::{feed, run};

#[test]
fn text_calls_each_move_best_slower_or_a_dead_end() {
    let slower = "\
>___  2 moves to go
  0 to 1      _>__  slower by 1
  0 to 2      __>_  best
";
    assert_eq!(run("hint crossing >___").ok(), slower);
    let trap = "\
>>_><<<  14 moves to go
  1 to 2      >_>><<<  dead end
  4 to 2      >><>_<<  best
";
    assert_eq!(run("hint swap >>_><<<").ok(), trap);
    assert_eq!(run("hint swap <_>").ok(), "<_>  solved\n");
    assert_eq!(run("hint swap _>><<").ok(), "_>><<  dead end\n");
    let lost = ">_>><<<  dead end\n  0 to 1      _>>><<<  dead end\n";
    assert_eq!(run("hint swap >_>><<<").ok(), lost);
}

#[test]
fn json_matches_the_reference_while_the_table_changes() {
    for puzzle in ["crossing", "swap --hops 1,3 --over frog --backward"] {
        let rules = reference::Rules::parse(puzzle);
        let (mut input, mut expected) = (String::new(), Vec::new());
        for start in [">>_<<", ">__<", ">>>_<<<", ">>_<<"] {
            let goal = rules.default_goal(start);
            let answers = rules.solve(&goal);
            let distance = |board: &str| answers[board].as_ref().map(|answer| answer.0);
            for board in answers.keys() {
                let step = |mv: reference::Move| json!({"from": mv.from, "to": mv.to, "hop": mv.hop, "distance": distance(&mv.after), "board": mv.after});
                let moves: Vec<_> = rules.moves(board).into_iter().map(step).collect();
                expected.push(json!({"board": board, "goal": goal, "distance": distance(board), "moves": moves}));
                input += &format!("{board}\n");
            }
        }
        let found = feed(
            &format!("hint {puzzle} --boards - --format json"),
            input.as_bytes(),
        );
        assert!(
            found
                .ok()
                .lines()
                .map(|line| line.parse::<Value>().unwrap())
                .eq(expected)
        );
    }
}

#[test]
fn stones_may_count_from_one_and_only_text_uses_the_legend() {
    let words = "hint crossing L- --frogs LR- --count-from 1";
    let text = "\
L-  1 move to go
  1 to 2      -L  slower by 1
  1 to bank   --  best
";
    assert_eq!(run(words).ok(), text);
    assert_eq!(
        run(&format!("{words} --format json")).json(),
        json!({"board": ">_", "goal": "__", "distance": 1, "moves": [
            {"from": 1, "to": 2, "hop": 1, "board": "_>", "distance": 1},
            {"from": 1, "to": null, "hop": 2, "board": "__", "distance": 0},
        ]})
    );
}

#[test]
fn inline_errors_give_each_board_exactly_one_line() {
    let words = "hint swap --goal <_> --boards - --format json --inline-errors";
    assert_eq!(feed(words, b">_<\n").json()["distance"], 3);

    let found = feed(words, b">_<\n\nL_R\n>>_<\n<_>\n");
    let lines = found.ends(2, &[]).lines().map(|line| line.parse().unwrap());
    let lines: [Value; 4] = Vec::from_iter(lines).try_into().unwrap();
    assert_eq!(found.stderr(), "");
    assert_eq!([&lines[0]["board"], &lines[3]["board"]], [">_<", "<_>"]);
    for (found, line, cause) in [
        (&lines[1], 3, "'L' at column 1"),
        (&lines[2], 4, "4 stones"),
    ] {
        let error = found["error"].as_str().unwrap();
        assert!(error.contains(cause), "{error}");
        assert_eq!(*found, json!({"line": line, "error": error}));
    }
}
