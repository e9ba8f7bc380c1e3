//! The Rust emitter: the files that a build script leaves in `OUT_DIR`.

use std::boxed::Box;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::string::{String, ToString};
use std::sync::Mutex;
use std::time::Instant;
use std::vec::Vec;
use std::{env, fmt, format, fs, io, println, process};

/// The most entries for a phf map. rustc takes seconds over one this large, and over a minute for ten
/// times as many.
pub const MAX_HASHED: usize = 100_000;

/// An unoptimised script that takes this long gets a warning.
const SLOW_SECONDS: u64 = 5;

/// Runs the body of a build script, which emits tables. An error fails the build with its message. If
/// the body is slow and Cargo did not optimise it, a warning gives the lines that make it do so.
///
/// ```no_run
/// use frogtable::generate::{Solver, build};
/// use frogtable::{Over, Rules};
///
/// // In the `main` of build.rs:
/// println!("cargo:rerun-if-changed=build.rs");
/// build(|out| {
///     let rules = Rules::SWAP.with_over(Over::Frog);
///     let solved = Solver::new(rules, ">>>__<<<".parse()?).solve()?;
///     Ok(out.emit("TWO_GAPS", solved.table())?)
/// });
/// ```
///
/// The crate then gets its table from [`include_table!(TWO_GAPS)`](crate::include_table).
/// Without `rerun-if-changed`, Cargo would solve it again after an edit to any file of the crate.
///
/// The first call removes the tables that an earlier run of the script emitted, so a table that is
/// renamed or dropped cannot be included by mistake. It touches no other file.
pub fn build(script: impl FnOnce(&mut Emitter) -> Result<(), Box<dyn Error>>) {
    let start = Instant::now();
    let result = Emitter::open().and_then(|mut emitter| script(&mut emitter));
    let seconds = start.elapsed().as_secs();
    if cfg!(unoptimised) && seconds >= SLOW_SECONDS {
        warn(&format_args!(
            "solving took {seconds} s, since Cargo does not optimise build scripts; add these \
             lines to the top Cargo.toml:"
        ));
        for profile in ["dev", "release"] {
            warn(&format_args!("[profile.{profile}.build-override]"));
            warn(&"opt-level = 3");
        }
    }
    if let Err(error) = result {
        // Cargo checks this form against the crate's `rust-version` only if the script succeeds.
        tell_cargo("cargo::error", &error);
        process::exit(1);
    }
}

/// Has Cargo show a warning.
pub fn warn(message: &dyn fmt::Display) {
    // With two colons, it would fail the build of a crate whose `rust-version` is below 1.77.
    tell_cargo("cargo:warning", message);
}

fn tell_cargo(directive: &str, message: &dyn fmt::Display) {
    // Cargo reads only directives that begin a line, and the script may have left one unfinished.
    println!("\n{directive}={}", message.to_string().replace('\n', " "));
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
            // Without its source the data can do no harm, so it may as well be missing already.
            for extension in ["bin", "index"] {
                let _ = fs::remove_file(path.with_extension(extension));
            }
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

    /// Writes the table with this name as `{name}.rs`, and the `data` that it includes, each under its
    /// extension.
    pub(crate) fn write(
        &mut self,
        name: &str,
        data: &[(&str, &[u8])],
        source: &str,
    ) -> Result<(), EmitError> {
        // No keyword looks like this, and no two such names are one file where case is ignored.
        let allowed = |c| matches!(c, 'A'..='Z' | '0'..='9' | '_');
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) || !name.chars().all(allowed) {
            return Err(EmitError::BadName(name.into()));
        }
        if self.names.iter().any(|taken| taken == name) {
            return Err(EmitError::NameTaken(name.into()));
        }
        let source = signature(name) + source;
        for (extension, contents) in data.iter().chain([&("rs", source.as_bytes())]) {
            let path = self.dir.join(format!("{name}.{extension}"));
            fs::write(&path, contents).map_err(|error| EmitError::Write(path, error))?;
        }
        self.names.push(name.into());
        Ok(())
    }
}

/// Why a table was not written as Rust or as C.
#[derive(Debug)]
#[non_exhaustive]
pub enum EmitError {
    /// This name is not in `UPPER_SNAKE_CASE`.
    BadName(String),
    /// This prefix for a C header is not an identifier.
    BadPrefix(String),
    /// A table with this name was already emitted.
    NameTaken(String),
    /// The tablebase is a constant that fails its check.
    OtherRules,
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
            Self::BadPrefix(prefix) => write!(
                f,
                "{prefix:?} cannot be a prefix; use a C identifier: ASCII letters, digits and _, with \
                 no digit first"
            ),
            Self::NameTaken(name) => write!(f, "two tables are named {name}; rename one"),
            Self::OtherRules => f.write_str("the table was made from other rules than it has now"),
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
