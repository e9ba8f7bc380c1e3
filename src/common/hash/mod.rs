//! A perfect hash, by hash and displace.
//!
//! One multiplication of a key gives its bucket, and another its home. Each bucket has a displacement
//! that moves all its keys to slots of their own:
//!
//! ```text
//! slot = home + displacement[bucket]
//! ```

#[cfg(feature = "generate")]
pub mod encode;

use super::records::Records;

/// A map from key to code, in two reads. Its bytes are a `u16` for each bucket, and then the slots.
///
/// If it is `ROUNDED`, its homes number a power of two, and a key's home is the bits of the first product
/// that follow its bucket's. That saves two multiplications, but may double the size.
#[derive(Clone, Copy, Debug)]
pub struct PerfectHash<const ROUNDED: bool = false> {
    /// Odd numbers, for the bucket and for the home.
    pub multipliers: [u64; 2],
    /// The number of displacements.
    pub buckets: u32,
    /// The number of slots that a key may hash to, before its displacement.
    pub homes: u32,
    /// A key and its code. A vacant slot has a key that hashes elsewhere.
    pub slots: Records,
}

impl<const ROUNDED: bool> PerfectHash<ROUNDED> {
    /// The code of `key`, if it has one.
    #[inline(always)]
    pub fn get(self, bytes: &[u8], key: u64) -> Option<u64> {
        let (displacements, slots) = self.parts(bytes)?;
        let [stored, code] = self.slots.get(slots, self.slot(displacements, key)?)?;
        (stored == key).then_some(code)
    }

    /// The bucket and the home of a key: `(key × multiplier mod 2^64) × count / 2^64` for each.
    #[inline(always)]
    pub(crate) fn split(self, key: u64) -> (u32, u32) {
        let scale = |multiplier, count: u32| {
            (u128::from(key.wrapping_mul(multiplier)).wrapping_mul(count.into()) >> 64) as u32
        };
        let [first, second] = self.multipliers;
        let home = if ROUNDED {
            let used = self.buckets.trailing_zeros() + self.homes.trailing_zeros();
            key.wrapping_mul(first).wrapping_shr(64 - used) as u32 & self.homes.wrapping_sub(1)
        } else {
            scale(second, self.homes)
        };
        (scale(first, self.buckets), home)
    }

    #[inline(always)]
    fn parts(self, bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        bytes.split_at_checked((self.buckets as usize).wrapping_mul(2))
    }

    #[inline(always)]
    fn slot(self, displacements: &[u8], key: u64) -> Option<u64> {
        let (bucket, home) = self.split(key);
        let displacement = displacements.chunks_exact(2).nth(bucket as usize)?;
        let displacement = u16::from_le_bytes(displacement.try_into().ok()?);
        Some(u64::from(home) + u64::from(displacement))
    }

    /// The number of keys.
    pub(crate) fn count(self, bytes: &[u8]) -> u64 {
        let (displacements, slots) = self.parts(bytes).unwrap_or_default();
        let slots = self.slots.iter(slots);
        let taken = slots.filter(|&(slot, [key, _])| self.slot(displacements, key) == Some(slot));
        taken.count() as u64
    }
}
