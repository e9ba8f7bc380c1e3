//! The commands, their examples in `--help`, and how the command line is split into them.

use std::env;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ColorChoice, CommandFactory, FromArgMatches, Parser};

use crate::{check, completions, export, grade, hint, info, input, replay, solve, terminal};

/// Exact answers for the frog-jumping puzzles.
///
/// In crossing, two teams of frogs must all reach the far banks. In swap, they must change places.
#[derive(Parser)]
#[command(name = "frogtable", version, after_help = with_exit_status(OVERVIEW))]
pub enum Command {
    /// Print the shortest solution
    #[command(after_help = with_exit_status(SOLVE))]
    Solve(solve::Args),
    /// Rate every legal move
    #[command(after_help = with_exit_status(HINT))]
    Hint(hint::Args),
    /// Check someone's game, and rate each move
    #[command(after_help = with_exit_status(REPLAY))]
    Replay(replay::Args),
    /// Give a verdict on each file of a class's answers
    #[command(after_help = with_exit_status(GRADE))]
    Grade(grade::Args),
    /// Count a table's boards and solutions, or say how hard each board of a list is
    #[command(after_help = with_exit_status(INFO))]
    Info(info::Args),
    /// Write a table as a file, a listing, a C header or a graph
    #[command(after_help = with_exit_status(EXPORT))]
    Export(export::Args),
    /// Prove a table right; with no puzzle or file, every built-in
    #[command(after_help = with_exit_status(CHECK))]
    Check(check::Args),
    /// Print a script that completes commands and options in a shell
    #[command(after_help = COMPLETIONS)]
    Completions(completions::Args),
}

// The tests run each command's examples in a shell, in order.

