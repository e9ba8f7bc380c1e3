//! The frame of a table file: a fixed header, a body, and a checksum. `docs/file-format.md` specifies it.
//!
//! bincode sees no field of variable length, so no number in a file can make it read far, or allocate.

use core::fmt;
use core::ops::RangeInclusive;

use bincode::config::{Configuration, Fixint, LittleEndian};
use crc::{CRC_32_ISO_HDLC, Crc, Table};
use serde::{Serialize, de::DeserializeOwned};

/// The first byte is not ASCII, and a conversion of line ends would alter the last.
const MAGIC: [u8; 8] = *b"\x89FROGTB\n";
const NEWEST_VERSION: u16 = 3;
pub const HEADER_BYTES: usize = 39;
pub const CHECKSUM_BYTES: usize = 4;

/// The magic, the version, 21 bytes of fields that depend on it, and the length of the body.
type Header<Fields> = ([u8; 8], u16, Fields, u64);

/// Little-endian integers of fixed width.
const ENCODING: Configuration<LittleEndian, Fixint> = bincode::config::legacy();

/// The bytes that the checksum reads in a step. Each takes 1 KiB of table, so firmware gets one.
const CRC_STEP: usize = if usize::BITS == 64 { 16 } else { 1 };
static CRC: Crc<u32, Table<CRC_STEP>> = Crc::<u32, Table<CRC_STEP>>::new(&CRC_32_ISO_HDLC);

/// Writes a value to a buffer that is long enough, and gives its bytes.
pub fn encode(value: impl Serialize, buffer: &mut [u8]) -> &[u8] {
    let length = bincode::serde::encode_into_slice(value, buffer, ENCODING).unwrap_or(0);
    buffer.get(..length).unwrap_or_default()
}

/// The value that these bytes begin with, and the rest of them.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, &[u8])> {
    let (value, length) = bincode::serde::borrow_decode_from_slice(bytes, ENCODING).ok()?;
    Some((value, bytes.get(length..)?))
}

/// Passes a file to `write`, a piece at a time.
pub fn save<E>(
    (version, fields): (u16, impl Serialize),
    body: &[&[u8]],
    mut write: impl FnMut(&[u8]) -> Result<(), E>,
) -> Result<(), E> {
    let length = body.iter().map(|piece| piece.len() as u64).sum();
    let header: Header<_> = (MAGIC, version, fields, length);
    let mut checksum = CRC.digest();
    for piece in [encode(header, &mut [0; HEADER_BYTES])].iter().chain(body) {
        checksum.update(piece);
        write(piece)?;
    }
    write(&checksum.finalize().to_le_bytes())
}

/// The version, the fields and the body of a whole file that has one of these versions.
pub fn load<Fields: DeserializeOwned>(
    file: &[u8],
    versions: RangeInclusive<u16>,
) -> Result<(u16, Fields, &[u8]), FrameError> {
    if file.is_empty() {
        return Err(FrameError::Empty);
    }
    if !MAGIC.starts_with(file) && !file.starts_with(&MAGIC) {
        return Err(FrameError::NotATable);
    }
    let version = decode::<([u8; 8], u16)>(file).map(|((_, version), _)| version);
    match (version, unframe(file)) {
        // Another version may lay out the rest of its header differently.
        (Some(version), _) if !(1..=NEWEST_VERSION).contains(&version) => {
            Err(FrameError::Version(version))
        }
        // The damage may be to the version.
        (_, damaged @ Err(FrameError::Checksum)) => damaged,
        (Some(version), _) if !versions.contains(&version) => Err(FrameError::OtherEngine),
        (_, parts) => parts,
    }
}

fn unframe<Fields: DeserializeOwned>(file: &[u8]) -> Result<(u16, Fields, &[u8]), FrameError> {
    let (found, frame) = (file.len() as u64, (HEADER_BYTES + CHECKSUM_BYTES) as u64);
    let wrong_length = |expected| FrameError::Length { found, expected };
    let (contents, checksum) = file.split_last_chunk().ok_or(wrong_length(frame))?;
    let ((_, version, fields, length), _): (Header<Fields>, _) =
        decode(file).ok_or(wrong_length(frame))?;
    let expected = length.saturating_add(frame);
    let body = contents.get(HEADER_BYTES..).filter(|_| found == expected);
    let body = body.ok_or(wrong_length(expected))?;
    if CRC.checksum(contents).to_le_bytes() != *checksum {
        return Err(FrameError::Checksum);
    }
    Ok((version, fields, body))
}

/// The variants that both engines' `LoadError` have.
#[derive(Debug)]
pub enum FrameError {
    Empty,
    NotATable,
    Version(u16),
    /// It is a tablebase where a frog table is wanted, or the reverse.
    OtherEngine,
    Length {
        found: u64,
        expected: u64,
    },
    Checksum,
}

impl fmt::Display for FrameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("the file is empty"),
            Self::NotATable => {
                f.write_str("the file does not begin as a frogtable table file does")
            }
            Self::Version(version) => write!(
                f,
                "the file has format version {version}, and this release reads 1 to {NEWEST_VERSION}; \
                 it needs a newer frogtable, or is damaged"
            ),
            Self::OtherEngine => f.write_str("the file is another kind of table"),
            Self::Length { found, expected } => {
                let fault = if found < expected {
                    "is cut short"
                } else {
                    "has trailing bytes"
                };
                let more = if found < HEADER_BYTES as u64 {
                    " or more"
                } else {
                    ""
                };
                write!(
                    f,
                    "the file {fault}, or its declared length is damaged: \
                     it has {found} bytes and should have {expected}{more}"
                )
            }
            Self::Checksum => f.write_str("the file is damaged: its checksum does not match"),
        }
    }
}
