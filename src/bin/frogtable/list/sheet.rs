//! A spreadsheet's export: a header with a column named `board`, and the rows below it.

use std::fmt::Display;
use std::io::{Cursor, SeekFrom};
use std::mem;
use std::ops::Range;

use csv::{ByteRecord, Position, Reader, ReaderBuilder, StringRecord};
use frogtable::Board;

use super::entry::Entry;
use super::lines::MAX_LINE;
use super::plain::{self, DELIMITERS};
use crate::board_parser::BoardParser;
use crate::failure::Failure;

/// Whether `line` starts with a cell that is only `#`, as a column of row numbers is often named.
pub fn is_hash_header(line: &str) -> bool {
    let after = line.trim_start_matches(DELIMITERS).strip_prefix('#');
    after.is_some_and(|after| after.starts_with(DELIMITERS))
}

fn has_odd_quotes(text: &str) -> bool {
    text.matches('"').count() % 2 == 1
}

/// Looks for a header among the lines that hold no board.
#[derive(Default)]
pub struct HeaderSearch {
    /// The delimiter that a `sep=` line names.
    sep: Option<char>,
    /// A line that leaves a quoted name open.
    unclosed: String,
}

impl HeaderSearch {
    /// Whether `line` is such as `sep=;`, which Excel takes as the delimiter.
    pub fn read_sep(&mut self, line: &str) -> bool {
        let line = line.trim_start_matches('"').to_ascii_lowercase();
        let mut rest = line.strip_prefix("sep=").unwrap_or_default().chars();
        let sep = rest
            .next()
            .filter(|sep| sep.is_ascii() && !rest.any(char::is_alphanumeric));
        self.sep = sep.or(self.sep);
        sep.is_some()
    }

    /// The sheet that `line` is the header of, if any.
    pub fn read(&mut self, line: &str) -> Result<Option<Sheet>, Failure> {
        let header = match (has_odd_quotes(line), self.unclosed.is_empty()) {
            (true, true) => {
                self.unclosed = line.into();
                return Ok(None);
            }
            (true, false) => mem::take(&mut self.unclosed) + "\n" + line,
            (false, _) => line.into(),
        };
        if !header.to_ascii_lowercase().contains("board") {
            return Ok(None);
        }
        let delimiters = self.sep.into_iter().chain(DELIMITERS);
        delimiters
            .filter_map(|delimiter| Sheet::new(&header, delimiter).transpose())
            .next()
            .transpose()
    }
}

pub struct Sheet {
    cells: Cells,
    /// The column named `board`, and the unnamed ones after it, which may hold a stone each.
    board_columns: Range<usize>,
    columns: usize,
    /// Whether a space follows each delimiter, which a legend must not take for a gap.
    spaced: bool,
    /// The row so far, and its first line. A quoted cell may hold line breaks.
    row: String,
    first_line: u64,
}

impl Sheet {
    fn new(header: &str, delimiter: char) -> Result<Option<Self>, Failure> {
        let mut cells = Cells::new(delimiter);
        let names: Vec<_> = cells
            .split(header)?
            .iter()
            .map(|name| name.trim().trim_matches(['"', '\'']))
            .collect();
        let mut boards = (0..names.len()).filter(|&i| names[i].eq_ignore_ascii_case("board"));
        let Some(column) = boards.next() else {
            return Ok(None);
        };
        if boards.next().is_some() {
            return Err(Failure::with_help(
                "two columns are named board",
                "rename the one that is not to be read",
            ));
        }
        let columns = names.len();
        let next_named = (column + 1..columns).find(|&i| !names[i].is_empty());
        Ok(Some(Self {
            cells,
            board_columns: column..next_named.unwrap_or(columns),
            columns,
            spaced: column > 0 && header.contains(&format!("{delimiter} ")),
            row: String::new(),
            first_line: 0,
        }))
    }

    /// Without other columns, the rows are a plain list.
    pub fn has_other_columns(&self) -> bool {
        self.board_columns != (0..self.columns)
    }

