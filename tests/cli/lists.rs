use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use crate::run::{command, feed, run, run_with};

pub const LIST: &str = "hint swap --boards - --format json";

pub fn boards(output: &str) -> Vec<String> {
    let board = |line| {
        serde_json::from_str::<Value>(line).unwrap()["board"]
            .as_str()
            .unwrap()
            .into()
    };
    output.lines().map(board).collect()
}

#[test]
fn every_listed_case_is_read_or_refused() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/lists.json")).unwrap();
    for case in cases {
        let found = feed(LIST, case["text"].as_str().unwrap().as_bytes());
        let output = match case["refused because"] {
            Value::Null => found.ok(),
            _ => found.ends(2, &["error: line "]),
        };
        assert_eq!(Value::from(boards(output)), case["boards"], "{case}");
    }
}

#[test]
fn the_listing_of_a_table_is_a_list_of_its_boards() {
    let listing = run("export swap --teams 4 --format csv");
    let rows = listing.ok().lines().skip(1);
    let expected: Vec<_> = rows.map(|row| &row[..9]).collect();
    assert_eq!(expected.len(), 195);
    assert_eq!(boards(feed(LIST, listing.bytes()).ok()), expected);
}

#[test]
fn a_sheet_gives_the_same_answers_however_it_is_saved() {
    let sheets = [
        "level,Board,par\n1,>_<,3\n2,01122,\n",
        "Pond levels,,\nby the pond's owner,,\n,,\n#,BOARD\n#1,>_<\n,,\n# a note\n#N/A,_>><<\n",
        "board,note\n>_<,5\" deep\nboard,note\n\"0,1,1,2,2\",\"a \"\"b\"\",\n\n<_>\"\n",
        "\"par\n(moves)\",board\n3,>_<\n0,_>><<\n",
        ",level,board,,,,,par\n,1,1,0,2,,,3\n,2,0,1,1,2,2,0\n",
        "board,,\n>_<,,\n0,1,1,2,2\n",
        "1,0,2,,\n,,,,\n0,1,1,2,2\n",
        "\"1\",\"0\",\"2\",\"\",\"\"\n\"\",\"\"\n\"0\",\"1\",\"1\",\"2\",\"2\"\n",
        "```csv\n1.0,0.0,-1.0\n0E+00,1,1,2,2\n```\n",
    ];
    for sheet in sheets {
        let mut forms = vec![sheet.to_owned()];
        for sep in [",", ";", "\t"] {
            let text = sheet.replace(',', sep);
            forms.push(format!("\u{feff}sep={sep}\n{text}").replace('\n', "\r\n"));
            forms.push(text.replace('\n', &format!("{sep}\n")));
            forms.push(text);
        }
        if !sheet.contains('"') {
            forms.push(sheet.replace(',', ", "));
        }
        for form in forms {
            let found = feed(LIST, form.as_bytes());
            assert_eq!(found.stderr(), "", "{form}");
            assert_eq!(boards(found.ok()), [">_<", "_>><<"], "{form}");
        }
    }
}

#[test]
fn line_numbers_and_comments_are_left_out() {
    let text = "1. >_<\n2) 102\n(3) 1 0 2\n10:\t1,0,2\n     5\t>_<\n#>_<\n# >><<\n####\n#1\n#TODO\n# board, par\n>_< # 3\n";
    assert_eq!(boards(feed(LIST, text.as_bytes()).ok()), [">_<"; 6]);
}

