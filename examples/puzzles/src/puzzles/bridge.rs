//! Bridge and torch. Four walkers cross at most two at a time, with the one torch, at the slower pace.

use core::fmt;

use frogtable::tablebase::Puzzle;

/// Each walker's time to cross.
const MINUTES: [u32; 4] = [1, 2, 5, 10];

const ALL: u8 = 0b1111;

pub struct Bridge;

/// A set of walkers, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walkers(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Banks {
    across: Walkers,
    torch_is_across: bool,
}

impl Bridge {
    pub const START: Banks = Banks {
        across: Walkers(0),
        torch_is_across: false,
    };
}

impl Walkers {
    fn minutes(self) -> impl Iterator<Item = u32> {
        (0..4)
            .filter(move |walker| self.0 >> walker & 1 == 1)
            .map(|walker| MINUTES[walker])
    }
}

impl Puzzle for Bridge {
    type State = Banks;
    type Move = Walkers;

    fn starts(&self) -> impl IntoIterator<Item = Banks> {
        [Self::START]
    }

    fn is_goal(&self, banks: Banks) -> bool {
        banks.across == Walkers(ALL)
    }

    fn moves(&self, banks: Banks) -> impl IntoIterator<Item = (Walkers, Banks)> {
        let with_torch = banks.across.0 ^ if banks.torch_is_across { 0 } else { ALL };
        let parties =
            (1..=ALL).filter(move |party| party.count_ones() <= 2 && party & !with_torch == 0);
        parties.map(move |party| {
            let (across, torch_is_across) =
                (Walkers(banks.across.0 ^ party), !banks.torch_is_across);
            (
                Walkers(party),
                Banks {
                    across,
                    torch_is_across,
                },
            )
        })
    }

    fn key(&self, banks: Banks) -> u64 {
        u64::from(banks.across.0) << 1 | u64::from(banks.torch_is_across)
    }

    fn cost(&self, _: Banks, party: Walkers) -> u32 {
        party.minutes().fold(0, u32::max)
    }
}

impl fmt::Display for Walkers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.minutes()).finish()
    }
}

impl fmt::Display for Banks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (near, far) = (Walkers(self.across.0 ^ ALL), self.across);
        match self.torch_is_across {
            false => write!(f, "{near} torch ===== {far}"),
            true => write!(f, "{near} ===== torch {far}"),
        }
    }
}
