//! Large puzzles, easy boards of them, and `--max-memory`.

use serde_json::{Value, json};

use crate::check::beside;
use crate::common::{self, reference};
use crate::run::{Run, feed, run};

/// The figures that are null if a table is too large to list.
pub const NEED_EVERY_BOARD: [&str; 5] = [
    "fingerprint",
    "solutions",
    "win_chance",
    "reachable",
    "reachable_dead",
];

#[test]
fn the_memory_limit_covers_every_command() {
    let says = ["the memory limit is 1.0 MiB", "--max-memory"];
    for action in [
        "solve",
        "hint",
        "replay --moves 8-9",
        "info",
        "check",
        "export",
    ] {
        run(&format!("{action} crossing --teams 9 --max-memory 1MiB")).refused(&says);
    }
    run("solve swap --teams 8 --gaps 16 --max-memory 1MiB").refused(&says);
    run("solve swap --teams 1000000 --greedy --max-memory 1MiB").refused(&says);
}

#[test]
fn advice_names_a_way_out_and_is_never_absurd() {
    // 3^21 boards at a little over 2 bytes each.
    run("export crossing --teams 10").refused(&["512.0 MiB", "--compact", "--max-memory 32GiB"]);
    for words in [
        "export crossing --teams 9 --compact",
        "solve crossing --teams 9",
    ] {
        let found = run(&format!("{words} --max-memory 1MiB"));
        found.refused(&["the memory limit is 1.0 MiB"]);
        assert!(!found.stderr().contains("--compact"), "{words}");
    }
    let hopeless = run("export crossing --teams 15 --backward");
    hopeless.refused(&["choose a smaller puzzle"]);
    assert!(!hopeless.stderr().contains("--"), "{}", hopeless.stderr());
}

/// A limit may leave out of a JSON report what needs every board, and may change nothing else.
fn assert_same_answer(words: &str, found: &Run, whole: &Run) {
    if !words.contains("--format json") {
        return assert_eq!(found.0, whole.0, "{words}");
    }
    let (found, mut expected) = (found.json(), whole.json());
    for key in NEED_EVERY_BOARD {
        if found.get(key) == Some(&Value::Null) {
            expected[key] = Value::Null;
        }
    }
    // A table that is too large to list stays a diagram.
    if found["fingerprint"].is_null() && found["storage"] == "compact" {
        (expected["storage"], expected["bytes"]) = (json!("compact"), found["bytes"].clone());
    }
    assert_eq!(found, expected, "{words}");
}

#[test]
fn more_memory_never_turns_an_answer_into_a_refusal_or_another_answer() {
    let mut rng = fastrand::Rng::with_seed(22);
    let mut refused = 0;
    for round in 0..10 {
        let plain = reference::Rules::random(&mut rng);
        let hops = plain
            .hops
            .iter()
            .map(u8::to_string)
            .collect::<Vec<_>>()
            .join(",");
        let action = [
            "solve",
            "hint",
            "info --format json",
            "check --format json",
            "export --format csv",
        ][round % 5];
        let puzzle = if plain.banks {
            "crossing >>>>_<<<_"
        } else {
            "swap >>>>___<<<<"
        };
        let backward = if plain.backward { "--backward" } else { "" };
        let words = format!(
            "{action} {puzzle} --hops {hops} --over {} {backward}",
            plain.over
        );
        let whole = run(&words);
        let is_dead = action == "solve" && whole.stderr().contains("is a dead end");
        assert_eq!(whole.ends(is_dead.into(), &[]).is_empty(), is_dead);

        let limits = (0..12).map(|step| (8192.0 * 1.6f64.powi(step)) as u64);
        let refusals = limits.map(|limit| {
            let words = format!("{words} --max-memory {limit}");
            let found = run(&words);
            let is_refused = found.0.status.code() == Some(2);
            match is_refused {
                true => found.refused(&["but the memory limit is"]),
                false => assert_same_answer(&words, &found, &whole),
            }
            is_refused
        });
        let refusals: Vec<_> = refusals.collect();
        assert!(
            refusals.is_sorted_by(|a, b| a >= b),
            "{words}: {refusals:?}"
        );
        refused += usize::from(refusals[0] && !refusals[11]);
    }
    assert!(refused >= 5, "the limits lie on both sides of the need");
}

