//! What `replay` and `grade` make of a game: a rating for each move, and a verdict in words.

use std::path::Path;

use frogtable::{Board, Landing, MoveError, Rating, WrittenMove};
use serde::Serialize;

use crate::answer::{Attempt, GameReader, OnLine, Transcript};
use crate::failure::Failure;
use crate::game_text;
use crate::notation::{Notation, count};
use crate::puzzle::Puzzle;
use crate::puzzle_args::PuzzleArgs;
use crate::step::Step;
use crate::tables::Tables;

/// Reviews any number of games from one start.
pub struct Reviewer {
    pub puzzle: Puzzle,
    /// The distance of the start.
    pub par: Option<u16>,
    pub reader: GameReader,
    notation: Notation,
    tables: Tables,
}

pub struct Review {
    pub puzzle: Puzzle,
    pub par: Option<u16>,
    pub game: Transcript,
    /// The game's legal moves.
    pub steps: Vec<Step>,
    pub verdict: Verdict,
    /// The number of the first move that is slower than best play, leads to a dead end or is illegal.
    pub first_mistake: Option<u64>,
    /// One line: the moves against par, the faults, and how the game was read.
    pub summary: String,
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

    pub fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Solved => "solved",
            Self::Unsolved => "unsolved",
            Self::Illegal => "illegal",
            Self::Unreadable => "unreadable",
        }
    }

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

impl Reviewer {
    pub fn new(
        mut tables: Tables,
        start: Board,
        args: &PuzzleArgs,
        notation: Notation,
    ) -> Result<Self, Failure> {
        let distances = tables.distances(start)?;
        Ok(Self {
            puzzle: distances.puzzle,
            par: distances.par(),
            reader: GameReader::new(distances.puzzle, args.parser().0, notation.numbering),
            notation,
            tables,
        })
    }

    /// For games from the start that the arguments give.
    pub fn open(args: &PuzzleArgs, notation: Notation) -> Result<Self, Failure> {
        let tables = Tables::open(args)?;
        let start = tables.start(args)?;
        Self::new(tables, start, args, notation)
    }

    /// The game in a program's output. An error does not name the file.
    pub fn review_answer(&mut self, path: &Path) -> Result<Review, Failure> {
        let game = self.reader.answer(&game_text::answer(path)?);
        self.review(game.map_err(Failure::Input)?)
    }

    pub fn review(&mut self, game: Transcript) -> Result<Review, Failure> {
        let (mut board, numbering) = (self.puzzle.start, self.notation.numbering);
        // The faults are the first mistake, the move to a dead end and the illegal move.
        let (mut steps, mut faults) = (Vec::new(), Vec::new());
        for (number, played) in (1..).zip(&game.moves) {
            let distances = self.tables.distances(board)?;
            let step = distances.step(played.item, numbering);
            let is_first = matches!(step.rating, Rating::Slower(_)) && faults.is_empty();
            if is_first || step.rating == Rating::DeadEnd {
                let best = distances.optimal_moves(board).next();
                let best = best.map(|mv| Step::best(mv, numbering));
                faults.push((number, mistake(&step, best)));
            }
            board = played.item.1;
            steps.push(step);
        }
        if let Some((attempt, error)) = game.illegal {
            faults.push((steps.len() as u64 + 1, self.illegal(attempt, error)));
        }
        let verdict = match game.illegal {
            Some(_) => Verdict::Illegal,
            None if !game.is_solved => Verdict::Unsolved,
            None if faults.is_empty() => Verdict::Optimal,
            None => Verdict::Solved,
        };
        Ok(Review {
            verdict,
            puzzle: self.puzzle,
            par: self.par,
            summary: self.summary(&game, &faults),
            first_mistake: faults.first().map(|fault| fault.0),
            steps,
            game,
        })
    }

    fn summary(&self, game: &Transcript, faults: &[(u64, String)]) -> String {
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
        let (notation, has_banks) = (self.notation, self.puzzle.rules.banks());
        let numbering = notation.numbering;
        let frog = |from| WrittenMove { from, to: None }.display(numbering);
        let subject = match attempt.item {
            Attempt::Move(WrittenMove { to: None, .. }) => "the move".into(),
            Attempt::Move(written) => written.display(numbering).to_string(),
            Attempt::Hop(from, hop) => format!("the hop of {hop} from {}", frog(from)),
            Attempt::Board(board) => format!("'{}'", notation.legend.display(board)),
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
