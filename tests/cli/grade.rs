//! The rows, the formats and the status of `grade`.

use std::fs;

use serde_json::{Value, json};

use crate::files::Folder;
use crate::run::{Run, command, feed};

const OPTIMAL: &str = "0 to 2, 2 to bank";
const SLOW: &str = "0-1 1-2 2-bank";

/// `grade` with these arguments, in a folder of these files.
pub fn grade(words: &str, whole: &[&str], files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name.as_ref()), bytes).unwrap();
    }
    let mut command = command(&format!("grade {words}"), whole);
    let names = files.iter().map(|(name, _)| name.as_ref());
    command.arg("--answers").args(names).current_dir(&folder);
    Run(command.output().unwrap())
}

pub fn rows(run: &Run) -> Vec<Value> {
    assert_eq!(run.stderr(), "");
    let rows = run.stdout().lines();
    rows.map(|row| row.parse().unwrap()).collect()
}

#[test]
fn each_file_has_a_row_with_the_same_values_in_each_format() {
    let files = [
        ("a", OPTIMAL),
        ("b", SLOW),
        ("c", "0-1"),
        ("d", "0-1 0-1"),
        ("e", ""),
    ];
    let found = grade("crossing >__ --format json", &[], &files);
    let expected = [
        ("a", "optimal", Some(2), None),
        ("b", "solved", Some(3), Some(2)),
        ("c", "unsolved", Some(1), None),
        ("d", "illegal", Some(1), Some(2)),
        ("e", "unreadable", None, None),
    ];
    let csv = grade("crossing >__ --format csv", &[], &files);
    let mut csv = csv::Reader::from_reader(csv.ends(2, &[]).as_bytes());
    let columns = [
        "file",
        "verdict",
        "moves",
        "par",
        "first_mistake",
        "message",
    ];
    assert_eq!(csv.headers().unwrap(), &columns[..]);
    let text = grade("crossing >__", &[], &files);
    let mut lines = text.ends(2, &[]).lines();

    let mut records = csv.deserialize();
    assert_eq!(rows(&found).len(), expected.len());
    for (row, (file, verdict, moves, mistake)) in rows(&found).into_iter().zip(expected) {
        let message = row["message"].as_str().unwrap();
        assert_eq!(
            row,
            json!({"file": file, "verdict": verdict, "moves": moves, "par": 2, "first_mistake": mistake, "message": message})
        );
        let record: (String, String, Option<u32>, u32, Option<u32>, String) =
            records.next().unwrap().unwrap();
        assert_eq!(
            record,
            (
                file.into(),
                verdict.into(),
                moves,
                2,
                mistake,
                message.into()
            )
        );
        assert_eq!(
            lines.next().unwrap(),
            format!("{file}  {verdict:10}  {message}")
        );
    }
    let count = "5 answers: 1 optimal, 1 solved, 1 unsolved, 1 illegal, 1 unreadable";
    assert_eq!(Vec::from_iter(lines), ["", count]);
}

#[test]
fn the_status_is_the_worst_that_replay_gives() {
    for (options, answer, status) in [
        ("", OPTIMAL, 0),
        ("--optimal", OPTIMAL, 0),
        ("", SLOW, 0),
        ("--optimal", SLOW, 1),
        ("", "0-1", 1),
        ("", "0-1 0-1", 1),
        ("", "no idea", 2),
    ] {
        let words = format!("crossing >__ {options}");
        feed(&format!("replay {words} --answer -"), answer.as_bytes()).ends(status, &[]);
        let files = [("a", OPTIMAL), ("b", answer), ("c", OPTIMAL)];
        grade(&words, &[], &files).ends(status, &[]);
    }
}

