//! The move generator. It finds every frog's moves at once, with shifts and masks, and runs in
//! either direction of time: what can be played now, or what can have been played last.

use core::iter::FusedIterator;

use crate::board::{Board, Frog};
use crate::hop::{LEFTWARD, Move};
use crate::rules::{Hops, Over, Rules};

/// The legal moves on a board, in canonical order. Made by [`Rules::moves`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Moves {
    /// One mask for each kind of hop, in canonical order: forward by 1 to 4, then backward by 1 to
    /// 4. A mask looks like a board that holds only the frogs that make that hop, before they do.
    pub(crate) kinds: [u64; 8],
    pub(crate) stones: u8,
}

/// Which moves of a board to find.
#[derive(Clone, Copy)]
pub(crate) enum When {
    /// Those that can be played on it.
    Next,
    /// Those that can have led to it.
    #[cfg_attr(not(feature = "generate"), allow(dead_code))]
    Last,
}

impl Rules {
    /// The legal moves on `board`, in *canonical order*: lowest source stone first, then forward
    /// before backward, then the shorter hop.
    #[inline]
    pub const fn moves(self, board: Board) -> Moves {
        Moves::generate(self, board, When::Next)
    }
}

impl Moves {
    #[inline(always)]
    pub(crate) const fn generate(rules: Rules, board: Board, when: When) -> Self {
        let mut moves = Self {
            kinds: [0; 8],
            stones: board.stone_count() as u8,
        };
        moves.add(rules, board, when, Frog::Left, Frog::Left);
        moves.add(rules, board, when, Frog::Right, Frog::Right);
        if rules.backward() {
            moves.add(rules, board, when, Frog::Left, Frog::Right);
            moves.add(rules, board, when, Frog::Right, Frog::Left);
        }
        moves
    }

    /// Adds the hops that one team makes in the direction in which `like` heads.
    #[inline(always)]
    const fn add(&mut self, rules: Rules, board: Board, when: When, frog: Frog, like: Frog) {
        let (river, gaps, team) = (board.river(), board.gaps(), board.team(frog));
        let forward = frog as u8 == like as u8;
        let passable = match rules.over() {
            Over::Opponent => river & !gaps & !team,
            Over::Frog => river & !gaps,
            Over::Anything => river,
        };
        let (mut sources, landings) = match when {
            When::Next => (team, gaps),
            When::Last => (gaps, team),
        };
        // Each round drops the sources that cannot pass one more stone. The bank is not passable,
        // so a frog reaches it at one length only.
        let mut length = 1;
        while length <= Hops::MAX && rules.hops().reaches(length) {
            let mut targets = 0;
            if rules.hops().contains(length) {
                targets |= behind(landings, like, length);
            }
            if rules.banks() && forward {
                targets |= !behind(river, like, length);
            }
            self.kinds[kind(forward, length)] |= (sources & targets) << frog as u8;
            sources &= behind(passable, like, length);
            length += 1;
        }
    }

    /// Whether `mv`, which goes `forward` for its frog or not, is among these.
    pub(crate) const fn has(&self, mv: Move, forward: bool) -> bool {
        let movers = self.kinds[kind(forward, mv.hop().unsigned_abs())];
        (movers >> (2 * mv.stones_after(mv.from()))) & 0b11 != 0
    }

    /// The frog and the move that `bit` stands for in the mask of this `kind`.
    #[inline]
    pub(crate) const fn at(stones: u8, kind: usize, bit: u32) -> (Frog, Move) {
        let from = stones - 1 - bit as u8 / 2;
        // A `<` goes left when it goes forward, so its two halves of the kinds change places.
        let (frog, flip) = match bit % 2 {
            0 => (Frog::Left, LEFTWARD),
            _ => (Frog::Right, 0),
        };
        let code = (from << 3) | (kind as u8 ^ flip);
        (frog, Move { code, stones })
    }
}

/// The place among the masks of a hop of 1 to 4.
#[inline(always)]
const fn kind(forward: bool, length: u8) -> usize {
    (length as usize - 1) % 4 + if forward { 0 } else { 4 }
}

/// The stones from which a hop of `length`, headed as `like` is, ends on one of `stones`.
#[inline(always)]
const fn behind(stones: u64, like: Frog, length: u8) -> u64 {
    match like {
        Frog::Left => stones >> (2 * length),
        Frog::Right => stones << (2 * length),
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let movers = self.kinds.iter().fold(0, |all, mask| all | mask);
        let bit = movers.checked_ilog2()?;
        let mut kinds = self.kinds.iter_mut().enumerate();
        let (kind, mask) = kinds.find(|(_, mask)| **mask >> bit != 0)?;
        *mask ^= 1 << bit;
        Some(Self::at(self.stones, kind, bit).1)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.kinds.iter().map(|mask| mask.count_ones()).sum::<u32>() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Moves {}

impl FusedIterator for Moves {}
