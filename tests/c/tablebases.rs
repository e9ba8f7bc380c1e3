//! Writes a folder for each of many tablebases, in the current one: `table.h`, some `keys` as a C
//! initialiser, and the library's `distances` for those. `distances.c` must print the same. `named.h`
//! has the folder's name as its prefix.

#![allow(dead_code, reason = "the library's tests use the rest of these")]

#[path = "../common/graph.rs"]
mod graph;
#[path = "../common/samples.rs"]
mod samples;

use std::fs;
use std::io::Write;

use frogtable::generate::Compact::{self, Fastest, Smallest};
use frogtable::tablebase::{Puzzle, Solver, Tablebase};
use graph::{Graph, KEYINGS};
use samples::{STORAGE_AT, STORAGES, samples};

/// The keys, at 8 bytes each, that leave room for a table in an ATmega328P.
const AVR_KEYS: usize = 2600;

/// A graph whose state is its key, so that its table can be asked about any key.
struct Keyed(Graph);

impl Puzzle for Keyed {
    type State = u64;
    type Move = u32;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        self.0.starts.iter().map(|&start| self.0.keys[start])
    }

    fn is_goal(&self, key: u64) -> bool {
        self.0.state(key).is_some_and(|it| self.0.is_goal(it))
    }

    fn moves(&self, key: u64) -> impl IntoIterator<Item = (u32, u64)> {
        let edges = &self.0.edges[self.0.inverse[&key]];
        edges.iter().map(|&(to, cost)| (cost, self.0.keys[to]))
    }

    fn key(&self, key: u64) -> u64 {
        key
    }

    fn cost(&self, _: u64, cost: u32) -> u32 {
        cost
    }
}

fn main() {
    for (storage, graph) in STORAGES.into_iter().zip(samples()) {
        assert_eq!(write(storage, &graph, Smallest, true), storage);
    }
    let mut rng = fastrand::Rng::with_seed(30);
    let mut widest = Graph::path(&[1 << 31, (1 << 31) - 2, 1]);
    for (index, keying) in KEYINGS.into_iter().enumerate() {
        widest.keys = (0..4).map(keying).collect();
        let mut random = Graph::random(&mut rng, 20 * index + 1);
        random.starts = (0..random.keys.len()).collect();
        random.keys = (0..random.keys.len() as u64).map(keying).collect();
        let form = [Fastest, Smallest][index % 2];
        write(&format!("widest_{index}"), &widest, form, true);
        write(&format!("fastest_{index}"), &random, Fastest, true);
        write(
            &format!("smallest_{index}"),
            &random,
            Smallest,
            index % 2 == 0,
        );
    }
    // Its distances fall by one a key, so it gets a diagram with no palette.
    let mut line = Graph::path(&[1; 767]);
    line.keys = (0..768).map(|n| (n >> 5) << 40 | n & 31).collect();
    assert_eq!(write("line", &line, Smallest, true), "diagram");
    widest.goals.clear();
    write("empty", &widest, Smallest, false);
    write("Line", &Graph::path(&[5]), Fastest, true);
}

/// Writes one folder, and gives the table's storage.
fn write(name: &str, graph: &Graph, form: Compact, has_dead_ends: bool) -> &'static str {
    let puzzle = Keyed(graph.with_state());
    let solver = Solver::new(&puzzle).with_compact(form);
    let solved = match has_dead_ends {
        true => solver.solve().unwrap(),
        false => solver.without_dead_ends().solve().unwrap(),
    };
    let table = solved.tablebase();

    // Every key of the graph, and then as many near ones as fit.
    let flips = |key: u64| (0..64).map(move |bit| key ^ 1 << bit);
    let near = |&key: &u64| flips(key).chain([key.wrapping_add(1), key.wrapping_sub(1)]);
    let mut others = Vec::from_iter(graph.keys.iter().flat_map(near));
    fastrand::Rng::with_seed(31).shuffle(&mut others);
    let keys = [&graph.keys[..], &[0, u64::MAX], &others].concat();
    let keys = keys.iter().take(AVR_KEYS);

    fs::create_dir(name).unwrap();
    let put = |file: &str, text: String| fs::write(format!("{name}/{file}"), text).unwrap();
    let halves = |key: &u64| format!("{{{}u, {}u}},\n", key >> 32, *key as u32);
    let distances = keys.clone().map(|&key| distance(table, key) + "\n");
    put("table.h", table.c_header("t").unwrap().to_string());
    put("named.h", table.c_header(name).unwrap().to_string());
    put("keys", keys.clone().map(halves).collect());
    put("distances", distances.collect());

    let mut file = Vec::new();
    table.save(|bytes| file.write_all(bytes)).unwrap();
    STORAGES[usize::from(file[STORAGE_AT])]
}

fn distance(table: Tablebase<'_, Keyed>, key: u64) -> String {
    match table.distance(key) {
        Ok(Some(distance)) if distance == table.max_distance() => format!("={distance} max"),
        Ok(Some(distance)) => format!("={distance}"),
        Ok(None) => "=dead".into(),
        Err(_) => "=unknown".into(),
    }
}
