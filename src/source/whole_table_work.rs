//! Counting, proving and comparing a whole table: on its diagram, or a board at a time.

use std::vec::Vec;

use super::refusal::Refusal;
use super::table_source::TableSource;
use crate::common::fingerprint::Fingerprint;
use crate::common::memory::{MemoryError, Meter};
use crate::frogs::diagram::Diagram;
use crate::frogs::emit::perfect_hash::index_size;
use crate::frogs::explore::{Changes, Explorer};
use crate::frogs::rules::Board;
use crate::frogs::solve::strategy::Request;
use crate::frogs::storage::Storage;
use crate::frogs::table::Table;
use crate::frogs::verify::VerifyError;

/// What [`TableSource::census`] finds.
#[derive(Debug)]
pub struct Census {
    /// The number of boards at each distance.
    pub histogram: Vec<u64>,
    /// Whether the table is small enough to visit each board.
    pub can_list: bool,
    /// The storage that it has by default or was given, and its size in that.
    pub stored_as: (Storage, u64),
    /// The size of its answers alone, as a file holds them.
    pub answer_bytes: u64,
    /// The size of the hash that a build script would emit beside those, or 0.
    pub index_bytes: u64,
}

#[cfg(feature = "file")]
impl Census {
    /// The size of its table file.
    pub fn file_bytes(&self) -> u64 {
        self.answer_bytes + crate::frogs::table::file::FRAME_BYTES
    }
}

/// When to list a table's boards for its fingerprint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listing {
    /// Leave the fingerprint out.
    Never,
    /// Leave it out if the table is too large to list.
    UnlessTooLarge,
    /// List up to this many boards even then, and refuse more.
    Required(u64),
}

impl Listing {
    /// The name of the work, for its progress.
    fn label(self) -> &'static str {
        match self {
            Self::Required(_) => "listing every board for the fingerprint",
            _ => "listing every board for the fingerprint; --quick leaves it out",
        }
    }
}

/// What [`TableSource::check`] finds. It stops at a fault, and leaves the rest `None`.
#[derive(Debug)]
pub struct Verdict {
    pub proof: Result<(), VerifyError>,
    /// `None` for a table that was not listed.
    pub fingerprint: Option<Fingerprint>,
    /// The changes since the earlier table, if there is one.
    pub changes: Option<Changes>,
}

impl TableSource {
    /// Counts the boards of the whole table for `start`.
    pub fn census(&mut self, start: Board) -> Result<Census, Refusal> {
        let limit = self.max_memory;
        self.on_whole_table(start, "counting", |table, is_stand_in| {
            let histogram = Explorer::new(table).with_max_memory(limit).histogram();
            let histogram = histogram.map_err(Refusal::of("counting"))?;
            let solvable = histogram.iter().sum();
            let can_list = can_list(table, solvable, limit);
            let stored_as = match is_stand_in && can_list {
                true => default_storage(table, solvable),
                false => (table.storage(), table.size_in_bytes() as u64),
            };
            Ok(Census {
                histogram,
                can_list,
                stored_as,
                answer_bytes: match stored_as {
                    (Storage::Hashed, _) => table.reader.bytes().len() as u64,
                    (_, bytes) => bytes,
                },
                index_bytes: index_size(table, stored_as.0, solvable),
            })
        })
    }

    /// Proves the whole table for `start`, and compares it with an `earlier` one.
    pub fn check(
        &mut self,
        start: Board,
        listing: Listing,
        earlier: Option<Table<'_>>,
    ) -> Result<Verdict, Refusal> {
        let (limit, watch) = (self.max_memory, self.watch);
        let work = |table: Table<'_>, _| check(table, listing, earlier, limit);
        let (mut verdict, can_list) = self.on_whole_table(start, "checking", work)?;
        if verdict.proof.is_ok() && can_list && listing != Listing::Never {
            let _watching = watch(listing.label(), None);
            verdict.fingerprint = Some(self.table(start)?.fingerprint());
        }
        Ok(verdict)
    }

