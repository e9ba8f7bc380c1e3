//! Someone's game, with each move rated by a table.

use std::collections::HashMap;
use std::path::Path;

use frogtable::__private::TableSource;
use frogtable::{Board, Move, MoveError, Numbering, Rating, Rules};

use crate::answer::{Attempt, GameReader, OnLine, Transcript};
use crate::board_parser::BoardParser;
use crate::failure::Failure;
use crate::puzzle::Puzzle;
use crate::puzzle_args::PuzzleArgs;
use crate::rated_move::RatedMove;
use crate::{game_text, source};

/// The most ratings that are remembered, which is a few megabytes.
const MAX_KNOWN: usize = 1 << 16;

/// What a game is measured against.
#[derive(Clone, Copy)]
pub struct Task {
    pub rules: Rules,
    pub start: Board,
    pub goal: Board,
    /// The distance of the start.
    pub par: Option<u16>,
}

pub struct Turn {
    /// Counted from 1.
    pub number: u64,
    /// The line that it was read from.
    pub line: Option<u64>,
    pub played: RatedMove,
    /// The first optimal move on the board before this turn.
    pub best: Option<Move>,
}

pub struct Review {
    pub task: Task,
    pub turns: Vec<Turn>,
    /// The attempt that comes after the last turn, if there is one.
    pub illegal: Option<(OnLine<Attempt>, MoveError)>,
    /// Whether every move is legal, and they end at the goal.
    pub is_solved: bool,
    /// Sentences on how the game was read.
    pub notes: Vec<String>,
}

/// Reviews any number of games from one start.
pub struct Reviewer {
    pub task: Task,
    pub reader: GameReader,
    source: TableSource,
    /// Where the whole table is too large, each board is solved by itself, and games share boards.
    known: HashMap<(Board, Move), (RatedMove, Option<Move>)>,
}

impl Reviewer {
    pub fn new(
        mut source: TableSource,
        start: Board,
        parser: BoardParser,
        numbering: Numbering,
    ) -> Result<Self, Failure> {
        let table = source.table(start).map_err(Failure::input)?;
        let par = table.probe(start).map_err(Failure::input)?.distance();
        let (rules, goal) = (table.rules(), table.goal());
        Ok(Self {
            task: Task {
                rules,
                start,
                goal,
                par,
            },
            reader: GameReader::new(Puzzle { rules, start, goal }, parser.0, numbering),
            source,
            known: HashMap::new(),
        })
    }

    /// For games from the start that the arguments give.
    pub fn for_puzzle(puzzle: &PuzzleArgs, numbering: Numbering) -> Result<Self, Failure> {
        let source = source::open(puzzle, Failure::Input)?;
        let start = source::start(puzzle, &source)?;
        Self::new(source, start, puzzle.parser(), numbering)
    }

    /// The game in a program's output. An error does not name the file.
    pub fn review_answer(&mut self, path: &Path) -> Result<Review, Failure> {
        let game = self.reader.answer(&game_text::answer(path)?);
        self.review(game.map_err(Failure::Input)?)
    }

    pub fn review(&mut self, game: Transcript) -> Result<Review, Failure> {
        let (mut board, mut turns) = (self.task.start, Vec::new());
        for (number, OnLine { item, line }) in (1..).zip(game.moves) {
            let (played, best) = self.rate(board, item.0)?;
            board = played.after;
            turns.push(Turn {
                number,
                line,
                played,
                best,
            });
        }
        Ok(Review {
            task: self.task,
            turns,
            illegal: game.illegal,
            is_solved: game.is_solved,
            notes: game.notes,
        })
    }

    fn rate(&mut self, board: Board, mv: Move) -> Result<(RatedMove, Option<Move>), Failure> {
        if let Some(&known) = self.known.get(&(board, mv)) {
            return Ok(known);
        }
        // A table may be exact only for its start and the boards one move from it.
        let table = self.source.table(board).map_err(Failure::input)?;
        let rated = RatedMove::new(table, board, mv).map_err(Failure::input)?;
        let best = table.probe(board).map_err(Failure::input)?.best();
        if self.known.len() < MAX_KNOWN {
            self.known.insert((board, mv), (rated, best));
        }
        Ok((rated, best))
    }
}

impl Review {
    /// The number of the move after the last turn.
    pub fn next_number(&self) -> u64 {
        self.turns.len() as u64 + 1
    }

    /// The turns that are slower than best play, or lead to a dead end.
    pub fn mistakes(&self) -> impl Iterator<Item = &Turn> {
        (self.turns.iter())
            .filter(|turn| matches!(turn.played.rating, Rating::Slower(_) | Rating::DeadEnd))
    }

    /// The number of the first such turn, or else of the illegal move.
    pub fn first_mistake(&self) -> Option<u64> {
        let illegal = self.illegal.map(|_| self.next_number());
        self.mistakes().next().map(|turn| turn.number).or(illegal)
    }

    pub fn is_optimal(&self) -> bool {
        self.is_solved && self.first_mistake().is_none()
    }
}
