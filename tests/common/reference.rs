//! A plain solver to compare with. It works on text, follows the rules word for word, and shares no
//! code with the library.

use std::collections::{BTreeMap, HashMap, VecDeque};

#[derive(Clone, Debug)]
pub struct Rules {
    pub hops: Vec<u8>,
    pub over: String,
    pub backward: bool,
    pub banks: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub from: usize,
    /// `None` for the bank.
    pub to: Option<usize>,
    pub hop: i8,
    pub after: String,
}

/// A board's distance and best move, or `None` if it is dead.
pub type Answer = Option<(u16, Option<Move>)>;

/// As [`Rules::parse`] and the command line read them.
impl std::fmt::Display for Rules {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let puzzle = if self.banks { "crossing" } else { "swap" };
        let hops = Vec::from_iter(self.hops.iter().map(u8::to_string)).join(",");
        let backward = if self.backward { " --backward" } else { "" };
        write!(f, "{puzzle} --hops {hops} --over {}{backward}", self.over)
    }
}

impl Rules {
    /// Reads a puzzle as the command line takes it: `swap --hops 1,2,3 --backward`.
    pub fn parse(puzzle: &str) -> Self {
        let option = |name| puzzle.split(' ').skip_while(|&word| word != name).nth(1);
        let banks = puzzle.starts_with("crossing");
        let hops = option("--hops").unwrap_or("1,2").split(',');
        let over = if banks { "anything" } else { "opponent" };
        Self {
            hops: hops.map(|hop| hop.parse().unwrap()).collect(),
            over: option("--over").unwrap_or(over).into(),
            backward: puzzle.contains("--backward"),
            banks,
        }
    }

    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let set = rng.u8(1..16);
        Self {
            hops: (1..=4).filter(|hop| set >> (hop - 1) & 1 == 1).collect(),
            over: ["opponent", "frog", "anything"][rng.usize(..3)].into(),
            backward: rng.bool(),
            banks: rng.bool(),
        }
    }

    /// The legal moves, in canonical order.
    pub fn moves(&self, board: &str) -> Vec<Move> {
        let mut moves = Vec::new();
        for (from, frog) in board.bytes().enumerate().filter(|&(_, frog)| frog != b'_') {
            let heading = if frog == b'>' { 1 } else { -1 };
            for direction in [heading, -heading] {
                for &length in &self.hops {
                    moves.extend(self.hop(board, from, direction, length, direction == heading));
                }
            }
        }
        moves.dedup(); // Several lengths may reach the bank, but that is one move.
        moves
    }

    fn hop(
        &self,
        board: &str,
        from: usize,
        direction: i8,
        length: u8,
        forward: bool,
    ) -> Option<Move> {
        let stones = board.as_bytes();
        let frog = stones[from];
        if !forward && !self.backward {
            return None;
        }
        for travelled in 1..=length {
            let hop = direction * travelled as i8;
            let to = from
                .checked_add_signed(hop.into())
                .filter(|&to| to < stones.len());
            match to {
                None if self.banks && forward => {}
                None => return None,
                Some(to) if travelled == length && stones[to] == b'_' => {}
                Some(_) if travelled == length => return None,
                Some(passed) => match (self.over.as_str(), stones[passed]) {
                    ("opponent" | "frog", b'_') => return None,
                    ("opponent", other) if other == frog => return None,
                    _ => continue,
                },
            }
            let mut after = stones.to_vec();
            after[from] = b'_';
            if let Some(to) = to {
                after[to] = frog;
            }
            let after = String::from_utf8(after).unwrap();
            return Some(Move {
                from,
                to,
                hop,
                after,
            });
        }
        None
    }

    pub fn default_goal(&self, start: &str) -> String {
        if self.banks {
            return "_".repeat(start.len());
        }
        ["<", "_", ">"]
            .map(|stone| stone.repeat(start.matches(stone).count()))
            .concat()
    }

    /// The answer for every board of the goal's domain.
    pub fn solve(&self, goal: &str) -> BTreeMap<String, Answer> {
        let most = |stone| {
            if self.banks {
                goal.len()
            } else {
                goal.matches(stone).count()
            }
        };
        let domain = boards(goal.len(), ['<', '>', '_'].map(most));

        let index: HashMap<&str, usize> = domain.iter().map(String::as_str).zip(0..).collect();

        let mut before = vec![Vec::new(); domain.len()];
        for (earlier, board) in domain.iter().enumerate() {
            for (order, mv) in self.moves(board).iter().enumerate() {
                before[index[mv.after.as_str()]].push((earlier, order));
            }
        }
        // Each board's distance, and the place among its moves of the first that leads nearer.
        let mut found = vec![None; domain.len()];
        found[index[goal]] = Some((0, None));
        let mut queue = VecDeque::from([(index[goal], 0)]);
        while let Some((board, distance)) = queue.pop_front() {
            for &(earlier, order) in &before[board] {
                let way = (distance + 1, Some(order));
                if found[earlier].is_none() {
                    queue.push_back((earlier, distance + 1));
                }
                found[earlier] = Some(found[earlier].map_or(way, |known| way.min(known)));
            }
        }

        let answer = |(board, found): (String, Option<(u16, Option<usize>)>)| {
            let best = |order| self.moves(&board).swap_remove(order);
            let answer = found.map(|(distance, order)| (distance, order.map(best)));
            (board, answer)
        };
        domain.into_iter().zip(found).map(answer).collect()
    }
}

