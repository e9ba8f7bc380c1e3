//! The library as the page's script sees it. `site/table.js` is the other side.
//!
//! Each export answers with JSON and returns true, or with a reason for the player and returns
//! false. Answers go out a piece at a time, so there is no allocator, no state and no generated glue.

#![no_std]

mod json;
mod page;
mod puzzle;
mod refusal;

use core::convert::Infallible;

use frogtable::Board;

use puzzle::Puzzle;
use refusal::Refusal;

/// The longest text that is read as a board, in bytes.
const MAX_TEXT: usize = 1000;

/// Lists the usual start of each size of a puzzle, from 1 frog a side.
#[unsafe(no_mangle)]
pub extern "C" fn starts(puzzle: Puzzle) -> bool {
    page::answer(Ok::<_, Infallible>(json::starts(puzzle)))
}

/// Describes the stones of the board in the script's text, whether or not a puzzle has it.
#[unsafe(no_mangle)]
pub extern "C" fn parse() -> bool {
    page::answer(read_board().map(json::board))
}

/// Describes the board in the script's text as a position of a puzzle: its distance and its moves.
#[unsafe(no_mangle)]
pub extern "C" fn probe(puzzle: Puzzle) -> bool {
    let position = read_board().and_then(|board| puzzle.position(board));
    page::answer(position.map(json::position))
}

fn read_board() -> Result<Board, Refusal> {
    let mut buffer = [0; MAX_TEXT];
    let text = page::read(&mut buffer).ok_or(Refusal::TooLong)?;
    text.parse().map_err(|error| Refusal::of_text(text, error))
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
