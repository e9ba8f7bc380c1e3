//! A file of each storage, loaded from flash.

#![no_std]
#![no_main]

#[path = "../../../bare-metal/src/start.rs"]
mod start;

fn main() {
    start::exit(games::every_file_is_right())
}
