//! Solves the built-in tables, with the library's own search and emitter.

#[path = "src/common/mod.rs"]
mod common;
#[path = "src/frogs/mod.rs"]
mod frogs;

use common::Compact;
use common::memory::{DEFAULT_LIMIT, Meter};
use frogs::diagram::Diagram;
use frogs::rules::{Board, FrogPuzzle, Rules};
use frogs::search::{dense, sparse};
use frogs::table::OwnedTable;

/// Each family's name and rules, and its most frogs a side: as an array, and in all.
const FAMILIES: [(&str, Rules, usize, usize); 2] = [
    ("CROSSING", Rules::CROSSING, 4, 4),
    ("SWAP", Rules::SWAP, 3, 8),
];

fn main() {
    // A change to a mounted file recompiles this script, which also reruns it.
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-cfg=library");
    // A user's script sees the level of its crate. This one sees the level at which that script runs.
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimised");
    }
    if !cfg!(feature = "tables") {
        return;
    }
    common::emit::build(|out| {
        for (family, rules, largest_array, largest) in FAMILIES {
            for frogs in 1..=largest {
                let start = Board::from_teams(frogs, 1, frogs)?;
                let goal = rules.default_goal(start);
                let tables = solve(FrogPuzzle { rules, start, goal }, frogs <= largest_array);
                let [plain, compact] = tables.ok_or("there is no memory to solve in")?;
                let name = format!("{family}_{frogs}");
                out.emit(&name, plain.table())?;
                out.write_table(&name, &format!("COMPACT_{name}"), compact.table(), None)?;
            }
        }
        Ok(())
    });
}

/// The table as an array or as sorted entries, and then in its smallest form.
fn solve(puzzle: FrogPuzzle, as_array: bool) -> Option<[OwnedTable; 2]> {
    let meter = Meter::new(DEFAULT_LIMIT);
    let search = if as_array {
        dense::solve
    } else {
        sparse::solve
    };
    let plain = search(puzzle, &meter, &mut |_| {}).ok()??;
    let diagram = Diagram::from_entries(&plain.table(), &meter).ok()?;
    Some([plain, diagram.encode(puzzle, Compact::Smallest).ok()?])
}
