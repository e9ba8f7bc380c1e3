//! Fore and Aft. Two squares of 3 by 3 share a corner, and two teams of eight change places.
//!
//! `>` moves right or down, and `<` left or up: a step into the gap, or a jump over one opponent.

use core::fmt;

use frogtable::tablebase::Puzzle;

// Sets of cells. Row r and column c, from 0 at the top left, are the bit 6r + c. The sixth column is
// off the board, so that no move wraps from one row into the next.
const FORE: u32 = 0b000111_000111_000111;
const AFT: u32 = FORE << 14;
const MIDDLE: u32 = FORE & AFT;

pub struct ForeAndAft;

/// The cells of each team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rightward: u32,
    leftward: u32,
}

/// The cell whose frog moves into the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(u32);

impl ForeAndAft {
    pub const START: Board = Board {
        rightward: FORE ^ MIDDLE,
        leftward: AFT ^ MIDDLE,
    };
}

impl Board {
    fn gap(self) -> u32 {
        (FORE | AFT) ^ self.rightward ^ self.leftward
    }
}

impl Puzzle for ForeAndAft {
    type State = Board;
    type Move = Cell;

    fn starts(&self) -> impl IntoIterator<Item = Board> {
        [Self::START]
    }

    fn is_goal(&self, board: Board) -> bool {
        (board.leftward, board.rightward) == (FORE ^ MIDDLE, AFT ^ MIDDLE)
    }

    fn moves(&self, board: Board) -> impl IntoIterator<Item = (Cell, Board)> {
        let (
            Board {
                rightward,
                leftward,
            },
            gap,
        ) = (board, board.gap());
        // The frogs that can step or jump along a row, for a stride of 1, or a column, for 6.
        let along = |stride: u32| {
            rightward & (gap | leftward & gap >> stride) >> stride
                | leftward & (gap | rightward & gap << stride) << stride
        };
        let mut movers = along(1) | along(6);
        core::iter::from_fn(move || {
            let cell = movers.checked_ilog2()?;
            movers ^= 1 << cell;
            let moved = |team: u32| team ^ ((team >> cell & 1) * (1 << cell | gap));
            Some((
                Cell(cell),
                Board {
                    rightward: moved(rightward),
                    leftward: moved(leftward),
                },
            ))
        })
    }

    // One team and the gap tell the board.
    fn key(&self, board: Board) -> u64 {
        u64::from(board.gap().trailing_zeros()) << 29 | u64::from(board.rightward)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "from row {}, column {}", self.0 / 6 + 1, self.0 % 6 + 1)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = [
            (self.rightward, " >"),
            (self.leftward, " <"),
            (self.gap(), " _"),
        ];
        (0..29).try_for_each(
            |cell| match signs.iter().find(|(set, _)| set >> cell & 1 == 1) {
                Some((_, sign)) => f.write_str(sign),
                None if cell % 6 == 5 => f.write_str("\n"),
                None if cell % 6 < 2 => f.write_str("  "),
                None => Ok(()),
            },
        )
    }
}
