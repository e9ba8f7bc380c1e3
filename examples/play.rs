//! A game at a prompt, in which every rule and every answer comes from a table.
//!
//! `cargo run --example play`

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};

use frogtable::{Board, MoveError, Numbering, Outcome, Rating, Table, tables};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const HELP: &str = "Type a move as `2 3`, `6 bank` or just `2`, or `hint`, `undo` or `quit`.";

fn main() -> Result<()> {
    game(&mut io::stdin().lock(), &mut io::stdout())
}

/// Plays one game, up to the goal or the end of the input.
pub fn game(input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
    let question = "Puzzle and size (crossing 1 to 4, swap 1 to 8)?";
    let Some(table) = ask(input, out, question, |answer, _| pick_table(answer))? else {
        return Ok(());
    };
    let question = format!(
        "How many moves from the goal (1 to {})?",
        table.max_distance()
    );
    let Some((start, par)) = ask(input, out, &question, |answer, _| deal(table, answer))? else {
        return Ok(());
    };
    writeln!(out, "Reach {} in {par} to make par.\n{HELP}", table.goal())?;

    let (mut board, mut history) = (start, Vec::new());
    while board != table.goal() {
        show(board, out)?;
        let next = ask(input, out, "Move?", |answer, out| match answer {
            "hint" => match table.probe(board)? {
                Outcome::Solvable { distance, best } => {
                    Err(format!("Try {best}: {distance} to go.").into())
                }
                _ => Err("No move helps now. Try `undo`.".into()),
            },
            "undo" => Ok(history.pop().ok_or("There is nothing to undo.")?),
            _ => play(table, board, answer, out).inspect(|_| history.push(board)),
        })?;
        let Some(next) = next else { return Ok(()) };
        board = next;
    }
    match history.len() - usize::from(par) {
        0 => writeln!(out, "Solved in {par}. That is par!")?,
        over => writeln!(out, "Solved in {}, {over} over par.", history.len())?,
    }
    Ok(())
}

/// Asks until `accept` takes the answer, and shows its replies. Gives `None` if the player leaves.
fn ask<T>(
    input: &mut dyn BufRead,
    out: &mut dyn Write,
    question: &str,
    mut accept: impl FnMut(&str, &mut dyn Write) -> Result<T>,
) -> Result<Option<T>> {
    loop {
        write!(out, "{question} ")?;
        out.flush()?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 || line.trim() == "quit" {
            return Ok(None);
        }
        match accept(line.trim(), out) {
            Ok(value) => return Ok(Some(value)),
            Err(reply) => writeln!(out, "{reply}")?,
        }
    }
}

fn pick_table(answer: &str) -> Result<Table<'static>> {
    let table = match answer
        .split_once(' ')
        .map(|(name, size)| (name, size.trim().parse()))
    {
        Some(("crossing", Ok(frogs))) => tables::crossing(frogs),
        Some(("swap", Ok(frogs))) => tables::swap(frogs),
        _ => None,
    };
    Ok(table.ok_or("There is no such table. Try `swap 3`.")?)
}

/// A random board at the distance asked for, and that distance.
fn deal(table: Table<'_>, answer: &str) -> Result<(Board, u16)> {
    let par = answer.parse().ok().filter(|&par| par > 0);
    let boards = table
        .entries()
        .filter(|(_, outcome)| outcome.distance() == par);
    let shuffle = RandomState::new();
    let board = boards
        .map(|(board, _)| board)
        .min_by_key(|board| shuffle.hash_one(board));
    Ok(board.zip(par).ok_or("Give a number in that range.")?)
}

fn show(board: Board, out: &mut dyn Write) -> io::Result<()> {
    let ruler: String = (0..board.stone_count()).map(|i| format!("{i:3}")).collect();
    let stones: String = board
        .to_string()
        .chars()
        .map(|c| format!("{c:>3}"))
        .collect();
    writeln!(out, "\n{ruler}\n{stones}")
}

/// Plays the move that the player typed, and says how good it is.
fn play(table: Table<'_>, board: Board, answer: &str, out: &mut dyn Write) -> Result<Board> {
    let rules = table.rules();
    let mv = Numbering::FromZero
        .parse_move(answer)
        .map_err(|_| HELP)?
        .resolve(rules, board)
        .map_err(|why| match why {
            MoveError::Ambiguous(_) => format!("Say where it lands: {why}."),
            _ => format!("Illegal: {why}."),
        })?;
    match table.rate(board, mv)? {
        Rating::Best => {}
        Rating::Slower(moves) => writeln!(out, "That is slower than the best move, by {moves}.")?,
        Rating::DeadEnd | Rating::AlreadyLost => {
            writeln!(
                out,
                "Dead end! The goal cannot be reached from here. Try `undo`."
            )?;
        }
    }
    Ok(rules.play(board, mv)?)
}
