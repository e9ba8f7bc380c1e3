//! `frogtable solve`.

mod greedy;
mod svg;

use std::io::{self, Write};

use frogtable::{Board, Frog, Move};

use crate::distances::Distances;
use crate::failure::Failure;
use crate::notation::{CountFrom, MoveList, Notation, Step, count, stones, write_json};
use crate::puzzle_args::PuzzleArgs;
use crate::tables::Tables;
use crate::{grid, terminal};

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
    #[arg(value_parser = limit)]
    limit: u64,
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

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// One object a solution
    Json,
    /// A line a board, the start included
    Boards,
    /// A line a move, with its stone and signed hop
    Hops,
    /// A line a board, as 1, 0 and -1
    Rows,
    /// A picture
    Svg,
}

fn limit(text: &str) -> Result<u64, &'static str> {
    match text {
        "all" => Ok(u64::MAX),
        _ => (text.parse()).or(Err("write a number of solutions, as 500, or all")),
    }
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
        let solution = greedy::solution(puzzle, *format != Format::Hops, notation.numbering)?;
        return Ok(print(solution, *format, notation, out)?);
    }

    let mut tables = Tables::open(puzzle)?;
    let distances = tables.distances(tables.start(puzzle)?)?;
    let puzzle = distances.puzzle;
    if distances.par().is_none() {
        if *format == Format::Json {
            write_json(out, &solution(distances, Vec::new(), notation))?;
        }
        let [start, goal] = [puzzle.start, puzzle.goal].map(|it| notation.legend.display(it));
        return Err(Failure::Negative(format!(
            "'{start}' is a dead end: no moves lead to '{goal}'"
        )));
    }
    let Some(line) = distances.solutions().next() else {
        let cause = "the table is wrong: its distances do not lead to the goal";
        return Err(Failure::with_help(cause, "export it again"));
    };
    match args.all {
        true => print_all(distances, args, notation, out),
        false => print(solution(distances, line, notation), *format, notation, out),
    }
    .map_err(Failure::from)
}

fn solution(
    distances: Distances<'_>,
    line: Vec<(Move, Board)>,
    notation: Notation,
) -> MoveList<'static> {
    let steps = (line.into_iter()).map(move |mv| Step::best(mv, notation.numbering));
    MoveList::new(distances.puzzle, distances.par(), steps)
}

fn print(
    mut solution: MoveList<'_>,
    format: Format,
    notation: Notation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (start, length) = (&solution.board, solution.distance.unwrap_or(0));
    let steps = solution.moves.get_mut();
    match format {
        Format::Text => {
            let mut jumps = 0;
            let steps = steps.inspect(|step| jumps += u64::from(step.hop.abs() > 1));
            grid::print(start, length, steps.map(|step| (step, "")), notation, out)?;
            let (moves, steps) = (count(length, "move"), count(length - jumps, "step"));
            writeln!(out, "\n{moves}: {steps} and {}", count(jumps, "jump"))
        }
        Format::Json => write_json(out, &solution),
        // As `replay --boards` reads them.
        Format::Boards => {
            writeln!(out, "{}", notation.signs(start))?;
            steps.try_for_each(|step| writeln!(out, "{}", notation.signs(&step.board)))
        }
        // The classic crossing program's format, byte for byte.
        Format::Hops => {
            writeln!(out, "use {length} steps!")?;
            (1u64..).zip(steps).try_for_each(|(number, step)| {
                writeln!(out, "[{number}] Frog at #{} jumps #{}", step.from, step.hop)
            })
        }
        // The classic swap program's format, byte for byte.
        Format::Rows => steps.try_for_each(|step| {
            for stone in stones(&step.board) {
                out.write_all(match stone {
                    Some(Frog::Right) => b"  1",
                    Some(Frog::Left) => b" -1",
                    None => b"  0",
                })?;
            }
            writeln!(out)
        }),
        Format::Svg => svg::draw(start, length, steps, notation.numbering, out),
    }
}

/// Prints the optimal solutions one at a time, and then how many there are.
fn print_all(
    distances: Distances<'_>,
    args: &Args,
    notation: Notation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (format, mut solutions, mut printed) = (args.format, distances.solutions(), 0);
    for (number, line) in (1..=args.limit).zip(&mut solutions) {
        if format == Format::Text {
            write!(out, "{number}.")?;
            for (i, (mv, _)) in line.iter().enumerate() {
                let comma = if i == 0 { "" } else { "," };
                write!(out, "{comma} {}", mv.display(notation.numbering))?;
            }
            writeln!(out)?;
        } else {
            if number > 1 && format != Format::Json {
                writeln!(out)?;
            }
            print(solution(distances, line, notation), format, notation, out)?;
        }
        printed = number;
    }

    // The count can take far longer than the solutions.
    out.flush()?;
    let (printed, is_cut) = (grouped(printed), solutions.next().is_some());
    let summary = if is_cut && args.quick {
        format!("{printed} optimal solutions; there are more, and --quick does not count them")
    } else if is_cut {
        let _spinner = terminal::progress("counting the solutions; --quick leaves that out", None);
        match distances.solution_count(args.puzzle.max_memory) {
            Some(total) => {
                let total = grouped(total);
                format!("{printed} of {total} optimal solutions; --limit all prints them all")
            }
            None => format!(
                "{printed} optimal solutions; there are more, and counting them needs more memory"
            ),
        }
    } else {
        format!("{printed} of {printed} optimal solutions")
    };
    if format == Format::Text {
        writeln!(out, "\n{summary}")?;
    } else if is_cut {
        // Standard output holds only the format.
        let _ = writeln!(io::stderr(), "note: {summary}");
    }
    Ok(())
}

/// A whole number of any size with commas: `2,518`.
fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    for end in (1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(end, ',');
    }
    text
}
