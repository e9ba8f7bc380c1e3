//! What holds for every option that names a file.

use std::borrow::Cow;
use std::ffi::{OsStr, OsString};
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

pub fn takes_many_paths(arg: &Arg) -> bool {
    takes_path(arg)
        && arg
            .get_num_args()
            .is_some_and(|count| count.max_values() > 1)
}

/// `word` with `*` and `?` expanded, which Windows shells leave to the program.
pub fn expand_wildcards(word: &OsStr) -> Vec<OsString> {
    matching_files(word).unwrap_or_else(|| vec![word.into()])
}

/// The files that `word` matches, if it is a pattern that matches any and is no file's own name.
fn matching_files(word: &OsStr) -> Option<Vec<OsString>> {
    let is_pattern = |text: &&str| text.contains(['*', '?']) && !Path::new(text).exists();
    let pattern = word.to_str().filter(is_pattern)?.replace('[', "[[]");
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        ..Default::default()
    };
    let argument = |found: glob::GlobResult| {
        // A folder that cannot be listed is kept, so that the command reports it.
        let path = found.unwrap_or_else(|error| error.path().into());
        match path.to_string_lossy().starts_with('-') {
            true => Path::new(".").join(path).into(),
            false => path.into(),
        }
    };
    let files = Vec::from_iter(glob::glob_with(&pattern, options).ok()?.map(argument));
    (!files.is_empty()).then_some(files)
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
