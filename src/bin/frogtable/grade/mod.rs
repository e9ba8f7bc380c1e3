//! `frogtable grade`.

mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::failure::{Failure, after_report};
use crate::notation::{CountFrom, Notation};
use crate::puzzle_args::PuzzleArgs;
use crate::review::{Review, Reviewer, Verdict};

#[derive(clap::Args)]
pub struct Args {
    /// The files to grade, each a program's whole output or a list of moves
    #[arg(long, value_name = "FILE", num_args = 1.., required = true)]
    answers: Vec<PathBuf>,
    /// Exit with status 1 if a solution is not a shortest one
    #[arg(long)]
    optimal: bool,
    /// How to print the verdicts
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    count_from: CountFrom,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For people
    Text,
    /// For a spreadsheet
    Csv,
    /// One object a file
    Json,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let notation = Notation::new(&args.count_from, &args.puzzle);
    let mut reviewer = Reviewer::open(&args.puzzle, notation)?;
    let par = reviewer.par;
    let grade = |path: &PathBuf| Row::new(path, reviewer.review_answer(path), par);
    let rows = Vec::from_iter(args.answers.iter().map(grade));

    let printed = match args.format {
        Format::Text => report::text(&rows, notation.palette, out),
        Format::Csv => report::csv(&rows, out),
        Format::Json => report::json(&rows, out),
    };
    let worst = rows.iter().map(|row| row.verdict).max();
    after_report(printed, worst.map_or(Ok(()), |it| it.status(args.optimal)))
}

/// Its fields are the CSV's columns and the JSON's keys.
#[derive(Clone, Serialize)]
struct Row {
    file: String,
    verdict: Verdict,
    /// The legal moves that were played.
    moves: Option<usize>,
    par: Option<u16>,
    first_mistake: Option<u64>,
    message: String,
}

impl Row {
    fn new(path: &Path, review: Result<Review, Failure>, par: Option<u16>) -> Self {
        let (verdict, message) = match &review {
            Ok(review) => (review.verdict, review.summary.clone()),
            Err(failure) => (Verdict::Unreadable, failure.message()),
        };
        let review = review.ok();
        Self {
            file: path.to_string_lossy().into(),
            verdict,
            moves: review.as_ref().map(|review| review.steps.len()),
            par,
            first_mistake: review.and_then(|review| review.first_mistake),
            message,
        }
    }
}
