//! What only a person at a terminal gets: colour, and a progress bar.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use frogtable::Rating;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

pub fn allows_colour() -> bool {
    io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// Standard output. A terminal gets styles in a form that it knows; a pipe gets every byte as it is.
pub fn stdout() -> Box<dyn Write> {
    match io::stdout().lock() {
        stdout if allows_colour() => Box::new(AutoStream::auto(stdout)),
        stdout => Box::new(stdout),
    }
}

/// The styles of text output. They are all plain where colour is not allowed.
#[derive(Clone, Copy, Default)]
pub struct Palette {
    pub right: Style,
    pub left: Style,
    pub good: Style,
    pub bad: Style,
    pub quiet: Style,
}

impl Palette {
    pub fn for_stdout() -> Self {
        if !allows_colour() {
            return Self::default();
        }
        Self {
            right: AnsiColor::Green.on_default().bold(),
            left: AnsiColor::Magenta.on_default().bold(),
            good: AnsiColor::Green.on_default(),
            bad: AnsiColor::Red.on_default(),
            quiet: Style::new().dimmed(),
        }
    }

    pub fn of(self, rating: Rating) -> Style {
        match rating {
            Rating::Best => self.good,
            Rating::Slower(_) => Style::new(),
            Rating::DeadEnd => self.bad,
            Rating::AlreadyLost => self.quiet,
        }
    }
}

/// Runs `work`, and shows a bar once it has taken half a second. With a `total` of boards, the work
/// should report how many it has done.
pub fn with_progress<T>(
    label: &str,
    total: Option<u64>,
    work: impl FnOnce(&dyn Fn(u64)) -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work(&|_| {});
    }
    let template = match total {
        Some(_) => "{spinner} {msg} [{bar:24}] {human_pos} of at most {human_len} boards",
        None => "{spinner} {msg}",
    };
    let bar = &ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("=> "));
    }
    bar.set_message(label.to_owned());

    thread::scope(|scope| {
        // Dropping `_working` wakes the thread. If there can be no thread, there is just no bar.
        let (_working, done) = mpsc::channel::<()>();
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let busy =
                |ms| done.recv_timeout(Duration::from_millis(ms)) == Err(RecvTimeoutError::Timeout);
            if busy(500) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.tick();
                while busy(100) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        work(&|boards| bar.set_position(boards))
    })
}

/// `1 move`, `2 moves`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// A whole number of any size with commas: `2,518`.
pub fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    for end in (1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(end, ',');
    }
    text
}
