use crate::run::{feed, run, run_with};

#[test]
fn bad_usage_is_refused_by_name() {
    for (words, cause) in [
        ("", "Usage"),
        ("solve", "no puzzle"),
        ("solve leapfrog", "'leapfrog' is not a puzzle"),
        ("solve swap --fromat json", "'--format'"),
        ("solve swap --hops -1 2", "'-1' for '--hops"),
        ("solve swap --hops=", "no hops"),
        ("solve swap --hops 1,9", "a hop of 9"),
        ("solve swap --hops 1,,300", "not a hop length"),
        ("solve swap --over all", "opponent, frog, anything"),
        ("solve swap --teams 3x3", "3+4"),
        ("solve swap --teams 0 --gaps 0", "empty"),
        ("solve swap --teams 16", "--greedy"),
        ("solve swap 111111111111111102222222222222222", "--greedy"),
        ("solve swap --max-memory lots", "800MiB"),
        ("solve swap LL_RR", "help: add --frogs LR"),
        ("solve swap 3", "the size of the teams needs --teams"),
        ("solve swap --hops 1 3", "as in --hops 1,2"),
        ("export swap --compact fastest", "--compact=fastest"),
        ("solve swap Cargo.toml", "a file needs --table"),
        (
            "replay swap --moves 2-3 4-2",
            "BOARD \"4-2\": '4' at column 1",
        ),
        (
            "replay swap --teams 2 --moves 1-2 3-1",
            "\"3-1\" is taken as BOARD",
        ),
        ("solve swap LL_RR --frogs L", "2 or 3 characters"),
        (
            "solve swap >_< --goal <_<",
            "has 1+1 frogs, but the goal '<_<' has 0+2",
        ),
        ("solve swap >>_< --goal <_>", "has 4 stones"),
        ("solve swap --goal <<<_>>>", "--goal needs a BOARD"),
        (
            "solve crossing >_< --goal ___",
            "--goal cannot be used with crossing",
        ),
        (
            "solve swap >_< --teams 1",
            "BOARD cannot be used with --teams",
        ),
        ("solve swap >_< --gaps 1", "--gaps"),
        ("solve --table t --backward", "'--backward'"),
        ("solve --table t --teams 3", "'--teams"),
        ("solve --table t --greedy", "'--greedy'"),
        ("solve crossing --greedy", "only classic swap"),
        ("solve swap _>< --greedy", "only classic swap"),
        ("solve swap >__< --greedy", "only classic swap"),
        ("solve swap >_< --teams 1 --greedy", "BOARD cannot be used"),
        ("solve swap --gaps 2 --greedy", "only classic swap"),
        ("solve swap --over anything --greedy", "only classic swap"),
        ("solve swap --count-from 2", "0, 1"),
        ("solve swap --limit 5", "--all"),
        ("solve swap --all --limit many", "as 500, or all"),
        ("solve swap --all --greedy", "cannot be used with"),
        ("solve swap --all --format svg", "one solution"),
        ("replay swap", "--moves <TEXT>|--boards <FILE>"),
        ("replay swap --moves 2-3 --boards -", "cannot be used with"),
        ("hint swap --format json --inline-errors", "--boards"),
        (
            "hint swap --boards - --inline-errors",
            "needs --format json",
        ),
        ("hint swap >_< --boards -", "--boards cannot be used"),
        ("hint swap --teams 2 --boards -", "--boards cannot be used"),
        ("export swap --format c --prefix 2x", "C identifier"),
        ("export swap --format csv --prefix a", "--format c"),
        (
            "export swap --format csv --count-from 1",
            "needs --format dot",
        ),
        ("info swap >_< --boards -", "--boards cannot be used"),
        ("info swap --boards - --quick", "cannot be used with"),
        ("info swap --boards - --compact", "cannot be used with"),
        ("completions", "<SHELL>"),
        ("completions dos", "bash, elvish, fish, powershell, zsh"),
        ("check swap --expect abc", "64 hex digits"),
        ("check --backward", "no puzzle"),
        ("check --teams 4", "no puzzle"),
    ] {
        run(words).refused(&[cause]);
    }
    run_with("check --expect", &[&"0".repeat(64)]).refused(&["no puzzle"]);
}

/// The spellings that the refusal of `words` shows, without a shell's quotes.
fn spellings(words: &str) -> Vec<String> {
    let found = run(words);
    found.refused(&["may be"]);
    let shown = found.stderr().split('`').skip(1).step_by(2);
    shown.map(|words| words.replace('"', "")).collect()
}

/// The start of a puzzle, in arrows.
fn start(words: &str) -> serde_json::Value {
    run(&format!("hint {words} --format json")).json()["board"].clone()
}

