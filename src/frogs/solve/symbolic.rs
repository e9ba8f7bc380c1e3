//! The recurrence evaluated on a diagram of distances, so that no board is ever listed.
//!
//! The method is saturation, from Ciardo and Siminiceanu, "Using Edge-Valued Decision Diagrams for
//! Symbolic Generation of Shortest Paths". A node is *saturated* when no move among its stones can
//! lower any of its distances. Each round saturates with one team's moves, which keeps the diagrams
//! far smaller than both teams at once do. Values are answers, so a move costs 256.
//!
//! A forward hop swaps the two ends of a window of stones, and only reads those between:
//!
//! ```text
//!            before      after
//! a `>`      > … _       _ … >
//! a `<`      _ … <       < … _
//! ```

use std::hash::BuildHasher;
use std::vec::Vec;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::common::memory::{MemoryError, Meter, MeteredMap, MeteredVec};
use crate::frogs::diagram::{Arena, Diagram, Edge, Node, branch};
use crate::frogs::rules::{Board, Frog, FrogPuzzle, Move, Over, Rules, Stone};
use crate::frogs::search::{OnProgress, Progress};
use crate::frogs::storage::Answer;

const ONE_MOVE: i32 = Answer::new(1, 0).0 as i32;

/// The answers for a puzzle with no backward hops.
pub fn solve<'m>(
    puzzle: FrogPuzzle,
    meter: &'m Meter,
    report: OnProgress<'_>,
) -> Result<Diagram<'m>, MemoryError> {
    let mut solver = Symbolic::new(puzzle, ONE_MOVE, meter)?;
    let distances = solver.distances(report)?;
    solver.restart(&distances)?;
    let mut root = solver.only_goal()?.plus(Answer::GOAL.0 as i32);
    for moves in [
        solver.best_moves(distances.root, 0)?,
        solver.finish_hop(distances.root, Hop::to_left_bank(Some(0)))?,
    ] {
        root = solver.min(root, moves)?;
    }
    solver.arena.extract(root)
}

/// A lower bound on the number of solvable boards, under any rules. It is exact if there are no
/// backward hops and the count fits the memory limit.
///
/// If moves cost nothing then the diagram is just a set, which is small even where distances
/// compress badly.
pub fn least_solvable(puzzle: FrogPuzzle, meter: &Meter) -> u64 {
    let mut solvable = 1;
    let report = &mut |progress: Progress| solvable = progress.solvable;
    // The rounds that fit still give a bound.
    let _ = Symbolic::new(puzzle, 0, meter).and_then(|mut solver| solver.distances(report));
    solvable
}

/// The set of boards that the start leads to by forward hops: a diagram whose values are all 0.
pub fn reachable(puzzle: FrogPuzzle, meter: &Meter) -> Result<Diagram<'_>, MemoryError> {
    let goal = puzzle.start;
    let mut solver = Symbolic::new(FrogPuzzle { goal, ..puzzle }, 0, meter)?;
    solver.is_reversed = true;
    solver.distances(&mut |_| {})
}

/// A hop whose window is being read from left to right.
#[derive(Clone, Copy)]
struct Hop {
    frog: Frog,
    /// How far the next stone is from the window's left end.
    length: u8,
    /// Whether that end is the left bank.
    from_bank: bool,
    /// The number of the next stone, if the move's code is to be added. Otherwise results are
    /// saturated.
    stone: Option<u8>,
}

impl Hop {
    fn new(frog: Frog, stone: Option<u8>) -> Self {
        Self {
            frog,
            length: 1,
            from_bank: false,
            stone,
        }
    }

    /// A `<` leaving the river. Its window begins at the left bank.
    fn to_left_bank(stone: Option<u8>) -> Self {
        let mut hop = Self::new(Frog::Left, stone);
        hop.from_bank = true;
        hop
    }

    /// The move's code if its window ends at the next stone, or 0 if no code is to be added.
    fn code(self, stones: u8) -> i32 {
        let length = self.length as i8;
        let mv = self.stone.map(|stone| match self.frog {
            Frog::Right => Move::new(Stone(stone - self.length), length, stones),
            Frog::Left => Move::new(Stone(stone), -length, stones),
        });
        mv.map_or(0, |mv| mv.code.into())
    }
}

