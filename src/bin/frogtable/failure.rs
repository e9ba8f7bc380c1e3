//! The ways that a command fails, with their messages and exit statuses, and its warnings.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Clone, Debug)]
pub enum Failure {
    /// The answer is no: the board is dead, or a check failed.
    Negative(String),
    /// The same, and standard output already says so.
    NegativeReported,
    /// The usage or the input is bad.
    Input(String),
    /// The same, and the output already says so.
    Reported,
    /// A table file was read but does not load. That is bad input, except to `check`.
    Damaged(String),
    /// The program that reads the output has closed the pipe.
    PipeClosed,
}

impl Failure {
    pub fn input(cause: impl Display) -> Self {
        Self::Input(cause.to_string())
    }

    pub fn with_help(cause: impl Display, help: impl Display) -> Self {
        Self::Input(format!("{cause}\n  help: {help}"))
    }

    /// The same failure, with its place in front.
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Input(cause) => Self::Input(format!("{place}: {cause}")),
            other => other,
        }
    }

    pub fn on_line(self, line: u64) -> Self {
        self.at(format_args!("line {line}"))
    }

    /// The message on one line.
    pub fn message(&self) -> String {
        match self {
            Self::Negative(message) | Self::Input(message) => message.replace("\n  help: ", "; "),
            _ => String::new(),
        }
    }

    /// Prints the message, if there is one, and gives the exit status.
    pub fn report(&self) -> ExitCode {
        if let Self::Negative(message) | Self::Input(message) | Self::Damaged(message) = self {
            // If standard error cannot be written, the exit status still reports the failure.
            let _ = writeln!(io::stderr(), "error: {message}");
        }
        ExitCode::from(match self {
            Self::PipeClosed => 0,
            Self::Negative(_) | Self::NegativeReported => 1,
            Self::Input(_) | Self::Reported | Self::Damaged(_) => 2,
        })
    }
}

/// A bare `?` on I/O is for output. An error in input must name its file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Input(format!("cannot write the output: {error}")),
        }
    }
}

/// The `verdict`, once its report is `printed`. A reader that closes the pipe early does not turn a
/// failure into status 0.
pub fn after_report(printed: io::Result<()>, verdict: Result<(), Failure>) -> Result<(), Failure> {
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => verdict,
    }
}

pub fn unreadable(name: impl Display, error: io::Error) -> Failure {
    Failure::Input(format!("cannot read {name}: {error}"))
}

pub fn warn(cause: impl Display, help: impl Display) {
    // A warning that cannot be shown does not stop the command.
    let _ = writeln!(io::stderr(), "warning: {cause}\n  help: {help}");
}
