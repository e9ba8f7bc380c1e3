//! The page's one question: what does the table say of this board?
//!
//! The answer is JSON, handed to the page a piece at a time. So there is no allocator, no state and
//! no generated glue.

#![no_std]

use core::fmt::{self, Write};

use frogtable::{Board, Landing, Outcome, Table, tables};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Appends some text to the answer. The page only reads it.
    safe fn append(text: *const u8, length: usize);
}

struct Page;

impl Write for Page {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        append(text.as_ptr(), text.len());
        Ok(())
    }
}

/// Describes the board with these `bits`, or the start for 0. Returns false if there is no such
/// table or board.
#[unsafe(no_mangle)]
pub extern "C" fn describe(swap: bool, frogs: usize, bits: u64) -> bool {
    let table = if swap {
        tables::swap(frogs)
    } else {
        tables::crossing(frogs)
    };
    table.and_then(|table| write_board(table, bits)).is_some()
}

fn write_board(table: Table<'_>, bits: u64) -> Option<()> {
    let board = if bits == 0 {
        table.start()
    } else {
        Board::from_bits(bits).ok()?
    };
    let outcome = table.probe(board).ok()?;
    let (banks, distance) = (table.rules().banks(), OrNull(outcome.distance()));
    write!(
        Page,
        r#"{{"board":"{board}","banks":{banks},"distance":{distance},"moves":["#
    )
    .ok()?;

    for (i, mv) in table.rules().moves(board).enumerate() {
        let comma = if i == 0 { "" } else { "," };
        let to = OrNull(match mv.to() {
            Landing::Stone(stone) => Some(stone),
            Landing::Bank => None,
        });
        let (from, hop, after) = (
            mv.from(),
            mv.hop(),
            table.rules().play(board, mv).ok()?.to_bits(),
        );
        let best = matches!(outcome, Outcome::Solvable { best, .. } if best == mv);
        write!(
            Page,
            r#"{comma}{{"from":{from},"to":{to},"hop":{hop},"best":{best},"after":"{after}"}}"#
        )
        .ok()?;
    }
    Page.write_str("]}").ok()
}

struct OrNull<T>(Option<T>);

impl<T: fmt::Display> fmt::Display for OrNull<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(value) => value.fmt(f),
            None => f.write_str("null"),
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
