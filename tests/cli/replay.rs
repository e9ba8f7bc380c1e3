use serde_json::{Value, json};

use crate::common::reference;
use crate::run::{Run, case_words, feed, run, run_with};

/// The shortest game of swap 2+2 that begins with a `>`, counted from 0.
const PAR_GAME: &str = "1-2 3-1 4-3 2-4 0-2 1-0 3-1 2-3";

fn replay(words: &str, moves: &str) -> Run {
    run_with(&format!("replay {words} --moves"), &[moves])
}

/// The last line of a run that must end with this status and no message.
#[track_caller]
fn verdict(run: &Run, status: i32) -> &str {
    assert_eq!(run.stderr(), "");
    run.ends(status, &[]).lines().last().unwrap()
}

#[test]
fn random_games_get_the_ratings_and_the_status_of_the_reference() {
    let mut rng = fastrand::Rng::with_seed(21);
    let mut statuses = std::collections::BTreeSet::new();
    for (puzzle, start) in [
        ("crossing", ">>_<<"),
        ("swap", ">>_<<"),
        ("swap --hops 1,3 --over frog --backward", ">>__<"),
    ] {
        let rules = reference::Rules::parse(puzzle);
        let goal = rules.default_goal(start);
        let answers = rules.solve(&goal);
        let distance = |board: &str| answers[board].as_ref().map(|answer| answer.0);
        for first in [0, 1].repeat(4) {
            let mut boards = vec![start.to_owned()];
            let (mut written, mut steps, mut ratings) = (String::new(), Vec::new(), Vec::new());
            while let Some(board) = boards.last().filter(|&b| *b != goal && steps.len() < 30) {
                let best = answers[board].clone().and_then(|answer| answer.1);
                let chosen = best.filter(|_| rng.u8(..4) > 0);
                let Some(mv) = chosen.or_else(|| rng.choice(rules.moves(board))) else {
                    break;
                };
                let (from, to) = (mv.from + first, mv.to.map(|to| to + first));
                written += &format!("{from}-{}\n", to.map_or("bank".into(), |n| n.to_string()));
                let (name, words) = match (distance(board), distance(&mv.after)) {
                    (None, _) => ("already_lost", "already lost".into()),
                    (_, None) => ("dead_end", "dead end".into()),
                    (Some(before), Some(after)) if after + 1 == before => ("best", "best".into()),
                    (Some(before), Some(after)) => {
                        ("slower", format!("slower by {}", after + 1 - before))
                    }
                };
                ratings.push(words);
                steps.push(json!({"from": from, "to": to, "hop": mv.hop, "board": mv.after, "distance": distance(&mv.after), "rating": name, "line": null}));
                boards.push(mv.after);
            }

            let solved = boards.last() == Some(&goal);
            let mistake = ratings.iter().position(|rating| rating != "best");
            let expected = json!({"board": start, "goal": goal, "distance": distance(start), "solved": solved, "moves": steps, "illegal": null, "first_mistake": mistake.map(|index| index + 1), "note": null});
            let words = format!("{puzzle} --count-from {first}");
            let by_boards = format!("replay {words} --format json --boards -");
            for found in [
                replay(&format!("{words} {start} --format json"), &written),
                feed(&by_boards, boards.join("\n").as_bytes()),
            ] {
                let found = verdict(&found, (!solved).into());
                assert_eq!(found.parse::<Value>().unwrap(), expected);
            }

            let text = replay(&format!("{words} {start} --optimal"), &written);
            let last = verdict(&text, (!solved || mistake.is_some()).into());
            let named = last.split_once("first mistake is move ");
            assert_eq!(
                named.map(|(_, rest)| rest.split(':').next().unwrap().parse().unwrap()),
                mistake.map(|index| index + 1)
            );
            let rows = text.stdout().lines().skip(2).take(ratings.len());
            assert!(rows.map(|row| row.rsplit("  ").next().unwrap()).eq(ratings));
            statuses.insert((solved, mistake.is_some()));
        }
    }
    assert_eq!(
        Vec::from_iter(statuses),
        [(false, true), (true, false), (true, true)]
    );
}

