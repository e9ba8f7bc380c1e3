//! What the test programs share: the reference solver, the case files, and ways to compare.

#![allow(dead_code, reason = "each program and each feature uses a part")]

pub mod diagram;
pub mod format;
pub mod graph;
pub mod reference;
pub mod samples;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use frogtable::{Board, Hops, Landing, Move, Outcome, Over, Rules, Table};

/// The rows of a tab-separated file, without its header.
fn rows<const N: usize>(text: &'static str) -> Vec<[&'static str; N]> {
    let fields = |line: &'static str| line.split('\t').collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = text.lines().skip(1).map(fields).collect();
    assert!(!rows.is_empty());
    rows
}

/// Puzzle, board, goal, distance, solutions, source.
pub fn answers() -> Vec<[&'static str; 6]> {
    rows(include_str!("../data/answers.tsv"))
}

/// Built-in, puzzle, start, solvable boards, largest distance, fingerprint.
pub fn fingerprints() -> Vec<[&'static str; 6]> {
    rows(include_str!("../data/fingerprints.tsv"))
}

/// Puzzle, start, goal, and a file of format version 1: an array, then sorted entries.
pub const VERSION_1_FILES: [(&str, &str, &str, &[u8]); 2] = [
    (
        "crossing --hops 1,3 --over frog",
        ">>_<<",
        "_____",
        include_bytes!("../data/v1-array.frog"),
    ),
    (
        "swap --over frog",
        ">>>>_<<<",
        "<><_><>>",
        include_bytes!("../data/v1-sorted.frog"),
    ),
];

/// The same for format version 2: the smallest form, then the fastest.
pub const VERSION_2_FILES: [(&str, &str, &str, &[u8]); 2] = [
    (
        "crossing --hops 1,3 --over frog --backward",
        ">>_<<",
        "_____",
        include_bytes!("../data/v2-smallest.frog"),
    ),
    (
        "swap",
        ">>_____<",
        "<_____>>",
        include_bytes!("../data/v2-fastest.frog"),
    ),
];

#[cfg(feature = "file")]
pub fn saved(table: Table<'_>) -> Vec<u8> {
    let mut file = Vec::new();
    table
        .save(|bytes| std::io::Write::write_all(&mut file, bytes))
        .unwrap();
    file
}

pub fn notation_cases() -> Vec<serde_json::Value> {
    serde_json::from_str(include_str!("../data/notation.json")).unwrap()
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// The library's form of the reference's rules.
pub fn rules(plain: &reference::Rules) -> Rules {
    let over = match plain.over.as_str() {
        "opponent" => Over::Opponent,
        "frog" => Over::Frog,
        _ => Over::Anything,
    };
    let base = if plain.banks {
        Rules::CROSSING
    } else {
        Rules::SWAP
    };
    base.with_hops(Hops::new(&plain.hops).unwrap())
        .with_over(over)
        .with_backward(plain.backward)
}

/// The reference's form of a move that the library gave for `before`.
pub fn plain_move(rules: Rules, before: Board, mv: Move) -> reference::Move {
    reference::Move {
        from: mv.from().index(),
        to: match mv.to() {
            Landing::Stone(to) => Some(to.index()),
            Landing::Bank => None,
        },
        hop: mv.hop(),
        after: rules.play(before, mv).unwrap().to_string(),
    }
}

/// Compares all that `table` says about every board of its domain with the reference.
pub fn assert_matches_reference(table: Table<'_>, plain: &reference::Rules, goal: &str) {
    assert_matches(table, &Expected::new(plain, goal));
}

/// The reference's answers to a puzzle, to compare several tables with.
pub struct Expected {
    rules: Rules,
    goal: Board,
    answers: BTreeMap<String, reference::Answer>,
}

impl Expected {
    pub fn new(plain: &reference::Rules, goal: &str) -> Self {
        Self {
            rules: rules(plain),
            goal: board(goal),
            answers: plain.solve(goal),
        }
    }

    /// The same for a built-in's puzzle, which is solved once for all tests.
    pub fn built_in(puzzle: &str, frogs: usize) -> &'static Self {
        static SOLVED: [[OnceLock<Expected>; 9]; 2] = [const { [const { OnceLock::new() }; 9] }; 2];
        let plain = reference::Rules::parse(puzzle);
        let start = format!("{}_{}", ">".repeat(frogs), "<".repeat(frogs));
        SOLVED[usize::from(plain.banks)][frogs]
            .get_or_init(|| Self::new(&plain, &plain.default_goal(&start)))
    }
}

pub fn assert_matches(table: Table<'_>, expected: &Expected) {
    assert_eq!(
        (table.rules(), table.goal()),
        (expected.rules, expected.goal)
    );
    let mut entries = table.entries();
    for (text, answer) in &expected.answers {
        let board = board(text);
        let outcome = table.probe(board).unwrap();
        let found = match outcome {
            Outcome::Solved => Some((0, None)),
            Outcome::Solvable { distance, best } => {
                Some((distance, Some(plain_move(table.rules(), board, best))))
            }
            Outcome::Dead => None,
        };
        assert_eq!(&found, answer, "{text} in {table:?}");
        assert_eq!(table.const_probe(board), Ok(outcome));
        if answer.is_some() {
            assert_eq!(entries.next(), Some((board, outcome)));
        }
    }
    assert_eq!(entries.next(), None);
    let farthest = reference::farthest(&expected.answers);
    assert_eq!(Some(table.max_distance()), farthest);
}

/// Each built-in table with its puzzle and its frogs a side.
#[cfg(feature = "tables")]
pub fn built_ins() -> Vec<(&'static str, usize, Table<'static>)> {
    use frogtable::tables::{crossing, swap};
    let crossings = (1..=4).map(|n| ("crossing", n, crossing(n).unwrap()));
    crossings
        .chain((1..=8).map(|n| ("swap", n, swap(n).unwrap())))
        .collect()
}

#[cfg(feature = "generate")]
pub fn solve(puzzle: &str, start: &str) -> frogtable::generate::OwnedTable {
    let rules = rules(&reference::Rules::parse(puzzle));
    frogtable::generate::Solver::new(rules, board(start))
        .solve()
        .unwrap()
}

/// Puzzle, board, distance, solvable boards, source.
pub fn large_answers() -> Vec<[&'static str; 5]> {
    rows(include_str!("../data/large.tsv"))
}

/// Random rules, with a start and a goal of this length. Half of the goals in swap are random too.
pub fn random_puzzle(rng: &mut fastrand::Rng, stones: usize) -> (reference::Rules, String, String) {
    let plain = reference::Rules::random(rng);
    let start = reference::random_board(rng, stones);
    let goal = match !plain.banks && rng.bool() {
        true => reference::shuffled(rng, &start),
        false => plain.default_goal(&start),
    };
    (plain, start, goal)
}

#[cfg(feature = "generate")]
pub fn solver(plain: &reference::Rules, start: &str, goal: &str) -> frogtable::generate::Solver {
    frogtable::generate::Solver::new(rules(plain), board(start)).with_goal(board(goal))
}

/// The reference's form of the library's rules.
pub fn plain_rules(rules: Rules) -> reference::Rules {
    reference::Rules {
        hops: rules.hops().lengths().collect(),
        over: rules.over().to_string(),
        backward: rules.backward(),
        banks: rules.banks(),
    }
}
