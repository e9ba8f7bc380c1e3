//! Reading a table file within the memory limit.

use std::fs;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use frogtable::generate::OwnedTable;
use frogtable::{LoadError, Table};

use crate::failure::{Failure, unreadable};
use crate::input::{self, is_stdin, name};
use crate::memory_limit::MemoryLimit;

/// The table in a file, or on standard input.
pub fn load(path: &Path, limit: MemoryLimit) -> Result<OwnedTable, Failure> {
    OwnedTable::load(read(path, limit)?).map_err(|error| {
        let message = format!("{}: {error}", name(path));
        match error {
            LoadError::Tablebase => Failure::Input(message),
            _ => Failure::Damaged(message),
        }
    })
}

/// The size of the file, or 0 if that is unknown. It fails if there is nothing to read a table from.
pub fn size(path: &Path) -> Result<u64, Failure> {
    if !is_stdin(path) {
        let metadata = fs::metadata(path).map_err(|error| unreadable(name(path), error))?;
        return Ok(metadata.len());
    }
    if io::stdin().is_terminal() {
        return Err(Failure::with_help(
            "standard input is a terminal, and a table file is binary",
            "name the file, or pipe it in",
        ));
    }
    Ok(0)
}

/// The bytes of a table file, or just the first few of a file that is none.
fn read(path: &Path, limit: MemoryLimit) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| unreadable(name(path), error);
    let size = size(path)?;
    let mut file = input::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    (&mut file)
        .take(16)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if !matches!(Table::load(&bytes), Err(LoadError::Length { .. })) {
        return Ok(bytes);
    }
    // A pipe has no size to ask for, so the reading is limited as well.
    limit.check("loading the table", size)?;
    let room = bytes.try_reserve_exact((size as usize).saturating_sub(bytes.len()));
    room.map_err(|error| unreadable(error.into()))?;
    file.take(limit.bytes())
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    limit.check("loading the table", bytes.len() as u64)?;
    Ok(bytes)
}
