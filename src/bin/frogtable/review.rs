//! What `replay` and `grade` make of a game: a rating for each move, and a verdict in words.

use std::fmt;
use std::path::Path;

use frogtable::{Board, Landing, MoveError, Numbering, Rating, WrittenMove};
use serde::Serialize;

use crate::answer::{Attempt, GameReader, OnLine, Transcript};
use crate::failure::Failure;
use crate::input::read_game;
use crate::notation::{Step, count};
use crate::puzzle_args::{BoardParser, PuzzleArgs};
use crate::tables::Tables;

/// Reviews any number of games from one start.
pub struct Reviewer {
    pub reader: GameReader,
    /// The distance of the start.
    pub par: Option<u16>,
    tables: Tables,
}

/// It serialises as `replay`'s JSON.
#[derive(Serialize)]
pub struct Review {
    /// The start, in arrows.
    pub board: String,
    goal: String,
    distance: Option<u16>,
    solved: bool,
    /// The game's legal moves.
    pub moves: Vec<RatedStep>,
    illegal: Option<Illegal>,
    /// The number of the first move that is slower than best play, leads to a dead end or is illegal.
    pub first_mistake: Option<usize>,
    note: Option<String>,
    #[serde(skip)]
    pub verdict: Verdict,
    /// One line: the moves against par, the faults, and how the game was read.
    #[serde(skip)]
    pub summary: String,
}

#[derive(Serialize)]
pub struct RatedStep {
    #[serde(flatten)]
    pub step: Step,
    rating: &'static str,
    pub line: Option<u64>,
}

#[derive(Serialize)]
struct Illegal {
    r#move: usize,
    why: String,
}

/// From best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Optimal,
    Solved,
    Unsolved,
    Illegal,
    Unreadable,
}

impl Verdict {
    pub const ALL: [Self; 5] = [
        Self::Optimal,
        Self::Solved,
        Self::Unsolved,
        Self::Illegal,
        Self::Unreadable,
    ];

