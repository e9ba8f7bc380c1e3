//! The list of boards that `--boards` names: one a line, or a column of a spreadsheet's export.
//!
//! On a pipe, each line is answered and flushed before the next is awaited, so a title is skipped only if
//! its header arrives with it. The command waits only for a quoted cell to close, and for the first three
//! bytes, which tell the encoding.

mod plain;
mod sheet;

use std::collections::VecDeque;
use std::io::Write;
use std::path::Path;

use frogtable::Board;
use serde::Serialize;

use crate::failure::{Failure, unreadable, warn};
use crate::input::Lines;
use crate::notation::write_json;
use crate::puzzle_args::{BoardParser, PuzzleArgs};
use plain::Reading;
use sheet::{RecordReader, Sheet};

/// The most lines of text that may stand above a header.
const MAX_TITLE_LINES: usize = 100;
const ARROWS: [char; 4] = ['>', '<', '→', '←'];
const NO_HEADER: &str = "\n  help: if this is a title or a header, no column is named board; \
                         name one so, or begin the line with '# '";

/// A line that should hold a board.
pub struct Entry {
    /// Counted from 1.
    pub line: u64,
    /// A failure does not name the line.
    pub board: Result<Board, Failure>,
}

pub struct BoardList<'a> {
    path: &'a Path,
    parser: BoardParser,
    lines: Lines,
    line: u64,
    /// The first line that is a header or may hold a board. Only a line above it may be a title.
    start: Option<u64>,
    /// The entries that are read and not yet returned.
    queue: VecDeque<Entry>,
    /// A reader for each delimiter that a header may have.
    headers: Vec<RecordReader>,
    sheet: Option<Sheet>,
}

