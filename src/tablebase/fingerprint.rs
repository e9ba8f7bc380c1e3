//! The fingerprint of a table's answers.

use std::vec::Vec;

use rustc_hash::FxHashSet;

use super::handle::Tablebase;
use super::puzzle::{Puzzle, bounded_moves};
use crate::common;
use crate::common::fingerprint::Fingerprint;
use crate::common::hash::encode::mix;

impl<P: Puzzle> Tablebase<'_, P> {
    /// The name of the table's answers, whatever their storage. It asks for each anew, on a walk from
    /// the starts.
    ///
    /// It is the SHA-256 of a CSV text whose lines end in LF. After the header `key,distance,best`
    /// comes a row for each state that the table holds, in the order of the keys, with the index of
    /// the best move among the state's. A goal's row is like `7,0,` and a dead end's like `7,,`.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut states = self.held_states();
        states.sort_unstable_by_key(|&(key, _)| key);
        Fingerprint::of(&common::from_fn(|f| {
            f.write_str("key,distance,best\n")?;
            states.iter().try_for_each(|&(key, state)| {
                let Ok(Some(distance)) = self.distance(state) else {
                    return writeln!(f, "{key},,");
                };
                match self.best_move(state, distance) {
                    Some(best) => writeln!(f, "{key},{distance},{}", best.index),
                    None => writeln!(f, "{key},{distance},"),
                }
            })
        }))
    }

    /// The canonical states that have an answer, with their keys. No other state leads to one.
    fn held_states(&self) -> Vec<(u64, P::State)> {
        let (mut states, mut keys) = (Vec::new(), FxHashSet::default());
        let mut reach = |states: &mut Vec<_>, state| {
            let state = self.puzzle.canonical(state);
            let (key, has_room) = (
                self.puzzle.key(state),
                states.len() < self.layout.states as usize,
            );
            if has_room && self.distance(state).is_ok() && keys.insert(mix(key)) {
                states.push((key, state));
            }
        };
        self.starts().for_each(|start| reach(&mut states, start));
        let mut expanded = 0;
        while let Some(&(_, state)) = states.get(expanded) {
            bounded_moves(self.puzzle, state).for_each(|(_, (_, next))| reach(&mut states, next));
            expanded += 1;
        }
        states
    }
}
