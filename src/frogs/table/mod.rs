//! The handle that answers for every board of a puzzle.
//!
//! A probe has two steps. The reader looks the board up, and [`Table::resolve`] turns what it found
//! into an [`Outcome`]. `frogs/storage/array.rs` follows one board through the first step.

#[cfg(all(library, feature = "file"))]
pub mod file;
#[cfg(all(library, feature = "generate"))]
mod listing;
#[cfg(library)]
pub mod query;

use core::fmt;

use super::rules::{Board, Domain, DomainError, FrogPuzzle, Move, Rules, StoneCount, TeamSizes};
pub use super::storage::Outcome;
use super::storage::{Answer, Hash, Lookup, Reader, Storage};
use crate::common::unlikely;

/// The exact answer for every board of one puzzle.
///
/// A table is a small `Copy` handle over borrowed bytes. Its *domain* is every board as long as
/// its goal and, without banks, with as many of each frog. It answers for all of them, whether its
/// start leads there or not.
///
/// ```
/// # #[cfg(feature = "tables")] {
/// use frogtable::{Outcome, tables::SWAP_3};
///
/// assert_eq!(SWAP_3.probe(">>>_<<<".parse()?)?.distance(), Some(15));
/// assert_eq!(SWAP_3.probe("<<<_>>>".parse()?)?, Outcome::Solved);
/// assert_eq!(SWAP_3.probe(">_>><<<".parse()?)?, Outcome::Dead);
/// assert!(SWAP_3.probe(">>>>_<<".parse()?).is_err());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub(crate) puzzle: FrogPuzzle,
    /// The goal's length and teams, which a small core would be slow to count at each probe.
    pub(crate) stones: StoneCount,
    teams: Option<TeamSizes>,
    pub(crate) max_distance: u16,
    /// Whether every best move is known to be legal. If not, `line` checks each as it goes.
    pub(crate) trusts_best_moves: bool,
    pub(crate) reader: Reader<'a>,
}

/// The table with these parts, or `None` if they are no puzzle. It takes the answers on trust, and
/// uses the `hash` if they are sorted entries or, on a 64-bit target, a diagram.
#[inline]
pub const fn assemble(
    rules: [u8; 4],
    [start, goal]: [u64; 2],
    max_distance: u16,
    storage: Storage,
    answers: &[u8],
    hash: Option<Hash>,
) -> Option<Table<'_>> {
    let (Some(rules), Ok(start), Ok(goal)) = (
        Rules::from_bytes(rules),
        Board::from_bits(start),
        Board::from_bits(goal),
    ) else {
        return None;
    };
    let Some(puzzle) = FrogPuzzle::new(rules, start, goal) else {
        return None;
    };
    let reader = Reader::new(storage, answers, hash);
    Some(Table::new(puzzle, max_distance, reader))
}

impl<'a> Table<'a> {
    #[inline]
    pub(crate) const fn new(puzzle: FrogPuzzle, max_distance: u16, reader: Reader<'a>) -> Self {
        Self {
            puzzle,
            stones: StoneCount::new(puzzle.goal.stone_count() as u8),
            teams: puzzle.domain().teams,
            max_distance,
            trusts_best_moves: true,
            reader,
        }
    }

    /// This table, trusted only as far as loading checks it. That covers every best move, except in
    /// a compact table, which can hold trillions.
    #[inline]
    pub(crate) const fn into_loaded(mut self) -> Self {
        self.trusts_best_moves = !self.is_compact();
        self
    }

    #[inline]
    pub(crate) const fn is_compact(&self) -> bool {
        matches!(self.reader, Reader::Compact(_))
    }

    /// How far `board` is from the goal, and which move to play.
    ///
    /// This takes O(1), except in a table with [`Storage::Sorted`], where it takes O(log n).
    ///
    /// # Errors
    /// If `board` is outside the table's domain.
    // Always inlined, so that a `const` table leaves only the code of its own storage.
    #[inline(always)]
    pub fn probe(&self, board: Board) -> Result<Outcome, DomainError> {
        self.reader.lookup(
            board,
            #[inline(always)]
            |lookup| self.resolve(board, lookup),
        )
    }

