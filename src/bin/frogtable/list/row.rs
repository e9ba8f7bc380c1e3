//! The rows of a sheet. `csv_core` is given a line at a time, so it never waits for input.

use std::mem;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use frogtable::Board;

use super::lines::MAX_LINE;
use crate::failure::Failure;

/// A line that should hold a board.
pub struct Entry {
    /// Counted from 1.
    pub line: u64,
    /// A failure does not name the line.
    pub board: Result<Board, Failure>,
}

#[derive(Default)]
pub struct Row {
    /// The first line. A quoted cell may hold line ends.
    pub line: u64,
    pub text: String,
    pub cells: Vec<String>,
    /// Where the next cell starts in `text`, and the part of it that is read.
    next: (usize, Vec<u8>),
}

pub struct RowReader {
    pub delimiter: u8,
    reader: Reader,
    row: Row,
}

impl RowReader {
    pub fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            row: Row::default(),
        }
    }

    /// Whether the last line ended inside a quoted cell.
    pub fn is_open(&self) -> bool {
        !self.row.text.is_empty()
    }

    /// The row that ends on this line, if one does.
    pub fn read(&mut self, line: u64, text: &str) -> Option<Result<Row, Entry>> {
        if !self.is_open() {
            self.row.line = (!text.is_empty()).then_some(line)?;
        }
        let (row, mut output) = (&mut self.row, [0; 64]);
        let (mut at, (start, cell)) = (row.text.len(), &mut row.next);
        row.text.extend([text, "\n"]);
        while at < row.text.len() {
            // Spaces before a quoted cell are skipped, unless the quote is the last on its line.
            if at == *start && self.delimiter != b' ' {
                let rest = row.text[at..].trim_start_matches(' ');
                if rest.starts_with('"') && rest[1..].contains('"') {
                    [at, *start] = [row.text.len() - rest.len(); 2];
                }
            }
            let input = &row.text.as_bytes()[at..];
            let (result, read, written) = self.reader.read_field(input, &mut output);
            at += read;
            cell.extend(&output[..written]);
            if let ReadFieldResult::Field { record_end } = result {
                let cell = String::from_utf8_lossy(&mem::take(cell)).into_owned();
                let source = &row.text[mem::replace(start, at)..at - 1];
                if cell.contains('\n') && !is_well_quoted(source, &cell) {
                    return self.abandon(line).map(Err);
                }
                row.cells.push(cell);
                if record_end {
                    row.text.pop();
                    return Some(Ok(mem::take(row)));
                }
            }
        }
        let too_long = row.text.len() > MAX_LINE + 1;
        too_long.then(|| self.abandon(line).map(Err))?
    }

    /// Drops the row that is open, if one is, and gives its failure.
    pub fn abandon(&mut self, last: u64) -> Option<Entry> {
        let line = self.is_open().then_some(self.row.line)?;
        self.reset();
        let cause = format!("a quote is not closed, so nothing from here to line {last} is read");
        let help = "close it, and keep a row within 4 KiB";
        let board = Err(Failure::with_help(cause, help));
        Some(Entry { line, board })
    }

    pub fn reset(&mut self) {
        self.row = Row::default();
        self.reader.reset();
    }
}

/// Whether `source` is `cell` as RFC 4180 quotes it. `csv_core` also takes text after the closing
/// quote, so it would pair a stray quote with the first quote of a later row.
fn is_well_quoted(source: &str, cell: &str) -> bool {
    let quoted = format!("\"{}", cell.replace('"', "\"\""));
    source.trim_end().strip_suffix('"').map(str::trim_end) == Some(quoted.trim_end())
}
