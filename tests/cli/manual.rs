use crate::run::command;

/// The commands of a page run in order, in one folder.
#[test]
fn the_manual_shows_what_its_commands_print() {
    let mut count = 0;
    for page in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap() {
        let page = std::fs::read_to_string(page.unwrap().path()).unwrap();
        let folder = tempfile::tempdir().unwrap();
        for example in page.replace("\r\n", "\n").split("$ frogtable ").skip(1) {
            let (words, rest) = example.split_once('\n').unwrap();
            let shown = rest.split("```").next().unwrap();
            let output = command(&words.replace('\'', ""), &[])
                .current_dir(&folder)
                .output()
                .unwrap();
            match output.status.code() {
                Some(status @ 0..=2) => {
                    assert_eq!(status > 0, shown.contains("error: "), "{words}")
                }
                _ => panic!("{words}: {}", output.status),
            }
            assert_eq!(
                String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
                shown,
                "{words}"
            );
            count += 1;
        }
    }
    assert!(count >= 10);
}

/// A page's first shell block prints its first block of text.
#[cfg(unix)]
#[test]
fn the_manual_shows_what_its_recipes_print() {
    for (page, status) in [
        (include_str!("../../docs/teaching.md"), 2),
        (include_str!("../../docs/games.md"), 0),
    ] {
        let block = |tag| page.split_once(tag).unwrap().1.split("```").next().unwrap();
        let recipe = block("```sh\n");
        let run = crate::run::shell(&format!("frogtable() {{ \"$0\" \"$@\"; }}\n{recipe}"));
        assert_eq!(run.ends(status, &[]), block("```text\n"));
    }
}
