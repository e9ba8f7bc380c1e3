use crate::run::run;

#[test]
fn the_manual_shows_what_its_commands_print() {
    let pages = [
        include_str!("../../docs/cli.md"),
        include_str!("../../docs/checking.md"),
    ];
    for page in pages.map(|page| page.replace("\r\n", "\n")) {
        let examples: Vec<_> = page.split("$ frogtable ").skip(1).collect();
        assert!(!examples.is_empty());
        for example in examples {
            let (words, rest) = example.split_once('\n').unwrap();
            let shown = rest.split("```").next().unwrap();
            assert_eq!(run(&words.replace('\'', "")).ok(), shown, "{words}");
        }
    }
}
