//! The solvers and the verifiers, beside each other and a general search backward from the goal.

use std::hint::black_box;

use frogtable::generate::{Compact, Solver};
use frogtable::{Board, Rules};
use pathfinding::prelude::dijkstra_all;

use crate::peer::Row;
use crate::race::Race;

pub fn run(race: &mut Race) {
    listable(race, "solve_crossing_6", Rules::CROSSING, [6, 6], |row| {
        row.crossing_before(13)
    });
    listable(race, "solve_crossing_7", Rules::CROSSING, [7, 7], |row| {
        row.crossing_before(15)
    });
    listable(race, "solve_swap_12", Rules::SWAP, [12, 12], |row| {
        row.swap_before(25)
    });
    listable(race, "solve_swap_15_16", Rules::SWAP, [15, 16], |row| {
        row.swap_before(32)
    });

    // The general search would need 4 GiB for this one.
    if race.wants("solve_crossing_8") {
        let solver = solver(Rules::CROSSING, [8, 8]);
        let search = race.time_slow("solve_crossing_8/search", || solver.solve().unwrap());
        let solver = solver.with_compact(Compact::Smallest);
        let symbolic = race.time("solve_crossing_8/symbolic", 1, || solver.solve().unwrap());
        race.compare(&search, &[&symbolic]);
    }
    for row in include_str!("../../tests/data/large.tsv").lines().skip(1) {
        unlistable(race, Vec::from_iter(row.split('\t')).try_into().unwrap());
    }
}

fn solver(rules: Rules, [right, left]: [usize; 2]) -> Solver {
    black_box(Solver::new(
        rules,
        Board::from_teams(right, 1, left).unwrap(),
    ))
}

fn listable<I: Iterator<Item = Row>>(
    race: &mut Race,
    group: &str,
    rules: Rules,
    teams: [usize; 2],
    before: impl Fn(Row) -> I,
) {
    if !race.wants(group) {
        return;
    }
    let solver = solver(rules, teams);
    let (compact, solved) = (
        solver.clone().with_compact(Compact::Smallest),
        solver.solve().unwrap(),
    );
    let (table, name) = (solved.table(), |name| format!("{group}/{name}"));
    let (goal, solvable) = (Row::from(table.goal()), table.entries().count());

    let search = race.time(&name("search"), 1, || solver.solve().unwrap());
    let symbolic = race.time(&name("symbolic"), 1, || compact.solve().unwrap());
    let verify = race.time_slow(&name("verify"), || table.verify().unwrap());
    // It finds every distance, but no canonical moves.
    let peer = race.time_slow(&name("dijkstra_all"), || {
        let found = dijkstra_all(&black_box(goal), |&row| before(row).map(|row| (row, 1u16)));
        assert_eq!(1 + found.len(), solvable);
        found
    });
    race.compare(&peer, &[&search, &symbolic, &verify]);
    race.compare(&search, &[&symbolic]);
}

/// Solves and proves a puzzle with a known answer, within the default memory limit.
fn unlistable(race: &mut Race, [puzzle, start, distance, solvable, _]: [&str; 5]) {
    let group = format!("prove_{puzzle}_{solvable}");
    if !race.wants(&group) {
        return;
    }
    let rules = if puzzle == "swap" {
        Rules::SWAP
    } else {
        Rules::CROSSING
    };
    let solver = Solver::new(rules, start.parse().unwrap()).with_compact(Compact::Smallest);
    let (mut solved, mut found) = (None, 0);
    let solve = race.time_slow(&format!("{group}/solve"), || {
        solved = solver
            .solve_with_progress(|progress| found = progress.solvable())
            .ok();
    });
    let solved = solved.unwrap();
    let table = solved.table();
    assert_eq!(
        table.line(table.start()).unwrap().count().to_string(),
        distance
    );
    assert_eq!(found.to_string(), solvable);
    let verify = race.time_slow(&format!("{group}/verify"), || table.verify().unwrap());
    race.compare(&verify, &[&solve]);
}
