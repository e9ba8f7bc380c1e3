//! `solve --greedy`: which puzzles it solves, and their solution.

use std::cell::RefCell;

use frogtable::{Board, Frog, Greedy, Numbering, Over, Rating, Rules};

use crate::failure::Failure;
use crate::notation::{MoveList, Step};
use crate::puzzle_args::{PuzzleArgs, Teams};

/// The solution. A row can outgrow memory, so its boards are left empty unless `with_boards`.
pub fn solution(
    puzzle: &PuzzleArgs,
    with_boards: bool,
    numbering: Numbering,
) -> Result<MoveList<'static>, Failure> {
    let Teams { right, left } = teams(puzzle)?;
    let (greedy, first) = (Greedy::new(right, left), u64::from(numbering.first()));
    let (mut board, mut goal) = Default::default();
    if with_boards {
        // The start, the goal, the row that is played on, and a step's copy of it.
        let stones = u64::from(right) + 1 + u64::from(left);
        (puzzle.max_memory).check("printing the boards", 4 * stones)?;
        let (right, left) = (">".repeat(right as usize), "<".repeat(left as usize));
        (board, goal) = ([&*right, &left].join("_"), [left, right].join("_"));
    }
    let (distance, mut row) = (Some(greedy.remaining()), board.clone().into_bytes());
    let steps = greedy.map(move |mv| {
        if with_boards {
            row.swap(mv.from() as usize, mv.to() as usize);
        }
        Step {
            from: mv.from() + first,
            to: Some(mv.to() + first),
            hop: mv.hop(),
            board: String::from_utf8_lossy(&row).into(),
            distance: None,
            rating: Rating::Best,
        }
    });
    let moves = RefCell::new(Box::new(steps) as _);
    Ok(MoveList {
        board,
        goal,
        distance,
        moves,
    })
}

/// The teams, if the puzzle is one that the greedy method solves.
fn teams(puzzle: &PuzzleArgs) -> Result<Teams, Failure> {
    let refusal = || {
        Failure::with_help(
            "--greedy solves only classic swap from its start: teams that face each other \
             across one gap, with no other rule than --over frog",
            "drop --greedy, or write: frogtable solve swap --teams N+M --greedy",
        )
    };
    let rules = puzzle.rules()?;
    let classic = [Rules::SWAP, Rules::SWAP.with_over(Over::Frog)].contains(&rules);
    if !classic || puzzle.goal.is_some() || puzzle.gaps.unwrap_or(1) != 1 {
        return Err(refusal());
    }
    let mut teams = puzzle.teams()?;
    if puzzle.board()?.is_some() {
        let start = puzzle.start()?;
        let [right, left] = [Frog::Right, Frog::Left].map(|frog| start.frog_count(frog));
        if Board::from_teams(right, 1, left) != Ok(start) {
            return Err(refusal());
        }
        (teams.right, teams.left) = (right as u32, left as u32);
    }
    // Jumps over a frog's own team shorten the solution only if there is no other team.
    if rules.over() == Over::Frog && matches!((teams.right, teams.left), (0, 2..) | (2.., 0)) {
        return Err(Failure::with_help(
            "--greedy is not optimal for one team alone with --over frog",
            "drop --greedy or --over frog",
        ));
    }
    Ok(teams)
}