#[test]
fn a_file_that_cannot_be_read_has_its_own_row_and_the_rest_are_graded() {
    let padded =
        |bytes: usize| format!("{OPTIMAL}\n#{}", "x".repeat(bytes - OPTIMAL.len() - 2)).into();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files: [(&str, Vec<u8>); 8] = [
        ("empty", b" \r\n".into()),
        ("only a mark", utf16("\u{feff}")),
        ("binary", [b"\x7fELF\0\0", OPTIMAL.as_bytes()].concat()),
        ("too long", padded((1 << 20) + 1)),
        ("letters", b"L__\n__L\n".into()),
        ("longest", padded(1 << 20)),
        ("PowerShell", utf16(&format!("\u{feff}{OPTIMAL}\r\n"))),
        ("Latin-1", [b"L\xf6sung: ", OPTIMAL.as_bytes()].concat()),
    ];
    let found = grade(
        "crossing >__ --format json --answers missing .",
        &[],
        &files,
    );
    let causes = [
        "cannot read",
        "cannot read",
        "empty",
        "empty",
        "binary",
        "1 MiB",
        "--frogs",
    ];
    let rows = rows(&found);
    assert_eq!(rows.len(), 10);
    for (row, cause) in rows.iter().zip(causes) {
        assert_eq!(row["verdict"], "unreadable", "{row}");
        assert!(row["message"].as_str().unwrap().contains(cause), "{row}");
    }
    assert!(
        rows[causes.len()..]
            .iter()
            .all(|row| row["verdict"] == "optimal")
    );
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let (names, cells): (Vec<_>, Vec<_>) = [
        ("=1+1", "'=1+1"),
        ("+a", "'+a"),
        ("@a", "'@a"),
        (" =a", "' =a"),
        ("007", "'007"),
        ("3-4", "'3-4"),
        ("12e3", "'12e3"),
        ("5 Mar", "'5 Mar"),
        ("TRUE", "'TRUE"),
        ("x;=6+7;", "x;'=6+7;"),
        ("x; 3-4;@a;b", "x;' 3-4;'@a;b"),
        ("a,=b.txt", "a,=b.txt"),
        ("01.txt", "01.txt"),
        ("student1", "student1"),
    ]
    .into_iter()
    .unzip();
    let files = Vec::from_iter(names.iter().map(|name| (name, OPTIMAL)));
    let found = grade("crossing >__ --format csv", &[], &files);
    let mut csv = csv::Reader::from_reader(found.bytes());
    let found = Vec::from_iter(csv.records().map(|record| record.unwrap()[0].to_owned()));
    assert_eq!(found, cells);
}

#[cfg(unix)]
#[test]
fn no_control_character_of_a_file_or_its_name_is_printed() {
    let name = "a\u{1b}[2J\u{7}\r\n\u{7f}\u{9b}\u{202e}";
    let is_clean = |text: &str| text.chars().all(|c| c == '\n' || matches!(c, ' '..='~'));
    for text in [
        "\u{1b}]0;title\u{7}0-1 \u{9b}",
        "0-1 \u{8}\u{9d}1\u{202e}",
        "\u{1b}[1m>__\u{7}\n>_>",
    ] {
        for (format, lines) in [("text", 3), ("csv", 2), ("json", 1)] {
            let found = grade("crossing >__ --format", &[format], &[(name, text)]);
            assert!(is_clean(found.stdout()), "{:?}", found.stdout());
            assert_eq!(found.stdout().lines().count(), lines);
        }
        let found = feed("replay crossing >__ --answer -", text.as_bytes());
        assert!(is_clean(found.stdout()) && is_clean(found.stderr()));
    }
    let found = grade("crossing >__ --format json", &[], &[(name, OPTIMAL)]);
    assert_eq!(found.json()["file"], name);
    let missing = crate::run::run_with("replay swap --answer", &[name]);
    missing.refused(&["a\\u{1b}[2J", "cannot read"]);
    assert!(is_clean(missing.stderr()));
}

#[test]
fn a_bad_puzzle_is_refused_before_any_file_is_read() {
    grade("swap >x<", &[], &[("a", OPTIMAL)]).refused(&["BOARD"]);
    crate::run::run("grade swap").refused(&["--answers"]);
}

#[test]
fn a_wildcard_is_expanded_after_an_equals_sign() {
    let folder = Folder::with("a.txt", b"0-1, 2-0, 1-2");
    let found = folder.run("grade swap --teams 1 --answers=*.txt");
    assert!(found.ok().starts_with("a.txt  optimal"));
}
