//! Which puzzles `--greedy` solves.

use frogtable::{Board, Frog, Over, Rules};

use crate::failure::Failure;
use crate::puzzle_args::{PuzzleArgs, Teams};

/// The teams, if the puzzle is one that the greedy method solves.
pub fn teams(puzzle: &PuzzleArgs) -> Result<Teams, Failure> {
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
