//! Right and faulty games in many formats, against what the plain solver says of each game alone.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::common::reference::{self, Answer, Rules};
use crate::grade::{grade, rows};

/// A step of a game. `$B` is its board and `$A` the one before, `$N` its number, `$D` the moves that
/// are left, and `$V` a verb that varies.
#[rustfmt::skip]
const BOARD_STEPS: [&str; 24] = [
    "$B", "$B", "$B", "Step $N: $B", "$N. $B", "[$N] $B", "$N $B", "$N\t$B", "$B $N", "$B $D",
    "$B ($N)", "$B  # $D to go", "depth=$N state=$B", "第$N步：$B", "- $B", "| $N | `$B` |",
    "Move $N:\n$B", "$B\n", "$B\n==========", "-------------\n$B", "A frog $V: $B",
    "The next frog $V.\n$B", "$A -> $B", "\u{1b}[1m$N\u{1b}[0m) $B",
];

/// The same for a move from `$F` to `$T`.
#[rustfmt::skip]
const MOVE_STEPS: [&str; 16] = [
    "$F-$T", "$F to $T", "$F $T", "$F,$T", "($F, $T)", "$N. $F -> $T", "$N $F $T", "Move $N: $F-$T",
    "Move $N: $F → $T", "$N: a frog $V from $F to $T.", "Stone $F to stone $T ($D left)",
    "['frog', $F, $T]", "{\"from\": $F, \"to\": $T}", "The frog on $F $V, and lands on $T",
    "青蛙从$F跳到$T", "$N -> $F to $T",
];

/// `$S` is the start and `$G` the goal.
#[rustfmt::skip]
const HEADINGS: [&str; 14] = [
    "", "", "", "", "Searching...\n", "Start: $S\nGoal: $G\n", "Goal: $G\n\n", "From $S to $G\nSolution:\n",
    "Frog puzzle v1.2.0\n===========\n", "Room 120, seat 21\n", ">>> solve()\n", "Stones 0 to 6\n",
    "Found a path of $N moves\n", "Target:\n$G\nMy answer:\n",
];

#[rustfmt::skip]
const FOOTERS: [&str; 12] = [
    "", "", "", "", "Done.\n", "$N moves in 0.0012 s\n", "Goal: $G\n", "The goal was\n$G\n",
    "Visited 12010 nodes\n", "Last: $B\n", "exit code 0\n", "Wanted $G, got $B\n",
];

/// What a logger puts before every line.
#[rustfmt::skip]
const PREFIXES: [&str; 8] = ["", "", "", "", "", "  ", "[INFO] ", "2026-12-01 12:01:02 main: "];

/// What stands between the steps of a game on one line.
const JOINTS: [&str; 4] = [" -> ", ", ", "; ", " then "];

/// The signs of `>`, `<` and `_`.
#[rustfmt::skip]
const SIGNS: [[&str; 3]; 9] = [
    [">", "<", "_"], [">", "<", "."], [">", "<", "-"], ["→", "←", "*"], ["1", "2", "0"],
    ["1", "-1", "0"], ["L", "R", "_"], ["l", "r", "-"], ["L", "R", "0"],
];

/// What comes before the stones, between them and after them.
#[rustfmt::skip]
const FRAMES: [[&str; 3]; 8] = [
    ["", "", ""], ["", "", ""], ["\"", "", "\""], ["", " ", ""], ["[", ", ", "]"],
    ["('", "', '", "')"], ["| ", " | ", " |"], ["", "\t", ""],
];

struct Puzzle {
    rules: Rules,
    start: &'static str,
    goal: String,
    answers: BTreeMap<String, Answer>,
}

/// What a program prints for one move. Either may be faulty.
#[derive(Clone)]
struct Step {
    board: String,
    ends: [String; 2],
}

impl Puzzle {
    fn steps(&self, board: &str) -> Vec<Step> {
        let step = |mv: reference::Move| Step {
            ends: [Some(mv.from), mv.to].map(|end| end.map_or("bank".into(), |it| it.to_string())),
            board: mv.after,
        };
        self.rules.moves(board).into_iter().map(step).collect()
    }

