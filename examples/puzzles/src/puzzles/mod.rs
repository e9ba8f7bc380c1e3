//! The rules, a file for each puzzle. `build.rs` compiles this folder too, so it names no table.

pub mod bridge;
pub mod eight_puzzle;
pub mod fore_and_aft;
pub mod hanoi;
pub mod klotski;
pub mod numbered_frogs;
pub mod peg_triangle;
pub mod pocket_cube;
pub mod sliding_tiles;

pub use bridge::Bridge;
pub use eight_puzzle::EightPuzzle;
pub use fore_and_aft::ForeAndAft;
pub use hanoi::Hanoi;
pub use klotski::Klotski;
pub use numbered_frogs::NumberedFrogs;
pub use peg_triangle::PegTriangle;
pub use pocket_cube::PocketCube;
pub use sliding_tiles::SlidingTiles;
