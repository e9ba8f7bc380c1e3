//! A perfect hash, by hash and displace.
//!
//! One multiplication of a key gives its bucket, and another its home. Each bucket has a displacement
//! that moves all its keys to slots of their own:
//!
//! ```text
//! slot = home + displacement[bucket]
//! ```
//!
//! The first product is one-to-one on the keys up to `max_key`, and a slot holds its top bits, the *tag*.
//! Keys with one tag have one bucket, and the second multiplier is chosen to give them different homes.
//! So a slot and its tag tell the key, and an absent key never gets another's code.

#[cfg(feature = "generate")]
pub mod encode;

use super::records::Records;
use super::unlikely;

/// A map from key to code, in two reads. Its bytes are a `u16` for each bucket, and then the slots.
///
/// If it is `ROUNDED`, its homes number a power of two, and a key's home is the bits of the first product
/// that follow its bucket's. That saves two multiplications, but may double the size, and a tag must be
/// the whole product.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
pub struct PerfectHash<const ROUNDED: bool = false> {
    /// No key is greater.
    pub max_key: u64,
    /// Odd numbers, for the bucket and for the home. The first is shifted up by the bits that no key has.
    pub multipliers: [u64; 2],
    /// The number of displacements: a power of two.
    pub buckets: u32,
    /// The number of slots that a key may hash to, before its displacement.
    pub homes: u32,
    /// A code and a tag. A vacant slot is all zeros.
    pub slots: Records,
}

impl<const ROUNDED: bool> PerfectHash<ROUNDED> {
    /// The code of `key`. An absent key has none, or 0.
    #[inline(always)]
    pub fn get(self, bytes: &[u8], key: u64) -> Option<u64> {
        if key > self.max_key {
            unlikely();
            return None;
        }
        let (product, bucket, home) = self.split(key);
        let (displacements, slots) = self.parts(bytes)?;
        let displacement = displacements.chunks_exact(2).nth(bucket as usize)?;
        let displacement = u16::from_le_bytes(displacement.try_into().ok()?);
        let slot = u64::from(home) + u64::from(displacement);
        self.slots.get_tagged(slots, slot, product)
    }

    /// The first product of a key, and its bucket and its home: `(product mod 2^64) × count / 2^64` for each.
    #[inline(always)]
    pub(crate) fn split(self, key: u64) -> (u64, u32, u32) {
        let scale =
            |product, count: u32| (u128::from(product).wrapping_mul(count.into()) >> 64) as u32;
        let product = key.wrapping_mul(self.multipliers[0]);
        let home = if ROUNDED {
            let used = self.buckets.trailing_zeros() + self.homes.trailing_zeros();
            product.wrapping_shr(64 - used) as u32 & self.homes.wrapping_sub(1)
        } else {
            scale(product.wrapping_mul(self.multipliers[1]), self.homes)
        };
        (product, scale(product, self.buckets), home)
    }

    /// The displacements and the slots.
    #[inline(always)]
    pub(crate) fn parts(self, bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        bytes.split_at_checked((self.buckets as usize).wrapping_mul(2))
    }
}
