//! `export`.

mod dot;
#[cfg(target_os = "linux")]
mod linux;

use std::collections::BTreeSet;
use std::fs;

use sha2::{Digest, Sha256};

use crate::common::format::Draft;
use crate::common::{self, reference};
use crate::files::Folder;
use crate::run::run;

#[test]
fn csv_is_the_listing_of_the_reference_and_hashes_to_the_fingerprint() {
    let mut expected = String::from("board,distance,from,to\n");
    for (board, answer) in reference::Rules::parse("crossing").solve("_______") {
        expected += &match answer {
            Some((distance, Some(mv))) => {
                format!(
                    "{board},{distance},{},{}\n",
                    mv.from,
                    mv.to.map_or("bank".into(), |to| to.to_string())
                )
            }
            Some(_) => format!("{board},0,,\n"),
            None => continue,
        };
    }
    assert_eq!(run("export crossing --format csv").ok(), expected);
    let digest = hex::encode(Sha256::digest(expected));
    assert_eq!(digest, common::fingerprints()[2][5]);
}

#[test]
fn the_name_of_the_output_chooses_its_format() {
    let folder = Folder::with("other", b"");
    for (name, format) in [
        ("t.csv", "csv"),
        ("U.CSV", "csv"),
        ("t.h", "c"),
        ("t.Hpp", "c"),
        ("t.dot", "dot"),
        ("t.GV", "dot"),
        ("t.frog", "bin"),
        ("t.v2", "bin"),
    ] {
        folder.run(&format!("export swap -o {name}")).ok();
        assert_eq!(
            folder.read(name),
            run(&format!("export swap --format {format}")).bytes()
        );
    }
}

#[test]
fn a_failed_export_leaves_the_old_file() {
    let folder = Folder::with("t", b"old");
    folder
        .run("export crossing --teams 10 -o t")
        .refused(&["memory limit"]);
    folder.run("export swap -o .").refused(&["cannot write ."]);
    assert_eq!(folder.read("t"), b"old");
}

#[test]
fn the_name_of_another_format_is_refused_before_the_solve_unless_a_format_is_given() {
    let table = run("export swap");
    for (name, remedy) in [
        ("t.txt", "*.csv"),
        ("t.c", "*.h"),
        ("T.PNG", "*.dot"),
        ("t.json", "--format json"),
        ("t.csv.gz", "*.frog"),
    ] {
        let folder = Folder::with(name, b"old");
        // The solve would be refused for its memory.
        let found = folder.run(&format!("export crossing --teams 10 -o {name}"));
        found.refused(&[name, "export writes no", remedy]);
        assert_eq!(folder.read(name), b"old");
        folder
            .run(&format!("export swap -o {name} --format bin"))
            .ok();
        assert_eq!(folder.read(name), table.bytes());
    }
}

#[test]
fn a_start_that_cannot_be_won_is_exported_with_a_warning() {
    let says = ["warning: the start '>_>><<<' cannot be won"];
    for format in ["csv", "c", "dot"] {
        let dead = run(&format!("export swap >_>><<< --format {format}"));
        assert_ne!(dead.ends(0, &says), "");
        run(&format!("export swap <<<_>>> --format {format}")).ok();
    }
    let folder = Folder::with("t", b"old");
    folder.run("export swap >_>><<< -o t").ends(0, &says);
    assert_eq!(folder.read("t"), Draft::new("swap", ">_>><<<", true).file());
}

#[test]
fn the_input_is_never_overwritten_with_another_format() {
    let table = Draft::new("swap", ">>>_<<<", true).file();
    let folder = Folder::with("t", &table);
    fs::hard_link(folder.0.path().join("t"), folder.0.path().join("twin")).unwrap();
    for name in ["t", "./t", "twin"] {
        for format in ["csv", "c", "dot"] {
            folder
                .run(&format!("export --table t --format {format} -o {name}"))
                .refused(&["would overwrite the input, t"]);
            assert_eq!(folder.read(name), table);
        }
    }
}

