//! What `info` and `check` say first of a table.

use frogtable::{Outcome, Table};

#[derive(PartialEq, serde::Serialize)]
pub struct Summary {
    rules: String,
    board: String,
    goal: String,
    distance: Option<u16>,
}

impl Summary {
    pub fn of(table: Table<'_>) -> Self {
        Self {
            rules: table.rules().to_string(),
            board: table.start().to_string(),
            goal: table.goal().to_string(),
            distance: table.probe(table.start()).ok().and_then(Outcome::distance),
        }
    }

    /// The rules, the start, the goal and the distance, for people.
    pub fn rows(&self) -> [String; 4] {
        let distance = self.distance.map_or("dead".into(), |par| par.to_string());
        [&self.rules, &self.board, &self.goal, &distance].map(String::clone)
    }
}
