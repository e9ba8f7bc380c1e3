//! The solver behind `solve`, `hint` and `replay`, which is hidden from the API.

use std::sync::atomic::{AtomicU32, Ordering};

use frogtable::__private::TableSource;
use frogtable::explore::Explorer;
use frogtable::{Board, Rules, Storage};

use crate::common::{self, board, reference};

fn forward_only(rules: Rules, goal: Board, max_memory: u64) -> TableSource {
    TableSource::new(rules, Some(goal), max_memory, |_, _| {
        Box::new(|_| panic!("the table was solved"))
    })
}

#[test]
fn a_forward_search_gives_the_line_and_the_ratings_of_the_reference() {
    let mut rng = fastrand::Rng::with_seed(15);
    for round in 0..300 {
        let (plain, start, goal) = common::random_puzzle(&mut rng, round % 8 + 1);
        let (rules, answers) = (common::rules(&plain), plain.solve(&goal));
        let distance = |board: &str| answers[board].as_ref().map(|answer| answer.0);
        for start in [start, goal.clone()]
            .into_iter()
            .chain(answers.keys().step_by(97).cloned())
        {
            let mut solver = forward_only(rules, board(&goal), u64::MAX);
            let table = solver.table(board(&start)).unwrap();

            let rated = table
                .rated_moves(board(&start))
                .unwrap()
                .map(|(_, after)| after.distance());
            assert!(
                rated.eq(plain.moves(&start).iter().map(|mv| distance(&mv.after))),
                "{start} in {table:?}"
            );
            let best = |board: &String| Some(answers[board].clone()?.1?.after);
            let line = table
                .line(board(&start))
                .unwrap()
                .map(|(_, after)| after.to_string());
            assert!(
                line.eq(std::iter::successors(best(&start), best)),
                "{start} in {table:?}"
            );
            assert_eq!(
                table.probe(board(&start)).unwrap().distance(),
                distance(&start)
            );
            let count = Explorer::new(table).solution_count().unwrap().to_string();
            assert_eq!(
                count,
                reference::solution_count(&plain, &answers, &start).to_string()
            );
        }
    }
}

#[test]
fn many_boards_of_one_size_solve_their_table_once() {
    static SOLVES: AtomicU32 = AtomicU32::new(0);
    let mut rng = fastrand::Rng::with_seed(16);
    let rules = common::rules(&reference::Rules::parse("crossing --backward"));
    let mut solver = TableSource::new(rules, None, u64::MAX, |_, _| {
        // A search's first count is of the goal alone.
        Box::new(|solvable| {
            SOLVES.fetch_add((solvable == 1).into(), Ordering::Relaxed);
        })
    });
    for _ in 0..1000 {
        let start = board(&reference::random_board(&mut rng, 10));
        assert_eq!(solver.table(start).unwrap().start(), start);
    }
    assert_eq!(SOLVES.load(Ordering::Relaxed), 1);
    let last = solver.table(board(&"_".repeat(10))).unwrap();
    assert_eq!(last.storage(), Storage::Array);
}

#[test]
fn a_board_near_the_goal_is_answered_though_it_leads_to_trillions() {
    let rules = common::rules(&reference::Rules::parse("swap --backward"));
    let goal = board("<<<<<<<<________________>>>>>>>>");
    let start = board("<<<<<<<<_______________>_>>>>>>>");
    let mut solver = forward_only(rules, goal, 16 << 20);
    let table = solver.table(start).unwrap();
    let line = table.line(start).unwrap().map(|(_, after)| after);
    assert_eq!(Vec::from_iter(line), [goal]);
}

/// In this much memory, neither a forward search nor the symbolic solver fits, but an array does.
#[test]
fn the_second_method_answers_where_the_first_does_not_fit() {
    let plain = reference::Rules::parse("crossing --hops 1,3");
    let (start, goal) = (">>>>>_<<<<<", "___________");
    let rules = common::rules(&plain);
    let mut solver = TableSource::new(rules, None, 500 << 10, |_, _| Box::new(|_| {}));
    let table = solver.table(board(start)).unwrap();
    assert_eq!(table.storage(), Storage::Array);
    let (distance, _) = plain.solve(goal)[start].clone().unwrap();
    assert_eq!(
        table.probe(board(start)).unwrap().distance(),
        Some(distance)
    );
}
