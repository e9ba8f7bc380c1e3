//! A solution as a picture: a row a move, with the hop that led to it drawn above.
//!
//! It has no background. Its colours are mid-tones that stand out from both white and black, and
//! the teams also differ in the way that they point.
//!
//! ImageMagick's own renderer draws no `<use>` of a `<use>` and no marker, ignores the opacity of a
//! shape in `<defs>`, and outlines shapes unless told not to. So the picture relies on none of those.

use std::io::{self, Write};

use frogtable::{Frog, Numbering};

use crate::notation::{Step, count, stones};

/// The distance between stones, and between rows.
const STONE: u64 = 32;
const ROW: u64 = 32;
/// The height of the row of stone numbers.
const TOP: u64 = 36;

/// A frog that heads right.
const FROG_SHAPES: &str = r##"<ellipse rx="10" ry="7.5"/><circle cx="-1" cy="-7" r="3.4"/><circle cx="6" cy="-6" r="3.4"/><circle cx="-.3" cy="-7.4" r="1.3" fill="#fff"/><circle cx="6.7" cy="-6.4" r="1.3" fill="#fff"/><path d="M-2-2.5l5 3.5-5 3.5" fill="none" stroke="#fff" stroke-width="2"/>"##;

pub fn draw(
    start: &str,
    length: u64,
    steps: impl Iterator<Item = Step>,
    numbering: Numbering,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (stones, first) = (start.len() as u64, u64::from(numbering.first()));
    let numbers_width = 8 * length.to_string().len() as u64 + 4;
    // The first stone is to the right of the move numbers and the left bank.
    let x = move |stone: u64| numbers_width + (stone + 1) * STONE;
    let (width, moves) = (x(stones) + 8, count(length, "move"));
    let height = length.saturating_mul(ROW).saturating_add(TOP + 16);
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12" fill="#79818c" stroke="none" stroke-linecap="round" stroke-linejoin="round">
<title>A frog puzzle solved in {moves}</title>
<defs>
<ellipse id="stone" cy="6" rx="13" ry="4.5" fill="rgba(121,129,140,0.35)"/>
<g id="right" fill="#23954a">{FROG_SHAPES}</g>
<g id="left" fill="#d2601a" transform="scale(-1 1)">{FROG_SHAPES}</g>
</defs>"##
    )?;
    for stone in 0..stones {
        writeln!(out, "{}", label(stone + first, x(stone), 14, "middle"))?;
    }
    row(start, x, TOP, out)?;
    for (number, step) in (1..).zip(steps) {
        let y = TOP + number * ROW;
        writeln!(out, "{}", label(number, numbers_width - 2, y + 5, "end"))?;
        row(&step.board, x, y, out)?;
        arrow(step.hop, x(step.from - first), y, out)?;
    }
    writeln!(out, "</svg>")
}

fn label(number: u64, x: u64, y: u64, anchor: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{number}</text>"#)
}

/// The stones and their frogs. `x` gives the place of a stone.
fn row(board: &str, x: impl Fn(u64) -> u64, y: u64, out: &mut dyn Write) -> io::Result<()> {
    write!(out, r#"<g transform="translate(0 {y})">"#)?;
    for (stone, holds) in (0..).zip(stones(board)) {
        let shapes: &[_] = match holds {
            Some(Frog::Right) => &["stone", "right"],
            Some(Frog::Left) => &["stone", "left"],
            None => &["stone"],
        };
        for shape in shapes {
            write!(out, r##"<use href="#{shape}" x="{}"/>"##, x(stone))?;
        }
    }
    writeln!(out, "</g>")
}

/// An arc from the stone at `x`, which stops short of the frog where it landed.
fn arrow(hop: i8, x: u64, y: u64, out: &mut dyn Write) -> io::Result<()> {
    let (direction, length) = (i64::from(hop.signum()), i64::from(hop.abs()));
    let span = direction * (length * STONE as i64 - 10);
    let (near, far) = (span / 8, span * 3 / 4);
    let lift = if length == 1 { -15 } else { -25 };
    // The head is a triangle that points along the end of the arc.
    let (sin, cos) = f64::from(-9 - lift).atan2((span - far) as f64).sin_cos();
    let head = [(2.0, 0.0), (-4.0, 3.0), (-4.0, -3.0)].map(|(along, across)| {
        let x = x as f64 + span as f64 + along * cos - across * sin;
        format!("{x:.1},{:.1}", (y - 8) as f64 + along * sin + across * cos)
    });
    let (y, head) = (y + 1, head.join(" "));
    writeln!(
        out,
        r##"<path d="M{x} {y}c{near} {lift} {far} {lift} {span} -9" fill="none" stroke="#79818c" stroke-width="1.4"/><polygon points="{head}"/>"##
    )
}
