//! Makes the calls that the features name, on values that the compiler cannot see, for a measure of flash.

#![no_std]
#![no_main]

#[path = "../start.rs"]
mod start;

use core::fmt::{self, Write};
use core::hint::black_box;

use frogtable::tables::compact::CROSSING_3;
use frogtable::{Board, Frog, Numbering, Outcome, ParseError};

fn main() {
    let board = || black_box(CROSSING_3.start());
    if cfg!(feature = "probe") {
        keep(CROSSING_3.probe(board()));
    }
    if cfg!(feature = "line") {
        keep_each(CROSSING_3.line(board()).ok());
    }
    if cfg!(feature = "rated-moves") {
        keep_each(CROSSING_3.rated_moves(board()).ok());
    }
    if cfg!(feature = "play") {
        let rules = CROSSING_3.rules();
        let found = black_box(None).and_then(|(from, to)| rules.find_move(board(), from, to).ok());
        keep(found.map(|mv| rules.play(board(), mv)));
    }
    if cfg!(feature = "from-bits") {
        keep(Board::from_bits(black_box(0b10_11_01)));
    }
    if cfg!(feature = "from-stones") {
        keep(Board::from_stones(black_box(&[Some(Frog::Right), None])));
    }
    if cfg!(feature = "from-ascii") {
        keep(Board::from_ascii(black_box(">_<")));
    }
    if cfg!(feature = "parse-board") {
        keep(black_box("1,0,2").parse::<Board>());
    }
    if cfg!(feature = "parse-move") {
        keep(Numbering::FromZero.parse_move(black_box("2-3")));
    }
    if cfg!(feature = "print") {
        // An outcome prints its move.
        let outcome = black_box(Outcome::Solved);
        keep(writeln!(Console, "{}: {outcome}", board()));
    }
    if cfg!(feature = "print-error") {
        keep(black_box(None::<ParseError>).map(|error| writeln!(Console, "{error}")));
    }
    #[cfg(feature = "load")]
    keep(frogtable::Table::load(black_box(&[])));
    if cfg!(feature = "verify") {
        keep(CROSSING_3.verify());
    }
    if cfg!(feature = "verify-any") {
        keep(black_box(CROSSING_3).verify());
    }
    if cfg!(feature = "readme") {
        assert!(readme().is_some());
    }
}

/// The README's example, with no `Box` for its errors.
fn readme() -> Option<()> {
    let board: Board = black_box(">>>_<<<").parse().ok()?;
    keep(match CROSSING_3.probe(board).ok()? {
        Outcome::Solved => writeln!(Console, "done"),
        Outcome::Solvable { distance, best } => writeln!(Console, "{distance} to go, play {best}"),
        Outcome::Dead => writeln!(Console, "no way across from here"),
    });
    assert_eq!(CROSSING_3.line(board).ok()?.count(), 21);
    Some(())
}

fn keep<T>(value: T) {
    black_box(value);
}

fn keep_each(items: Option<impl Iterator>) {
    if let Some(items) = items {
        items.for_each(keep);
    }
}

/// It discards its text, so no driver is measured.
struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        keep(text);
        Ok(())
    }
}
