//! What holds for every option that names a file.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Arg, ArgMatches, Command, value_parser};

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
