//! Looks for a game in any text, as `grade` does. What is found must be legal, and a solution must
//! be found again when it is printed plainly.

#![no_main]

#[allow(dead_code, unused_imports)]
#[path = "../../src/bin/frogtable/answer/mod.rs"]
mod answer;
#[path = "../../src/bin/frogtable/normalise.rs"]
mod normalise;

/// The binary's own module needs more of the binary.
mod puzzle {
    use frogtable::{Board, Rules};

    #[derive(Clone, Copy)]
    pub struct Puzzle {
        pub rules: Rules,
        pub start: Board,
        pub goal: Board,
    }
}

use frogtable::{Board, Move, Numbering, Rules};

use answer::{GameReader, Transcript};
use puzzle::Puzzle;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let backward = Rules::SWAP.with_backward(true);
    for (rules, boards, legend, numbering) in [
        (Rules::SWAP, [">>_<<", "<<_>>"], None, Numbering::FromZero),
        (Rules::CROSSING, [">__", "___"], None, Numbering::FromOne),
        (backward, [">_<", "<_>"], Some("L🐸 "), Numbering::FromOne),
    ] {
        let [start, goal] = boards.map(|board| board.parse().unwrap());
        let puzzle = Puzzle { rules, start, goal };
        let legend = legend.map(|signs| signs.parse().unwrap());
        let reader = GameReader {
            puzzle,
            legend,
            numbering,
        };
        if let Ok(game) = reader.moves(text) {
            legal_moves(puzzle, &game);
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

        let played = legal_moves(puzzle, &game);
        // A list of moves may pass through the goal, where boards may not.
        let goals = played.iter().filter(|(_, board)| *board == puzzle.goal);
        if !game.is_solved || goals.count() > 1 {
            continue;
        }
        let (mut boards, mut moves) = (format!("{}\n", puzzle.start), String::new());
        for (mv, board) in &played {
            boards += &format!("{board}\n");
            moves += &format!("{}\n", mv.display(numbering));
        }
        for printed in &[boards, moves] {
            let again = reader.answer(printed).unwrap();
            assert_eq!(again.illegal, None, "{printed}");
            assert_eq!(legal_moves(puzzle, &again), played, "{printed}");
        }
    }
});

/// The moves of `game`, which the rules must allow, and which must end as it says.
fn legal_moves(puzzle: Puzzle, game: &Transcript) -> Vec<(Move, Board)> {
    let played = Vec::from_iter(game.moves.iter().map(|mv| mv.item));
    let mut board = puzzle.start;
    for &(mv, after) in &played {
        assert_eq!(puzzle.rules.play(board, mv), Ok(after));
        board = after;
    }
    assert_eq!(
        game.is_solved,
        game.illegal.is_none() && board == puzzle.goal
    );
    played
}
