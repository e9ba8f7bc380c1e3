//! Mends a file's frame so that the loader looks inside, then uses whatever loads.

#![no_main]

use crc::{CRC_32_ISO_HDLC, Crc};
use frogtable::{Board, Table};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Table::load(bytes).map_err(|error| error.to_string());

    let Some(length) = bytes.len().checked_sub(43) else {
        return;
    };
    let mut file = bytes[..bytes.len() - 4].to_vec();
    file[..10].copy_from_slice(b"\x89FROGTB\n\x01\0");
    file[31..39].copy_from_slice(&(length as u64).to_le_bytes());
    file.extend(
        Crc::<u32>::new(&CRC_32_ISO_HDLC)
            .checksum(&file)
            .to_le_bytes(),
    );
    let Ok(table) = Table::load(&file).map_err(|error| error.to_string()) else {
        return;
    };

    let _ = table.verify().map_err(|error| error.to_string());
    let strangers = bytes
        .windows(8)
        .step_by(5)
        .filter_map(|bits| Board::from_bits(u64::from_le_bytes(bits.try_into().ok()?)).ok());
    for start in table
        .entries()
        .map(|(board, _)| board)
        .chain(strangers)
        .chain([table.start()])
    {
        let Ok(outcome) = table.probe(start) else {
            continue;
        };
        assert_eq!(
            table.rated_moves(start).unwrap().count(),
            table.rules().moves(start).count()
        );
        let mut board = start;
        for (mv, after) in table.line(start).unwrap() {
            assert_eq!(table.rules().play(board, mv), Ok(after));
            board = after;
        }
        assert_eq!(board == table.goal(), outcome.distance().is_some());
    }

    let mut saved = Vec::new();
    table
        .save(|piece| std::io::Write::write_all(&mut saved, piece))
        .unwrap();
    assert_eq!(saved, file);
});
