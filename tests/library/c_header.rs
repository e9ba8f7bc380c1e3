//! The names in a C header. `.ci/c` compiles headers and compares their answers.

use std::collections::BTreeSet;

use frogtable::generate::{Compact, EmitError};
use frogtable::tablebase::{Puzzle, Solver};
use frogtable::tables::SWAP_1;

use crate::common::graph::Graph;
use crate::common::samples::samples;

#[test]
fn the_prefix_begins_the_names_and_is_in_capitals_for_macros() {
    for (prefix, function, constant) in [
        ("pond", " pond_probe(", "#define POND_START "),
        ("_Pond_2", " _Pond_2_probe(", "#define _POND_2_START "),
    ] {
        let header = SWAP_1.c_header(prefix).unwrap().to_string();
        assert!(
            header.contains(function) && header.contains(constant),
            "{header}"
        );
    }
}

#[test]
fn a_prefix_that_is_no_c_identifier_is_refused() {
    let graph = Graph::path(&[1]);
    let solved = Solver::new(&graph).solve().unwrap();
    for prefix in ["", "2x", "a-b", "a b", "é", "$p"] {
        let errors = [
            SWAP_1.c_header(prefix).err(),
            solved.tablebase().c_header(prefix).err(),
        ];
        let is_named = |error| matches!(error, Some(EmitError::BadPrefix(it)) if it == prefix);
        assert_eq!(errors.map(is_named), [true; 2], "{prefix:?}");
    }
}

/// If `_b_c` ended with another suffix `_c`, the prefixes `a` and `a_b` would both define `a_b_c`.
#[test]
fn no_two_prefixes_of_tablebases_and_frog_tables_can_give_the_same_name() {
    let mut headers = SWAP_1.c_header("zz").unwrap().to_string();
    for graph in samples() {
        let solved = Solver::new(&graph).with_compact(Compact::Smallest).solve();
        headers += &solved
            .unwrap()
            .tablebase()
            .c_header("zz")
            .unwrap()
            .to_string();
    }
    let words = headers.split(|c: char| !c.is_alphanumeric() && c != '_');
    let suffixes = words.filter_map(|word| word.strip_prefix("zz").or(word.strip_prefix("ZZ")));
    let suffixes = BTreeSet::from_iter(suffixes);
    assert!(suffixes.contains("_probe") && suffixes.contains("_tiered_"));
    for long in &suffixes {
        let endings = suffixes.iter().filter(|&short| long.ends_with(short));
        assert_eq!(Vec::from_iter(endings), [long]);
    }
}

/// The lines of a tablebase's header that give its first start.
fn first_start<P: Puzzle>(solver: Solver<'_, P>) -> String {
    let solved = solver.solve().unwrap();
    // The header outlives the handle.
    let header = solved.tablebase().c_header("t").unwrap();
    let header = header.to_string();
    let lines = header.lines().skip_while(|it| !it.starts_with(" *     "));
    let words = lines.take(3).flat_map(|it| it[2..].split_whitespace());
    Vec::from_iter(words).join(" ")
}

#[test]
fn a_tablebase_gives_the_canonical_key_and_the_distance_of_its_first_start() {
    // The mirror image of 37 is 23, which is eleven steps of 2 and one of 1 from the goal.
    assert_eq!(
        first_start(Solver::new(&samples()[0])),
        "canonical state 23 key 0x40000000000b8 t_distance(key) == 35"
    );
    let mut dead = Graph::path(&[1]);
    dead.goals.clear();
    assert!(first_start(Solver::new(&dead)).ends_with("== T_DEAD"));
    assert!(first_start(Solver::new(&dead).without_dead_ends()).ends_with("== T_UNKNOWN"));
}

/// Its one state has a `Debug` text that means something in C.
struct Awkward;

impl Puzzle for Awkward {
    type State = &'static str;
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = &'static str> {
        ["*/ $DATA é??/\n"]
    }

    fn is_goal(&self, _: &str) -> bool {
        true
    }

    fn moves(&self, _: &str) -> impl IntoIterator<Item = ((), &'static str)> {
        []
    }

    fn key(&self, _: &str) -> u64 {
        7
    }
}

#[test]
fn the_text_of_a_state_stays_in_its_comment() {
    let escaped = r#""\u{2a}/ \u{24}DATA \u{e9}\u{3f}\u{3f}/\u{5c}n""#;
    assert_eq!(
        first_start(Solver::new(&Awkward)),
        format!("canonical state {escaped} key 0x7 t_distance(key) == 0")
    );
}
