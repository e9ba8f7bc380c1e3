//! `frogtable info`.

mod levels;
mod percent;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use frogtable::__private::TableSource;
use frogtable::explore::domain_size;
use frogtable::{Board, Storage};
use serde::Serialize;

use crate::compact_option::CompactOption;
use crate::failure::Failure;
use crate::json::{self, Format};
use crate::puzzle_args::PuzzleArgs;
use crate::summary::Summary;
use crate::{source, terminal};
use percent::percent;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the figures
    #[arg(long, default_value = "text")]
    format: Format,
    /// Give only the distance and the chance that random play wins, for each board of FILE, or of
    /// standard input for -
    #[arg(long, value_name = "FILE", conflicts_with_all = ["quick", "form"])]
    boards: Option<PathBuf>,
    /// Leave out what may need every board: the fingerprint, and the counts of games from the start
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    compact: CompactOption,
}

/// What needs a visit to every board is `None` under `--quick`, or if it does not fit in memory.
#[derive(Serialize)]
struct Info {
    #[serde(flatten)]
    summary: Summary,
    /// In decimal, since it outgrows any JSON number.
    solutions: Option<String>,
    win_chance: Option<f64>,
    boards: u64,
    solvable: u64,
    reachable: Option<u64>,
    reachable_dead: Option<u64>,
    max_distance: u16,
    /// The number of boards at each distance.
    histogram: Vec<u64>,
    storage: String,
    bytes: u64,
    fingerprint: Option<String>,
    #[serde(skip)]
    has_backward_hops: bool,
    #[serde(skip)]
    file_size: String,
    #[serde(skip)]
    emitted_size: String,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let mut source = source::open(&args.puzzle, Failure::Input)?;
    if let Some(path) = &args.boards {
        return levels::run(path, source, &args.puzzle, args.format, out);
    }
    let start = source::start(&args.puzzle, &source)?;
    (source.whole_table(start, args.compact.form)).map_err(Failure::input)?;
    let info = Info::of(source, start, args)?;
    Ok(match args.format {
        Format::Text => info.write_text(args.quick, out),
        Format::Json => json::write_line(out, &info),
    }?)
}

impl Info {
    fn of(mut source: TableSource, start: Board, args: &Args) -> Result<Self, Failure> {
        let census = source.census(start).map_err(Failure::input)?;
        let table = source.whole_table(start, None).map_err(Failure::input)?;
        let _spinner = terminal::watch("visiting every board; --quick leaves that out", None);
        let lists = census.can_list && !args.quick;
        let explorer = &args.puzzle.max_memory.explorer(table);
        let explorer = lists.then_some(explorer);
        let reachable = explorer.and_then(|explorer| explorer.reachable().ok());
        let solutions = explorer.and_then(|explorer| explorer.solution_count().ok());
        Ok(Self {
            summary: Summary::of(table),
            solutions: solutions.map(|count| count.to_string()),
            win_chance: explorer.and_then(|explorer| explorer.win_chance().ok()?),
            boards: domain_size(table.rules(), table.goal()),
            solvable: census.histogram.iter().sum(),
            reachable: reachable.map(|reachable| reachable.boards),
            reachable_dead: reachable.map(|reachable| reachable.dead),
            max_distance: table.max_distance(),
            file_size: format!("{} bytes", census.file_bytes()),
            emitted_size: match (census.answer_bytes, census.index_bytes, census.stored_as.0) {
                (answers, 0, _) => format!("{answers} bytes"),
                (answers, hash, Storage::Compact) => {
                    format!("{answers} bytes, and about {hash} for a hash on 64-bit targets")
                }
                (answers, hash, _) => {
                    format!("{} bytes, of which {hash} for a hash", answers + hash)
                }
            },
            histogram: census.histogram,
            storage: census.stored_as.0.to_string(),
            bytes: census.stored_as.1,
            fingerprint: lists.then(|| table.fingerprint().to_string()),
            has_backward_hops: table.rules().backward(),
        })
    }

    fn write_text(&self, quick: bool, out: &mut dyn Write) -> io::Result<()> {
        let unknown = match quick {
            true => "unknown: left out by --quick",
            false => "unknown: too many boards for --max-memory",
        };
        let known = |value: Option<String>| value.unwrap_or(unknown.into());
        let reachable = self.reachable.zip(self.reachable_dead);
        let win_chance = match self.win_chance {
            None if self.has_backward_hops && reachable.is_some() => {
                Some("unknown: games can circle".into())
            }
            chance => chance.map(percent),
        };
        let [rules, start, goal, distance] = self.summary.rows();
        let reachable = reachable.map(|(all, dead)| format!("{all}, of which {dead} dead"));
        let storage = format!("{}, {} bytes", self.storage, self.bytes);
        let rows: [(_, &dyn Display); 14] = [
            ("rules", &rules),
            ("start", &start),
            ("goal", &goal),
            ("distance", &distance),
            ("optimal solutions", &known(self.solutions.clone())),
            ("random play wins", &known(win_chance)),
            ("boards", &self.boards),
            ("solvable", &self.solvable),
            ("reachable", &known(reachable)),
            ("largest distance", &self.max_distance),
            ("storage", &storage),
            ("size as a file", &self.file_size),
            ("size when emitted", &self.emitted_size),
            ("fingerprint", &known(self.fingerprint.clone())),
        ];
        for (name, value) in rows {
            writeln!(out, "{name:18} {value}")?;
        }
        let most = self.histogram.iter().copied().max().unwrap_or(1);
        let width = most.to_string().len().max("boards".len());
        writeln!(out, "\ndistance  {:>width$}", "boards")?;
        for (distance, boards) in self.histogram.iter().enumerate() {
            let bar = "#".repeat((boards * 40).div_ceil(most) as usize);
            writeln!(out, "{distance:8}  {boards:width$}  {bar}")?;
        }
        Ok(())
    }
}
