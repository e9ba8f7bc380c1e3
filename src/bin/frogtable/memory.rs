//! `--max-memory`.

use std::str::FromStr;

use bytesize::ByteSize;
use frogtable::__private::{self, Shortfall};
use frogtable::explore::{Explorer, MemoryError};
use frogtable::generate::SolveError;
use frogtable::{Storage, Table};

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

    /// Whether a command may visit each of the table's boards. A compact table can hold trillions,
    /// so it must be one that would also fit the limit in its default storage.
    pub fn can_list(self, table: Table<'_>, solvable: u64) -> bool {
        table.storage() != Storage::Compact
            || __private::default_storage(&table, solvable).1 <= self.bytes()
    }

    pub fn check(self, work: &str, needed: u64) -> Result<(), Failure> {
        if needed > self.bytes() {
            return Err(self.exceeded(work, needed, false));
        }
        Ok(())
    }

    pub fn refusal(self, work: &str, error: MemoryError) -> Failure {
        match error.limit() {
            Some(_) => self.exceeded(work, error.needed(), false),
            None => Failure::input(error),
        }
    }

    /// A solver's refusal, which names `--compact` if that may be a way out.
    pub fn explain(self, error: SolveError, compact_may_fit: bool) -> Failure {
        match error {
            SolveError::MemoryLimit { needed, .. } => {
                self.exceeded("solving", needed, compact_may_fit)
            }
            _ => Failure::input(error),
        }
    }

    pub fn exceeded(self, work: &str, needed: u64, compact_may_fit: bool) -> Failure {
        let compact = if compact_may_fit {
            "add --compact, which may need far less; or "
        } else {
            ""
        };
        let raise = match needed.div_ceil(1 << 20).next_power_of_two() {
            _ if needed > MAX_ADVICE => String::new(),
            mib @ ..1024 => format!(", or try --max-memory {mib}MiB or more"),
            mib => format!(", or try --max-memory {}GiB or more", mib / 1024),
        };
        let limit = self.bytes();
        Failure::with_help(
            format!("{work} {}", Shortfall { needed, limit }),
            format!("{compact}choose a smaller puzzle{raise}"),
        )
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
/// budget's count. By default glibc raises its threshold for that to 32 MiB, and keeps each block
/// that a growing table has left behind.
pub fn release_freed_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the allocator has no safe interface")]
    // SAFETY: `mallopt` takes no pointers, and no other thread is running yet.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}
