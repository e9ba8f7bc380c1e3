//! `check` with a named puzzle beside a file, `--against`, `--compact` and JSON.

use std::fs;

use serde_json::{Value, json};

use crate::common::{self, format::Draft, reference};
use crate::run::{Run, command, run};

/// Runs in a folder where the file `t` has these bytes.
pub fn beside(file: &[u8], words: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("t"), file).unwrap();
    Run(command(words, &[]).current_dir(&folder).output().unwrap())
}

#[test]
fn a_file_must_have_the_rules_goal_and_start_of_the_named_puzzle() {
    let swap_5 = Draft::new("swap", ">>>>>_<<<<<", false).file();
    assert!(
        beside(&swap_5, "check swap --teams 5 --table t")
            .ok()
            .starts_with("ok  447cd202")
    );
    for other in [
        "swap",
        "swap --teams 5 --over frog",
        "crossing --teams 5",
        "swap _>>>>><<<<<",
        "swap >>>>>_<<<<< --goal _<<<<<>>>>>",
    ] {
        assert_eq!(
            beside(&swap_5, &format!("check {other} --table t")).ends(1, &["another puzzle"]),
            ""
        );
    }
    // These rules give the same answers as those with no backward hops, and so the same fingerprint.
    let backward = Draft::new("crossing --hops 1,2,3,4 --backward", ">>>_<<<", true).file();
    beside(&backward, "check crossing --hops 1,2,3,4 --table t").ends(1, &["found", "backward"]);
    beside(&swap_5, "check --table t --teams 5")
        .refused(&["--table cannot be used with '--teams'"]);
}

#[test]
fn against_counts_what_changed() {
    let before = Draft::new("swap", ">>>>>_<<<<<", false);
    let after = reference::Rules::parse("swap --over frog").solve(&before.goal);
    let mut expected = [0; 5];
    for (old, new) in before
        .answers
        .values()
        .zip(after.values())
        .filter(|(old, new)| old != new)
    {
        expected[match (old, new) {
            (None, _) => 0,
            (_, None) => 1,
            (Some(old), Some(new)) => {
                2 + usize::from(new.0 > old.0) + 2 * usize::from(new.0 == old.0)
            }
        }] += 1;
    }
    for file in [before.file(), before.compact_file(1)] {
        let words = "check swap --teams 5 --over frog --against t";
        let found = beside(&file, &format!("{words} --format json"));
        let report: Value = found.ends(1, &["differs from t"]).parse().unwrap();
        let counts = ["gained", "lost", "shorter", "longer", "other_move"]
            .map(|key| report["against"][key].clone());
        assert_eq!(
            (counts, &report["ok"]),
            (expected.map(Value::from), &json!(false))
        );
        assert_eq!(report["against"]["before"]["distance"], 35);
        assert!(
            beside(&file, words)
                .ends(1, &[])
                .contains("par                still 35\n")
        );

        assert!(
            beside(&file, "check swap --teams 5 --against t")
                .ok()
                .contains("boards lost        0\n")
        );
        let other_start = beside(&file, "check swap _>>>>><<<<< --against t");
        assert!(
            other_start
                .ends(1, &["differs"])
                .contains("was 35; now dead")
        );
    }
    // This puzzle would be refused too, so the file is looked for first.
    run("check crossing --teams 15 --max-memory 1MiB --against missing")
        .refused(&["cannot read missing"]);
}

#[test]
fn a_table_too_large_to_list_is_pinned_by_its_file() {
    let export = run("export swap --teams 6 --gaps 12 --compact");
    let file = export.bytes();
    beside(file, "check swap --teams 6 --gaps 12 --against t").ok();
    beside(file, "check swap --teams 6 --gaps 12 --table t").ok();
    beside(
        file,
        "check swap --teams 6 --gaps 12 --hops 1,2,3 --against t",
    )
    .ends(1, &["differs"]);
}

#[test]
fn json_has_one_object_a_table_whether_it_passes_or_not() {
    let pins = common::fingerprints();
    let table = json!({"rules": "swap, hops 1,2, over opponent", "board": ">>>_<<<", "goal": "<<<_>>>", "distance": 15});
    let all = run("check --format json");
    let reports: Vec<Value> = all.ok().lines().map(|line| line.parse().unwrap()).collect();
    let expected = json!({"ok": true, "name": "SWAP_3", "table": table, "fingerprint": pins[6][5], "against": null, "error": null});
    assert_eq!((reports.len(), &reports[6]), (12, &expected));

    let damaged = beside(b"x", "check --table t --format json");
    let report: Value = damaged.ends(1, &[]).parse().unwrap();
    assert!(report["ok"] == false && report["error"].as_str().unwrap().starts_with("t: "));
}

#[test]
fn compact_changes_the_storage_and_nothing_else() {
    let draft = Draft::new("swap", ">>>>_<<<", false);
    for (option, stride) in [
        ("--compact", 1),
        ("--compact=smallest", 1),
        ("--compact=fastest", 4),
    ] {
        let file = draft.compact_file(stride);
        assert_eq!(
            run(&format!("export {option} swap --teams 4+3")).bytes(),
            file
        );
        assert_eq!(
            beside(&draft.file(), &format!("export --table t {option}")).bytes(),
            file
        );
        assert_eq!(run(&format!("check {option}")).ok(), run("check").ok());
        for action in ["solve", "hint", "check", "export --format csv"] {
            assert_eq!(
                beside(&file, &format!("{action} --table t")).ok(),
                run(&format!("{action} swap --teams 4+3")).ok()
            );
        }
        let mut info = run("info swap --teams 4+3 --format json").json();
        assert_eq!(
            [&info["storage"], &info["bytes"]],
            [&json!("sorted"), &json!(draft.file().len() - 43)]
        );
        (info["storage"], info["bytes"]) = (json!("compact"), json!(file.len() - 43));
        assert_eq!(
            run(&format!("info swap --teams 4+3 {option} --format json")).json(),
            info
        );
    }
}
