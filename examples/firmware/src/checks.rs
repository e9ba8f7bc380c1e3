//! The part that knows nothing of the chip. A wrong answer is a panic.

use core::fmt::Arguments;
use core::hint::black_box;

use frogtable::tables::{CROSSING_3, CROSSING_4, SWAP_3, SWAP_5, compact};
use frogtable::{Board, LoadError, Outcome, Storage, Table};

/// They stay in flash: loading borrows them.
static FILE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/swap-5.frog"));
static FASTEST: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/swap-5-fastest.frog"));

pub fn run(say: fn(Arguments<'_>)) {
    // A game would take this number from its menu. All eight tables together are under 18 KiB.
    for frogs in 1..=8 {
        let table = compact::swap(black_box(frogs)).unwrap();
        check(table, Storage::Compact, (frogs * (frogs + 2)) as u16, say);
    }

    check(CROSSING_3, Storage::Array, 21, say);
    check(CROSSING_4, Storage::Array, 34, say);
    check(SWAP_3, Storage::Array, 15, say);
    check(SWAP_5, Storage::Hashed, 35, say);
    check(
        Table::load(black_box(FILE)).unwrap(),
        Storage::Sorted,
        35,
        say,
    );
    check(
        Table::load(black_box(FASTEST)).unwrap(),
        Storage::Compact,
        35,
        say,
    );
    let cut_short = Table::load(&FILE[..FILE.len() - 1]);
    assert!(matches!(cut_short, Err(LoadError::Length { .. })));
}

fn check(table: Table<'_>, storage: Storage, par: u16, say: fn(Arguments<'_>)) {
    // The answers must come from this chip, and not from the compiler.
    let table = black_box(table);
    let (start, rules) = (table.start(), table.rules());
    assert_eq!(table.storage(), storage);
    assert_eq!(play(table), par);

    // Two frogs that face two others can never pass.
    let frogs = start.stone_count() / 2;
    let blocked = (Board::from_teams(frogs, 0, frogs).unwrap().to_bits() << 2) | 0b11;
    let is_dead = table.probe(Board::from_bits(blocked).unwrap()) == Ok(Outcome::Dead);
    assert_eq!(is_dead, frogs >= 2);
    for stones in [2, 31] {
        assert!(
            table
                .probe(Board::from_teams(1, stones - 2, 1).unwrap())
                .is_err()
        );
    }

    assert_eq!(table.verify(), Ok(()));
    say(format_args!(
        "{start} ({rules}; {storage}): played in {par} moves, and verified"
    ));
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