#[test]
fn each_spelling_of_a_board_that_may_be_a_count_gives_its_reading() {
    let [hops, teams, board] = spellings("solve swap --hops 1 2").try_into().unwrap();
    assert_eq!(
        run(&format!("solve swap {hops}")).ok(),
        run("solve swap").ok()
    );
    assert_eq!(start(&format!("swap --hops 1 {teams}")), ">>_<<");
    assert_eq!(start(&format!("swap --hops 1 {board}")), "<");
    for (legend, arrows) in [("", ">_"), ("--frogs 01", "<>")] {
        let [teams, board] = spellings(&format!("hint swap 10 {legend}"))
            .try_into()
            .unwrap();
        assert_eq!(
            start(&format!("swap {teams} {legend}")),
            ">>>>>>>>>>_<<<<<<<<<<"
        );
        assert_eq!(start(&format!("swap {board} {legend}")), arrows);
    }
    for board in ["<", "01", "102"] {
        run(&format!("solve crossing {board}")).ok();
    }
}

#[test]
fn every_command_refuses_a_number_with_two_readings() {
    for command in [
        "solve",
        "solve --greedy",
        "hint",
        "replay --moves 2-3",
        "grade --answers - --optimal",
        "info",
        "export",
        "check",
    ] {
        run(&format!("{command} swap 10")).refused(&["`--teams 10`"]);
        run(&format!("{command} swap --frogs 10")).refused(&["`--teams 10`"]);
    }
}

#[test]
fn each_spelling_of_a_legend_that_may_be_the_sizes_gives_its_reading() {
    for (legend, sized, signed) in [
        ("10", ">>>>>>>>>>_<<<<<<<<<<", "111_000"),
        ("3+4", ">>>_<<<<", "3334+++"),
        ("1x2", ">_<<", "1112xxx"),
    ] {
        let words = format!("hint swap --frogs {legend}");
        let [size, signs] = spellings(&words).try_into().unwrap();
        assert_eq!(start(&format!("swap {size}")), sized);
        assert!(run(&format!("{words} {signs}")).ok().starts_with(signed));
    }
    for words in ["1_0 --frogs 10", "1_0 --frogs 10 --greedy", "--frogs 01"] {
        run(&format!("solve swap {words}")).ok();
    }
    feed("hint swap --frogs 10 --boards -", b"1_0\n").ok();
    for sizes in ["3", "3+3", "11", "3,4", "1000"] {
        run(&format!("solve swap --frogs {sizes}")).refused(&["--teams sets the size"]);
    }
}

#[test]
fn a_mistyped_option_is_never_taken_for_a_board() {
    for words in [
        "--frogs LR --backwards",
        "--backwards --frogs=BW",
        "--frogs LR --backwards -LR",
        "--frogs LR -LR --backwards",
        "--goal -<> --backwards",
    ] {
        run(&format!("solve swap {words}")).refused(&["argument '--backwards'", "'--backward'"]);
    }
    let short = run("solve swap -x");
    short.refused(&["unexpected argument '-x'"]);
    assert!(!short.stderr().contains("'-- -x'"));
    run("solve swap -LxR --frogs LR").refused(&["'x' at column 3"]);
    run("solve swap -LR --frogs L").refused(&["2 or 3 characters"]);
}

#[test]
fn a_board_may_begin_with_dashes_under_a_legend() {
    for (words, board) in [
        ("-LR --frogs LR", "_><"),
        ("--frogs=LR --lr", "__><"),
        ("--frogs >< -><", "_><"),
        ("--frogs ox -ox --goal -xo", "_><"),
        ("--frogs LR -- -LR", "_><"),
        ("--goal -- __", "__"),
    ] {
        let found = run(&format!("hint swap --format json {words}"));
        assert_eq!(found.json()["board"], board);
    }
}

#[test]
fn an_option_is_one_even_if_the_legend_has_its_letters() {
    assert!(
        run("solve swap --frogs al --all")
            .ok()
            .contains("2 optimal")
    );
    assert!(run("solve swap --frogs ho -h").ok().contains("Usage"));
    let table = run("export crossing --frogs ox -ox -o -");
    assert_eq!(table.bytes(), run("export crossing _><").bytes());
}

#[test]
fn the_help_command_prints_what_the_option_does() {
    assert_eq!(run("help solve").ok(), run("solve --help").ok());
}

#[test]
fn the_version_goes_to_standard_output() {
    assert_eq!(
        run("--version").ok(),
        concat!("frogtable ", env!("CARGO_PKG_VERSION"), "\n")
    );
}
