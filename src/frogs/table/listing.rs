//! A table's answers as text, and the fingerprint of that text.

use std::string::String;
use std::vec::Vec;
use std::{array, fmt, format, str};

use rustc_hash::FxHashMap;

use super::{Outcome, Table};
use crate::common;
use crate::common::fingerprint::Fingerprint;
use crate::frogs::rules::Board;

impl<'a> Table<'a> {
    /// The table as CSV, which is written a few rows at a time as it is displayed.
    ///
    /// After the header comes a row for each solvable board, in order, with its distance and best
    /// move. Every line ends in LF.
    ///
    /// ```
    /// use frogtable::{Rules, generate::Solver};
    ///
    /// let solved = Solver::new(Rules::CROSSING, ">".parse()?).solve()?;
    /// let listing = solved.table().listing().to_string();
    /// assert_eq!(listing, "board,distance,from,to\n<,1,0,bank\n>,1,0,bank\n_,0,,\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn listing(&self) -> impl fmt::Display + use<'a> {
        let table = *self;
        common::from_fn(move |f| write_listing(&table, f))
    }

    /// The SHA-256 of the [`listing`](Self::listing), computed anew from the table's contents.
    ///
    /// It names the answers, and not the rules or the start; see [Checking](crate::manual::checking).
    /// It visits every solvable board, of which a compact table can have trillions.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.listing())
    }
}

/// Formatting a row takes far longer than hashing it. So a row is copied from texts that are made once,
/// and rows are written a block at a time.
fn write_listing(table: &Table<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    const BLOCK_BYTES: usize = 8 << 10;
    // The four stones in each byte of a board.
    let runs: [[u8; 4]; 256] =
        array::from_fn(|byte| [6, 4, 2, 0].map(|shift| Board::SIGNS[byte >> shift & 0b11]));
    let (stones, mut endings) = (usize::from(table.stones.get()), FxHashMap::default());
    let mut block = Vec::from(b"board,distance,from,to\n");
    let mut flush = |block: &[u8]| f.write_str(str::from_utf8(block).or(Err(fmt::Error))?);
    (table.reader).try_for_each_entry(table.goal(), |board, answer| {
        let text = board.0.to_be_bytes().map(|byte| runs[usize::from(byte)]);
        block.extend_from_slice(&text.as_flattened()[Board::MAX_STONES - stones..]);
        let ending = (endings.entry(answer.0)).or_insert_with(|| row_ending(table.unpack(answer)));
        block.extend_from_slice(ending.as_bytes());
        if block.len() >= BLOCK_BYTES {
            flush(&block)?;
            block.clear();
        }
        Ok(())
    })?;
    flush(&block)
}

/// What comes after the board.
fn row_ending(outcome: Outcome) -> String {
    match outcome {
        Outcome::Solvable { distance, best } => {
            format!(",{distance},{},{}\n", best.from(), best.to())
        }
        _ => ",0,,\n".into(),
    }
}
