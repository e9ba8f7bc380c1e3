//! What `check` prints.

use std::io::{self, Write};

use frogtable::explore::Changes;
use serde::Serialize;

use crate::summary::Summary;

/// What is known of one table. The check stops at the first fault, and leaves the rest null.
#[derive(Default, Serialize)]
pub struct Report {
    pub ok: bool,
    pub name: Option<String>,
    pub table: Option<Summary>,
    pub fingerprint: Option<String>,
    pub against: Option<Comparison>,
    pub error: Option<String>,
}

#[derive(Serialize)]
pub struct Comparison {
    pub before: Summary,
    #[serde(flatten, with = "PlainChanges")]
    pub changes: Changes,
}

#[derive(Serialize)]
#[serde(remote = "Changes")]
struct PlainChanges {
    gained: u64,
    lost: u64,
    shorter: u64,
    longer: u64,
    other_move: u64,
}

impl Report {
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        if let (Some(after), Some(Comparison { before, changes })) = (&self.table, &self.against) {
            let rows = before.rows().into_iter().zip(after.rows());
            for (name, (before, after)) in ["rules", "start", "goal", "par"].into_iter().zip(rows) {
                match before == after {
                    true => writeln!(out, "{name:18} still {after}"),
                    false => writeln!(out, "{name:18} was {before}; now {after}"),
                }?;
            }
            for (name, boards) in [
                ("boards gained", changes.gained),
                ("boards lost", changes.lost),
                ("shorter", changes.shorter),
                ("longer", changes.longer),
                ("another best move", changes.other_move),
            ] {
                writeln!(out, "{name:18} {boards}")?;
            }
        }
        let fingerprint = self.fingerprint.as_deref().unwrap_or("-");
        match &self.name {
            Some(name) if self.ok => writeln!(out, "ok  {fingerprint}  {name}"),
            _ => Ok(()),
        }
    }
}
