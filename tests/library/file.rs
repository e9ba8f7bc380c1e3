use frogtable::tables::{CROSSING_3, SWAP_3, SWAP_4};
use frogtable::{LoadError, Outcome, Storage, Table};

use crate::common::format::{Draft, HEADER, mended};
use crate::common::{
    VERSION_1_FILES, VERSION_2_FILES, assert_matches_reference, board, built_ins, plain_rules,
    reference, saved,
};

const ARRAY: &[u8] = VERSION_1_FILES[0].3;
const SORTED: &[u8] = VERSION_1_FILES[1].3;
const SMALLEST: &[u8] = VERSION_2_FILES[0].3;
const FASTEST: &[u8] = VERSION_2_FILES[1].3;

fn refusal(file: &[u8]) -> String {
    Table::load(file).unwrap_err().to_string()
}

/// These files must open in every later release. Add fixtures; never renew these.
#[test]
fn files_of_format_version_1_open_whole() {
    let storages: [_; VERSION_1_FILES.len()] = [Storage::Array, Storage::Sorted];
    for ((puzzle, start, goal, file), storage) in VERSION_1_FILES.into_iter().zip(storages) {
        let table = Table::load(file).unwrap();
        assert_eq!((table.storage(), table.start()), (storage, board(start)));
        assert_matches_reference(table, &reference::Rules::parse(puzzle), goal);
    }
}

#[test]
fn a_saved_file_has_the_specified_bytes() {
    assert_eq!(
        saved(CROSSING_3),
        Draft::new("crossing", ">>>_<<<", true).file()
    );
    assert_eq!(saved(SWAP_3), Draft::new("swap", ">>>_<<<", true).file());
    assert_eq!(saved(SWAP_4), Draft::new("swap", ">>>>_<<<<", false).file());
}

#[test]
fn every_built_in_loads_at_any_alignment() {
    for (offset, (.., table)) in built_ins().into_iter().enumerate() {
        let padded = [vec![0; offset], saved(table)].concat();
        let loaded = Table::load(&padded[offset..]).unwrap();
        let parts = |t: Table<'_>| (t.rules(), t.start(), t.goal(), t.max_distance());
        assert_eq!(parts(loaded), parts(table));
        assert!(loaded.entries().eq(table.entries()));
        assert_eq!(loaded.verify(), Ok(()));
    }
}

#[test]
fn saving_stops_at_the_first_error() {
    let mut calls = 0;
    let result = SWAP_3.save(|_| {
        calls += 1;
        Err("full")
    });
    assert_eq!((result, calls), (Err("full"), 1));
}

#[test]
fn a_file_of_the_wrong_length_says_so() {
    assert_eq!(refusal(&[]), "the file is empty");
    for file in [ARRAY, SORTED, SMALLEST, FASTEST] {
        for length in 1..file.len() {
            assert!(refusal(&file[..length]).contains("cut short"), "{length}");
        }
        assert!(refusal(&[file, b"\n"].concat()).contains("trailing bytes"));
        for huge in [u64::MAX, u64::MAX - 42, 1 << 63, 1 << 32] {
            let file = [&file[..31], &huge.to_le_bytes(), &file[HEADER..]].concat();
            assert!(refusal(&mended(file)).contains("declared length"));
        }
    }
    assert!(refusal(&ARRAY[..100]).ends_with("it has 100 bytes and should have 529"));
    assert!(refusal(&ARRAY[..10]).ends_with("it has 10 bytes and should have 43 or more"));
}

#[test]
fn any_one_flipped_bit_is_caught() {
    for good in [ARRAY, SORTED, SMALLEST, FASTEST] {
        // Every bit of the header and of the checksum, and one in seven between them.
        let answers = 8 * HEADER..8 * (good.len() - 4);
        for bit in (0..8 * good.len()).filter(|bit| !answers.contains(bit) || bit % 7 == 0) {
            let mut file = good.to_vec();
            file[bit / 8] ^= 1 << (bit % 8);
            let cause = match bit / 8 {
                0..8 => "does not begin as",
                8..10 if !(1..=3).contains(&u16::from_le_bytes([file[8], file[9]])) => {
                    "format version"
                }
                31..HEADER => "declared length",
                _ => "checksum",
            };
            assert!(refusal(&file).contains(cause), "bit {bit}");
        }
    }
}

