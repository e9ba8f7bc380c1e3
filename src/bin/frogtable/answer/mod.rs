//! Someone's game, read from what they wrote and played by the rules. It needs no table.
//! `docs/teaching.md` is the reference.
//!
//! A verdict is true or declined: where a text has a second likely reading, the result is a message
//! that names the line.

/// A regular expression, which is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        REGEX.get_or_init(|| regex_lite::Regex::new($pattern).expect("the pattern is valid"))
    }};
}

mod boards;
mod game;
mod list;
mod normalise;
mod notation;
mod phrases;
mod reader;
mod scan;

pub use game::{Attempt, OnLine, Transcript};
pub use reader::GameReader;