    /// How the command ends, once it has printed this. With `only_optimal`, a longer solution fails.
    pub fn status(self, only_optimal: bool) -> Result<(), Failure> {
        match self {
            Self::Optimal => Ok(()),
            Self::Solved if !only_optimal => Ok(()),
            Self::Unreadable => Err(Failure::Reported),
            _ => Err(Failure::NegativeReported),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl Reviewer {
    pub fn new(
        mut tables: Tables,
        start: Board,
        args: &PuzzleArgs,
        numbering: Numbering,
    ) -> Result<Self, Failure> {
        let distances = tables.distances(start)?;
        Ok(Self {
            reader: GameReader {
                puzzle: distances.puzzle,
                legend: args.parser().0,
                numbering,
            },
            par: distances.par(),
            tables,
        })
    }

    /// For games from the start that the arguments give.
    pub fn open(args: &PuzzleArgs, numbering: Numbering) -> Result<Self, Failure> {
        let tables = Tables::open(args)?;
        let start = tables.start(args)?;
        Self::new(tables, start, args, numbering)
    }

    /// The game in a program's output, in a file or on standard input. An error does not name the file.
    pub fn review_answer(&mut self, path: &Path) -> Result<Review, Failure> {
        let text = read_game(path, "the file")?;
        if text.contains('\0') {
            let cause = "the file is binary, or UTF-16 with no byte-order mark";
            return Err(Failure::with_help(cause, "save it as plain text in UTF-8"));
        }
        if text.trim().is_empty() {
            return Err(Failure::input("the file is empty"));
        }
        // Colours are dropped a line at a time, so an escape that is never closed hides only its line.
        let lines = text.split_inclusive('\n');
        let text = String::from_iter(lines.flat_map(anstream::adapter::strip_str));
        self.review(self.reader.answer(&text).map_err(Failure::Input)?)
    }

    pub fn review(&mut self, game: Transcript) -> Result<Review, Failure> {
        let (puzzle, numbering) = (self.reader.puzzle, self.reader.numbering);
        // The faults are the first mistake, the move to a dead end and the illegal move.
        let (mut board, mut moves, mut faults) = (puzzle.start, Vec::new(), Vec::new());
        for (number, &OnLine { item, line }) in (1..).zip(&game.moves) {
            let distances = self.tables.distances(board)?;
            let step = distances.step(item, numbering);
            // The names that serde gives. How much slower follows from the distances.
            let (rating, is_fault) = match step.rating {
                Rating::Best => ("best", false),
                Rating::Slower(_) => ("slower", faults.is_empty()),
                Rating::DeadEnd => ("dead_end", true),
                Rating::AlreadyLost => ("already_lost", false),
            };
            if is_fault {
                let best = distances.optimal_moves(board).next();
                let best = best.map(|mv| Step::best(mv, numbering));
                faults.push((number, mistake(&step, best)));
            }
            board = item.1;
            moves.push(RatedStep { step, rating, line });
        }
        if let Some((attempt, error)) = game.illegal {
            faults.push((moves.len() + 1, self.illegal(attempt, error)));
        }
        Ok(Review {
            board: puzzle.start.to_string(),
            goal: puzzle.goal.to_string(),
            distance: self.par,
            solved: game.is_solved,
            illegal: game.illegal.map(|(_, error)| Illegal {
                r#move: moves.len() + 1,
                why: error.display(numbering).to_string(),
            }),
            moves,
            first_mistake: faults.first().map(|fault| fault.0),
            note: (!game.notes.is_empty()).then(|| game.notes.join(" ")),
            verdict: match game.illegal {
                Some(_) => Verdict::Illegal,
                None if !game.is_solved => Verdict::Unsolved,
                None if faults.is_empty() => Verdict::Optimal,
                None => Verdict::Solved,
            },
            summary: self.summary(&game, &faults),
        })
    }

    fn summary(&self, game: &Transcript, faults: &[(usize, String)]) -> String {
        let moves = count(game.moves.len() as u64, "move");
        let mut sentences = vec![match (game.is_solved, self.par) {
            (true, _) if faults.is_empty() => format!("Solved in {moves}, which is par."),
            (true, Some(par)) => format!("Solved in {moves}; par is {par}."),
            (false, Some(par)) => format!("Not solved after {moves}; par is {par}."),
            (_, None) => format!("Not solved after {moves}; the start is a dead end."),
        }];
        if faults.is_empty() && self.par.is_some() && !game.is_solved {
            sentences.push("There is no mistake, but the game stops early.".into());
        }
        for (i, (number, fault)) in faults.iter().enumerate() {
            sentences.push(match i {
                0 => format!("The first mistake is move {number}: {fault}."),
                _ => format!("Then move {number}: {fault}."),
            });
        }
        sentences.extend_from_slice(&game.notes);
        sentences.join(" ")
    }

    fn illegal(&self, attempt: OnLine<Attempt>, error: MoveError) -> String {
        let (numbering, has_banks) = (self.reader.numbering, self.reader.puzzle.rules.banks());
        let frog = |from| WrittenMove { from, to: None }.display(numbering);
        let subject = match attempt.item {
            Attempt::Move(WrittenMove { to: None, .. }) => "the move".into(),
            Attempt::Move(written) => written.display(numbering).to_string(),
            Attempt::Hop(from, hop) => format!("the hop of {hop} from {}", frog(from)),
            Attempt::Board(board) => format!(
                "'{}'",
                BoardParser(self.reader.legend).legend().display(board)
            ),
        };
        let place = attempt.line.map(|line| format!(" on line {line}"));
        let advice = match (attempt.item, error) {
            (Attempt::Move(WrittenMove { from, to }), MoveError::NoSuchStone(stone))
                if has_banks && stone != from && to == Some(Landing::Stone(stone)) =>
            {
                format!("; to leave the river, write {}-bank", frog(from))
            }
            _ => String::new(),
        };
        let (place, reason) = (place.unwrap_or_default(), error.display(numbering));
        format!("{subject}{place} is illegal, because {reason}{advice}")
    }
}

fn mistake(played: &Step, best: Option<Step>) -> String {
    match (played.rating, best) {
        (_, None) => format!("{played} comes after the goal was reached"),
        (Rating::Slower(loss), Some(best)) => {
            format!("{played} takes {} more than {best}", count(loss, "move"))
        }
        (_, Some(best)) => format!("{played} leads to a dead end, where {best} leads to the goal"),
    }
}
