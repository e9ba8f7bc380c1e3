//! Whether [`Puzzle::canonical`] is a symmetry: in one state, and on a sample of the unfolded puzzle.

use std::format;
use std::string::String;
use std::vec::Vec;

use rustc_hash::{FxHashMap, FxHashSet};

use super::error::SolveError;
use super::handle::Tablebase;
use super::puzzle::{Puzzle, bounded_moves, canonical_key};
use crate::common::memory::{Meter, MeteredVec};
use crate::common::mix;

/// The states that the sample's breadth-first search finds.
const SEARCH_STATES: usize = 1 << 16;

/// The number of its walks, and the steps of each.
const WALKS: u64 = 32;
const WALK_STEPS: u64 = 256;

/// Compares a state with its canonical state. If all states pass, then the distances of the canonical
/// ones satisfy Bellman's equation in every state.
#[inline(always)]
pub fn compare<P: Puzzle>(
    puzzle: &P,
    state: P::State,
    canonical: P::State,
) -> Result<(), SolveError> {
    if state == canonical {
        return Ok(());
    }
    difference(puzzle, state, canonical).map_or(Ok(()), |difference| {
        let states = [state, canonical].map(|it| format!("{it:?}"));
        Err(SolveError::FalseSymmetry { states, difference })
    })
}

fn difference<P: Puzzle>(puzzle: &P, state: P::State, canonical: P::State) -> Option<String> {
    let again = puzzle.canonical(canonical);
    if again != canonical {
        return Some(format!("it turns that into {again:?}"));
    } else if puzzle.is_goal(state) != puzzle.is_goal(canonical) {
        return Some("only one of them is a goal".into());
    }
    let edges = |from| {
        let moves = bounded_moves(puzzle, from).map(|(_, it)| it);
        moves.map(move |(mv, next)| (mv, (canonical_key(puzzle, next), puzzle.cost(from, mv))))
    };
    // The sums are equal if the moves are the same in any order, as nearly always they are.
    let hash = |(_, (key, cost))| mix(mix(key) ^ u64::from(cost));
    let sum = |from| edges(from).map(hash).fold(0, u64::wrapping_add);
    if sum(state) == sum(canonical) {
        return None;
    }
    let unmatched = |(from, other)| {
        let others = FxHashSet::from_iter(edges(other).map(|(_, edge)| edge));
        let (mv, _) = edges(from).find(|(_, edge)| !others.contains(edge))?;
        Some(format!(
            "no move in {other:?} has the cost and the canonical result of {mv:?} in {from:?}"
        ))
    };
    unmatched((state, canonical)).or_else(|| unmatched((canonical, state)))
}

/// Compares states that a search of canonical ones need not meet: the nearest to the starts, those of
/// seeded walks from there, and those of the best line from each walk.
pub fn compare_sample<P: Puzzle>(table: Tablebase<'_, P>, meter: &Meter) -> Result<(), SolveError> {
    let puzzle = table.puzzle;
    let successors = |state| bounded_moves(puzzle, state).map(|(_, (_, next))| next);
    let compare = |state| compare(puzzle, state, puzzle.canonical(state));

    let (mut nearest, mut keys) = (meter.track(Vec::new()), meter.track(FxHashMap::default()));
    let mut reach = |nearest: &mut MeteredVec<'_, _>, state| {
        let key = mix(puzzle.key(state));
        if nearest.len() < SEARCH_STATES && !keys.contains_key(&key) {
            keys.remember(key, ())?;
            nearest.try_push(state)?;
        }
        compare(state)
    };
    table.starts().try_for_each(|it| reach(&mut nearest, it))?;
    let mut expanded = 0;
    while let Some(&state) = nearest
        .get(expanded)
        .filter(|_| nearest.len() < SEARCH_STATES)
    {
        let mut related = successors(state).chain([puzzle.canonical(state)]);
        related.try_for_each(|it| reach(&mut nearest, it))?;
        expanded += 1;
    }
    if expanded == nearest.len() {
        return Ok(());
    }

    for walk in 0..WALKS {
        let random = |step: u64, count: usize| mix(walk << 32 | step) as usize % count.max(1);
        let mut state = nearest[random(0, nearest.len())];
        let mut last_solvable = state;
        for step in 1..=WALK_STEPS {
            let choice = random(step, successors(state).count());
            state = successors(state).nth(choice).unwrap_or(state);
            compare(state)?;
            if let Ok(Some(_)) = table.distance(state) {
                last_solvable = state;
            }
        }
        // A line ends before a false goal, so each of its states has all its successors compared.
        let line = table.line(last_solvable).into_iter().flatten();
        for state in line.map(|(_, next)| next).chain([last_solvable]) {
            successors(state).try_for_each(compare)?;
        }
    }
    Ok(())
}
