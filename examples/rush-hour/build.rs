#[path = "src/pack.rs"]
mod pack;
#[path = "src/rules.rs"]
mod rules;

use std::{env, fs};

use frogtable::generate::build;

fn main() {
    // Cargo also follows the files that this script mounts or includes.
    println!("cargo:rerun-if-changed=build.rs");
    build(|out| {
        let levels = pack::read(include_str!("levels.txt"));
        let levels = &levels.map_err(|fault| format!("levels.txt: {fault}"))?;
        // The crate gets the levels as Rust, so it needs no parser.
        fs::write(env::var("OUT_DIR")? + "/levels.rs", format!("&{levels:?}"))?;
        let pack = rules::RushHour { levels };
        Ok(out.emit_tablebase("TABLE", pack::solve(&pack)?.tablebase())?)
    });
}
