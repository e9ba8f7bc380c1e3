//! A set of states, each with a number: its place in the order of finding.

use std::format;
use std::vec::Vec;

use prefetch_index::prefetch_index;

use super::error::SolveError;
use super::puzzle::Puzzle;
use crate::common::memory::{Meter, MeteredVec};
use crate::common::mix;
use crate::common::paged::{Paged, PagedVec};

/// A state's place in the order of finding.
pub type StateId = u32;

/// The most states: a `u32` then counts them, or the slots.
pub const MAX_COUNT: usize = 1 << 31;

/// This many slots stay in the cache, with their nodes.
const CACHED_SLOTS: usize = 1 << 19;

const VACANT: u32 = u32::MAX;

/// A state's key, and a number that is the caller's to set.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub struct Node {
    pub key: u64,
    pub value: u32,
}

impl Node {
    /// The value of a new node.
    pub const UNSET: u32 = u32::MAX;
}

/// A key, and what is known of where to find it.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub key: u64,
    /// Different for each key.
    pub hash: u64,
    /// The likely number of its state.
    guess: StateId,
}

impl Lookup {
    #[inline(always)]
    pub fn new(key: u64) -> Self {
        let (hash, guess) = (mix(key), 0);
        Self { key, hash, guess }
    }
}

/// A hash table with linear probing, over a list of nodes.
pub struct StateSet<'a, P: Puzzle> {
    pub puzzle: &'a P,
    pub nodes: PagedVec<'a, Node>,
    /// The state of each node, or nothing if [`Puzzle::state`] gives those.
    pub states: PagedVec<'a, P::State>,
    /// A power of two of them. Each has a state's number in as many bits as a slot's index takes, and
    /// above those its *tag*: the same bits of its key's hash.
    slots: MeteredVec<'a, u32>,
    /// The number of states at which it needs more slots.
    capacity: usize,
}

impl<'a, P: Puzzle> StateSet<'a, P> {
    pub fn new(puzzle: &'a P, meter: &'a Meter) -> Self {
        Self {
            puzzle,
            nodes: meter.track(Paged::new()),
            states: meter.track(Paged::new()),
            slots: meter.track(Vec::new()),
            capacity: 0,
        }
    }

    pub fn len(&self) -> StateId {
        self.nodes.len() as StateId
    }

    /// Its nodes and its states. The slots are released.
    pub fn into_lists(self) -> (PagedVec<'a, Node>, PagedVec<'a, P::State>) {
        (self.nodes, self.states)
    }

    #[inline(always)]
    pub fn node(&self, id: StateId) -> Node {
        self.nodes[id as usize]
    }

    #[inline(always)]
    pub fn state(&self, id: StateId) -> Result<P::State, SolveError> {
        if let Some(&state) = self.states.get(id as usize) {
            return Ok(state);
        }
        let key = self.node(id).key;
        match self.puzzle.state(key) {
            Some(state) if self.puzzle.key(state) == key => Ok(state),
            _ => Err(SolveError::rules_changed(key)),
        }
    }

    /// Adds a state, given the lookup of its key. Gives its number, and whether it is new.
    #[inline(always)]
    pub fn insert(
        &mut self,
        state: P::State,
        lookup: Lookup,
    ) -> Result<(StateId, bool), SolveError> {
        if self.nodes.len() == self.capacity {
            self.grow(state)?;
        }
        let key = lookup.key;
        let (place, inverse) = (self.find(lookup), self.puzzle.state(key));
        // The first state settles whether the puzzle has `state`.
        let is_kept = self.states.len() > 0 || self.nodes.len() == 0 && inverse.is_none();
        if inverse != (!is_kept).then_some(state) {
            return Err(self.wrong_inverse(state, place.is_some()));
        }
        match place {
            Some(id) if inverse.is_none() && self.states[id as usize] != state => {
                let known = self.states[id as usize];
                Err(SolveError::duplicate_key(key, [&known, &state]))
            }
            Some(id) => Ok((id, false)),
            None => {
                let id = self.len();
                self.nodes.try_push(Node {
                    key,
                    value: Node::UNSET,
                })?;
                if inverse.is_none() {
                    self.states.try_push(state)?;
                }
                self.place(lookup, id);
                Ok((id, true))
            }
        }
    }

    /// The number of the state with a key. There must be slots.
    #[inline(always)]
    pub fn find(&self, lookup: Lookup) -> Option<StateId> {
        let has_key =
            |id: StateId| (self.nodes.get(id as usize)).is_some_and(|it| it.key == lookup.key);
        match has_key(lookup.guess) {
            true => Some(lookup.guess),
            false => self.probe(lookup, has_key),
        }
    }