/// The largest distance among these answers.
pub fn farthest(answers: &BTreeMap<String, Answer>) -> Option<u16> {
    answers.values().flatten().map(|answer| answer.0).max()
}

/// Every board of this length with at most so many of `<`, `>` and `_`, in ASCII order.
pub fn boards(length: usize, most: [usize; 3]) -> Vec<String> {
    fn extend(board: &mut String, length: usize, most: [usize; 3], all: &mut Vec<String>) {
        if board.len() == length {
            return all.push(board.clone());
        }
        for (i, stone) in "<>_".chars().enumerate().filter(|&(i, _)| most[i] > 0) {
            let mut rest = most;
            rest[i] -= 1;
            board.push(stone);
            extend(board, length, rest, all);
            board.pop();
        }
    }
    let mut all = Vec::new();
    extend(&mut String::new(), length, most, &mut all);
    all
}

pub fn random_board(rng: &mut fastrand::Rng, length: usize) -> String {
    (0..length)
        .map(|_| ['<', '>', '_'][rng.usize(..3)])
        .collect()
}

pub fn shuffled(rng: &mut fastrand::Rng, board: &str) -> String {
    let mut stones: Vec<char> = board.chars().collect();
    rng.shuffle(&mut stones);
    stones.into_iter().collect()
}

/// The board as seen from the other side of the river.
pub fn mirrored(board: &str) -> String {
    let turn = |stone| match stone {
        '<' => '>',
        '>' => '<',
        gap => gap,
    };
    board.chars().rev().map(turn).collect()
}

/// The moves on `board` that lead one move nearer the goal.
pub fn optimal_moves(rules: &Rules, answers: &BTreeMap<String, Answer>, board: &str) -> Vec<Move> {
    let distance = |board: &str| answers[board].as_ref().map(|answer| answer.0);
    let is_optimal =
        |mv: &Move| distance(&mv.after).is_some_and(|after| distance(board) == Some(after + 1));
    rules.moves(board).into_iter().filter(is_optimal).collect()
}

/// The number of optimal solutions from `start`.
pub fn solution_count(rules: &Rules, answers: &BTreeMap<String, Answer>, start: &str) -> u128 {
    let Some((distance, _)) = answers[start] else {
        return 0;
    };
    let mut ways = HashMap::from([(start.to_owned(), 1)]);
    for _ in 0..distance {
        for (board, count) in std::mem::take(&mut ways) {
            for mv in optimal_moves(rules, answers, &board) {
                *ways.entry(mv.after).or_default() += count;
            }
        }
    }
    ways.into_values().sum()
}