/// An operation on one node, as the memo's key names it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Operation(u8);

impl Operation {
    const SATURATE: Self = Self(0);
    const BEST_MOVES: Self = Self(1);

    /// `4 · length + 2 · from_bank + frog`, which is at least 4.
    fn finish(hop: Hop) -> Self {
        Self(4 * hop.length + 2 * u8::from(hop.from_bank) + hop.frog as u8)
    }
}

struct Symbolic<'m> {
    rules: Rules,
    goal: Board,
    move_cost: i32,
    /// Whether each hop runs from after to before, so that distances are from `goal` and not to it.
    is_reversed: bool,
    arena: Arena<'m>,
    /// The result of each operation on each node.
    memo: MeteredMap<'m, (u32, Operation), Edge>,
    /// The results of `min`, by its two nodes and the difference of their weights. They are many and
    /// cheap to compute again, so this is direct-mapped: a new result evicts an old one.
    cache: MeteredVec<'m, ((u32, u32, i32), Edge)>,
    /// The misses since the cache was last empty. It doubles when they could half fill it, so memory
    /// follows the work, and work that is beyond reach soon meets the memory limit.
    misses: usize,
}

impl<'m> Symbolic<'m> {
    fn new(puzzle: FrogPuzzle, move_cost: i32, meter: &'m Meter) -> Result<Self, MemoryError> {
        Ok(Self {
            rules: puzzle.rules,
            goal: puzzle.goal,
            move_cost,
            is_reversed: false,
            arena: Arena::new(meter),
            memo: meter.track(FxHashMap::default()),
            cache: meter.filled(Default::default(), 256)?,
            misses: 0,
        })
    }

