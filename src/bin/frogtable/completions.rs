//! `frogtable completions`.

use std::io::Write;

use clap_complete::Shell;

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: &Args, all: clap::Command, out: &mut dyn Write) -> Result<(), Failure> {
    // The parser takes any word there, since with --table it is a board.
    let mut all = all.mut_subcommands(|command| {
        command.mut_args(|arg| match arg.get_id().as_str() {
            "first" => arg.value_parser(["crossing", "swap"]),
            _ => arg,
        })
    });
    // `generate` panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut all, "frogtable", &mut script);
    Ok(out.write_all(&script)?)
}
