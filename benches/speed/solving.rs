//! The solver and the verifier, beside a general search backward from the goal.

use std::hint::black_box;

use frogtable::generate::{OwnedTable, Solver};
use frogtable::{Board, Rules};
use pathfinding::prelude::dijkstra_all;

use crate::peer::Row;
use crate::race::Race;

fn solve(rules: Rules, frogs: usize) -> OwnedTable {
    let start = Board::from_teams(frogs, 1, frogs).unwrap();
    Solver::new(black_box(rules), black_box(start))
        .solve()
        .unwrap()
}

/// The number of solvable boards, found with every distance.
fn search<I: Iterator<Item = Row>>(goal: Board, before: impl Fn(Row) -> I) -> usize {
    let goal = Row::from(black_box(goal));
    1 + dijkstra_all(&goal, |&row| before(row).map(|row| (row, 1u16))).len()
}

pub fn run(race: &mut Race) {
    let (solved, boards) = (solve(Rules::CROSSING, 6), 3u64.pow(13));
    let table = solved.table();
    let peer = || search(table.goal(), |row| row.crossing_before(13));
    assert_eq!(peer(), table.entries().count());

    let ours = race.time("crossing_13/solve", boards, || solve(Rules::CROSSING, 6));
    let verify = race.time("crossing_13/verify", boards, || {
        black_box(table).verify().unwrap()
    });
    let peer = race.time("crossing_13/dijkstra_all", boards, peer);
    let larger = race.time("crossing_15/solve", 3u64.pow(15), || {
        solve(Rules::CROSSING, 7)
    });
    race.compare(&peer, &ours, ">= 15");
    race.compare(&peer, &verify, ">= 3");
    race.compare(&larger, &ours, "<= 2");

    let solved = solve(Rules::SWAP, 12);
    let (goal, boards) = (solved.table().goal(), solved.table().entries().count());
    let peer = || search(goal, |row| row.swap_before(25));
    assert_eq!(peer(), boards);

    let ours = race.time("swap_12/solve", boards as u64, || solve(Rules::SWAP, 12));
    let peer = race.time("swap_12/dijkstra_all", boards as u64, peer);
    race.compare(&peer, &ours, ">= 1");
}
