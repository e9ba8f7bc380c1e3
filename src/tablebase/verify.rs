//! The proof of a table, from the forward rules alone.

use std::fmt::{self, Debug, Display};
use std::format;
use std::string::String;

use super::check::OtherRules;
use super::error::SolveError;
use super::handle::Tablebase;
use super::puzzle::{MAX_MOVES, Puzzle};
use super::state_set::{Lookup, StateSet};
use super::storage::Code;
use super::symmetry;
use crate::common::memory::Meter;

/// A distance, wide enough for any sum, or `None` for a dead state.
type Claim = Option<u64>;

/// The most states that a walk meets, for this many canonical ones. A symmetry may have no end.
fn max_states(canonical: u32) -> u64 {
    1024 * u64::from(canonical) + (1 << 22)
}

impl<P: Puzzle> Tablebase<'_, P> {
    /// Proves the table against the puzzle's rules, without the solver.
    ///
    /// It walks over every state that the starts lead to, canonical or not and stored or not, and
    /// checks Bellman's equation: a goal has the distance 0, and any other state the least
    /// `cost + distance after` of its moves. Keys must differ, any `state` must undo `key`, costs
    /// must be positive, `canonical` must be a symmetry, and the table must hold no other state. Only
    /// the true table passes.
    ///
    /// It ends on any rules, since it walks no more canonical states than the solver met, and of all
    /// states no more than 1,024 times that, plus 2^22. It takes about the memory that solving
    /// those states would, and has no limit on that.
    ///
    /// # Errors
    /// With the first fault that it finds.
    pub fn verify(&self) -> Result<(), VerifyError> {
        let meter = &Meter::new(u64::MAX);
        let mut walk = Walk {
            table: *self,
            reached: StateSet::new(self.puzzle, meter),
            canonical: 0,
            stored: 0,
        };
        for (count, start) in self.puzzle.starts().into_iter().enumerate() {
            walk.reach(start, &"it is a start")?;
            if count == self.layout.starts as usize {
                let fault = format!("the start {start:?} is past the {count} that were solved");
                return Err(VerifyError::other_rules(Some(&start), &fault));
            }
        }
        let (mut largest, mut expanded) = (0, 0);
        while expanded < walk.reached.len() {
            let state = walk.reached.state(expanded);
            let state = state.map_err(|it| VerifyError::other_rules(None, &format!("{it}")))?;
            expanded += 1;
            let stored = self.code(state).distance().map(u64::from);
            let expected = walk.expand(state)?;
            if stored != expected {
                let [stored, expected] = [stored, expected].map(describe);
                let fault =
                    format!("the state {state:?} is stored as {stored}, but should be {expected}");
                return Err(VerifyError::other_rules(Some(&state), &fault));
            }
            largest = largest.max(stored.unwrap_or(0));
        }
        let Some(keys) = self.layout.storage.count(self.bytes) else {
            let message = "the table's hash can give one state's answer to another".into();
            return Err(VerifyError {
                state: None,
                message,
            });
        };
        let max_distance = self.max_distance();
        let fault = if keys != walk.stored {
            let reached = walk.stored;
            format!("the table holds {keys} states, but the starts lead to {reached} of them")
        } else if u64::from(max_distance) != largest {
            format!("the largest distance is stored as {max_distance}, but should be {largest}")
        } else if !self.may_answer() {
            "the distances are right, but the table fails its `check`, so it gives none".into()
        } else {
            return Ok(());
        };
        Err(VerifyError::other_rules(None, &fault))
    }
}

fn describe(claim: Claim) -> String {
    match claim {
        None => "dead".into(),
        Some(0) => "solved".into(),
        Some(distance) => format!("{distance} to go"),
    }
}

/// A breadth-first walk over the states that the starts lead to, and their canonical states.
struct Walk<'a, P: Puzzle> {
    table: Tablebase<'a, P>,
    reached: StateSet<'a, P>,
    /// The number of canonical states that are reached, and of those that the table holds.
    canonical: u64,
    stored: u64,
}

