//! Nine puzzles, and the table of each, which `build.rs` solved. Six larger ones are solved on demand.

#![no_std]

pub mod large;
mod puzzles;

use frogtable::include_tablebase;
pub use puzzles::*;

include_tablebase!(pub BRIDGE: Bridge = Bridge);
include_tablebase!(pub EIGHT_PUZZLE: EightPuzzle = EightPuzzle);
include_tablebase!(pub FORE_AND_AFT: ForeAndAft = ForeAndAft);
include_tablebase!(pub HANOI: Hanoi = Hanoi { discs: 8 });
include_tablebase!(pub KLOTSKI: Klotski = Klotski);
include_tablebase!(pub NUMBERED_FROGS: NumberedFrogs = NumberedFrogs { frogs: 6 });
include_tablebase!(pub PEG_TRIANGLE: PegTriangle = PegTriangle);
include_tablebase!(pub POCKET_CUBE: PocketCube = PocketCube);
include_tablebase!(pub SLIDING_TILES: SlidingTiles = SlidingTiles);
