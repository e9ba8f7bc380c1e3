//! A table as one C99 header: `header.h.in`, with its `$` names filled in.

use std::io::{self, Write};
use std::str::FromStr;

use frogtable::{Board, Frog, Outcome, Over, Storage, Table};

const TEMPLATE: &str = include_str!("header.h.in");

/// The start of every identifier in a header.
#[derive(Clone)]
pub struct Prefix(String);

impl Default for Prefix {
    fn default() -> Self {
        Self("frog".into())
    }
}

impl FromStr for Prefix {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let legal = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if legal && text.starts_with(|c: char| !c.is_ascii_digit()) {
            return Ok(Self(text.into()));
        }
        Err("a prefix is a C identifier: ASCII letters, digits and _, with no digit first")
    }
}

pub fn write_header(
    table: Table<'_>,
    Prefix(prefix): &Prefix,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (rules, goal) = (table.rules(), table.goal());
    let array = table.storage() == Storage::Array;
    let key_bytes = if array {
        0
    } else {
        goal.stone_count().div_ceil(4)
    };
    let (records, record_bytes) = if array {
        (3u64.pow(goal.stone_count() as u32), 2)
    } else {
        (table.entries().count() as u64, key_bytes + 3)
    };
    let hops: u8 = rules.hops().lengths().map(|length| 1 << length).sum();
    let flag = |flag| u8::from(flag).to_string();
    let values = [
        ("$RULES", rules.to_string()),
        ("$FINGERPRINT", table.fingerprint().to_string()),
        ("$STONES", goal.stone_count().to_string()),
        ("$START", table.start().to_string()),
        ("$GOAL", goal.to_string()),
        ("$RIGHT", goal.frog_count(Frog::Right).to_string()),
        ("$LEFT", goal.frog_count(Frog::Left).to_string()),
        ("$HOPS", format!("{hops:#04x}")),
        ("$OVER_GAP", flag(rules.over() == Over::Anything)),
        ("$OVER_TEAM", flag(rules.over() != Over::Opponent)),
        ("$BACKWARD", flag(rules.backward())),
        ("$BANKS", flag(rules.banks())),
        ("$KEY_BYTES", key_bytes.to_string()),
        ("$RECORD_BYTES", record_bytes.to_string()),
        ("$RECORDS", records.to_string()),
        ("$P", prefix.to_uppercase()),
        ("$p", prefix.clone()),
    ];
    let text = values
        .iter()
        .fold(TEMPLATE.to_owned(), |text, (name, value)| {
            text.replace(name, value)
        });
    let (before, after) = text.split_once("$DATA").unwrap_or((&text, ""));
    out.write_all(before.as_bytes())?;

    let mut written = 0;
    let mut put = |record: &[u8]| {
        let indent = if written % (16 / record_bytes as u64) == 0 {
            "\n    "
        } else {
            ""
        };
        written += 1;
        out.write_all(indent.as_bytes())?;
        record.iter().try_for_each(|byte| write!(out, "{byte},"))
    };
    let mut next_cell = 0;
    for (board, outcome) in table.entries() {
        if array {
            let cell = cell(board);
            (next_cell..cell).try_for_each(|_| put(&[0, 0]))?;
            put(&answer(outcome)[..2])?;
            next_cell = cell + 1;
        } else {
            put(&[
                &board.to_bits().to_be_bytes()[8 - key_bytes..],
                &answer(outcome),
            ]
            .concat())?;
        }
    }
    if array {
        (next_cell..records).try_for_each(|_| put(&[0, 0]))?;
    }
    out.write_all(after.as_bytes())
}

/// The board in base 3.
fn cell(board: Board) -> u64 {
    board.stones().fold(0, |cell, stone| {
        3 * cell + stone.map_or(2, |frog| u64::from(frog == Frog::Right))
    })
}

/// The move byte and the distance, as the header's probe reads them.
fn answer(outcome: Outcome) -> [u8; 3] {
    let Outcome::Solvable { distance, best } = outcome else {
        return [1, 0, 0];
    };
    let code = 8 * best.from().index() as u8
        + 4 * u8::from(best.hop() < 0)
        + (best.hop().unsigned_abs() - 1);
    let [low, high] = distance.to_le_bytes();
    [code, low, high]
}