impl<P: Puzzle> Walk<'_, P> {
    /// Reaches each state that is one move on, and gives what their claims imply for this one.
    fn expand(&mut self, state: P::State) -> Result<Claim, VerifyError> {
        let puzzle = self.table.puzzle;
        let mut least = puzzle.is_goal(state).then_some(0);
        for (index, (mv, next)) in puzzle.moves(state).into_iter().enumerate() {
            let cost = u64::from(puzzle.cost(state, mv));
            if cost == 0 {
                return Err(VerifyError::at(&state, SolveError::zero_cost(&state, &mv)));
            } else if index == MAX_MOVES as usize {
                return Err(VerifyError::at(&state, SolveError::too_large(&state)));
            }
            let claim = self.reach(
                next,
                &format_args!("the move {mv:?} leads there from {state:?}"),
            )?;
            let through = claim.map(|distance| cost + distance);
            least = least.into_iter().chain(through).min();
        }
        Ok(least)
    }

    /// What the table claims for a state, which is reached for this reason.
    fn reach(&mut self, state: P::State, reason: &dyn Display) -> Result<Claim, VerifyError> {
        let Tablebase { puzzle, layout, .. } = &self.table;
        let code = self.table.code(state);
        let claim = code.distance().map(u64::from);
        let inserted = self.reached.insert(state, Lookup::new(puzzle.key(state)));
        let (_, is_new) = inserted.map_err(|it| VerifyError::at(&state, it))?;
        let is_missing = code == Code::ABSENT && layout.has_dead_ends;
        if !is_new && !is_missing {
            return Ok(claim);
        }
        let canonical = puzzle.canonical(state);
        symmetry::compare(*puzzle, state, canonical).map_err(|it| VerifyError::at(&state, it))?;
        if canonical == state {
            self.canonical += 1;
            self.stored += u64::from(code != Code::ABSENT);
        }
        let (solved, limit) = (layout.states, max_states(layout.states));
        let fault = if is_missing {
            format!("the state {state:?} is not in the table, but should be: {reason}")
        } else if self.canonical > solved.into() {
            format!("the state {state:?} is past the {solved} that were solved: {reason}")
        } else if u64::from(self.reached.len()) > limit {
            let message = format!(
                "the symmetry is too large to prove: the table has {solved} canonical states, but \
                 the starts lead to over {limit} states in all, such as {state:?}"
            );
            return Err(VerifyError::at(&state, message));
        } else if canonical == state {
            return Ok(claim);
        } else {
            return self.reach(canonical, reason);
        };
        Err(VerifyError::other_rules(Some(&state), &fault))
    }
}

/// What is wrong with a table. Its message names the state, what is stored and what should be.
#[derive(Clone, PartialEq, Eq)]
pub struct VerifyError {
    state: Option<String>,
    message: String,
}

impl VerifyError {
    /// A fault in the rules themselves.
    fn at(state: &dyn Debug, message: impl Display) -> Self {
        Self {
            state: Some(format!("{state:?}")),
            message: format!("{message}"),
        }
    }

    /// A difference between the rules and the table.
    fn other_rules(state: Option<&dyn Debug>, fault: &str) -> Self {
        Self {
            state: state.map(|state| format!("{state:?}")),
            message: format!("{fault}; {OtherRules}"),
        }
    }

    /// The `Debug` text of the state at fault, unless the fault is in no state of the puzzle.
    pub fn state(&self) -> Option<&str> {
        self.state.as_deref()
    }
}

impl Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

// A test shows this when it fails.
impl Debug for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "VerifyError({self})")
    }
}

impl std::error::Error for VerifyError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tablebase::Solver;

    struct Countdown;

    impl Puzzle for Countdown {
        type State = u8;
        type Move = ();

        fn starts(&self) -> impl IntoIterator<Item = u8> {
            [200]
        }

        fn is_goal(&self, count: u8) -> bool {
            count == 0
        }

        fn moves(&self, count: u8) -> impl IntoIterator<Item = ((), u8)> {
            count.checked_sub(1).map(|next| ((), next))
        }

        fn key(&self, count: u8) -> u64 {
            count.into()
        }
    }

    #[test]
    fn a_wrong_largest_distance_is_a_fault() {
        let solved = Solver::new(&Countdown).solve().unwrap();
        let mut table = solved.tablebase();
        table.layout.max_distance = 199;
        let message = "the largest distance is stored as 199, but should be 200";
        assert!(table.verify().unwrap_err().message.starts_with(message));
    }
}