    /// [`probe`](Self::probe) for `const` context, where a hash cannot be called. It gives the same
    /// answers, and takes O(log n) in a table with [`Storage::Hashed`].
    ///
    /// ```
    /// # #[cfg(feature = "tables")] {
    /// use frogtable::{Outcome, tables::SWAP_8};
    ///
    /// const PAR: u16 = match SWAP_8.const_probe(SWAP_8.start()) {
    ///     Ok(Outcome::Solvable { distance, .. }) => distance,
    ///     _ => panic!("the level cannot be won"),
    /// };
    /// assert_eq!(PAR, 80);
    /// # }
    /// ```
    ///
    /// # Errors
    /// If `board` is outside the table's domain.
    #[inline(always)]
    pub const fn const_probe(&self, board: Board) -> Result<Outcome, DomainError> {
        self.resolve(board, self.reader.const_lookup(board))
    }

    #[inline(always)]
    const fn resolve(&self, board: Board, lookup: Lookup) -> Result<Outcome, DomainError> {
        match lookup {
            Lookup::Found(answer) => Ok(self.unpack(answer)),
            Lookup::Solvable(answer) => Ok(self.solvable(answer)),
            Lookup::Missing if self.domain().contains(board) => Ok(Outcome::Dead),
            Lookup::MissingOfRightLength if self.domain().has_teams_of(board) => Ok(Outcome::Dead),
            Lookup::Missing | Lookup::MissingOfRightLength | Lookup::Outside => {
                unlikely();
                Err(self.domain().error(board))
            }
        }
    }

    // A branch on the answer would often be mispredicted. With both results worked out beforehand,
    // the compiler selects one without a branch.
    #[inline(always)]
    pub(crate) const fn unpack(&self, answer: Answer) -> Outcome {
        let with_move = self.solvable(answer);
        let without_move = if answer.move_code() & 1 == 0 {
            Outcome::Dead
        } else {
            Outcome::Solved
        };
        if answer.0 > Answer::GOAL.0 {
            with_move
        } else {
            without_move
        }
    }

    #[inline(always)]
    const fn solvable(&self, answer: Answer) -> Outcome {
        let (distance, code, stones) = (answer.distance(), answer.move_code(), self.stones);
        let best = Move { code, stones };
        Outcome::Solvable { distance, best }
    }

    #[inline(always)]
    pub(crate) const fn domain(&self) -> Domain {
        let (goal, teams) = (self.puzzle.goal, self.teams);
        Domain { goal, teams }
    }

    /// The rules that the table was solved under.
    pub const fn rules(&self) -> Rules {
        self.puzzle.rules
    }

    /// The board that the table offers first. The answers do not depend on it.
    pub const fn start(&self) -> Board {
        self.puzzle.start
    }

    /// The board that every distance is measured to.
    pub const fn goal(&self) -> Board {
        self.puzzle.goal
    }

    /// The largest distance of any board.
    pub const fn max_distance(&self) -> u16 {
        self.max_distance
    }

    /// How the table finds a board.
    pub const fn storage(&self) -> Storage {
        self.reader.storage()
    }

    /// The bytes that the answers take, in flash or in memory. For a hashed table that includes
    /// the hash, as phf lays it out by default. It leaves out the perfect hash that only a 64-bit target
    /// adds to an emitted [`Storage::Compact`] table.
    pub const fn size_in_bytes(&self) -> usize {
        self.reader.size()
    }

    /// The same answers, with another board offered first.
    ///
    /// # Errors
    /// If `start` is outside the table's domain.
    pub const fn with_start(mut self, start: Board) -> Result<Self, DomainError> {
        if self.domain().contains(start) {
            self.puzzle.start = start;
            Ok(self)
        } else {
            Err(self.domain().error(start))
        }
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("rules", &self.puzzle.rules)
            .field("start", &self.puzzle.start)
            .field("goal", &self.puzzle.goal)
            .field("storage", &self.storage())
            .finish_non_exhaustive()
    }
}

/// A table that owns its bytes.
#[cfg(any(feature = "generate", not(library)))]
#[derive(Clone)]
pub struct OwnedTable {
    pub(crate) puzzle: FrogPuzzle,
    pub(crate) max_distance: u16,
    pub(crate) storage: Storage,
    pub(crate) bytes: std::vec::Vec<u8>,
}

#[cfg(any(feature = "generate", not(library)))]
impl OwnedTable {
    /// Lends the handle that answers every query.
    #[inline]
    pub fn table(&self) -> Table<'_> {
        let reader = Reader::new(self.storage, &self.bytes, None);
        // The bytes may have come from a file.
        Table::new(self.puzzle, self.max_distance, reader).into_loaded()
    }
}

#[cfg(any(feature = "generate", not(library)))]
impl fmt::Debug for OwnedTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnedTable").field(&self.table()).finish()
    }
}
