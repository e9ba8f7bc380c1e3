//! Distances in a graph with no cycle: each state is settled after all that it leads to.

use std::cell::RefCell;
use std::vec::Vec;

use super::graph::{Edge, Graph};
use super::progress::Phase;
use crate::common::bit_set::BitSet;
use crate::common::memory::{MemoryError, MeteredVec};
use crate::tablebase::error::SolveError;
use crate::tablebase::puzzle::Puzzle;
use crate::tablebase::state_set::StateId;

/// Why the search ended early.
enum Stop {
    Cycle,
    Error(SolveError),
}

impl<E: Into<SolveError>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

/// The state of a depth-first search.
struct Search<'m> {
    stack: MeteredVec<'m, StateId>,
    expanded: BitSet<'m>,
    settled: BitSet<'m>,
}

impl<P: Puzzle> Graph<'_, '_, P> {
    /// Finds every distance, or gives `false` at the first cycle of two moves or more.
    ///
    /// It takes the states from the last that was found to the first, so that most edges lead to one that
    /// is settled. From any other, a depth-first search settles all that is needed.
    pub fn search_acyclic(&mut self) -> Result<bool, SolveError> {
        let reporter = self.reporter;
        reporter.begin(Phase::Distances);
        self.reset_distances()?;
        let search = RefCell::new(Search {
            stack: self.meter.track(Vec::new()),
            expanded: BitSet::new(self.meter),
            settled: BitSet::new(self.meter),
        });
        let is_settled = |id: StateId| search.borrow().settled.contains(id.into());
        let ids = (0..self.states.len()).rev().filter(|&id| !is_settled(id));
        let searched = self.for_each_edge(
            ids.inspect(|_| reporter.advance()),
            |_, _| Ok(true),
            #[inline(always)]
            |graph, edge| {
                let to = graph.target(edge)?;
                if to < edge.from && !is_settled(to) {
                    graph.settle(to, edge.from, &mut search.borrow_mut())?;
                }
                Ok(graph.relax_through(edge, to)?)
            },
        );
        match searched {
            Ok(()) => Ok(true),
            Err(Stop::Cycle) => Ok(false),
            Err(Stop::Error(error)) => Err(error),
        }
    }

    /// Settles `first`, given that all states with greater numbers than `root` are settled.
    #[inline(never)]
    fn settle(
        &mut self,
        first: StateId,
        root: StateId,
        search: &mut Search<'_>,
    ) -> Result<(), Stop> {
        search.stack.try_push(first)?;
        while let Some(&id) = search.stack.last() {
            let depth = search.stack.len();
            if search.settled.contains(id.into()) {
                search.stack.pop();
                continue;
            }
            search.expanded.insert(id.into())?;
            self.reporter.report_at(depth as u64);
            let visit = |graph: &mut Self, edge: Edge<P::State>| -> Result<(), Stop> {
                match graph.target(edge)? {
                    to if to > root || to == id || search.settled.contains(to.into()) => {
                        Ok(graph.relax_through(edge, to)?)
                    }
                    to if search.expanded.contains(to.into()) => Err(Stop::Cycle),
                    to => Ok(search.stack.try_push(to)?),
                }
            };
            self.for_each_edge([id].into_iter(), |_, _| Ok(true), visit)?;
            match search.stack.len() - depth {
                0 => {
                    search.settled.insert(id.into())?;
                    self.reporter.advance();
                }
                // It is expanded again after those that are kept. To keep all would store the moves, and
                // to keep one would take quadratic time in a state with very many.
                waiting => search.stack.truncate(depth + waiting.div_ceil(16)),
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn relax_through(&mut self, edge: Edge<P::State>, to: StateId) -> Result<(), MemoryError> {
        let through = self.distance(to) + u64::from(edge.cost);
        self.relax(edge.from, through).map(drop)
    }
}
