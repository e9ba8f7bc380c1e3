//! A file that has no name until it is complete, so that a run that ends early leaves nothing behind.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::path::Path;

use tempfile::NamedTempFile;

use super::access;

pub struct Draft<'a> {
    file: File,
    folder: &'a Path,
}

impl<'a> Draft<'a> {
    pub fn new(folder: &'a Path) -> io::Result<Self> {
        // Without `O_TMPFILE`, the file has a name for a moment.
        let file = with_signals_blocked(|| tempfile::tempfile_in(folder)).map_err(|error| {
            let folder = folder.display();
            io::Error::other(match error.kind() {
                ErrorKind::NotFound => {
                    format!("the folder {folder} does not exist\n  help: create it first")
                }
                _ => format!(
                    "no file can be created in the folder {folder}: {error}\n  \
                     help: choose another folder, or redirect the output in place of -o"
                ),
            })
        })?;
        Ok(Self { file, folder })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    /// Puts the contents at `path`, which is in the draft's folder. A file that is there keeps its
    /// access: it is replaced if a new file can be given the same, and overwritten otherwise.
    pub fn commit(self, path: &Path) -> io::Result<()> {
        let keep_access = |new: &File| match path.exists() {
            true => access::copy(path, new),
            false => Ok(()),
        };
        with_signals_blocked(|| {
            if keep_access(&self.file).is_err() {
                return self.overwrite(&File::options().write(true).open(path)?);
            }
            #[cfg(target_os = "linux")]
            if let Ok(link) = self.beside(|name| link(&self.file, name)) {
                return Ok(link.persist(path)?);
            }
            // `create_new` follows the umask, where tempfile's own mode is 0600.
            let copy = self.beside(|name| File::create_new(name))?;
            keep_access(copy.as_file())?;
            self.overwrite(copy.as_file())?;
            copy.persist(path)?;
            Ok(())
        })
    }

    /// Calls `create` with an unused name in the folder. Dropping the result removes that name.
    fn beside<T>(&self, create: impl Fn(&Path) -> io::Result<T>) -> io::Result<NamedTempFile<T>> {
        (tempfile::Builder::new().prefix(".frogtable-")).make_in(self.folder, create)
    }

    /// Copies the contents into `target`. The part past its end goes first, so that a full disk
    /// leaves it as it was.
    fn overwrite(&self, mut target: &File) -> io::Result<()> {
        let (old_length, mut source) = (target.metadata()?.len(), &self.file);
        let mut copy = move |offset, length| {
            source.seek(SeekFrom::Start(offset))?;
            target.seek(SeekFrom::Start(offset))?;
            io::copy(&mut source.take(length), &mut target)
        };
        if let Err(error) = copy(old_length, u64::MAX) {
            return target.set_len(old_length).and(Err(error));
        }
        copy(0, old_length)?;
        target.set_len(self.file.metadata()?.len())?;
        target.sync_all()
    }
}

/// Gives a name to a file that was opened with `O_TMPFILE`.
#[cfg(target_os = "linux")]
fn link(file: &File, name: &Path) -> io::Result<()> {
    use nix::fcntl::{AT_FDCWD, AtFlags};
    use std::os::fd::AsRawFd;
    let open = format!("/proc/self/fd/{}", file.as_raw_fd());
    let follow = AtFlags::AT_SYMLINK_FOLLOW;
    Ok(nix::unistd::linkat(
        AT_FDCWD, &*open, AT_FDCWD, name, follow,
    )?)
}

/// A signal that arrives during `work` takes effect after it. No other thread may be running, since
/// that one would receive the signal.
fn with_signals_blocked<T>(work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(unix)]
    use nix::sys::signal::{SigSet, SigmaskHow};
    #[cfg(unix)]
    let mask = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let result = work();
    #[cfg(unix)]
    mask.thread_set_mask()?;
    result
}
