use std::fs::File;
use std::io::{self, Write};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));

    // A table file to keep in flash. `frogtable export swap --teams 5` writes the same bytes.
    let out_dir = std::env::var("OUT_DIR").map_err(io::Error::other)?;
    let mut file = File::create(format!("{out_dir}/swap-5.frog"))?;
    frogtable::tables::SWAP_5.save(|bytes| file.write_all(bytes))
}
