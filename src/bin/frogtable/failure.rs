//! The ways that a command ends badly, with their messages and exit statuses.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug)]
pub enum Failure {
    /// The answer is no: the board is dead, or a check failed.
    No(String),
    /// The usage or the input is bad.
    Bad(String),
    /// The same, and standard error already says so.
    Reported,
    /// The reader has seen enough.
    PipeClosed,
}

impl Failure {
    pub fn bad(cause: impl Display) -> Self {
        Self::Bad(cause.to_string())
    }

    pub fn with_help(cause: impl Display, help: impl Display) -> Self {
        Self::Bad(format!("{cause}\n  help: {help}"))
    }

    /// The same failure, with its place in front.
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Bad(cause) => Self::Bad(format!("{place}: {cause}")),
            other => other,
        }
    }

    /// Prints the message, if there is one, and gives the exit status.
    pub fn report(&self) -> ExitCode {
        if let Self::No(message) | Self::Bad(message) = self {
            // With standard error gone too, the status is all that is left.
            let _ = writeln!(io::stderr(), "error: {message}");
        }
        ExitCode::from(match self {
            Self::PipeClosed => 0,
            Self::No(_) => 1,
            Self::Bad(_) | Self::Reported => 2,
        })
    }
}

/// A bare `?` on I/O is for output. An error in input must name its file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::PipeClosed,
            _ => Self::Bad(format!("cannot write the output: {error}")),
        }
    }
}

pub fn unreadable(name: impl Display, error: io::Error) -> Failure {
    Failure::Bad(format!("cannot read {name}: {error}"))
}