    fn distance(&self, board: &str) -> Option<usize> {
        Some(self.answers[board].as_ref()?.0.into())
    }

    /// Mostly best moves, and half the time with a fault.
    fn random_game(&self, rng: &mut Rng) -> Vec<Step> {
        let (mut game, mut board) = (Vec::new(), self.start.to_owned());
        let is_careful = rng.u8(..4) > 0;
        while board != self.goal && game.len() < 40 {
            let mut steps = self.steps(&board);
            if self.distance(&board).is_some() && (is_careful || rng.u8(..8) > 0) {
                steps.retain(|step| {
                    self.distance(&step.board).map(|it| it + 1) == self.distance(&board)
                });
            }
            let Some(step) = rng.choice(steps) else { break };
            board.clone_from(&step.board);
            game.push(step);
        }

        let at = rng.usize(..game.len());
        let mut broken = game[at].clone();
        let stone = rng.usize(..board.len());
        match rng.u8(..6) {
            0 => broken.board = reference::shuffled(rng, &broken.board),
            1 => broken
                .board
                .insert(stone, rng.choice(['>', '<', '_']).unwrap()),
            2 => drop(broken.board.remove(stone)),
            3 => broken.board.replace_range(stone..=stone, "3"),
            4 => broken.board = "_".repeat(board.len()),
            _ => broken.board = "None".into(),
        }
        let ends = [&stone.to_string(), &stone.to_string(), "99", "-1", "None"];
        broken.ends[rng.usize(..2)] = rng.choice(ends).unwrap().into();
        match rng.u8(..12) {
            0 => game.truncate(at.max(1)),
            1 => game.truncate(game.len().max(2) - 1),
            2 if game.len() > 1 => drop(game.remove(at)),
            3 => game[at] = broken,
            // Text in place of a first move cannot be told from a heading.
            4 | 5 if at > 0 => game.insert(at, broken),
            6 => game.push(game[0].clone()),
            _ => {}
        }
        game
    }

    fn verdict(&self, game: &[Step], as_boards: bool) -> &'static str {
        let (mut board, mut count) = (self.start.to_owned(), 0);
        for step in game {
            let is_played = |legal: &Step| match as_boards {
                true => legal.board == step.board,
                false => legal.ends == step.ends,
            };
            match self.steps(&board).into_iter().find(is_played) {
                Some(legal) => (board, count) = (legal.board, count + 1),
                None if as_boards && step.board == board => {}
                None => return "illegal",
            }
        }
        match board == self.goal {
            true if self.distance(self.start) == Some(count) => "optimal",
            true => "solved",
            false => "unsolved",
        }
    }

    fn print(&self, game: &[Step], as_boards: bool, rng: &mut Rng) -> String {
        let (signs, [open, joint, close]) =
            (rng.choice(SIGNS).unwrap(), rng.choice(FRAMES).unwrap());
        let show = |board: &str| {
            let stones = board
                .split_inclusive(|_| true)
                .map(|it| "><_".find(it).map_or(it, |i| signs[i]));
            match board {
                "None" => board.into(),
                _ => format!("{open}{}{close}", Vec::from_iter(stones).join(joint)),
            }
        };
        let form = match as_boards {
            true => rng.choice(BOARD_STEPS).unwrap(),
            false => rng.choice(MOVE_STEPS).unwrap(),
        };
        let mut steps = game.to_vec();
        let has_start = as_boards && !form.contains("$A") && rng.u8(..4) > 0;
        if has_start {
            steps.insert(
                0,
                Step {
                    board: self.start.into(),
                    ..game[0].clone()
                },
            );
            if rng.u8(..6) == 0 {
                steps.reverse();
            }
        }
        let (mut lines, mut before) = (Vec::new(), self.start);
        for (index, Step { board, ends }) in steps.iter().enumerate() {
            let verb = rng
                .choice(["jumps", "steps", "hops left", "hops right"])
                .unwrap();
            let line = (form
                .replace("$B", &show(board))
                .replace("$A", &show(before)))
            .replace("$N", &(index + usize::from(!has_start)).to_string())
            .replace("$D", &(steps.len() - 1 - index).to_string());
            lines.push(
                line.replace("$V", verb)
                    .replace("$F", &ends[0])
                    .replace("$T", &ends[1]),
            );
            before = board;
        }
        let on_one_line = !form.contains(['\n', 'N', 'D']) && rng.u8(..4) == 0;
        let body = lines.join(rng.choice(JOINTS).filter(|_| on_one_line).unwrap_or("\n"));
        let [heading, footer] = [rng.choice(HEADINGS), rng.choice(FOOTERS)].map(|text| {
            (text
                .unwrap()
                .replace("$S", &show(self.start))
                .replace("$G", &show(&self.goal)))
            .replace("$N", &game.len().to_string())
            .replace("$B", &show(before))
        });
        let (prefix, end) = (
            rng.choice(PREFIXES).unwrap(),
            rng.choice(["\n", "\r\n"]).unwrap(),
        );
        let text = format!("{heading}{body}\n{footer}");
        text.lines().flat_map(|line| [prefix, line, end]).collect()
    }
}

