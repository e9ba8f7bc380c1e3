#[path = "../../examples/puzzles/src/puzzles/hanoi.rs"]
mod hanoi;

use std::{env, fs};

use frogtable::generate::{Compact, build};
use frogtable::tablebase::Solver;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    build(|out| {
        for (name, discs, form) in [
            ("ARRAY", 3, Compact::Fastest),
            ("HASH", 6, Compact::Fastest),
            ("DIAGRAM", 8, Compact::Smallest),
        ] {
            let puzzle = hanoi::Hanoi { discs };
            let solved = Solver::new(&puzzle).with_compact(form).solve()?;
            out.emit_tablebase(name, solved.tablebase())?;
            // Each table is named for the storage that it is here to test.
            let source = fs::read_to_string(format!("{}/{name}.rs", env::var("OUT_DIR")?))?;
            assert!(source.to_uppercase().contains(&format!("STORAGE: {name}(")));
        }
        Ok(())
    });
}
