//! Rush Hour. Cars slide along their lanes on a grid of 6 by 6, until the car `A` is at the right edge.
//!
//! All the levels are one puzzle: a state says which level it is in, and each level is a start.

use core::fmt;

use frogtable::tablebase::Puzzle;

pub const SIDE: usize = 6;

/// A key has three bits for each car, and the rest for the level.
pub const MAX_CARS: usize = 16;
pub const MAX_LEVELS: usize = 1 << (64 - 3 * MAX_CARS);

pub struct RushHour<'a> {
    pub levels: &'a [Level<'a>],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level<'a> {
    pub name: &'a str,
    /// A set of cells. Row r and column c, from 0 at the top left, are the bit 6r + c.
    pub walls: u64,
    /// The first is `A`.
    pub cars: [Option<Car>; MAX_CARS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Car {
    pub letter: char,
    pub is_upright: bool,
    /// Its column if it is upright, and otherwise its row.
    pub lane: u8,
    pub length: u8,
    /// The cells of its lane that are before it, as the level begins.
    pub start: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub level: usize,
    /// For each car, the cells of its lane that are before it.
    pub offsets: [u8; MAX_CARS],
}

/// One car slides by so many cells, right or down if positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub car: Car,
    pub by: i8,
}

impl Car {
    /// The cells that it covers at this offset, if it is within the grid there.
    pub fn cells(self, offset: u8) -> Option<u64> {
        let (lane, end) = (usize::from(self.lane), offset.checked_add(self.length)?);
        let cell = |along: u8| match self.is_upright {
            true => 1 << (SIDE * usize::from(along) + lane),
            false => 1 << (SIDE * lane + usize::from(along)),
        };
        (usize::from(end) <= SIDE).then(|| (offset..end).map(cell).sum())
    }
}

impl RushHour<'_> {
    pub fn start(&self, level: usize) -> Position {
        let offsets = self.levels[level]
            .cars
            .map(|it| it.map_or(0, |car| car.start));
        Position { level, offsets }
    }

    /// Each car, with the cells that it covers.
    pub fn cars(&self, position: Position) -> impl Iterator<Item = (Car, u64)> {
        let cars = self.levels[position.level].cars.into_iter().flatten();
        (cars.zip(position.offsets)).filter_map(|(car, offset)| Some((car, car.cells(offset)?)))
    }
}

impl Puzzle for RushHour<'_> {
    type State = Position;
    type Move = Slide;

    fn starts(&self) -> impl IntoIterator<Item = Position> {
        (0..self.levels.len()).map(|level| self.start(level))
    }

    fn is_goal(&self, position: Position) -> bool {
        let first = self.levels[position.level].cars[0];
        first.is_some_and(|car| usize::from(position.offsets[0] + car.length) == SIDE)
    }

    fn moves(&self, position: Position) -> impl IntoIterator<Item = (Slide, Position)> {
        let walls = self.levels[position.level].walls;
        let taken = self
            .cars(position)
            .fold(walls, |all, (_, cells)| all | cells);
        let cars = self.cars(position).enumerate();
        cars.flat_map(move |(index, (car, own))| {
            let slide = move |by: i8| {
                let mut next = position;
                next.offsets[index] = next.offsets[index].checked_add_signed(by)?;
                let is_free = car.cells(next.offsets[index])? & taken & !own == 0;
                is_free.then_some((Slide { car, by }, next))
            };
            let back = [-1, -2, -3, -4].into_iter().map_while(slide);
            back.chain((1..=4).map_while(slide))
        })
    }

    // The level is highest, so that each level's states lie together.
    fn key(&self, Position { level, offsets }: Position) -> u64 {
        (offsets.iter().rev()).fold(level as u64, |key, &offset| key << 3 | u64::from(offset))
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = match (self.car.is_upright, self.by > 0) {
            (false, false) => "left",
            (false, true) => "right",
            (true, false) => "up",
            (true, true) => "down",
        };
        write!(f, "{} {direction} {}", self.car.letter, self.by.abs())
    }
}
