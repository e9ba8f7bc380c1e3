//! Solves the built-in tables, with the library's own solver and emitter.

#![allow(dead_code, reason = "the build uses only a part of each module")]

#[path = "src/board.rs"]
mod board;
#[path = "src/emit.rs"]
mod emit;
#[path = "src/hop.rs"]
mod hop;
#[path = "src/moves.rs"]
mod moves;
#[path = "src/rules.rs"]
mod rules;
#[path = "src/solve/mod.rs"]
mod solve;
#[path = "src/store.rs"]
mod store;
#[path = "src/table.rs"]
mod table;

use board::Board;
use rules::Rules;
use solve::Solver;

/// Each family's name and rules, and its most frogs a side.
const FAMILIES: [(&str, Rules, usize); 2] =
    [("CROSSING", Rules::CROSSING, 4), ("SWAP", Rules::SWAP, 8)];

fn main() {
    // A change to a mounted file recompiles this script, which also reruns it.
    println!("cargo::rerun-if-changed=build.rs");
    if !cfg!(feature = "tables") {
        return;
    }
    emit::build(|out| {
        for (family, rules, largest) in FAMILIES {
            for frogs in 1..=largest {
                let solved = Solver::new(rules, Board::from_teams(frogs, 1, frogs)?).solve()?;
                out.emit(&format!("{family}_{frogs}"), solved.table())?;
            }
        }
        Ok(())
    });
}
