//! Reading a table file within the memory limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use frogtable::generate::OwnedTable;
use frogtable::{LoadError, Table};

use crate::failure::{Failure, unreadable};
use crate::memory::MemoryLimit;
use crate::puzzle::Puzzle;

/// The table of `--table`, if that is given.
pub fn open(
    puzzle: &Puzzle,
    damaged: fn(String) -> Failure,
) -> Result<Option<OwnedTable>, Failure> {
    match (&puzzle.table, puzzle.first_option()) {
        (None, _) => Ok(None),
        (Some(path), None) => load(path, puzzle.max_memory, damaged).map(Some),
        (_, Some(option)) => Err(Failure::input(format!(
            "--table cannot be used with '{option}': the file has its own rules and start"
        ))),
    }
}

/// The table in a file. One that is read but does not load is a `damaged` failure.
pub fn load(
    path: &Path,
    budget: MemoryLimit,
    damaged: fn(String) -> Failure,
) -> Result<OwnedTable, Failure> {
    OwnedTable::load(read(path, budget)?)
        .map_err(|error| damaged(format!("{}: {error}", path.display())))
}

/// The bytes of a table file, or just the first few of a file that is none.
fn read(path: &Path, budget: MemoryLimit) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| unreadable(path.display(), error);
    let mut file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    (&mut file)
        .take(16)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if !matches!(Table::load(&bytes), Err(LoadError::Length { .. })) {
        return Ok(bytes);
    }
    // A pipe has no size to ask for, so the reading is limited as well.
    let size = file.metadata().map_err(unreadable)?.len();
    budget.check("loading the table", size)?;
    let room = bytes.try_reserve_exact((size as usize).saturating_sub(bytes.len()));
    room.map_err(|error| unreadable(error.into()))?;
    file.take(budget.bytes())
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    budget.check("loading the table", bytes.len() as u64)?;
    Ok(bytes)
}
