//! Klotski. Ten pieces slide in a box 4 wide and 5 high, until the large square is at the bottom middle.
//!
//! A move is any path of one piece. Like pieces are not told apart, and mirror images share an entry.

use core::{fmt, iter};

use frogtable::tablebase::Puzzle;

// Sets of cells. Row r and column c, from 0 at the top left, are the bit 8r + c.
const BOX: u64 = 0x0f_0f_0f_0f_0f;
const EXIT: u64 = 0x02_00_00_00;

/// Each shape's letter, and its cells at the top left: square, upright, flat and single.
const SHAPES: [(char, u64); 4] = [('Q', 0x303), ('v', 0x101), ('h', 0x3), ('s', 0x1)];

pub struct Klotski;

/// For each shape, the top left cells of its pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pieces([u64; 4]);

/// A piece's top left cell moves between these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    from: u32,
    to: u32,
}

impl Klotski {
    pub const START: Pieces = Pieces([0x02, 0x09_00_09, 0x02_00_00, 0x09_06_00_00_00]);
}

fn cells(mut set: u64) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let cell = (set != 0).then_some(set.trailing_zeros())?;
        set ^= 1 << cell;
        Some(cell)
    })
}

impl Pieces {
    // Pieces do not overlap, so a product is a union of shifted shapes.
    fn covered(self) -> u64 {
        (0..4).map(|shape| self.0[shape] * SHAPES[shape].1).sum()
    }

    fn shape_at(self, cell: u32) -> Option<usize> {
        self.0.iter().position(|set| set >> cell & 1 == 1)
    }

    /// Every other place that a piece can slide to, by flood fill.
    fn destinations(self, shape: usize, from: u32) -> u64 {
        let free = BOX & !self.covered() | SHAPES[shape].1 << from;
        let fits = cells(SHAPES[shape].1).fold(BOX, |fits, cell| fits & free >> cell);
        let grow = |set: u64| (set | set << 1 | set >> 1 | set << 8 | set >> 8) & fits;
        let sets = iter::successors(Some(1 << from), |&set| {
            Some(grow(set)).filter(|&it| it != set)
        });
        sets.last().unwrap_or(0) & !(1 << from)
    }
}

impl Puzzle for Klotski {
    type State = Pieces;
    type Move = Slide;

    fn starts(&self) -> impl IntoIterator<Item = Pieces> {
        [Self::START]
    }

    fn is_goal(&self, pieces: Pieces) -> bool {
        pieces.0[0] == EXIT
    }

    fn moves(&self, pieces: Pieces) -> impl IntoIterator<Item = (Slide, Pieces)> {
        let all =
            (0..4).flat_map(move |shape| cells(pieces.0[shape]).map(move |from| (shape, from)));
        all.flat_map(move |(shape, from)| {
            cells(pieces.destinations(shape, from)).map(move |to| {
                let mut next = pieces;
                next.0[shape] ^= 1 << from | 1 << to;
                (Slide { from, to }, next)
            })
        })
    }

    // A hex digit for each piece and each gap, in reading order.
    fn key(&self, pieces: Pieces) -> u64 {
        let firsts = pieces.0.iter().sum::<u64>() | BOX & !pieces.covered();
        let digits = cells(firsts).map(|cell| pieces.shape_at(cell).unwrap_or(4) as u64);
        digits.fold(0, |key, digit| key << 4 | digit)
    }

    // The lesser of a position and its mirror image.
    fn canonical(&self, pieces: Pieces) -> Pieces {
        let mirror = |shape: usize| {
            let is_wide = SHAPES[shape].1 >> 1 & 1;
            pieces.0[shape].reverse_bits().swap_bytes() >> (4 + is_wide)
        };
        pieces.min(Pieces([0, 1, 2, 3].map(mirror)))
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [from, to] = [self.from, self.to].map(|cell| (cell / 8 + 1, cell % 8 + 1));
        write!(f, "row and column {from:?} to {to:?}")
    }
}

/// A letter for each piece, `+` for the rest of it, and `.` for a gap.
impl fmt::Display for Pieces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cells(BOX).try_for_each(|cell| {
            let start = if cell % 8 == 0 && cell > 0 { "\n" } else { "" };
            let rest = if self.covered() >> cell & 1 == 1 {
                '+'
            } else {
                '.'
            };
            let sign = self.shape_at(cell).map_or(rest, |shape| SHAPES[shape].0);
            write!(f, "{start} {sign}")
        })
    }
}
