//! A chance, for people.

/// A probability as a percentage, which is 0% or 100% only if it is so exactly.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        0.0 => "0%".into(),
        // Past a million, more digits would soon be more than an `f64` holds.
        ..1e-4 => format!("1 game in {:.1e}", 1.0 / chance),
        ..0.1 => format!("1 game in {:.0}", 1.0 / chance),
        100.0 => "100%".into(),
        percent => format!("{:.1}%", percent.min(99.9)),
    }
}
