//! The boards that the start leads to, as a Graphviz graph.

use std::collections::HashSet;
use std::io::{self, Write};

use frogtable::{Board, Legend, Move, Outcome, Table};

use crate::failure::Failure;

/// The most boards in a graph. A larger one is too slow to lay out, and too dense to read.
const MAX_BOARDS: usize = 2000;

const DEFAULTS: &str = r##"  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Courier]
  edge [color=gray50, fontname=Helvetica, fontsize=10]"##;
// Each mark differs in shape as well as in colour, so that it survives printing in grey.
const GOAL: &str = r##", peripheries=2, fillcolor="#d5f0dc""##;
const DEAD: &str = r##", style="dashed,filled", fillcolor="#f9dcd9""##;
const BEST: &str = r##", style=bold, color="#23954a""##;

/// Which part of the game to draw.
#[derive(Clone, Copy, clap::Args)]
pub struct Extent {
    /// Draw only the first N moves of the graph
    #[arg(long, value_name = "N")]
    pub depth: Option<u32>,
    /// Draw only the graph's shortest solutions
    #[arg(long)]
    pub optimal: bool,
}

/// Nodes and edges, in breadth-first order from the start.
pub struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Clone, Copy)]
struct Node {
    board: Board,
    outcome: Outcome,
    /// The fewest moves from the start.
    depth: u32,
}

struct Edge {
    before: Board,
    after: Board,
    mv: Move,
    is_best: bool,
}

impl Graph {
    /// Probes only the boards that it draws and their successors, so the table may be of any size.
    pub fn new(table: Table<'_>, extent: Extent) -> Result<Self, Failure> {
        let start = Node {
            board: table.start(),
            outcome: table.probe(table.start()).map_err(Failure::input)?,
            depth: 0,
        };
        let (mut nodes, mut edges) = (vec![start], Vec::new());
        let mut seen = HashSet::from([start.board]);
        for index in 0.. {
            let is_within_depth = |node: &&Node| Some(node.depth) != extent.depth;
            let Some(&node) = nodes.get(index).filter(is_within_depth) else {
                break;
            };
            let (before, depth) = (node.board, node.depth + 1);
            for (mv, outcome) in table.rated_moves(before).map_err(Failure::input)? {
                let is_best = (outcome.distance())
                    .is_some_and(|left| node.outcome.distance() == left.checked_add(1));
                if extent.optimal && !is_best {
                    continue;
                }
                let after = table.rules().play(before, mv).map_err(Failure::input)?;
                edges.push(Edge {
                    before,
                    after,
                    mv,
                    is_best,
                });
                if seen.insert(after) {
                    nodes.push(Node {
                        board: after,
                        outcome,
                        depth,
                    });
                }
            }
            if nodes.len() > MAX_BOARDS {
                return Err(too_large(extent, node.depth));
            }
        }
        Ok(Self { nodes, edges })
    }

    /// Writes the graph. A node's name is its board in arrows, whatever the legend.
    pub fn write(&self, legend: Legend, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "digraph frogs {{\n{DEFAULTS}")?;
        for Node { board, outcome, .. } in &self.nodes {
            let (status, style) = match outcome.distance() {
                None => ("dead end".into(), DEAD),
                Some(0) => ("solved".into(), GOAL),
                Some(distance) => (format!("{distance} to go"), ""),
            };
            let signs = escape(&legend.display(*board).to_string());
            writeln!(out, r#"  "{board}" [label="{signs}\n{status}"{style}]"#)?;
        }
        for Edge {
            before,
            after,
            mv,
            is_best,
        } in &self.edges
        {
            let style = if *is_best { BEST } else { "" };
            writeln!(out, r#"  "{before}" -> "{after}" [label="{mv}"{style}]"#)?;
        }
        writeln!(out, "}}")
    }
}

/// The refusal of a graph that is within the limit up to `depth` moves, and no further.
fn too_large(extent: Extent, depth: u32) -> Failure {
    let optimal = if extent.optimal {
        "keep --optimal, and"
    } else {
        "draw only the shortest solutions with --optimal, or"
    };
    Failure::with_help(
        format!("the graph has more than {MAX_BOARDS} boards, which is the limit"),
        format!("{optimal} draw only the first moves with --depth {depth} or less"),
    )
}

/// Text for a quoted label, in which Graphviz would expand `\N` and `&lt;`.
fn escape(text: &str) -> String {
    text.replace('\\', r"\\")
        .replace('"', r#"\""#)
        .replace('&', "&amp;")
}
