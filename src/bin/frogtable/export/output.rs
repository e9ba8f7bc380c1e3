//! Where `-o` writes. A regular file is replaced atomically, and anything else is written through.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::replace::{self, folder};
use crate::failure::Failure;
use crate::input::is_stdin;

pub struct Output<'a> {
    /// The path as it was given, for messages.
    name: &'a Path,
    target: Target,
}

enum Target {
    Stdout,
    /// A device, a pipe, or a file that the caller has open as `/dev/fd/N`.
    Stream(File),
    /// A regular file, which need not exist. The path's last component is not a link.
    File(PathBuf),
}

impl<'a> Output<'a> {
    /// Checks that `path` can be written, and changes nothing. No path, or `-`, is standard output.
    pub fn open(path: Option<&'a Path>) -> Result<Self, Failure> {
        let name = path.unwrap_or(Path::new("-"));
        let target = Target::open(name).map_err(|error| unwritable(name, error))?;
        Ok(Self { name, target })
    }

    pub fn is_terminal(&self) -> bool {
        match &self.target {
            Target::Stdout => io::stdout().is_terminal(),
            Target::Stream(file) => file.is_terminal(),
            Target::File(_) => false,
        }
    }

    pub fn is_atomic(&self) -> bool {
        matches!(self.target, Target::File(_))
    }

    /// Whether writing would change the regular file `path`, by whatever name.
    pub fn is_file(&self, path: &Path) -> bool {
        let handle = || match &self.target {
            Target::Stdout => Handle::stdout(),
            Target::Stream(file) => Handle::from_file(file.try_clone()?),
            Target::File(target) => Handle::from_path(target),
        };
        if is_stdin(path) {
            let is_file = |input: &Handle| input.as_file().metadata().is_ok_and(|it| it.is_file());
            return Handle::stdin()
                .is_ok_and(|input| is_file(&input) && is_same(Ok(input), handle()));
        }
        path.is_file() && is_same(Handle::from_path(path), handle())
    }

    pub fn write(
        self,
        stdout: &mut dyn Write,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        match &self.target {
            Target::Stdout => return Ok(contents(stdout)?),
            Target::Stream(file) => fill(file, contents),
            Target::File(path) => replace::replace(path, |file| fill(file, contents)),
        }
        .map_err(|error| unwritable(self.name, error))
    }
}

impl Target {
    fn open(name: &Path) -> io::Result<Self> {
        if name == Path::new("-") {
            return Ok(Self::Stdout);
        }
        let old = match fs::metadata(name) {
            Ok(old) => Some(old),
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let path = follow_links(name)?;
        if let Some(old) = old {
            if !old.is_file() {
                return File::options().write(true).open(name).map(Self::Stream);
            }
            if is_same(Handle::from_path(name), Handle::stdout()) {
                return Ok(Self::Stdout);
            }
            // A rename needs no right to the file itself, and root may open any file, so both are asked.
            if old.permissions().readonly() {
                return Err(io::Error::other(
                    "the file is read-only\n  help: make it writable, or choose another name",
                ));
            }
            if is_descriptor(&path) {
                return File::options().append(true).open(name).map(Self::Stream);
            }
            File::options().write(true).open(name)?;
        }
        replace::check(&path)?;
        Ok(Self::File(path))
    }
}

/// The end of a chain of links, even if nothing is there. It stops at a file descriptor.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    if path.is_symlink() && !is_descriptor(path) {
        return follow_links(&folder(path).join(fs::read_link(path)?));
    }
    Ok(path.to_owned())
}

fn is_descriptor(path: &Path) -> bool {
    let folders = [folder(path), Path::new("/dev/fd")].map(fs::canonicalize);
    matches!(folders, [Ok(a), Ok(b)] if a == b)
}

fn is_same(a: io::Result<Handle>, b: io::Result<Handle>) -> bool {
    matches!((a, b), (Ok(a), Ok(b)) if a == b)
}

fn fill(file: &File, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    contents(&mut out)?;
    out.flush()
}

fn unwritable(name: &Path, error: io::Error) -> Failure {
    match error.kind() {
        ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::Input(format!("cannot write {}: {error}", name.display())),
    }
}
