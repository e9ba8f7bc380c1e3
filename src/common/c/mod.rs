//! A table as one C99 header: `header.h.in`, with its `$` names filled in.
//!
//! An engine gives values for some names, and a template for the rest, in which each section begins
//! with a line `$$NAME`. `$p` is the prefix, and `$P` its capitals. Every global name is one of those,
//! and then a suffix that begins with `_`. No suffix ends with another, so two prefixes never give the
//! same name.

use std::string::{String, ToString};
use std::vec::Vec;
use std::{fmt, format};

use super::emit::EmitError;
use super::mix;

/// A name without its `$`, and its text, which may hold other names.
pub type Value = (&'static str, String);

/// The value of a name, as it is displayed.
pub fn value(name: &'static str, text: impl ToString) -> Value {
    (name, text.to_string())
}

/// The header for a table of these bytes, which are written one at a time as it is displayed.
pub fn header<Bytes: Iterator<Item = u8> + Clone>(
    prefix: &str,
    template: &'static str,
    mut values: Vec<Value>,
    bytes: Bytes,
) -> Result<impl fmt::Display + use<Bytes>, EmitError> {
    let is_legal = |c: char| c.is_ascii_alphanumeric() || c == '_';
    if !prefix.chars().all(is_legal) || !prefix.starts_with(|c: char| !c.is_ascii_digit()) {
        return Err(EmitError::BadPrefix(prefix.into()));
    }
    // By this a header tells a second copy of itself from another table with its prefix.
    let contents = values.iter().flat_map(|(_, text)| text.bytes());
    let identity = (contents.chain(bytes.clone())).fold(0, |hash, it| mix(hash ^ u64::from(it)));
    let sections = template.split("$$").filter_map(|it| it.split_once('\n'));
    values.extend(sections.map(|(name, text)| value(name, text.trim_end())));
    values.extend([
        value("IDENTITY", identity >> 33),
        value("BYTES", bytes.clone().count()),
        value("P", prefix.to_uppercase()),
        value("p", prefix),
    ]);
    let text = expand(include_str!("header.h.in"), &values);
    Ok(super::from_fn(move |f| {
        let (before, after) = text.split_once("$DATA").unwrap_or((&text, ""));
        f.write_str(before)?;
        for (i, byte) in bytes.clone().enumerate() {
            let indent = if i % 24 == 0 { "\n    " } else { "" };
            write!(f, "{indent}{byte},")?;
        }
        f.write_str(after)
    }))
}

/// Replaces each `$` and the longest name that follows it.
fn expand(text: &str, values: &[Value]) -> String {
    let mut pieces = text.split('$');
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |done, piece| {
        let matches = values.iter().filter(|(name, _)| piece.starts_with(name));
        match matches.max_by_key(|(name, _)| name.len()) {
            Some((name, text)) => done + &expand(text, values) + &piece[name.len()..],
            None => format!("{done}${piece}"),
        }
    })
}
