//! Mends a file's frame so that the loader looks inside, then uses whatever loads.

#![no_main]

use crc::{CRC_32_ISO_HDLC, Crc};
use frogtable::explore::Explorer;
use frogtable::generate::{Compact, Solver};
use frogtable::{Board, Storage, Table};

const MAX_BOARDS: usize = 500;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Table::load(bytes).map_err(|error| error.to_string());

    let Some(length) = bytes.len().checked_sub(43) else {
        return;
    };
    let mut file = bytes[..bytes.len() - 4].to_vec();
    file[..8].copy_from_slice(b"\x89FROGTB\n");
    let version = if file[30] == 2 { 2 } else { 1 };
    file[8..10].copy_from_slice(&[version, 0]);
    file[31..39].copy_from_slice(&(length as u64).to_le_bytes());
    file.extend(
        Crc::<u32>::new(&CRC_32_ISO_HDLC)
            .checksum(&file)
            .to_le_bytes(),
    );
    let Ok(table) = Table::load(&file).map_err(|error| error.to_string()) else {
        return;
    };

    // A small diagram can hold trillions of boards. Where it does not, both proofs must agree.
    let explorer = Explorer::new(table).with_max_memory(4 << 20);
    let can_prove = !table.rules().backward() || table.entries().nth(MAX_BOARDS).is_none();
    let symbolic = can_prove.then(|| explorer.verify().ok()).flatten();
    if table.entries().nth(MAX_BOARDS).is_none() {
        let verdict = table.verify().map_err(|error| error.to_string());
        assert!(symbolic.is_none_or(|symbolic| symbolic.is_ok() == verdict.is_ok()));
        if verdict.is_ok() {
            let solver = Solver::new(table.rules(), table.start()).with_goal(table.goal());
            let solved = solver.with_compact(Compact::Smallest).solve().unwrap();
            assert!(solved.table().entries().eq(table.entries()));
        }
    }
    let _ = (explorer.histogram(), explorer.solutions().nth(2));
    let strangers = bytes
        .windows(8)
        .step_by(5)
        .filter_map(|bits| Board::from_bits(u64::from_le_bytes(bits.try_into().ok()?)).ok());
    for start in table
        .entries()
        .take(MAX_BOARDS)
        .map(|(board, _)| board)
        .chain(strangers)
        .chain([table.start()])
    {
        let Ok(outcome) = table.probe(start) else {
            continue;
        };
        if let Ok(rated) = table.rated_moves(start) {
            assert_eq!(rated.count(), table.rules().moves(start).count());
        }
        let mut board = start;
        for (mv, after) in table.line(start).unwrap() {
            assert_eq!(table.rules().play(board, mv), Ok(after));
            board = after;
        }
        if table.storage() != Storage::Compact {
            assert_eq!(board == table.goal(), outcome.distance().is_some());
        }
    }

    let mut saved = Vec::new();
    table
        .save(|piece| std::io::Write::write_all(&mut saved, piece))
        .unwrap();
    assert_eq!(saved, file);
});
