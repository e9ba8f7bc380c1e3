//! `--max-memory`.

use std::str::FromStr;

use bytesize::ByteSize;
use frogtable::__private::TableSource;
use frogtable::Table;
use frogtable::explore::Explorer;

use crate::failure::Failure;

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
    pub fn check(self, work: &'static str, needed: u64) -> Result<(), Failure> {
        TableSource::allow(work, needed, self.bytes()).map_err(Failure::input)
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
