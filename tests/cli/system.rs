//! Terminals, pipes, full disks and limits.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Command, Stdio};

use rustix::pty::{self, OpenptFlags};

use crate::run::{BINARY, Run, command, run_with};

/// Runs `command` at a terminal until it ends or shows `enough`, and returns what it showed.
fn at_terminal(mut command: Command, enough: &str) -> String {
    let screen =
        pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&screen).unwrap();
    let name = pty::ptsname(&screen, []).unwrap().into_string().unwrap();
    let terminal = || File::options().write(true).open(&name).unwrap();
    let mut child = command
        .env("TERM", "xterm")
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    drop(command);

    let (mut screen, mut shown, mut buffer) = (File::from(screen), String::new(), [0; 4096]);
    while let (false, Ok(count @ 1..)) = (shown.contains(enough), screen.read(&mut buffer)) {
        shown += &String::from_utf8_lossy(&buffer[..count]);
    }
    child.kill().unwrap();
    child.wait().unwrap();
    shown
}

/// Runs a shell script in which `$0` is the binary.
fn shell(script: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    Run(Command::new("sh")
        .args(["-c", script, BINARY])
        .current_dir(&folder)
        .output()
        .unwrap())
}

#[test]
fn colour_is_only_for_a_terminal_and_never_under_no_color() {
    for words in ["solve swap", "hint swap", "--help"] {
        assert!(
            at_terminal(command(words, &[]), "\0").contains('\x1b'),
            "{words}"
        );

        let mut refused = command(words, &[]);
        refused.env("NO_COLOR", "1");
        let shown = at_terminal(refused, "\0");
        assert!(shown.contains('>') && !shown.contains('\x1b'), "{words}");

        let piped = Run(command(words, &[])
            .env("CLICOLOR_FORCE", "1")
            .output()
            .unwrap());
        assert!(!piped.ok().contains('\x1b'), "{words}");
    }
}

#[test]
fn a_terminal_gets_no_binary_output() {
    assert!(
        at_terminal(command("export swap", &[]), "\0").starts_with("error: a table file is binary")
    );
    assert!(at_terminal(command("export swap --format csv", &[]), "\0").starts_with("board,"));
}

#[test]
fn long_work_shows_a_progress_bar() {
    let total = "of at most 129,140,163 boards";
    assert!(at_terminal(command("solve crossing --teams 8", &[]), total).contains(total));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for words in [
        "solve swap --teams 4000000000 --greedy --format hops",
        "solve swap --teams 5000 --greedy --format json",
        "export crossing --teams 4 --format csv",
    ] {
        let mut child = command(words, &[])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        Run(child.wait_with_output().unwrap()).ok();
    }
}

#[test]
fn output_that_cannot_be_written_is_a_message() {
    for words in [
        "solve swap",
        "hint swap --format json",
        "info swap",
        "export swap",
        "check",
        "--help",
    ] {
        shell(&format!("$0 {words} >/dev/full")).refused(&["error: cannot write the output"]);
    }
    shell("$0 solve 2>/dev/full").refused(&[]);
    shell("$0 export swap -o /dev/full").refused(&["cannot write /dev/full"]);
}

#[test]
fn an_export_that_fails_or_is_killed_midway_leaves_the_old_file() {
    let export = "ulimit -f 8; $0 export crossing --teams 4 -o t";
    let failed = shell(&format!(
        "echo old >t; (trap '' XFSZ; {export}); cat t; ls -A"
    ));
    assert_eq!(failed.ends(0, &["cannot write t"]), "old\nt\n");
    assert_eq!(
        shell(&format!("echo old >t; ({export}) || cat t")).stdout(),
        "old\n"
    );
}

#[test]
fn an_export_keeps_a_link_and_the_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let (target, link) = (folder.path().join("target"), folder.path().join("link"));
    fs::write(&target, "old").unwrap();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&target, &link).unwrap();

    run_with("export swap --format csv -o", &[link.to_str().unwrap()]).ok();
    assert!(link.is_symlink() && fs::read(&target).unwrap().starts_with(b"board,"));
    assert_eq!(
        fs::metadata(&target).unwrap().permissions().mode() & 0o777,
        0o640
    );
    assert_eq!(
        shell("umask 022; $0 export swap -o t; stat -c %a t").ok(),
        "644\n"
    );
}

#[test]
fn a_lack_of_memory_is_never_an_abort() {
    let limited = |words| shell(&format!("ulimit -v 100000; $0 {words}"));
    limited("solve crossing --teams 10").refused(&["memory limit"]);
    limited("solve crossing --teams 8").refused(&["the system refused"]);
    limited("solve swap --teams 8 --gaps 16").refused(&["the system refused"]);
    limited("solve --table /dev/zero").refused(&["does not begin as"]);
}

#[test]
fn a_list_of_boards_is_never_held_in_memory() {
    let huge_line = "(head -c 300000000 /dev/zero; echo; echo '<_>')";
    let found = shell(&format!(
        "{huge_line} | (ulimit -v 100000; $0 hint swap --boards -)"
    ));
    assert_eq!(
        found.ends(2, &["line 1: the line is longer"]),
        "<_>  solved\n"
    );
}
