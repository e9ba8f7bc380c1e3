//! A table's answers as text, and the hash that names them whatever the storage.

use core::fmt::{self, Write};
use core::str::FromStr;

use sha2::{Digest, Sha256};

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
        let mut hasher = Hasher(Sha256::new());
        // Neither the listing nor the hasher can fail.
        let _ = write!(hasher, "{}", self.listing());
        Fingerprint(hasher.0.finalize().into())
    }
}

struct Hasher(Sha256);

impl Write for Hasher {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.update(text);
        Ok(())
    }
}

/// The name of a table's answers. It prints and parses as 64 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint([u8; 32]);

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fingerprint({self})")
    }
}

impl FromStr for Fingerprint {
    type Err = FingerprintError;

    fn from_str(text: &str) -> Result<Self, FingerprintError> {
        let mut bytes = [0; 32];
        hex::decode_to_slice(text, &mut bytes).map_err(|_| FingerprintError)?;
        Ok(Self(bytes))
    }
}

/// Some text is not a [`Fingerprint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FingerprintError;

impl fmt::Display for FingerprintError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a fingerprint is 64 hex digits and nothing else")
    }
}

impl core::error::Error for FingerprintError {}
