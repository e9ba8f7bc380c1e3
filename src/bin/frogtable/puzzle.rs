//! The options that name a puzzle, which every command shares.

use std::path::PathBuf;

use clap::ValueEnum;
use frogtable::{Board, BoardError, Hops, Legend, Over, ParseErrorKind, Rules};

use crate::failure::Failure;
use crate::memory::Budget;

const USE_GREEDY: &str =
    "classic swap has no limit with: frogtable solve swap --teams N+M --greedy";

#[derive(clap::Args)]
pub struct Puzzle {
    /// crossing or swap; left out with --table
    #[arg(value_name = "PUZZLE")]
    first: Option<String>,
    /// The start, as '>>>_<<<' or 1110222
    #[arg(value_name = "BOARD")]
    second: Option<String>,

    /// Start with N frogs heading right and M heading left; N alone means N+N [default: 3]
    #[arg(long, value_name = "N+M", value_parser = teams, help_heading = "Board")]
    teams: Option<Teams>,
    /// Empty stones between the teams [default: 1]
    #[arg(long, value_name = "K", help_heading = "Board")]
    gaps: Option<usize>,
    /// For boards in letters or emoji: the frog heading right, the one heading left, and perhaps a gap
    #[arg(long, value_name = "LEGEND", help_heading = "Board")]
    frogs: Option<Legend>,

    /// Hop lengths, from 1 to 4 [default: 1,2]
    #[arg(long, value_name = "1,2,3", value_parser = hops, help_heading = "Rules")]
    hops: Option<Hops>,
    /// What a jump may pass [default: anything in crossing, opponent in swap]
    #[arg(long, help_heading = "Rules")]
    over: Option<OverName>,
    /// Let frogs also hop against their heading
    #[arg(long, help_heading = "Rules")]
    backward: bool,
    /// Another goal for swap; needs a BOARD
    #[arg(long, value_name = "BOARD", help_heading = "Rules")]
    goal: Option<String>,

    /// Use a table file from `frogtable export`, with its rules
    #[arg(long, value_name = "FILE", help_heading = "Table")]
    #[arg(conflicts_with_all = ["teams", "gaps", "hops", "over", "backward", "goal"])]
    pub table: Option<PathBuf>,
    /// The most memory to use, as 800MiB or 2GiB
    #[arg(
        long,
        value_name = "SIZE",
        default_value = "512MiB",
        help_heading = "Table"
    )]
    pub max_memory: Budget,
}

#[derive(Clone, Copy)]
pub struct Teams {
    pub right: u32,
    pub left: u32,
}

#[derive(Clone, Copy, ValueEnum)]
enum OverName {
    Opponent,
    Frog,
    Anything,
}

fn teams(text: &str) -> Result<Teams, &'static str> {
    let (right, left) = text.split_once('+').unwrap_or((text, text));
    match (right.trim().parse(), left.trim().parse()) {
        (Ok(right), Ok(left)) => Ok(Teams { right, left }),
        _ => Err("write the team sizes as 3+4, or 3 for 3+3; each may be up to 4294967295"),
    }
}

fn hops(text: &str) -> Result<Hops, String> {
    let length = |field: &str| {
        let parsed = field.trim().parse();
        parsed.map_err(|_| format!("'{field}' is not a hop length; hops are 1 to 4, as in 1,2,3"))
    };
    let lengths: Vec<u8> = text
        .split_terminator(',')
        .map(length)
        .collect::<Result<_, _>>()?;
    Hops::new(&lengths).map_err(|error| error.to_string())
}

impl Puzzle {
    /// Whether any word or option says something about a puzzle.
    pub fn is_named(&self) -> bool {
        let rules = self.hops.is_some() || self.over.is_some() || self.backward;
        self.first.is_some()
            || self.table.is_some()
            || self.goal.is_some()
            || self.is_sized()
            || rules
    }

    fn is_sized(&self) -> bool {
        self.teams.is_some() || self.gaps.is_some()
    }