    /// Finds the likely number of each key by its tag, and brings into the cache what `find` will read.
    #[inline(always)]
    pub fn guess_all<T>(&self, items: &mut [T], lookup: impl Fn(&mut T) -> &mut Lookup) {
        if self.slots.len() <= CACHED_SLOTS {
            // Most keys are at their homes, and this takes no branch.
            for lookup in items.iter_mut().map(&lookup) {
                lookup.guess = self.slots[self.home(*lookup)] ^ self.tag(*lookup);
            }
            return;
        }
        (items.iter_mut().map(&lookup)).for_each(|lookup| self.prefetch(*lookup));
        for lookup in items.iter_mut().map(&lookup) {
            lookup.guess = self.probe(*lookup, |_| true).unwrap_or(0);
        }
        for lookup in items.iter_mut().map(&lookup) {
            self.nodes.prefetch(lookup.guess as usize);
            self.states.prefetch(lookup.guess as usize);
        }
    }

    #[inline(always)]
    fn prefetch(&self, lookup: Lookup) {
        prefetch_index(&self.slots[..], self.home(lookup));
        // A run of slots often goes on in the next cache line.
        prefetch_index(&self.slots[..], self.home(lookup) + 12);
    }

    #[inline(always)]
    fn home(&self, lookup: Lookup) -> usize {
        lookup.hash as usize & (self.slots.len() - 1)
    }

    /// Puts a new key at its home, and moves the rest of the run along. The newest keys are those that a
    /// breadth-first search looks up most.
    #[inline(always)]
    fn place(&mut self, lookup: Lookup, id: StateId) {
        let (mut index, mut slot) = (self.home(lookup), self.tag(lookup) | id);
        let slots = &mut self.slots[..];
        while slot != VACANT {
            slot = std::mem::replace(&mut slots[index], slot);
            index = (index + 1) & (slots.len() - 1);
        }
    }

    /// The first number in a key's run of slots that has its tag and is accepted.
    #[inline(always)]
    fn probe(&self, lookup: Lookup, accept: impl Fn(StateId) -> bool) -> Option<StateId> {
        let (mask, tag) = (self.slots.len() - 1, self.tag(lookup));
        let mut index = self.home(lookup);
        loop {
            match self.slots[index] {
                VACANT => return None,
                slot if (slot ^ tag) as usize <= mask && accept(slot ^ tag) => {
                    return Some(slot ^ tag);
                }
                _ => index = (index + 1) & mask,
            }
        }
    }

    #[inline(always)]
    fn tag(&self, lookup: Lookup) -> u32 {
        lookup.hash as u32 & !((self.slots.len() - 1) as u32)
    }

    /// Adds slots. The nodes alone fill the new ones, so the old are released first.
    #[cold]
    fn grow(&mut self, next: P::State) -> Result<(), SolveError> {
        if self.nodes.len() == MAX_COUNT {
            return Err(SolveError::too_large(&next));
        }
        // Vacant slots save time, but in a large table their memory matters more.
        let (count, tenths) = match self.slots.len() {
            0 => (32, 5),
            count @ ..=CACHED_SLOTS => (4 * count, 5),
            count => (count.saturating_mul(2), 9),
        };
        let meter = self.slots.meter();
        self.slots = meter.track(Vec::new());
        self.slots = meter.filled(VACANT, count as u64)?;
        self.capacity = (count as u64 * tenths / 10).min(MAX_COUNT as u64) as usize;
        for id in 0..self.len() {
            if let Some(later) = self.nodes.get(id as usize + 32) {
                self.prefetch(Lookup::new(later.key));
            }
            self.place(Lookup::new(self.node(id).key), id);
        }
        Ok(())
    }

    /// Why `Puzzle::state` and this state disagree.
    #[cold]
    fn wrong_inverse(&self, state: P::State, is_key_known: bool) -> SolveError {
        // If states are kept, `state` gave `None` for the first state, so that is the one to show.
        let state = self.states.get(0).copied().unwrap_or(state);
        let key = self.puzzle.key(state);
        match self.puzzle.state(key) {
            Some(known) if is_key_known => SolveError::duplicate_key(key, [&known, &state]),
            inverse => SolveError::WrongState {
                state: format!("{state:?}"),
                key,
                inverse: format!("{inverse:?}"),
            },
        }
    }
}