#[test]
fn other_files_and_newer_versions_are_named() {
    for other in [&b"board,distance,from,to\n"[..], b"\x89PNG\r\n\x1a\n", b"x"] {
        assert_eq!(Table::load(other).unwrap_err(), LoadError::NotATable);
    }
    assert_eq!(
        Table::load(b"\x89FROGTB\n\x04\0").unwrap_err(),
        LoadError::Version(4)
    );
}

#[test]
fn a_header_that_is_no_puzzle_is_refused() {
    // No hops, a hop of 5, over, backward, banks; a start that is no board or is too long; a goal
    // with a frog, though there are banks; an unknown storage.
    for (at, byte) in [
        (10, 0),
        (10, 16),
        (11, 3),
        (12, 2),
        (13, 2),
        (14, 0),
        (15, 7),
        (22, 0xfe),
        (30, 2),
    ] {
        let mut file = ARRAY.to_vec();
        file[at] = byte;
        assert!(
            refusal(&mended(file)).contains("make no sense"),
            "byte {at}"
        );
    }
}

/// Uses a table in every way, as a program that trusts it would.
fn assert_safe(table: Table<'_>) {
    for (start, outcome) in table.entries() {
        let mut board = start;
        let mut moves = 0;
        while let Outcome::Solvable { best, .. } = table.probe(board).unwrap() {
            board = table.rules().play(board, best).unwrap();
            moves += 1;
            assert!(moves <= table.max_distance());
        }
        assert_eq!((board, Some(moves)), (table.goal(), outcome.distance()));
        assert_eq!(table.line(start).unwrap().count(), usize::from(moves));
        assert_eq!(
            table.rated_moves(start).unwrap().count(),
            table.rules().moves(start).count()
        );
    }
}

#[test]
fn a_whole_file_with_one_wrong_entry_is_refused_or_safe_and_never_verifies() {
    for draft in [
        Draft::new("crossing --backward", ">>_<", true),
        Draft::new("swap --over frog", ">>__<<", false),
    ] {
        let (mut refused, mut loaded) = (0, 0);
        draft.each_single_change(|board, changed| match Table::load(&changed.file()) {
            Ok(table) => {
                assert_safe(table);
                assert!(table.verify().is_err(), "{board}");
                loaded += 1;
            }
            Err(error) => {
                assert!(
                    error
                        .to_string()
                        .starts_with("the file's answers are wrong: '")
                );
                refused += 1;
            }
        });
        assert!(refused > 0 && loaded > 0);
    }
}

#[test]
fn a_whole_file_with_random_damage_is_refused_or_safe_and_verifies_only_if_right() {
    let mut rng = fastrand::Rng::with_seed(8);
    let (mut loaded, mut verified) = (0, 0);
    for round in 0..30_000 {
        let mut file = [ARRAY, SORTED][round % 2].to_vec();
        for _ in 0..rng.usize(1..4) {
            let end = if rng.bool() { HEADER } else { file.len() };
            let at = rng.usize(10..end);
            file[at] = if rng.bool() {
                rng.u8(..)
            } else {
                file[at] ^ 1 << rng.u8(..8)
            };
        }
        if let Ok(table) = Table::load(&mended(file)) {
            loaded += 1;
            assert_safe(table);
            if table.verify().is_ok() {
                verified += 1;
                let plain = plain_rules(table.rules());
                assert_matches_reference(table, &plain, &table.goal().to_string());
            }
        }
    }
    assert!(loaded > 100, "only {loaded} files got past the loader");
    assert!(0 < verified && verified < loaded, "{verified} of {loaded}");
}

#[test]
fn a_file_with_a_longer_way_that_still_arrives_loads_but_does_not_verify() {
    let mut draft = Draft::new("crossing", ">_", true);
    let step = draft.rules.moves(">_").remove(0);
    draft.answers.insert(">_".into(), Some((2, Some(step))));
    let file = draft.file();
    let table = Table::load(&file).unwrap();
    assert_eq!(table.line(board(">_")).unwrap().count(), 2);
    assert_eq!(table.verify().unwrap_err().board(), Some(board(">_")));
}
