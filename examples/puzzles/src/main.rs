//! Prints the solution of the puzzle that is named.

use std::error::Error;
use std::fmt::Display;
use std::io::{Write, stdout};
use std::process::ExitCode;

use frogtable::tablebase::{Puzzle, Tablebase};
use puzzles::*;

type Printed = Result<(), Box<dyn Error>>;
type Print = fn() -> Printed;

const PUZZLES: [(&str, Print); 9] = [
    ("bridge", || print(BRIDGE, Bridge::START)),
    ("eight-puzzle", || print(EIGHT_PUZZLE, EightPuzzle::HARDEST)),
    ("fore-and-aft", || print(FORE_AND_AFT, ForeAndAft::START)),
    ("hanoi", || print(HANOI, HANOI.puzzle().tower(0))),
    ("klotski", || print(KLOTSKI, Klotski::START)),
    ("numbered-frogs", || {
        print(NUMBERED_FROGS, NUMBERED_FROGS.puzzle().start())
    }),
    ("peg-triangle", || print(PEG_TRIANGLE, PegTriangle::START)),
    ("pocket-cube", || print(POCKET_CUBE, PocketCube::HARDEST)),
    ("sliding-tiles", || {
        print(SLIDING_TILES, SlidingTiles::START)
    }),
];

fn main() -> ExitCode {
    let wanted = std::env::args().nth(1).unwrap_or("fore-and-aft".into());
    let printed = match PUZZLES.iter().find(|(name, _)| *name == wanted) {
        Some((_, print)) => print(),
        None => {
            let names = PUZZLES.map(|(name, _)| name).join(", ");
            Err(format!("no puzzle is named {wanted:?}; choose from {names}").into())
        }
    };
    printed.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn print<P>(table: Tablebase<'_, P>, start: P::State) -> Printed
where
    P: Puzzle<State: Display, Move: Display>,
{
    let mut out = stdout().lock();
    let distance = table.distance(start)?.ok_or("the puzzle cannot be won")?;
    writeln!(out, "{start}\n")?;
    let mut moves = 0;
    for (mv, state) in table.line(start)? {
        moves += 1;
        writeln!(out, "{moves}. {mv}\n{state}\n")?;
    }
    Ok(writeln!(
        out,
        "Solved in {moves} moves, at a cost of {distance}."
    )?)
}
