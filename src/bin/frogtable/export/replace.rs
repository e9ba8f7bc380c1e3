//! Replacing a regular file atomically: a complete copy is made beside it, and renamed over it.
//!
//! The contents first go to a file with no name, so that a run that is killed leaves nothing behind.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::terminal;

/// Fails where `replace` would for a cause that is known beforehand.
pub fn check(path: &Path) -> io::Result<()> {
    with_signals_blocked(|| {
        // This covers a sticky folder too, which protects only the files of other owners.
        copy_beside(path, &mut io::empty())?;
        // A hard link cannot cross mounts, even where a bind mount has the device of its folder.
        match create_in(folder(path), |name| fs::hard_link(path, name)) {
            Err(error) if error.kind() == ErrorKind::CrossesDevices => {
                Err(irreplaceable("it is a mount point"))
            }
            _ => Ok(()),
        }
    })
}

/// Puts what `fill` writes at `path`. A file that is there keeps its access.
pub fn replace(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    // Without `O_TMPFILE`, the file has a name for a moment.
    let mut unnamed = with_signals_blocked(|| tempfile::tempfile_in(folder(path)))?;
    // The spinner's thread inherits the signal mask, so only this thread receives signals.
    let _spinner = with_signals_blocked(|| Ok(terminal::progress("writing", None)))?;
    fill(&unnamed)?;
    unnamed.rewind()?;
    with_signals_blocked(|| {
        let copy = copy_beside(path, &mut unnamed)?;
        copy.as_file().sync_all()?;
        copy.persist(path)?;
        Ok(())
    })
}

/// A new file beside `path`, with `contents` and its access.
fn copy_beside(path: &Path, contents: &mut impl Read) -> io::Result<NamedTempFile> {
    let (folder, has_old) = (folder(path), path.exists());
    let mut options = File::options();
    // It is private until it has the old file's access. With no old file, the umask decides.
    #[cfg(unix)]
    if has_old {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.write(true).create_new(true);
    let mut copy = create_in(folder, |name| options.open(name)).map_err(|error| {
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
    io::copy(contents, copy.as_file_mut())?;
    if has_old {
        copy_access(path, copy.as_file())?;
    }
    Ok(copy)
}

/// The folder that holds `path`. That of `a/b/` is `a/b`.
pub fn folder(path: &Path) -> &Path {
    if path.to_string_lossy().ends_with(std::path::is_separator) {
        return path;
    }
    let parent = path.parent().filter(|&parent| parent != Path::new(""));
    parent.unwrap_or(Path::new("."))
}

/// Calls `create` with an unused name in `folder`. Dropping the result removes that name.
fn create_in<T>(
    folder: &Path,
    create: impl Fn(&Path) -> io::Result<T>,
) -> io::Result<NamedTempFile<T>> {
    (tempfile::Builder::new().prefix(".frogtable-")).make_in(folder, create)
}

/// Gives `new` the owner, group and mode of `old`, and on Linux its access control list and security
/// label. Only what differs is set, since some file systems allow no change.
fn copy_access(old: &Path, new: &File) -> io::Result<()> {
    let cannot_give =
        |what, error| irreplaceable(&format!("a new file cannot be given its {what}: {error}"));
    let metadata = old.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let (own, uid, gid) = (new.metadata()?, metadata.uid(), metadata.gid());
        if (own.uid(), own.gid()) != (uid, gid) {
            fchown(new, Some(uid), Some(gid))
                .map_err(|error| cannot_give("owner and group", error))?;
        }
    }
    #[cfg(target_os = "linux")]
    for (name, what) in [
        ("system.posix_acl_access", "access control list"),
        ("system.nfs4_acl", "access control list"),
        ("security.selinux", "security label"),
    ] {
        copy_attribute(old, new, name).map_err(|error| cannot_give(what, error))?;
    }
    if new.metadata()?.permissions() != metadata.permissions() {
        (new.set_permissions(metadata.permissions()))
            .map_err(|error| cannot_give("mode", error))?;
    }
    Ok(())
}

/// Gives `new` the extended attribute `name` of `old`, or none if `old` has none.
#[cfg(target_os = "linux")]
fn copy_attribute(old: &Path, new: &File, name: &str) -> io::Result<()> {
    use xattr::FileExt;
    match xattr::get(old, name) {
        Err(error) if error.kind() == ErrorKind::Unsupported => Ok(()),
        Err(error) => Err(error),
        Ok(value) if value == new.get_xattr(name)? => Ok(()),
        Ok(Some(value)) => new.set_xattr(name, &value),
        Ok(None) => new.remove_xattr(name),
    }
}

fn irreplaceable(cause: &str) -> io::Error {
    io::Error::other(format!(
        "the file cannot be replaced, since {cause}\n  \
         help: choose another name, or write '> FILE' in place of -o if it is not the --table file"
    ))
}

/// A signal that arrives during `work` takes effect after it, if every other thread blocks it too.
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