    /// The least cost from each board to the goal by forward hops, with a report after each round.
    fn distances(&mut self, report: OnProgress<'_>) -> Result<Diagram<'m>, MemoryError> {
        let root = self.only_goal()?;
        let mut diagram = self.arena.extract(root)?;
        // A team's own round leaves it nothing to improve, so a later round with no change is the end.
        for (round, &frog) in [Frog::Right, Frog::Left].iter().cycle().enumerate() {
            self.restart(&diagram)?;
            let root = self.saturate_board(diagram.root, frog)?;
            let next = self.arena.extract(root)?;
            let is_done = round > 0 && next == diagram;
            diagram = next;
            let distance = if is_done {
                Answer(root.weight as u32).distance()
            } else {
                0
            };
            let solvable = diagram.count()?;
            report(Progress { distance, solvable });
            if is_done {
                break;
            }
        }
        Ok(diagram)
    }

    /// The branches at the left end of the window, before the hop and after it.
    fn ends(&self, hop: Hop) -> (usize, usize) {
        let (frog, gap) = (branch(Some(hop.frog)), branch(None));
        match (hop.frog == Frog::Right) != self.is_reversed {
            true => (frog, gap),
            false => (gap, frog),
        }
    }

    fn cost(&self, hop: Hop) -> i32 {
        self.move_cost + hop.code(self.goal.stone_count() as u8)
    }

    /// Keeps only the nodes of `diagram`.
    fn restart(&mut self, diagram: &Diagram<'_>) -> Result<(), MemoryError> {
        self.memo.clear();
        self.cache.fill(Default::default());
        self.misses = 0;
        self.arena.reset(diagram)
    }

    /// The function that is 0 on the goal, and has no other value.
    fn only_goal(&mut self) -> Result<Edge, MemoryError> {
        let mut stones = self.goal.stones().rev();
        stones.try_fold(Edge::END, |rest, stone| {
            let mut node = [Edge::DEAD; 3];
            node[branch(stone)] = rest;
            self.arena.join(node)
        })
    }

    /// This operation on the function of `edge`. `build` gives the result for its node alone.
    #[inline(always)]
    fn memoised(
        &mut self,
        edge: Edge,
        operation: Operation,
        build: impl FnOnce(&mut Self) -> Result<Node, MemoryError>,
    ) -> Result<Edge, MemoryError> {
        let key = (edge.node, operation);
        if let Some(result) = self.memo.get(&key) {
            return Ok(result.plus(edge.weight));
        }
        let node = build(self)?;
        let result = self.memo.remember(key, self.arena.join(node)?)?;
        Ok(result.plus(edge.weight))
    }

    #[cold]
    fn double_cache(&mut self) -> Result<(), MemoryError> {
        let (meter, slots) = (self.cache.meter(), 2 * self.cache.len() as u64);
        // Its contents are not kept, so the old one can go first.
        self.cache = meter.track(Vec::new());
        self.cache = meter.filled(Default::default(), slots)?;
        self.misses = 0;
        Ok(())
    }

    /// The pointwise minimum. That of two saturated functions is saturated.
    #[inline(always)]
    fn min(&mut self, a: Edge, b: Edge) -> Result<Edge, MemoryError> {
        let (a, b) = if a.node < b.node { (a, b) } else { (b, a) };
        if a.is_dead() {
            Ok(b)
        } else if a.node == b.node {
            Ok(if a.weight < b.weight { a } else { b })
        } else {
            Ok(self.min_of_nodes(a, b)?.plus(a.weight))
        }
    }

    fn min_of_nodes(&mut self, a: Edge, b: Edge) -> Result<Edge, MemoryError> {
        let offset = b.weight - a.weight;
        let key = (a.node, b.node, offset);
        let hash = FxBuildHasher.hash_one(((u64::from(a.node) << 32) | u64::from(b.node), offset))
            as usize;
        let (cached_key, result) = self.cache[hash & (self.cache.len() - 1)];
        if cached_key == key {
            return Ok(result);
        }
        let (mut node, other) = (self.arena.node(a), self.arena.node(b));
        let first = node;
        for (edge, other) in node.iter_mut().zip(other) {
            *edge = self.min(*edge, other.plus(offset))?;
        }
        // Most often one operand is the minimum everywhere, which saves a search of the arena.
        let result = if node == first {
            a.plus(-a.weight)
        } else if node == other.map(|edge| edge.plus(offset)) {
            b.plus(-a.weight)
        } else {
            self.arena.join(node)?
        };
        self.misses += 1;
        if self.misses > self.cache.len() / 2 {
            self.double_cache()?;
        }
        let slot = hash & (self.cache.len() - 1);
        self.cache[slot] = (key, result);
        Ok(result)
    }

    /// The distances that one team's moves give a whole board, with those to the left bank.
    fn saturate_board(&mut self, root: Edge, frog: Frog) -> Result<Edge, MemoryError> {
        let mut root = self.saturate(root, frog)?;
        let mut newest = if frog == Frog::Left { root } else { Edge::DEAD };
        // Each pass has one more frog leave. It ends when there is no room for more.
        while !newest.is_dead() {
            newest = self.finish_hop(root, Hop::to_left_bank(None))?;
            let previous = root;
            root = self.min(root, newest)?;
            if root == previous {
                break;
            }
        }
        Ok(root)
    }

    fn saturate(&mut self, edge: Edge, frog: Frog) -> Result<Edge, MemoryError> {
        if edge.node <= Edge::END.node {
            return Ok(edge);
        }
        self.memoised(edge, Operation::SATURATE, |this| {
            let mut node = this.arena.node(edge);
            for child in &mut node {
                *child = this.saturate(*child, frog)?;
            }
            this.start_hop(node, node, Hop::new(frog, None))
        })
    }

    /// `node`, improved by the hops whose windows begin at its stone and that lead to `after`. They
    /// read one branch and change another, so one application is a fixed point.
    #[inline(always)]
    fn start_hop(&mut self, mut node: Node, after: Node, hop: Hop) -> Result<Node, MemoryError> {
        let (from, to) = self.ends(hop);
        let improved = self.finish_hop(after[to], hop)?;
        node[from] = self.min(node[from], improved)?;
        Ok(node)
    }

    /// The pre-image of `edge` under the rest of `hop`: the least cost of any way to end it, plus the
    /// value of the stones that it leaves.
    fn finish_hop(&mut self, edge: Edge, hop: Hop) -> Result<Edge, MemoryError> {
        let (rules, hops) = (self.rules, self.rules.hops());
        let at_bank = hop.from_bank || edge.node == Edge::END.node;
        if edge.is_dead() || !hops.reaches(hop.length) || (at_bank && !rules.banks()) {
            return Ok(Edge::DEAD);
        } else if edge.node == Edge::END.node {
            return Ok(match hop.frog {
                Frog::Right => edge.plus(self.cost(hop)),
                Frog::Left => Edge::DEAD,
            });
        }
        self.memoised(edge, Operation::finish(hop), |this| {
            let (after, mut node) = (this.arena.node(edge), [Edge::DEAD; 3]);
            let longer = Hop {
                length: hop.length + 1,
                stone: hop.stone.map(|stone| stone + 1),
                ..hop
            };
            for (passed, edge) in node.iter_mut().enumerate() {
                let can_pass = match rules.over() {
                    Over::Opponent => passed != branch(None) && passed != branch(Some(hop.frog)),
                    Over::Frog => passed != branch(None),
                    Over::Anything => true,
                };
                if can_pass {
                    *edge = this.finish_hop(after[passed], longer)?;
                }
            }
            // Any hop that is long enough reaches the bank.
            if hop.from_bank || hops.contains(hop.length) {
                // The right end changes the other way round from the left.
                let (to, from) = this.ends(hop);
                node[from] = this.min(node[from], after[to].plus(this.cost(hop)))?;
            }
            match hop.stone {
                None => this.start_hop(node, node, Hop::new(hop.frog, None)),
                Some(_) => Ok(node),
            }
        })
    }

    /// The least `256 · (1 + distance after) + code` over the moves whose windows begin at `stone` or
    /// later. Without backward hops, codes sort in canonical order.
    fn best_moves(&mut self, distances: Edge, stone: u8) -> Result<Edge, MemoryError> {
        if distances.node <= Edge::END.node {
            return Ok(Edge::DEAD);
        }
        self.memoised(distances, Operation::BEST_MOVES, |this| {
            let after = this.arena.node(distances);
            let mut node = after;
            for child in &mut node {
                *child = this.best_moves(*child, stone + 1)?;
            }
            for frog in [Frog::Right, Frog::Left] {
                node = this.start_hop(node, after, Hop::new(frog, Some(stone + 1)))?;
            }
            Ok(node)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::frogs::rules::Hops;
    use crate::frogs::search::sparse;

    /// This includes the rules for which a `Solver` would pick the search.
    #[test]
    fn saturation_gives_the_diagram_of_the_search() {
        let mut rng = fastrand::Rng::with_seed(14);
        for round in 0..900 {
            let set = rng.u8(1..16);
            let hops = Vec::from_iter((1..=4).filter(|length| set >> (length - 1) & 1 == 1));
            let rules = [Rules::CROSSING, Rules::SWAP][rng.usize(..2)]
                .with_hops(Hops::new(&hops).unwrap())
                .with_over([Over::Opponent, Over::Frog, Over::Anything][rng.usize(..3)]);
            let stone = |_| [Some(Frog::Left), Some(Frog::Right), None][rng.usize(..3)];
            let mut goal =
                Board::from_stones(&Vec::from_iter((0..=round % 10).map(stone))).unwrap();
            if rules.banks() || rng.bool() {
                goal = rules.default_goal(goal);
            }
            let puzzle = FrogPuzzle::new(rules, goal, goal).unwrap();
            let meter = &Meter::new(u64::MAX);
            let listed = sparse::solve(puzzle, meter, &mut |_| {}).unwrap().unwrap();
            let expected = Diagram::from_entries(&listed.table(), meter).unwrap();
            let found = solve(puzzle, meter, &mut |_| {}).unwrap();
            assert!(found == expected, "{puzzle:?}");
            let solvable = listed.table().entries().count() as u64;
            assert_eq!(least_solvable(puzzle, meter), solvable);
        }
    }
}
