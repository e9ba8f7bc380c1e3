#[path = "../../games/src/rules.rs"]
#[allow(dead_code)]
mod rules;

use frogtable::{generate::build, tablebase::Solver};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    build(|out| Ok(out.emit_tablebase("TABLE", Solver::new(&rules::RING).solve()?.tablebase())?));
}
