//! The states in the order of finding, and the number of each.

use std::vec::Vec;

use super::error::SolveError;
use crate::common::hash::encode::mix;
use crate::common::memory::{Meter, MeteredVec};
use crate::tablebase::puzzle::Puzzle;

/// A state's place in the order of finding.
pub type StateId = u32;

/// The most states, and the most edges: a `u32` then counts either, or the slots.
pub const MAX_COUNT: usize = 1 << 31;

const VACANT: u32 = u32::MAX;

/// A set of states, with linear probing. It takes 8 to 16 bytes a state, where a general map from key
/// to number takes 19 to 39, and half as much again while it grows.
pub struct Numbering<'p, 'm, P: Puzzle> {
    puzzle: &'p P,
    pub states: MeteredVec<'m, P::State>,
    /// A power of two of them, at most half full. Each has a state's number in as many bits as a
    /// slot's index takes, and above those the bits of its key's hash.
    slots: MeteredVec<'m, u32>,
}

impl<'p, 'm, P: Puzzle> Numbering<'p, 'm, P> {
    pub fn new(puzzle: &'p P, meter: &'m Meter) -> Self {
        let (states, slots) = (meter.track(Vec::new()), meter.track(Vec::new()));
        Self {
            puzzle,
            states,
            slots,
        }
    }

    /// The number of a state, which is the next one if it is new.
    #[inline(always)]
    pub fn id(&mut self, state: P::State) -> Result<StateId, SolveError> {
        if self.states.len() >= self.slots.len() / 2 {
            self.grow(state)?;
        }
        let (key, slots) = (self.puzzle.key(state), &mut self.slots[..]);
        let (hash, mask) = (mix(key) as u32, (slots.len() - 1) as u32);
        let mut index = hash & mask;
        loop {
            let slot = &mut slots[index as usize];
            if *slot == VACANT {
                let id = self.states.len() as StateId;
                *slot = hash & !mask | id;
                self.states.try_push(state)?;
                return Ok(id);
            }
            let id = *slot ^ hash & !mask;
            if id <= mask {
                let known = self.states[id as usize];
                if known == state {
                    return Ok(id);
                } else if self.puzzle.key(known) == key {
                    return Err(SolveError::duplicate_key(key, [&known, &state]));
                }
            }
            index = index.wrapping_add(1) & mask;
        }
    }

    /// Doubles the slots. The states alone fill the new ones, so the old are released first.
    #[cold]
    fn grow(&mut self, next: P::State) -> Result<(), SolveError> {
        if self.states.len() == MAX_COUNT {
            return Err(SolveError::too_large(&next));
        }
        let (meter, count) = (self.slots.meter(), (2 * self.slots.len() as u64).max(16));
        self.slots = meter.track(Vec::new());
        self.slots = meter.filled(VACANT, count)?;
        let mask = (count - 1) as u32;
        for (id, &state) in (0..).zip(self.states.iter()) {
            let hash = mix(self.puzzle.key(state)) as u32;
            let mut index = hash & mask;
            while self.slots[index as usize] != VACANT {
                index = index.wrapping_add(1) & mask;
            }
            self.slots[index as usize] = hash & !mask | id;
        }
        Ok(())
    }
}
