//! The pocket cube in the quarter-turn metric, where a half turn costs 2.

use frogtable::tablebase::Puzzle;

use crate::pocket_cube::{Cube, PocketCube, Turn};

pub struct QuarterTurns;

impl Puzzle for QuarterTurns {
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

    fn state(&self, key: u64) -> Option<Cube> {
        PocketCube.state(key)
    }

    fn cost(&self, _: Cube, turn: Turn) -> u32 {
        if turn.quarters == 2 { 2 } else { 1 }
    }
}
