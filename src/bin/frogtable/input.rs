//! The files that options name, standard input among them, and their text as any editor or shell writes it.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::mem;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Command, value_parser};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::{Failure, unreadable};

/// The longest line, in bytes of UTF-8.
pub const MAX_LINE: usize = 4096;
/// The longest list of moves or answer, in bytes of UTF-8.
const MAX_GAME: u64 = 1 << 20;

pub fn is_stdin(path: &Path) -> bool {
    ["-", "/dev/stdin", "/dev/fd/0"]
        .map(Path::new)
        .contains(&path)
}

/// What a message calls an input.
pub fn name(path: &Path) -> Cow<'_, str> {
    match is_stdin(path) {
        true => "standard input".into(),
        false => path.to_string_lossy(),
    }
}

pub fn takes_path(arg: &Arg) -> bool {
    arg.get_value_parser().type_id() == value_parser!(PathBuf).type_id()
}

/// `path` with `*` and `?` expanded, which Windows shells leave to the program. It stays as it is if it is
/// a file's own name, or matches none.
pub fn expand_wildcards(path: &Path) -> Vec<PathBuf> {
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        ..Default::default()
    };
    let pattern = (path.to_str()).filter(|text| text.contains(['*', '?']) && !path.exists());
    let matches = pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok());
    let files = Vec::from_iter(matches.into_iter().flatten().map(|found| {
        // A folder that cannot be listed is kept, so that the command reports it.
        let path = found.unwrap_or_else(|error| error.path().into());
        // A name with a leading dash is given as it must be typed, so `-` is not standard input.
        match path.to_string_lossy().starts_with('-') {
            true => Path::new(".").join(path),
            false => path,
        }
    }));
    if files.is_empty() {
        vec![path.into()]
    } else {
        files
    }
}

/// Fails if two values of the options of `command` name standard input.
pub fn refuse_shared_stdin(command: &mut Command, matches: &ArgMatches) -> Result<(), clap::Error> {
    let mut readers = Vec::new();
    for arg in command.get_arguments() {
        let long = arg.get_long().unwrap_or_default();
        if long == "moves" || (takes_path(arg) && long != "output") {
            let values = matches.get_raw(arg.get_id().as_str()).into_iter().flatten();
            let paths = values.map(Path::new).filter(|path| is_stdin(path));
            readers.extend(paths.map(|path| format!("'--{long} {}'", path.display())));
        }
    }
    let [first, second, ..] = &readers[..] else {
        return Ok(());
    };
    let message = format!(
        "{first} and {second} both name standard input, which can be read only once\n  \
         help: give one of them a file"
    );
    Err(command.error(ErrorKind::ArgumentConflict, message))
}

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
