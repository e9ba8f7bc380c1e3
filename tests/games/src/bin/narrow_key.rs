//! A key that is made in `usize` has 64 bits in the build script, and 32 here.

#![no_std]
#![no_main]

#[path = "../../../bare-metal/src/start.rs"]
mod start;

use frogtable::tablebase::{OtherRules, UnknownState};
use games::rules::{RING, Ring};

frogtable::include_tablebase!(TABLE: Ring = RING);

fn main() {
    let is_refused = (0..64).all(|place| TABLE.distance(place) == Err(UnknownState));
    start::exit(is_refused && TABLE.check() == Err(OtherRules))
}