    /// The rules, when they do not come from a file.
    pub fn rules(&self) -> Result<Rules, Failure> {
        let usage = "name crossing or swap, or a file with --table";
        let rules = match self.first.as_deref() {
            Some("crossing") => Rules::CROSSING,
            Some("swap") => Rules::SWAP,
            Some(other) => {
                return Err(Failure::with_help(
                    format!("'{other}' is not a puzzle"),
                    usage,
                ));
            }
            None => return Err(Failure::with_help("no puzzle is named", usage)),
        };
        let over = self.over.map(|name| match name {
            OverName::Opponent => Over::Opponent,
            OverName::Frog => Over::Frog,
            OverName::Anything => Over::Anything,
        });
        Ok(rules
            .with_hops(self.hops.unwrap_or(rules.hops()))
            .with_over(over.unwrap_or(rules.over()))
            .with_backward(self.backward))
    }

    pub fn goal(&self) -> Result<Option<Board>, Failure> {
        let Some(text) = &self.goal else {
            return Ok(None);
        };
        if self.rules()?.banks() {
            return Err(Failure::bad(
                "--goal cannot be used with crossing: with banks, the goal is always the empty river",
            ));
        }
        self.read(text)
            .map(Some)
            .map_err(|failure| failure.at("--goal"))
    }

    /// The text of BOARD, wherever it stands.
    pub fn board(&self) -> Result<Option<&str>, Failure> {
        match (&self.table, self.first.as_deref(), self.second.as_deref()) {
            (None, _, board) => Ok(board),
            (_, Some(name @ ("crossing" | "swap")), _) => Err(Failure::bad(format!(
                "--table cannot be used with '{name}': the file has its own rules"
            ))),
            (_, board, None) => Ok(board),
            (_, _, Some(extra)) => Err(Failure::with_help(
                format!("'{extra}' is one word too many"),
                "put the whole board in quotes",
            )),
        }
    }

    /// The start that BOARD or the team sizes give.
    pub fn start(&self) -> Result<Board, Failure> {
        match self.board()? {
            Some(_) if self.is_sized() => Err(Failure::bad(
                "a BOARD cannot be used with --teams or --gaps: each gives the start",
            )),
            Some(text) => self.read(text),
            None if self.goal.is_some() => Err(Failure::bad("--goal needs a BOARD to start from")),
            None => {
                let Teams { right, left } = self.teams();
                match Board::from_teams(right as usize, self.gaps.unwrap_or(1), left as usize) {
                    Ok(board) => Ok(board),
                    Err(error @ BoardError::TooLong(_)) => {
                        Err(Failure::with_help(error, USE_GREEDY))
                    }
                    Err(error) => Err(Failure::bad(error)),
                }
            }
        }
    }

    /// Refuses any start, for when the boards come from a list.
    pub fn forbid_start(&self) -> Result<(), Failure> {
        if self.board()?.is_some() || self.is_sized() {
            return Err(Failure::bad(
                "--boards cannot be used with a BOARD, --teams or --gaps",
            ));
        }
        Ok(())
    }

    fn teams(&self) -> Teams {
        self.teams.unwrap_or(Teams { right: 3, left: 3 })
    }

    /// The teams, if the puzzle is one that the greedy method solves.
    pub fn greedy_teams(&self) -> Result<Teams, Failure> {
        let own_board = self.second.is_some() || self.goal.is_some() || self.gaps.unwrap_or(1) != 1;
        if self.rules()? != Rules::SWAP || own_board {
            return Err(Failure::with_help(
                "--greedy solves only classic swap from its start: no BOARD, one gap, no other rules",
                "write: frogtable solve swap --teams N+M --greedy",
            ));
        }
        Ok(self.teams())
    }

    /// Reads a board, under the legend if there is one.
    pub fn read(&self, text: &str) -> Result<Board, Failure> {
        let parsed = self
            .frogs
            .map_or_else(|| text.parse(), |legend| legend.parse_board(text));
        parsed.map_err(|error| match error.kind() {
            ParseErrorKind::TooLong(_) => Failure::with_help(error, USE_GREEDY),
            ParseErrorKind::NoHeading => Failure::with_help(
                error,
                "add --frogs LR if L heads right and R heads left, with your own two signs",
            ),
            _ => Failure::bad(error),
        })
    }
}
