//! The table file: a fixed header, the table's own bytes, and a checksum.
//!
//! `docs/file-format.md` specifies it. The answers are stored as a [`Table`] reads them, so loading
//! only borrows them. bincode sees nothing but the header, which has no field of variable length:
//! no number in a file can make it read far, or allocate.

use core::fmt;

use bincode::config::{Configuration, Fixint, LittleEndian};
use bincode::serde::{borrow_decode_from_slice, encode_into_slice};
use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};

use super::{Table, assemble};
use crate::frogs::storage::Storage;
use crate::frogs::verify::VerifyError;

/// The first byte is not ASCII, and a conversion of line ends would alter the last.
const MAGIC: [u8; 8] = *b"\x89FROGTB\n";
const NEWEST_VERSION: u16 = 2;
const HEADER_BYTES: usize = 39;
const CHECKSUM_BYTES: usize = 4;

/// What a file has beside its answers.
const FRAME_BYTES: u64 = (HEADER_BYTES + CHECKSUM_BYTES) as u64;

static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 8],
    version: u16,
    rules: [u8; 4],
    /// The start and the goal.
    boards: [u64; 2],
    storage: u8,
    length: u64,
}

/// Little-endian integers of fixed width.
const ENCODING: Configuration<LittleEndian, Fixint> = bincode::config::legacy();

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
        if file.is_empty() {
            return Err(LoadError::Empty);
        }
        if !MAGIC.starts_with(file) && !file.starts_with(&MAGIC) {
            return Err(LoadError::NotATable);
        }
        // Another version may lay out the rest of its header differently.
        match borrow_decode_from_slice::<([u8; 8], u16), _>(file, ENCODING) {
            Ok(((_, version), _)) if !(1..=NEWEST_VERSION).contains(&version) => {
                return Err(LoadError::Version(version));
            }
            _ => {}
        }

        let found = file.len() as u64;
        let header = borrow_decode_from_slice::<Header, _>(file, ENCODING);
        let (Ok((header, _)), Some((contents, checksum))) =
            (header, file.split_last_chunk::<CHECKSUM_BYTES>())
        else {
            let expected = FRAME_BYTES;
            return Err(LoadError::Length { found, expected });
        };
        let expected = header.length.saturating_add(FRAME_BYTES);
        let (Some(answers), true) = (contents.get(HEADER_BYTES..), found == expected) else {
            return Err(LoadError::Length { found, expected });
        };
        if CRC.checksum(contents).to_le_bytes() != *checksum {
            return Err(LoadError::Checksum);
        }

        let mut table = Storage::from_file_tag((header.version, header.storage))
            .and_then(|storage| assemble(header.rules, header.boards, 0, storage, answers, None))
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
    pub fn save<E>(&self, mut write: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let ((version, storage), answers) = (self.storage().to_file_tag(), self.reader.bytes());
        let header = Header {
            magic: MAGIC,
            version,
            rules: self.rules().to_bytes(),
            boards: [self.start().0, self.goal().0],
            storage,
            length: answers.len() as u64,
        };
        let mut encoded = [0; HEADER_BYTES];
        // Fixed-width fields always fit.
        let _ = encode_into_slice(header, &mut encoded, ENCODING);

        let mut checksum = CRC.digest();
        for piece in [&encoded, answers] {
            checksum.update(piece);
            write(piece)?;
        }
        write(&checksum.finalize().to_le_bytes())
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
        file.truncate(file.len() - CHECKSUM_BYTES);
        file.drain(..HEADER_BYTES);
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

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("the file is empty"),
            Self::NotATable => {
                f.write_str("the file does not begin as a frogtable table file does")
            }
            Self::Version(version) => write!(
                f,
                "the file has format version {version}, and this release reads 1 and {NEWEST_VERSION}; \
                 it needs a newer frogtable, or is damaged"
            ),
            Self::Length { found, expected } => {
                let fault = if found < expected {
                    "is cut short"
                } else {
                    "has trailing bytes"
                };
                write!(
                    f,
                    "the file {fault}, or its declared length is damaged: \
                     it has {found} bytes and should have {expected}"
                )
            }
            Self::Checksum => f.write_str("the file is damaged: its checksum does not match"),
            Self::Header => f.write_str("the file's rules, start, goal or storage make no sense"),
            Self::Contents(error) => write!(f, "the file's answers are wrong: {error}"),
        }
    }
}

impl core::error::Error for LoadError {}
