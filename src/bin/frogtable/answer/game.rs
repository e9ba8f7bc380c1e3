//! A written game, played by the rules up to its end or its first illegal move.

use std::fmt::Display;

use frogtable::{Board, Landing, Move, MoveError, Numbering, Rules, Stone, WrittenMove};

use crate::puzzle::Puzzle;

/// Why a text gets no verdict, as a message.
pub type Unreadable = String;

pub fn at(line: u64, cause: impl Display) -> Unreadable {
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

    pub(super) fn map<U>(self, f: impl FnOnce(T) -> U) -> OnLine<U> {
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
    pub(super) fn play(puzzle: Puzzle, attempts: &[OnLine<Attempt>]) -> Self {
        Self::play_until(puzzle, attempts, None)
    }

    fn play_until(puzzle: Puzzle, attempts: &[OnLine<Attempt>], end: Option<Board>) -> Self {
        let (mut board, mut moves, mut illegal) = (puzzle.start, Vec::new(), None);
        for &attempt in attempts {
            let mv = attempt.item.resolve(puzzle.rules, board);
            match mv.and_then(|mv| Ok((mv, puzzle.rules.play(board, mv)?))) {
                Ok((mv, after)) => {
                    board = after;
                    moves.push(attempt.map(|_| (mv, board)));
                }
                Err(error) => {
                    illegal = Some((attempt, error));
                    break;
                }
            }
            if Some(board) == end {
                break;
            }
        }
        Self {
            moves,
            illegal,
            is_solved: illegal.is_none() && board == puzzle.goal,
            notes: Vec::new(),
        }
    }

    /// The game up to the goal. Only other solutions of the same length may follow it.
    pub(super) fn first_of(
        puzzle: Puzzle,
        mut attempts: &[OnLine<Attempt>],
    ) -> Result<Self, Unreadable> {
        let first = Self::play_until(puzzle, attempts, Some(puzzle.goal));
        while let (true, Some(rest @ [next, ..])) =
            (first.is_solved, attempts.get(first.moves.len()..))
        {
            let game = Self::play_until(puzzle, rest, Some(puzzle.goal));
            if !game.is_solved || game.moves.len() != first.moves.len() {
                let cause = "this reads as a move after the goal is reached";
                return Err(at(next.line.unwrap_or(1), cause));
            }
            attempts = rest;
        }
        Ok(first)
    }

    /// The message that `explain` makes of a clause on how this game fails. It names the line where
    /// it does, or else `line`.
    pub(super) fn decline(
        &self,
        line: u64,
        numbering: Numbering,
        explain: impl FnOnce(String) -> String,
    ) -> Unreadable {
        let (count, last) = (self.moves.len(), self.moves.last().and_then(|mv| mv.line));
        let (place, failure) = match self.illegal {
            Some((attempt, error)) => (
                attempt.line,
                format!(
                    "move {} is illegal, because {}",
                    count + 1,
                    error.display(numbering)
                ),
            ),
            None if count == 0 => (None, "no move is found".into()),
            None => (last, format!("the game stops after move {count}")),
        };
        at(place.unwrap_or(line), explain(failure))
    }

    pub(super) fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}
