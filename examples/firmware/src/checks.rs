//! The part that knows nothing of the chip. A wrong answer is a panic.

use core::fmt::Arguments;
use core::hint::black_box;

use frogtable::tables::{CROSSING_3, CROSSING_4, SWAP_3, SWAP_5};
use frogtable::{Board, LoadError, Outcome, Storage, Table};

/// It stays in flash: loading borrows it.
static FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/swap-5.frog"));

pub fn run(say: fn(Arguments<'_>)) {
    let loaded = Table::load(black_box(FILE)).unwrap();
    let cut_short = Table::load(&FILE[..FILE.len() - 1]);
    assert!(matches!(cut_short, Err(LoadError::Length { .. })));

    for (name, table, storage, par, dead_end) in [
        ("crossing", CROSSING_3, Storage::Array, 21, "<_>>><<"),
        ("crossing 4+4", CROSSING_4, Storage::Array, 34, "_>>>><<<<"),
        ("swap", SWAP_3, Storage::Array, 15, ">_>><<<"),
        ("swap 5+5", SWAP_5, Storage::Hashed, 35, "_>>>>><<<<<"),
        (
            "swap 5+5, from a file",
            loaded,
            Storage::Sorted,
            35,
            "_>>>>><<<<<",
        ),
    ] {
        // The answers must come from this chip, and not from the compiler.
        let table = black_box(table);
        assert_eq!(table.storage(), storage);
        assert_eq!(play(table), par);
        assert_eq!(table.probe(dead_end.parse().unwrap()), Ok(Outcome::Dead));
        for frogs in [1, 15] {
            assert!(
                table
                    .probe(Board::from_teams(frogs, 1, frogs).unwrap())
                    .is_err()
            );
        }
        assert_eq!(table.verify(), Ok(()));
        say(format_args!(
            "{name} ({storage}): played in {par} moves, and verified"
        ));
    }
}

/// Plays the best moves from the start to the goal, under the rules, and counts them.
fn play(table: Table<'_>) -> u16 {
    let (mut board, mut moves) = (table.start(), 0);
    for (mv, after) in table.line(board).unwrap() {
        board = table.rules().play(board, mv).unwrap();
        assert_eq!(board, after);
        moves += 1;
    }
    assert_eq!(board, table.goal());
    moves
}
