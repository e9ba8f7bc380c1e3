//! One puzzle, and the set of boards that its table answers for.

use core::fmt;

use super::{Board, Frog, Rules};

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

/// Every board as long as `goal` that, unless frogs can leave by the banks, also has its teams.
/// No move leads out of a domain.
#[derive(Clone, Copy)]
pub(crate) struct Domain {
    pub goal: Board,
    pub teams: Option<TeamSizes>,
}

/// How many stones have their low bit set, and how many their high bit, in a byte each:
/// `stones − right` and `stones − left`.
#[derive(Clone, Copy)]
pub(crate) struct TeamSizes(u16);

impl Domain {
    #[inline]
    pub const fn new(rules: Rules, goal: Board) -> Self {
        let teams = match rules.banks() {
            true => None,
            false => Some(team_sizes(goal)),
        };
        Self { goal, teams }
    }

    #[inline]
    pub const fn contains(self, board: Board) -> bool {
        // Boards of one length run from `<<…<` to `__…_`, which is three times as much.
        let first = self.goal.stone_mask();
        board.0.wrapping_sub(first) <= 2 * first && self.has_teams_of(board)
    }

    /// [`contains`](Self::contains) for bits that may be no board at all.
    #[inline]
    pub const fn contains_bits(self, bits: u64) -> bool {
        Board(bits).stone_mask() == self.goal.stone_mask() && self.has_teams_of(Board(bits))
    }

    /// [`contains`](Self::contains) for a board that is known to have the right length.
    #[inline]
    pub const fn has_teams_of(self, board: Board) -> bool {
        // The mask changes nothing, but tells the compiler which bits a constant goal leaves zero.
        let goal = self.goal.0;
        let board = Board(board.0 & ((goal << 1) | goal | (goal >> 1)));
        match self.teams {
            Some(teams) => team_sizes(board).0 == teams.0,
            None => true,
        }
    }

    /// The error for a board that is not in the domain.
    #[inline(always)]
    pub const fn error(self, board: Board) -> DomainError {
        let goal = self.goal;
        DomainError { board, goal }
    }
}

/// A probe of a dead board waits for this count. Without a `popcnt` instruction, either way of making
/// it is quicker than two calls of `frog_count`. The table would take 512 bytes of a small flash.
#[inline(always)]
const fn team_sizes(board: Board) -> TeamSizes {
    match cfg!(target_pointer_width = "64") {
        true => team_sizes_by_table(board),
        false => team_sizes_by_arithmetic(board),
    }
}

/// One read for each four stones.
#[inline(always)]
const fn team_sizes_by_table(board: Board) -> TeamSizes {
    const OF_BYTE: &[u16; 256] = &{
        let (mut sizes, mut byte) = ([0; 256], 0);
        while byte < sizes.len() {
            sizes[byte] = team_sizes_by_arithmetic(Board(byte as u64)).0;
            byte += 1;
        }
        sizes
    };
    let (mut sum, mut shift) = (0, 0);
    while shift < u64::BITS {
        sum += OF_BYTE[(board.0 >> shift) as u8 as usize];
        shift += 8;
    }
    TeamSizes(sum)
}

/// One pass counts both teams, each in a half of the word.
#[inline(always)]
const fn team_sizes_by_arithmetic(board: Board) -> TeamSizes {
    #[inline(always)]
    const fn add_halves(bits: u64) -> u64 {
        ((bits as u32 & 0x5555_5555) + ((bits >> 32) as u32 & 0x5555_5555)) as u64
    }
    #[inline(always)]
    const fn add_bytes(bytes: u64) -> u16 {
        ((bytes as u32).wrapping_mul(0x0101_0101) >> 24) as u16
    }
    let pairs = add_halves(board.0) | (add_halves(board.0 >> 1) << 32);
    let nibbles = (pairs & 0x3333_3333_3333_3333) + ((pairs >> 2) & 0x3333_3333_3333_3333);
    let bytes = (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
    TeamSizes(add_bytes(bytes) | (add_bytes(bytes >> 32) << 8))
}

/// A board is outside a table's domain: it has another length than the goal, or other frogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DomainError {
    board: Board,
    goal: Board,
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

#[cfg(test)]
mod tests {
    use super::*;

    /// A processor uses only one of the two on whole boards.
    #[test]
    fn both_ways_count_the_low_and_the_high_bits() {
        let mut rng = fastrand::Rng::with_seed(5);
        for bits in (0..1000).map(|_| rng.u64(..)).chain([u64::MAX]) {
            let count = |offset: u32| {
                (0..32u32)
                    .filter(|i| bits >> (2 * i + offset) & 1 == 1)
                    .count()
            };
            let found = [team_sizes_by_table, team_sizes_by_arithmetic].map(|f| f(Board(bits)).0);
            assert_eq!(found, [(count(0) + 256 * count(1)) as u16; 2]);
        }
    }
}
