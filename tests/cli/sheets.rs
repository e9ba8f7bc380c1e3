use fastrand::Rng;
use serde_json::Value;

use crate::lists::{LIST, boards};
use crate::run::{feed, run_with};

const LINE_ENDS: [&str; 3] = ["\n", "\r\n", "\r"];

/// `cell` as a CSV writer may put it: in quotes where it needs them, and sometimes where it does not.
fn written(rng: &mut Rng, cell: &str, delimiter: char) -> String {
    // Bare, `board<tab>,n` would be a header with either delimiter.
    let needs_quotes = cell.contains([delimiter, '\n', '\r', '#'])
        || cell.trim().starts_with(['"', ',', ';'])
        || cell.trim().ends_with([',', ';']);
    match needs_quotes || rng.bool() {
        true => format!("\"{}\"", cell.replace('"', "\"\"")),
        false => cell.into(),
    }
}

fn random_cell(rng: &mut Rng) -> String {
    let pieces = [
        "\"", "\"", ",", ";", "\t", "\n", "\n", "\r\n", "\r", " ", "é", "a", "<_>", "1", "# ", "--",
    ];
    let length = rng.usize(..7);
    (0..length).map(|_| rng.choice(pieces).unwrap()).collect()
}

/// A valid sheet, and each row's board, or the number of its line if the board is bad.
fn random_sheet(rng: &mut Rng) -> (String, Vec<Value>) {
    let delimiter = rng.choice([',', ';', '\t']).unwrap();
    let columns = rng.usize(2..5);
    let column = rng.usize(..columns);
    let (mut text, mut expected) = (String::new(), Vec::new());
    if rng.bool() {
        text += "Pond levels\n";
    }
    for row in 0..20 {
        let mut cells: Vec<_> = (0..columns).map(|_| random_cell(rng)).collect();
        if row == 0 {
            // An unnamed column has another meaning.
            cells
                .iter_mut()
                .for_each(|name| name.insert(rng.choice([0, name.len()]).unwrap(), 'n'));
            cells[column] = "board".into();
        } else {
            let line = text.replace("\r\n", "\n").matches(['\r', '\n']).count() + 1;
            let boards = [
                (">_<", ">_<"),
                ("1,1,0,2", ">>_<"),
                ("0;1;2", "_><"),
                (">x<", ""),
            ];
            let (cell, board) = rng.choice(boards).unwrap();
            cells[column] = cell.into();
            expected.push(if board.is_empty() {
                line.into()
            } else {
                board.into()
            });
        }
        let cells: Vec<_> = (cells.iter())
            .map(|cell| written(rng, cell, delimiter))
            .collect();
        text += &cells.join(&delimiter.to_string());
        for _ in 0..rng.usize(usize::from(row < 19)..3) {
            text += rng.choice(LINE_ENDS).unwrap();
        }
    }
    (text, expected)
}

#[test]
fn every_row_of_a_valid_sheet_is_answered_or_reported_at_its_line() {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    for seed in 0..300 {
        let (text, expected) = random_sheet(&mut Rng::with_seed(seed));
        std::fs::write(&path, &text).unwrap();
        let found = run_with(
            "hint swap --format json --inline-errors --boards",
            &[path.to_str().unwrap()],
        );
        let answer = |line| {
            let answer: Value = serde_json::from_str(line).unwrap();
            answer.get("line").unwrap_or(&answer["board"]).clone()
        };
        let answers: Vec<_> = found.stdout().lines().map(answer).collect();
        assert_eq!(answers, expected, "seed {seed}: {text:?}");
        let status = 2 * i32::from(expected.iter().any(Value::is_number));
        assert_eq!(found.0.status.code(), Some(status), "seed {seed}");
    }
}

#[test]
fn a_sheet_as_people_type_it_gives_its_board() {
    for text in [
        "name, board\na, \"1,0,2\"\n",
        "name,  \"a, b\", \"board\"\na,  \"c, d\", >_<\n",
        "name,\t\"board\"\na,>_<\n",
        "board,note\n>_<, \"deep\n",
        "board,note\n>_<,\"a\nb\" \n",
        "\"Pond levels\nname,board\na,>_<\n",
        "\"level\n1\n(easy)\",board\na,>_<\n",
        "n,board\n--, -----\n# a note\na,>_<\n#TODO,\n",
        "name,board\n\"# 1\",>_<\n",
        "Pond_levels,2024-01-01\nboard,1,2\n>_<,a,b\n",
        "name;board;;\na;1E+00;0.0;-1.0\n",
        "name;board\na;[1., 0., -1.]\n",
        "sep=|\nlevel|board\n1|1,0,2\n",
        "name,board\nsep=,>_<\n",
        ">_< # name,board\n",
    ] {
        assert_eq!(boards(feed(LIST, text.as_bytes()).ok()), [">_<"], "{text}");
    }
}

#[test]
fn dashes_that_are_no_rule_are_a_board() {
    for text in [
        "---\n",
        "name,board\na,---\n",
        "name,board\n,---\n",
        "name,board\n\"\",---\n",
        "board\n---\n",
        "board,par\n---,\n",
        "name,board\n-,---\n",
        "name,board\n\n--,---\n",
    ] {
        assert_eq!(boards(feed(LIST, text.as_bytes()).ok()), ["___"], "{text}");
    }
}

#[test]
fn a_stone_a_named_column_is_refused() {
    for text in [
        "name,board,s2,s3\na,>,,<\n",
        "name,board,,\n1,2\n",
        "name,board,s2,s3\na,1.0,0.0,2.0\n",
        "name;board;s2;s3\na;1,0;0,0;2,0\n",
        "name;board;;\na;1,0;0,0;2,0\n",
    ] {
        feed(LIST, text.as_bytes()).refused(&["line 2: the board may be this one cell"]);
    }
    let found = feed(LIST, b"name;board;par\na;>;1\nb;1;none\nc;1,0;1\n");
    assert_eq!(boards(found.ok()), [">", ">", ">_"]);
}

#[test]
fn a_quoted_cell_that_is_cut_short_is_reported_with_the_rows_it_takes() {
    let (long, many) = ("x".repeat(5000), ",\n".repeat(3000));
    for (rest, last) in [("<_>,\"b", 3), (&long, 3), (&many, 2048)] {
        let text = format!("board,note\n>_<,\"a\n{rest}\n_><,c\n");
        let (found, end) = (feed(LIST, text.as_bytes()), format!("to line {last} "));
        assert_eq!(boards(found.ends(2, &["line 2: a quote", &end])), ["_><"]);
    }
}

#[test]
fn a_row_that_is_taken_for_another_header_gets_a_warning() {
    for header in ["name,board\na,", "board\n", "\n"] {
        let found = feed(LIST, format!("{header}>_<\nboard,par\n<_>,0\n").as_bytes());
        let output = found.ends(0, &["warning: line 3 is read as a new header"]);
        assert_eq!(boards(output), [">_<", "<_>"]);
    }
}
