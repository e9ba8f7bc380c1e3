use frogtable::Rules;
use frogtable::generate::{Solver, build};

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    build(|out| {
        let solved = Solver::new(Rules::SWAP, ">>>_<<<<".parse()?).solve()?;
        out.emit("HASHED", solved.table())?;
        Ok(out.emit_unhashed("UNHASHED", solved.table())?)
    });
}
