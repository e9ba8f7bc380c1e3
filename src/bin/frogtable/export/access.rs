//! Who may read and write a file.

use std::fs::File;
use std::io;
use std::path::Path;

/// Gives `new` the owner, group and permissions of `old`, and on Linux its access control list and
/// security label. It fails where the system does not allow all of that.
pub fn copy(old: &Path, new: &File) -> io::Result<()> {
    let metadata = old.metadata()?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let (own, uid, gid) = (new.metadata()?, metadata.uid(), metadata.gid());
        if (own.uid(), own.gid()) != (uid, gid) {
            fchown(new, Some(uid), Some(gid))?;
        }
    }
    #[cfg(target_os = "linux")]
    for name in [
        "system.posix_acl_access",
        "system.nfs4_acl",
        "security.selinux",
    ] {
        use xattr::FileExt;
        let if_supported = |value: io::Result<_>| match value {
            Err(error) if error.kind() == io::ErrorKind::Unsupported => Ok(None),
            value => value,
        };
        let inherited = if_supported(new.get_xattr(name))?;
        match if_supported(xattr::get(old, name))? {
            value if value == inherited => {}
            Some(value) => new.set_xattr(name, &value)?,
            None => new.remove_xattr(name)?,
        }
    }
    new.set_permissions(metadata.permissions())
}
