//! The published answers, and the proof of each constant that the crate ships.

use frogtable::generate::EmitError;
use frogtable::tablebase::{Puzzle, Solver, Tablebase, UnknownState, VerifyError};
use puzzles::klotski::{Pieces, Slide};
use puzzles::pocket_cube::Cube;
use puzzles::*;

#[test]
fn every_table_is_proven() -> Result<(), VerifyError> {
    BRIDGE.verify()?;
    EIGHT_PUZZLE.verify()?;
    FORE_AND_AFT.verify()?;
    HANOI.verify()?;
    KLOTSKI.verify()?;
    NUMBERED_FROGS.verify()?;
    PEG_TRIANGLE.verify()?;
    POCKET_CUBE.verify()?;
    SLIDING_TILES.verify()
}

// Release 0.1.2 gave these, from tables that stored each best move.
#[test]
fn a_pinned_fingerprint_keeps_its_value() {
    #[rustfmt::skip]
    let pins = [
        (BRIDGE.fingerprint(), "b2715688c96e429e4b1314db218cbcd934347ae240b511830fe0b14aa5ed17de"),
        (EIGHT_PUZZLE.fingerprint(), "5b3d1f33d1c09280d1ef53e03f6b3f1e728f5598522211076b03fecd3f332d67"),
        (FORE_AND_AFT.fingerprint(), "fba9c19e8b093afa77cbadd0cf1156e6e1910d9fe2f230496fc4eff112f4eb1a"),
        (HANOI.fingerprint(), "c308fe6a479e5a5ac214a4c0895131582fe7527c2c50744529e669c920a0cec7"),
        (NUMBERED_FROGS.fingerprint(), "b51c2a83fa4621b3084633da270ddf0e57ddf60b26fa131b6f5326b12721a282"),
        (PEG_TRIANGLE.fingerprint(), "6d1d63ea07e569b9330ed9e3edc09497d148f5dc4595ac40ad881ea63c72f683"),
        (SLIDING_TILES.fingerprint(), "aa7111f51e5e55f29cc50a4a9ba5ef4b03787bf285642545a7ddf975ef70b77d"),
    ];
    for (fingerprint, pin) in pins {
        assert_eq!(fingerprint.to_string(), pin);
    }
}

#[test]
fn a_constant_gives_a_c_header_unless_it_has_other_rules() {
    let header = HANOI.c_header("hanoi").unwrap().to_string();
    assert!(header.contains("hanoi_distance(key) == 255"));
    {
        frogtable::include_tablebase!(HANOI: Hanoi = Hanoi { discs: 7 });
        assert!(matches!(
            HANOI.c_header("hanoi").err(),
            Some(EmitError::OtherRules)
        ));
    }
}

/// The distance of the first start.
fn par<P: Puzzle>(table: Tablebase<'_, P>) -> Option<u32> {
    let start = table.puzzle().starts().into_iter().next().unwrap();
    table.distance(start).unwrap()
}

/// The distance of each state of the puzzle that this table is for.
fn distances<P: Puzzle>(table: Tablebase<'_, P>) -> Vec<Option<u32>> {
    let solved = Solver::new(table.puzzle()).solve().unwrap();
    (solved
        .states()
        .map(|(state, _)| table.distance(state).unwrap()))
    .collect()
}

// Folklore.
#[test]
fn the_bridge_takes_17_minutes() {
    assert_eq!(par(BRIDGE), Some(17));
}

// OEIS A089473.
#[test]
fn two_positions_of_the_eight_puzzle_take_31_moves() {
    let distances = distances(EIGHT_PUZZLE);
    let count = |moves| distances.iter().filter(|&&it| it == Some(moves)).count();
    assert_eq!((distances.len(), count(30), count(31)), (181_440, 221, 2));
    assert_eq!(EIGHT_PUZZLE.max_distance(), 31);
    assert_eq!(EIGHT_PUZZLE.distance(EightPuzzle::HARDEST), Ok(Some(31)));
}

