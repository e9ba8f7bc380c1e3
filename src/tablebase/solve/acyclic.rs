//! Distances in a graph with no cycle: each state is settled after all that it leads to.

use std::cell::RefCell;
use std::vec::Vec;

use super::error::SolveError;
use super::graph::{Edge, Graph};
use super::progress::Phase;
use crate::common::memory::MeteredVec;
use crate::common::occupancy::Occupancy;
use crate::tablebase::numbering::StateId;
use crate::tablebase::puzzle::Puzzle;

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

/// An edge whose target has been looked up.
#[derive(Clone, Copy)]
struct Step {
    from: StateId,
    to: StateId,
    cost: u32,
}

/// The state of a depth-first search.
struct Search<'m> {
    /// The steps that wait for their targets to be settled.
    stack: MeteredVec<'m, Step>,
    expanded: Occupancy<'m>,
    settled: Occupancy<'m>,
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
            expanded: Occupancy::new(self.meter),
            settled: Occupancy::new(self.meter),
        });
        let is_settled = |id: StateId| search.borrow().settled.contains(id.into());
        let ids = (0..self.states.len()).rev().inspect(|_| reporter.advance());
        let searched = self.for_each_edge(
            ids.filter(|&id| !is_settled(id)),
            |_, _| Ok(true),
            #[inline(always)]
            |graph, edge| match graph.step(edge)? {
                step if step.to >= step.from || is_settled(step.to) => graph.relax_through(step),
                step => graph.settle(step, &mut search.borrow_mut()),
            },
        );
        match searched {
            Ok(()) => Ok(true),
            Err(Stop::Cycle) => Ok(false),
            Err(Stop::Error(error)) => Err(error),
        }
    }

    /// Settles a step's target and relaxes the step, given that all states after its own are settled.
    #[inline(never)]
    fn settle(&mut self, first: Step, search: &mut Search<'_>) -> Result<(), Stop> {
        search.stack.try_push(first)?;
        while let Some(&step) = search.stack.last() {
            let id = step.to;
            // Then all steps from it were above this one, and are done.
            if search.expanded.contains(id.into()) {
                search.settled.take(id.into())?;
                search.stack.pop();
                self.relax_through(step)?;
                continue;
            }
            search.expanded.take(id.into())?;
            let visit = |graph: &mut Self, edge: Edge<P::State>| -> Result<(), Stop> {
                let step @ Step { to, .. } = graph.step(edge)?;
                if to > first.from || to == id || search.settled.contains(to.into()) {
                    graph.relax_through(step)
                } else if search.expanded.contains(to.into()) {
                    Err(Stop::Cycle)
                } else {
                    Ok(search.stack.try_push(step)?)
                }
            };
            self.for_each_edge([id].into_iter(), |_, _| Ok(true), visit)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&self, edge: Edge<P::State>) -> Result<Step, SolveError> {
        let (Edge { from, cost, .. }, to) = (edge, self.target(edge)?);
        Ok(Step { from, to, cost })
    }

    #[inline(always)]
    fn relax_through(&mut self, step: Step) -> Result<(), Stop> {
        self.relax(step.from, self.distance(step.to) + u64::from(step.cost))?;
        Ok(())
    }
}
