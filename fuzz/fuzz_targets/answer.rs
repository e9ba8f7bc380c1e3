//! Looks for a game in any text, as `grade` does. What is found must be legal, and a solution must
//! be found again when it is printed plainly.

#![no_main]

use std::sync::LazyLock;

use frogtable::__private::{GameReader, Transcript};
use frogtable::generate::{OwnedTable, Solver};
use frogtable::{Board, Legend, Move, Numbering, Rules, Table};

static PUZZLES: LazyLock<[(OwnedTable, Option<Legend>, Numbering); 3]> = LazyLock::new(|| {
    let solve = |rules, start: &str| Solver::new(rules, start.parse().unwrap()).solve().unwrap();
    let backward = Rules::SWAP.with_backward(true);
    [
        (solve(Rules::SWAP, ">>_<<"), None, Numbering::FromZero),
        (solve(Rules::CROSSING, ">__"), None, Numbering::FromOne),
        (
            solve(backward, ">_<"),
            "L🐸 ".parse().ok(),
            Numbering::FromOne,
        ),
    ]
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &(ref owned, legend, numbering) in &*PUZZLES {
        let table = owned.table();
        let reader = GameReader::new(table, legend, numbering);
        if let Ok(game) = reader.moves(text) {
            legal_moves(table, &game);
        }
        let Ok(game) = reader.answer(text) else {
            continue;
        };
        let lines = 1..=text.split(['\n', '\r']).count() as u64;
        assert!(
            game.moves
                .iter()
                .flat_map(|mv| mv.line)
                .all(|line| lines.contains(&line))
        );

        let played = legal_moves(table, &game);
        // A list of moves may pass through the goal, where boards may not.
        let goals = played.iter().filter(|(_, board)| *board == table.goal());
        if !game.is_solved || goals.count() > 1 {
            continue;
        }
        let (mut boards, mut moves) = (format!("{}\n", table.start()), String::new());
        for (mv, board) in &played {
            boards += &format!("{board}\n");
            moves += &format!("{}\n", mv.display(numbering));
        }
        for printed in &[boards, moves] {
            let again = reader.answer(printed).unwrap();
            assert_eq!(again.illegal, None, "{printed}");
            assert_eq!(legal_moves(table, &again), played, "{printed}");
        }
    }
});

/// The moves of `game`, which the rules must allow, and which must end as it says.
fn legal_moves(table: Table<'_>, game: &Transcript) -> Vec<(Move, Board)> {
    let played = Vec::from_iter(game.moves.iter().map(|mv| mv.item));
    let mut board = table.start();
    for &(mv, after) in &played {
        assert_eq!(table.rules().play(board, mv), Ok(after));
        board = after;
    }
    assert_eq!(
        game.is_solved,
        game.illegal.is_none() && board == table.goal()
    );
    played
}
