//! Solves the Towers of Hanoi, and prints its table as a C header.

#[path = "../puzzles/src/puzzles/hanoi.rs"]
mod hanoi;

use frogtable::{generate::Compact, tablebase::Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let solver = Solver::new(&hanoi::Hanoi { discs: 8 }).with_compact(Compact::Smallest);
    print!("{}", solver.solve()?.tablebase().c_header("hanoi")?);
    Ok(())
}
