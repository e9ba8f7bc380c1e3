//! Reads a whole game before any of it is played, so that a game that cannot be read gets no verdict.

use std::io::{Read, Write};
use std::path::Path;

use frogtable::Board;

use crate::answer::OnLine;
use crate::failure::{Failure, unreadable};
use crate::input::open_text;
use crate::list::{BoardList, Entry};
use crate::puzzle_args::BoardParser;

/// The longest list of moves or answer, in bytes of UTF-8.
const MAX_TEXT: u64 = 1 << 20;
const MAX_BOARDS: usize = 100_000;
const ONE_GAME: &str = "give one game alone";

/// The list that `--boards` names.
pub fn boards(
    path: &Path,
    parser: BoardParser,
    out: &mut dyn Write,
) -> Result<Vec<OnLine<Board>>, Failure> {
    let (mut list, mut boards) = (BoardList::open(path, parser)?, Vec::new());
    while let Some(Entry { line, board }) = list.next(out)? {
        if boards.len() == MAX_BOARDS {
            let cause = format!("line {line}: the list has more than {MAX_BOARDS} boards");
            return Err(Failure::with_help(cause, ONE_GAME));
        }
        let board = board.map_err(|failure| failure.at(format_args!("line {line}")))?;
        boards.push(OnLine::new(board, line));
    }
    Ok(boards)
}

/// The value of `--moves`, or standard input if that is `-`.
pub fn moves(option: &str) -> Result<String, Failure> {
    match option {
        "-" => read(Path::new("-"), "standard input"),
        _ => Ok(option.into()),
    }
}

/// A program's output without its colours, from a file, or from standard input for `-`. An error
/// does not name the file.
pub fn answer(path: &Path) -> Result<String, Failure> {
    let text = read(path, "the file")?;
    if text.contains('\0') {
        let cause = "the file is binary, or UTF-16 with no byte-order mark";
        return Err(Failure::with_help(cause, "save it as plain text in UTF-8"));
    }
    if text.trim().is_empty() {
        return Err(Failure::input("the file is empty"));
    }
    // An escape sequence that is never closed hides no more than its line.
    let lines = text.split_inclusive('\n');
    Ok(lines.flat_map(anstream::adapter::strip_str).collect())
}

fn read(path: &Path, name: &str) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    open_text(path)
        .and_then(|text| text.take(MAX_TEXT + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(name, error))?;
    if bytes.len() as u64 > MAX_TEXT {
        let cause = format!("{name} is longer than 1 MiB");
        return Err(Failure::with_help(cause, ONE_GAME));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
