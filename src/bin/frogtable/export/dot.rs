//! The boards that the start leads to, as a Graphviz graph.

use std::collections::{HashSet, VecDeque};

use frogtable::{Board, Rating};

use crate::failure::Failure;
use crate::notation::Notation;
use crate::tables::Tables;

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

/// Nodes and then edges, in breadth-first order from the start. A node's name is its board in arrows,
/// whatever the legend.
pub fn graph(
    tables: &mut Tables,
    start: Board,
    par: Option<u16>,
    extent: Extent,
    notation: Notation,
) -> Result<String, Failure> {
    let (mut nodes, mut edges) = (String::new(), String::new());
    let mut queue = VecDeque::from([(start, par, 0)]);
    let mut seen = HashSet::from([start]);
    while let Some((board, distance, depth)) = queue.pop_front() {
        let (status, style) = match distance {
            None => ("dead end".into(), DEAD),
            Some(0) => ("solved".into(), GOAL),
            Some(distance) => (format!("{distance} to go"), ""),
        };
        let signs = escape(&notation.legend.display(board).to_string());
        nodes += &format!("  \"{board}\" [label=\"{signs}\\n{status}\"{style}]\n");
        if Some(depth) == extent.depth {
            continue;
        }
        let distances = tables.distances(board)?;
        for (mv, after) in distances.puzzle.moves(board) {
            let step = distances.step((mv, after), notation.numbering);
            let style = match step.rating {
                Rating::Best => BEST,
                _ if extent.optimal => continue,
                _ => "",
            };
            edges += &format!("  \"{board}\" -> \"{after}\" [label=\"{step}\"{style}]\n");
            if seen.insert(after) {
                queue.push_back((after, distances.of(after), depth + 1));
            }
        }
        if seen.len() > MAX_BOARDS {
            return Err(too_large(extent, depth));
        }
    }
    Ok(format!("digraph frogs {{\n{DEFAULTS}\n{nodes}{edges}}}\n"))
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
