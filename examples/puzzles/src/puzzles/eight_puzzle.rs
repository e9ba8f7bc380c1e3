//! The 8-puzzle. Tiles slide on a board of 3 by 3, until they read `123/456/78_`.

use core::fmt;

use frogtable::tablebase::Puzzle;

pub struct EightPuzzle;

/// A hex digit for each cell, in reading order. The gap is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles(pub u64);

/// The tile that slides into the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide(pub u8);

impl EightPuzzle {
    pub const GOAL: Tiles = Tiles(0x123_456_780);
    pub const HARDEST: Tiles = Tiles(0x867_254_301);
}

impl Tiles {
    /// The tile in a cell. Cells count from 0 at the bottom right.
    fn at(self, cell: u32) -> u64 {
        self.0 >> (4 * cell) & 0xf
    }
}

impl Puzzle for EightPuzzle {
    type State = Tiles;
    type Move = Slide;

    // Every move can be undone, so the goal leads to all the positions that can be solved.
    fn starts(&self) -> impl IntoIterator<Item = Tiles> {
        [Self::GOAL]
    }

    fn is_goal(&self, tiles: Tiles) -> bool {
        tiles == Self::GOAL
    }

    fn moves(&self, tiles: Tiles) -> impl IntoIterator<Item = (Slide, Tiles)> {
        const NEIGHBOURS: [&[u32]; 9] = [
            &[1, 3],
            &[0, 2, 4],
            &[1, 5],
            &[0, 4, 6],
            &[1, 3, 5, 7],
            &[2, 4, 8],
            &[3, 7],
            &[4, 6, 8],
            &[5, 7],
        ];
        // This sets the top bit of the lowest digit that is 0, and of none below it.
        let zeros = tiles.0.wrapping_sub(0x111_111_111) & !tiles.0 & 0x888_888_888;
        let gap = zeros.trailing_zeros() / 4;
        let cells = NEIGHBOURS.get(gap as usize).copied().unwrap_or_default();
        cells.iter().map(move |&cell| {
            let tile = tiles.at(cell);
            (
                Slide(tile as u8),
                Tiles(tiles.0 ^ tile << (4 * cell) ^ tile << (4 * gap)),
            )
        })
    }

    fn key(&self, tiles: Tiles) -> u64 {
        tiles.0
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "slide {}", self.0)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..9).rev().try_for_each(|cell| {
            let end = if cell == 3 || cell == 6 { "\n" } else { "" };
            match self.at(cell) {
                0 => write!(f, " _{end}"),
                tile => write!(f, " {tile}{end}"),
            }
        })
    }
}
