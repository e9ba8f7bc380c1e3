//! The move generator. It finds every frog's moves at once, with shifts and masks: either those
//! that lead from a board to its successors, or those that lead to it from its predecessors.

use core::iter::FusedIterator;

use super::{Board, Frog, Hops, Move, Over, Rules, StoneCount};

/// The legal moves on a board, in canonical order. Made by [`Rules::moves`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Moves {
    /// One mask for each kind of hop, in canonical order: forward by 1 to 4, then backward by 1 to
    /// 4. A mask has the bits of the frogs that make that hop, on the stones that they leave.
    ///
    /// ```text
    /// swap, on      >  >  _  <  <
    /// forward by 1  00 10 00 01 00
    /// ```
    pub(crate) kinds: [u64; 8],
    pub(crate) stones: u8,
}

/// The boards that moves connect a board to.
#[derive(Clone, Copy)]
enum Neighbours {
    Successors,
    Predecessors,
}

impl Rules {
    /// The legal moves on `board`, in *canonical order*: lowest source stone first, then forward
    /// before backward, then the shorter hop.
    #[inline]
    pub const fn moves(self, board: Board) -> Moves {
        Moves::generate(self, board, Neighbours::Successors)
    }

    /// The moves that lead to `board` from its predecessors.
    #[inline(always)]
    pub(crate) const fn moves_into(self, board: Board) -> Moves {
        Moves::generate(self, board, Neighbours::Predecessors)
    }
}

impl Moves {
    /// No board has more successors or predecessors than this: eight for each stone.
    pub(crate) const MAX: usize = 8 * Board::MAX_STONES;

    #[inline(always)]
    const fn generate(rules: Rules, board: Board, neighbours: Neighbours) -> Self {
        let mut moves = Self {
            kinds: [0; 8],
            stones: board.stone_count() as u8,
        };
        moves.add(rules, board, neighbours, Frog::Left, Frog::Left);
        moves.add(rules, board, neighbours, Frog::Right, Frog::Right);
        if rules.backward() {
            moves.add(rules, board, neighbours, Frog::Left, Frog::Right);
            moves.add(rules, board, neighbours, Frog::Right, Frog::Left);
        }
        moves
    }

    /// Adds the hops that one team makes in one direction.
    #[inline(always)]
    const fn add(
        &mut self,
        rules: Rules,
        board: Board,
        neighbours: Neighbours,
        frog: Frog,
        direction: Frog,
    ) {
        let (stones, gaps, team) = (board.stone_mask(), board.gap_mask(), board.team_mask(frog));
        let forward = frog as u8 == direction as u8;
        let passable = match rules.over() {
            Over::Opponent => stones & !gaps & !team,
            Over::Frog => stones & !gaps,
            Over::Anything => stones,
        };
        let (mut sources, landings) = match neighbours {
            Neighbours::Successors => (team, gaps),
            Neighbours::Predecessors => (gaps, team),
        };
        // Each round drops the sources that cannot pass one more stone. The bank is not passable,
        // so a frog reaches it at one length only.
        let mut length = 1;
        while length <= Hops::MAX && rules.hops().reaches(length) {
            let mut can_land = 0;
            if rules.hops().contains(length) {
                can_land |= sources_of(landings, direction, length);
            }
            if rules.banks() && forward {
                can_land |= !sources_of(stones, direction, length);
            }
            self.kinds[kind(forward, length)] |= (sources & can_land) << frog as u8;
            sources &= sources_of(passable, direction, length);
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
        // The low bits of a code are the kind, except that forward is leftward for a `<`.
        let (frog, flip) = match bit % 2 {
            0 => (Frog::Left, Move::LEFTWARD),
            _ => (Frog::Right, 0),
        };
        let code = (from << 3) | (kind as u8 ^ flip);
        let stones = StoneCount::new(stones);
        (frog, Move { code, stones })
    }
}

/// The index of the mask for a hop of 1 to 4.
#[inline(always)]
const fn kind(forward: bool, length: u8) -> usize {
    (length as usize - 1) % 4 + if forward { 0 } else { 4 }
}

/// The stones from which a hop of `length`, in this direction, ends on one of `landings`.
#[inline(always)]
const fn sources_of(landings: u64, direction: Frog, length: u8) -> u64 {
    match direction {
        Frog::Left => landings >> (2 * length),
        Frog::Right => landings << (2 * length),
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