#[test]
fn an_easy_board_is_answered_however_large_its_table_is() {
    let gaps = |count| "_".repeat(count);
    let near_goal = format!("<<<<{}>>>_> --goal <<<<{}>>>>", gaps(23), gaps(24));
    // A lone frog needs ⌈stones to go / longest hop⌉ moves.
    for (puzzle, distance) in [
        ("crossing --teams 1 --gaps 16".into(), 18),
        ("crossing --teams 1 --gaps 30".into(), 32),
        (format!("crossing {}", gaps(18)), 0),
        (format!("crossing {}>", gaps(16)), 1),
        (format!("crossing {}> --hops 1", gaps(31)), 1),
        (format!("swap {near_goal}"), 3),
    ] {
        for options in ["", "--backward"] {
            for action in ["solve", "hint"] {
                let words = format!("{action} {puzzle} {options} --format json --max-memory 1MiB");
                assert_eq!(run(&words).json()["distance"], distance, "{words}");
            }
        }
    }
}

#[test]
fn a_list_goes_on_after_a_board_that_does_not_fit() {
    let hard = format!("{}_{}", ">".repeat(15), "<".repeat(15));
    let list = format!("{hard}\n{}>\n{hard}\n", "_".repeat(30));
    let found = feed(
        "hint crossing --boards - --format json --max-memory 1MiB",
        list.as_bytes(),
    );
    let answer = found.ends(2, &["line 1: cannot solve", "line 3: cannot solve"]);
    assert_eq!(answer.parse::<Value>().unwrap()["distance"], 1);
}

#[test]
fn a_table_too_large_to_list_is_counted_and_proven_but_not_listed() {
    let [puzzle, start, distance, solvable, _] = common::large_answers()[0];
    let words = format!("{puzzle} {start} --max-memory 32MiB");
    let info = run(&format!("info {words} --format json")).json();
    assert_eq!(
        [&info["distance"], &info["solvable"]].map(Value::to_string),
        [distance, solvable]
    );
    assert_eq!(info["storage"], "compact");
    for key in NEED_EVERY_BOARD {
        assert_eq!(info.get(key), Some(&json!(null)), "{key}");
    }
    assert!(run(&format!("check {words}")).ok().starts_with("ok  -  '"));
    run(&format!(
        "check swap --teams 6 --gaps 12 --expect {}",
        "0".repeat(64)
    ))
    .refused(&["--against"]);
}

#[test]
fn a_count_that_does_not_fit_is_null() {
    // The table is small here, but the boards that the start leads to are many.
    let puzzle = "swap >>>>______<<<< --goal _>>>>_____<<<<";
    let file = run(&format!("export {puzzle}")).bytes().to_vec();
    let figures =
        |info: Run| ["distance", "solutions", "reachable"].map(|key| info.json()[key].clone());
    let of_file = |option| {
        figures(beside(
            &file,
            &format!("info --table t --format json {option}"),
        ))
    };
    assert_eq!(
        of_file("--max-memory 1MiB"),
        [json!(4), json!("1"), json!(null)]
    );
    // A diagram counts them in less memory than a visit to each takes.
    let on_diagram = run(&format!(
        "info {puzzle} --compact --max-memory 1MiB --format json"
    ));
    let visited = of_file("");
    assert!(visited[2].is_u64());
    assert_eq!(figures(on_diagram), visited);
}

#[cfg(target_os = "linux")]
#[test]
fn resident_memory_keeps_to_the_limit() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::Stdio;

    // The peak in KiB, read while the process waits for another line.
    let peak = |rules: &str, boards: &[(&str, u16)]| {
        let words = format!(
            "hint swap {rules} --boards - --format json --inline-errors --max-memory 27MiB"
        );
        let mut command = crate::run::command(&words, &[]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for &(board, distance) in boards {
            writeln!(child.stdin.as_ref().unwrap(), "{board}").unwrap();
            let answer: Value = answers.next().unwrap().unwrap().parse().unwrap();
            assert_eq!(answer["distance"], distance, "{answer}");
        }
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        assert!(child.wait().unwrap().success());
        let line = status
            .lines()
            .find(|line| line.starts_with("VmHWM"))
            .unwrap();
        line.split_whitespace()
            .nth(1)
            .unwrap()
            .parse::<u64>()
            .unwrap()
    };
    // Each of 7 frogs steps over every gap.
    let used = peak(
        "--hops 1 --backward",
        &[
            ("111111100000000000000000", 7 * 17),
            ("1111111000000000000000000", 7 * 18),
        ],
    ) - peak("", &[(">_<", 3)]);
    assert!(
        (10 << 10..=(27 << 10) * 11 / 10).contains(&used),
        "{used} KiB"
    );
}
