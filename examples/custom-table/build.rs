use frogtable::generate::{Compact, Solver, build};
use frogtable::{Over, Rules};

fn main() {
    // Without this, Cargo solves the tables again after every edit to the crate.
    println!("cargo:rerun-if-changed=build.rs");
    build(|out| {
        let wide = Solver::new(Rules::SWAP, ">>>>___<<<<".parse()?).solve()?;
        out.emit("WIDE_SWAP", wide.table())?;
        for (name, form) in [
            ("SMALL_WIDE_SWAP", Compact::Smallest),
            ("FAST_WIDE_SWAP", Compact::Fastest),
        ] {
            out.emit(name, wide.table().to_compact(form)?.table())?;
        }
        println!("cargo:rustc-env=TABLE_STAMP={}", wide.table().fingerprint());

        let rules = Rules::CROSSING.with_over(Over::Opponent);
        let strict = Solver::new(rules, ">>>_<<<".parse()?).solve()?;
        out.emit("STRICT_CROSSING", strict.table())?;
        Ok(())
    });
}
