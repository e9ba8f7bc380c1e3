//! Walking a table: along the optimal line, across a board's moves, or through every entry.

use core::iter::FusedIterator;

use crate::board::Board;
use crate::hop::Move;
use crate::moves::Moves;
use crate::store::{self, Answer, CELL_BYTES, DEAD, OUTSIDE, Store};
use crate::table::{DomainError, Outcome, Table};

impl<'a> Table<'a> {
    /// The best moves from `board` to the goal, each with the board after it.
    ///
    /// The line is empty at the goal and at a dead end; [`probe`](Self::probe) tells them apart.
    ///
    /// ```
    /// # #[cfg(feature = "tables")] {
    /// use frogtable::tables::SWAP_1;
    ///
    /// let line = SWAP_1.line(">_<".parse()?)?;
    /// let boards: Vec<_> = line.map(|(_, board)| board.to_string()).collect();
    /// assert_eq!(boards, ["_><", "<>_", "<_>"]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `board` is outside the table's domain.
    #[inline(always)]
    pub fn line(&self, board: Board) -> Result<Line<'a>, DomainError> {
        Ok(Line {
            table: *self,
            board,
            cell: match self.store {
                Store::Array(cells) => store::cell_index(board, cells.len() / CELL_BYTES),
                _ => 0,
            },
            left: self.probe(board)?.distance().unwrap_or(0),
        })
    }

    /// Every legal move on `board`, in canonical order, with the outcome of the board after it.
    ///
    /// ```
    /// # #[cfg(feature = "tables")] {
    /// use frogtable::{Outcome, tables::SWAP_3};
    ///
    /// let traps: Vec<_> = SWAP_3
    ///     .rated_moves(">>_><<<".parse()?)?
    ///     .filter(|&(_, outcome)| outcome == Outcome::Dead)
    ///     .map(|(mv, _)| mv.to_string())
    ///     .collect();
    /// assert_eq!(traps, ["1 to 2"]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `board` is outside the table's domain.
    pub fn rated_moves(&self, board: Board) -> Result<RatedMoves<'a>, DomainError> {
        Ok(RatedMoves {
            table: self.with_start(board)?,
            moves: self.rules.moves(board),
        })
    }

    /// Every solvable board with its outcome, the goal included, in the order of [`Board`].
    pub fn entries(&self) -> Entries<'a> {
        Entries {
            table: *self,
            index: 0,
        }
    }
}

/// The optimal moves from a board to the goal. Made by [`Table::line`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Line<'a> {
    table: Table<'a>,
    board: Board,
    /// In an array, the board's place. Each probe waits for the one before it, and to update this
    /// is a shorter wait than to work it out from the new board.
    cell: usize,
    left: u16,
}

impl Iterator for Line<'_> {
    type Item = (Move, Board);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        let best_of = |outcome| match outcome {
            Outcome::Solvable { best, .. } => Some(best),
            _ => None,
        };
        let best = match self.table.store {
            Store::Array(cells) if store::SPEND_SPACE => {
                let answer = Answer(store::cell(cells, self.cell).into());
                let best = best_of(self.table.outcome(answer))?;
                let offset = store::cell_offset(best, best.frog(self.board));
                self.cell = self.cell.wrapping_add(offset);
                best
            }
            _ => best_of(self.table.probe(self.board).ok()?)?,
        };
        self.board = best.apply(self.board);
        Some((best, self.board))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left.into(), Some(self.left.into()))
    }
}

impl ExactSizeIterator for Line<'_> {}

impl FusedIterator for Line<'_> {}

/// A board's legal moves and what each leads to. Made by [`Table::rated_moves`].
#[derive(Clone, Debug)]
#[must_use]
pub struct RatedMoves<'a> {
    /// Its start is the board whose moves these are.
    table: Table<'a>,
    moves: Moves,
}

impl Iterator for RatedMoves<'_> {
    type Item = (Move, Outcome);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let mv = self.moves.next()?;
        // A legal move never leaves the domain.
        Some((mv, self.table.probe(mv.apply(self.table.start)).ok()?))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.moves.size_hint()
    }
}

impl ExactSizeIterator for RatedMoves<'_> {}

impl FusedIterator for RatedMoves<'_> {}

/// The solvable boards of a table, in order. Made by [`Table::entries`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Entries<'a> {
    table: Table<'a>,
    index: usize,
}

impl Iterator for Entries<'_> {
    type Item = (Board, Outcome);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (index, board, answer) = match self.table.store {
            Store::Array(cells) => {
                let (index, cell) = (self.index..cells.len() / CELL_BYTES)
                    .map(|index| (index, store::cell(cells, index)))
                    .find(|&(_, cell)| !matches!(cell, DEAD | OUTSIDE))?;
                let board = store::cell_board(index, self.table.goal);
                (index, board, Answer(cell.into()))
            }
            Store::Sorted(entries) | Store::Hashed(entries, _) => {
                let (board, answer) = store::entry(entries, self.index)?;
                (self.index, board, answer)
            }
        };
        self.index = index + 1;
        Some((board, self.table.outcome(answer)))
    }
}

impl FusedIterator for Entries<'_> {}
