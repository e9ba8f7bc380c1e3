use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_frogtable");

/// The binary with these words, which are split at spaces, and then the `whole` arguments.
pub fn command(words: &str, whole: &[&str]) -> Command {
    let mut command = Command::new(BINARY);
    command
        .args(words.split_whitespace())
        .args(whole)
        .env_remove("NO_COLOR");
    command
}

/// The words that name a puzzle with this start and goal. Crossing takes no `--goal`.
pub fn puzzle_words(puzzle: &str, start: &str, goal: &str) -> String {
    if puzzle.starts_with("crossing") {
        return format!("{puzzle} {start}");
    }
    format!("{puzzle} {start} --goal {goal}")
}

/// The `args` of a case in `tests/data`.
pub fn case_words(case: &Value) -> String {
    let words = case["args"].as_array().unwrap().iter();
    Vec::from_iter(words.map(|word| word.as_str().unwrap())).join(" ")
}

pub fn run(words: &str) -> Run {
    run_with(words, &[])
}

pub fn run_with(words: &str, whole: &[&str]) -> Run {
    Run(command(words, whole).output().unwrap())
}

/// Runs a shell script in which `$0` is the binary.
#[cfg(unix)]
pub fn shell(script: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    Run(Command::new("sh")
        .args(["-c", script, BINARY])
        .current_dir(&folder)
        .output()
        .unwrap())
}

pub fn feed(words: &str, input: &[u8]) -> Run {
    let mut command = command(words, &[]);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        Run(child.wait_with_output().unwrap())
    })
}

pub struct Run(pub Output);

impl Run {
    pub fn stdout(&self) -> &str {
        std::str::from_utf8(&self.0.stdout).unwrap()
    }

    pub fn stderr(&self) -> &str {
        std::str::from_utf8(&self.0.stderr).unwrap()
    }

    /// Standard output, from a run that must succeed without a message.
    #[track_caller]
    pub fn ok(&self) -> &str {
        std::str::from_utf8(self.bytes()).unwrap()
    }

    /// The same, for output that is not text.
    #[track_caller]
    pub fn bytes(&self) -> &[u8] {
        assert_eq!((self.0.status.code(), self.stderr()), (Some(0), ""));
        &self.0.stdout
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.ok().lines().count(), 1);
        serde_json::from_str(self.stdout()).unwrap()
    }

    /// Standard output, from a run that must end with this status and say each of these things.
    #[track_caller]
    pub fn ends(&self, status: i32, says: &[&str]) -> &str {
        assert_eq!(self.0.status.code(), Some(status), "{}", self.stderr());
        for words in says {
            assert!(
                self.stderr().contains(words),
                "no {words:?} in {}",
                self.stderr()
            );
        }
        self.stdout()
    }

    /// The run must be refused as bad usage or input, with no output.
    #[track_caller]
    pub fn refused(&self, says: &[&str]) {
        assert_eq!(self.ends(2, says), "");
    }
}
