//! The Rust emitter: a table as Rust source, for a build script to leave in `OUT_DIR`.
//!
//! A table becomes a `const` handle over `static` bytes. The compiler then knows its storage and
//! size at every probe, with or without LTO, and the linker drops the tables that nothing names.
//! The text holds no time and no path, and names no crate but this one.

#[cfg(feature = "cli")]
pub mod c;

use std::boxed::Box;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::sync::Mutex;
use std::vec::Vec;
use std::{env, fmt, format, fs, io, println, process};

use super::frogs::FrogPuzzle;
use super::storage::reader::Reader;
use super::storage::sorted::SortedReader;
use super::table::{Outcome, Table};

/// The most entries to hash. rustc takes seconds over a map this large, and over a minute for ten
/// times as many.
const MAX_HASHED: usize = 100_000;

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
///
/// The first call removes the tables that an earlier run of the script emitted, so a table that is
/// renamed or dropped cannot be included by mistake. It touches no other file.
pub fn build(script: impl FnOnce(&mut Emitter) -> Result<(), Box<dyn Error>>) {
    if let Err(error) = Emitter::open().and_then(|mut emitter| script(&mut emitter)) {
        tell_cargo("error", &error);
        process::exit(1);
    }
}

/// Has Cargo show an `error` or a `warning`.
pub fn tell_cargo(directive: &str, message: &dyn fmt::Display) {
    // Cargo reads only directives that begin a line, and the script may have left one unfinished.
    println!(
        "\ncargo::{directive}={}",
        message.to_string().replace('\n', " ")
    );
}

/// The first line of an emitted source file, by which a later run knows it.
fn signature(stem: &str) -> String {
    format!("// frogtable emitted {stem}.rs and {stem}.bin.\n")
}

fn remove_emitted(dir: &Path) -> io::Result<()> {
    for entry in fs::read_dir(dir)? {
        let path = entry?.path();
        let Some(stem) = path
            .file_name()
            .and_then(|name| name.to_str()?.strip_suffix(".rs"))
        else {
            continue;
        };
        if fs::read(&path).is_ok_and(|source| source.starts_with(signature(stem).as_bytes())) {
            fs::remove_file(&path)?;
            // Without its source it can do no harm, so it may as well be missing already.
            let _ = fs::remove_file(path.with_extension("bin"));
        }
    }
    Ok(())
}

/// Writes tables to `OUT_DIR`. [`build`] lends one.
#[derive(Debug)]
pub struct Emitter {
    dir: PathBuf,
    names: Vec<String>,
}

impl Emitter {
    fn open() -> Result<Self, Box<dyn Error>> {
        static IS_FIRST: Mutex<bool> = Mutex::new(true);
        let dir = env::var_os("OUT_DIR")
            .ok_or("OUT_DIR is not set; tables are emitted from a build script")?;
        let (dir, names) = (PathBuf::from(dir), Vec::new());
        if let Ok(is_first @ true) = IS_FIRST.lock().as_deref_mut() {
            *is_first = false;
            remove_emitted(&dir).map_err(|error| EmitError::Write(dir.clone(), error))?;
        }
        Ok(Self { dir, names })
    }

    /// Writes `table` as a constant with this name, which probes in O(1). Cargo shows a warning if
    /// the table's start cannot be won.
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, if a file cannot be written, or if the
    /// table is sparse and has over 100,000 solvable boards, too many to hash in good time.
    pub fn emit(&mut self, name: &str, table: Table<'_>) -> Result<(), EmitError> {
        self.write(name, name, table, true)
    }

    /// Like [`emit`](Self::emit), but leaves a sparse table as sorted entries with no hash. It
    /// then probes in O(log n), takes under half the space, and may be of any size.
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, or if a file cannot be written.
    pub fn emit_unhashed(&mut self, name: &str, table: Table<'_>) -> Result<(), EmitError> {
        self.write(name, name, table, false)
    }

