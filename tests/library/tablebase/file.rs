//! A tablebase's file: what is stored opens, and what is not its own is refused.

use std::convert::Infallible;

use frogtable::tablebase::{LoadError, Outcome, Puzzle, Tablebase, UnknownState};
use frogtable::{Table, tables::SWAP_2};

use super::each_kind;
use crate::common::format::{HEADER, mended};
use crate::common::graph::Graph;
use crate::common::samples::{STORAGE_AT, past_the_sample, samples};

const FILES: [&[u8]; 5] = [
    include_bytes!("../../data/v3-array.frog"),
    include_bytes!("../../data/v3-hash.frog"),
    include_bytes!("../../data/v3-diagram.frog"),
    include_bytes!("../../data/v3-ranked.frog"),
    include_bytes!("../../data/v3-tiered.frog"),
];

fn saved<P: Puzzle>(table: Tablebase<'_, P>) -> Vec<u8> {
    let mut file = Vec::new();
    let Ok(()) = table.save(|bytes| {
        file.extend(bytes);
        Ok::<(), Infallible>(())
    });
    file
}

fn refusal(graph: &Graph, file: &[u8]) -> LoadError {
    Tablebase::load(graph, file).unwrap_err()
}

#[test]
fn a_stored_file_of_each_storage_opens_at_any_alignment_and_is_saved_unchanged() {
    for (storage, (graph, file)) in (0..).zip(samples().iter().zip(FILES)) {
        assert_eq!(file[STORAGE_AT..][..4], [storage, 0, 0, 0]);
        let outcomes = graph.solve();
        for offset in 0..8 {
            let moved = [&vec![0; offset], file].concat();
            let table = Tablebase::load(graph, &moved[offset..]).unwrap();
            for (&state, &outcome) in &outcomes {
                assert_eq!(table.probe(state), Ok(outcome));
            }
            assert_eq!(table.verify(), Ok(()));
            assert_eq!(saved(table), file);
        }
    }
}

#[test]
fn a_stored_file_opens_whose_rules_pass_each_limit_of_the_sample() {
    let (graph, file) = (
        past_the_sample(),
        include_bytes!("../../data/v3-limits.frog"),
    );
    let table = Tablebase::load(&graph, file).unwrap();
    let distances = [0, 100, 101].map(|state| table.distance(state));
    assert_eq!(distances, [Ok(Some(100)), Ok(Some(0)), Err(UnknownState)]);
    assert_eq!(table.verify(), Ok(()));
}

#[test]
fn a_table_that_is_saved_and_loaded_has_its_answers() {
    let mut rng = fastrand::Rng::with_seed(20);
    for count in (1..40).chain([300]) {
        let graph = Graph::random(&mut rng, count).symmetric(&mut rng);
        let outcomes = graph.solve();
        for (solved, has_dead_ends) in each_kind(&graph).iter().zip([true, true, false]) {
            let file = saved(solved.tablebase());
            let table = Tablebase::load(&graph, &file).unwrap();
            for (&state, &outcome) in &outcomes {
                let is_held = has_dead_ends || outcome != Outcome::Dead;
                let expected = is_held.then_some(outcome).ok_or(UnknownState);
                assert_eq!(table.probe(state), expected);
            }
            assert_eq!(table.verify(), Ok(()));
        }
    }
}

#[test]
fn saving_stops_at_the_first_error() {
    let graph = &samples()[0];
    let (table, mut calls) = (Tablebase::load(graph, FILES[0]).unwrap(), 0);
    let result = table.save(|_| {
        calls += 1;
        if calls == 2 { Err("full") } else { Ok(()) }
    });
    assert_eq!((result, calls), (Err("full"), 2));
}

#[test]
fn a_file_that_is_cut_short_or_too_long_says_so() {
    let (graph, file) = (&samples()[1], FILES[1]);
    assert_eq!(refusal(graph, &[]), LoadError::Empty);
    for length in 1..file.len() {
        let message = refusal(graph, &file[..length]).to_string();
        assert!(message.contains("is cut short"), "{length}: {message}");
    }
    let message = refusal(graph, &[file, b"\n"].concat()).to_string();
    assert!(message.contains("has trailing bytes"), "{message}");
}

#[test]
fn any_bit_that_is_flipped_is_found() {
    let (graph, good) = (&samples()[1], FILES[1]);
    for bit in 0..8 * good.len() {
        let mut file = good.to_vec();
        file[bit / 8] ^= 1 << (bit % 8);
        let cause = match bit / 8 {
            0..8 => "does not begin as",
            8..10 if bit > 65 => "format version",
            31..HEADER => "declared length",
            _ => "checksum",
        };
        let message = refusal(graph, &file).to_string();
        assert!(message.contains(cause), "bit {bit}: {message}");
    }
}

#[test]
fn a_later_version_and_the_other_kind_of_table_are_named() {
    let (graph, frogs) = (&samples()[0], crate::common::saved(SWAP_2));
    assert_eq!(refusal(graph, &frogs), LoadError::FrogTable);
    assert_eq!(refusal(graph, b"\x89FROGTB\n\x04\0"), LoadError::Version(4));
    let error = Table::load(FILES[0]).unwrap_err();
    assert_eq!(error, frogtable::LoadError::Tablebase);
    assert!(error.to_string().contains("its rules are in Rust"));
}

