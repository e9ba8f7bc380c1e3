//! From the arguments to a source of tables.

use frogtable::__private::TableSource;
use frogtable::Board;

use crate::failure::Failure;
use crate::puzzle_args::PuzzleArgs;
use crate::table_file;
use crate::terminal::watch;

/// The file of `--table`, or else the named puzzle. A file that is read but does not load is a
/// `damaged` failure.
pub fn open(puzzle: &PuzzleArgs, damaged: fn(String) -> Failure) -> Result<TableSource, Failure> {
    let conflict = match (&puzzle.table, puzzle.first_option(), puzzle.name()) {
        (None, ..) => return named(puzzle),
        (Some(path), None, None) => {
            let table = table_file::load(path, puzzle.max_memory, damaged)?;
            let limit = puzzle.max_memory.bytes();
            return Ok(TableSource::from_table(table, limit, watch));
        }
        (_, Some(option), _) => format!("'{option}': the file has its own rules and start"),
        (_, _, Some(name)) => format!("'{name}': the file has its own rules"),
    };
    Err(Failure::input(format!(
        "--table cannot be used with {conflict}"
    )))
}

/// The puzzle that the words and options name, whatever `--table` says.
pub fn named(puzzle: &PuzzleArgs) -> Result<TableSource, Failure> {
    let (rules, goal, limit) = (puzzle.rules()?, puzzle.goal()?, puzzle.max_memory.bytes());
    Ok(TableSource::new(rules, goal, limit, watch))
}

/// The start that the arguments give, or else the file's own.
pub fn start(puzzle: &PuzzleArgs, source: &TableSource) -> Result<Board, Failure> {
    match (source.given(), puzzle.board()?) {
        (Some(file), None) => Ok(file.start()),
        _ => puzzle.start(),
    }
}
