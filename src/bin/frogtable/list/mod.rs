//! The list of boards that `--boards` names: one a line, or a column of a spreadsheet's export.
//! `docs/cli.md` is the reference.

mod entry;
mod lines;
mod plain;
mod row;
mod sheet;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use crate::board_parser::BoardParser;
use crate::failure::{Failure, unreadable, warn};
pub use entry::Entry;
use lines::Lines;
use plain::Reading;
use row::RowReader;
use sheet::Sheet;

/// The most lines of text that may stand above a header.
const MAX_TITLE_LINES: usize = 100;

pub struct BoardList<'a> {
    path: &'a Path,
    parser: BoardParser,
    lines: Lines,
    line: u64,
    /// Whether the writer may wait for each answer before it sends another line.
    interactive: bool,
    /// Whether a board has been returned or a header read. Until then, a bad line may be a title.
    started: bool,
    /// The entries that are read and not yet returned.
    queue: VecDeque<Entry>,
    /// A reader for each delimiter that a header may have.
    headers: Vec<RowReader>,
    /// The line after the last header.
    below_header: u64,
    sheet: Option<Sheet>,
}

impl<'a> BoardList<'a> {
    /// Opens a file, or standard input for `-`.
    pub fn open(path: &'a Path, parser: BoardParser) -> Result<Self, Failure> {
        let is_stdin = path == Path::new("-");
        let failure = |error| unreadable(path.display(), error);
        let lines = match is_stdin {
            true => Lines::new(io::stdin()),
            false => Lines::new(File::open(path).map_err(failure)?),
        };
        Ok(Self {
            path,
            parser,
            lines,
            line: 0,
            interactive: is_stdin || !path.is_file(),
            started: false,
            queue: VecDeque::new(),
            headers: b",;\t".map(RowReader::new).into(),
            below_header: 0,
            sheet: None,
        })
    }

    /// The next entry. Before any wait for input, every entry is returned and `out` is flushed.
    pub fn next(&mut self, out: &mut dyn Write) -> Result<Option<Entry>, Failure> {
        loop {
            let would_wait = self.interactive && self.lines.would_wait();
            let is_settled = self.has_started() && !self.is_in_header();
            if is_settled || would_wait || self.queue.len() > MAX_TITLE_LINES {
                if let Some(entry) = self.queue.pop_front() {
                    self.started |= entry.board.is_ok();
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

    fn has_started(&self) -> bool {
        self.started || self.queue.iter().any(|entry| entry.board.is_ok())
    }

    fn is_in_header(&self) -> bool {
        self.headers.iter().any(RowReader::is_open)
    }

    /// Queues the entry that ends on this line, if one does.
    fn read(&mut self, line: u64, text: &str) -> Result<(), Failure> {
        let Some(sheet) = &mut self.sheet else {
            return self.add(line, text, plain::board(text, self.parser));
        };
        if sheet.rows.is_open() || !text.trim_start().starts_with("# ") {
            match sheet.rows.read(line, text) {
                Some(Ok(row)) => {
                    let board = sheet.board(&row, self.parser);
                    self.add(row.line, &row.text, board)?;
                    self.headers.iter_mut().for_each(RowReader::reset);
                }
                unclosed => self.queue.extend(unclosed.and_then(Result::err)),
            }
        }
        Ok(())
    }

    /// Queues `board`, unless its `text` ends a header, or is a rule or a `sep=` line.
    fn add(&mut self, line: u64, text: &str, mut board: Reading) -> Result<(), Failure> {
        if line == self.below_header && sheet::is_rule(text) {
            return Ok(());
        }
        if let Some(sep) = sheet::sep(text) {
            self.headers = [sep, b',', b';', b'\t'].map(RowReader::new).into();
            return Ok(());
        }
        let is_candidate = match board {
            Ok(Some(_)) => !self.started,
            Ok(None) => sheet::is_hash_header(text),
            Err(_) => true,
        };
        let find = |rows: &mut RowReader| Sheet::find(rows, line, text);
        let mut sheet = (self.headers.iter_mut().filter(|rows| rows.is_open())).find_map(find);
        if sheet.is_none() && is_candidate {
            if !self.is_in_header() {
                sheet = self.headers.iter_mut().find_map(find);
            } else if !text.contains('"') {
                // The quote that is open may be a stray one in a title.
                let mut fresh = self.headers.iter().map(|it| RowReader::new(it.delimiter));
                sheet = fresh.find_map(|mut rows| find(&mut rows));
            }
        }
        if let Some(sheet) = sheet {
            let sheet = sheet.map_err(|failure| failure.at(format_args!("line {line}")))?;
            self.headers.iter_mut().for_each(RowReader::reset);
            self.queue.retain(|entry| entry.line < sheet.header.line);
            if !self.has_started() {
                self.queue.clear();
            }
            (self.started, self.below_header) = (true, self.line + 1);
            if (self.sheet.take()).is_some_and(|old| old.header.cells != sheet.header.cells) {
                let help = "if it is a row, mend its board cell";
                warn(format_args!("line {line} is read as a new header"), help);
            }
            // Without other columns, the rows are a plain list.
            self.sheet = (sheet.board_columns != (0..sheet.header.cells.len())).then_some(sheet);
            return Ok(());
        }
        if let Err(Failure::Input(cause)) = &mut board {
            if !self.started && self.queue.is_empty() && is_words(text) {
                cause.push_str(
                    "\n  help: if this is a title or a header, no column is named board; \
                     name one so, or begin the line with '# '",
                );
            }
        }
        (self.queue).extend(board.transpose().map(|board| Entry { line, board }));
        Ok(())
    }
}

/// Whether `text` is more like a title or a header than like a board.
fn is_words(text: &str) -> bool {
    let letters = text.matches(char::is_alphabetic).count();
    letters >= text.matches(char::is_numeric).count().max(3)
        && !text.contains(['>', '<', '_', '\0'])
}
