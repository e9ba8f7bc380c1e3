//! The emitter: a table as Rust source, for a build script to leave in `OUT_DIR`.
//!
//! A table becomes a `const` handle over `static` bytes. The compiler then knows its storage and
//! size at every probe, with or without LTO, and the linker drops the tables that nothing names.
//! The text holds no time and no path, and names no crate but this one.

use std::boxed::Box;
use std::error::Error;
use std::path::PathBuf;
use std::string::{String, ToString};
use std::vec::Vec;
use std::{env, fmt, format, fs, io, println};

use crate::store::{self, ENTRY_BYTES, Store};
use crate::table::Table;

/// The most entries to hash. rustc takes seconds over a map this large, and over a minute for ten
/// times as many.
const MAX_HASHED: usize = 100_000;

/// What a phf map takes for each entry, at most: the entry, and a share of the displacements.
const HASHED_ENTRY_BYTES: usize = 16 + 2;

/// Runs the body of a build script, which emits tables. An error fails the build with its message.
///
/// ```no_run
/// use frogtable::generate::{Solver, build};
/// use frogtable::{Over, Rules};
///
/// // In the `main` of build.rs:
/// build(|out| {
///     let rules = Rules::SWAP.with_over(Over::Frog);
///     let solved = Solver::new(rules, ">>>__<<<".parse()?).solve()?;
///     Ok(out.emit("TWO_GAPS", solved.table())?)
/// });
/// ```
///
/// The crate then gets its table from [`include_table!(TWO_GAPS)`](crate::include_table).
pub fn build(script: impl FnOnce(&mut Emitter) -> Result<(), Box<dyn Error>>) {
    let result = match env::var_os("OUT_DIR") {
        Some(dir) => script(&mut Emitter {
            dir: dir.into(),
            names: Vec::new(),
        }),
        None => Err("OUT_DIR is not set; tables are emitted from a build script".into()),
    };
    if let Err(error) = result {
        println!("cargo::error={}", error.to_string().replace('\n', " "));
    }
}

/// Writes tables to `OUT_DIR`. [`build`] lends one.
#[derive(Debug)]
pub struct Emitter {
    dir: PathBuf,
    names: Vec<String>,
}

impl Emitter {
    /// Writes `table` as a constant with this name, which probes in O(1).
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, if a file cannot be written, or if the
    /// table is sparse and has over 100,000 solvable boards, too many to hash in good time.
    pub fn emit(&mut self, name: &str, table: Table<'_>) -> Result<(), EmitError> {
        self.write(name, table, true)
    }

    /// Like [`emit`](Self::emit), but leaves a sparse table as sorted entries with no hash. It
    /// then probes in O(log n), takes under half the space, and may be of any size.
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, or if a file cannot be written.
    pub fn emit_unhashed(&mut self, name: &str, table: Table<'_>) -> Result<(), EmitError> {
        self.write(name, table, false)
    }

    fn write(&mut self, name: &str, table: Table<'_>, hash: bool) -> Result<(), EmitError> {
        // No keyword looks like this, and no two such names are one file where case is ignored.
        let allowed = |c| matches!(c, 'A'..='Z' | '0'..='9' | '_');
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) || !name.chars().all(allowed) {
            return Err(EmitError::BadName(name.into()));
        }
        if self.names.iter().any(|taken| taken == name) {
            return Err(EmitError::NameTaken(name.into()));
        }
        let (bytes, store, index_bytes) = match table.store {
            Store::Array(cells) => (cells, "Store::Array(&BYTES)".into(), 0),
            Store::Sorted(entries) | Store::Hashed(entries, _) => match entries.len() / ENTRY_BYTES
            {
                _ if !hash => (entries, "Store::Sorted(&BYTES)".into(), 0),
                count @ ..=MAX_HASHED => (entries, hashed(entries), count * HASHED_ENTRY_BYTES),
                count => return Err(EmitError::TooManyToHash(count)),
            },
        };
        let source = source(name, table, &store, bytes.len(), index_bytes);
        for (extension, contents) in [("bin", bytes), ("rs", source.as_bytes())] {
            let path = self.dir.join(name).with_extension(extension);
            fs::write(&path, contents).map_err(|error| EmitError::Write(path, error))?;
        }
        self.names.push(name.into());
        Ok(())
    }
}

/// The item that defines the constant. `store` is an expression that may name `BYTES`.
fn source(name: &str, table: Table<'_>, store: &str, bytes: usize, index_bytes: usize) -> String {
    let (rules, start, goal) = (table.rules, table.start, table.goal);
    // rustc refuses an object that `isize` cannot measure.
    let cfg = match i16::try_from(bytes + index_bytes) {
        Ok(_) => "",
        Err(_) => "#[cfg(not(target_pointer_width = \"16\"))]\n",
    };
    format!(
        r#"/// The table for `{start}` to `{goal}` ({rules}).
{cfg}#[allow(clippy::unreadable_literal)]
pub const {name}: frogtable::Table<'static> = {{
    use frogtable::__private::{{Store, assemble}};
    static BYTES: [u8; {bytes}] = *include_bytes!("{name}.bin");
    let store = {store};
    assemble({:?}, {:#x}, {:#x}, {}, store).expect("the emitter writes a valid puzzle")
}};
"#,
        rules.to_bytes(),
        start.0,
        goal.0,
        table.max_distance,
    )
}

/// An expression for these entries with a perfect hash. The map holds the answers themselves, not
/// their places among the entries, which saves each probe a read.
fn hashed(entries: &[u8]) -> String {
    let mut map = phf_codegen::Map::new();
    map.phf_path("frogtable::__private::phf");
    for (board, answer) in (0..).map_while(|index| store::entry(entries, index)) {
        map.entry(board.0, answer.0.to_string());
    }
    format!(
        "{{
        static INDEX: frogtable::__private::phf::Map<u64, u32> = {};
        Store::Hashed(&BYTES, |bits| INDEX.get(&bits).copied())
    }}",
        map.build()
    )
}

/// Why an [`Emitter`] wrote no table.
#[derive(Debug)]
#[non_exhaustive]
pub enum EmitError {
    /// This name is not in `UPPER_SNAKE_CASE`.
    BadName(String),
    /// A table with this name was already emitted.
    NameTaken(String),
    /// The table is sparse, and this many solvable boards are too many to hash.
    TooManyToHash(usize),
    /// This file could not be written.
    Write(PathBuf, io::Error),
}

impl fmt::Display for EmitError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadName(name) => write!(
                f,
                "{name:?} cannot name a table; use a capital letter, then capitals, digits and \
                 underscores, as in MY_TABLE"
            ),
            Self::NameTaken(name) => write!(f, "two tables are named {name}; rename one"),
            Self::TooManyToHash(count) => write!(
                f,
                "the table has {count} solvable boards, and a hash of over {MAX_HASHED} is slow \
                 to compile; call `emit_unhashed` to accept O(log n) probes"
            ),
            Self::Write(path, error) => write!(f, "cannot write {}: {error}", path.display()),
        }
    }
}

impl Error for EmitError {}
