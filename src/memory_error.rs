//! The message for work that does not fit in memory. It is not beside [`MemoryError`], since
//! `build.rs` compiles that without bytesize.

use std::fmt;
use std::string::ToString;

use bytesize::ByteSize;

use crate::shared::memory::MemoryError;

impl fmt::Display for MemoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_refusal(f, "the work", self.needed, self.limit)
    }
}

impl std::error::Error for MemoryError {}

/// Says that `work` was refused the bytes it `needed`: by a `limit`, or else by the system.
pub fn write_refusal(
    f: &mut fmt::Formatter<'_>,
    work: &str,
    needed: u64,
    limit: Option<u64>,
) -> fmt::Result {
    let needed = ByteSize(needed).to_string();
    let (bound, limit) = match limit.map(|limit| ByteSize(limit).to_string()) {
        None => return write!(f, "the system refused the {needed} that {work} needs"),
        // Rounding can make them look the same.
        Some(limit) if limit == needed => ("more than", limit),
        Some(limit) => ("at least", limit),
    };
    write!(
        f,
        "{work} needs {bound} {needed}, but the memory limit is {limit}"
    )
}
