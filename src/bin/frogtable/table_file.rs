//! Reading a table file within the memory limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use frogtable::generate::OwnedTable;
use frogtable::{LoadError, Table};

use crate::failure::{Failure, unreadable};
use crate::memory_limit::MemoryLimit;

/// The table in a file. One that is read but does not load is a `damaged` failure.
pub fn load(
    path: &Path,
    limit: MemoryLimit,
    damaged: fn(String) -> Failure,
) -> Result<OwnedTable, Failure> {
    OwnedTable::load(read(path, limit)?)
        .map_err(|error| damaged(format!("{}: {error}", path.display())))
}

/// The bytes of a table file, or just the first few of a file that is none.
fn read(path: &Path, limit: MemoryLimit) -> Result<Vec<u8>, Failure> {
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
    limit.check("loading the table", size)?;
    let room = bytes.try_reserve_exact((size as usize).saturating_sub(bytes.len()));
    room.map_err(|error| unreadable(error.into()))?;
    file.take(limit.bytes())
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    limit.check("loading the table", bytes.len() as u64)?;
    Ok(bytes)
}
