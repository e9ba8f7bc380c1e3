//! The picture in `docs/architecture.md`, against the paths that the source names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Each file under `src/`, with the other files that it names an item of.
type Uses = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

fn uses() -> Uses {
    let (src, mut uses) = (Path::new(ROOT).join("src"), Uses::new());
    let mut unread = vec![src.clone()];
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension() == Some("rs".as_ref()) {
            let paths = paths_in(&fs::read_to_string(&path).unwrap());
            let used = paths.iter().filter_map(|used| file_of(used, &path));
            let relative = |file: PathBuf| file.strip_prefix(&src).unwrap().to_owned();
            let used = used.filter(|file| *file != path).map(relative).collect();
            uses.insert(relative(path), used);
        }
    }
    uses
}

/// Each `a::b` outside comments and unit tests. `a::{b, c}` is `a::b` and `a::c`.
fn paths_in(source: &str) -> Vec<String> {
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    let code = String::from_iter(lines.flat_map(|line| [line.split("//").next().unwrap(), " "]));
    let is_separator = |c: char| !c.is_alphanumeric() && !"_:".contains(c);
    let (mut paths, mut prefixes) = (Vec::new(), Vec::<String>::new());
    for piece in code.replace("r#move", "move").split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let path = prefixes.last().cloned().unwrap_or_default() + word;
        if piece.ends_with('{') {
            prefixes.push(if word.ends_with("::") {
                path
            } else {
                "".into()
            });
        } else if !word.is_empty() && path.contains("::") {
            paths.push(path);
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
    }
    paths
}

/// The file of the last module in `path`, as `file` names it, unless that is in another crate.
fn file_of(path: &str, file: &Path) -> Option<PathBuf> {
    let source_of = |module: &Path| {
        let inside = ["mod.rs", "lib.rs", "main.rs"].map(|name| module.join(name));
        let mut files = inside.into_iter().chain([module.with_extension("rs")]);
        files.find(|file| file.is_file())
    };
    let is_root = |folder: &&Path| folder.ends_with("src") || folder.ends_with("bin/frogtable");
    let mut module = match file
        .parent()
        .filter(|&folder| source_of(folder).unwrap() == file)
    {
        Some(folder) => folder.to_owned(),
        None => file.with_extension(""),
    };
    let mut found = None;
    for segment in path.split("::") {
        module = match segment {
            "crate" => file.ancestors().find(is_root)?.into(),
            "super" => module.parent()?.into(),
            // A type has a capital, which some file systems would ignore.
            name if name.starts_with(char::is_lowercase) => module.join(name),
            _ => break,
        };
        let Some(file) = source_of(&module) else {
            break;
        };
        found = Some(file);
    }
    found
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let picture = page
        .split("```")
        .nth(1)
        .unwrap()
        .strip_prefix("text")
        .unwrap();
    let place = |file: &Path| {
        let entry = |(row, line): (usize, &str)| {
            let mut entries = line.split("  ").map(str::trim);
            let entry = entries.find(|entry| !entry.is_empty() && file.starts_with(entry))?;
            Some((row, entry.to_owned()))
        };
        let found = picture.lines().enumerate().find_map(entry);
        found.unwrap_or_else(|| panic!("{file:?} is not in the picture"))
    };
    let mut downward = 0;
    for (file, used) in uses() {
        let from = place(&file);
        for other in used.iter().filter(|other| place(other) != from) {
            assert!(from.0 < place(other).0, "{file:?} uses {other:?}");
            downward += 1;
        }
    }
    assert!(downward > 100, "only {downward} uses were found");
}

#[test]
fn no_files_import_each_other() {
    let mut left = uses();
    assert!(left[Path::new("solve/solver.rs")].contains(Path::new("solve/strategy.rs")));
    // Files that use none of those left are in no cycle.
    loop {
        let before = left.clone();
        left.retain(|_, used| used.iter().any(|file| before.contains_key(file)));
        if left == before {
            break;
        }
    }
    assert!(
        left.is_empty(),
        "these lead into a cycle: {:?}",
        left.keys()
    );
}
