//! Solves the built-in tables, with the library's own search and emitter.

#![allow(
    dead_code,
    unused_imports,
    reason = "the build uses a part of each file"
)]

/// A build script cannot depend on its own crate, so it compiles these files a second time.
#[path = "src"]
mod mounted {
    pub mod emit;
    pub mod puzzle;
    pub mod storage;
    pub mod diagram {
        pub mod arena;
        pub mod compact;
        pub mod graph;
    }
    pub mod solve {
        pub mod budget;
        pub mod search;
    }
    pub mod table {
        pub mod handle;
        pub mod owned;
    }
}

use diagram::{compact::Compact, graph::Graph};
use mounted::{diagram, emit, puzzle, solve, storage, table};
use puzzle::{Board, Rules};
use solve::budget::Budget;
use table::owned::OwnedTable;

/// Each family's name and rules, and its most frogs a side.
const FAMILIES: [(&str, Rules, usize); 2] =
    [("CROSSING", Rules::CROSSING, 4), ("SWAP", Rules::SWAP, 8)];

fn main() {
    // A change to a mounted file recompiles this script, which also reruns it.
    println!("cargo::rerun-if-changed=build.rs");
    if !cfg!(feature = "tables") {
        return;
    }
    emit::build(|out| {
        for (family, rules, largest) in FAMILIES {
            for frogs in 1..=largest {
                let start = Board::from_teams(frogs, 1, frogs)?;
                let [plain, compact] =
                    solve(rules, start).ok_or("there is no memory to solve in")?;
                let name = format!("{family}_{frogs}");
                out.emit(&name, plain.table().with_start(start)?)?;
                // No name that `emit` accepts has a dot.
                out.write(
                    &name,
                    &format!("{name}.compact"),
                    compact.table().with_start(start)?,
                    false,
                )?;
            }
        }
        Ok(())
    });
}

/// The table in its default storage, and in its smallest.
fn solve(rules: Rules, start: Board) -> Option<[OwnedTable; 2]> {
    let (goal, budget) = (rules.default_goal(start), Budget::DEFAULT);
    let plain = solve::search::solve(rules, goal, budget, || 1, &mut |_| {}).ok()??;
    let graph = Graph::from_entries(&plain.table(), budget).ok()?;
    Some([
        plain,
        graph.encode(rules, goal, Compact::Smallest, budget).ok()?,
    ])
}
