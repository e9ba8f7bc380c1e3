//! `--max-memory`, and what is said of work that does not fit it.

use std::str::FromStr;

use bytesize::ByteSize;
use frogtable::explore::Explorer;
use frogtable::generate::MemoryError;
use frogtable::{Storage, Table};

use crate::failure::Failure;

pub const COUNT: &str = "count the boards";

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

    /// Whether each of the table's boards may be visited. A compact table can hold trillions, so it must
    /// be one that would also fit in its default storage.
    pub fn can_list(self, table: Table<'_>) -> Result<bool, Failure> {
        if table.storage() != Storage::Compact {
            return Ok(true);
        }
        let size = self.explorer(table).default_size().map_err(cannot(COUNT))?;
        Ok(size.answers <= self.bytes())
    }

    /// Refuses some `work` of the binary's own if it needs more than this.
    pub fn check(self, work: &str, needed: u64) -> Result<(), Failure> {
        if needed <= self.bytes() {
            return Ok(());
        }
        let (size, limit) = (ByteSize(needed), self.0);
        let cause = format!("{work} needs {size}, but the memory limit is {limit}");
        Err(Failure::with_help(cause, advice(needed)))
    }
}

/// The [`refusal`] of an `action`, with no advice of its own.
pub fn cannot(action: &'static str) -> impl Fn(MemoryError) -> Failure {
    move |error| refusal(action, error, "")
}

/// Says that an `action` does not fit, and what to do: first the `alternative`, which may be empty.
pub fn refusal(action: &str, error: MemoryError, alternative: &str) -> Failure {
    let cause = format!("cannot {action}: {error}");
    match error.limit() {
        Some(_) => Failure::with_help(cause, alternative.to_owned() + &advice(error.needed())),
        None => Failure::Input(cause),
    }
}

fn advice(needed: u64) -> String {
    let advice = "choose a smaller puzzle";
    match needed.div_ceil(1 << 20).next_power_of_two() {
        mib @ ..1024 => format!("{advice}, or try --max-memory {mib}MiB or more"),
        mib @ ..=65_536 => format!("{advice}, or try --max-memory {}GiB or more", mib / 1024),
        // A larger limit is not worth advising.
        _ => advice.into(),
    }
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