#[test]
fn a_file_of_other_rules_is_refused() {
    for (index, graph) in samples().iter().enumerate() {
        assert_eq!(
            refusal(graph, FILES[(index + 1) % 5]),
            LoadError::OtherRules
        );
    }
    let [.., mut edited] = samples();
    edited.edges[700][1].1 += 1;
    assert_eq!(refusal(&edited, FILES[4]), LoadError::OtherRules);
}

#[test]
fn a_field_that_the_format_does_not_allow_is_refused() {
    // A count past 32 bits, the flag, the storage; an array's shift, stride and split; a hash's split;
    // a diagram's mask, digit, number of digits, shift and stride; a tier's width.
    #[rustfmt::skip]
    let edits = [
        (0, 26, 1), (0, 30, 2), (0, 39, 5), (0, 51, 64), (0, 63, 0), (0, 63, 58), (0, 67, 1), (1, 79, 7),
        (2, 46, 0), (2, 59, 1), (2, 59, 9), (2, 60, 33), (2, 61, 64), (2, 105, 0), (3, 117, 0), (4, 129, 32),
    ];
    let samples = samples();
    for (storage, at, byte) in edits {
        let mut file = FILES[storage].to_vec();
        file[at] = byte;
        let error = refusal(&samples[storage], &mended(file));
        assert_eq!(error, LoadError::Header, "{storage}, {at}");
    }
}

/// The file with the length and the checksum of the bytes that it has.
fn reframed(mut file: Vec<u8>) -> Vec<u8> {
    let length = (file.len() - HEADER - 4) as u64;
    file[31..HEADER].copy_from_slice(&length.to_le_bytes());
    mended(file)
}

#[test]
fn data_of_another_size_than_its_storage_says_is_refused() {
    let samples = samples();
    for (storage, length) in [
        (0, 105),
        (0, 107),
        (1, 100),
        (2, 397),
        (2, 399),
        (3, 140),
        (4, 1093),
        (4, 1095),
    ] {
        let mut file = FILES[storage].to_vec();
        file.resize(length, 0);
        let error = refusal(&samples[storage], &reframed(file));
        assert_eq!(error, LoadError::Header, "{storage}, {length}");
    }
}

#[test]
fn the_verifier_refuses_a_hash_that_answers_for_other_keys() {
    let mut graph = samples()[1].clone();
    graph.keys.iter_mut().for_each(|key| *key >>= 32);
    let mut file = saved(each_kind(&graph)[0].tablebase());
    assert_eq!(file[STORAGE_AT], 1);
    // With this as the greatest key, `key + 2^32` has the product of `key`.
    file[43..51].fill(0xff);
    let (file, mut other) = (mended(file), graph.clone());
    other.keys.push(graph.keys[7] + (1 << 32));
    let table = Tablebase::load(&other, &file).unwrap();
    assert_eq!(table.distance(40), table.distance(7));
    let message = table.verify().unwrap_err().to_string();
    assert!(
        message.contains("one state's answer to another"),
        "{message}"
    );
}

#[test]
fn whatever_the_bytes_every_query_ends_and_keeps_to_the_rules() {
    let (mut rng, mut loaded) = (fastrand::Rng::with_seed(21), 0);
    for (mut graph, good) in samples().into_iter().zip(FILES) {
        // A start with no best line passes the check whatever is stored, so every forgery is read.
        graph.starts = graph.goals.clone();
        let digest = saved(each_kind(&graph)[0].tablebase())[10..14].to_vec();
        for round in 0..2000 {
            let mut file = good.to_vec();
            for _ in 0..1 << rng.u8(..4) {
                // The storage ends by byte 175.
                let end = if rng.bool() { 175 } else { file.len() };
                let at = rng.usize(14..end.min(file.len()));
                let bytes = [0, 1, 64, 255, file[at] ^ 1 << rng.u8(..8), rng.u8(..)];
                let (byte, run) = (rng.choice(bytes).unwrap(), rng.choice([1, 1, 4, 8]));
                (file[at..].iter_mut().take(run.unwrap())).for_each(|it| *it = byte);
            }
            if rng.u8(..8) == 0 {
                file.truncate(rng.usize(HEADER + 4..file.len()));
            }
            file[10..14].copy_from_slice(&digest);
            let file = reframed(file);
            let Ok(table) = Tablebase::load(&graph, &file) else {
                continue;
            };
            loaded += 1;
            for _ in 0..8 {
                keeps_to_the_rules(table, rng.usize(..graph.keys.len()));
            }
            if round % 8 == 0 {
                let _ = (table.verify(), table.fingerprint());
                assert!(table.c_header("t").is_ok() || file[18..22] == [0; 4]);
            }
        }
    }
    assert!(loaded > 3000, "{loaded}");
}

fn keeps_to_the_rules(table: Tablebase<'_, Graph>, mut state: usize) {
    let graph = table.puzzle();
    assert!(table.probe(state) != Ok(Outcome::Solved) || graph.is_goal(state));
    if let Ok(rated) = table.rated_moves(state) {
        assert_eq!(rated.count(), graph.edges[state].len());
    }
    for (count, (mv, next)) in table.line(state).into_iter().flatten().enumerate() {
        assert!(graph.edges[state][mv].0 == next && count < graph.keys.len());
        state = next;
    }
}
