//! `defmt::Format` for the value types. Each logs as it displays, without `core::fmt`.
//!
//! They live here, and not as derives on the types, because `build.rs` compiles those types
//! without defmt.

use defmt::{Format, Formatter, write};

use super::greedy::GreedyMove;
use super::rules::{Board, Frog, Hops, Landing, Move, Over, Rules, Stone};
use super::storage::Storage;
use super::table::{Outcome, query::Rating};

/// Implements `Format` for each type, from a `match` whose arms are format strings and arguments.
macro_rules! formats {
    ($($type:ty { $($pattern:pat => ($($format:tt)+),)+ })+) => {$(
        impl Format for $type {
            // Only a program that logs a value needs a logger to link with.
            #[inline]
            fn format(&self, f: Formatter<'_>) {
                match *self {
                    $($pattern => write!(f, $($format)+),)+
                }
            }
        }
    )+};
}

formats! {
    Board { board => ("{=str}", board.to_text(&mut [0; Board::MAX_STONES])), }
    Frog {
        Self::Left => ("<"),
        Self::Right => (">"),
    }
    Stone { stone => ("{=u8}", stone.0), }
    Landing {
        Self::Stone(stone) => ("{}", stone),
        Self::Bank => ("bank"),
    }
    Move { mv => ("{} to {}", mv.from(), mv.to()), }
    GreedyMove { mv => ("{=u64} to {=u64}", mv.from(), mv.to()), }
    Outcome {
        Self::Solved => ("solved"),
        Self::Solvable { distance, best } => ("{=u16} to go, play {}", distance, best),
        Self::Dead => ("dead"),
    }
    Rating {
        Self::Best => ("best"),
        Self::Slower(moves) => ("slower by {=u16}", moves),
        Self::DeadEnd => ("dead end"),
        Self::AlreadyLost => ("already lost"),
    }
    Hops { hops => ("{=str}", hops.as_str()), }
    Over { over => ("{=str}", over.as_str()), }
    Storage { storage => ("{=str}", storage.as_str()), }
    Rules {
        rules => (
            "{=str}, hops {}, over {}{=str}",
            if rules.banks() { "crossing" } else { "swap" },
            rules.hops(),
            rules.over(),
            if rules.backward() { ", backward" } else { "" }
        ),
    }
}
