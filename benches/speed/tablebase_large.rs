//! Solving puzzles of millions of states, each within a memory limit and to its known answer.

use std::collections::BTreeMap;
use std::hash::Hash;

use frogtable::generate::Compact;
use frogtable::tablebase::{Puzzle, Solver};
use puzzles::PocketCube;
use puzzles::large::*;
use puzzles::pocket_cube::{Cube, Turn};

use crate::race::Race;
use crate::tablebase_solving::peer;

/// What is known of a puzzle.
struct Answer {
    states: usize,
    /// The distance of its start.
    par: u32,
    /// The number of states at each of the greatest distances.
    farthest: &'static [usize],
    /// The number that can be won, if that is known.
    solvable: Option<usize>,
}

impl Answer {
    /// For a puzzle that starts from its goal.
    fn from_goal(states: usize, farthest: &'static [usize]) -> Self {
        Self {
            farthest,
            ..Self::from_start(states, 0, Some(states))
        }
    }

    fn from_start(states: usize, par: u32, solvable: Option<usize>) -> Self {
        Self {
            states,
            par,
            farthest: &[],
            solvable,
        }
    }
}

#[rustfmt::skip]
pub fn run(race: &mut Race) {
    // OEIS A079761 and A079762.
    let cube = Answer::from_goal(3_674_160, &[
        1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644,
    ]);
    let quarters = Answer::from_goal(3_674_160, &[
        1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280, 276,
    ]);
    // OEIS A079873, which misprints 467104.
    let lights = Answer::from_goal(1 << 23, &[
        1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279, 1935294, 1684446, 1004934,
        383670, 82614, 7350,
    ]);
    // OEIS A007664.
    let four_pegs = Answer::from_start(1 << 24, 81, Some(1 << 24));
    // OEIS A112737 and A112738.
    let pegs = Answer::from_start(23_475_688, 31, Some(1_679_072));
    // A separate solver gave these.
    let sokoban = Answer::from_start(19_374_188, 39, None);
    // OEIS A090166.
    let tiles = Answer::from_goal(239_500_800, &[5390, 1115, 86, 18]);

    solve(race, "large_cube_without_state", &CubeWithoutState, 128, &cube);
    solve(race, "large_cube_with_state", &PocketCube, 80, &cube);
    solve(race, "large_quarter_turns", &QuarterTurns, 80, &quarters);
    solve(race, "large_lights_out", &LightsOut, 512, &lights);
    solve(race, "large_four_pegs", &FourPegs { discs: 12 }, 512, &four_pegs);
    solve(race, "large_english_pegs", &EnglishPegs, 512, &pegs);
    solve(race, "large_sokoban", &Sokoban, 512, &sokoban);
    solve(race, "large_eleven_puzzle", &ElevenPuzzle, 4096, &tiles);
}

fn solve<P>(race: &mut Race, group: &str, puzzle: &P, max_mib: u64, answer: &Answer)
where
    P: Puzzle<State: Hash>,
{
    if !race.wants(group) {
        return;
    }
    let times = [Compact::Fastest, Compact::Smallest].map(|form| {
        let solver = (Solver::new(puzzle).with_compact(form)).with_max_memory(max_mib << 20);
        let (name, mut solved) = (format!("{group}/{form:?}"), None);
        let time = race.time_slow(&name, || solved.replace(solver.solve().unwrap()));
        let solved = solved.unwrap();

        let mut counts: BTreeMap<u32, usize> = BTreeMap::new();
        for distance in solved.states().filter_map(|(_, distance)| distance) {
            *counts.entry(distance).or_default() += 1;
        }
        let (counts, table) = (Vec::from_iter(counts.into_values()), solved.tablebase());
        let start = puzzle.starts().into_iter().next().unwrap();
        assert_eq!(solved.states().len(), answer.states);
        assert_eq!(table.distance(start), Ok(Some(answer.par)));
        assert!(counts.ends_with(answer.farthest), "{counts:?}");
        assert!(
            answer
                .solvable
                .is_none_or(|it| it == counts.iter().sum::<usize>())
        );
        let (bytes, seconds) = (table.size_in_bytes(), time.as_ref().unwrap().1 / 1e9);
        race.note(format!(
            "{name}: {bytes} bytes, in {seconds:.1} s and {max_mib} MiB"
        ));
        time
    });
    // The peer takes about 100 bytes a state.
    if answer.states < 100_000_000 {
        let peer = race.time_slow(&format!("{group}/dijkstra_all"), || peer(puzzle));
        race.compare(&peer, &times.each_ref());
    }
}

struct CubeWithoutState;

impl Puzzle for CubeWithoutState {
    type State = Cube;
    type Move = Turn;

    fn starts(&self) -> impl IntoIterator<Item = Cube> {
        PocketCube.starts()
    }

    fn is_goal(&self, cube: Cube) -> bool {
        PocketCube.is_goal(cube)
    }

    fn moves(&self, cube: Cube) -> impl IntoIterator<Item = (Turn, Cube)> {
        PocketCube.moves(cube)
    }

    fn key(&self, cube: Cube) -> u64 {
        PocketCube.key(cube)
    }
}
