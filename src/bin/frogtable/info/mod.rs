//! `frogtable info`.

mod levels;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use frogtable::explore::{Size, domain_size};
use frogtable::{Rules, Storage, Table};
use serde::Serialize;

use crate::failure::Failure;
use crate::memory_limit::{COUNT, cannot};
use crate::notation::{Format, write_json};
use crate::puzzle::Summary;
use crate::puzzle_args::{CompactOption, PuzzleArgs};
use crate::tables::{Tables, Wanted};
use crate::terminal;

/// What a table file has beside its answers.
const FILE_FRAME_BYTES: u64 = 43;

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
    size: Size,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    if let Some(path) = &args.boards {
        return levels::run(path, args, out);
    }
    let mut tables = Tables::open(&args.puzzle)?;
    let start = tables.start(&args.puzzle)?;
    let table = tables.table(start, Wanted::Any.unless(args.compact))?;
    let info = Info::of(table, args)?;
    Ok(match args.format {
        Format::Text => info.write_text(table.rules(), args.quick, out),
        Format::Json => write_json(out, &info),
    }?)
}

impl Info {
    fn of(table: Table<'_>, args: &Args) -> Result<Self, Failure> {
        let (limit, spinner) = (args.puzzle.max_memory, terminal::progress("counting", None));
        let (explorer, can_list) = (limit.explorer(table), limit.can_list(table)?);
        let histogram = explorer.histogram().map_err(cannot(COUNT))?;
        // A table may be compact only because that was quicker to solve.
        let is_chosen = args.compact.form.is_some() || args.puzzle.table.is_some();
        let size = match table.storage() == Storage::Compact && can_list && !is_chosen {
            true => explorer.default_size(),
            false => explorer.size(),
        }
        .map_err(cannot(COUNT))?;

        drop(spinner);
        let _spinner = terminal::progress("visiting every board; --quick leaves that out", None);
        let explorer = (can_list && !args.quick).then_some(&explorer);
        let reachable = explorer.and_then(|explorer| explorer.reachable().ok());
        let solutions = explorer.and_then(|explorer| explorer.solution_count().ok());
        Ok(Self {
            summary: Summary::of(table),
            solutions: solutions.map(|count| count.to_string()),
            win_chance: explorer.and_then(|explorer| explorer.win_chance().ok()?),
            boards: domain_size(table.rules(), table.goal()),
            solvable: histogram.iter().sum(),
            reachable: reachable.map(|reachable| reachable.boards),
            reachable_dead: reachable.map(|reachable| reachable.dead),
            max_distance: table.max_distance(),
            histogram,
            storage: size.storage.to_string(),
            bytes: match size.storage {
                Storage::Hashed => size.answers + size.hash,
                _ => size.answers,
            },
            fingerprint: explorer.map(|_| table.fingerprint().to_string()),
            size,
        })
    }

    fn write_text(&self, rules: Rules, quick: bool, out: &mut dyn Write) -> io::Result<()> {
        let unknown = match quick {
            true => "unknown: left out by --quick",
            false => "unknown: too many boards for --max-memory",
        };
        let known = |value: Option<String>| value.unwrap_or(unknown.into());
        let reachable = self.reachable.zip(self.reachable_dead);
        let win_chance = match self.win_chance {
            None if rules.backward() && reachable.is_some() => {
                Some("unknown: games can circle".into())
            }
            chance => chance.map(percent),
        };
        let [rules, start, goal, distance] = self.summary.rows();
        let reachable = reachable.map(|(all, dead)| format!("{all}, of which {dead} dead"));
        let storage = format!("{}, {} bytes", self.storage, self.bytes);
        let file = format!("{} bytes", self.size.answers + FILE_FRAME_BYTES);
        let emitted = match (self.size.answers, self.size.hash, self.size.storage) {
            (answers, 0, _) => format!("{answers} bytes"),
            (answers, hash, Storage::Compact) => {
                format!("{answers} bytes, and about {hash} for a hash on 64-bit targets")
            }
            (answers, hash, _) => format!("{} bytes, of which {hash} for a hash", answers + hash),
        };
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
            ("size as a file", &file),
            ("size when emitted", &emitted),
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

/// A probability as a percentage, which is 0% or 100% only if it is so exactly.
fn percent(chance: f64) -> String {
    match 100.0 * chance {
        0.0 => "0%".into(),
        // Past a million, more digits would soon be more than an `f64` holds.
        ..1e-4 => format!("1 game in {:.1e}", 1.0 / chance),
        ..0.1 => format!("1 game in {:.0}", 1.0 / chance),
        100.0 => "100%".into(),
        percent => format!("{:.1}%", percent.min(99.9)),
    }
}
