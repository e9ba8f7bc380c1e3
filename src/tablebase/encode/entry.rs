//! What an encoder is given, and the hash that the encoders share.

/// A key, and the code of its answer.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub code: u64,
}

/// Scatters a number's bits, in the same way on every host.
#[inline]
pub const fn mix(value: u64) -> u64 {
    // 2^64 / the golden ratio.
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let value = (value ^ value >> 32).wrapping_mul(ODD);
    let value = (value ^ value >> 29).wrapping_mul(ODD);
    value ^ value >> 32
}
