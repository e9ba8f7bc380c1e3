//! `--max-memory`.

use std::str::FromStr;

use bytesize::ByteSize;

use crate::failure::Failure;

/// The most bytes that a command's data may take.
#[derive(Clone, Copy)]
pub struct Budget(ByteSize);

impl Budget {
    pub fn bytes(self) -> u64 {
        self.0.as_u64()
    }

    pub fn check(self, work: &str, needed: u64) -> Result<(), Failure> {
        if needed > self.bytes() {
            return Err(self.exceeded(work, needed));
        }
        Ok(())
    }

    pub fn exceeded(self, work: &str, needed: u64) -> Failure {
        let enough = needed.div_ceil(1 << 20).next_power_of_two();
        let (number, unit) = if enough < 1024 {
            (enough, "MiB")
        } else {
            (enough / 1024, "GiB")
        };
        Failure::with_help(
            format!(
                "{work} needs at least {}, but the memory limit is {}",
                ByteSize(needed),
                self.0
            ),
            format!("raise the limit with --max-memory {number}{unit} or more"),
        )
    }
}

impl FromStr for Budget {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse()
            .map(Self)
            .map_err(|_| "write a size such as 800MiB or 2GiB, or a number of bytes")
    }
}
