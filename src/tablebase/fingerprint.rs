//! The fingerprint of a table's answers.

use std::vec::Vec;

use super::handle::Tablebase;
use super::puzzle::Puzzle;
use crate::common;
use crate::common::fingerprint::Fingerprint;

impl<P: Puzzle> Tablebase<'_, P> {
    /// The name of the table's answers, computed anew from its bytes, whatever their storage.
    ///
    /// It is the SHA-256 of a CSV text whose lines end in LF. After the header `key,distance,best`
    /// comes a row for each state, in the order of the keys, with the index of the best move among
    /// the state's. A goal's row is like `7,0,` and a dead end's like `7,,`.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut entries = Vec::new();
        (self.layout).for_each(self.bytes, |key, answer| entries.push((key, answer)));
        entries.sort_unstable_by_key(|&(key, _)| key);
        Fingerprint::of(&common::from_fn(|f| {
            f.write_str("key,distance,best\n")?;
            (entries.iter()).try_for_each(|(key, answer)| match answer.distance {
                None => writeln!(f, "{key},,"),
                Some(0) => writeln!(f, "{key},0,"),
                Some(distance) => writeln!(f, "{key},{distance},{}", answer.best),
            })
        }))
    }
}
