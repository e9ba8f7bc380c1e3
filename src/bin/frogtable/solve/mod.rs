//! `frogtable solve`.

mod plain;
mod solution;
mod svg;

use std::io::Write;

use clap::ValueEnum;

use crate::failure::Failure;
use crate::json;
use crate::puzzle::Puzzle;
use crate::shelf::Shelf;
use solution::Solution;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the solution
    #[arg(long, default_value = "text")]
    format: Format,
    /// Use no table: classic swap from its start, for teams of any size
    #[arg(long, conflicts_with = "table")]
    greedy: bool,
    #[command(flatten)]
    puzzle: Puzzle,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One object
    Json,
    /// A line a move, with its stone and signed hop
    Hops,
    /// A line a board, as 1, 0 and -1
    Rows,
    /// A picture
    Svg,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let Args { format, puzzle, .. } = args;
    let mut shelf;
    let solution = if args.greedy {
        let solution = Solution::greedy(puzzle.greedy_teams()?);
        // `hops` prints no boards. JSON holds the most: the start, the goal, the row and a copy.
        if *format != Format::Hops {
            puzzle
                .max_memory
                .check("printing the boards", 4 * solution.stones())?;
        }
        solution
    } else {
        shelf = Shelf::open(puzzle)?;
        let table = shelf.start_table(puzzle)?;
        let Some(solution) = Solution::best(table) else {
            let (start, goal) = (table.start().to_string(), table.goal().to_string());
            if *format == Format::Json {
                json::write_moves(out, &start, &goal, None, &mut std::iter::empty())?;
            }
            return Err(Failure::No(format!(
                "'{start}' is a dead end: no moves lead to '{goal}'"
            )));
        };
        solution
    };
    Ok(match format {
        Format::Text => plain::text(solution, out),
        Format::Json => plain::json(solution, out),
        Format::Hops => plain::hops(solution, out),
        Format::Rows => plain::rows(solution, out),
        Format::Svg => svg::draw(solution, out),
    }?)
}
