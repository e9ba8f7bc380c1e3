//! The options that name a puzzle, which every command shares.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use frogtable::{Board, BoardError, Frog, Hops, Legend, Over, ParseErrorKind, Rules};

use crate::failure::{Failure, warn};
use crate::memory::MemoryLimit;

const USE_GREEDY: &str =
    "classic swap has no limit with: frogtable solve swap --teams N+M --greedy";
const FOR_A_COUNT: &str =
    "the size of the teams needs --teams, and a list must be one word, as in --hops 1,2";

#[derive(Clone, clap::Args)]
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
    goal: Option<String>,

    /// Use a table file from `frogtable export`, with its rules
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

impl Puzzle {
    /// Whether any word or option says something about a puzzle.
    pub fn is_named(&self) -> bool {
        self.first.is_some() || self.table.is_some() || self.first_option().is_some()
    }

    /// Whether the first word is `crossing` or `swap`.
    pub fn has_name(&self) -> bool {
        matches!(self.first.as_deref(), Some("crossing" | "swap"))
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
        Ok(rules
            .with_hops(self.hops.unwrap_or(rules.hops()))
            .with_over(self.over.unwrap_or(rules.over()))
            .with_backward(self.backward))
    }

    pub fn goal(&self) -> Result<Option<Board>, Failure> {
        let Some(text) = &self.goal else {
            return Ok(None);
        };
        if self.rules()?.banks() {
            return Err(Failure::input(
                "--goal cannot be used with crossing: with banks, the goal is always the empty river",
            ));
        }
        self.read(text)
            .map(Some)
            .map_err(|failure| failure.at("--goal"))
    }

    /// The text of BOARD: the second word, or the first with `--table`.
    pub fn board(&self) -> Result<Option<&str>, Failure> {
        match (&self.table, self.first.as_deref(), self.second.as_deref()) {
            (None, _, board) => Ok(board),
            (_, Some(name @ ("crossing" | "swap")), _) => Err(Failure::input(format!(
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
            Some(text) if self.has_sizes() => Err(Failure::input(format!(
                "{text:?} is taken as BOARD, and a BOARD cannot be used with --teams or --gaps"
            ))),
            Some(text) => self
                .read(text)
                .map_err(|failure| match other_meaning(text) {
                    Some(help) => Failure::with_help(format!("{text:?} is not a BOARD"), help),
                    None => failure.at(format_args!("BOARD {text:?}")),
                }),
            None if self.goal.is_some() => {
                Err(Failure::input("--goal needs a BOARD to start from"))
            }
            None => {
                let Teams { right, left } = self.teams();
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

    /// Warns if BOARD is a board, but was more likely meant as a count.
    pub fn warn_of_count(&self) {
        let text = self.second.as_deref().filter(|text| is_count(text));
        if let Some((text, Ok(board))) = text.map(|text| (text, self.read(text))) {
            warn(
                format!("{text:?} is read as the board '{board}'"),
                format!("{FOR_A_COUNT}; to mean that board, write it in arrows"),
            );
        }
    }

    /// BOARD, or else a table file's own start.
    pub fn start_or(&self, own: Board) -> Result<Board, Failure> {
        self.board()?.map_or(Ok(own), |_| self.start())
    }

    /// Whether a BOARD, `--teams` or `--gaps` gives the start.
    pub fn has_start(&self) -> Result<bool, Failure> {
        Ok(self.board()?.is_some() || self.has_sizes())
    }

    /// Refuses any start, for when the boards come from a list.
    pub fn forbid_start(&self) -> Result<(), Failure> {
        if self.has_start()? {
            return Err(Failure::input(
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
        let refusal = || {
            Failure::with_help(
                "--greedy solves only classic swap from its start: teams that face each other \
                 across one gap, with no other rule than --over frog",
                "drop --greedy, or write: frogtable solve swap --teams N+M --greedy",
            )
        };
        let rules = self.rules()?;
        let classic = [Rules::SWAP, Rules::SWAP.with_over(Over::Frog)].contains(&rules);
        if !classic || self.goal.is_some() || self.gaps.unwrap_or(1) != 1 {
            return Err(refusal());
        }
        let mut teams = self.teams();
        if self.board()?.is_some() {
            let start = self.start()?;
            let [right, left] = [Frog::Right, Frog::Left].map(|frog| start.frog_count(frog));
            if Board::from_teams(right, 1, left) != Ok(start) {
                return Err(refusal());
            }
            (teams.right, teams.left) = (right as u32, left as u32);
        }
        // Jumps over a frog's own team shorten the solution only if there is no other team.
        if rules.over() == Over::Frog && matches!((teams.right, teams.left), (0, 2..) | (2.., 0)) {
            return Err(Failure::with_help(
                "--greedy is not optimal for one team alone with --over frog",
                "drop --greedy or --over frog",
            ));
        }
        Ok(teams)
    }

    /// The signs of `--frogs`, or else the arrows.
    pub fn legend(&self) -> Legend {
        (self.frogs).unwrap_or_else(|| "><_".parse().expect("the arrows are a legend"))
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
            _ => Failure::input(error),
        })
    }
}
