//! A frog table's file. `docs/file-format.md` specifies it.
//!
//! Its body is the answers as a [`Table`] reads them, so loading only borrows them.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::{Table, assemble};
use crate::common::file::{self, FrameError};
use crate::frogs::storage::Storage;
use crate::frogs::verify::VerifyError;

#[derive(Serialize, Deserialize)]
struct Fields {
    rules: [u8; 4],
    /// The start and the goal.
    boards: [u64; 2],
    storage: u8,
}

impl Storage {
    /// The format version and the storage byte that a table file has for this storage.
    const fn to_file_tag(self) -> (u16, u8) {
        match self {
            Self::Array => (1, 0),
            Self::Sorted | Self::Hashed => (1, 1),
            Self::Compact => (2, 2),
        }
    }

    fn from_file_tag(tag: (u16, u8)) -> Option<Self> {
        let mut in_files = [Self::Array, Self::Sorted, Self::Compact].into_iter();
        in_files.find(|storage| storage.to_file_tag() == tag)
    }
}

impl<'a> Table<'a> {
    /// The table in these bytes, which [`save`](Self::save) or `frogtable export` wrote.
    ///
    /// It borrows them, at any alignment, and reads them all once to check them.
    /// After that every query ends without a panic, and [`line`](Self::line) plays only legal moves. To
    /// prove that the answers are right, call [`verify`](Self::verify). The
    /// [file format](crate::manual::file_format) says what each of them rules out.
    ///
    /// ```
    /// # #[cfg(feature = "tables")] {
    /// use frogtable::{Table, tables::SWAP_5};
    /// use std::io::Write;
    ///
    /// let mut file = Vec::new();
    /// SWAP_5.save(|bytes| file.write_all(bytes))?;
    /// let table = Table::load(&file)?;
    /// assert_eq!(table.probe(table.start())?.distance(), Some(35));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the bytes are not one whole table file, of a version that this release knows, or if its
    /// answers fail those checks.
    pub fn load(file: &'a [u8]) -> Result<Self, LoadError> {
        let (version, fields, answers): (_, Fields, _) = file::load(file, 1..=2)?;
        let mut table = Storage::from_file_tag((version, fields.storage))
            .and_then(|storage| assemble(fields.rules, fields.boards, 0, storage, answers, None))
            .ok_or(LoadError::Header)?
            .into_loaded();
        table.max_distance = table.validate().map_err(LoadError::Contents)?;
        table.check_best_moves().map_err(LoadError::Contents)?;
        Ok(table)
    }

    /// Passes the table's file to `write`, a piece at a time. It needs no `std` and no copy.
    ///
    /// A hashed table is saved without its hash, so it loads as [`Sorted`](crate::Storage::Sorted).
    ///
    /// # Errors
    /// The first error of `write`.
    pub fn save<E>(&self, write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let (version, storage) = self.storage().to_file_tag();
        let fields = Fields {
            rules: self.rules().to_bytes(),
            boards: [self.start().0, self.goal().0],
            storage,
        };
        file::save((version, fields), &[self.reader.bytes()], write)
    }
}

#[cfg(feature = "generate")]
impl super::OwnedTable {
    /// Like [`Table::load`], but takes over the bytes.
    ///
    /// # Errors
    /// As for [`Table::load`].
    pub fn load(mut file: std::vec::Vec<u8>) -> Result<Self, LoadError> {
        let table = Table::load(&file)?;
        let (puzzle, max_distance, storage) = (table.puzzle, table.max_distance, table.storage());
        file.truncate(file.len() - file::CHECKSUM_BYTES);
        file.drain(..file::HEADER_BYTES);
        Ok(Self {
            puzzle,
            max_distance,
            storage,
            bytes: file,
        })
    }
}

/// Why [`Table::load`] refused some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// There are no bytes.
    Empty,
    /// They do not begin as a table file does.
    NotATable,
    /// The file has this format version, which this release does not know.
    Version(u16),
    /// The file is a [tablebase](crate::tablebase).
    Tablebase,
    /// The file is cut short, or has bytes after its end.
    #[non_exhaustive]
    Length {
        /// Its length.
        found: u64,
        /// The length that its header declares, or the least possible if that is cut too.
        expected: u64,
    },
    /// The file has changed since it was written.
    Checksum,
    /// The file is whole, but its rules, start, goal or storage make no sense.
    Header,
    /// The file is whole, but its answers are wrong.
    Contents(VerifyError),
}

impl From<FrameError> for LoadError {
    fn from(error: FrameError) -> Self {
        match error {
            FrameError::Empty => Self::Empty,
            FrameError::NotATable => Self::NotATable,
            FrameError::Version(version) => Self::Version(version),
            FrameError::OtherEngine => Self::Tablebase,
            FrameError::Length { found, expected } => Self::Length { found, expected },
            FrameError::Checksum => Self::Checksum,
        }
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => FrameError::Empty.fmt(f),
            Self::NotATable => FrameError::NotATable.fmt(f),
            Self::Version(version) => FrameError::Version(version).fmt(f),
            Self::Tablebase => f.write_str(
                "the file is a tablebase, and no frog table: its rules are in Rust, so only a \
                 program that has them can read it, with `Tablebase::load`",
            ),
            Self::Length { found, expected } => FrameError::Length { found, expected }.fmt(f),
            Self::Checksum => FrameError::Checksum.fmt(f),
            Self::Header => f.write_str("the file's rules, start, goal or storage make no sense"),
            Self::Contents(error) => write!(f, "the file's answers are wrong: {error}"),
        }
    }
}

impl core::error::Error for LoadError {}
