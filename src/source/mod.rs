//! Where the binary gets its tables, within one memory limit. This is no part of the API.

mod difficulty;
mod recurrence;
mod refusal;
mod table_source;
mod whole_table_work;

pub use difficulty::DifficultySource;
pub use table_source::TableSource;
pub use whole_table_work::Listing;
