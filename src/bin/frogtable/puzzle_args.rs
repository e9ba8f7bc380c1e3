//! The options that name a puzzle, which every command shares.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use frogtable::generate::Compact;
use frogtable::{Board, BoardError, Hops, Legend, Over, ParseErrorKind, Rules};

use crate::failure::Failure;
use crate::memory_limit::MemoryLimit;

const FOR_A_COUNT: &str =
    "the size of the teams needs --teams, and a list must be one word, as in --hops 1,2";
const USE_GREEDY: &str =
    "classic swap has no limit with: frogtable solve swap --teams N+M --greedy";
const USE_TEAMS: &str = "--teams sets the size, as in --teams 10 or --teams 3+4";

#[derive(clap::Args)]
pub struct PuzzleArgs {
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
    pub gaps: Option<usize>,
    /// For boards in letters or emoji: the frog heading right, the one heading left, and perhaps a gap
    #[arg(long, value_name = "LEGEND", value_parser = frogs, help_heading = "Board")]
    frogs: Option<Frogs>,

    /// Hop lengths, from 1 to 4 [default: 1,2]
    #[arg(long, value_name = "1,2,3", help_heading = "Rules")]
    hops: Option<Hops>,
    /// What a jump may pass [default: anything in crossing, opponent in swap]
    #[arg(long, value_parser = over(), help_heading = "Rules")]
    over: Option<Over>,
    /// Let frogs also hop against their heading
    #[arg(long, help_heading = "Rules")]
    backward: bool,
    /// Another goal for swap; needs a BOARD
    #[arg(long, value_name = "BOARD", help_heading = "Rules")]
    pub goal: Option<String>,

    /// Use a table file from `frogtable export`, with its rules; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Table")]
    pub table: Option<PathBuf>,
    /// The most memory to use, as 800MiB or 2GiB
    #[arg(
        long,
        value_name = "SIZE",
        default_value = "512MiB",
        help_heading = "Table"
    )]
    pub max_memory: MemoryLimit,
}

/// For the commands that work on a whole table.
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

#[derive(Clone, Copy)]
pub struct Teams {
    pub right: u32,
    pub left: u32,
}

fn teams(text: &str) -> Result<Teams, &'static str> {
    let (right, left) = text.split_once('+').unwrap_or((text, text));
    match (right.trim().parse(), left.trim().parse()) {
        (Ok(right), Ok(left)) => Ok(Teams { right, left }),
        _ => Err("write the team sizes as 3+4, or 3 for 3+3; each may be up to 4294967295"),
    }
}

#[derive(Clone)]
struct Frogs {
    legend: Legend,
    /// The value for `--teams`, if the text may be meant as their size, as `10` or `3x4`.
    sizes: Option<String>,
}

fn frogs(text: &str) -> Result<Frogs, String> {
    let is_sizes = matches!(
        text.as_bytes(),
        [b'1'..=b'9'] | [b'1'..=b'9', .., b'0'..=b'9']
    );
    let sizes = is_sizes.then(|| text.replace(|c: char| !c.is_ascii_digit(), "+"));
    match text.parse() {
        Ok(legend) => Ok(Frogs { legend, sizes }),
        Err(error) if is_sizes => Err(format!("{error}\n  help: {USE_TEAMS}")),
        Err(error) => Err(error.to_string()),
    }
}

/// With the names, clap can list them in the help and correct a typing mistake.
fn over() -> impl TypedValueParser<Value = Over> {
    PossibleValuesParser::new(["opponent", "frog", "anything"]).try_map(|name| name.parse())
}

