//! Text from a file or from standard input, as any editor or shell writes it.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::mem;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, unreadable};
use crate::file_args::is_stdin;

/// The longest line, in bytes of UTF-8.
pub const MAX_LINE: usize = 4096;
/// The longest list of moves or answer, in bytes of UTF-8.
const MAX_GAME: u64 = 1 << 20;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(match is_stdin(path) {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path)?),
    })
}

/// The same as UTF-8, without its byte-order mark. Input that has no mark passes unchanged.
fn open_text(path: &Path) -> io::Result<Box<dyn Read>> {
    let input = open(path)?;
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(input);
    Ok(Box::new(text))
}

/// The whole text of a game, which an error calls `name`.
pub fn read_game(path: &Path, name: &str) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    open_text(path)
        .and_then(|text| text.take(MAX_GAME + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(name, error))?;
    if bytes.len() as u64 > MAX_GAME {
        let cause = format!("{name} is longer than 1 MiB");
        return Err(Failure::with_help(cause, "give one game alone"));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Reads lines in constant memory. A line ends in LF, CRLF, CR or the end of input.
pub struct Lines {
    reader: BufReader<Box<dyn Read>>,
    after_cr: bool,
    /// Whether the writer may wait for each answer before it sends another line.
    is_interactive: bool,
}

impl Lines {
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self {
            reader: BufReader::new(open_text(path)?),
            after_cr: false,
            is_interactive: is_stdin(path) || !path.is_file(),
        })
    }

    /// Whether the next line may have to be waited for.
    pub fn would_wait(&self) -> bool {
        let mut buffered = self.reader.buffer().iter().skip(self.after_cr.into());
        self.is_interactive && !buffered.any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// The next line, or the reason that it is refused.
    pub fn next(&mut self) -> io::Result<Option<Result<String, Failure>>> {
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            let after_cr = mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' => return Ok(Some(text(&line))),
                // One byte too many is enough to know that the line is too long.
                _ if line.len() > MAX_LINE => {}
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| text(&line)))
    }
}

fn text(line: &[u8]) -> Result<String, Failure> {
    let text = (line.len() <= MAX_LINE).then(|| String::from_utf8_lossy(line).into());
    text.ok_or_else(|| Failure::input("the line is longer than 4 KiB; write one board a line"))
}
