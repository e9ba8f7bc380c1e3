//! What every storage gives back.

/// A board's distance and best move in one number: `distance << 8 | move code`.
///
/// At distance 0 there is no move, and the code tells the goal from a dead board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer(pub u32);

impl Answer {
    pub const DEAD: Self = Self(0);
    pub const GOAL: Self = Self(1);

    #[inline]
    pub const fn new(distance: u16, move_code: u8) -> Self {
        Self(((distance as u32) << 8) | move_code as u32)
    }

    #[inline]
    pub const fn distance(self) -> u16 {
        (self.0 >> 8) as u16
    }

    #[inline]
    pub const fn move_code(self) -> u8 {
        self.0 as u8
    }
}

/// What a storage knows of one board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lookup {
    /// It is in the domain, and has this answer, which may be [`Answer::DEAD`].
    Found(Answer),
    /// It is dead or outside the domain, and the storage cannot tell which.
    Missing,
    /// The same, but it is known to have the right length.
    MissingOfRightLength,
    /// It is outside the domain.
    Outside,
}
