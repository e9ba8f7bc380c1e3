//! The verifier must pass right tables and fail wrong ones. Only emitted code can make a table
//! unchecked, so these tests use its hidden constructor.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use frogtable::__private::assemble;
use frogtable::{Outcome, Storage, Table, VerifyError};

use crate::common::format::{Draft, bits};
use crate::common::{built_ins, reference};

fn table<'a>(draft: &Draft, answers: &'a [u8], hash: Option<fn(u64) -> Option<u32>>) -> Table<'a> {
    let farthest = reference::farthest(&draft.answers);
    let (rules, ends) = (draft.rule_bytes(), [bits(&draft.start), bits(&draft.goal)]);
    let storage = if draft.array {
        Storage::Array
    } else {
        Storage::Sorted
    };
    assemble(rules, ends, farthest.unwrap_or(0), storage, answers, hash).unwrap()
}

fn verify_bytes(draft: &Draft, bytes: &[u8]) -> Result<(), VerifyError> {
    table(draft, bytes, None).verify()
}

fn verify(draft: &Draft) -> Result<(), VerifyError> {
    verify_bytes(draft, &draft.answer_bytes())
}

fn fault(draft: &Draft, bytes: &[u8]) -> String {
    verify_bytes(draft, bytes).unwrap_err().to_string()
}

#[test]
fn every_built_in_is_proven() {
    for (_, _, table) in built_ins() {
        assert_eq!(table.verify(), Ok(()));
    }
}

#[test]
fn every_change_to_one_entry_is_caught_there_or_one_move_before() {
    for draft in [
        Draft::new("crossing", ">>_<<", true),
        Draft::new("swap", ">>>_<<<", true),
        Draft::new("swap", ">>>>_<<<", false),
        Draft::new("crossing --hops 2,4 --over frog", ">>_<<", false),
        Draft::new("swap --hops 1,3,4 --over frog --backward", ">>__<<", false),
    ] {
        assert_eq!(verify(&draft), Ok(()));
        let mut changes = 0;
        draft.each_single_change(|board, changed| {
            changed.assert_blames(verify(changed).expect_err(board), board);
            changes += 1;
        });
        assert!(changes >= 2 * draft.answers.len());
    }
}

#[test]
fn a_failure_names_the_board_what_was_stored_and_what_was_expected() {
    for array in [true, false] {
        let mut draft = Draft::new("swap", ">>>_<<<", array);
        draft.answers.insert(">>>_<<<".into(), None);
        assert_eq!(
            verify(&draft).unwrap_err().to_string(),
            r#"'>>>_<<<' is stored as "dead", but should be "15 to go, play 2 to 3""#
        );
    }
}

#[test]
fn an_empty_table_is_caught() {
    for array in [true, false] {
        let mut draft = Draft::new("swap", ">_<", array);
        draft.answers.values_mut().for_each(|answer| *answer = None);
        let reason = r#"'<_>' is stored as "dead", but should be "solved""#;
        assert_eq!(fault(&draft, &draft.answer_bytes()), reason);
        assert!(verify_bytes(&draft, &[]).is_err());
    }
}

#[test]
fn entries_must_be_whole_distinct_in_order_and_in_the_domain() {
    let draft = Draft::new("swap", ">_<", false);
    let good = draft.answer_bytes();
    let (first, rest) = good.split_at(11);
    let out_of_order = "the entry for '<>_' is repeated or out of order";
    assert_eq!(fault(&draft, &[first, &good].concat()), out_of_order);
    assert_eq!(fault(&draft, &[rest, first].concat()), out_of_order);
    assert_eq!(
        fault(&draft, &good[1..]),
        "65 bytes are not a whole set of answers"
    );
    assert!(fault(&draft, &[&[0; 11], &good[..]].concat()).starts_with("an entry is damaged: 0x0"));
}

#[test]
fn a_dead_board_may_not_have_an_entry_that_says_so() {
    let draft = Draft::new("swap", ">>_<<", false);
    let good = draft.answer_bytes();
    let mut entries: Vec<_> = good.chunks(11).collect();
    let blank = [&bits("_>><<").to_le_bytes()[..], &[0; 3]].concat();
    entries.push(&blank);
    entries.sort_by_key(|entry| (entry[1], entry[0]));
    assert_eq!(
        fault(&draft, &entries.concat()),
        "the entry for '_>><<' holds no answer"
    );
}

#[test]
fn only_boards_of_the_domain_have_answers() {
    for array in [true, false] {
        let mut draft = Draft::new("swap", ">_<", array);
        draft
            .answers
            .insert("<_<".into(), draft.answers["<>_"].clone());
        assert_eq!(
            fault(&draft, &draft.answer_bytes()),
            "'<_<' has an answer, but is outside the domain"
        );
    }
    let mut draft = Draft::new("swap", ">>_<<", true);
    draft.answers.remove("_>><<");
    assert_eq!(
        fault(&draft, &draft.answer_bytes()),
        "'_>><<' is in the domain, but has no answer"
    );
    assert_eq!(
        fault(&draft, &draft.answer_bytes()[2..]),
        "484 bytes are not a whole set of answers"
    );
}

#[test]
fn a_hash_must_agree_with_the_entries() {
    let draft = Draft::new("swap", ">_<", false);
    let entries = draft.answer_bytes();
    let finds_only_the_goal = |board| (board == bits("<_>")).then_some(1);
    let error = table(&draft, &entries, Some(finds_only_the_goal))
        .verify()
        .unwrap_err();
    assert_eq!(error.to_string(), "the hash and the entry for '<>_' differ");
}

#[cfg(target_pointer_width = "64")]
#[test]
fn a_diagram_with_a_hash_probes_that_and_must_agree_with_it() {
    let draft = Draft::new("swap", ">_<", false);
    let bytes = crate::common::diagram::Diagram::new(&draft, 1).bytes();
    let finds_only_the_goal = |board| (board == bits("<_>")).then_some(1);
    let (rules, ends) = (draft.rule_bytes(), [">_<", "<_>"].map(bits));
    let table = assemble(
        rules,
        ends,
        3,
        Storage::Compact,
        &bytes,
        Some(finds_only_the_goal),
    )
    .unwrap();
    assert_eq!(table.probe(table.start()), Ok(Outcome::Dead));
    assert_eq!(
        table.const_probe(table.start()).unwrap().distance(),
        Some(3)
    );
    let error = table.verify().unwrap_err();
    assert_eq!(error.to_string(), "the hash and the entry for '<>_' differ");
}

#[test]
fn a_hashed_probe_is_one_call_of_the_hash_and_no_search() {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let finds_only_the_goal = |board| {
        CALLS.fetch_add(1, Relaxed);
        (board == bits("<_>")).then_some(1)
    };
    // The entries would call both boards solvable.
    let draft = Draft::new("swap", ">_<", false);
    let entries = draft.answer_bytes();
    let table = table(&draft, &entries, Some(finds_only_the_goal));
    assert_eq!(table.storage(), Storage::Hashed);
    for (board, outcome) in [
        (table.goal(), Outcome::Solved),
        (table.start(), Outcome::Dead),
    ] {
        assert_eq!(
            (table.probe(board), CALLS.swap(0, Relaxed)),
            (Ok(outcome), 1)
        );
    }
}

#[test]
fn the_largest_distance_is_proven_too() {
    let mut draft = Draft::new("swap", ">_<", true);
    let cells = draft.answer_bytes();
    draft.answers.remove(">_<");
    assert_eq!(
        fault(&draft, &cells),
        "the largest distance is stored as 2, but should be 3"
    );
}
