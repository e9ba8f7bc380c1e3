//! What a person at a terminal gets: colour, a progress bar, and no control characters of others.

use std::fmt;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use frogtable::Rating;
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

pub static HAS_COLOUR: LazyLock<bool> = LazyLock::new(|| {
    io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
});

/// Standard output. A terminal gets styles in a form that it knows; a pipe gets every byte as it is.
pub fn stdout() -> Box<dyn Write> {
    match io::stdout().lock() {
        stdout if *HAS_COLOUR => Box::new(AutoStream::auto(stdout)),
        stdout => Box::new(stdout),
    }
}

/// A style of text: `{}` begins it and `{:#}` ends it. Both are empty where colour is not allowed.
#[derive(Clone, Copy)]
pub struct Colour(Style);

impl Colour {
    pub const RIGHT: Self = Self(AnsiColor::Green.on_default().bold());
    pub const LEFT: Self = Self(AnsiColor::Magenta.on_default().bold());
    pub const GOOD: Self = Self(AnsiColor::Green.on_default());
    pub const BAD: Self = Self(AnsiColor::Red.on_default());
    pub const QUIET: Self = Self(Style::new().dimmed());

    pub fn of(rating: Rating) -> Self {
        match rating {
            Rating::Best => Self::GOOD,
            Rating::Slower(_) => Self(Style::new()),
            Rating::DeadEnd => Self::BAD,
            Rating::AlreadyLost => Self::QUIET,
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *HAS_COLOUR { self.0.fmt(f) } else { Ok(()) }
    }
}

/// A bar on standard error, if that is a terminal. It shows from half a second after it is made
/// until it is dropped. With no `total` of boards, it is only a spinner.
pub fn progress(label: &'static str, total: Option<u64>) -> ProgressBar {
    // indicatif has no delay, but it draws nothing for an empty line. So the whole line is one key.
    let line = move |state: &ProgressState, out: &mut dyn fmt::Write| {
        let tenths = state.elapsed().as_millis() / 100;
        if tenths < 5 {
            return;
        }
        let spinner = ['|', '/', '-', '\\'][(tenths % 4) as usize];
        let _ = write!(out, "{spinner} {label}");
        if let Some(total) = total.map(HumanCount) {
            let bar = "=".repeat((state.fraction() * 24.0) as usize);
            let done = HumanCount(state.pos());
            let _ = write!(out, " [{bar:24}] {done} of at most {total} boards");
        }
    };
    let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::stderr());
    if let (false, Ok(style)) = (bar.is_hidden(), ProgressStyle::with_template("{line}")) {
        bar.set_style(style.with_key("line", line));
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}

/// Whether a terminal would obey `c`, and not show it: a control character, or a change of direction.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each such character as an escape, such as `\u{1b}`.
pub fn escaped(text: &str) -> String {
    let escape = |c| match is_control(c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(escape).collect()
}
