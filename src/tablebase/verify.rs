//! The proof of a table, from the forward rules alone.

use std::collections::VecDeque;
use std::fmt::{self, Debug, Display};
use std::format;
use std::string::{String, ToString};

use rustc_hash::FxHashMap;

use super::handle::Tablebase;
use super::puzzle::Puzzle;
use super::solve::error::SolveError;
use super::storage::answer::Answer;

/// A distance, wide enough for any sum, and the index of the best move. A dead state has neither.
type Claim = Option<(u64, u32)>;

fn claim(answer: Answer) -> Claim {
    Some((answer.distance?.into(), answer.best))
}

impl<P: Puzzle> Tablebase<'_, P> {
    /// Proves the table against the puzzle's rules, without the solver.
    ///
    /// It walks from the starts and checks Bellman's equation: a goal has the distance 0, and any
    /// other state the least `cost + distance after` of its moves, of which the first is best. Keys
    /// must differ, costs must be positive, and the table must hold no other state. Only the true
    /// table passes. The walk never leaves the table, so that bounds its time and memory.
    ///
    /// # Errors
    /// With the first fault that it finds.
    pub fn verify(&self) -> Result<(), VerifyError> {
        let mut walk = Walk {
            table: *self,
            reached: FxHashMap::default(),
            queue: VecDeque::new(),
        };
        for start in self.puzzle.starts() {
            walk.reach(start, &"it is a start")?;
        }
        let mut largest = 0;
        while let Some((state, stored)) = walk.queue.pop_front() {
            let expected = walk.expand(state)?;
            if stored != expected {
                let [stored, expected] =
                    [stored, expected].map(|it| self.describe(Some(state), it));
                let message = format!(
                    "the state {state:?} is stored as \"{stored}\", but should be \"{expected}\""
                );
                return Err(VerifyError::at(&state, message));
            }
            largest = largest.max(stored.map_or(0, |(distance, _)| distance));
        }
        let mut extra = None;
        self.layout.for_each(self.bytes, |key, answer| {
            if !walk.reached.contains_key(&key) {
                extra.get_or_insert((key, claim(answer)));
            }
        });
        let message = match (extra, self.max_distance()) {
            (Some((key, stored)), _) => format!(
                "the key {key} is stored as \"{}\", but should not be in the table: no start \
                 leads to a state with that key",
                self.describe(None, stored)
            ),
            (None, stored) if u64::from(stored) != largest => {
                format!("the largest distance is stored as {stored}, but should be {largest}")
            }
            _ => return Ok(()),
        };
        Err(VerifyError {
            state: None,
            message,
        })
    }

    /// A claim in words. It names the move if the state is known and has it.
    fn describe(&self, state: Option<P::State>, claim: Claim) -> String {
        let nth = |index| self.puzzle.moves(state?).into_iter().nth(index as usize);
        match claim {
            None => "dead".into(),
            Some((0, _)) => "solved".into(),
            Some((distance, index)) => match nth(index) {
                Some((mv, _)) => format!("{distance} to go, play {mv:?} (index {index})"),
                None => format!("{distance} to go, play index {index}"),
            },
        }
    }
}

/// A breadth-first walk over the states that the starts lead to.
struct Walk<'a, P: Puzzle> {
    table: Tablebase<'a, P>,
    reached: FxHashMap<u64, P::State>,
    queue: VecDeque<(P::State, Claim)>,
}

impl<P: Puzzle> Walk<'_, P> {
    /// Reaches each state that is one move on, and gives what their claims imply for this one.
    fn expand(&mut self, state: P::State) -> Result<Claim, VerifyError> {
        let puzzle = self.table.puzzle;
        let mut least = puzzle.is_goal(state).then_some((0, 0));
        for (index, (mv, next)) in (0..=u32::MAX).zip(puzzle.moves(state)) {
            let cost = u64::from(puzzle.cost(state, mv));
            if cost == 0 {
                let error = SolveError::zero_cost(&state, &mv);
                return Err(VerifyError::at(&state, error.to_string()));
            }
            let after = self.reach(
                next,
                &format_args!("the move {mv:?} leads there from {state:?}"),
            )?;
            let through = after.map(|(distance, _)| (cost + distance, index));
            least = least.into_iter().chain(through).min();
        }
        Ok(least)
    }

    /// What the table claims for a state, which it must hold for this reason.
    fn reach(&mut self, state: P::State, reason: &dyn Display) -> Result<Claim, VerifyError> {
        let key = self.table.puzzle.key(state);
        let Some(stored) = self.table.layout.get(self.table.bytes, key).map(claim) else {
            let message =
                format!("the state {state:?} is not in the table, but should be: {reason}");
            return Err(VerifyError::at(&state, message));
        };
        match self.reached.insert(key, state) {
            None => self.queue.push_back((state, stored)),
            Some(other) if other != state => {
                let error = SolveError::duplicate_key(key, [&other, &state]);
                return Err(VerifyError::at(&state, error.to_string()));
            }
            Some(_) => {}
        }
        Ok(stored)
    }
}

/// What is wrong with a table. Its message names the state, what is stored and what should be.
#[derive(Clone, PartialEq, Eq)]
pub struct VerifyError {
    state: Option<String>,
    message: String,
}

impl VerifyError {
    fn at(state: &dyn Debug, message: String) -> Self {
        Self {
            state: Some(format!("{state:?}")),
            message,
        }
    }

    /// The `Debug` text of the state at fault, unless the fault is in no state of the puzzle.
    pub fn state(&self) -> Option<&str> {
        self.state.as_deref()
    }
}

impl Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}. The table was not made from these rules: check that `include_tablebase!` is given \
             the puzzle that the build script solves",
            self.message
        )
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
        assert_eq!(table.verify().unwrap_err().message, message);
    }
}
