//! Rules, a start and a goal that suit each other.

use core::fmt;

use super::board::Board;
use super::domain::Domain;
use super::rules::Rules;

/// What a table is made for. The start is in the goal's domain, and with banks the goal is empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrogPuzzle {
    pub rules: Rules,
    pub start: Board,
    pub goal: Board,
}

impl FrogPuzzle {
    #[inline]
    pub(crate) const fn new(rules: Rules, start: Board, goal: Board) -> Option<Self> {
        let has_frogs = goal.gap_mask() != goal.stone_mask();
        if !Domain::new(rules, goal).contains(start) || (rules.banks() && has_frogs) {
            return None;
        }
        Some(Self { rules, start, goal })
    }

    #[inline]
    pub(crate) const fn domain(self) -> Domain {
        Domain::new(self.rules, self.goal)
    }
}

impl fmt::Display for FrogPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}' to '{}' ({})", self.start, self.goal, self.rules)
    }
}