#[test]
fn a_row_in_doubt_is_refused_with_its_cause() {
    let long = format!("{}\nboard\n", ">".repeat(5000));
    for (text, words) in [
        ("#>><<", "line 1: '#' at column 1 may be a gap"),
        ("# > > < <", "may be a gap"),
        ("#,1,1,2,2", "may be a gap"),
        (
            "1\t1\t0\t2\t#N/A",
            "\"#N/A\" at column 9 is a spreadsheet's error",
        ),
        ("\"#WERT!\";\"0\";\"2\"", "spreadsheet's error"),
        ("\t1\t1\t2", "empty field at column 1"),
        (",1,0,2", "empty field at column 1"),
        ("1\t1\t2\t", "empty cell at its end"),
        ("1.5,0,2", "not a stone"),
        ("1.0", "mixes two notations"),
        ("1. >x<", "after '1.': 'x' at column 2"),
        ("start,goal\n>_<,<_>", "no column is named board"),
        (
            "board,Board\n>_<,<_>",
            "line 1: two columns are named board",
        ),
        ("level,board\n1,1,0,2", "line 2: the row has more cells"),
        ("level,board\n1,", "line 2: the board cell is empty"),
        (
            "level,board\n1,>x<",
            "line 2: the board cell: 'x' at column 2",
        ),
        ("level,board\n#1,>x<", "line 2: the board cell: 'x'"),
        ("board,par\n#REF!,3", "spreadsheet's error"),
        (
            "board,note\n>_<,\"a\n<_>,b\n",
            "line 2: a quote is not closed",
        ),
        ("board\n1.11022E+11", "line 2: a spreadsheet has rounded"),
        // What may hold a board is never skipped as a comment, a title or a header.
        ("name,board\n# 1,>_<\n", "line 2: the line may be a comment"),
        ("board,par\n# >_<,3\n", "line 2: the line may be a comment"),
        ("board,par\n#>_<,3\n", "line 2: the board cell is empty"),
        ("name,board\n,#>_<\n", "line 2: the board cell is empty"),
        ("#1 >_<\n", "line 1: '#' at column 1 may number a board"),
        ("board\n#12,102\n", "line 2: '#' at column 1 may number"),
        ("a,>_<\nname,board\n", "line 1: "),
        ("a;\"102\"\nname;board\n", "line 1: "),
        ("a,1,0,2\nname,board,,\n", "line 1: "),
        (">x<\nboard\n", "line 1: 'x'"),
        (&long, "line 1: the line is longer"),
        ("board,>_<\n", "line 1: "),
        ("sep=,>_<\n", "line 1: "),
    ] {
        feed(LIST, text.as_bytes()).refused(&[words]);
    }
}

#[test]
fn a_space_is_a_gap_where_the_legend_says_so() {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let text = " WB\nWB \n1. W B\nW,B, ,,\nW B # note\nlevel, board\n1,  WB\n";
    std::fs::write(&path, text).unwrap();
    let found = run_with(
        "hint swap --format json --frogs",
        &["WB ", "--boards", path.to_str().unwrap()],
    );
    let read = boards(found.ends(2, &["line 5: the space before '#'"]));
    assert_eq!(read, ["_><", "><_", ">_<", "><_", "_><"]);
}

#[test]
fn a_bad_first_line_is_reported_before_the_next_is_read() {
    let mut command = command(LIST, &[]);
    let mut child = command
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap()).lines();
    writeln!(child.stdin.as_ref().unwrap(), "Pond levels").unwrap();
    assert!(
        errors
            .next()
            .unwrap()
            .unwrap()
            .starts_with("error: line 1: 'P'")
    );
    assert_eq!(child.wait().unwrap().code(), Some(2));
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
        let found = run_with(
            "hint swap --format json --boards",
            &[path.to_str().unwrap()],
        );
        assert_eq!(found.ok(), feed(LIST, &file).ok());
    }
}

#[test]
fn a_byte_order_mark_alone_is_an_empty_list() {
    for file in [&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"] {
        assert_eq!(feed(LIST, file).ok(), "");
    }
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
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let mut child = command(LIST, &[])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, end) in [
        (">>_<<", "\n"),
        ("<_>", "\r\n"),
        (">_<", "\nboard,par\n"),
        ("_><", ",2\r\n"),
    ] {
        write!(child.stdin.as_ref().unwrap(), "{board}{end}").unwrap();
        assert_eq!(boards(&answers.next().unwrap().unwrap()), [board]);
    }
    assert!(child.wait().unwrap().success());
}
