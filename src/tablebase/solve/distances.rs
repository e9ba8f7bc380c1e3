//! Distances of 64 bits in nodes that have 32: as a search lowers them, and as the encoder reads them.

use rustc_hash::FxHashMap;

use super::error::SolveError;
use super::graph::Graph;
use super::progress::Reporter;
use crate::common::hash::encode::{Entry, mix};
use crate::common::memory::{MemoryError, Meter, MeteredMap};
use crate::common::occupancy::Occupancy;
use crate::common::paged::PagedVec;
use crate::tablebase::numbering::{Node, StateId};
use crate::tablebase::puzzle::Puzzle;
use crate::tablebase::storage::Code;

/// A total cost, or [`DEAD`].
pub type Distance = u64;

/// The distance of a state that leads to no goal, so far as is known. Any other is less.
pub const DEAD: Distance = 1 << 63;

/// A node's value is its distance, or this for any that is as great, or unset if it is dead.
const OVERFLOW_VALUE: u32 = Node::UNSET - 1;

/// The distances that do not fit in their nodes, by mixed key.
pub struct Overflow<'m>(MeteredMap<'m, u64, Distance>);

impl<'m> Overflow<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self(meter.track(FxHashMap::default()))
    }

    #[inline(always)]
    pub fn distance(&self, node: Node) -> Distance {
        match node.value {
            OVERFLOW_VALUE => self.0[&mix(node.key)],
            Node::UNSET => DEAD,
            distance => distance.into(),
        }
    }
}

impl<'a, P: Puzzle> Graph<'a, '_, P> {
    /// Puts each goal at 0 and makes any other state dead. Gives the goals.
    pub fn reset_distances(&mut self) -> Result<Occupancy<'a>, SolveError> {
        let mut goals = Occupancy::new(self.meter);
        for id in 0..self.states.len() {
            self.states.nodes[id as usize].value = Node::UNSET;
            if self.states.puzzle.is_goal(self.states.state(id)?) {
                self.relax(id, 0)?;
                goals.take(id.into())?;
            }
        }
        Ok(goals)
    }

    #[inline(always)]
    pub fn distance(&self, id: StateId) -> Distance {
        self.overflow.distance(self.states.node(id))
    }

    /// Sets a state's distance if this one is less, and gives whether it is.
    #[inline(always)]
    pub fn relax(&mut self, id: StateId, distance: Distance) -> Result<bool, MemoryError> {
        let node = &mut self.states.nodes[id as usize];
        let is_less = distance < self.overflow.distance(*node);
        if is_less {
            node.value = distance.min(OVERFLOW_VALUE.into()) as u32;
            if node.value == OVERFLOW_VALUE {
                self.overflow.0.remember(mix(node.key), distance)?;
            }
        }
        Ok(is_less)
    }

    /// The largest distance, unless one is past `u32`.
    pub fn max_distance(&self) -> Result<u32, SolveError> {
        let distances = (self.states.nodes.iter()).map(|&node| self.overflow.distance(node));
        let max = distances.clone().map(|distance| distance % DEAD).max();
        max.unwrap_or(0).try_into().or_else(|_| {
            let too_far = distances
                .zip(0..)
                .filter(|&(distance, _)| distance > u32::MAX.into());
            let (distance, id) = too_far.min().unwrap_or_default();
            let state = std::format!("{:?}", self.states.state(id)?);
            Err(SolveError::TooFar { state, distance })
        })
    }
}

/// Each key with its code. The keys differ, and each pass over them reports its progress.
pub struct Entries<'a, 'r> {
    pub(super) nodes: PagedVec<'a, Node>,
    pub(super) overflow: Overflow<'a>,
    pub(super) reporter: &'a Reporter<'r>,
}

impl Entries<'_, '_> {
    pub fn len(&self) -> u64 {
        self.nodes.len() as u64
    }

    #[inline(always)]
    pub fn key(&self, index: usize) -> Option<u64> {
        self.nodes.get(index).map(|node| node.key)
    }

    #[inline(always)]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Entry> + Clone {
        (0..self.nodes.len()).map(
            #[inline(always)]
            |index| {
                self.reporter.reach(index);
                let node = self.nodes[index];
                let code = Code::new(self.overflow.distance(node).try_into().ok()).0;
                Entry {
                    key: node.key,
                    code,
                }
            },
        )
    }

    #[inline]
    pub fn sort(&mut self) -> Result<(), MemoryError> {
        (self.nodes).sort(|node| node.key, |index| self.reporter.reach(index))
    }
}
