//! A level of Sokoban. The player pushes each box onto a target, and cannot pull. Every step is a move.

use frogtable::tablebase::Puzzle;

pub struct Sokoban;

/// `$` is a box, `.` a target, `@` the player and `#` a wall. There is a wall all round, too.
#[rustfmt::skip]
const LEVEL: [&[u8; 7]; 6] = [
    b"-------",
    b"--$--.-",
    b"-$-#-.-",
    b"--$-$.-",
    b"#-$--..",
    b"@---#--",
];

const TARGETS: u64 = cells(b'.');
const FLOOR: u64 = cells(b'-') | cells(b'$') | cells(b'@') | TARGETS;

/// The cells with this sign. Row r and column c are the bit 8r + c.
const fn cells(sign: u8) -> u64 {
    let (mut cells, mut cell) = (0, 0);
    while cell < 48 {
        if cell % 8 < 7 && LEVEL[cell / 8][cell % 8] == sign {
            cells |= 1 << cell;
        }
        cell += 1;
    }
    cells
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Warehouse {
    boxes: u64,
    player: u32,
}

impl Puzzle for Sokoban {
    type State = Warehouse;
    /// The cells that a step adds, modulo 64: right, down, left or up.
    type Move = u32;

    fn starts(&self) -> impl IntoIterator<Item = Warehouse> {
        let (boxes, player) = (cells(b'$'), cells(b'@').trailing_zeros());
        [Warehouse { boxes, player }]
    }

    fn is_goal(&self, state: Warehouse) -> bool {
        state.boxes == TARGETS
    }

    fn moves(&self, state: Warehouse) -> impl IntoIterator<Item = (u32, Warehouse)> {
        [1, 8, 63, 56].into_iter().filter_map(move |step| {
            let player = (state.player + step) % 64;
            let pushed = state.boxes & 1 << player;
            let landed = pushed.rotate_left(step);
            let is_free = (1 << player | landed) & !FLOOR == 0 && landed & state.boxes == 0;
            let boxes = state.boxes ^ pushed ^ landed;
            is_free.then_some((step, Warehouse { boxes, player }))
        })
    }

    fn key(&self, state: Warehouse) -> u64 {
        state.boxes << 6 | u64::from(state.player)
    }

    fn state(&self, key: u64) -> Option<Warehouse> {
        let (boxes, player) = (key >> 6, (key % 64) as u32);
        Some(Warehouse { boxes, player })
    }
}
