//! Times the library beside its peers in one run, and ends with the ratios.
//!
//! `cargo bench [-- GROUP]`, in this folder. `docs/performance.md` has method and figures.
//!
//! Each peer is at its best. `fst` gets frogs at one stone a byte and at four, and a tablebase's distances
//! under keys with no byte to spare. The `pathfinding` peers keep a board in one word, have their rules as
//! constants, and allocate nothing for a successor.

mod maps;
mod peer;
mod queries;
mod race;
mod solving;
mod tablebase;
mod tablebase_large;
mod tablebase_solving;

fn main() {
    let mut race = race::Race::from_args();
    queries::run(&mut race);
    solving::run(&mut race);
    tablebase::run(&mut race);
    tablebase_solving::run(&mut race);
    tablebase_large::run(&mut race);
    race.print_summary();
}
