//! Answering each board of `--boards` in turn, and going on after a bad line.

use std::io::Write;
use std::path::Path;

use frogtable::Board;
use serde::Serialize;

use crate::failure::Failure;
use crate::list::{BoardList, Entry};
use crate::notation::write_json;
use crate::puzzle_args::PuzzleArgs;

#[derive(Serialize)]
struct BadLine {
    line: u64,
    error: String,
}

/// Has `answer` print the result for each board at `path`. Its outer failure is about that board alone,
/// and its inner one, from printing, ends the list.
pub fn answer_each(
    path: &Path,
    puzzle: &PuzzleArgs,
    inline_errors: bool,
    out: &mut dyn Write,
    mut answer: impl FnMut(Board, &mut dyn Write) -> Result<Result<(), Failure>, Failure>,
) -> Result<(), Failure> {
    if puzzle.has_start()? {
        return Err(Failure::input(
            "--boards cannot be used with a BOARD, --teams or --gaps",
        ));
    }
    let mut list = BoardList::open(path, puzzle.parser())?;
    let mut result = Ok(());
    while let Some(Entry { line, board }) = list.next(out)? {
        match board.and_then(|board| answer(board, out)) {
            Ok(printed) => {
                printed?;
                continue;
            }
            Err(Failure::Input(error)) if inline_errors => {
                write_json(out, &BadLine { line, error })?;
            }
            Err(failure) => {
                out.flush()?;
                failure.at(format_args!("line {line}")).report();
            }
        }
        result = Err(Failure::Reported);
    }
    result
}
