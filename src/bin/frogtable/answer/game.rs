//! A written game, played by the rules up to its end or its first illegal move.

use std::fmt::Display;

use frogtable::{Board, Landing, Move, MoveError, Numbering, Rules, Stone, WrittenMove};

use crate::puzzle::Puzzle;

/// A game, or the message that says why the text gets no verdict.
pub type Reading = Result<Transcript, String>;

pub fn at(line: u64, cause: impl Display) -> String {
    format!("line {line}: {cause}")
}

/// What the player wrote for one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    /// A frog, and perhaps where it lands.
    Move(WrittenMove),
    /// A frog and its signed hop.
    Hop(Stone, i8),
    /// The board after the move.
    Board(Board),
}

/// Something that was written, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OnLine<T> {
    /// What was written.
    pub item: T,
    /// Counted from 1. A list of moves does not tell it.
    pub line: Option<u64>,
}

/// A game as far as it is legal.
#[derive(Debug)]
pub struct Transcript {
    /// The legal moves, each with the board after it.
    pub moves: Vec<OnLine<(Move, Board)>>,
    /// The attempt that comes after them, if there is one.
    pub illegal: Option<(OnLine<Attempt>, MoveError)>,
    /// Whether every move is legal, and they end at the goal.
    pub is_solved: bool,
    /// Sentences on how the text was read, where that was a choice.
    pub notes: Vec<String>,
}

impl<T> OnLine<T> {
    /// `item`, on a line that is known.
    pub fn new(item: T, line: u64) -> Self {
        let line = Some(line);
        Self { item, line }
    }

    pub fn map<U>(self, f: impl FnOnce(T) -> U) -> OnLine<U> {
        let (item, line) = (f(self.item), self.line);
        OnLine { item, line }
    }
}

impl Attempt {
    fn resolve(self, rules: Rules, board: Board) -> Result<Move, MoveError> {
        let (from, hop) = match self {
            Self::Move(written) => return written.resolve(rules, board),
            Self::Board(after) => return rules.move_between(board, after),
            Self::Hop(from, hop) => (from, hop),
        };
        let to = from.index().checked_add_signed(hop.into());
        let to = to.filter(|&to| to < board.stone_count());
        let to = to
            .and_then(Stone::new)
            .map_or(Landing::Bank, Landing::Stone);
        let mv = rules.find_move(board, from, to)?;
        // A hop to the bank may be longer than it need be.
        let length = hop.unsigned_abs();
        if mv.hop().signum() != hop.signum() {
            Err(MoveError::Backward)
        } else if mv.hop() != hop && !rules.hops().lengths().any(|it| it == length) {
            Err(MoveError::Length(length))
        } else {
            Ok(mv)
        }
    }
}

impl Transcript {
    pub fn play(puzzle: Puzzle, attempts: impl IntoIterator<Item = OnLine<Attempt>>) -> Self {
        let (mut board, mut moves) = (puzzle.start, Vec::new());
        let played = attempts.into_iter().try_for_each(|attempt| {
            let illegal = |error| (attempt, error);
            let mv = attempt.item.resolve(puzzle.rules, board).map_err(illegal)?;
            board = puzzle.rules.play(board, mv).map_err(illegal)?;
            moves.push(attempt.map(|_| (mv, board)));
            Ok(())
        });
        Self {
            moves,
            illegal: played.err(),
            is_solved: played.is_ok() && board == puzzle.goal,
            notes: Vec::new(),
        }
    }

    /// The game up to the goal. Only other solutions of the same length may follow it.
    pub fn first_of(puzzle: Puzzle, attempts: &[OnLine<Attempt>]) -> Reading {
        let play = |attempts: &[_]| Self::play(puzzle, attempts.iter().copied());
        let winning_move = |game| (play(game).moves.iter()).position(|mv| mv.item.1 == puzzle.goal);
        let Some(last) = winning_move(attempts) else {
            return Ok(play(attempts));
        };
        let cause = "this reads as a move after the goal is reached";
        match (attempts.chunks(last + 1)).find(|game| winning_move(game) != Some(last)) {
            Some(other) => Err(at(other[0].line.unwrap_or(1), cause)),
            None => Ok(play(&attempts[..=last])),
        }
    }

    /// The line where this game fails, if that is known, and a clause on how.
    pub fn failure(&self, numbering: Numbering) -> (Option<u64>, String) {
        let count = self.moves.len();
        match (self.illegal, self.moves.last()) {
            (Some((attempt, error)), _) => {
                let (number, why) = (count + 1, error.display(numbering));
                let how = format!("move {number} is illegal, because {why}");
                (attempt.line, how)
            }
            (None, Some(last)) => (last.line, format!("the game stops after move {count}")),
            (None, None) => (None, "no move is found".into()),
        }
    }

    pub fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}
