//! Terminals, pipes, full disks and limits.

use std::fs::File;
use std::io::Read;
use std::process::{Child, Command, Stdio};

use rustix::pty::{self, OpenptFlags};

use crate::run::{Run, command, shell};

/// A new terminal's screen, and the name of its device.
fn new_terminal() -> (File, String) {
    let screen =
        pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&screen).unwrap();
    let name = pty::ptsname(&screen, []).unwrap().into_string().unwrap();
    (screen.into(), name)
}

/// Runs `command` at a terminal until it ends or shows `enough`, and returns what it showed.
fn watch(mut command: Command, enough: &str) -> (String, Child) {
    let (mut screen, name) = new_terminal();
    let terminal = || File::options().write(true).open(&name).unwrap();
    let child = command
        .env("TERM", "xterm")
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    drop(command);

    let (mut shown, mut buffer) = (String::new(), [0; 4096]);
    while let (false, Ok(count @ 1..)) = (shown.contains(enough), screen.read(&mut buffer)) {
        shown += &String::from_utf8_lossy(&buffer[..count]);
    }
    (shown, child)
}

/// What a terminal shows of a run that must print only text, and end with this status.
#[track_caller]
pub fn at_terminal(command: Command, status: i32) -> String {
    let (shown, mut child) = watch(command, "\0");
    assert_eq!(child.wait().unwrap().code(), Some(status), "{shown}");
    assert!(!shown.contains('\0'), "{shown:?}");
    shown
}

#[test]
fn colour_is_only_for_a_terminal_and_never_under_no_color() {
    for words in ["solve swap", "hint swap", "--help"] {
        assert!(
            at_terminal(command(words, &[]), 0).contains('\x1b'),
            "{words}"
        );

        let mut refused = command(words, &[]);
        refused.env("NO_COLOR", "1");
        let shown = at_terminal(refused, 0);
        assert!(shown.contains('>') && !shown.contains('\x1b'), "{words}");

        let piped = Run(command(words, &[])
            .env("CLICOLOR_FORCE", "1")
            .output()
            .unwrap());
        assert!(!piped.ok().contains('\x1b'), "{words}");
    }
}

#[test]
fn long_work_shows_a_progress_bar() {
    let total = "of at most 129,140,163 boards";
    let (shown, mut child) = watch(command("solve crossing --teams 8 --backward", &[]), total);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(shown.contains(total), "{shown}");
}

#[test]
fn quick_work_shows_nothing() {
    let export = command("export swap --teams 4 -o /dev/null", &[]);
    assert_eq!(at_terminal(export, 0), "");
}

#[test]
fn the_progress_of_work_on_every_board_names_quick() {
    for words in [
        "info crossing --teams 8",
        "check crossing --teams 8",
        "export crossing --teams 8 --compact --format c",
        "solve crossing --teams 8 --all --limit 1",
    ] {
        let (shown, mut child) = watch(command(words, &[]), "--quick");
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(shown.contains("--quick leaves"), "{words}: {shown}");
    }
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
        "completions bash",
        "--help",
    ] {
        shell(&format!("$0 {words} >/dev/full")).refused(&["error: cannot write the output"]);
    }
    shell("$0 solve 2>/dev/full").refused(&[]);
    shell("$0 export swap -o /dev/full").refused(&["cannot write /dev/full"]);
}

#[test]
fn a_lack_of_memory_is_never_an_abort() {
    let limited = |words| shell(&format!("ulimit -d 8000; $0 {words}"));
    limited("export crossing --teams 10").refused(&["memory limit"]);
    limited("export crossing --teams 8").refused(&["the system refused"]);
    limited("solve swap --teams 15 --backward").refused(&["the system refused"]);
    limited("solve crossing --teams 15").refused(&["the system refused"]);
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

#[test]
fn a_table_is_not_awaited_from_a_terminal() {
    let (_screen, name) = new_terminal();
    // The second solve would be refused for its memory.
    for words in [
        "solve --table -",
        "check crossing --teams 16+15 --against -",
    ] {
        let keyboard = File::open(&name).unwrap();
        let found = Run(command(words, &[]).stdin(keyboard).output().unwrap());
        found.refused(&["standard input is a terminal"]);
    }
}