impl<'a> BoardList<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &'a Path, parser: BoardParser) -> Result<Self, Failure> {
        Ok(Self {
            path,
            parser,
            lines: Lines::open(path).map_err(|error| unreadable(path.display(), error))?,
            line: 0,
            start: None,
            queue: VecDeque::new(),
            headers: b",;\t".map(RecordReader::new).into(),
            sheet: None,
        })
    }

    /// The next entry. Before any wait for input, every entry is returned and `out` is flushed.
    pub fn next(&mut self, out: &mut dyn Write) -> Result<Option<Entry>, Failure> {
        loop {
            let would_wait = self.lines.would_wait();
            let is_settled = self.start.is_some() && !self.is_in_header();
            if is_settled || would_wait || self.queue.len() > MAX_TITLE_LINES {
                if let Some(entry) = self.queue.pop_front() {
                    return Ok(Some(entry));
                }
            }
            if would_wait {
                out.flush()?;
            }
            self.line += 1;
            let (line, path) = (self.line, self.path.display());
            let next = self.lines.next().map_err(|error| unreadable(path, error))?;
            if let (None | Some(Err(_)), Some(sheet)) = (&next, &mut self.sheet) {
                let last = line - u64::from(next.is_none());
                self.queue.extend(sheet.rows.abandon(last));
            }
            match next {
                // Files that are joined into one keep their byte-order marks.
                Some(Ok(text)) => self.read(line, text.trim_start_matches('\u{feff}'))?,
                Some(Err(failure)) => self.add(line, "", Err(failure))?,
                None => return Ok(self.queue.pop_front()),
            }
        }
    }

    fn is_in_header(&self) -> bool {
        self.headers.iter().any(RecordReader::is_open)
    }

    /// Queues the entry that ends on this line, if one does.
    fn read(&mut self, line: u64, text: &str) -> Result<(), Failure> {
        let Some(sheet) = &mut self.sheet else {
            return self.add(line, text, plain::board(text, self.parser));
        };
        match sheet.rows.read(line, text) {
            Some(Ok(row)) => {
                let board = sheet.board(&row, self.parser);
                self.add(row.line, &row.text, board)?;
                self.headers.iter_mut().for_each(RecordReader::reset);
            }
            unclosed => self.queue.extend(unclosed.and_then(Result::err)),
        }
        Ok(())
    }

    /// Queues `board`, unless its `text` ends a header or is a `sep=` line.
    fn add(&mut self, line: u64, text: &str, mut board: Reading) -> Result<(), Failure> {
        if let Some(sep) = sheet::sep(text) {
            self.headers = [sep, b',', b';', b'\t'].map(RecordReader::new).into();
            return Ok(());
        }
        // A quoted cell of the first header may begin with a line that looks like a board.
        let is_quoted = self.start.is_none() && text.starts_with('"');
        let is_candidate = board.is_err() || is_quoted || sheet::is_hash_header(text);
        let find = |rows: &mut RecordReader| Sheet::find(rows, line, text);
        let mut sheet = (self.headers.iter_mut().filter(|rows| rows.is_open())).find_map(find);
        if sheet.is_none() && is_candidate {
            if !self.is_in_header() {
                sheet = self.headers.iter_mut().find_map(find);
            } else if !text.contains('"') {
                // The quote that is open may be a stray one in a title.
                let mut fresh = self
                    .headers
                    .iter()
                    .map(|it| RecordReader::new(it.delimiter));
                sheet = fresh.find_map(|mut rows| find(&mut rows));
            }
        }
        let sheet = (sheet.transpose()).map_err(|error| error.on_line(line))?;
        // No board names a column, but a single digit may.
        let is_board = |cell: &String| cell.trim().len() > 1 && self.parser.read(cell).is_ok();
        if let Some(sheet) = sheet.filter(|sheet| !sheet.header.cells.iter().any(is_board)) {
            self.headers.iter_mut().for_each(RecordReader::reset);
            self.queue.retain(|entry| entry.line < sheet.header.line);
            let is_first = self.start.is_none_or(|start| start >= sheet.header.line);
            self.start = Some(0);
            // Without other columns, the rows are a plain list.
            let sheet = (sheet.board_columns != (0..sheet.header.cells.len())).then_some(sheet);
            let [old, new] = [&self.sheet, &sheet].map(|it| Some(&it.as_ref()?.header.cells));
            if is_first {
                self.queue.clear();
            } else if old != new {
                let help = "if it is a row, mend its board cell";
                warn(format_args!("line {line} is read as a new header"), help);
            }
            self.sheet = sheet;
            return Ok(());
        }
        match &mut board {
            Ok(None) => {}
            Err(Failure::Input(cause)) if self.start.is_none() && is_title(text, self.parser) => {
                if self.queue.is_empty() && text.contains(char::is_alphabetic) {
                    cause.push_str(NO_HEADER);
                }
            }
            _ => self.start = self.start.or(Some(line)),
        }
        (self.queue).extend(board.transpose().map(|board| Entry { line, board }));
        Ok(())
    }
}

/// Whether `text` may be a title: it is not too long to read, and has no arrow or cell that is a board.
fn is_title(text: &str, parser: BoardParser) -> bool {
    let mut cells = text.split([',', ';', '\t', '|', '"']);
    !text.is_empty() && !text.contains(ARROWS) && cells.all(|cell| parser.read(cell).is_err())
}

#[derive(Serialize)]
struct BadLine {
    line: u64,
    error: String,
}

/// Prints what `answer` writes for each board at `path`. A failure of `answer` is about that board
/// alone, so the list goes on.
pub fn answer_each(
    path: &Path,
    puzzle: &PuzzleArgs,
    inline_errors: bool,
    out: &mut dyn Write,
    mut answer: impl FnMut(Board, &mut Vec<u8>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if puzzle.has_start()? {
        return Err(Failure::input(
            "--boards cannot be used with a BOARD, --teams or --gaps",
        ));
    }
    let mut list = BoardList::open(path, puzzle.parser())?;
    let (mut text, mut result) = (Vec::new(), Ok(()));
    while let Some(Entry { line, board }) = list.next(out)? {
        text.clear();
        let Err(failure) = board.and_then(|board| answer(board, &mut text)) else {
            out.write_all(&text)?;
            continue;
        };
        match failure {
            Failure::Input(error) if inline_errors => write_json(out, &BadLine { line, error })?,
            failure => {
                out.flush()?;
                failure.on_line(line).report();
            }
        }
        result = Err(Failure::Reported);
    }
    result
}