    /// The entry of the row that ends on this line, if one does.
    pub fn read(&mut self, line: u64, text: &str, parser: BoardParser) -> Option<Entry> {
        if self.row.is_empty() {
            if text.trim_start().starts_with("# ") {
                return None;
            }
            self.first_line = line;
        }
        self.row.extend([text, "\n"]);
        // Only a quote that is still open puts the line end into the last cell.
        let is_open = |cells: &StringRecord| {
            cells
                .iter()
                .next_back()
                .is_some_and(|cell| cell.ends_with('\n'))
        };
        let board = match self.cells.split(&self.row).map(is_open) {
            Ok(true) if self.row.len() <= MAX_LINE + 1 => return None,
            Ok(_) if line > self.first_line && has_odd_quotes(&self.row) => {
                Err(unclosed(format_args!("line {line}")))
            }
            Ok(_) => self.board(parser),
            Err(failure) => Err(failure),
        };
        self.row.clear();
        let line = self.first_line;
        board.transpose().map(|board| Entry { line, board })
    }

    /// The failure of a row that the end of the input cuts short.
    pub fn finish(self) -> Option<Entry> {
        let (line, board) = (self.first_line, Err(unclosed("the end")));
        (!self.row.is_empty()).then_some(Entry { line, board })
    }

    fn board(&self, parser: BoardParser) -> Result<Option<Board>, Failure> {
        let (cells, Range { start, end }) = (&self.cells.record, self.board_columns.clone());
        let filled = |cell: &str| !cell.trim().is_empty();
        let cell = cells.get(start).unwrap_or_default();
        let cell = cell
            .strip_prefix(|c| self.spaced && c == ' ')
            .unwrap_or(cell);
        let board = if cells.iter().skip(self.columns).any(filled) {
            Err(Failure::with_help(
                format!("the row has more cells than the header's {}", self.columns),
                "put quotes round each cell that holds the delimiter",
            ))
        } else if end > start + 1 && cell.trim().chars().count() <= 2 {
            let stones: Vec<_> = cells.iter().take(end).skip(start).collect();
            plain::board(&stones.join(","), parser)
        } else {
            plain::board(cell, parser).map_err(|failure| failure.at("the board cell"))
        };
        // In a row with other cells, a `#` outside the board column is a name, as in `#1`.
        let is_alone = || cells.iter().filter(|cell| filled(cell)).count() <= 1;
        let is_skipped = || matches!(plain::board(self.row.trim_end(), parser), Ok(None));
        let is_longer = |row: Board| row.stone_count() > 1;
        let may_be_the_row = || {
            plain::board(self.row.trim_end(), parser).is_ok_and(|row| row.is_some_and(is_longer))
        };
        match board {
            Ok(Some(board)) if board.stone_count() == 1 && may_be_the_row() => {
                Err(Failure::with_help(
                    "the board may be this one cell, or the whole row with a stone a cell",
                    "put the whole board in its cell, or leave the columns after `board` unnamed",
                ))
            }
            Ok(None) | Err(_) if !cells.iter().any(filled) => Ok(None),
            Ok(None) | Err(_) if (start == 0 || is_alone()) && is_skipped() => Ok(None),
            Ok(None) => Err(Failure::with_help(
                "the board cell is empty",
                "fill it in, or begin the line with '# '",
            )),
            board => board,
        }
    }
}

fn unclosed(end: impl Display) -> Failure {
    Failure::with_help(
        format!("a quote is not closed, so the rows from here to {end} are not read"),
        "close it, and keep a row within 4 KiB",
    )
}

/// Splits one row at a time. A reader over the whole input would wait for more of it.
struct Cells {
    reader: Reader<Cursor<String>>,
    record: StringRecord,
}

impl Cells {
    fn new(delimiter: char) -> Self {
        let mut reader = ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .flexible(true)
            .from_reader(Cursor::default());
        // With no headers set, a seek would read some.
        reader.set_byte_headers(ByteRecord::new());
        let record = StringRecord::new();
        Self { reader, record }
    }

    fn split(&mut self, row: &str) -> Result<&StringRecord, Failure> {
        let Self { reader, record } = self;
        row.clone_into(reader.get_mut().get_mut());
        reader
            .seek_raw(SeekFrom::Start(0), Position::new())
            .map_err(Failure::input)?;
        reader.read_record(record).map_err(Failure::input)?;
        Ok(record)
    }
}
