//! The commands, and how the command line is split into them.

use std::env;

use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser};
use frogtable::Legend;

use crate::{
    check, completions, examples, export, file_args, grade, hint, info, replay, solve, terminal,
    unknown_option,
};

/// Exact answers for the frog-jumping puzzles.
///
/// In crossing, two teams of frogs must all reach the far banks. In swap, they must change places.
#[derive(Parser)]
#[command(name = "frogtable", version, after_help = with_exit_status(examples::OVERVIEW))]
pub enum Command {
    /// Print the shortest solution
    #[command(after_help = with_exit_status(examples::SOLVE))]
    Solve(solve::Args),
    /// Rate every legal move
    #[command(after_help = with_exit_status(examples::HINT))]
    Hint(hint::Args),
    /// Check someone's game, and rate each move
    #[command(after_help = with_exit_status(examples::REPLAY))]
    Replay(replay::Args),
    /// Give a verdict on each file of a class's answers
    #[command(after_help = with_exit_status(examples::GRADE))]
    Grade(grade::Args),
    /// Count a table's boards and solutions, or say how hard each board of a list is
    #[command(after_help = with_exit_status(examples::INFO))]
    Info(info::Args),
    /// Write a table as a file, a listing, a C header or a graph
    #[command(after_help = with_exit_status(examples::EXPORT))]
    Export(export::Args),
    /// Prove a table right; with no puzzle or file, every built-in
    #[command(after_help = with_exit_status(examples::CHECK))]
    Check(check::Args),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions(completions::Args),
}

fn with_exit_status(examples: &str) -> String {
    format!(
        "{examples}\n\n\
         Exit status: 0 done, 1 a dead board, a failed game or a failed check, 2 bad usage or input."
    )
}

/// Reads the command line, where a board may start with `-` and a mistyped option is still an error.
pub fn parse() -> Result<Command, clap::Error> {
    let colour = if terminal::allows_colour() {
        ColorChoice::Auto
    } else {
        ColorChoice::Never
    };
    let command = Command::command().color(colour).mut_subcommands(|command| {
        let name = command.get_name().to_owned();
        let file = match &*name {
            "completions" => return command,
            "check" => " [--table FILE]",
            _ => "",
        };
        command.override_usage(format!(
            "frogtable {name} crossing|swap [BOARD] [OPTIONS]{file}\n       \
             frogtable {name} --table FILE [BOARD] [OPTIONS]"
        ))
    });
    let words = file_args::expand_wildcards(&command, env::args_os().collect());
    let texts: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let legend = texts
        .iter()
        .enumerate()
        .find_map(|(i, word)| match &**word {
            "--frogs" => texts.get(i + 1).map(|next| &**next),
            word => word.strip_prefix("--frogs="),
        });
    // With the boards masked, every word that begins with a dash is an option.
    let masked = texts.iter().map(|word| match &**word {
        word if word != "--" && is_dashed_board(word, legend) => "_",
        word => word,
    });
    let name = texts.get(1).map_or("", |name| name);
    if let Err(error) = command.clone().try_get_matches_from(masked) {
        unknown_option::refuse(error, &command, name)?;
    }
    let dashes = texts.iter().any(|word| is_dashed_board(word, legend));
    let mut command = command.mut_subcommands(|command| {
        command.mut_args(|arg| {
            let board = arg.is_positional() || arg.get_id() == "goal";
            arg.allow_hyphen_values(board && dashes)
        })
    });
    let matches = command.try_get_matches_from_mut(&words)?;
    if let Some((name, matches)) = matches.subcommand() {
        if let Some(command) = command.find_subcommand_mut(name) {
            file_args::refuse_shared_stdin(command, matches)?;
        }
    }
    Command::from_arg_matches(&matches)
}

/// Whether `word` begins with a dash and is more like a board than like an option.
fn is_dashed_board(word: &str, legend: Option<&str>) -> bool {
    // Under a bad legend any letter passes, so that the legend is what is reported.
    let is_stone = |letter| match legend.map(str::parse::<Legend>) {
        Some(Ok(legend)) => legend.parse_board(letter).is_ok(),
        other => other.is_some(),
    };
    let name = word.trim_start_matches('-');
    let is_letter = |c: char| c.is_ascii_alphabetic();
    // The name of a short option is its first letter.
    let length = if word.starts_with("--") {
        name.len()
    } else {
        1
    };
    let is_option = name.starts_with(is_letter) && !name[..length].matches(is_letter).all(is_stone);
    word.starts_with('-') && word != "-" && !is_option
}