    /// The whole table for `start` as a C header. The `prefix` is a C identifier.
    #[cfg(feature = "cli")]
    pub fn c_header<'a>(
        &'a mut self,
        start: Board,
        prefix: &'a str,
        listing: Listing,
    ) -> Result<impl std::fmt::Display + 'a, Refusal> {
        use std::string::ToString;
        let (limit, watch, table) = (self.max_memory, self.watch, self.whole_table(start, None)?);
        let fingerprint = if listing == Listing::Never {
            "none, since --quick left it out".into()
        } else {
            let _watching = watch(listing.label(), None);
            match solvable_count(table, limit) {
                Ok(boards) if can_list(table, boards, limit) => table.fingerprint().to_string(),
                _ => "none, since the table is too large to list".into(),
            }
        };
        Ok(crate::frogs::emit::c::header(table, prefix, fingerprint))
    }

    /// Runs `work` on the whole table, and tells it whether that is a compact stand-in for the default
    /// storage. Work on a diagram takes memory that work on the default storage does not. So if it does
    /// not fit on a stand-in, the table is solved in the default storage and it runs once more.
    fn on_whole_table<T>(
        &mut self,
        start: Board,
        name: &'static str,
        work: impl Fn(Table<'_>, bool) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.whole_table(start, None)?;
        let watch = self.watch;
        let work = |table: Table<'_>, is_stand_in| {
            let _watching = watch(name, None);
            work(table, is_stand_in)
        };
        let (limit, is_stand_in, table) = (self.max_memory, self.is_stand_in, self.table(start)?);
        match work(table, is_stand_in) {
            Err(Refusal::Memory(..))
                if is_stand_in
                    && can_list(table, solvable_count(table, limit).unwrap_or(0), limit) =>
            {
                self.held = None;
                work(self.whole(start, Request::Default)?, false)
            }
            result => result,
        }
    }
}

/// The verdict with no fingerprint yet, and whether the boards may be listed for one.
fn check(
    table: Table<'_>,
    listing: Listing,
    earlier: Option<Table<'_>>,
    limit: u64,
) -> Result<(Verdict, bool), Refusal> {
    let meter = &Meter::beside(table.size_in_bytes(), limit);
    // A compact table is decoded once, for its count, its proof and its comparison.
    let decode = || Diagram::of(&table, meter);
    let answers = table.is_compact().then(decode).transpose();
    let answers = answers.map_err(Refusal::of("counting"))?;
    let solvable = match &answers {
        Some(answers) => answers.count().map_err(Refusal::of("counting"))?,
        None => table.entries().count() as u64,
    };
    let can_list = match (can_list(table, solvable, limit), listing) {
        (false, Listing::Required(most)) if solvable > most => {
            return Err(Refusal::TooManyToList(solvable, most));
        }
        (_, Listing::Required(_)) => true,
        (can_list, _) => can_list,
    };

    let diagram = answers.as_ref().filter(|_| table.has_symbolic_proof());
    let proof = match table.check_structure() {
        Ok(()) => match diagram.map(|answers| table.check_symbolically(answers)) {
            Some(Ok(proof)) => proof,
            _ if can_list => table.check_each_board(),
            Some(Err(error)) => return Err(Refusal::Memory("the proof", error)),
            None => {
                let (needed, limit) = (default_storage(table, solvable).1, Some(limit));
                let error = MemoryError { needed, limit };
                return Err(Refusal::Memory("with backward hops, the proof", error));
            }
        },
        malformed => malformed,
    };
    let compare = |earlier: Table<'_>| {
        let _earlier = meter.hold(earlier.size_in_bytes() as u64);
        Changes::between(earlier, table, &answers.map_or_else(decode, Ok)?)
    };
    let changes = earlier.filter(|_| proof.is_ok()).map(compare).transpose();
    let verdict = Verdict {
        proof,
        changes: changes.map_err(Refusal::of("comparing"))?,
        fingerprint: None,
    };
    Ok((verdict, can_list))
}

fn solvable_count(table: Table<'_>, limit: u64) -> Result<u64, MemoryError> {
    Explorer::new(table).with_max_memory(limit).solvable_count()
}

/// Whether each of the table's boards may be visited. A compact table can hold trillions, so it must
/// be one that would also fit the limit in its default storage.
fn can_list(table: Table<'_>, solvable: u64, limit: u64) -> bool {
    !table.is_compact() || default_storage(table, solvable).1 <= limit
}

fn default_storage(table: Table<'_>, solvable: u64) -> (Storage, u64) {
    Storage::default_for(table.goal(), solvable, table.max_distance)
}
