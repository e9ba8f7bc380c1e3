//! Mends a tablebase's frame so that the loader looks inside, then uses whatever loads.

#![no_main]

use std::io::Write;
use std::sync::LazyLock;

use crc::{CRC_32_ISO_HDLC, Crc};
use frogtable::tablebase::{Outcome, Puzzle, Solver, Tablebase};

/// Any key is a state. The start is the goal and has no move, so any storage passes the check.
struct Keys;

impl Puzzle for Keys {
    type State = u64;
    type Move = u32;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        [0]
    }

    fn is_goal(&self, key: u64) -> bool {
        key == 0
    }

    fn moves(&self, key: u64) -> impl IntoIterator<Item = (u32, u64)> {
        let steps = [1, 2, 8].into_iter();
        steps.filter_map(move |step| Some((step, key.checked_sub(step.into())?)))
    }

    fn key(&self, key: u64) -> u64 {
        key
    }

    fn cost(&self, _: u64, step: u32) -> u32 {
        step
    }
}

fn saved(table: Tablebase<'_, Keys>) -> Vec<u8> {
    let mut file = Vec::new();
    table.save(|piece| file.write_all(piece)).unwrap();
    file
}

static GOOD: LazyLock<Vec<u8>> =
    LazyLock::new(|| saved(Solver::new(&Keys).solve().unwrap().tablebase()));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Tablebase::load(&Keys, bytes).map_err(|error| error.to_string());

    let Some(length) = bytes.len().checked_sub(43) else {
        return;
    };
    let mut file = bytes[..bytes.len() - 4].to_vec();
    // The magic, the version and the digest.
    file[..14].copy_from_slice(&GOOD[..14]);
    file[31..39].copy_from_slice(&(length as u64).to_le_bytes());
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&file);
    file.extend(checksum.to_le_bytes());
    let Ok(table) = Tablebase::load(&Keys, &file) else {
        return;
    };

    let words = file.windows(8).take(160);
    let keys = words.map(|word| u64::from_le_bytes(word.try_into().unwrap()));
    for key in keys.chain(0..32) {
        assert!(table.probe(key) != Ok(Outcome::Solved) || key == 0);
        if let Ok(rated) = table.rated_moves(key) {
            assert_eq!(rated.count(), Keys.moves(key).into_iter().count());
        }
        // A small diagram can hold a line of billions of moves.
        let line = table.line(key).into_iter().flatten().take(64);
        line.fold(key, |key, (step, next)| {
            assert_eq!(next + u64::from(step), key);
            next
        });
    }
    if table.verify().is_ok() {
        assert_eq!(table.distance(0), Ok(Some(0)));
    }
    let _ = table.fingerprint();
    let _ = table.c_header("t").map(|header| header.to_string());
    assert_eq!(saved(table), file);
});
