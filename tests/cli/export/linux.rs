//! `export -o` with links, pipes, terminals and permissions.

use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::files::Folder;
use crate::run::{BINARY, Run, command, run, shell};
use crate::system::at_terminal;

const NOBODY: u32 = 65534;

#[test]
fn an_export_that_fails_midway_leaves_only_the_old_file() {
    let failed = shell(
        "echo old >t; (ulimit -f 8; env --ignore-signal=XFSZ $0 export crossing --teams 4 -o t)
         echo $?; cat t; ls -A",
    );
    assert_eq!(failed.ends(0, &["cannot write t"]), "2\nold\nt\n");
}

#[test]
fn a_signal_ends_an_export_and_leaves_only_the_old_file() {
    for signal in [
        Signal::SIGINT,
        Signal::SIGTERM,
        Signal::SIGHUP,
        Signal::SIGKILL,
    ] {
        let folder = Folder::with("t", b"old");
        // This listing takes gigabytes. The tests may have been started with a signal ignored.
        let mut export = Command::new("env");
        export
            .args(["--default-signal", BINARY])
            .current_dir(&folder.0);
        export.args("export crossing --teams 8 --compact --format csv -o t".split(' '));
        let mut child = export.spawn().unwrap();
        let open_files = format!("/proc/{}/fd", child.id());
        let is_output = |file: fs::DirEntry| {
            let is_here = |path: PathBuf| path.starts_with(folder.0.path().canonicalize().unwrap());
            file.path().read_link().is_ok_and(is_here)
                && file.path().metadata().is_ok_and(|file| file.len() > 3)
        };
        while !fs::read_dir(&open_files).unwrap().flatten().any(is_output) {
            assert_eq!(child.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(5));
        }
        kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(signal as i32));
        assert_eq!(folder.read("t"), b"old");
        assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1, "{signal}");
    }
}

const ACL: &str = "system.posix_acl_access";

/// An access control list as Linux stores it. The owner and `NOBODY` may write, and the group only
/// read, so the mask has more rights than the group.
fn acl() -> Vec<u8> {
    let entry = |(tag, rights, id): (u16, u16, u32)| {
        [
            &tag.to_le_bytes()[..],
            &rights.to_le_bytes(),
            &id.to_le_bytes(),
        ]
        .concat()
    };
    let entries = [
        (1, 6, !0),
        (2, 6, NOBODY),
        (4, 4, !0),
        (16, 6, !0),
        (32, 0, !0),
    ];
    [vec![2, 0, 0, 0], entries.map(entry).concat()].concat()
}

/// A file's mode and access control list.
fn access(path: &Path) -> (u32, Option<Vec<u8>>) {
    let mode = path.metadata().unwrap().mode() & 0o7777;
    (mode, xattr::get(path, ACL).unwrap())
}

#[test]
fn a_replaced_file_keeps_its_owner_and_access_control_list() {
    let folder = Folder::with("t", b"old");
    let path = folder.0.path().join("t");
    xattr::set(&path, ACL, &acl()).unwrap();
    // Only root can give a file away, and only root's export could take it back.
    if is_root() {
        chown(&path, Some(NOBODY), Some(NOBODY)).unwrap();
    }
    let owner = || path.metadata().map(|t| (t.uid(), t.gid())).unwrap();
    let (before, old) = (owner(), fs::File::open(&path).unwrap());
    folder.run("export swap -o t").ok();
    assert_eq!((owner(), access(&path)), (before, (0o660, Some(acl()))));
    assert_eq!(folder.read("t"), run("export swap").bytes());
    assert_eq!(io::read_to_string(old).unwrap(), "old");
}

#[test]
fn only_a_new_file_gets_the_default_list_of_its_folder() {
    let folder = Folder::with("old", b"old");
    let path = |name| folder.0.path().join(name);
    fs::set_permissions(path("old"), fs::Permissions::from_mode(0o640)).unwrap();
    xattr::set(&folder.0, "system.posix_acl_default", &acl()).unwrap();
    folder.run("export swap -o old").ok();
    folder.run("export swap -o new").ok();
    assert_eq!(access(&path("old")), (0o640, None));
    assert_eq!(access(&path("new")), (0o660, Some(acl())));
}

#[test]
fn a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode_and_links() {
    let found = shell(
        "umask 027; $0 export swap -o t; stat -c %a t; chmod 604 t; ln -s t link
         $0 export swap --format csv -o link && test -L link && stat -c %a t && head -n 1 t",
    );
    assert_eq!(found.ok(), "640\n604\nboard,distance,from,to\n");
}

