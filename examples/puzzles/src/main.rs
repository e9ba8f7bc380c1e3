//! Prints the solution of the puzzle that is named. A large one is solved first, so use `--release`,
//! and it gets a count of its states at each distance instead.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Display;
use std::io::{Write, stdout};
use std::process::ExitCode;

use frogtable::tablebase::{Puzzle, Solver, Tablebase};
use indicatif::{ProgressBar, ProgressStyle};
use puzzles::large::*;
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

const LARGE_PUZZLES: [(&str, Print); 6] = [
    ("eleven-puzzle", || count(&ElevenPuzzle)),
    ("english-pegs", || count(&EnglishPegs)),
    ("four-pegs", || count(&FourPegs { discs: 12 })),
    ("lights-out", || count(&LightsOut)),
    ("quarter-turns", || count(&QuarterTurns)),
    ("sokoban", || count(&Sokoban)),
];

fn main() -> ExitCode {
    let wanted = std::env::args().nth(1).unwrap_or("fore-and-aft".into());
    let printed = match PUZZLES
        .iter()
        .chain(&LARGE_PUZZLES)
        .find(|(name, _)| *name == wanted)
    {
        Some((_, print)) => print(),
        None => {
            let names = PUZZLES.map(|(name, _)| name).join(", ");
            let large = LARGE_PUZZLES.map(|(name, _)| name).join(", ");
            let choices = format!("choose from {names}; or, with --release, from {large}");
            Err(format!("no puzzle is named {wanted:?}; {choices}").into())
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

fn count(puzzle: &impl Puzzle) -> Printed {
    let style = ProgressStyle::with_template("{msg:21} {wide_bar} {human_pos} of {human_len}")?;
    let bar = ProgressBar::no_length().with_style(style);
    // The eleven-puzzle needs this much. The others fit the default.
    let solver = Solver::new(puzzle).with_max_memory(4 << 30);
    let solved = solver.solve_with_progress(|progress| {
        bar.set_length(progress.states());
        bar.set_position(progress.done());
        bar.set_message(progress.phase().to_string());
    })?;

    bar.set_message("counting");
    bar.set_position(0);
    let mut counts: BTreeMap<Option<u32>, u64> = BTreeMap::new();
    for (_, distance) in bar.wrap_iter(solved.states()) {
        *counts.entry(distance).or_default() += 1;
    }
    bar.finish_and_clear();

    let mut out = stdout().lock();
    writeln!(out, "distance     states")?;
    for (distance, count) in counts {
        let distance = distance.map_or("dead".into(), |distance| distance.to_string());
        writeln!(out, "{distance:>8} {count:>10}")?;
    }
    let (states, bytes) = (solved.states().len(), solved.tablebase().size_in_bytes());
    Ok(writeln!(
        out,
        "{states} states, in a table of {bytes} bytes."
    )?)
}
