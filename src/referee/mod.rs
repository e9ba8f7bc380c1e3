//! Judging a move that someone chose: which move it is, whether it is legal, and how good it is.

mod legality;
mod numbering;
mod parse;
mod rating;
mod written;

pub use legality::MoveError;
pub use numbering::Numbering;
pub use parse::ParseMoveError;
pub use rating::Rating;
pub use written::WrittenMove;
