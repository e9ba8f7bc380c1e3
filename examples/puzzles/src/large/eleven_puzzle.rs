//! Sliding tiles on a board of 3 by 4, until they read `1234/5678/9ab_`.

use frogtable::tablebase::Puzzle;

pub struct ElevenPuzzle;

/// A hex digit for each cell, in reading order. The gap is 0.
const GOAL: u64 = 0x1234_5678_9ab0;

/// The cells beside each. Cells count from 0 at the bottom right.
#[rustfmt::skip]
const NEIGHBOURS: [&[u32]; 12] = [
    &[1, 4],    &[0, 2, 5],    &[1, 3, 6],     &[2, 7],
    &[0, 5, 8], &[1, 4, 6, 9], &[2, 5, 7, 10], &[3, 6, 11],
    &[4, 9],    &[5, 8, 10],   &[6, 9, 11],    &[7, 10],
];

impl Puzzle for ElevenPuzzle {
    type State = u64;
    /// The tile that slides into the gap.
    type Move = u64;

    // Every move can be undone, so the goal leads to all the positions that can be solved.
    fn starts(&self) -> impl IntoIterator<Item = u64> {
        [GOAL]
    }

    fn is_goal(&self, tiles: u64) -> bool {
        tiles == GOAL
    }

    fn moves(&self, tiles: u64) -> impl IntoIterator<Item = (u64, u64)> {
        // This sets the top bit of the lowest digit that is 0, and of none below it.
        let zeros = tiles.wrapping_sub(0x1111_1111_1111) & !tiles & 0x8888_8888_8888;
        let gap = zeros.trailing_zeros() / 4;
        let cells = NEIGHBOURS.get(gap as usize).copied().unwrap_or_default();
        cells.iter().map(move |&cell| {
            let tile = tiles >> (4 * cell) & 0xf;
            (tile, tiles ^ tile << (4 * cell) ^ tile << (4 * gap))
        })
    }

    fn key(&self, tiles: u64) -> u64 {
        tiles
    }

    fn state(&self, key: u64) -> Option<u64> {
        Some(key)
    }
}