const OVERVIEW: &str = "\
Examples:
  frogtable solve crossing
  frogtable solve swap '>>_<<<'      # quote arrows: > and < redirect in a shell
  frogtable hint swap 110222         # the same board: 1 heads right, 0 is a gap, 2 heads left
  frogtable grade swap --answers answers/*.txt
  frogtable export --help            # each command has examples of its own";

const SOLVE: &str = "\
Examples:
  frogtable solve crossing
  frogtable solve swap '>>_<<<'      # quote arrows: > and < redirect in a shell
  frogtable solve swap 110222        # the same board: 1 heads right, 0 is a gap, 2 heads left
  frogtable solve crossing --teams 2 --all --limit 5
  frogtable solve swap --teams 2 --format svg > swap.svg
  frogtable solve swap --teams 100 --greedy --format hops";

const HINT: &str = "\
Examples:
  frogtable hint swap '>>_><<<'      # quote arrows: > and < redirect in a shell
  frogtable hint swap LL_LRRR --frogs LR --count-from 1
  frogtable hint swap --boards levels.txt --format json";

const REPLAY: &str = "\
Examples:
  frogtable replay swap --teams 1 --count-from 1 --moves 1-2,3-1,2-3
  frogtable replay swap --answer answers/first.txt --optimal
  frogtable solve swap --format boards | frogtable replay swap --boards -";

const GRADE: &str = "\
Examples:
  frogtable grade swap --answers answers/*.txt
  frogtable grade swap --optimal --answers answers/*.txt   # a longer solution fails
  frogtable grade swap --format csv --answers answers/*.txt > marks.csv";

const INFO: &str = "\
Examples:
  frogtable info swap --teams 4+5 --over frog
  frogtable info crossing --teams 5 --quick --format json
  frogtable info swap --boards levels.txt      # how long and how hard each level is";

const EXPORT: &str = "\
Examples:
  frogtable export swap --teams 10 -o swap10.frog
  frogtable export --table swap10.frog -o swap10.csv
  frogtable export crossing --compact --prefix river -o river.h
  frogtable export swap --format dot --depth 3 --count-from 1 -o swap.dot";

const CHECK: &str = "\
Examples:
  frogtable check                    # every built-in table
  frogtable export swap --teams 4 -o swap4.frog
  frogtable check --table swap4.frog
  frogtable check swap --teams 4 --against swap4.frog      # has any answer changed?";

const COMPLETIONS: &str = "\
Examples:
  eval \"$(frogtable completions bash)\"             # in ~/.bashrc
  frogtable completions zsh > _frogtable           # in a folder of $fpath
  frogtable completions fish > frogtable.fish      # in ~/.config/fish/completions";

fn with_exit_status(examples: &str) -> String {
    format!(
        "{examples}\n\n\
         Exit status: 0 done, 1 a dead board, a failed game or a failed check, 2 bad usage or input."
    )
}

/// Reads the command line, where a board may start with `-` and a mistyped option is still an error.
pub fn parse() -> Result<Command, clap::Error> {
    let colour = match *terminal::HAS_COLOUR {
        true => ColorChoice::Auto,
        false => ColorChoice::Never,
    };
    let mut all = Command::command().color(colour).mut_subcommands(|command| {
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
    // This adds `--help` and each option's number of values, which `for_clap` needs.
    all.build();
    let mut words = Vec::from_iter(env::args_os());
    if let Some(command) = words.get(1).and_then(|name| all.find_subcommand(name)) {
        words = for_clap(command, &words);
    }
    let matches = all.try_get_matches_from_mut(words).map_err(|mut error| {
        if error.kind() == ErrorKind::UnknownArgument {
            // That is clap's advice to write `--` first, which no board needs.
            error.remove(ContextKind::Suggested);
        }
        error
    })?;
    if let Some((name, matches)) = matches.subcommand() {
        if let Some(command) = all.find_subcommand_mut(name) {
            input::refuse_shared_stdin(command, matches)?;
        }
    }
    Command::from_arg_matches(&matches)
}

/// `words` as clap needs them. A board that begins with a dash is joined to its option by `=`, or else
/// moved behind `--`.
fn for_clap(command: &clap::Command, words: &[OsString]) -> Vec<OsString> {
    let texts = Vec::from_iter(words.iter().map(|word| word.to_string_lossy()));
    let legend = texts
        .iter()
        .enumerate()
        .find_map(|(i, text)| match &**text {
            "--frogs" => texts.get(i + 1).map(|next| &**next),
            text => text.strip_prefix("--frogs="),
        });
    let takes_next = |arg: &Arg| arg.get_action().takes_values() && !arg.is_require_equals_set();

    let (mut kept, mut escaped) = (Vec::<OsString>::new(), Vec::new());
    let mut previous = None;
    for (i, (word, text)) in words.iter().zip(&texts).enumerate() {
        let option = find_option(command, text);
        let is_dashed = text.starts_with('-') && text != "-";
        if !is_dashed || option.is_some() || !may_be_board(text, legend.unwrap_or("")) {
            kept.push(word.clone());
        } else if let Some(name) = kept.last_mut().filter(|_| previous.is_some_and(takes_next)) {
            name.extend(["=".as_ref(), word.as_os_str()]);
        } else if text == "--" {
            escaped.extend_from_slice(&words[i + 1..]);
            break;
        } else {
            escaped.push(word.clone());
        }
        previous = option;
    }
    if !escaped.is_empty() {
        kept.push("--".into());
    }
    [kept, escaped].concat()
}

/// The option that `word` names, if it has no value attached.
fn find_option<'a>(command: &'a clap::Command, word: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|arg| {
        arg.get_long()
            .is_some_and(|long| word == format!("--{long}"))
            || arg
                .get_short()
                .is_some_and(|short| word == format!("-{short}"))
    })
}

/// Whether `word`, which begins with a dash, is more like a board than like a mistyped option: the
/// name that it would have begins with no letter, or has only letters of `legend`.
fn may_be_board(word: &str, legend: &str) -> bool {
    let name = word.trim_start_matches('-').to_ascii_lowercase();
    // The name of a short option is its first letter.
    let length = if word.starts_with("--") {
        name.len()
    } else {
        1
    };
    let mut letters = name.chars().take(length).filter(char::is_ascii_alphabetic);
    !name.starts_with(|c: char| c.is_ascii_alphabetic())
        || letters.all(|letter| legend.to_ascii_lowercase().contains(letter))
}