// Dudeney. A separate solver counted the states.
#[test]
fn fore_and_aft_takes_46_moves() {
    assert_eq!(par(FORE_AND_AFT), Some(46));
    assert_eq!(distances(FORE_AND_AFT).len(), 133_864);
}

// Lucas.
#[test]
fn hanoi_takes_one_move_less_than_two_to_the_power_of_its_discs() {
    assert_eq!(par(HANOI), Some(255));
    for discs in 1..=9 {
        let puzzle = Hanoi { discs };
        let solved = Solver::new(&puzzle).solve().unwrap();
        assert_eq!(par(solved.tablebase()), Some(2u32.pow(discs) - 1));
        assert_eq!(solved.states().len(), 3usize.pow(discs));
    }
}

// Gardner, 1964. A separate solver counted the states.
#[test]
fn klotski_takes_81_moves() {
    assert_eq!(
        Klotski::START.to_string().replace([' ', '\n'], ""),
        "vQ+v++++vh+v+ss+s..s"
    );
    assert_eq!(par(KLOTSKI), Some(81));
    assert_eq!(distances(KLOTSKI).len(), 13_011);
    assert!(KLOTSKI.size_in_bytes() <= 35_000);
}

/// Klotski, with an entry for each mirror image.
struct Unfolded;

impl Puzzle for Unfolded {
    type State = Pieces;
    type Move = Slide;

    fn starts(&self) -> impl IntoIterator<Item = Pieces> {
        Klotski.starts()
    }

    fn is_goal(&self, pieces: Pieces) -> bool {
        Klotski.is_goal(pieces)
    }

    fn moves(&self, pieces: Pieces) -> impl IntoIterator<Item = (Slide, Pieces)> {
        Klotski.moves(pieces)
    }

    fn key(&self, pieces: Pieces) -> u64 {
        Klotski.key(pieces)
    }
}

#[test]
fn every_state_of_klotski_gets_the_hint_that_it_has_without_the_symmetry() {
    let unfolded = Solver::new(&Unfolded).solve().unwrap();
    assert_eq!(unfolded.states().len(), 25_955);
    for (pieces, _) in unfolded.states() {
        assert_eq!(
            KLOTSKI.probe(pieces),
            Ok(unfolded.tablebase().probe(pieces).unwrap())
        );
    }
}

// Dudeney, Amusements in Mathematics, 214.
#[test]
fn six_numbered_frogs_take_21_moves_and_seven_take_31() {
    assert_eq!(par(NUMBERED_FROGS), Some(21));
    let seven = Solver::new(&NumberedFrogs { frogs: 7 }).solve().unwrap();
    assert_eq!(par(seven.tablebase()), Some(31));
}

// Bell, Solving Triangular Peg Solitaire.
#[test]
fn the_peg_triangle_takes_13_jumps() {
    assert_eq!(par(PEG_TRIANGLE), Some(13));
    assert_eq!(distances(PEG_TRIANGLE).len(), 3_016);
}

// OEIS A079761.
#[test]
fn the_pocket_cube_takes_11_turns_at_most_and_two_bits_a_state() {
    let mut counts = [0; 12];
    for distance in distances(POCKET_CUBE) {
        counts[distance.unwrap() as usize] += 1;
    }
    let published = [
        1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644,
    ];
    assert_eq!(counts, published);
    assert_eq!(POCKET_CUBE.distance(PocketCube::HARDEST), Ok(Some(11)));
    assert!(POCKET_CUBE.size_in_bytes() * 8 <= 2 * 3_674_160);
}

#[test]
fn a_cube_with_one_corner_twisted_is_unknown() {
    for place in 0..7 {
        let twisted = Cube(PocketCube::SOLVED.0 | 1 << (5 * place));
        assert_eq!(POCKET_CUBE.probe(twisted), Err(UnknownState));
    }
}

// Flach, Simply Logical, 6.1.
#[test]
fn the_sliding_tiles_cost_14() {
    assert_eq!(par(SLIDING_TILES), Some(14));
    assert_eq!(distances(SLIDING_TILES).len(), 140);
}
