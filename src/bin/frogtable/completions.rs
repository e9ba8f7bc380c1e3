//! `frogtable completions`.

use std::collections::BTreeSet;
use std::io::Write;

use clap::{Arg, ArgAction, Command, ValueHint};
use clap_complete::Shell;

use crate::failure::Failure;
use crate::input::takes_path;

const PUZZLES: [&str; 2] = ["crossing", "swap"];

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: &Args, all: Command, out: &mut dyn Write) -> Result<(), Failure> {
    let mut all = all.mut_subcommands(|command| with_puzzles(with_values(command), args.shell));
    // `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut all, "frogtable", &mut script);
    out.write_all(&script)?;
    match args.shell {
        Shell::Bash => out.write_all(BASH_EQUALS.as_bytes())?,
        Shell::Elvish => out.write_all(elvish_files(&all).as_bytes())?,
        _ => {}
    }
    Ok(())
}

/// Bash breaks a word at `=`, so the generated function is given the whole word.
const BASH_EQUALS: &str = r#"
_frogtable_equals() {
    local word=${COMP_LINE:0:COMP_POINT}
    word=${word##* }
    [[ $word == --compact=* ]] || word=$2
    _frogtable "$1" "$word" "$3"
    COMPREPLY=("${COMPREPLY[@]#"${word%"$2"}"}")
}
complete -F _frogtable_equals -o bashdefault -o default frogtable
"#;

/// The generated script for Elvish offers no values, so this adds files after an option that takes one.
fn elvish_files(all: &Command) -> String {
    let args = all.get_subcommands().flat_map(Command::get_arguments);
    let names = args.filter(|arg| takes_path(arg)).flat_map(|arg| {
        let long = arg.get_long().map(|long| format!("--{long} "));
        long.into_iter()
            .chain(arg.get_short().map(|short| format!("-{short} ")))
    });
    let names = String::from_iter(BTreeSet::from_iter(names));
    format!(
        "
var generated = $edit:completion:arg-completer[frogtable]
set edit:completion:arg-completer[frogtable] = {{|@words|
    if (has-value [ {names}] $words[-2]) {{
        edit:complete-filename $words[-1]
    }} else {{
        $generated $@words
    }}
}}
"
    )
}

/// `command` with files offered only for paths.
fn with_values(command: Command) -> Command {
    // A script takes the second file of a list for a positional argument.
    let has_list = command.get_arguments().any(|arg| arg.get_id() == "answers");
    // A script would offer a value after a space, so each `--option=value` is listed as a flag.
    let mut flags = Vec::new();
    let command = command.mut_args(|arg| {
        if let (true, Some(long)) = (arg.is_require_equals_set(), arg.get_long()) {
            let flag = |id: clap::Id, long: String| {
                let help = arg.get_help().cloned().unwrap_or_default();
                Arg::new(id)
                    .long(&*long.leak())
                    .help(help)
                    .action(ArgAction::SetTrue)
            };
            for value in arg.get_possible_values() {
                let long = format!("{long}={}", value.get_name());
                flags.push(flag((&*long.clone().leak()).into(), long));
            }
            flag(arg.get_id().clone(), long.into())
        } else if takes_path(&arg) || (has_list && arg.get_id() == "second") {
            arg.value_hint(ValueHint::FilePath)
        } else if arg.is_positional() && arg.get_possible_values().is_empty() {
            // With `ValueHint::Other` here, zsh would list options but not insert them.
            arg.value_parser([""; 0])
        } else if arg.get_action().takes_values() {
            arg.value_hint(ValueHint::Other)
        } else {
            arg
        }
    });
    command.args(flags)
}

/// `command` with the puzzles' names. The parser takes any word there, since with --table it is a board.
fn with_puzzles(command: Command, shell: Shell) -> Command {
    if !command.get_arguments().any(|arg| arg.get_id() == "first") {
        return command;
    }
    if matches!(shell, Shell::Bash | Shell::Zsh) {
        return command.mut_args(|arg| match arg.get_id().as_str() {
            "first" => arg.value_parser(PUZZLES),
            _ => arg,
        });
    }
    // The other scripts know no word but subcommands and options.
    let puzzles = PUZZLES.map(|name| command.clone().name(name).about(None::<&str>));
    command.subcommands(puzzles).disable_help_subcommand(true)
}
