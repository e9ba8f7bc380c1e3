//! A solution as a picture: a row a move, with the hop that led to it drawn above.
//!
//! It has no background. Its colours are mid-tones that stand out from both white and black, and
//! the teams also differ in the way that they point.

use std::io::{self, Write};

use frogtable::{Frog, Numbering};

use super::solution::{Row, Solution};
use crate::json::Hop;
use crate::notation::count;

/// The distance between stones, and between rows.
const STONE: u64 = 32;
const ROW: u64 = 32;
/// The height of the row of stone numbers.
const TOP: u64 = 36;

const DEFINITIONS: &str = r##"<defs>
<ellipse id="stone" cy="6" rx="13" ry="4.5" fill="#79818c" opacity=".35"/>
<g id="frog"><ellipse rx="10" ry="7.5"/><circle cx="-1" cy="-7" r="3.4"/><circle cx="6" cy="-6" r="3.4"/><path d="M-.3-7.4h.1M6.7-6.4h.1" stroke="#fff" stroke-width="2.6"/><path d="M-2-2.5l5 3.5-5 3.5" fill="none" stroke="#fff" stroke-width="2"/></g>
<use id="right" href="#frog" fill="#23954a"/>
<use id="left" href="#frog" fill="#d2601a" transform="scale(-1 1)"/>
<marker id="tip" viewBox="0 0 6 6" refX="4" refY="3" markerWidth="4.5" markerHeight="4.5" orient="auto"><path d="M0 0l6 3-6 3z" fill="#79818c"/></marker>
</defs>"##;

pub fn draw(solution: Solution<'_>, numbering: Numbering, out: &mut dyn Write) -> io::Result<()> {
    let (stones, mut row) = (solution.stones, (solution.start)());
    let numbers_width = 8 * solution.length.to_string().len() as u64 + 4;
    // The first stone is to the right of the move numbers and the left bank.
    let canvas = Canvas {
        left: numbers_width + STONE,
    };
    let width = canvas.left + stones * STONE + 8;
    let height = solution.length.saturating_mul(ROW).saturating_add(TOP + 16);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="#79818c" stroke-linecap="round" stroke-linejoin="round">"##
    )?;
    writeln!(
        out,
        "<title>A frog puzzle solved in {}</title>",
        count(solution.length, "move")
    )?;
    writeln!(out, "{DEFINITIONS}")?;
    for stone in 0..stones {
        writeln!(
            out,
            r#"<text x="{}" y="14" text-anchor="middle">{}</text>"#,
            canvas.x(stone),
            stone + u64::from(numbering.first()),
        )?;
    }
    canvas.row(out, &row, TOP)?;
    for (number, hop) in (1..).zip(solution.hops) {
        let y = TOP + number * ROW;
        row.play(hop);
        writeln!(
            out,
            r#"<text x="{}" y="{}" text-anchor="end">{number}</text>"#,
            numbers_width - 2,
            y + 5
        )?;
        canvas.row(out, &row, y)?;
        canvas.arrow(out, hop, y)?;
    }
    writeln!(out, "</svg>")
}

struct Canvas {
    left: u64,
}

impl Canvas {
    fn x(&self, stone: u64) -> u64 {
        self.left + stone * STONE
    }

    fn row(&self, out: &mut dyn Write, row: &Row, y: u64) -> io::Result<()> {
        write!(out, r#"<g transform="translate(0 {y})">"#)?;
        for (stone, holds) in (0..).zip(row.stones()) {
            let shapes: &[_] = match holds {
                Some(Frog::Right) => &["stone", "right"],
                Some(Frog::Left) => &["stone", "left"],
                None => &["stone"],
            };
            for shape in shapes {
                write!(out, r##"<use href="#{shape}" x="{}"/>"##, self.x(stone))?;
            }
        }
        writeln!(out, "</g>")
    }

    /// An arc from the stone that the frog left, which stops short of the frog where it landed.
    fn arrow(&self, out: &mut dyn Write, hop: Hop, y: u64) -> io::Result<()> {
        let (direction, length) = (i64::from(hop.hop.signum()), i64::from(hop.hop.abs()));
        let span = direction * (length * STONE as i64 - 10);
        let (near, far) = (span / 8, span * 3 / 4);
        let lift = if length == 1 { -15 } else { -25 };
        writeln!(
            out,
            r##"<path d="M{} {}c{near} {lift} {far} {lift} {span} -9" fill="none" stroke="#79818c" stroke-width="1.4" marker-end="url(#tip)"/>"##,
            self.x(hop.from),
            y + 1,
        )
    }
}
