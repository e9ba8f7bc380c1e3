//! The handle that answers for every board of a puzzle.

use core::fmt;

use crate::board::{Board, Frog};
use crate::hop::Move;
use crate::rules::Rules;
use crate::store::{self, Answer, CELL_BYTES, OUTSIDE, Storage, Store};

/// What a table knows about a board. It prints as `solved`, `21 to go, play 2 to 3` or `dead`.
// The variants and fields stand in the order that makes a cell quickest to turn into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No moves lead to the goal.
    Dead,
    /// The board is the goal.
    Solved,
    /// The goal can be reached.
    Solvable {
        /// The first optimal move in [canonical order](Rules::moves).
        best: Move,
        /// Moves left with best play: at least 1.
        distance: u16,
    },
}

impl Outcome {
    /// Moves left with best play, or `None` at a dead end.
    #[inline]
    pub const fn distance(self) -> Option<u16> {
        match self {
            Self::Solved => Some(0),
            Self::Solvable { distance, .. } => Some(distance),
            Self::Dead => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => f.write_str("solved"),
            Self::Solvable { distance, best } => write!(f, "{distance} to go, play {best}"),
            Self::Dead => f.write_str("dead"),
        }
    }
}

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
    pub(crate) rules: Rules,
    pub(crate) start: Board,
    pub(crate) goal: Board,
    /// The goal's length, which a small core would be slow to count at each probe.
    pub(crate) stones: u8,
    pub(crate) max_distance: u16,
    pub(crate) store: Store<'a>,
}

/// The table with these parts, or `None` if they are no puzzle. It takes `store` on trust.
pub const fn assemble(
    rules: [u8; 4],
    start: u64,
    goal: u64,
    max_distance: u16,
    store: Store<'_>,
) -> Option<Table<'_>> {
    let (Some(rules), Ok(start), Ok(goal)) = (
        Rules::from_bytes(rules),
        Board::from_bits(start),
        Board::from_bits(goal),
    ) else {
        return None;
    };
    if !rules.same_domain(start, goal) || (rules.banks() && goal.gaps() != goal.river()) {
        return None;
    }
    Some(Table::new(rules, start, goal, max_distance, store))
}

impl<'a> Table<'a> {
    #[inline]
    pub(crate) const fn new(
        rules: Rules,
        start: Board,
        goal: Board,
        max_distance: u16,
        store: Store<'a>,
    ) -> Self {
        let stones = goal.stone_count() as u8;
        Self {
            rules,
            start,
            goal,
            stones,
            max_distance,
            store,
        }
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
        match self.store {
            Store::Hashed(_, index) => self.sparse_outcome(board, index(board.0).map(Answer)),
            _ => self.const_probe(board),
        }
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
        match self.store {
            Store::Array(cells) => {
                match store::cell(cells, store::cell_index(board, cells.len() / CELL_BYTES)) {
                    OUTSIDE => Err(self.outside(board)),
                    cell => Ok(self.outcome(Answer(cell as u32))),
                }
            }
            Store::Sorted(entries) | Store::Hashed(entries, _) => {
                self.sparse_outcome(board, store::search(entries, board))
            }
        }
    }

    /// The rules that the table was solved under.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The board that the table offers first. The answers do not depend on it.
    pub const fn start(&self) -> Board {
        self.start
    }

    /// The board that every distance is measured to.
    pub const fn goal(&self) -> Board {
        self.goal
    }

    /// The largest distance of any board.
    pub const fn max_distance(&self) -> u16 {
        self.max_distance
    }

    /// How the table finds a board.
    pub const fn storage(&self) -> Storage {
        match self.store {
            Store::Array(_) => Storage::Array,
            Store::Hashed(..) => Storage::Hashed,
            Store::Sorted(_) => Storage::Sorted,
        }
    }

    /// The same answers, with another board offered first.
    ///
    /// # Errors
    /// If `start` is outside the table's domain.
    pub const fn with_start(self, start: Board) -> Result<Self, DomainError> {
        if self.rules.same_domain(start, self.goal) {
            Ok(Self { start, ..self })
        } else {
            Err(self.outside(start))
        }
    }

    /// Reads an answer, or the cell of a dead board.
    // A branch here would often be mispredicted. With every part ready beforehand, the compiler
    // needs none.
    #[inline(always)]
    pub(crate) const fn outcome(&self, answer: Answer) -> Outcome {
        let (distance, code, stones) = (answer.distance(), answer.move_code(), self.stones);
        let best = Move { code, stones };
        let moveless = if code & 1 == 0 {
            Outcome::Dead
        } else {
            Outcome::Solved
        };
        if answer.0 > Answer::GOAL.0 {
            Outcome::Solvable { distance, best }
        } else {
            moveless
        }
    }

    /// Sparse stores leave out the dead boards, so a miss is dead unless it is outside.
    #[inline(always)]
    const fn sparse_outcome(
        &self,
        board: Board,
        answer: Option<Answer>,
    ) -> Result<Outcome, DomainError> {
        match answer {
            Some(answer) => Ok(self.outcome(answer)),
            None if self.rules.same_domain(board, self.goal) => Ok(Outcome::Dead),
            None => Err(self.outside(board)),
        }
    }

    #[inline(always)]
    pub(crate) const fn outside(&self, board: Board) -> DomainError {
        store::rarely();
        let goal = self.goal;
        DomainError { board, goal }
    }
}

impl fmt::Debug for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table")
            .field("rules", &self.rules)
            .field("start", &self.start)
            .field("goal", &self.goal)
            .field("storage", &self.storage())
            .finish_non_exhaustive()
    }
}

/// A board is outside a table's domain: it has another length than the goal, or other frogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DomainError {
    pub(crate) board: Board,
    pub(crate) goal: Board,
}

impl fmt::Display for DomainError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { board, goal } = *self;
        let (found, wanted) = (board.stone_count(), goal.stone_count());
        if found != wanted {
            let s = if found == 1 { "" } else { "s" };
            return write!(
                f,
                "'{board}' has {found} stone{s}, but the goal '{goal}' has {wanted}"
            );
        }
        let teams = |board: Board| (board.frog_count(Frog::Right), board.frog_count(Frog::Left));
        let ((right, left), (goal_right, goal_left)) = (teams(board), teams(goal));
        write!(
            f,
            "'{board}' has {right}+{left} frogs, but the goal '{goal}' has {goal_right}+{goal_left}"
        )
    }
}

impl core::error::Error for DomainError {}
