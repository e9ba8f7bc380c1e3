//! The answers as JSON. `site/table.js` gives their types. No string here needs escaping.
//! Every number is printed as a `usize`, since each other type would add its own formatter.

use core::fmt::{self, Display, Formatter};

use frogtable::{Board, Frog, Landing, Move, Outcome};

use crate::puzzle::{Position, Puzzle};

pub fn starts(puzzle: Puzzle) -> impl Display {
    Lazy(move |f: &mut Formatter<'_>| {
        list(f, puzzle.tables(), |f, table| {
            write!(f, r#""{}""#, table.start())
        })
    })
}

pub fn board(board: Board) -> impl Display {
    Lazy(move |f: &mut Formatter<'_>| {
        write!(f, r#"{{"text":"{board}","digits":""#)?;
        for stone in board.stones() {
            f.write_str(match stone {
                None => "0",
                Some(Frog::Right) => "1",
                Some(Frog::Left) => "2",
            })?;
        }
        f.write_str(r#"","stones":"#)?;
        list(f, board.stones().enumerate(), |f, (index, stone)| {
            let (frog, next) = match stone {
                None => ("null", Some(Frog::Right)),
                Some(Frog::Right) => (r#""right""#, Some(Frog::Left)),
                Some(Frog::Left) => (r#""left""#, None),
            };
            let changed = with_stone(board, index, next).ok_or(fmt::Error)?;
            write!(f, r#"{{"frog":{frog},"changed":"{changed}"}}"#)
        })?;
        f.write_str("}")
    })
}

pub fn position(position: Position) -> impl Display {
    Lazy(move |f: &mut Formatter<'_>| {
        let (size, banks) = (position.size, position.rules.banks());
        write!(f, r#"{{"board":{},"#, board(position.board))?;
        write!(f, r#""size":{size},"banks":{banks},"#)?;
        match position.outcome.distance().map(usize::from) {
            Some(distance) => write!(f, r#""distance":{distance},"moves":"#)?,
            None => f.write_str(r#""distance":null,"moves":"#)?,
        }
        list(f, position.rules.moves(position.board), |f, mv| {
            write_move(f, &position, mv)
        })?;
        f.write_str("}")
    })
}

fn write_move(f: &mut Formatter<'_>, position: &Position, mv: Move) -> fmt::Result {
    let Position {
        board,
        rules,
        outcome,
        ..
    } = *position;
    let from = mv.from().index();
    let (landing, to): (&dyn Display, &dyn Display) = match mv.to() {
        Landing::Stone(stone) => (&stone.index(), &stone.index()),
        Landing::Bank if mv.hop() < 0 => (&"bank", &"-1"),
        Landing::Bank => (&"bank", &board.stone_count()),
    };
    let best = matches!(outcome, Outcome::Solvable { best, .. } if best == mv);
    let after = rules.play(board, mv).or(Err(fmt::Error))?;
    write!(
        f,
        r#"{{"name":"{from}-{landing}","from":{from},"to":{to},"best":{best},"after":"{after}"}}"#
    )
}

/// `board` with `stone` in place of the one at `index`.
fn with_stone(board: Board, index: usize, stone: Option<Frog>) -> Option<Board> {
    let mut stones = [None; Board::MAX_STONES];
    for (slot, old) in stones.iter_mut().zip(board.stones()) {
        *slot = old;
    }
    *stones.get_mut(index)? = stone;
    Board::from_stones(stones.get(..board.stone_count())?).ok()
}

fn list<T>(
    f: &mut Formatter<'_>,
    items: impl Iterator<Item = T>,
    write_item: impl Fn(&mut Formatter<'_>, T) -> fmt::Result,
) -> fmt::Result {
    f.write_str("[")?;
    for (index, item) in items.enumerate() {
        f.write_str(if index == 0 { "" } else { "," })?;
        write_item(f, item)?;
    }
    f.write_str("]")
}

/// Displays what a closure writes.
struct Lazy<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Lazy<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}
