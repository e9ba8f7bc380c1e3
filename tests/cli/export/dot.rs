//! `export --format dot`. `.ci/graph` gives the same output to Graphviz.

use std::collections::BTreeSet;

use crate::common::reference::Rules;
use crate::run::run;

/// A node is `[board, label, mark]`, and an edge `[board -> board, label, mark]`.
type Statement = [String; 3];

fn statements(graph: &str) -> Vec<Statement> {
    let parse = |line: &str| {
        let (name, rest) = line.split_once(" [label=\"")?;
        let (label, style) = rest.split_once('"')?;
        let mut marks = ["bold", "dashed", "peripheries"].into_iter();
        let mark = marks.find(|mark| style.contains(mark)).unwrap_or("");
        Some([&name.trim().replace('"', ""), label, mark].map(String::from))
    };
    let mut statements: Vec<_> = graph.lines().filter_map(parse).collect();
    statements.sort();
    statements
}

fn reference_graph(puzzle: &str, start: &str, depth: usize, optimal: bool) -> Vec<Statement> {
    let rules = Rules::parse(puzzle);
    let answers = rules.solve(&rules.default_goal(start));
    let distance = |board: &str| answers[board].as_ref().map(|answer| answer.0);

    let (mut boards, mut graph) = (BTreeSet::from([start.to_owned()]), BTreeSet::new());
    for _ in 0..depth {
        for board in boards.clone() {
            for mv in rules.moves(&board) {
                let best = distance(&mv.after).is_some_and(|d| Some(d + 1) == distance(&board));
                if best || !optimal {
                    let to = mv.to.map_or("bank".into(), |to| to.to_string());
                    graph.insert([
                        format!("{board} -> {}", mv.after),
                        format!("{} to {to}", mv.from),
                        (if best { "bold" } else { "" }).into(),
                    ]);
                    boards.insert(mv.after);
                }
            }
        }
    }
    for board in boards {
        let (status, mark) = match distance(&board) {
            None => ("dead end".into(), "dashed"),
            Some(0) => ("solved".into(), "peripheries"),
            Some(distance) => (format!("{distance} to go"), ""),
        };
        graph.insert([board.clone(), format!(r"{board}\n{status}"), mark.into()]);
    }
    graph.into_iter().collect()
}

#[test]
fn a_graph_has_the_boards_moves_and_marks_of_the_reference() {
    for (puzzle, start) in [
        ("swap", ">>>_<<<"),
        ("swap", "<_>"),
        ("swap --over frog --backward", ">>_<<"),
        ("swap --over anything", ">>__<"),
        ("crossing", ">>_<<"),
        ("crossing --over opponent", ">>__<<"),
        ("crossing --hops 1,3 --over opponent --backward", ">_><_"),
    ] {
        // No board of these puzzles is 30 moves from its start.
        for (options, depth, optimal) in [
            ("", 30, false),
            ("--optimal", 30, true),
            ("--depth 0", 0, false),
            ("--depth 3", 3, false),
            ("--depth 3 --optimal", 3, true),
        ] {
            let words = format!("export {puzzle} {start} --format dot {options}");
            let expected = reference_graph(puzzle, start, depth, optimal);
            assert_eq!(statements(run(&words).ok()), expected, "{words}");
        }
    }
}

#[test]
fn count_from_1_renumbers_the_stones_and_not_the_bank() {
    let graph = run("export crossing >_ --format dot --count-from 1");
    let edges = statements(graph.ok())
        .into_iter()
        .filter(|[name, ..]| name.contains(' '));
    assert_eq!(
        Vec::from_iter(edges.map(|[name, label, _]| format!("{name}: {label}"))),
        [
            ">_ -> _>: 1 to 2",
            ">_ -> __: 1 to bank",
            "_> -> __: 2 to bank"
        ]
    );
}

#[test]
fn an_easy_board_is_drawn_though_its_table_does_not_fit() {
    let board = |stone| format!("{}>{}", "_".repeat(stone), "_".repeat(31 - stone));
    let puzzle = format!("crossing {} --max-memory 1MiB", board(0));
    run(&format!("export {puzzle} --compact")).refused(&["memory limit"]);
    for (options, last) in [("--depth 3", 6), ("--depth 3 --backward", 6), ("", 31)] {
        let graph = statements(run(&format!("export {puzzle} --format dot {options}")).ok());
        // A lone frog needs ⌈stones to go / 2⌉ moves.
        let label = |stone| format!(r"{}\n{} to go", board(stone), (32 - stone).div_ceil(2));
        let nodes = graph
            .into_iter()
            .filter(|[name, ..]| !name.contains(' ') && name.contains('>'));
        assert_eq!(
            Vec::from_iter(nodes.map(|[_, label, _]| label)),
            Vec::from_iter((0..=last).map(label))
        );
    }
}

fn board_count(words: &str) -> usize {
    let statements = statements(run(words).ok());
    let nodes = statements.iter().filter(|[name, ..]| !name.contains(' '));
    nodes.count()
}

#[test]
fn the_classic_crossing_is_within_the_limit() {
    assert_eq!(board_count("export crossing --format dot"), 1068);
}

#[test]
fn a_graph_past_the_limit_is_refused_with_the_greatest_depth_that_fits() {
    let words = "export crossing --teams 4 --format dot";
    let refusal = run(words);
    refusal.refused(&["more than 2000 boards", "--optimal", "--depth"]);
    let (_, advice) = refusal.stderr().split_once("--depth ").unwrap();
    let depth: u32 = advice.split(' ').next().unwrap().parse().unwrap();
    assert!((1..=2000).contains(&board_count(&format!("{words} --depth {depth}"))));
    run(&format!("{words} --depth {}", depth + 1)).refused(&["more than 2000 boards"]);
}

#[test]
fn the_signs_of_a_legend_stay_text_in_a_label() {
    for (legend, label) in [
        ("🐢🐸", "🐢_🐸"),
        (r"\NG", r"\\GN"),
        (r#""&\"#, r#"\"\\&amp;"#),
    ] {
        let graph = run(&format!(
            "export swap --teams 1 --format dot --frogs {legend}"
        ));
        let node = format!(r#"">_<" [label="{label}\n3 to go"]"#);
        assert!(graph.ok().contains(&node), "{}", graph.stdout());
    }
}
