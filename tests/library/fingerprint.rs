use frogtable::generate::Fingerprint;
use frogtable::{Table, tables};

use crate::common;

fn assert_is(table: Table<'_>, [_, puzzle, start, solvable, farthest, fingerprint]: [&str; 6]) {
    assert_eq!(
        table.fingerprint().to_string(),
        fingerprint,
        "{puzzle} {start}"
    );
    assert_eq!(table.entries().count().to_string(), solvable);
    assert_eq!(table.max_distance().to_string(), farthest);
}

#[test]
fn tables_solved_at_run_time_have_the_known_fingerprints() {
    let pins = common::fingerprints().into_iter();
    for row @ [_, puzzle, start, ..] in pins.filter(|row| row[0] == "-") {
        assert_is(common::solve(puzzle, start).table(), row);
    }
}

#[test]
fn the_built_ins_are_the_approved_ones() {
    let pins = common::fingerprints();
    for (puzzle, frogs, table) in common::built_ins() {
        let name = format!("{}_{frogs}", puzzle.to_uppercase());
        let pin = pins
            .iter()
            .find(|row| row[0] == name)
            .expect("every built-in is pinned");
        assert!(
            table.fingerprint().to_string() == pin[5],
            "{name} has drifted from tests/data/fingerprints.tsv. \
             If the change is meant, renew the list with .ci/renew-fingerprints"
        );
        assert_is(table, *pin);
    }
}

#[test]
fn a_fingerprint_is_sixty_four_hex_digits() {
    let fingerprint = tables::SWAP_1.fingerprint();
    let text = fingerprint.to_string();
    assert_eq!(text.to_uppercase().parse(), Ok(fingerprint));
    assert_eq!(format!("{fingerprint:?}"), format!("Fingerprint({text})"));
    for bad in [
        "",
        &text[1..],
        &format!("{text}0"),
        &text.replace('d', "g"),
        &"é".repeat(32),
    ] {
        assert!(
            bad.parse::<Fingerprint>()
                .unwrap_err()
                .to_string()
                .contains("64 hex digits")
        );
    }
}
