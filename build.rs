//! Solves the built-in tables, with the library's own search and emitter.

#[path = "src/shared/mod.rs"]
mod shared;

use shared::diagram::{Diagram, encode::Compact};
use shared::emit::source::Index;
use shared::frogs::{Board, FrogPuzzle, Rules};
use shared::memory::{DEFAULT_LIMIT, Meter};
use shared::search::{dense, sparse};
use shared::storage::reader::Reader;
use shared::table::owned::OwnedTable;

/// Each family's name and rules, and its most frogs a side: as an array, and in all.
const FAMILIES: [(&str, Rules, usize, usize); 2] = [
    ("CROSSING", Rules::CROSSING, 4, 4),
    ("SWAP", Rules::SWAP, 3, 8),
];

fn main() {
    // A change to a shared file recompiles this script, which also reruns it.
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-cfg=library");
    if !cfg!(feature = "tables") {
        return;
    }
    shared::emit::build(|out| {
        for (family, rules, largest_array, largest) in FAMILIES {
            for frogs in 1..=largest {
                let start = Board::from_teams(frogs, 1, frogs)?;
                let goal = rules.default_goal(start);
                let tables = solve(FrogPuzzle { rules, start, goal }, frogs <= largest_array);
                let [plain, compact] = tables.ok_or("there is no memory to solve in")?;
                let name = format!("{family}_{frogs}");
                let index = || match plain.table().reader {
                    Reader::Sorted(sorted) => Ok(Some(Index::phf(sorted))),
                    _ => Ok(None),
                };
                out.write(&name, &name, plain.table(), index)?;
                // No name that `emit` accepts has a dot.
                let stem = format!("{name}.compact");
                out.write(&name, &stem, compact.table(), || Ok(None))?;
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
