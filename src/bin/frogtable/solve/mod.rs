//! `frogtable solve`.

mod all;
mod format;
mod greedy;
mod plain;
mod solution;
mod svg;

use std::io::Write;

use frogtable::Outcome;

use crate::failure::Failure;
use crate::notation::{CountFrom, Notation};
use crate::puzzle_args::PuzzleArgs;
use crate::{json, source};
use format::{Format, print};
use solution::Solution;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the solution
    #[arg(long, default_value = "text")]
    format: Format,
    /// Print every optimal solution, in canonical order
    #[arg(long, conflicts_with = "greedy")]
    all: bool,
    /// The most solutions that --all prints
    #[arg(long, value_name = "N|all", default_value = "100", requires = "all")]
    limit: all::Limit,
    /// Leave out the number of solutions, which --all counts last
    #[arg(long, requires = "all")]
    quick: bool,
    /// Use no table: classic swap from its start, for teams of any size
    #[arg(long, conflicts_with = "table")]
    greedy: bool,
    #[command(flatten)]
    count_from: CountFrom,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let Args { format, puzzle, .. } = args;
    let notation = Notation::new(&args.count_from, puzzle);
    if args.all && *format == Format::Svg {
        return Err(Failure::with_help(
            "--all cannot be used with --format svg: a picture shows one solution",
            "drop --all, or choose another format",
        ));
    }
    if args.greedy {
        let solution = Solution::greedy(greedy::teams(puzzle)?);
        // `hops` prints no boards. JSON holds the most: the start, the goal, the row and a copy.
        if *format != Format::Hops {
            (puzzle.max_memory).check("printing the boards", 4 * solution.stones)?;
        }
        return Ok(print(solution, *format, notation, out)?);
    }

    let mut source = source::open(puzzle, Failure::Input)?;
    let start = source::start(puzzle, &source)?;
    let table = source.table(start).map_err(Failure::input)?;
    let goal = table.goal();
    if table.probe(start) == Ok(Outcome::Dead) {
        if *format == Format::Json {
            let (start, goal) = (start.to_string(), goal.to_string());
            json::write_moves(out, &start, &goal, None, &mut std::iter::empty())?;
        }
        let [start, goal] = [start, goal].map(|board| notation.legend.display(board));
        return Err(Failure::Negative(format!(
            "'{start}' is a dead end: no moves lead to '{goal}'"
        )));
    }
    if args.all {
        let (max_memory, limit, quick) = (puzzle.max_memory, args.limit, args.quick);
        return all::run(table, max_memory, limit, quick, *format, notation, out);
    }
    let line = table.line(start).map_err(Failure::input)?;
    Ok(print(Solution::new(table, line), *format, notation, out)?)
}
