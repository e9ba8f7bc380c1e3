//! What `grade` prints. A file's name is someone else's text, so each format escapes it.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::Row;
use crate::notation::count;
use crate::review::Verdict;
use crate::terminal::{Palette, escaped, is_control};

/// A line a file, and then a count of each verdict.
pub(super) fn text(rows: &[Row], palette: Palette, out: &mut dyn Write) -> io::Result<()> {
    let names = Vec::from_iter(rows.iter().map(|row| escaped(&row.file)));
    let name_width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let verdicts = rows.iter().map(|row| row.verdict);
    let verdict_width = verdicts
        .clone()
        .map(|verdict| verdict.name().len())
        .max()
        .unwrap_or(0);
    for (name, row) in names.iter().zip(rows) {
        let style = match row.verdict {
            Verdict::Optimal | Verdict::Solved => palette.good,
            _ => palette.bad,
        };
        let padding = " ".repeat(name_width - name.width());
        let (verdict, message) = (row.verdict.name(), escaped(&row.message));
        writeln!(
            out,
            "{name}{padding}  {style}{verdict:verdict_width$}{style:#}  {message}"
        )?;
    }
    let counts = Verdict::ALL.map(|verdict| {
        let files = verdicts.clone().filter(|&other| other == verdict).count();
        format!("{files} {}", verdict.name())
    });
    writeln!(
        out,
        "\n{}: {}",
        count(rows.len() as u64, "answer"),
        counts.join(", ")
    )
}

pub(super) fn csv(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    // Through the writer, a closed pipe would be an error of another kind.
    let mut writer = csv::Writer::from_writer(Vec::new());
    for mut row in rows.iter().cloned() {
        (row.file, row.message) = (text_cell(&row.file), text_cell(&row.message));
        writer.serialize(row)?;
    }
    writer.flush()?;
    out.write_all(writer.get_ref())
}

/// `text` with an apostrophe before each part that a spreadsheet would not keep as text. Where the
/// separator is `;`, it makes a cell of each part, whatever the quotes.
fn text_cell(text: &str) -> String {
    let mark = |part: &str| match is_value(part.trim_matches([' ', '"', ';'])) {
        true => format!("'{part}"),
        false => part.into(),
    };
    escaped(text).split_inclusive(';').map(mark).collect()
}

/// Whether a spreadsheet may take `text` for a formula, an error, a truth value, a number or a date.
fn is_value(text: &str) -> bool {
    const MONTHS: &str = "jan ene feb fév mar mär apr abr avr may mai jun jul jui aug ago aoû sep oct \
                          okt nov dec dez déc dic";
    let text = text.trim().to_lowercase();
    let is_in_number = |word: &str| {
        matches!(word, "" | "e" | "t" | "z" | "a" | "p" | "am" | "pm")
            || MONTHS.split(' ').any(|month| word.starts_with(month))
    };
    text.starts_with(['=', '+', '-', '@', '#', '＝', '＋', '－', '＠'])
        || matches!(&*text, "true" | "false")
        || text.contains(char::is_numeric)
            && text.split(|c: char| !c.is_alphabetic()).all(is_in_number)
}

pub(super) fn json(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    for row in rows {
        // JSON itself escapes only the control characters below the space.
        for c in serde_json::to_string(row)?.chars() {
            match is_control(c) {
                true => write!(out, "\\u{:04x}", u32::from(c))?,
                false => write!(out, "{c}")?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
