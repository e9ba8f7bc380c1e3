//! The picture in `docs/architecture.md`, against the paths that the source names.

use std::fs;
use std::path::Path;

#[test]
fn each_folder_names_only_those_below_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for (folder, forbidden) in [
        ("common", &["frogs::", "tablebase::"][..]),
        ("frogs", &["tablebase::"]),
        ("tablebase", &["frogs::"]),
        ("bin", &["__private", "#[path"]),
    ] {
        let mut unread = vec![src.join(folder)];
        while let Some(path) = unread.pop() {
            if path.is_dir() {
                unread.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
                continue;
            }
            let source = fs::read_to_string(&path).unwrap();
            for line in source.lines().filter(|line| !line.trim().starts_with("//")) {
                let is_named = forbidden.iter().any(|name| line.contains(name));
                assert!(!is_named, "{}: {line}", path.display());
            }
        }
    }
}
