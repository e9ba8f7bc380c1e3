#[path = "src/puzzles/mod.rs"]
#[allow(dead_code, reason = "solving needs only the rules")]
mod puzzles;

use std::error::Error;

use frogtable::generate::Compact::{self, Fastest, Smallest};
use frogtable::generate::{Emitter, build};
use frogtable::tablebase::{Puzzle, Solver};
use puzzles::*;

fn main() {
    // Solve again only when this script changes, or a file that it mounts.
    println!("cargo:rerun-if-changed=build.rs");
    build(|out| {
        emit(out, "BRIDGE", Bridge, Fastest)?;
        emit(out, "EIGHT_PUZZLE", EightPuzzle, Fastest)?;
        emit(out, "FORE_AND_AFT", ForeAndAft, Fastest)?;
        emit(out, "HANOI", Hanoi { discs: 8 }, Smallest)?;
        emit(out, "KLOTSKI", Klotski, Smallest)?;
        emit(out, "NUMBERED_FROGS", NumberedFrogs { frogs: 6 }, Smallest)?;
        emit(out, "PEG_TRIANGLE", PegTriangle, Smallest)?;
        emit(out, "POCKET_CUBE", PocketCube, Smallest)?;
        emit(out, "SLIDING_TILES", SlidingTiles, Fastest)
    });
}

fn emit(
    out: &mut Emitter,
    name: &str,
    puzzle: impl Puzzle,
    form: Compact,
) -> Result<(), Box<dyn Error>> {
    let solved = Solver::new(&puzzle).with_compact(form).solve()?;
    Ok(out.emit_tablebase(name, solved.tablebase())?)
}
