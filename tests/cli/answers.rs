//! Finding the game in a program's whole output.

mod generated;

use serde_json::{Value, json};

use crate::grade::{grade, rows};
use crate::run::{case_words, feed, run, run_with};

/// The row for one answer.
fn row(words: &str, whole: &[&str], text: &str) -> Value {
    rows(&grade(
        &format!("--format json {words}"),
        whole,
        &[("a", text)],
    ))
    .remove(0)
}

/// The verdict on one answer. An `unreadable` row must name a line.
#[track_caller]
fn verdict(words: &str, whole: &[&str], text: &str) -> String {
    let row = row(words, whole, text);
    let message = row["message"].as_str().unwrap();
    assert!(
        row["verdict"] != "unreadable" || message.contains("line "),
        "{row}"
    );
    row["verdict"].as_str().unwrap().into()
}

#[test]
fn every_listed_answer_gets_its_verdict() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/answers.json")).unwrap();
    for case in cases {
        let row = row(&case_words(&case), &[], case["text"].as_str().unwrap());
        let [found, expected] = [&row, &case].map(|row| (&row["verdict"], &row["moves"]));
        assert_eq!(found, expected, "{}: {row}", case["name"]);
    }
}

#[test]
fn every_listed_doubtful_answer_gets_a_true_verdict_or_none() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/verdicts.json")).unwrap();
    for case in cases {
        let found = verdict(&case_words(&case), &[], case["text"].as_str().unwrap());
        let allowed = case["verdicts"].as_array().unwrap();
        assert!(allowed.contains(&found.into()), "{}", case["name"]);
    }
}

#[test]
fn what_solve_prints_is_optimal() {
    for puzzle in [
        "crossing",
        "swap",
        "swap --teams 1",
        "swap >_",
        "crossing >__",
        "crossing _>_",
        "crossing --teams 1 --count-from 1",
        "swap --teams 6+5 --frogs LR",
        "swap --teams 2 --frogs 🐢🐸🪨",
        "swap 21_22 --frogs 21 --backward",
        "swap >>_<< --goal <>_<> --backward --over frog",
        "crossing --teams 2 --gaps 2 --hops 1,3",
    ] {
        let mut files = Vec::new();
        for format in ["text", "json", "boards", "hops", "rows"] {
            // In two moves, no step shows which words stand before a board that is played.
            let is_too_short = puzzle == "crossing >__" && format == "json";
            for all in [
                "",
                if is_too_short {
                    "--all --limit 1"
                } else {
                    "--all"
                },
            ] {
                let printed = run(&format!("solve {puzzle} --format {format} {all}"));
                files.push((format!("{format}{all}"), printed.ends(0, &[]).to_owned()));
            }
        }
        let rows = rows(&grade(&format!("{puzzle} --format json"), &[], &files));
        assert_eq!(rows.len(), files.len());
        for row in rows {
            assert_eq!(row["verdict"], "optimal", "{puzzle}: {row}");
        }
    }
}

#[test]
fn the_classic_programs_outputs_are_optimal() {
    for (puzzle, text) in [
        ("crossing", include_str!("../data/crossing-3.hops.txt")),
        ("swap", include_str!("../data/swap-3.rows.txt")),
    ] {
        assert_eq!(row(puzzle, &[], text)["verdict"], "optimal");
    }
}

