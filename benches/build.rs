use frogtable::generate::{Compact, Solver, build};
use frogtable::tables::{CROSSING_3, SWAP_3, SWAP_8};
use frogtable::{Board, Rules};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    build(|out| {
        for (name, table) in [
            ("FASTEST_CROSSING_3", CROSSING_3),
            ("FASTEST_SWAP_3", SWAP_3),
            ("FASTEST_SWAP_8", SWAP_8),
        ] {
            out.emit(name, table.to_compact(Compact::Fastest)?.table())?;
        }
        for (name, rules, frogs) in [
            ("SWAP_12", Rules::SWAP, 12),
            ("CROSSING_7", Rules::CROSSING, 7),
        ] {
            let solver = Solver::new(rules, Board::from_teams(frogs, 1, frogs)?);
            let solved = solver.with_compact(Compact::Fastest).solve()?;
            out.emit(&format!("FASTEST_{name}"), solved.table())?;
        }
        Ok(())
    });
}
