use frogtable::generate::{Solver, build};
use frogtable::{Board, Hops, Rules};

fn main() {
    println!("cargo::rerun-if-env-changed=MISTAKE");
    let mistake = std::env::var("MISTAKE").unwrap_or_default();
    build(|out| {
        let swap = Solver::new(Rules::SWAP, ">_<".parse()?);
        let (name, solver) = match mistake.as_str() {
            "name" => ("my table", swap),
            "board" => ("T", swap.with_goal("L_R".parse()?)),
            "goal" => ("T", swap.with_goal("<_<".parse()?)),
            "hops" => (
                "T",
                Solver::new(Rules::SWAP.with_hops(Hops::new(&[9])?), ">_<".parse()?),
            ),
            "memory" => (
                "T",
                Solver::new(Rules::CROSSING, Board::from_teams(10, 1, 10)?),
            ),
            "size" => ("T", Solver::new(Rules::SWAP, Board::from_teams(13, 1, 13)?)),
            _ => ("T", swap),
        };
        Ok(out.emit(name, solver.solve()?.table())?)
    });
}
