//! `--max-memory`.

use std::error::Error;
use std::fmt::Display;
use std::str::FromStr;

use bytesize::ByteSize;
use frogtable::Table;
use frogtable::explore::{Explorer, MemoryError};

use crate::failure::Failure;

/// A larger limit than this is not worth advising.
const MAX_ADVICE: u64 = 64 << 30;

/// The most bytes that a command's data may take.
#[derive(Clone, Copy)]
pub struct MemoryLimit(ByteSize);

impl MemoryLimit {
    pub fn bytes(self) -> u64 {
        self.0.as_u64()
    }

    pub fn explorer(self, table: Table<'_>) -> Explorer<'_> {
        Explorer::new(table).with_max_memory(self.bytes())
    }

    /// Refuses some `work` of the binary's own if it needs more than this.
    pub fn check(self, work: &str, needed: u64) -> Result<(), Failure> {
        if needed <= self.bytes() {
            return Ok(());
        }
        let [size, limit] = [ByteSize(needed), self.0].map(|size| size.to_string());
        let bound = if size == limit {
            "more than"
        } else {
            "at least"
        };
        let cause = format!("{work} needs {bound} {size}, but the memory limit is {limit}");
        Err(with_advice(cause, "", needed))
    }
}

/// The failure for a table source's refusal, with advice if the memory limit is its cause.
pub fn refused(refusal: impl Error) -> Failure {
    refused_with("", refusal)
}

/// The same, with an `alternative` before the usual advice.
pub fn refused_with(alternative: &str, refusal: impl Error) -> Failure {
    match refusal
        .source()
        .and_then(<dyn Error>::downcast_ref::<MemoryError>)
    {
        Some(memory) if memory.limit().is_some() => {
            with_advice(&refusal, alternative, memory.needed())
        }
        _ => Failure::input(refusal),
    }
}

fn with_advice(cause: impl Display, alternative: &str, needed: u64) -> Failure {
    let raise = match needed.div_ceil(1 << 20).next_power_of_two() {
        _ if needed > MAX_ADVICE => String::new(),
        mib @ ..1024 => format!(", or try --max-memory {mib}MiB or more"),
        mib => format!(", or try --max-memory {}GiB or more", mib / 1024),
    };
    Failure::with_help(
        cause,
        format!("{alternative}choose a smaller puzzle{raise}"),
    )
}

impl FromStr for MemoryLimit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse()
            .map(Self)
            .map_err(|_| "write a size such as 800MiB or 2GiB, or a number of bytes")
    }
}

/// Has large blocks go back to the system when they are freed, so that resident memory follows the
/// meter's count. By default glibc raises its threshold for that to 32 MiB, and keeps each block
/// that a growing table has left behind.
pub fn release_freed_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the allocator has no safe interface")]
    // SAFETY: `mallopt` takes no pointers, and no other thread is running yet.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}
