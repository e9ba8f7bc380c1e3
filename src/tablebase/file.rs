//! A tablebase's file. `docs/file-format.md` specifies it.
//!
//! Its body is the [`Storage`], and then the table's bytes as its reader wants them, so loading only
//! borrows those.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::check::OtherRules;
use super::handle::{Reader, Tablebase, assemble};
use super::puzzle::Puzzle;
use super::storage::{Layout, Storage};
use crate::common::file::{self, FrameError};

const VERSION: u16 = 3;

/// The rest of a [`Layout`], as the header holds it.
#[derive(Serialize, Deserialize)]
struct Fields {
    digest: u32,
    max_distance: u32,
    starts: u32,
    states: u64,
    has_dead_ends: u8,
}

impl<'a, P: Puzzle> Tablebase<'a, P> {
    /// The table of this puzzle in these bytes, which [`save`](Self::save) wrote.
    ///
    /// It borrows them, at any alignment, reads them once for their checksum, and runs
    /// [`check`](Self::check). Whatever they are, every query then ends without a panic, and gives only
    /// legal moves. To prove that the answers are right, call `verify`.
    ///
    /// # Errors
    /// If the bytes are not one whole file of a tablebase, of a version that this release knows, or if
    /// it was made from other rules.
    pub fn load(puzzle: &'a P, file: &'a [u8]) -> Result<Self, LoadError> {
        let (_, fields, body): (_, Fields, _) = file::load(file, VERSION..=VERSION)?;
        let (storage, bytes): (Storage, _) = file::decode(body).ok_or(LoadError::Header)?;
        if !storage.is_valid(bytes.len() as u64) || fields.has_dead_ends > 1 {
            return Err(LoadError::Header);
        }
        let layout = Layout {
            storage,
            max_distance: fields.max_distance,
            has_dead_ends: fields.has_dead_ends == 1,
            starts: fields.starts,
            states: fields.states.try_into().or(Err(LoadError::Header))?,
            digest: fields.digest,
        };
        let table = assemble(puzzle, (layout, bytes), Reader::RUN_TIME);
        table.check().or(Err(LoadError::OtherRules))?;
        Ok(table)
    }

    /// Passes the table's file to `write`, a piece at a time. It needs no `std` and no copy.
    ///
    /// # Errors
    /// The first error of `write`.
    pub fn save<E>(&self, write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let fields = Fields {
            digest: self.layout.digest,
            max_distance: self.layout.max_distance,
            starts: self.layout.starts,
            states: self.layout.states.into(),
            has_dead_ends: self.layout.has_dead_ends.into(),
        };
        // Its fields take no more bytes than in memory, after a `u32` for the variant.
        let mut buffer = [0; 4 + size_of::<Storage>()];
        let storage = file::encode(self.layout.storage, &mut buffer);
        file::save((VERSION, fields), &[storage, self.bytes], write)
    }
}

/// Why [`Tablebase::load`] refused some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LoadError {
    /// There are no bytes.
    Empty,
    /// They do not begin as a table file does.
    NotATable,
    /// The file has this format version, which this release does not know.
    Version(u16),
    /// The file is a frog table.
    FrogTable,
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
    /// The file is whole, but its header or its storage makes no sense.
    Header,
    /// The file is whole, but fails its [`check`](Tablebase::check) against this puzzle.
    OtherRules,
}

impl From<FrameError> for LoadError {
    fn from(error: FrameError) -> Self {
        match error {
            FrameError::Empty => Self::Empty,
            FrameError::NotATable => Self::NotATable,
            FrameError::Version(version) => Self::Version(version),
            FrameError::OtherEngine => Self::FrogTable,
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
            Self::FrogTable => f.write_str("the file is a frog table; load it with `Table::load`"),
            Self::Length { found, expected } => FrameError::Length { found, expected }.fmt(f),
            Self::Checksum => FrameError::Checksum.fmt(f),
            Self::Header => f.write_str("the file's header or storage makes no sense"),
            Self::OtherRules => OtherRules.fmt(f),
        }
    }
}

impl core::error::Error for LoadError {}