#[test]
fn a_terminal_gets_no_binary_output_even_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("link");
    symlink("/proc/self/fd/1", &link).unwrap();
    for output in ["-", link.to_str().unwrap()] {
        let shown = |words, status| at_terminal(command(words, &[output]), status);
        assert!(shown("export swap -o", 2).starts_with("error: a table file is binary"));
        assert!(shown("export swap --format csv -o", 0).starts_with("board,"));
    }
}

#[test]
fn a_link_to_an_open_log_appends_to_it_and_stays_a_link() {
    let listing = run("export swap --format csv");
    for descriptor in 1..=3 {
        let export = "$0 export swap --format csv -o link";
        let log = shell(&format!(
            "ln -s /proc/self/fd/{descriptor} link; echo earlier >log
             ({export} && {export}) {descriptor}>>log && test -L link && cat log"
        ));
        assert_eq!(log.ok(), format!("earlier\n{0}{0}", listing.ok()));
    }
}

#[test]
fn a_link_to_standard_output_writes_between_its_other_writers() {
    let log = shell(
        "ln -s /proc/self/fd/1 link
         (echo before; $0 export swap --format csv -o link && echo after) >log; cat log",
    );
    let listing = run("export swap --format csv");
    assert_eq!(log.ok(), format!("before\n{}after\n", listing.ok()));
}

#[test]
fn a_named_pipe_is_written_through_and_may_close_early() {
    let found = shell(
        "mkfifo pipe; head -n 1 pipe &
         $0 export crossing --teams 4 --format csv -o pipe && test -p pipe && wait",
    );
    assert_eq!(found.ok(), "board,distance,from,to\n");
}

#[test]
fn a_dangling_link_is_followed_from_its_own_folder() {
    let found = shell(
        "mkdir a; ln -s a/second first; ln -s target a/second
         $0 export swap --format csv -o first && test -L first -a -L a/second && cat a/target",
    );
    assert_eq!(found.ok(), run("export swap --format csv").ok());
    shell("ln -s missing/t link; $0 export swap -o link").refused(&["missing does not exist"]);
    shell("ln -s link link; $0 export swap -o link").refused(&["cannot write link"]);
}

#[test]
fn the_input_is_known_through_a_link_or_a_redirection() {
    for export in ["--format csv -o link", "--format csv >>t", ">>t"] {
        let script = format!(
            "$0 export swap -o t; cp t copy; ln -s t link; $0 export --table t {export}
             echo $?; cmp t copy"
        );
        assert_eq!(
            shell(&script).ends(0, &["would overwrite the input"]),
            "2\n"
        );
    }
}

/// Runs `script` in `folder`, with the binary as `$0`.
fn shell_in(folder: &Folder, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", script, BINARY]).current_dir(&folder.0);
    shell
}

/// The solve would be refused for its memory, so any other refusal came before it.
const TOO_LARGE: &str = "export crossing --teams 10 -o t";

fn is_root() -> bool {
    tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0
}

/// After `prepare`, an export to `t` by a user who is not root must be refused, and change nothing.
#[track_caller]
fn assert_refused_to_a_user(prepare: &str, says: &[&str]) {
    let folder = Folder::with("t", b"old");
    let prepare = format!("cp $0 frogtable; chmod 755 frogtable; chmod 666 t; {prepare}");
    Run(shell_in(&folder, &prepare).output().unwrap()).ok();
    let mut export = shell_in(&folder, &format!("./frogtable {TOO_LARGE}"));
    if is_root() {
        export.uid(NOBODY).gid(NOBODY);
    }
    Run(export.output().unwrap()).refused(says);
    let left = shell_in(&folder, "chmod 700 .; ls -A; cat t").output();
    assert_eq!(Run(left.unwrap()).ok(), "frogtable\nt\nold");
}

#[test]
fn a_read_only_folder_is_named_as_the_cause() {
    assert_refused_to_a_user("chmod 555 .", &["no file can be created in the folder ."]);
}

#[test]
fn a_file_of_another_owner_or_group_is_refused_before_the_solve() {
    if !is_root() {
        return eprintln!("skipped: only root can make another user's file");
    }
    // In the second, the folder is sticky. In the third, only the group is another's.
    for prepare in ["chmod 777 .", "chmod 1777 .", "chmod 777 .; chown 65534 t"] {
        assert_refused_to_a_user(prepare, &["its owner and group", "'> FILE'"]);
    }
}

#[test]
fn a_mount_point_is_refused_before_the_solve() {
    if !shell("unshare -rm true").0.status.success() {
        return eprintln!("skipped: no mount namespace can be made");
    }
    let found = shell(&format!(
        "echo old >real; touch t; unshare -rm sh -c \"mount --bind real t && $0 {TOO_LARGE}\"
         echo $?; cat real; ls -A"
    ));
    let says = ["it is a mount point", "'> FILE'"];
    assert_eq!(found.ends(0, &says), "2\nold\nreal\nt\n");
}
