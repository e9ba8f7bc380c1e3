//! The fingerprint of a table's answers.

use std::alloc::{Layout, handle_alloc_error};

use super::error::SolveError;
use super::handle::Tablebase;
use super::puzzle::{Puzzle, bounded_moves};
use super::state_set::{Lookup, StateSet};
use crate::common;
use crate::common::fingerprint::Fingerprint;
use crate::common::memory::{MemoryError, Meter};

impl<P: Puzzle> Tablebase<'_, P> {
    /// The name of the table's answers, whatever their storage. It asks for each anew, on a walk from
    /// the starts.
    ///
    /// It is the SHA-256 of a CSV text whose lines end in LF. After the header `key,distance,best`
    /// comes a row for each state that the table holds, in the order of the keys, with the index of
    /// the best move among the state's. A goal's row is like `7,0,` and a dead end's like `7,,`.
    pub fn fingerprint(&self) -> Fingerprint {
        self.try_fingerprint(&Meter::new(u64::MAX))
            // The system refused memory, which ends a program as it does for any collection.
            .unwrap_or_else(|_| handle_alloc_error(Layout::new::<P::State>()))
    }

    fn try_fingerprint(&self, meter: &Meter) -> Result<Fingerprint, MemoryError> {
        let (mut nodes, states) = self.held_states(meter)?.into_lists();
        nodes.sort(|node| node.key, |_| {})?;
        let rows = nodes.iter().filter_map(|&node| {
            let kept = states.get(node.value as usize).copied();
            Some((node.key, kept.or_else(|| self.puzzle.state(node.key))?))
        });
        Ok(Fingerprint::of(&common::from_fn(|f| {
            f.write_str("key,distance,best\n")?;
            rows.clone().try_for_each(|(key, state)| {
                let Ok(Some(distance)) = self.distance(state) else {
                    return writeln!(f, "{key},,");
                };
                match self.best_move(state, distance) {
                    Some(best) => writeln!(f, "{key},{distance},{}", best.index),
                    None => writeln!(f, "{key},{distance},"),
                }
            })
        })))
    }

    /// The canonical states that have an answer. No other state leads to one. A node's value is its number.
    fn held_states<'m>(&'m self, meter: &'m Meter) -> Result<StateSet<'m, P>, MemoryError> {
        let mut held = StateSet::new(self.puzzle, meter);
        let reach = |held: &mut StateSet<'_, P>, state| {
            let state = self.puzzle.canonical(state);
            if held.len() < self.layout.states && self.distance(state).is_ok() {
                match held.insert(state, Lookup::new(self.puzzle.key(state))) {
                    Ok((id, _)) => held.nodes[id as usize].value = id,
                    Err(SolveError::Memory { error, .. }) => return Err(error),
                    // Only other rules than were solved have such a fault.
                    Err(_) => {}
                }
            }
            Ok(())
        };
        self.starts()
            .try_for_each(|start| reach(&mut held, start))?;
        let mut expanded = 0;
        while expanded < held.len() {
            let state = held.state(expanded).into_iter();
            let mut moves = state.flat_map(|state| bounded_moves(self.puzzle, state));
            moves.try_for_each(|(_, (_, next))| reach(&mut held, next))?;
            expanded += 1;
        }
        Ok(held)
    }
}