#[test]
fn the_verdict_names_the_first_slow_the_fatal_and_the_illegal_move() {
    for (words, moves, status, expected) in [
        (
            "swap >>_<<",
            PAR_GAME,
            0,
            "Solved in 8 moves, which is par.",
        ),
        ("swap <_>", "", 0, "Solved in 0 moves, which is par."),
        (
            "swap >>_<<",
            "1, 3",
            1,
            "Not solved after 2 moves; par is 8. There is no mistake, but the game stops early.",
        ),
        (
            "swap >>_<< --count-from 1",
            "1",
            1,
            "Not solved after 0 moves; par is 8. The first mistake is move 1: the move is \
             illegal, because the frog on stone 1 cannot move. With --count-from 0, every move \
             is legal.",
        ),
        (
            "swap >_>><<<",
            "0-1",
            1,
            "Not solved after 1 move; the start is a dead end.",
        ),
        (
            "swap >____ --goal ___>_ --over anything --hops 1,3",
            "0-1 1-4 0-1",
            1,
            "Not solved after 2 moves; par is 1. The first mistake is move 1: 0 to 1 takes 2 \
             moves more than 0 to 3. Then move 2: 1 to 4 leads to a dead end, where 1 to 2 leads \
             to the goal. Then move 3: 0 to 1 is illegal, because stone 0 has no frog.",
        ),
        (
            "swap >_ --backward",
            "0-1 1-0 0-1",
            0,
            "Solved in 3 moves; par is 1. The first mistake is move 2: 1 to 0 comes after the \
             goal was reached.",
        ),
        (
            "crossing >_",
            "0-2",
            1,
            "Not solved after 0 moves; par is 1. The first mistake is move 1: 0 to 2 is illegal, \
             because the board has no stone 2; to leave the river, write 0-bank.",
        ),
        (
            "crossing --count-from 1",
            "3-4 4-2",
            1,
            "Not solved after 1 move; par is 21. The first mistake is move 2: 4 to 2 is illegal, \
             because stone 2 is taken.",
        ),
    ] {
        assert_eq!(verdict(&replay(words, moves), status), expected);
    }
}

#[test]
fn an_illegal_move_ends_the_game_and_fails_it_even_at_the_goal() {
    let found = replay("swap >_ --count-from 1 --format json", "1-2 1-2 2-1");
    assert_eq!(
        verdict(&found, 1),
        r#"{"board":">_","goal":"_>","distance":1,"solved":false,"moves":[{"from":1,"to":2,"hop":1,"board":"_>","distance":0,"rating":"best","line":null}],"illegal":{"move":2,"why":"stone 1 has no frog"},"first_mistake":2,"note":null}"#
    );
}

#[test]
fn a_list_of_boards_may_leave_out_a_start_that_is_named() {
    let rows = include_bytes!("../data/swap-3.rows.txt");
    let with_start = [b">>>_<<<\n", &rows[..]].concat();
    for (start, list, moves) in [
        ("--teams 3", &rows[..], 15),
        ("1110222", &with_start, 15),
        ("", &with_start, 15),
        (">>_><<<", rows, 14),
    ] {
        let found = feed(&format!("replay swap {start} --boards - --optimal"), list);
        let expected = format!("Solved in {moves} moves, which is par.");
        assert_eq!(verdict(&found, 0), expected);
    }
}

#[test]
fn a_list_of_boards_begins_at_an_ordinary_start_unless_one_is_named() {
    for (puzzle, first) in [("swap", "<<<_>>>"), ("swap", "<>_"), ("crossing", "___")] {
        let list = format!("\n{first}\n");
        let found = feed(&format!("replay {puzzle} --boards -"), list.as_bytes());
        found.refused(&["line 2", &format!("give '{first}' as BOARD")]);
    }
    let found = feed("replay swap <<<_>>> --boards -", b"<<<_>>>\n");
    assert_eq!(verdict(&found, 0), "Solved in 0 moves, which is par.");
}

#[test]
fn an_illegal_board_is_named_by_its_line_in_the_legend_s_signs() {
    let found = feed("replay swap --frogs LR --boards -", b"L_R\n\n_LR\nLR_\n");
    let expected = "\
move  frog       0 1 2
      start      L _ R
   1  0 to 1     _ L R  best

Not solved after 1 move; par is 3. The first mistake is move 2: 'LR_' on line 4 is illegal, \
because moving one frog cannot give this board.
";
    assert_eq!(found.ends(1, &[]), expected);
}

#[test]
fn moves_from_any_editor_give_the_same_verdict() {
    let text = format!(
        "\u{feff}# é\r\n{}",
        PAR_GAME.replace('-', "→").replace(' ', "\r\n")
    );
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let files: [Vec<u8>; 4] = [
        text.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        [b"# Latin-1: \xe9\r", PAR_GAME.as_bytes()].concat(),
    ];
    for file in files {
        let found = feed("replay swap --teams 2 --moves -", &file);
        assert_eq!(verdict(&found, 0), "Solved in 8 moves, which is par.");
    }
}

#[test]
fn a_game_that_cannot_be_read_gets_no_verdict() {
    replay("swap", "2 3").refused(&["line 1, column 1", "one move or two frogs"]);
    replay("swap", "0-1\n2-x").refused(&["line 2, column 2"]);
    replay("swap --count-from 1", "0-1").refused(&["no stone 0"]);
    replay("swap", env!("CARGO_MANIFEST_PATH")).refused(&["--moves - < FILE"]);
    replay("crossing >_< --count-from 1", "1-2 2-bank 3").refused(&[
        "move 3: the frog on stone 3 has several moves",
        "help: write 3 to 2, or 3 to 1",
    ]);
    feed("replay swap --moves -", b"2\x963").refused(&["column 2", "UTF-8"]);
    feed("replay swap --boards -", b">_<\n>_<\n>?<").refused(&["line 3: '?' at column 2"]);
    feed("replay swap --boards - --goal <_>", b"\n>__").refused(&["line 2: "]);
    feed("replay swap --boards -", b"# none\n").refused(&["no boards"]);
    run("replay swap --boards no-such-file").refused(&["cannot read no-such-file"]);
}

