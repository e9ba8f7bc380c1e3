//! `frogtable check`.

use std::io::Write;

use frogtable::generate::Fingerprint;
use frogtable::{Table, tables};

use crate::failure::Failure;
use crate::puzzle::Puzzle;
use crate::shelf::Shelf;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// Also fail unless the table has this fingerprint
    #[arg(long, value_name = "FINGERPRINT")]
    expect: Option<Fingerprint>,
    #[command(flatten)]
    puzzle: Puzzle,
}

pub fn run(Args { expect, puzzle }: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    if puzzle.is_named() || expect.is_some() {
        let mut shelf = Shelf::open_with(puzzle, Failure::No)?;
        let table = shelf.start_table(puzzle)?;
        return check(
            &format!(
                "'{}' to '{}' ({})",
                table.start(),
                table.goal(),
                table.rules()
            ),
            table,
            *expect,
            out,
        );
    }
    let families = [
        ("CROSSING", tables::crossing as fn(_) -> _),
        ("SWAP", tables::swap),
    ];
    for (family, by_size) in families {
        for (frogs, table) in (1..).map_while(|frogs| Some((frogs, by_size(frogs)?))) {
            check(&format!("{family}_{frogs}"), table, None, out)?;
        }
    }
    Ok(())
}

fn check(
    name: &str,
    table: Table<'_>,
    expect: Option<Fingerprint>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let proven = terminal::with_progress("checking", None, |_| {
        table.verify().map(|()| table.fingerprint())
    });
    let found = proven.map_err(|error| Failure::No(format!("{name} is wrong: {error}")))?;
    if let Some(expected) = expect.filter(|&expected| expected != found) {
        return Err(Failure::No(format!(
            "{name} is right, but it is not the expected table\n  expected {expected}\n     found {found}"
        )));
    }
    Ok(writeln!(out, "ok  {found}  {name}")?)
}
