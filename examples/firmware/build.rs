use std::error::Error;
use std::fs::File;
use std::io::Write;

use frogtable::generate::Compact;
use frogtable::tables::SWAP_5;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=memory.x");
    println!("cargo:rustc-link-search={}", env!("CARGO_MANIFEST_DIR"));

    // Table files to keep in flash. `frogtable export swap --teams 5` writes the same bytes, without
    // `--compact=fastest` and with it.
    let (out_dir, fastest) = (
        std::env::var("OUT_DIR")?,
        SWAP_5.to_compact(Compact::Fastest)?,
    );
    for (name, table) in [("swap-5", SWAP_5), ("swap-5-fastest", fastest.table())] {
        let mut file = File::create(format!("{out_dir}/{name}.frog"))?;
        table.save(|bytes| file.write_all(bytes))?;
    }
    Ok(())
}
