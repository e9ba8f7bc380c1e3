//! An entry for each solvable board, in board order, and perhaps a perfect hash of them.
//!
//! ```text
//! byte  0 1 2 3 4 5 6 7   8     9 10
//!       the board's bits  move  distance     all little-endian
//! ```

use super::{Answer, Fault, Hash, Lookup, read};
use crate::frogs::rules::{Board, Domain};

pub const ENTRY_BYTES: usize = 11;

#[derive(Clone, Copy)]
pub(crate) struct SortedReader<'a> {
    pub bytes: &'a [u8],
    pub hash: Option<Hash>,
}

impl SortedReader<'_> {
    #[inline(always)]
    pub fn lookup(&self, board: Board) -> Lookup {
        match self.hash {
            Some(hash) => Lookup::in_hash(hash, board),
            None => self.const_lookup(board),
        }
    }

    #[inline(always)]
    pub const fn const_lookup(&self, board: Board) -> Lookup {
        search(self.bytes, board)
    }

    /// The cursor is an entry's index.
    #[inline]
    pub fn next_entry(&self, cursor: &mut u64, _: Board) -> Option<(Board, Answer)> {
        let entry = decode(self.bytes, *cursor as usize * ENTRY_BYTES)?;
        *cursor += 1;
        Some(entry)
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Board, Answer)> {
        (self.bytes.chunks(ENTRY_BYTES)).map_while(|entry| decode(entry, 0))
    }

    #[inline]
    pub fn validate(&self, domain: Domain) -> Result<u16, Fault> {
        if self.bytes.len() % ENTRY_BYTES != 0 {
            return Err(Fault::Size(self.bytes.len()));
        }
        let (mut previous, mut max_distance) = (0, 0);
        for (board, answer) in self.iter() {
            if !domain.contains_bits(board.0) {
                return Err(Fault::OutsideDomain(board.0));
            }
            if board.0 <= previous {
                return Err(Fault::OutOfOrder(board));
            }
            if answer == Answer::DEAD {
                return Err(Fault::EmptyEntry(board));
            }
            if self
                .hash
                .is_some_and(|hash| hash(board.0) != Some(answer.0))
            {
                return Err(Fault::HashDiffers(board));
            }
            (previous, max_distance) = (board.0, max_distance.max(answer.distance()));
        }
        Ok(max_distance)
    }

    /// Writes answers that come in any order to `entries`, which has a place for each.
    #[inline]
    pub fn encode(
        answers: impl Iterator<Item = (Board, Answer)>,
        entries: &mut [[u8; ENTRY_BYTES]],
    ) {
        for (entry, (board, answer)) in entries.iter_mut().zip(answers) {
            entry[..8].copy_from_slice(&board.0.to_le_bytes());
            entry[8..].copy_from_slice(&answer.0.to_le_bytes()[..3]);
        }
        entries.sort_unstable_by_key(|entry| decode(entry, 0).map(|(board, _)| board.0));
    }

    pub const fn len(&self) -> usize {
        self.bytes.len() / ENTRY_BYTES
    }

    /// The size of a hash of so many entries. phf has a displacement pair for every three.
    pub const fn hash_size(entries: usize) -> usize {
        Self::hash_slots_size(entries) + 8 * entries.div_ceil(3)
    }

    /// The size of its keys and values alone.
    pub const fn hash_slots_size(entries: usize) -> usize {
        entries * size_of::<(u64, u32)>()
    }

    pub const fn size_for(solvable: u64) -> u64 {
        solvable * ENTRY_BYTES as u64
    }
}

/// The entry at this byte offset, if there is one. Its board is as it was stored, unchecked.
#[inline(always)]
const fn decode(entries: &[u8], offset: usize) -> Option<(Board, Answer)> {
    let Some(&[board @ .., code, low, high]) = read::<ENTRY_BYTES>(entries, offset) else {
        return None;
    };
    let answer = u32::from_le_bytes([code, low, high, 0]);
    Some((Board(u64::from_le_bytes(board)), Answer(answer)))
}

/// Shar's uniform binary search (Knuth, volume 3, section 6.2.1). Each comparison gives one bit of the
/// index, by a shift that the compiler does not turn back into a branch.
#[inline]
const fn search(entries: &[u8], board: Board) -> Lookup {
    let count = entries.len() / ENTRY_BYTES;
    let Some(mut bit) = count.checked_ilog2() else {
        return Lookup::Missing;
    };
    // The first comparison leaves 2^bit entries: the first so many, or the last.
    let mut index = count - (1 << bit);
    if let Some((other, _)) = decode(entries, index * ENTRY_BYTES) {
        index *= (other.0 <= board.0) as usize;
    }
    while bit > 0 {
        bit -= 1;
        let Some((other, _)) = decode(entries, (index + (1 << bit)) * ENTRY_BYTES) else {
            break;
        };
        index += ((other.0 <= board.0) as usize) << bit;
    }
    match decode(entries, index * ENTRY_BYTES) {
        Some((found, answer)) if found.0 == board.0 => Lookup::Found(answer),
        _ => Lookup::Missing,
    }
}
