#[path = "../../examples/puzzles/src/puzzles/hanoi.rs"]
mod hanoi;
#[path = "src/rules.rs"]
mod rules;

use std::error::Error;
use std::io::Write;
use std::{env, fs};

use frogtable::generate::Compact::{self, Fastest, Smallest};
use frogtable::generate::{Emitter, build};
use frogtable::tablebase::{Puzzle, Solver};
use hanoi::Hanoi;
use rules::{RING, Stairs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    build(|out| {
        emit(out, "ARRAY", Hanoi { discs: 3 }, Fastest)?;
        emit(out, "HASH", Hanoi { discs: 6 }, Fastest)?;
        emit(out, "DIAGRAM", Hanoi { discs: 8 }, Smallest)?;
        emit(out, "TIERED", Stairs::SKEWED, Smallest)?;
        emit(out, "RANKED", Stairs::EVEN, Smallest)?;
        Ok(out.emit_tablebase("TABLE", Solver::new(&RING).solve()?.tablebase())?)
    });
}

/// Emits and saves a table under the name of the storage that it is here to test.
fn emit(
    out: &mut Emitter,
    name: &str,
    puzzle: impl Puzzle,
    form: Compact,
) -> Result<(), Box<dyn Error>> {
    let solved = Solver::new(&puzzle).with_compact(form).solve()?;
    out.emit_tablebase(name, solved.tablebase())?;
    let stem = format!("{}/{name}", env::var("OUT_DIR")?);
    let mut file = fs::File::create(format!("{stem}.frog"))?;
    solved.tablebase().save(|bytes| file.write_all(bytes))?;
    let source = fs::read_to_string(format!("{stem}.rs"))?;
    assert!(
        source.to_uppercase().contains(&format!("STORAGE: {name}(")),
        "{source}"
    );
    Ok(())
}