#[test]
fn a_table_file_can_be_given_another_start_in_place() {
    let folder = Folder::with("t", &Draft::new("swap", ">>>_<<<", true).file());
    folder.run("export --table t >>_><<< -o t").ok();
    assert_eq!(folder.read("t"), Draft::new("swap", ">>_><<<", true).file());
}

#[test]
fn a_read_only_file_is_left_as_it_is() {
    let folder = Folder::with("t", b"old");
    let path = folder.0.path().join("t");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    folder
        .run("export swap -o t")
        .refused(&["cannot write t: the file is read-only"]);
    assert_eq!(folder.read("t"), b"old");
}

#[test]
fn a_missing_folder_is_reported_before_the_solve() {
    let folder = Folder::with("t", b"old");
    // The solve would be refused for its memory.
    for name in ["missing/t", "missing/"] {
        folder
            .run(&format!("export crossing --teams 10 -o {name}"))
            .refused(&[name, "the folder missing", "does not exist"]);
    }
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn an_option_of_another_format_is_refused() {
    run("export swap --depth 2").refused(&["--depth needs --format dot"]);
    run("export swap --format c --optimal").refused(&["--optimal needs --format dot"]);
    run("export swap --format dot --prefix p").refused(&["--prefix needs --format c"]);
}

/// If `_b_c` ended with another suffix `_c`, the prefixes `a` and `a_b` would both define `a_b_c`.
#[test]
fn no_two_prefixes_of_a_c_header_can_give_the_same_name() {
    for puzzle in ["swap", "swap --teams 5", "swap --compact"] {
        let header = run(&format!("export {puzzle} --format c --prefix zz"));
        let words = (header.ok()).split(|c: char| !c.is_alphanumeric() && c != '_');
        let suffixes: BTreeSet<_> = words
            .filter_map(|word| word.strip_prefix("zz").or(word.strip_prefix("ZZ")))
            .collect();
        assert!(suffixes.contains("_probe") && suffixes.contains("_START"));
        for long in &suffixes {
            let endings = suffixes.iter().filter(|&short| long.ends_with(short));
            assert_eq!(endings.collect::<Vec<_>>(), [long]);
        }
    }
}

#[test]
fn a_compact_table_exports_the_same_listing_graph_and_fingerprint() {
    let puzzle = "crossing --teams 2+3 --over frog";
    let fingerprint = |header: &str| header.split_once("Fingerprint: ").unwrap().1[..64].to_owned();
    let plain = |format| run(&format!("export {puzzle} --format {format}"));
    for option in ["--compact", "--compact=fastest"] {
        let compact = |format| run(&format!("export {puzzle} {option} --format {format}"));
        assert_eq!(compact("csv").ok(), plain("csv").ok());
        assert_eq!(compact("dot").ok(), plain("dot").ok());
        assert_eq!(fingerprint(compact("c").ok()), fingerprint(plain("c").ok()));
        assert!(compact("c").ok().contains("A decision diagram"));
        // The version, and the stride.
        let file = compact("bin").bytes().to_vec();
        let stride = if option == "--compact" { 1 } else { 4 };
        assert_eq!((file[8], file[file.len() - 7]), (2, stride));
    }
}

#[test]
fn a_table_too_large_to_list_still_has_a_header_and_a_graph() {
    // All C(32, 8) boards are solvable, and would take 116 MB as sorted entries.
    let export = "export swap --teams 8+0 --gaps 24 --max-memory 32MiB";
    run(&format!("{export} --format c")).refused(&["--compact"]);
    let header = run(&format!("{export} --format c --compact"));
    assert!(header.ok().contains("Fingerprint: none"));
    // Each of 8 frogs steps over 24 gaps.
    let graph = run(&format!("{export} --format dot --depth 1"));
    assert!(graph.ok().contains(r"\n192 to go"));
}
