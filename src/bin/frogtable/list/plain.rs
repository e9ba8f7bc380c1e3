//! A board on a line, or in a cell, of its own.
//!
//! ```text
//! line = [[number] board] {empty cell} ["#" comment]
//! ```
//!
//! - Blank lines, empty rows, code fences and `#` comments are skipped, but `#>><<`, `#1 >_<` and `#N/A`
//!   are refused.
//! - A line number is skipped: `1.`, `1)` or `1:` and a space, `(1)` where it cannot be a stone, or a bare
//!   number before arrows.
//! - Empty cells after a board with a gap are padding; others are refused. Here and in a sheet, a stone
//!   may be a float: `1.0`.

use frogtable::Board;

use crate::failure::Failure;
use crate::normalise::{is_error_value, regex, without_floats};
use crate::puzzle_args::BoardParser;

pub const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The board in a text, or `None` if it is blank or only a comment.
pub type Reading = Result<Option<Board>, Failure>;

pub fn board(line: &str, parser: BoardParser) -> Reading {
    let Some((text, comment)) = line.split_once('#') else {
        return padded_board(line, parser);
    };
    // A legend may make `#` a stone.
    if let Ok(Some(board)) = padded_board(line, parser) {
        return Ok(Some(board));
    }
    let column = text.chars().count() + 1;
    if is_error_value(comment) {
        let cell = line[text.len()..].split([',', ';', '\t', '"']).next();
        let value = cell.unwrap_or_default().trim_end();
        return Err(Failure::with_help(
            format!("{value:?} at column {column} is a spreadsheet's error value"),
            "mend that cell, or write '# ' to start a comment",
        ));
    }
    let board = padded_board(text, parser)?;
    if hash_may_be_a_gap(line, comment, board, parser) {
        return Err(Failure::with_help(
            format!("'#' at column {column} may be a gap or start a comment"),
            "write a gap as _ (0 among numbers), or put a word in the comment",
        ));
    }
    let label = comment.trim_start_matches(|c: char| c.is_ascii_digit());
    let labelled = label.trim_start_matches([',', ';', '.', ':', ')']);
    if board.is_none() && label != comment && matches!(padded_board(labelled, parser), Ok(Some(_)))
    {
        return Err(Failure::with_help(
            format!("'#' at column {column} may number a board or start a comment"),
            "drop the '#' and its number, or write '# ' to start a comment",
        ));
    }
    if board.is_some() && board != padded_board(text.trim_end(), parser).unwrap_or(board) {
        return Err(Failure::with_help(
            format!("the space before '#' at column {column} may be a gap"),
            "write the gaps as _, or put the comment on a line of its own",
        ));
    }
    Ok(board)
}

/// Whether `line` is also a board with `#` for its gaps. `board` is what stands before the comment.
fn hash_may_be_a_gap(line: &str, comment: &str, board: Option<Board>, parser: BoardParser) -> bool {
    let read = |gap| padded_board(&line.replace('#', gap), parser).ok().flatten();
    let Some(other) = read("_").or_else(|| read("0")) else {
        return false;
    };
    let gaps = other.stones().filter(Option::is_none).count();
    let frogs = other.stone_count() - gaps;
    // `# >>><<<`, `#1`, `####` and `#>_<` are comments; `#>><<` and `# > > < <` are in doubt.
    let word = (comment.strip_prefix(' ')).and_then(|rest| rest.split(' ').next());
    let set_apart = word.is_some_and(|word| word.chars().count() > 1);
    let numeral = matches!(comment.trim().parse::<u8>(), Ok(..100));
    board.is_some() || (gaps == line.matches('#').count() && frogs > 0 && !set_apart && !numeral)
}

/// The board in `text`, which has no comment, but may end in empty cells.
fn padded_board(text: &str, parser: BoardParser) -> Reading {
    let bare = without_empty_cells(text, str::trim_end);
    let is_code_fence = bare
        .strip_prefix("```")
        .is_some_and(|tag| tag.chars().all(char::is_alphabetic));
    if bare.is_empty() || bare == "\"\"" || is_code_fence {
        return Ok(None);
    }
    refuse_foreign(bare.trim_start())?;
    // A legend may make the spaces at the end gaps.
    let board = numbered_board(without_empty_cells(text, |text| text), parser)
        .or_else(|_| numbered_board(bare, parser))
        .or_else(|failure| board_of_floats(bare, parser).ok_or(failure))?;
    let padded = text[bare.len()..].contains(DELIMITERS);
    if padded && bare.contains(DELIMITERS) && board.stones().all(|stone| stone.is_some()) {
        return Err(Failure::with_help(
            "the row has no gap, so the empty cell at its end may be one",
            "write a gap as _ (0 among numbers), or drop the empty cells",
        ));
    }
    Ok(Some(board))
}

/// Refuses what other programs write that is no board.
fn refuse_foreign(text: &str) -> Result<(), Failure> {
    let (cause, help) = if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        let cause = "the line is not UTF-8, nor UTF-16 with a byte-order mark";
        (cause, "save the file as UTF-8")
    } else if text.starts_with("|---") && text.chars().all(|c| "|-".contains(c)) {
        let cause = "the line may be the rule of a Markdown table";
        (cause, "write a gap as _, or drop the line")
    } else if text.contains("E+") && text.parse::<f64>().is_ok_and(|number| number > 2.0) {
        let cause = "a spreadsheet has rounded the board as a number";
        (cause, "format the column as text, and type it again")
    } else {
        return Ok(());
    };
    Err(Failure::with_help(cause, help))
}

fn without_empty_cells(text: &str, trim: fn(&str) -> &str) -> &str {
    let mut text = trim(text);
    while let Some(rest) = (text.strip_suffix("\"\"").unwrap_or(text)).strip_suffix(DELIMITERS) {
        text = trim(rest);
    }
    text
}

/// The board in `text`, perhaps after a line number that is no part of a board: `1. `, `2) ` or `4: `;
/// `(3) `; `(1) ` before no digit, which may be a stone; and `5 ` before arrows. The `.` of `1 . >` or
/// `1.>` may be a gap.
fn numbered_board(text: &str, parser: BoardParser) -> Result<Board, Failure> {
    let numbered = regex!(
        r#"(?x) ^[\s"']* (?: ([\d０-９]+[.:)\]．。：）])      [\ \t] (.*)
                           | ([(\[（](?:[3-9]|\d\d+)[)\]）]) [\ \t] (.*)
                           | ([(\[（]\d[)\]）])              [\ \t] (\D*)
                           | ([1-9]\d*)                     [\ \t] (\s*[<>_]+\s*) )$"#
    );
    parser.read(text).or_else(|failure| {
        let (_, [number, rest]) = numbered.captures(text).ok_or(failure)?.extract();
        (parser.read(rest)).map_err(|error| error.at(format!("after '{number}'")))
    })
}

/// The board in `text`, if its stones may be floats. In a lone `1.0`, or `1.0.2`, a `.` may be a gap.
fn board_of_floats(text: &str, parser: BoardParser) -> Option<Board> {
    let text = without_floats(text);
    let board = parser.read(&text).ok()?;
    (board.stone_count() > 1 && !text.contains('.')).then_some(board)
}
