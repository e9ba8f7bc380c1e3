//! The `frogtable` command. `docs/cli.md` is its reference.
//!
//! | Modules | Hold |
//! |---|---|
//! | `args`, `puzzle_args`, `memory_limit` | the commands, and the options that they share |
//! | `solve`, `hint`, `replay`, `grade`, `info`, `export`, `check`, `completions` | a command each, which parses, calls and prints |
//! | `puzzle`, `tables`, `table_file`, `forward` | a puzzle; finding or reading its table; the search from one board that stands in for it |
//! | `distances` | one board's moves and solutions, from either |
//! | `input`, `normalise`, `list` | reading text as it was saved; a list of boards |
//! | `answer`, `review` | reading a game, or finding one in a program's output; rating it |
//! | `notation`, `grid`, `terminal`, `failure` | what commands print: boards and moves, a game, colour and progress, errors |
//!
//! - The library reads each board and move. `answer` finds where they stand in other text. It knows the
//!   puzzle, so it can take a reading that is a solution.
//! - A table that is exact for only some boards is never a `Table`. The forward search gives distances
//!   alone, and its commands work from those.

#![deny(unsafe_code)]

mod answer;
mod args;
mod check;
mod completions;
mod distances;
mod export;
mod failure;
mod forward;
mod grade;
mod grid;
mod hint;
mod info;
mod input;
mod list;
mod memory_limit;
mod normalise;
mod notation;
mod puzzle;
mod puzzle_args;
mod replay;
mod review;
mod solve;
mod table_file;
mod tables;
mod terminal;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use args::Command;
use failure::{Failure, after_report};

fn main() -> ExitCode {
    memory_limit::release_freed_blocks();
    let mut out = BufWriter::new(terminal::stdout());
    let result = match args::parse() {
        Ok(Command::Solve(args)) => solve::run(&args, &mut out),
        Ok(Command::Hint(args)) => hint::run(&args, &mut out),
        Ok(Command::Replay(args)) => replay::run(&args, &mut out),
        Ok(Command::Grade(args)) => grade::run(&args, &mut out),
        Ok(Command::Info(args)) => info::run(&args, &mut out),
        Ok(Command::Export(args)) => export::run(&args, &mut out),
        Ok(Command::Check(args)) => check::run(&args, &mut out),
        Ok(Command::Completions(args)) => completions::run(&args, Command::command(), &mut out),
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            Err(Failure::Reported)
        }
        Err(help) => help.print().map_err(Failure::from),
    };
    // Flush the results before any error message. Failing to write them is an error too.
    match after_report(out.flush(), result) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