#[test]
fn other_ways_to_write_a_game_are_read() {
    // Each solves `>_<` by way of `_><` and `<>_`.
    for (legend, text) in [
        ("LR", "\u{1b}[32mL\u{1b}[0m_R\r_LR\rRL_\rR_L"),
        ("LR", "Left: L_R, then _LR, then rl_, then R_L."),
        (
            "LR",
            "['L', '', 'R']\n[' ', 'L', 'R']\n['R', 'L', ' ']\n['R', ' ', 'L']",
        ),
        ("LR", "|L| |R|\n| |L|R|\n|R|L| |\n|R| |L|"),
        ("LR", "L, ,R\n ,L,R\nR,L, \nR, ,L"),
        ("LR ", "L R\n LR\nRL\nR L"),
        ("LR ", "Step 1:  LR\nStep 2: RL\nStep 3: R L  "),
        ("LR ", "['L R', ' LR', 'RL ', 'R L']"),
        ("LR", "L.R .LR RL. R.L"),
        ("LR", "L-R -> -LR -> RL- -> R-L"),
        ("LR", ">-< -> ->< -> <>- -> <->"),
        ("绿棕", "第１步：＿绿棕\n第２步：棕绿＿\n第３步：棕＿绿"),
        ("LR", "[1. 0. 2.]\n[0. 1. 2.]\n[2. 1. 0.]\n[2. 0. 1.]"),
        (
            "LR",
            "1.0,0.0,-1.0\n0.0,1.0,-1.0\n-1.0,1.0,0.0\n-1.0,0.0,1.0",
        ),
        ("LR", "10-1\n01-1\n-110\n-101"),
        ("LR", "step,a,b,c\n0,1,0,2\n1,0,1,2\n2,2,1,0\n3,2,0,1"),
        ("LR", "Step 1 0 1 2\nStep 2 2 1 0\nStep 3 2 0 1"),
        ("LR", "1 0 2\t0 1 2\t2 1 0\t2 0 1"),
        ("LR", "102 in 0.12 s\n012 of 10\n210 of 21\n201 of 1021"),
        ("LR", "Goal <_>\n<_>\n<>_\n_><\n>_<"),
        ("LR", "0 2 1"),
        (
            "LR",
            "From [1, 0, 2]: position 0 to position 1, position 2 to position 0, position #1 to #2",
        ),
        ("LR", "1 -> 0 to 1\n2 -> 2 to 0\n3 -> 1 to 2\nin 0.5 s"),
        (
            "LR",
            "[{\"from\": 0, \"to\": 1}, {\"from\": 2, \"to\": 0}, {\"from\": 1, \"to\": 2}]",
        ),
        (
            "LR",
            "Frogs\nMove 1: 0-1\nMove 2: 2-0\nMove 3: 1-2\nTotal: 3 moves",
        ),
        ("LR", "Frogs: 0, 2, 1"),
        ("LR", "path=>_<->_><-><>_-><_>"),
        ("EWO", "Solution\nEOW\nOEW\nWEO\nWOE"),
        ("LR", "0 -> 1: 0 1 2\n2 -> 0: 2 1 0\n1 -> 2: 2 0 1"),
        ("LR", ">_< plays 0 to 1\n_>< plays 2 to 0\n<>_ plays 1 to 2"),
        ("LR", "0 1 2  1 ms\n2 1 0  1 ms\n2 0 1  2 ms"),
        ("LR", "[0, 'L', 'R']\n['R', 'L', 0]\n['R', 0, 'L']"),
        ("LR", r#"["0,1,2","2,1,0","2,0,1"]"#),
        ("LR", ">_<\n_____\n_><\n_____\n<>_\n_____\n<_>"),
        (
            "LR",
            "[[\n 0,\n 1,\n -1\n], [\n -1,\n 1,\n 0\n], [\n -1,\n 0,\n 1\n]]",
        ),
        ("LR", ">_<\n青蛙从0跳到1\n青蛙从2跳到0\n青蛙从1跳到2"),
        ("LR", "My answer\n```csv\nfrom,to\n0,1\n2,0\n1,2\n```"),
    ] {
        let row = row("swap --teams 1 --frogs", &[legend], text);
        assert_eq!(row["verdict"], "optimal", "{text}\n{row}");
    }
}

#[test]
fn a_wrong_game_does_not_pass_by_another_reading() {
    for (start, text) in [
        ("swap >_<", "<_>\n<>_\n_><"),
        ("swap >_<", "[1. 0. 2.]\n[2. 1. 0.]\n[2. 0. 1.]"),
        ("swap >_<", "1 0 2\n1 0 1 2\n2 1 0\n2 0 1"),
        ("swap >_<", ">_<\n<>_\n<_>\n0 to 1, 2 to 0, 1 to 2"),
        ("swap >_<", "1 0 1\n2 2 0\n3 0 2"),
        ("swap >_<", "exit code 0"),
        ("crossing", "Frog puzzle\n-------"),
        // The goal is shown, and not reached.
        ("swap >_<", ">_<\n_><\n<>_\nGoal:\n<_>"),
        (
            "swap >_<",
            r#"{"path": [">_<", "_><", "<>_"], "goal": "<_>"}"#,
        ),
        ("swap >_<", "2 0 1"),
        // A part of the game is broken.
        ("swap >_<", "[[1,0,2],[0,1,2],[0,3,0],[2,1,0],[2,0,1]]"),
        ("swap >_<", ">_< -> _>< -> None -> <>_ -> <_>"),
        (
            "swap >_<",
            "Step 1: _><\nStep 2: None\nStep 3: <>_\nStep 4: <_>",
        ),
        ("swap >_<", "path = [(0, 1), (2, 0), None, (1, 2)]"),
        ("swap >_<", "Move 1: 0--1\nMove 2: 2-0\nMove 3: 1-2"),
        ("swap >_<", ">_<\n_><\n[]\n<>_\n<_>"),
        (
            "swap >_<",
            "Step 1: None\nStep 2: _><\nStep 3: <>_\nStep 4: <_>",
        ),
        ("swap >_<", "0: >_<\n1: <_>\n2: _><\n3: <>_\n4: <_>"),
        ("swap >_<", "Moves: [('?', 2), (0, 1), (2, 0), (1, 2)]"),
        ("swap >_<", "from,to\n1,x\n0,1\n2,0\n1,2"),
        // It goes on after the goal.
        ("swap >_<", ">_<\n_><\n<>_\n<_>\n>_<"),
        ("swap >_<", "[(0, 1), (2, 0), (1, 2), (2, None)]"),
        ("swap >_<", "_>< <>_ <_> ><_"),
        ("swap >_<", "a 0 to 1\na 2 to 0\na 1 to 2\na 2 to"),
        // Other output supplies a move.
        ("crossing >_<", "0-1\n2-0\n1-bank\nexit code 0"),
        ("swap >_<", "from 2 to 1\nfrom 0 to 2\nLast: (0, 2, 1)"),
    ] {
        let found = verdict(&format!("{start} --frogs"), &["LR "], text);
        assert_eq!(found, "unreadable", "{text}");
    }
}

#[test]
fn a_right_game_does_not_fail_by_another_reading() {
    for text in [
        "Try >_<\nTry _><\nTry ><_\nStep >_<\nStep _><\nStep <>_\nStep <_>",
        ">_<\n_><\n><_\nSolution\n>_<\n_><\n<>_\n<_>",
        "1: _><\n2: <>_\nSolved: <_>",
        "Step 0: >_<\nStep 1: _><\nStep 2: <>_\nStep 3: solved",
        "L.R. .LR. RL.. R.L.",
        "0 -> 1 0 1 2\n2 -> 0 2 1 0\n1 -> 2 2 0 1",
        "0-1 2\n2-0 1\n1-2 0",
    ] {
        assert_eq!(
            verdict("swap >_< --frogs LR", &[], text),
            "unreadable",
            "{text}"
        );
    }
}

#[test]
fn a_board_with_a_stone_too_many_or_too_few_is_illegal() {
    for text in [
        "|L R|\n| LR|\n|R |\n|RL |\n|R L|",
        ">_<\n_><\n<>><\n<_>",
        "1. [>, <, .]\n2. [<, >]\n3. [., <, >]\n4. [<, ., >]",
    ] {
        assert_eq!(
            verdict("swap >_< --frogs", &["LR "], text),
            "illegal",
            "{text}"
        );
    }
}

#[test]
fn a_sheet_of_moves_is_the_same_game_however_it_is_saved() {
    for text in [
        "from,to\n0,1\n2,0\n1,bank\n0,bank\n",
        "\r\nTo;From\r\n1;0\r\n0;2\r\nbank;1\r\nbank;0\r\n",
        "from,to\n0.0,1.0\n2.0,0.0\n1.0,bank\n0.00,bank\n",
    ] {
        let found = feed("replay crossing >_< --answer -", text.as_bytes());
        assert!(found.ok().contains("Solved in 4 moves"), "{text}");
        for (at, _) in text.match_indices('\n') {
            let line = format!("line {}", text[..=at].lines().count() + 1);
            let broken = format!("{}\n#N/A,#N/A{}", &text[..at], &text[at..]);
            for option in ["--answer", "--moves"] {
                let words = format!("replay crossing >_< {option} -");
                feed(&words, broken.as_bytes()).refused(&[&line]);
            }
        }
    }
}

#[test]
fn bytes_that_are_not_utf_8_are_named_where_they_matter() {
    // In Windows-1252: a middle dot for the gap, an arrow's dash, and a minus.
    for text in [
        &b"Title\n>\xb7<\n\xb7><\n"[..],
        b"0-1\n2 \x96> 0\n",
        b"a 0 to 1\na 2 to \x960\na 1 to 2",
    ] {
        let found = feed("replay swap >_< --answer -", text);
        found.refused(&["line 2 is not valid UTF-8"]);
        assert!(!found.stderr().contains("--frogs"));
    }
}

#[test]
fn a_hop_past_the_bank_must_be_one_that_the_rules_allow() {
    for (hop, verdict) in [
        (1, "optimal"),
        (2, "optimal"),
        (3, "unreadable"),
        (-2, "unreadable"),
    ] {
        let text = format!("[1] Frog at #1 jumps #{hop}");
        assert_eq!(row("crossing _>", &[], &text)["verdict"], verdict, "{hop}");
    }
}

#[test]
fn the_message_says_how_a_file_was_read_where_that_was_a_choice() {
    for (options, text, verdict, ending) in [
        ("", ">_< _>< <>_ <_>", "optimal", "which is par."),
        (
            "",
            "<_> <>_ _>< >_<",
            "optimal",
            "read backward, as they begin at the goal.",
        ),
        (
            "",
            "[1] Frog at #0 jumps #-1",
            "unreadable",
            "frogs may not leave the river in this puzzle",
        ),
        ("", "0-1 2-0 1-2", "optimal", "The file is read as moves."),
        (
            "",
            "a 1 to 2, b 3 to 1, a 2 to 3",
            "unreadable",
            "a solution only with --count-from 1",
        ),
        ("--count-from 1", "0-1", "unreadable", "try --count-from 0"),
        (
            "",
            "a 0 to 1\nb 2 to 1",
            "unreadable",
            "move 2 is illegal, because stone 1 is taken",
        ),
    ] {
        let row = row(&format!("swap --teams 1 {options}"), &[], text);
        assert_eq!(row["verdict"], verdict, "{row}");
        assert!(row["message"].as_str().unwrap().ends_with(ending), "{row}");
    }
}

#[test]
fn replay_shows_the_line_that_each_board_came_from() {
    let text = b"Solving\n>_<\n\nthen _><\n<>_ and\nthen <_>";
    let found = feed("replay swap --teams 1 --answer - --format json", text).json();
    let lines = found["moves"].as_array().unwrap().iter();
    assert_eq!(
        Value::from_iter(lines.map(|mv| mv["line"].clone())),
        json!([4, 5, 6])
    );
    let found = feed("replay swap --teams 1 --answer -", text);
    assert!(found.ok().contains("2 to 0     < > _  line 5  best"));
    run_with("replay swap --answer", &["no-such-file"]).refused(&["no-such-file: cannot read"]);
}

#[test]
fn any_text_gets_a_row() {
    let parts = ">;<;_;>_<;_><;1;0;2;-1;1 0 2;33; ;   ;\t;\n;\r;,;.;.];-;->;to;bank;(;[;);];|;';\";#;L;R;é;１;🐸;\u{fe0f};\u{1b};Frog at #; jumps #";
    let parts = Vec::from_iter(parts.split(';'));
    let mut rng = fastrand::Rng::with_seed(22);
    let files = Vec::from_iter((0..1000).map(|number| {
        let text = (0..rng.usize(..30)).map(|_| parts[rng.usize(..parts.len())]);
        (number.to_string(), String::from_iter(text))
    }));
    for (start, legend) in [
        (">", "LR"),
        (">_", "é🐸 "),
        (">_<", "LR "),
        (">_<", "0."),
        (">__", "#-|"),
    ] {
        let words = format!("crossing {start} --format json --frogs");
        let rows = rows(&grade(&words, &[legend], &files));
        assert_eq!(rows.len(), files.len());
        let is_read = |row: &Value| row["message"].as_str().unwrap().contains(" is illegal");
        assert!(rows.iter().any(is_read));
    }
}
