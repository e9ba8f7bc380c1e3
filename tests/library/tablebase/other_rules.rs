//! A table that is read by other rules than it was made from. `tests/consumers` has the constants.

use std::cell::Cell;

use frogtable::tablebase::{OtherRules, Puzzle, Solver, UnknownState};

use super::when_stale;
use crate::common::graph::Graph;

#[test]
fn the_check_sees_any_change_at_any_start_or_on_the_best_line() {
    // Each state has a move on and a move back to the first, so a walk never gets far.
    let mut old = Graph::path(&[1; 1000]);
    old.edges.iter_mut().for_each(|it| it.push((0, 1)));
    // Fifty more levels, which the first does not lead to.
    for level in 1001..1051 {
        old.starts.push(level);
        old.edges.push(vec![(1000, 1), (999, 1)]);
        old.keys.push(level as u64);
    }
    let changes: [fn(&mut Graph, usize); 6] = [
        |it, state| it.goals.push(state),
        |it, state| it.edges[state][1].1 += 1,
        |it, state| it.edges[state].reverse(),
        |it, state| it.edges[state].truncate(1),
        |it, state| it.keys[state] ^= 1 << 63,
        |it, state| it.starts[50] = state - 1,
    ];
    when_stale(&old, &old, |table, _| assert_eq!(table.check(), Ok(())));
    for (change, state) in changes
        .iter()
        .flat_map(|it| [1, 999, 1030].map(|state| (it, state)))
    {
        let mut new = old.clone();
        change(&mut new, state);
        when_stale(&old, &new, |table, _| {
            assert_eq!(table.check(), Err(OtherRules))
        });
    }
}

#[test]
fn the_check_sees_a_change_on_the_best_line_of_a_later_start() {
    let mut old = Graph::path(&[1; 100]);
    old.starts.insert(0, 100);
    let mut new = old.clone();
    new.edges[70].push((0, 1));
    when_stale(&old, &new, |table, _| {
        assert_eq!(table.check(), Err(OtherRules))
    });
}

#[test]
fn the_walk_of_the_check_sees_a_change_off_the_best_line() {
    // The start is the goal, so it has no line.
    let old = Graph {
        goals: vec![0],
        ..Graph::path(&[1; 200])
    };
    let mut new = old.clone();
    new.edges[199][0].1 = 2;
    when_stale(&old, &new, |table, _| {
        assert_eq!(table.check(), Err(OtherRules))
    });
}

#[test]
fn a_best_move_that_is_gone_is_an_unknown_state() {
    let (old, mut new) = (Graph::path(&[1, 1]), Graph::path(&[1, 1]));
    new.edges[1].clear();
    when_stale(&old, &new, |table, _| {
        assert_eq!(table.probe(1), Err(UnknownState));
        assert_eq!(table.line(1).err(), Some(UnknownState));
        assert_eq!(table.rated_moves(0).err(), Some(UnknownState));
        assert_eq!(Vec::from_iter(table.line(0).unwrap()), [(0, 1)]);
    });
}

#[derive(Clone, Copy, PartialEq)]
enum Endless {
    Nothing,
    Starts,
    Moves,
    DeadEnds,
    Copies,
    FreeMoves,
}

/// From 1 there is a move to the goal, 0, and one to the dead end, 2, until something has no end.
struct Runaway(Cell<Endless>);

impl Puzzle for Runaway {
    type State = u64;
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        std::iter::repeat_n(
            1,
            if self.0.get() == Endless::Starts {
                usize::MAX
            } else {
                1
            },
        )
    }

    fn is_goal(&self, state: u64) -> bool {
        state == 0
    }

    fn moves(&self, state: u64) -> impl IntoIterator<Item = ((), u64)> {
        let (nexts, count) = match (self.0.get(), state) {
            (Endless::Moves | Endless::FreeMoves, 1) => ([1, 1], usize::MAX),
            (_, 1) => ([2, 0], 2),
            (Endless::DeadEnds | Endless::Copies, 2..) => ([state + 1; 2], 1),
            _ => ([0; 2], 0),
        };
        (0..count).map(move |nth| ((), nexts[nth % 2]))
    }

    fn key(&self, state: u64) -> u64 {
        state
    }

    fn cost(&self, _: u64, (): ()) -> u32 {
        (self.0.get() != Endless::FreeMoves).into()
    }

    fn canonical(&self, state: u64) -> u64 {
        if self.0.get() == Endless::Copies {
            state.min(2)
        } else {
            state
        }
    }
}

#[test]
fn every_query_ends_on_rules_that_do_not() {
    let puzzle = Runaway(Cell::new(Endless::Nothing));
    let solved = Solver::new(&puzzle).without_dead_ends().solve().unwrap();
    let (table, fingerprint) = (solved.tablebase(), solved.tablebase().fingerprint());
    for (endless, fault, can_win) in [
        (
            Endless::Starts,
            "the start 1 is past the 1 that were solved",
            true,
        ),
        (
            Endless::Moves,
            "the puzzle is too large at the state 1",
            false,
        ),
        (
            Endless::DeadEnds,
            "the state 3 is past the 3 that were solved",
            true,
        ),
        (Endless::Copies, "the symmetry is too large to prove", true),
        (Endless::FreeMoves, "the move () costs 0", false),
    ] {
        puzzle.0.set(endless);
        let error = table.verify().unwrap_err().to_string();
        assert!(error.starts_with(fault), "{error}");
        assert_eq!(table.check(), Err(OtherRules));
        assert_eq!(
            table.line(1).ok().map(Iterator::count),
            can_win.then_some(1)
        );
        assert_eq!(table.fingerprint() == fingerprint, can_win);
    }
}
