use frogtable::generate::{Compact, Solver, build};
use frogtable::{Over, Rules};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    build(|out| {
        let wide = Solver::new(Rules::SWAP, ">>>>___<<<<".parse()?).solve()?;
        out.emit("WIDE_SWAP", wide.table())?;
        out.emit(
            "SMALL_WIDE_SWAP",
            wide.table().to_compact(Compact::Smallest)?.table(),
        )?;
        println!(
            "cargo::rustc-env=TABLE_STAMP={}",
            wide.table().fingerprint()
        );

        let rules = Rules::CROSSING.with_over(Over::Opponent);
        let strict = Solver::new(rules, ">>>_<<<".parse()?).solve()?;
        out.emit("STRICT_CROSSING", strict.table())?;
        Ok(())
    });
}