#[test]
fn a_list_is_read_up_to_its_stated_limit_and_no_further() {
    let moves = |bytes: usize| {
        let text = format!("0-1{}", " ".repeat(bytes - 3));
        feed("replay swap >_ --moves -", text.as_bytes())
    };
    moves(1 << 20).ok();
    moves((1 << 20) + 1).refused(&["longer than 1 MiB"]);

    // More moves than a distance can count.
    let circling = "0-1 1-0 ".repeat(1 << 15);
    let played = feed("replay swap >_ --backward --moves -", circling.as_bytes());
    assert!(verdict(&played, 1).starts_with("Not solved after 65536 moves"));

    let boards = |count| feed("replay swap --boards -", &b">_\n".repeat(count));
    assert!(verdict(&boards(100_000), 1).ends_with("no frog has moved."));
    boards(100_001).refused(&["line 100001", "more than 100000 boards"]);
}

#[test]
fn a_closed_pipe_does_not_pass_a_failed_game() {
    use std::process::Stdio;
    let moves = "0-1 1-0 ".repeat(2000);
    let mut command = crate::run::command("replay swap >_ --backward --moves", &[&moves]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn every_listed_list_of_moves_has_an_allowed_status() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/moves.json")).unwrap();
    for case in cases {
        let found = replay(&case_words(&case), case["text"].as_str().unwrap());
        // A right game is to pass, even where a refusal would do.
        let best = case["status"][0].as_i64().unwrap() as i32;
        assert_eq!(found.0.status.code(), Some(best), "{case}");
    }
}

#[test]
fn of_two_readings_the_solution_is_taken_and_named() {
    let moves = Vec::from_iter(PAR_GAME.split(' ').map(|mv| mv.split_once('-').unwrap()));
    for (pattern, joint, reading) in [
        ("F,T", "; ", "moves 1 to 2"),
        ("F,T", " ", "moves 1 to 2"),
        ("F,T", ",", "moves 1 to 2"),
        ("\"F,T\"", ",", "moves 1 to 2"),
        ("F.", " ", "frogs 1, 3"),
        ("(F)", " ", "frogs 1, 3"),
        ("N F T", "\n", "moves 1 to 2"),
        ("N,F,T", "\r\n", "moves 1 to 2"),
        ("N\tF-T", "\n", "moves 1 to 2"),
        ("0N F-T", "\n", "moves 1 to 2"),
        ("N F", "\n", "frogs 1, 3"),
    ] {
        for first_row in [0, 1] {
            let rows = (first_row..).zip(&moves).map(|(row, (from, to))| {
                (pattern.replace('F', from).replace('T', to)).replace('N', &row.to_string())
            });
            let text = Vec::from_iter(rows).join(joint);
            let found = replay("swap --teams 2", &text);
            let expected = format!("which is par. The text is read as the {reading}");
            assert!(verdict(&found, 0).contains(&expected), "{text}");
        }
    }
    replay("swap >_ --format json", "from,to\n0,1\n").ok();
    let found = replay("swap >_ --format json", "0 1").json();
    assert_eq!(found["note"], "The text is read as the moves 0 to 1.");
}

#[test]
fn if_neither_reading_is_a_solution_the_list_is_refused_and_both_are_named() {
    for (text, frogs, moves) in [
        ("1,2; 3,1", "frogs 1, 2, 3", "moves 1 to 2, 3 to 1"),
        ("1,3; 4,2", "frogs 1, 3, 4", "moves 1 to 3, 4 to 2"),
        ("1 2 3 1", "frogs 1, 2, 3", "moves 1 to 2, 3 to 1"),
    ] {
        replay("swap --teams 2", text).refused(&["line 1", frogs, moves]);
        feed("replay swap --teams 2 --answer -", text.as_bytes()).refused(&[frogs, moves]);
    }
}

#[test]
fn a_solution_in_the_other_numbering_is_refused_with_the_option() {
    replay("swap --teams 1", "1-2 3-1 2-3").refused(&["a solution only with --count-from 1"]);
}

#[test]
fn moves_that_are_written_plainly_have_no_second_reading() {
    // As frogs, these numbers are a solution.
    for text in [
        "1-3 4-2 0-1 3-2",
        "(1, 3), (4, 2), (0, 1), (3, 2)",
        "1 3\n4 2\n0 1\n3 2",
    ] {
        let found = replay("swap --teams 2", text);
        assert!(verdict(&found, 1).ends_with("stone 3 is taken."), "{text}");
    }
}

#[test]
fn boards_in_place_of_moves_are_named_so() {
    for text in ["1 1 0 2 2\n1 0 1 2 2", "11022,10122", ">>_<< >_><<"] {
        replay("swap --teams 2", text).refused(&["these are boards", "--boards"]);
    }
}
