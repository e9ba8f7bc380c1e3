//! A spreadsheet's export: a header with a column named `board`, in any case, and the rows below it.
//!
//! - A cell may be quoted, even after spaces if it closes on its line. A broken quote is reported with the
//!   lines that it takes, and a row by its first line.
//! - One stone under `board` is refused if the next filled cell, in a named column, is a stone too.
//! - Up to 100 lines above the header are a title, if none has an arrow or a cell that is a board. Below
//!   it, a comment must fit the first cell, and only the first row may be a rule: dashes in two or more
//!   cells.
//! - A second header that differs gets a warning.

use std::mem;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use frogtable::Board;

use super::Entry;
use super::plain::{self, DELIMITERS, Reading};
use crate::failure::Failure;
use crate::input::MAX_LINE;
use crate::normalise::without_floats;
use crate::puzzle_args::BoardParser;

/// Whether `line` starts with a cell that is only `#`, as a column of row numbers is often named.
pub fn is_hash_header(line: &str) -> bool {
    let after = line.trim_start_matches(DELIMITERS).strip_prefix('#');
    after.is_some_and(|after| after.starts_with(DELIMITERS))
}

/// The delimiter that a line such as `sep=;` names, as in Excel.
pub fn sep(line: &str) -> Option<u8> {
    let line = line.trim_start_matches('"').to_ascii_lowercase();
    let (sep, rest) = line.strip_prefix("sep=")?.split_at_checked(1)?;
    let is_padding = |c| DELIMITERS.contains(&c) || "\" ".contains(c) || sep.contains(c);
    rest.chars().all(is_padding).then(|| sep.as_bytes()[0])
}

fn unquoted(name: &str) -> &str {
    let inner = |quote| name.strip_prefix(quote)?.strip_suffix(quote);
    inner('"').or(inner('\'')).unwrap_or(name)
}

/// Whether `cell` is one stone, written as a float.
fn is_float(cell: &str) -> bool {
    let stone = without_floats(cell);
    stone != cell && stone.trim().len() <= "-1".len()
}

pub struct Sheet {
    pub rows: RecordReader,
    /// The column named `board`, and the unnamed ones after it, which may hold a stone each.
    pub board_columns: Range<usize>,
    pub header: Record,
}

impl Sheet {
    /// Gives `rows` a line, and returns the sheet whose header ends there.
    pub fn find(rows: &mut RecordReader, line: u64, text: &str) -> Option<Result<Self, Failure>> {
        let header = rows.read(line, text)?.ok()?;
        let name = |i: usize| unquoted(header.cells[i].trim());
        let columns = header.cells.len();
        let mut boards = (0..columns).filter(|&i| name(i).eq_ignore_ascii_case("board"));
        let column = boards.next()?;
        if boards.next().is_some() {
            let help = "rename the one that is not to be read";
            return Some(Err(Failure::with_help("two columns are named board", help)));
        }
        let next_named = (column + 1..columns).find(|&i| !name(i).is_empty());
        Some(Ok(Self {
            rows: RecordReader::new(rows.delimiter),
            board_columns: column..next_named.unwrap_or(columns),
            header,
        }))
    }

    pub fn board(&self, row: &Record, parser: BoardParser) -> Reading {
        let (cells, Range { start, end }) = (&row.cells, self.board_columns.clone());
        let filled = |from| (cells.iter().skip(from)).filter(|cell| !cell.trim().is_empty());
        let (count, columns) = (filled(0).count(), self.header.cells.len());
        let read = |text: &str| plain::board(text, parser);
        let is_comment = filled(1).count() == 0 && matches!(read(&row.text), Ok(None));
        let is_first = row.line == self.header.line + self.header.text.lines().count() as u64;
        let is_dashes = |it: &String| it.contains("--") && it.chars().all(|c| "- ".contains(c));
        if count == 0 || is_comment || (is_first && count > 1 && filled(0).all(is_dashes)) {
            return Ok(None);
        }
        // A space that follows each delimiter is no gap, whatever the legend says.
        let cell = cells.get(start).map_or("", String::as_str);
        let spaced = (self.header.text).contains(&format!("{} ", self.rows.delimiter as char));
        let is_spaced = spaced && start > 0 && !row.text.contains(&format!("\"{cell}\""));
        let cell = cell.strip_prefix(' ').filter(|_| is_spaced).unwrap_or(cell);
        let stones = |text: &str| Some(read(text).ok()?.map_or(0, Board::stone_count));
        let in_row = || stones(row.text.trim_end());
        let is_one = stones(cell) == Some(1);
        // Whether this cell and the next are a stone each. A float may have a decimal comma.
        let runs_on = |next: &String| {
            let pair = [cell, next].map(|cell| cell.replace(',', "."));
            let alike = cell.contains(',') == next.contains(',');
            (is_one || is_float(&pair[0])) && alike && stones(&pair.join(",")) == Some(2)
        };
        let spread = &cells[start.min(cells.len())..end.min(cells.len())];
        let is_spread = spread.iter().skip(1).any(|cell| !cell.is_empty());
        let board = if row.text.trim_start().starts_with("# ") {
            Err(Failure::with_help(
                "the line may be a comment, or a row whose first cell begins with '# '",
                "keep a comment to one cell, or put quotes round the row's first cell",
            ))
        } else if filled(columns).next().is_some() {
            Err(Failure::with_help(
                format!("the row has more cells than the header's {columns}"),
                "put quotes round each cell that holds the delimiter",
            ))
        } else if is_spread && (cell.trim().chars().count() <= 2 || is_float(cell)) {
            read(&spread.join(","))
        } else if (is_one && in_row() > Some(1)) || filled(start + 1).take(1).any(runs_on) {
            Err(Failure::with_help(
                "the board may be this one cell, or run on into others with a stone a cell",
                "put the whole board in its cell, or leave the columns after `board` unnamed",
            ))
        } else {
            read(cell).map_err(|failure| failure.at("the board cell"))
        };
        let empty = || Failure::with_help("the board cell is empty", "fill it in, or drop the row");
        board?.ok_or_else(empty).map(Some)
    }
}

/// A row of a sheet.
#[derive(Default)]
pub struct Record {
    /// The first line. A quoted cell may hold line ends.
    pub line: u64,
    pub text: String,
    pub cells: Vec<String>,
    /// Where the next cell starts in `text`, and the part of it that is read.
    next: (usize, Vec<u8>),
}

/// Gives `csv_core` a line at a time, so that it never waits for input.
pub struct RecordReader {
    pub delimiter: u8,
    reader: Reader,
    row: Record,
}

impl RecordReader {
    pub fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            row: Record::default(),
        }
    }

    /// Whether the last line ended inside a quoted cell.
    pub fn is_open(&self) -> bool {
        !self.row.text.is_empty()
    }

    /// The row that ends on this line, if one does.
    pub fn read(&mut self, line: u64, text: &str) -> Option<Result<Record, Entry>> {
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
        self.row = Record::default();
        self.reader.reset();
    }
}

/// Whether `source` is `cell` as RFC 4180 quotes it. `csv_core` also takes text after the closing
/// quote, so it would pair a stray quote with the first quote of a later row.
fn is_well_quoted(source: &str, cell: &str) -> bool {
    let quoted = format!("\"{}", cell.replace('"', "\"\""));
    source.trim_end().strip_suffix('"').map(str::trim_end) == Some(quoted.trim_end())
}
