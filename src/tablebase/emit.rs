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

        // A start that the table lacks is a dead end that was left out.
        let is_dead = |&start: &P::State| !matches!(table.distance(start), Ok(Some(_)));
        let mut dead = table.starts().filter(is_dead);
        if let Some(start) = dead.next() {
            let more = match dead.count() {
                _ if table.starts().all(|it| is_dead(&it)) => {
                    ": `is_goal` is false of every state".into()
                }
                0 => "".into(),
                count => format!(", or from {count} more of its starts"),
            };
            let warning = format!("{name} cannot be won from the start {start:?}{more}");
            warn(&warning);
        }
        Ok(())
    }
}
