//! Puzzles of millions of states, which the program solves when it is asked. Each has `state`.

pub mod eleven_puzzle;
pub mod english_pegs;
pub mod four_pegs;
pub mod lights_out;
pub mod quarter_turns;
pub mod sokoban;

pub use eleven_puzzle::ElevenPuzzle;
pub use english_pegs::EnglishPegs;
pub use four_pegs::FourPegs;
pub use lights_out::LightsOut;
pub use quarter_turns::QuarterTurns;
pub use sokoban::Sokoban;
