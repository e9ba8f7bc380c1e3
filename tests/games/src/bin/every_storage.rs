//! Every query, on every storage.

#![no_std]
#![no_main]

#[path = "../../../bare-metal/src/start.rs"]
mod start;

fn main() {
    start::exit(games::every_storage_is_right())
}
