//! `frogtable grade`. A file's name is someone else's text, so each format escapes it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::failure::{Failure, after_report};
use crate::input::expand_wildcards;
use crate::notation::{CountFrom, count};
use crate::puzzle_args::PuzzleArgs;
use crate::review::{Reviewer, Verdict};
use crate::terminal::{Colour, escaped, is_control};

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
    let mut reviewer = Reviewer::open(&args.puzzle, args.count_from.numbering)?;
    let paths = args.answers.iter().flat_map(|path| expand_wildcards(path));
    let rows = Vec::from_iter(paths.map(|path| grade(&path, &mut reviewer)));
    let printed = match args.format {
        Format::Text => write_text(&rows, out),
        Format::Csv => write_csv(&rows, out),
        Format::Json => write_json(&rows, out),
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
    first_mistake: Option<usize>,
    message: String,
}

fn grade(path: &Path, reviewer: &mut Reviewer) -> Row {
    let review = reviewer.review_answer(path);
    let readable = review.as_ref().ok();
    Row {
        file: path.to_string_lossy().into(),
        verdict: readable.map_or(Verdict::Unreadable, |review| review.verdict),
        moves: readable.map(|review| review.moves.len()),
        par: reviewer.par,
        first_mistake: readable.and_then(|review| review.first_mistake),
        message: review.map_or_else(|failure| failure.message(), |review| review.summary),
    }
}

/// A line a file, and then a count of each verdict.
fn write_text(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let widest = |width: fn(&Row) -> usize| rows.iter().map(width).max().unwrap_or(0);
    let name_width = widest(|row| escaped(&row.file).width());
    let verdict_width = widest(|row| row.verdict.to_string().len());
    for row in rows {
        let style = match row.verdict {
            Verdict::Optimal | Verdict::Solved => Colour::GOOD,
            _ => Colour::BAD,
        };
        let (name, message) = (escaped(&row.file), escaped(&row.message));
        let padding = " ".repeat(name_width - name.width());
        let verdict = format!("{style}{:verdict_width$}{style:#}", row.verdict);
        writeln!(out, "{name}{padding}  {verdict}  {message}")?;
    }
    let counts = Verdict::ALL.map(|verdict| {
        let files = rows.iter().filter(|row| row.verdict == verdict).count();
        format!("{files} {verdict}")
    });
    let answers = count(rows.len() as u64, "answer");
    writeln!(out, "\n{answers}: {}", counts.join(", "))
}

fn write_csv(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    // Through the writer, a closed pipe would be an error of another kind.
    let mut writer = csv::Writer::from_writer(Vec::new());
    for mut row in rows.iter().cloned() {
        (row.file, row.message) = (text_cell(&row.file), text_cell(&row.message));
        writer.serialize(row)?;
    }
    writer.flush()?;
    out.write_all(writer.get_ref())
}

/// `text` with an apostrophe before each part that a spreadsheet would not keep as text. Where the
/// separator is `;`, it makes a cell of each part, whatever the quotes.
fn text_cell(text: &str) -> String {
    let mark = |part: &str| match is_value(part.trim_matches([' ', '"', ';'])) {
        true => format!("'{part}"),
        false => part.into(),
    };
    escaped(text).split_inclusive(';').map(mark).collect()
}

/// Whether a spreadsheet may take `text` for a formula, an error, a truth value, a number or a date.
fn is_value(text: &str) -> bool {
    const MONTHS: &str = "jan ene feb fév mar mär apr abr avr may mai jun jul jui aug ago aoû sep oct \
                          okt nov dec dez déc dic";
    let text = text.trim().to_lowercase();
    let is_in_number = |word: &str| {
        matches!(word, "" | "e" | "t" | "z" | "a" | "p" | "am" | "pm")
            || MONTHS.split(' ').any(|month| word.starts_with(month))
    };
    text.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'])
        || matches!(&*text, "true" | "false")
        || text.contains(char::is_numeric)
            && text.split(|c: char| !c.is_alphabetic()).all(is_in_number)
}

fn write_json(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    for row in rows {
        // JSON itself escapes only the control characters below the space.
        for c in serde_json::to_string(row)?.chars() {
            match is_control(c) {
                true => write!(out, "\\u{:04x}", u32::from(c))?,
                false => write!(out, "{c}")?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
