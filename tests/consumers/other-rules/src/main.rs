//! It runs as a release build with no feature, and never calls `verify`.

#[path = "../../../games/src/rules.rs"]
#[allow(dead_code)]
mod rules;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use frogtable::include_tablebase;
use frogtable::tablebase::{OtherRules, Puzzle, UnknownState};
use rules::{RING, Ring, Stairs};

macro_rules! assert_refused {
    ($type:ty = $puzzle:expr) => {{
        include_tablebase!(TABLE: $type = $puzzle);
        for state in 0..64 {
            assert_eq!(TABLE.distance(state), Err(UnknownState), "{}", stringify!($puzzle));
            assert_eq!(TABLE.probe(state), Err(UnknownState));
            assert!(TABLE.line(state).is_err() && TABLE.rated_moves(state).is_err());
        }
        assert_eq!(TABLE.check(), Err(OtherRules));
    }};
}

static CHECKS: AtomicU32 = AtomicU32::new(0);

/// The ring with this goal. Only a check asks for its starts, so it counts those.
struct Counted(u8);

impl Puzzle for Counted {
    type State = u8;
    type Move = u8;

    fn starts(&self) -> impl IntoIterator<Item = u8> {
        CHECKS.fetch_add(1, Relaxed);
        RING.starts()
    }

    fn is_goal(&self, place: u8) -> bool {
        place == self.0
    }

    fn moves(&self, place: u8) -> impl IntoIterator<Item = (u8, u8)> {
        RING.moves(place)
    }

    fn key(&self, place: u8) -> u64 {
        RING.key(place)
    }
}

fn main() {
    assert_refused!(Ring = Ring { goal: 41, ..RING });
    assert_refused!(Ring = Ring { cost: 2, ..RING });
    assert_refused!(
        Ring = Ring {
            steps: [3, 1],
            ..RING
        }
    );
    assert_refused!(Ring = Ring { shift: 29, ..RING });
    assert_refused!(Ring = Ring { start: 1, ..RING });
    assert_refused!(Stairs = Stairs::EVEN);

    // Either verdict is reached once.
    assert_refused!(Counted = Counted(41));
    assert_eq!(CHECKS.load(Relaxed), 1);
    include_tablebase!(TABLE: Counted = Counted(RING.goal));
    assert_eq!((TABLE.check(), CHECKS.load(Relaxed)), (Ok(()), 2));
    // Thirteen moves of 3, and one of 1.
    assert_eq!((TABLE.distance(0), CHECKS.load(Relaxed)), (Ok(Some(14)), 2));
    println!("it does");
}
