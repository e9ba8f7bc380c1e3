//! `check` and `--table`.

use std::fs;

use crate::common;
use crate::common::format::Draft;
use crate::run::{Run, command, feed, run};

/// A folder to run in.
pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn with(name: &str, contents: &[u8]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.0.path().join(name), contents).unwrap();
        folder
    }

    pub fn run(&self, words: &str) -> Run {
        Run(command(words, &[]).current_dir(&self.0).output().unwrap())
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn an_exported_file_answers_as_its_puzzle_does() {
    for (puzzle, start, other, array) in [
        ("crossing --over frog", ">>_<", "<_><", true),
        ("swap", ">>><>_<<<", "<<<_<>>>>", false),
    ] {
        let folder = Folder::with("t", b"old");
        assert_eq!(
            folder.run(&format!("export {puzzle} {start} -o t")).ok(),
            ""
        );
        let draft = Draft::new(puzzle, start, array);
        assert_eq!(folder.read("t"), draft.file());
        assert_eq!(folder.run("export --table t").bytes(), folder.read("t"));
        assert_eq!(
            folder.run("export --table t -o -").bytes(),
            folder.read("t")
        );
        for action in ["solve", "hint", "check", "export --format csv"] {
            for (board, given) in [(start, ""), (other, other)] {
                let from_file = folder.run(&format!("{action} --table t {given}"));
                let fails = action == "solve" && draft.answers[board].is_none();
                assert_eq!(from_file.ends(fails.into(), &[]).is_empty(), fails);
                assert_eq!(from_file.0, run(&format!("{action} {puzzle} {board}")).0);
            }
        }
        folder
            .run("solve --table t >_<")
            .refused(&["outside the table", "has 3 stones"]);
        folder
            .run("solve --table t >_< >_<")
            .refused(&["one word too many"]);
        folder
            .run("solve swap --table t")
            .refused(&["--table cannot be used with 'swap'"]);
        folder
            .run("info --table t --max-memory 100")
            .refused(&["loading the table", "--max-memory"]);
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
    }
}

#[test]
fn a_tablebase_is_named_as_one() {
    let folder = Folder::with("t", include_bytes!("../data/v3-array.frog"));
    for action in ["solve", "hint", "info", "export", "check"] {
        let run = folder.run(&format!("{action} --table t"));
        run.refused(&["t: the file is a tablebase", "its rules are in Rust"]);
    }
}

#[test]
fn check_alone_proves_every_built_in() {
    let pins = common::fingerprints()
        .into_iter()
        .filter(|row| row[0] != "-");
    let expected: String = pins
        .map(|row| format!("ok  {}  {}\n", row[5], row[0]))
        .collect();
    assert_eq!(run("check").ok(), expected);
}

#[test]
fn check_fails_on_another_fingerprint() {
    let pins = common::fingerprints();
    let (right, wrong) = (pins[2][5], pins[3][5]);
    assert!(
        run(&format!("check crossing --expect {right}"))
            .ok()
            .starts_with("ok")
    );
    assert_eq!(
        run(&format!("check crossing --expect {wrong}")).ends(1, &[right, wrong]),
        ""
    );
}

#[test]
fn check_fails_on_a_whole_file_with_a_wrong_answer() {
    let mut draft = Draft::new("swap", ">>>_<<<", true);
    draft.answers.insert(">>>_<<<".into(), None);
    let says = ["'>>>_<<<' is stored as \"dead\"", "15 to go"];
    assert_eq!(
        Folder::with("t", &draft.file())
            .run("check --table t")
            .ends(1, &says),
        ""
    );
}

#[test]
fn solve_refuses_a_compact_file_whose_distances_lead_nowhere() {
    // Loading does not follow a diagram's moves. No move leads one nearer from this start.
    let mut draft = Draft::new("swap", ">>>_<<<", false);
    draft
        .answers
        .get_mut(">>>_<<<")
        .unwrap()
        .as_mut()
        .unwrap()
        .0 += 1;
    let folder = Folder::with("t", &draft.compact_file(1));
    for options in ["", "--all", "--format json"] {
        folder
            .run(&format!("solve --table t {options}"))
            .refused(&["the table is wrong"]);
    }
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let good = include_bytes!("../data/v1-array.frog");
    let changed = |at: usize| [&good[..at], &[good[at] ^ 2], &good[at + 1..]].concat();
    for (file, cause) in [
        (vec![], "empty"),
        (good[..5].to_vec(), "cut short"),
        ([&good[..], b"x"].concat(), "trailing bytes"),
        (changed(100), "checksum"),
        (changed(38), "declared length"),
        (b"board,distance,from,to\n".to_vec(), "does not begin as"),
    ] {
        let folder = Folder::with("t", &file);
        folder.run("solve --table t").refused(&["t: ", cause]);
        assert_eq!(folder.run("check --table t").ends(1, &["t: ", cause]), "");
    }
    run("check --table .").refused(&["cannot read ."]);
    run("check --table missing").refused(&["cannot read missing"]);
    run("hint swap --boards .").refused(&["cannot read ."]);
    run("hint swap --boards missing").refused(&["cannot read missing"]);
}

#[test]
fn a_table_is_read_from_standard_input() {
    let table = Draft::new("swap", ">>>_<<<", true).file();
    for action in ["solve", "hint", "check", "export --format csv -o -"] {
        let found = feed(&format!("{action} --table -"), &table);
        assert_eq!(found.ok(), run(&format!("{action} swap")).ok());
    }
    feed("check swap --against -", &table).ok();
    feed("check crossing --against -", &table).ends(1, &["differs from standard input"]);
    feed("solve --table -", &table[..99]).refused(&["standard input: ", "cut short"]);
    feed("info --table - --max-memory 100", &table).refused(&["loading the table"]);
}

#[test]
fn two_options_cannot_share_standard_input() {
    for words in [
        "hint --table - --boards -",
        "info --table=- --boards /dev/stdin",
        "replay --table - --moves -",
        "replay --table - --answer -",
        "grade swap --answers - a -",
        "check --table - --against -",
    ] {
        run(words).refused(&["both name standard input"]);
    }
    feed("hint swap --goal - --boards -", b"_\n").ok();
}

#[test]
fn export_from_standard_input_keeps_the_file_behind_it() {
    let table = Draft::new("swap", ">>>_<<<", true).file();
    let folder = Folder::with("t", &table);
    let export = |words| {
        let input = fs::File::open(folder.0.path().join("t")).unwrap();
        let mut command = command(&format!("export --table - {words}"), &[]);
        Run(command
            .current_dir(&folder.0)
            .stdin(input)
            .output()
            .unwrap())
    };
    export("-o copy").ok();
    export("-o t --format csv").refused(&["would overwrite the input"]);
    assert_eq!([folder.read("t"), folder.read("copy")], [&table[..]; 2]);
}

#[test]
fn wildcards_are_expanded_in_a_list_of_files_and_nowhere_else() {
    let answer = run("solve swap --teams 1 --format hops");
    // The board `L*R` and the legend `LR*` both match this name.
    let folder = Folder::with("LRR", b"");
    for name in ["-c.txt", "a[1].txt", "b.txt"] {
        fs::write(folder.0.path().join(name), answer.bytes()).unwrap();
    }
    let grade = |words| folder.run(&format!("grade swap {words}"));
    let dashed = format!(".{}-c.txt", std::path::MAIN_SEPARATOR);
    let named = format!("102 --answers {dashed} a[1].txt b.txt");
    assert_eq!(grade("102 --answers *.txt").ok(), grade(&named).ok());
    assert_eq!(
        grade("--answers a[1].* ?.txt --frogs LR* L*R").ok(),
        grade("--answers a[1].txt b.txt --frogs LR* L*R").ok()
    );
    assert!(
        grade("102 --answers *.none")
            .ends(2, &[])
            .contains("*.none")
    );
    assert_eq!(folder.run("hint swap * --format json").json()["board"], "_");
}
