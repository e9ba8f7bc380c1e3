#[path = "../examples/puzzles/src/puzzles/mod.rs"]
#[allow(dead_code, unused_imports, reason = "this solves four of them")]
mod puzzles;

use std::error::Error;

use frogtable::generate::{Compact, Emitter, Solver, build};
use frogtable::tables::{CROSSING_3, SWAP_3};
use frogtable::{Board, Rules, tablebase};
use puzzles::{EightPuzzle, ForeAndAft, Hanoi, PocketCube};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    build(|out| {
        for (name, table) in [
            ("FASTEST_CROSSING_3", CROSSING_3),
            ("FASTEST_SWAP_3", SWAP_3),
        ] {
            out.emit(name, table.to_compact(Compact::Fastest)?.table())?;
        }
        for (name, rules, frogs) in [
            ("SWAP_8", Rules::SWAP, 8),
            ("SWAP_12", Rules::SWAP, 12),
            ("CROSSING_7", Rules::CROSSING, 7),
        ] {
            let solver = Solver::new(rules, Board::from_teams(frogs, 1, frogs)?);
            let solved = solver.with_compact(Compact::Fastest).solve()?;
            out.emit(&format!("FASTEST_{name}"), solved.table())?;
            out.emit_unhashed(&format!("UNHASHED_{name}"), solved.table())?;
        }
        both_forms(out, "FORE_AND_AFT", ForeAndAft)?;
        both_forms(out, "EIGHT_PUZZLE", EightPuzzle)?;
        // Clippy runs no benchmark, so a small table of the same name serves it.
        match cfg!(clippy) {
            true => both_forms(out, "POCKET_CUBE", Hanoi { discs: 1 })?,
            false => both_forms(out, "POCKET_CUBE", PocketCube)?,
        }
        both_forms(out, "HANOI", Hanoi { discs: 12 })
    });
}

fn both_forms(
    out: &mut Emitter,
    name: &str,
    puzzle: impl tablebase::Puzzle,
) -> Result<(), Box<dyn Error>> {
    for (prefix, form) in [
        ("FASTEST", Compact::Fastest),
        ("SMALLEST", Compact::Smallest),
    ] {
        let solved = tablebase::Solver::new(&puzzle).with_compact(form).solve()?;
        out.emit_tablebase(&format!("{prefix}_{name}"), solved.tablebase())?;
    }
    Ok(())
}
