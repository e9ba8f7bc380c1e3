//! What can be counted only by walking forward from the start, within the memory limit.

use std::hash::Hash;

use frogtable::{Board, Outcome, Storage, Table};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use crate::failure::Failure;
use crate::memory::Budget;

/// No board has more moves than this: eight for each stone.
const MAX_MOVES: usize = 8 * Board::MAX_STONES;

pub struct Census<'a> {
    table: Table<'a>,
    /// What the table itself takes from the budget.
    table_bytes: u64,
    budget: Budget,
}

/// The bytes of a map with room for this many items: 8 slots to 7 items, and a control byte each.
fn map_bytes<K, V>(_: &FxHashMap<K, V>, items: usize) -> u64 {
    (items as u64 * 8 / 7).next_power_of_two() * (size_of::<(K, V)>() as u64 + 1)
}

impl<'a> Census<'a> {
    pub fn new(table: Table<'a>, solvable: u64, budget: Budget) -> Self {
        let table_bytes = match table.storage() {
            Storage::Array => 2 * 3u64.pow(table.goal().stone_count() as u32),
            Storage::Sorted => 11 * solvable,
            _ => 0, // It is built in.
        };
        Self {
            table,
            table_bytes,
            budget,
        }
    }

    /// The number of boards that the start leads to, itself included, and how many of those are dead.
    pub fn reachable(&self) -> Result<(u64, u64), Failure> {
        // Boards that differ only in their last three stones share a word, a bit each.
        let mut seen = FxHashMap::<u64, u64>::default();
        let is_new = |seen: &mut FxHashMap<_, u64>, board: Board| {
            let (word, bit) = (
                seen.entry(board.to_bits() / 64).or_default(),
                1 << (board.to_bits() % 64),
            );
            std::mem::replace(word, *word | bit) & bit == 0
        };
        let (rules, mut stack) = (self.table.rules(), vec![self.table.start()]);
        is_new(&mut seen, self.table.start());

        let (mut reachable, mut dead) = (0, 0);
        while let Some(board) = stack.pop() {
            // A stack that doubles is held three times over while it moves.
            self.make_room(&mut seen, 3 * size_of_val(&stack[..]) as u64)?;
            stack.try_reserve(MAX_MOVES).map_err(Failure::bad)?;
            reachable += 1;
            dead += u64::from(self.table.probe(board) == Ok(Outcome::Dead));
            let next = rules
                .moves(board)
                .filter_map(|mv| rules.play(board, mv).ok());
            stack.extend(next.filter(|&next| is_new(&mut seen, next)));
        }
        Ok((reachable, dead))
    }

    /// The number of shortest lines from the start. Each level of them counts the ways into the next.
    pub fn solutions(&self) -> Result<BigUint, Failure> {
        let (table, start) = (self.table, self.table.start());
        let Some(distance) = table.probe(start).map_err(Failure::bad)?.distance() else {
            return Ok(BigUint::ZERO);
        };
        let mut level = FxHashMap::from_iter([(start, BigUint::from(1u8))]);
        for left in (0..distance).rev() {
            // A count's digits, with room to grow and the allocator's own.
            let digits = level
                .values()
                .map(|ways| ways.bits() / 4 + 32)
                .max()
                .unwrap_or(0);
            let held = map_bytes(&level, level.capacity()) + level.len() as u64 * digits;
            let mut next = FxHashMap::<Board, BigUint>::default();
            for (board, ways) in level {
                let others = held + next.len() as u64 * digits;
                self.make_room(&mut next, others)?;
                for (mv, outcome) in table.rated_moves(board).map_err(Failure::bad)? {
                    if outcome.distance() == Some(left) {
                        let after = table.rules().play(board, mv).map_err(Failure::bad)?;
                        *next.entry(after).or_default() += &ways;
                    }
                }
            }
            level = next;
        }
        Ok(level.into_values().sum())
    }

    /// Makes room in `map` for one board's moves, while `others` bytes are held beside it.
    fn make_room<K: Eq + Hash, V>(
        &self,
        map: &mut FxHashMap<K, V>,
        others: u64,
    ) -> Result<(), Failure> {
        let mut needed = self.table_bytes + others + map_bytes(map, map.capacity());
        if map.capacity() < map.len() + MAX_MOVES {
            needed += map_bytes(map, map.len() + MAX_MOVES);
        }
        self.budget.check("counting", needed)?;
        map.try_reserve(MAX_MOVES).map_err(Failure::bad)
    }
}
