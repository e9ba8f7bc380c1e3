//! `frogtable info`.

mod census;

use std::io::{self, Write};

use frogtable::Table;
use serde::Serialize;

use crate::failure::Failure;
use crate::json::{self, Format};
use crate::memory::Budget;
use crate::puzzle::Puzzle;
use crate::shelf::{Shelf, domain_size};
use crate::terminal;
use census::Census;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the figures
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    puzzle: Puzzle,
}

#[derive(Serialize)]
struct Info {
    rules: String,
    board: String,
    goal: String,
    distance: Option<u16>,
    /// In decimal, since it outgrows any JSON number.
    solutions: String,
    boards: u64,
    solvable: u64,
    reachable: u64,
    reachable_dead: u64,
    max_distance: u16,
    /// The number of boards at each distance.
    histogram: Vec<u64>,
    storage: String,
    fingerprint: String,
}

pub fn run(Args { format, puzzle }: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let mut shelf = Shelf::open(puzzle)?;
    let table = shelf.start_table(puzzle)?;
    let info = terminal::with_progress("counting", None, |_| Info::of(table, puzzle.max_memory))?;
    Ok(match format {
        Format::Text => info.write_text(out),
        Format::Json => json::write_line(out, &info),
    }?)
}

impl Info {
    fn of(table: Table<'_>, budget: Budget) -> Result<Self, Failure> {
        let mut histogram = vec![0; usize::from(table.max_distance()) + 1];
        for distance in table
            .entries()
            .filter_map(|(_, outcome)| outcome.distance())
        {
            histogram[usize::from(distance)] += 1;
        }
        let solvable = histogram.iter().sum();
        let census = Census::new(table, solvable, budget);
        let (reachable, reachable_dead) = census.reachable()?;
        Ok(Self {
            rules: table.rules().to_string(),
            board: table.start().to_string(),
            goal: table.goal().to_string(),
            distance: table.probe(table.start()).map_err(Failure::bad)?.distance(),
            solutions: census.solutions()?.to_string(),
            boards: domain_size(table.rules(), table.goal()),
            solvable,
            reachable,
            reachable_dead,
            max_distance: table.max_distance(),
            histogram,
            storage: table.storage().to_string(),
            fingerprint: table.fingerprint().to_string(),
        })
    }

    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let distance = self
            .distance
            .map_or("dead".into(), |distance| distance.to_string());
        let reachable = format!("{}, of which {} dead", self.reachable, self.reachable_dead);
        let rows: [(_, &dyn std::fmt::Display); 11] = [
            ("rules", &self.rules),
            ("start", &self.board),
            ("goal", &self.goal),
            ("distance", &distance),
            ("optimal solutions", &self.solutions),
            ("boards", &self.boards),
            ("solvable", &self.solvable),
            ("reachable", &reachable),
            ("largest distance", &self.max_distance),
            ("storage", &self.storage),
            ("fingerprint", &self.fingerprint),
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
