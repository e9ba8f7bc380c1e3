//! The pocket cube, of 2 by 2 by 2. The lower left corner at the back is held, so three faces turn.

use core::fmt;

use frogtable::tablebase::Puzzle;

pub struct PocketCube;

/// Five bits for each place, the first lowest: 4 × its corner + that corner's twist, from 0 to 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube(pub u64);

/// A face turns clockwise, by 1 to 3 quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub face: char,
    pub quarters: u8,
}

/// The places, and the corners that belong there, by their faces: up, down, right, left, front, back.
const CORNERS: [&str; 7] = ["URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DRB"];

/// A face's places, clockwise, each with the twist that a corner gains as it arrives there.
type Cycle = [(u32, u64); 4];

const FACES: [(char, Cycle); 3] = [
    ('U', [(0, 0), (1, 0), (2, 0), (3, 0)]),
    ('R', [(0, 2), (3, 1), (6, 2), (4, 1)]),
    ('F', [(0, 1), (4, 2), (5, 1), (1, 2)]),
];

impl PocketCube {
    pub const SOLVED: Cube = Cube(0b11000_10100_10000_01100_01000_00100_00000);
    pub const HARDEST: Cube = Cube(0b01110_00100_01000_10001_10100_00001_11010);
}

impl Cube {
    fn at(self, place: u32) -> u64 {
        self.0 >> (5 * place) & 0b11111
    }

    fn quarter_turn(self, cycle: Cycle) -> Self {
        (0..4).fold(self, |turned, nth| {
            let ((from, _), (to, gain)) = (cycle[nth], cycle[(nth + 1) % 4]);
            let corner = (self.at(from) & !3) | (((self.at(from) & 3) + gain) % 3);
            Self(turned.0 ^ (self.at(to) ^ corner) << (5 * to))
        })
    }
}

impl Puzzle for PocketCube {
    type State = Cube;
    type Move = Turn;

    // Every move can be undone, so the goal leads to all the positions that can be solved.
    fn starts(&self) -> impl IntoIterator<Item = Cube> {
        [Self::SOLVED]
    }

    fn is_goal(&self, cube: Cube) -> bool {
        cube == Self::SOLVED
    }

    fn moves(&self, cube: Cube) -> impl IntoIterator<Item = (Turn, Cube)> {
        FACES.iter().flat_map(move |&(face, cycle)| {
            (1..4).scan(cube, move |cube, quarters| {
                *cube = cube.quarter_turn(cycle);
                Some((Turn { face, quarters }, *cube))
            })
        })
    }

    // The last corner follows from the others, but without it a twisted cube would have a legal key.
    fn key(&self, cube: Cube) -> u64 {
        cube.0
    }

    fn state(&self, key: u64) -> Option<Cube> {
        Some(Cube(key))
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = ["", "2", "'"][usize::from(self.quarters - 1)];
        write!(f, "{}{suffix}", self.face)
    }
}

/// The corner in each place, read clockwise from its sticker on top or underneath.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..7).try_for_each(|place| {
            let corner = self.at(place) as usize;
            let (last, first) = CORNERS[corner / 4].split_at(3 - corner % 4);
            write!(f, " {first}{last}")
        })
    }
}
