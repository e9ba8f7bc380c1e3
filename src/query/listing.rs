//! A table's answers as text, and the fingerprint of that text.

use core::fmt;

use crate::fingerprint::Fingerprint;
use crate::shared::display;
use crate::shared::table::{Outcome, Table};

impl<'a> Table<'a> {
    /// The table as CSV, which is written a row at a time as it is displayed.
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
        display::from_fn(move |f| {
            f.write_str("board,distance,from,to\n")?;
            let mut entries = table.entries();
            entries.try_for_each(|(board, outcome)| match outcome {
                Outcome::Solvable { distance, best } => {
                    writeln!(f, "{board},{distance},{},{}", best.from(), best.to())
                }
                _ => writeln!(f, "{board},0,,"),
            })
        })
    }

    /// The SHA-256 of the [`listing`](Self::listing), computed anew from the table's contents.
    ///
    /// It names the answers, and not the rules or the start; see [Checking](crate::manual::checking).
    /// It visits every solvable board, of which a compact table can have trillions.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.listing())
    }
}
