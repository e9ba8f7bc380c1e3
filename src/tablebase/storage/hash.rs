//! A perfect hash, by hash and displace.
//!
//! For an index of `k` bits, `h = index × multiplier mod 2^k` is a bijection. The top bits of `h` name
//! a bucket, and the rest, scaled to the number of slots, a home:
//!
//! ```text
//! slot = (home + displacement[bucket]) mod slots
//! ```
//!
//! A slot holds the answer and a check: the bucket, and as many low bits of the index as the home
//! leaves open. Only one index has a given slot and check, so a miss is exact.

use super::records::{Records, low_bits};

/// The hash function, before displacement.
#[derive(Clone, Copy, Debug)]
pub struct Hasher {
    /// An odd number times 2^(64 − k), so that `h` fills the top of the product.
    pub multiplier: u64,
    /// From 1 to 31.
    pub bucket_bits: u32,
    pub slots: u32,
}

impl Hasher {
    /// The bucket and the home of an index.
    #[inline(always)]
    pub(crate) fn split(self, index: u64) -> (u32, u32) {
        let h = index.wrapping_mul(self.multiplier);
        let bucket = h.wrapping_shr(self.bucket_bits.wrapping_neg());
        let fraction = h.wrapping_shl(self.bucket_bits) >> 32;
        let home = (fraction * u64::from(self.slots)) >> 32;
        (bucket as u32, home as u32)
    }

    /// `(home + displacement) mod slots`, where both are less than that.
    #[inline(always)]
    pub(crate) fn slot(self, home: u32, displacement: u64) -> u64 {
        let sum = displacement.wrapping_add(home.into());
        sum.min(sum.wrapping_sub(self.slots.into()))
    }
}

/// A map from index to code, in two reads.
#[derive(Clone, Copy, Debug)]
pub struct PerfectHash {
    pub hasher: Hasher,
    pub displacements: Records,
    /// The code and the check. A vacant slot has the code 0.
    pub slots: Records,
}

impl PerfectHash {
    #[inline(always)]
    pub(crate) fn get(self, bytes: &[u8], index: u64) -> Option<u64> {
        let (bucket, home) = self.hasher.split(index);
        let [displacement, _] = self.displacements.get(bytes, bucket.into())?;
        let [code, check] = (self.slots).get(bytes, self.hasher.slot(home, displacement))?;
        (check == self.check(index, bucket)).then_some(code)
    }

    #[inline(always)]
    pub(crate) fn check(self, index: u64, bucket: u32) -> u64 {
        let check = index.wrapping_shl(self.hasher.bucket_bits) | u64::from(bucket);
        low_bits(check, self.slots.widths[1])
    }

    /// Visits each slot's code, with the one index that can read it.
    #[cfg(feature = "generate")]
    #[inline]
    pub(crate) fn for_each(self, bytes: &[u8], visit: &mut dyn FnMut(u64, u64)) -> Option<()> {
        let (bucket_bits, slots) = (self.hasher.bucket_bits, u64::from(self.hasher.slots));
        let spare_bits = self.hasher.multiplier.trailing_zeros();
        let odd = self.hasher.multiplier >> spare_bits;
        // Newton's method for 1 / odd mod 2^64: each step doubles the bits that are right, from 3.
        let step = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x)));
        let inverse = (0..5).fold(odd, step);
        for slot in 0..slots {
            let [code, check] = self.slots.get(bytes, slot)?;
            let bucket = low_bits(check, bucket_bits);
            let [displacement, _] = self.displacements.get(bytes, bucket)?;
            let home = (slot + slots - displacement % slots) % slots;
            // The least h with this bucket and home, and then the next that has the check's low bits.
            let fraction = (home << 32).div_ceil(slots);
            let least = ((bucket << 32 | fraction) << (32 - bucket_bits)).div_ceil(1 << spare_bits);
            let gap = (check >> bucket_bits).wrapping_mul(odd).wrapping_sub(least);
            let h = least.wrapping_add(low_bits(gap, self.slots.widths[1] - bucket_bits));
            visit(h.wrapping_mul(inverse) << spare_bits >> spare_bits, code);
        }
        Some(())
    }
}
