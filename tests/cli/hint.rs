use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::common::reference;
use crate::run::{command, feed, run};

const LIST: &str = "hint swap --boards - --format json";

fn boards(output: &str) -> Vec<String> {
    let board = |line| {
        serde_json::from_str::<Value>(line).unwrap()["board"]
            .as_str()
            .unwrap()
            .into()
    };
    output.lines().map(board).collect()
}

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
fn any_editor_s_file_gives_the_same_answers() {
    let text = "# Levels: é\n>_<\n\n  \t\n→→_←←  # the second\n# >>>_<<<\n1,0,2,2";
    let crlf = text.replace('\n', "\r\n") + "\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{crlf}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let files: [Vec<u8>; 7] = [
        text.into(),
        crlf.clone().into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{text}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        b"# Latin-1: \xe9\n>_<\n>>_<<\n\xef\xbb\xbf\n>_<<\n".into(),
    ];
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    for file in files {
        assert_eq!(boards(feed(LIST, &file).ok()), [">_<", ">>_<<", ">_<<"]);
        std::fs::write(&path, &file).unwrap();
        let found = crate::run::run_with(
            "hint swap --format json --boards",
            &[path.to_str().unwrap()],
        );
        assert_eq!(found.ok(), feed(LIST, &file).ok());
    }
    assert_eq!(feed(LIST, b"").ok(), "");
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    let longest = format!("{:4096}", ">_<");
    let lines = [
        b">_<",
        &b""[..],
        b">x<",
        longest.as_bytes(),
        b">>#<<",
        b">\0_\0",
        b"\xff",
        &[b' '; 4097],
        &[b'>'; 100_000],
        b"<_>",
    ];
    let found = feed(LIST, &lines.join(&b"\r\n"[..]));
    let reports = [
        "line 3: 'x' at column 2",
        "line 5: '#' at column 3 may be a gap",
        "line 6: the line is not UTF-8",
        "line 7: the line is not UTF-8",
        "line 8: the line is longer than 4 KiB",
        "line 9: the line is longer than 4 KiB",
    ];
    assert_eq!(boards(found.ends(2, &reports)), [">_<", ">_<", "<_>"]);
    assert_eq!(found.stderr().matches("error:").count(), reports.len());
}

#[test]
fn a_legend_may_make_the_comment_sign_a_stone() {
    let found = feed(&format!("{LIST} --frogs #o"), b"# a comment\n##_o\n");
    assert_eq!(boards(found.ok()), [">>_<"]);
}

#[test]
fn a_line_that_has_no_table_is_a_bad_line() {
    let found = feed(&format!("{LIST} --goal <>__"), b">_<\n>__<\n>_<<\n_>_<\n");
    assert_eq!(
        boards(found.ends(2, &["line 1: the goal", "line 3: "])),
        [">__<", "_>_<"]
    );
    let found = feed(
        "hint crossing --boards - --format json",
        format!("{0}\n{0}\n>\n", "_".repeat(21)).as_bytes(),
    );
    assert_eq!(
        boards(found.ends(2, &["line 1: solving needs", "line 2: solving needs"])),
        [">"]
    );
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let mut child = command(LIST, &[])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, end) in [(">>_<<", "\n"), ("<_>", "\r\n"), (">_<", "\n")] {
        write!(child.stdin.as_ref().unwrap(), "{board}{end}").unwrap();
        assert_eq!(boards(&answers.next().unwrap().unwrap()), [board]);
    }
    assert!(child.wait().unwrap().success());
}
