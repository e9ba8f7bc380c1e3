//! `--compact`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use frogtable::generate::Compact;

#[derive(Clone, Copy, clap::Args)]
pub struct CompactOption {
    /// Store the table as a decision diagram: far smaller, and able to hold far larger puzzles
    #[arg(long = "compact", value_parser = form(), help_heading = "Table")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "smallest")]
    pub form: Option<Compact>,
}

fn form() -> impl TypedValueParser<Value = Compact> {
    PossibleValuesParser::new(["smallest", "fastest"]).map(|form| match form.as_str() {
        "smallest" => Compact::Smallest,
        _ => Compact::Fastest,
    })
}