fn is_count(word: &str) -> bool {
    matches!(word.as_bytes(), [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'])
}

/// Help for a word in the place of BOARD that was likely meant as something else.
fn other_meaning(word: &str) -> Option<&'static str> {
    match word {
        "smallest" | "fastest" => Some("the form needs an =, as in --compact=fastest"),
        _ if is_count(word) => Some(FOR_A_COUNT),
        _ if Path::new(word).is_file() => Some("a file needs --table, or --boards for a list"),
        _ => None,
    }
}

impl PuzzleArgs {
    /// Whether any word or option says something about a puzzle.
    pub fn is_named(&self) -> bool {
        self.first.is_some() || self.table.is_some() || self.first_option().is_some()
    }

    /// The first word, if it is `crossing` or `swap`.
    pub fn name(&self) -> Option<&str> {
        (self.first.as_deref()).filter(|word| matches!(*word, "crossing" | "swap"))
    }

    /// The first option given that a table file would contradict.
    pub fn first_option(&self) -> Option<&'static str> {
        let options = [
            ("--teams", self.teams.is_some()),
            ("--gaps", self.gaps.is_some()),
            ("--hops", self.hops.is_some()),
            ("--over", self.over.is_some()),
            ("--backward", self.backward),
            ("--goal", self.goal.is_some()),
        ];
        options
            .into_iter()
            .find_map(|(name, given)| given.then_some(name))
    }

    fn has_sizes(&self) -> bool {
        self.teams.is_some() || self.gaps.is_some()
    }

    /// The rules, when they do not come from a file.
    pub fn rules(&self) -> Result<Rules, Failure> {
        let usage = "name crossing or swap right after the command, or a file with --table";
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
        Ok(rules
            .with_hops(self.hops.unwrap_or(rules.hops()))
            .with_over(self.over.unwrap_or(rules.over()))
            .with_backward(self.backward))
    }

    pub fn goal(&self) -> Result<Option<Board>, Failure> {
        if self.goal.is_some() && self.name() == Some("crossing") {
            return Err(Failure::input(
                "--goal cannot be used with crossing: with banks, the goal is always the empty river",
            ));
        }
        let goal = self.goal.as_deref().map(|text| self.parser().read(text));
        goal.transpose().map_err(|failure| failure.at("--goal"))
    }

    /// The text of BOARD: the second word, or the first if `--table` takes the place of a name.
    pub fn board(&self) -> Result<Option<&str>, Failure> {
        match self.second.as_deref() {
            board if self.table.is_none() || self.name().is_some() => Ok(board),
            None => Ok(self.first.as_deref()),
            Some(extra) => Err(Failure::with_help(
                format!("'{extra}' is one word too many"),
                "put the whole board in quotes",
            )),
        }
    }

    /// The start that BOARD or the team sizes give.
    pub fn start(&self) -> Result<Board, Failure> {
        match self.board()? {
            Some(text) if self.has_sizes() => Err(Failure::input(format!(
                "{text:?} is taken as BOARD, and a BOARD cannot be used with --teams or --gaps"
            ))),
            Some(text) => self.read_start(text),
            None if self.goal.is_some() => {
                Err(Failure::input("--goal needs a BOARD to start from"))
            }
            None => {
                let Teams { right, left } = self.teams()?;
                match Board::from_teams(right as usize, self.gaps.unwrap_or(1), left as usize) {
                    Ok(board) => Ok(board),
                    Err(error @ BoardError::TooLong(_)) => {
                        Err(Failure::with_help(error, USE_GREEDY))
                    }
                    Err(error) => Err(Failure::input(error)),
                }
            }
        }
    }

    /// Reads BOARD, unless it may as well be a count.
    fn read_start(&self, text: &str) -> Result<Board, Failure> {
        let board = (self.parser().read(text)).map_err(|failure| match other_meaning(text) {
            Some(help) => Failure::with_help(format!("{text:?} is not a BOARD"), help),
            None => failure.at(format_args!("BOARD {text:?}")),
        })?;
        if self.second.is_some() && is_count(text) {
            let hops = self.hops.map(|hops| format!("{hops},{text}"));
            let hops = hops.filter(|list| list.parse::<Hops>().is_ok());
            let hops = hops.map_or(String::new(), |list| {
                format!("`--hops {list}` for the hops, ")
            });
            return Err(Failure::with_help(
                format!("{text:?} may be a number, or the board '{board}'"),
                format!(
                    "write {hops}`--teams {text}` for the teams, or `\"[{text}]\"` for the board"
                ),
            ));
        }
        Ok(board)
    }

    /// Whether a BOARD, `--teams` or `--gaps` gives the start.
    pub fn has_start(&self) -> Result<bool, Failure> {
        Ok(self.board()?.is_some() || self.has_sizes())
    }

    /// The team sizes, unless `--frogs` may be meant to give them.
    pub fn teams(&self) -> Result<Teams, Failure> {
        let sizes = self.frogs.as_ref().and_then(|frogs| frogs.sizes.as_ref());
        if let (Some(sizes), None, None) = (sizes, self.teams, self.board()?) {
            return Err(Failure::with_help(
                "the digits of --frogs may be the size of the teams, or the signs for the frogs",
                format!(
                    "write `--teams {sizes}` instead for the size, or add `--teams 3` for the signs"
                ),
            ));
        }
        Ok(self.teams.unwrap_or(Teams { right: 3, left: 3 }))
    }

    pub fn parser(&self) -> BoardParser {
        BoardParser(self.frogs.as_ref().map(|frogs| frogs.legend))
    }
}

/// Reads a board that the user wrote, with or without `--frogs`.
#[derive(Clone, Copy)]
pub struct BoardParser(pub Option<Legend>);

impl BoardParser {
    /// The signs of `--frogs`, or else the arrows.
    pub fn legend(self) -> Legend {
        (self.0).unwrap_or_else(|| "><_".parse().expect("the arrows are a legend"))
    }

    pub fn read(self, text: &str) -> Result<Board, Failure> {
        let parsed = (self.0).map_or_else(|| text.parse(), |legend| legend.parse_board(text));
        parsed.map_err(|error| match error.kind() {
            ParseErrorKind::TooLong(_) => Failure::with_help(error, USE_GREEDY),
            ParseErrorKind::NoHeading => Failure::with_help(
                error,
                "add --frogs LR if L heads right and R heads left, with your own two signs",
            ),
            _ => Failure::input(error),
        })
    }
}
