//! Someone's game, played up to its end or its first illegal move.

use frogtable::__private::TableSource;
use frogtable::{Board, Move, MoveError, Numbering, Rating, Rules, Table, WrittenMove};

use super::input::ListedBoard;
use crate::failure::Failure;
use crate::rated_move::RatedMove;

/// What the player wrote for one move.
#[derive(Clone, Copy)]
pub enum Attempt {
    Move(WrittenMove),
    /// The board after the move.
    Board(ListedBoard),
}

pub struct Turn {
    /// Counted from 1.
    pub number: u64,
    pub played: RatedMove,
    /// The first optimal move on the board before this turn.
    pub best: Option<Move>,
}

pub struct Game {
    rules: Rules,
    pub start: Board,
    pub goal: Board,
    /// The distance of the start.
    pub par: Option<u16>,
    pub turns: Vec<Turn>,
    /// The attempt that comes after the last turn, if there is one.
    pub illegal: Option<(Attempt, MoveError)>,
}

impl Game {
    /// A game at the table's start.
    pub fn new(table: Table<'_>) -> Result<Self, Failure> {
        let outcome = table.probe(table.start()).map_err(Failure::input)?;
        Ok(Self {
            rules: table.rules(),
            start: table.start(),
            goal: table.goal(),
            par: outcome.distance(),
            turns: Vec::new(),
            illegal: None,
        })
    }

    pub fn play(
        mut self,
        attempts: impl Iterator<Item = Attempt>,
        source: &mut TableSource,
        numbering: Numbering,
    ) -> Result<Self, Failure> {
        for attempt in attempts {
            let (board, number) = (self.board(), self.next_number());
            let found = match attempt {
                Attempt::Move(written) => written.resolve(self.rules, board),
                Attempt::Board(after) => self.rules.move_between(board, after.board),
            };
            let mv = match found {
                Ok(mv) => mv,
                Err(error @ MoveError::Ambiguous(from)) => {
                    let moves = self.rules.moves(board).filter(|mv| mv.from() == from);
                    let moves = moves.map(|mv| mv.display(numbering).to_string());
                    return Err(Failure::with_help(
                        format!("move {number}: {}", error.display(numbering)),
                        format!("write {}", Vec::from_iter(moves).join(", or ")),
                    ));
                }
                Err(error) => {
                    self.illegal = Some((attempt, error));
                    break;
                }
            };
            // A table may be exact only for its start and the boards one move from it.
            let table = source.table(board).map_err(Failure::input)?;
            self.turns.push(Turn {
                number,
                played: RatedMove::new(table, board, mv).map_err(Failure::input)?,
                best: table.probe(board).map_err(Failure::input)?.best(),
            });
        }
        Ok(self)
    }

    /// Whether all of `moves` are legal, when played from the start.
    pub fn allows(&self, mut moves: impl Iterator<Item = WrittenMove>) -> bool {
        let play = |board, mv: WrittenMove| self.rules.play(board, mv.resolve(self.rules, board)?);
        moves.try_fold(self.start, play).is_ok()
    }

    fn board(&self) -> Board {
        (self.turns.last()).map_or(self.start, |turn| turn.played.after)
    }

    pub fn next_number(&self) -> u64 {
        self.turns.len() as u64 + 1
    }

    /// Whether every move is legal, and they end at the goal.
    pub fn is_solved(&self) -> bool {
        self.illegal.is_none() && self.board() == self.goal
    }

    /// The turns that are slower than best play, or lead to a dead end.
    pub fn mistakes(&self) -> impl Iterator<Item = &Turn> {
        (self.turns.iter())
            .filter(|turn| matches!(turn.played.rating, Rating::Slower(_) | Rating::DeadEnd))
    }
}