    /// Emits the constant `name`, in files that are named `stem`.
    pub(crate) fn write(
        &mut self,
        name: &str,
        stem: &str,
        table: Table<'_>,
        hash: bool,
    ) -> Result<(), EmitError> {
        self.write_files(name, stem, table.reader.bytes(), || {
            let to_hash = match table.reader {
                Reader::Sorted(sorted) if hash && sorted.len() > MAX_HASHED => {
                    return Err(EmitError::TooManyToHash(sorted.len()));
                }
                Reader::Sorted(sorted) if hash => Some(sorted),
                _ => None,
            };
            Ok(source(name, stem, table, to_hash))
        })?;
        if table.probe(table.start()) == Ok(Outcome::Dead) {
            let FrogPuzzle { start, goal, .. } = table.puzzle;
            tell_cargo(
                "warning",
                &format_args!("{name} cannot be won: no moves lead from '{start}' to '{goal}'"),
            );
        }
        Ok(())
    }

    /// Writes the bytes of the table `name` to `{stem}.bin`, and its source to `{stem}.rs`. Making that
    /// may be slow, so the name is checked first.
    pub(crate) fn write_files(
        &mut self,
        name: &str,
        stem: &str,
        bytes: &[u8],
        source: impl FnOnce() -> Result<String, EmitError>,
    ) -> Result<(), EmitError> {
        // No keyword looks like this, and no two such names are one file where case is ignored.
        let allowed = |c| matches!(c, 'A'..='Z' | '0'..='9' | '_');
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) || !name.chars().all(allowed) {
            return Err(EmitError::BadName(name.into()));
        }
        if self.names.iter().any(|taken| taken == stem) {
            return Err(EmitError::NameTaken(name.into()));
        }
        let source = signature(stem) + &source()?;
        for (extension, contents) in [("bin", bytes), ("rs", source.as_bytes())] {
            let path = self.dir.join(format!("{stem}.{extension}"));
            fs::write(&path, contents).map_err(|error| EmitError::Write(path, error))?;
        }
        self.names.push(stem.into());
        Ok(())
    }
}

/// The item that defines the constant.
fn source(name: &str, stem: &str, table: Table<'_>, to_hash: Option<SortedReader<'_>>) -> String {
    let (FrogPuzzle { rules, start, goal }, max_distance) = (table.puzzle, table.max_distance);
    let (storage, bytes) = (table.storage(), table.reader.bytes().len());
    // rustc refuses an object that `isize` cannot measure.
    let cfg = match i16::try_from(to_hash.map_or(bytes, |sorted| sorted.hash_slots_size())) {
        Ok(_) => "",
        Err(_) => "#[cfg(not(target_pointer_width = \"16\"))]\n",
    };
    let hash = to_hash.map_or("None".into(), hash_source);
    format!(
        r#"/// The table for `{start}` to `{goal}` ({rules}).
{cfg}#[allow(clippy::unreadable_literal)]
pub const {name}: frogtable::Table<'static> = {{
    static BYTES: [u8; {bytes}] = *include_bytes!("{stem}.bin");
    let storage = frogtable::Storage::{storage:?};
    frogtable::__private::assemble({:?}, {:?}, {max_distance}, storage, &BYTES, {hash})
        .expect("the emitter writes a valid puzzle")
}};
"#,
        rules.to_bytes(),
        [start.0, goal.0],
    )
}

/// An expression for a perfect hash of these entries. The map holds the answers themselves, not
/// their indices among the entries, which saves each probe a read.
fn hash_source(sorted: SortedReader<'_>) -> String {
    let mut map = phf_codegen::Map::new();
    map.phf_path("frogtable::__private::phf");
    for (board, answer) in sorted.iter() {
        map.entry(board.0, answer.0.to_string());
    }
    format!(
        "{{
        static INDEX: frogtable::__private::phf::Map<u64, u32> = {};
        Some(|bits| INDEX.get(&bits).copied())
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
                 to compile; make it compact with `Solver::with_compact`, or call `emit_unhashed` \
                 to accept O(log n) probes"
            ),
            Self::Write(path, error) => write!(f, "cannot write {}: {error}", path.display()),
        }
    }
}

impl Error for EmitError {}