fn passes(verdict: &str) -> bool {
    matches!(verdict, "optimal" | "solved")
}

/// `cargo test --all-features --test cli generated -- --nocapture` prints the figures.
#[test]
fn no_wrong_game_passes_hardly_a_right_one_fails_and_most_get_their_verdict() {
    let mut rng = Rng::with_seed(2021);
    // Each answer's true verdict, and the one that it gets.
    let mut verdicts = Vec::new();
    for (words, start) in [
        ("swap", ">_<"),
        ("swap", ">>_<<"),
        ("swap", ">>>_<<<"),
        ("crossing", ">_<"),
        ("crossing", ">>>_<<<"),
        ("crossing --hops 1,3", ">>__<"),
        ("swap --over frog --backward", ">>>_<<"),
    ] {
        let rules = Rules::parse(words);
        let goal = rules.default_goal(start);
        let answers = rules.solve(&goal);
        let puzzle = Puzzle {
            rules,
            start,
            goal,
            answers,
        };
        let (mut files, mut expected) = (Vec::new(), Vec::new());
        for number in 0..600 {
            let (game, as_boards) = (puzzle.random_game(&mut rng), number % 3 > 0);
            files.push((number.to_string(), puzzle.print(&game, as_boards, &mut rng)));
            expected.push(puzzle.verdict(&game, as_boards));
        }
        let found = rows(&grade(
            &format!("{words} {start} --frogs LR --format json"),
            &[],
            &files,
        ));
        assert_eq!(found.len(), files.len());
        for ((row, expected), (_, text)) in found.iter().zip(expected).zip(&files) {
            let verdict = row["verdict"].as_str().unwrap();
            let is_wrong_pass = passes(verdict) && verdict != expected;
            assert!(
                !is_wrong_pass,
                "{words} {start}: {expected}, but {row}\n{text}"
            );
            verdicts.push((expected, verdict.to_owned()));
        }
    }
    let count = |test: fn(&str, &str) -> bool| verdicts.iter().filter(|(a, b)| test(a, b)).count();
    let (all, exact) = (verdicts.len(), count(|expected, found| found == expected));
    let right = count(|expected, _| passes(expected));
    let passed = count(|_, found| passes(found));
    let failed =
        count(|expected, found| passes(expected) && !passes(found) && found != "unreadable");
    println!("{} wrong games: none passed", all - right);
    println!("{right} right games: {passed} passed, {failed} failed");
    println!("{exact} of {all} got their verdict");
    assert!(right * 3 > all && right * 3 < all * 2);
    assert!(failed * 500 <= right && passed * 5 > right * 4 && exact * 2 > all);
}
