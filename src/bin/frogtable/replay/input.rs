//! Reads a whole game before any of it is played, so that a game that cannot be read gets no verdict.

use std::io::{self, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use frogtable::Board;

use crate::board_parser::BoardParser;
use crate::failure::{Failure, unreadable};
use crate::list::{BoardList, Entry};

/// The longest list of moves, in bytes of UTF-8.
const MAX_TEXT: u64 = 1 << 20;
const MAX_BOARDS: usize = 100_000;
const ONE_GAME: &str = "replay one game at a time";

#[derive(Clone, Copy)]
pub struct ListedBoard {
    pub line: u64,
    pub board: Board,
}

pub fn boards(
    path: &Path,
    parser: BoardParser,
    out: &mut dyn Write,
) -> Result<Vec<ListedBoard>, Failure> {
    let (mut list, mut boards) = (BoardList::open(path, parser)?, Vec::new());
    while let Some(Entry { line, board }) = list.next(out)? {
        if boards.len() == MAX_BOARDS {
            let cause = format!("line {line}: the list has more than {MAX_BOARDS} boards");
            return Err(Failure::with_help(cause, ONE_GAME));
        }
        let board = board.map_err(|failure| failure.at(format_args!("line {line}")))?;
        boards.push(ListedBoard { line, board });
    }
    Ok(boards)
}

/// The value of `--moves`, or standard input if that is `-`.
pub fn text(option: &str) -> Result<String, Failure> {
    if option != "-" {
        return Ok(option.into());
    }
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(io::stdin())
        .take(MAX_TEXT + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| unreadable("standard input", error))?;
    if bytes.len() as u64 > MAX_TEXT {
        let cause = "the list of moves is longer than 1 MiB";
        return Err(Failure::with_help(cause, ONE_GAME));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
