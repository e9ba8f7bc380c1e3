//! A table as Rust source, for [`include_tablebase!`](crate::include_tablebase).

use std::format;

use super::handle::Tablebase;
use super::puzzle::Puzzle;
use crate::common::emit::{EmitError, Emitter, warn};

impl Emitter {
    /// Writes the table of a [`Puzzle`] under this name, for
    /// [`include_tablebase!`](crate::include_tablebase). Cargo shows a warning if a start cannot be won.
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, or if a file cannot be written.
    pub fn emit_tablebase<P: Puzzle>(
        &mut self,
        name: &str,
        table: Tablebase<'_, P>,
    ) -> Result<(), EmitError> {
        let (layout, bytes) = (table.layout, table.bytes.len());
        let source = format!(
            r#"{{ // This is a tablebase: it needs `include_tablebase!`.
    static BYTES: [u8; {bytes}] = *include_bytes!("{name}.bin");
    ({layout:?}, BYTES.as_slice())
}}
"#
        );
        self.write(name, &[("bin", table.bytes)], &source)?;

        let starts = table.puzzle.starts().into_iter();
        let mut dead = starts.filter(|&start| table.distance(start) == Ok(None));
        if let Some(start) = dead.next() {
            let mut has_goal = false;
            (table.layout).for_each(table.bytes, |_, it| has_goal |= it.distance.is_some());
            let more = match dead.count() {
                _ if !has_goal => ": `is_goal` is false of every state".into(),
                0 => "".into(),
                count => format!(", or from {count} more of its starts"),
            };
            let warning = format!("{name} cannot be won from the start {start:?}{more}");
            warn(&warning);
        }
        Ok(())
    }
}
