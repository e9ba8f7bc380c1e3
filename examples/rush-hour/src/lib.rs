//! The levels of `levels.txt`, and one table for them all, which `build.rs` solved.

#![no_std]

pub mod rules;

use rules::{Car, Level, RushHour};

pub const LEVELS: &[Level<'_>] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

frogtable::include_tablebase!(pub TABLE: RushHour<'static> = RushHour { levels: LEVELS });
