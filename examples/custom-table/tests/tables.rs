use custom_table::{FAST_WIDE_SWAP, PAR, SMALL_WIDE_SWAP, STRICT_CROSSING, WIDE_SWAP, resume};
use frogtable::{Board, Over, Rules, Storage};

#[test]
fn the_wide_swap_is_right_and_approved() {
    assert_eq!(WIDE_SWAP.verify(), Ok(()));
    assert_eq!(WIDE_SWAP.rules(), Rules::SWAP);
    assert_eq!(WIDE_SWAP.start().to_string(), ">>>>___<<<<");
    assert_eq!(
        WIDE_SWAP.fingerprint().to_string(),
        "5a6af35e193c170e9e2cc7965e6c6622db09d60896b34cb37c4d85932d3b5fab"
    );
}

#[test]
fn every_form_says_the_same_of_any_board() {
    assert_eq!(FAST_WIDE_SWAP.verify(), Ok(()));
    // Every board of up to 11 stones, with any teams, and the longest.
    let bits = (0..1 << 22).chain([u64::MAX]);
    for board in bits.flat_map(Board::from_bits) {
        assert_eq!(FAST_WIDE_SWAP.probe(board), WIDE_SWAP.probe(board));
        assert_eq!(SMALL_WIDE_SWAP.probe(board), WIDE_SWAP.probe(board));
    }
}

#[test]
fn the_strict_crossing_is_right_and_approved() {
    assert_eq!(STRICT_CROSSING.verify(), Ok(()));
    assert_eq!(
        STRICT_CROSSING.rules(),
        Rules::CROSSING.with_over(Over::Opponent)
    );
    assert_eq!(STRICT_CROSSING.start().to_string(), ">>>_<<<");
    assert_eq!(
        STRICT_CROSSING.fingerprint().to_string(),
        "03edfa8eca75e95f7f4ac2cb35c9b3288ff3591974b09bccf7607f56651c0ed7"
    );
    assert_eq!(PAR, 27);
}

#[test]
fn a_game_resumes_only_on_the_table_that_it_was_played_on() {
    let (board, stamp) = (SMALL_WIDE_SWAP.start(), SMALL_WIDE_SWAP.fingerprint());
    assert_eq!(resume(&stamp.to_string(), board.to_bits()), Some(board));
    let other = STRICT_CROSSING.fingerprint();
    assert_eq!(resume(&other.to_string(), board.to_bits()), None);
}

#[test]
fn each_table_has_the_storage_that_suits_it() {
    assert_eq!(WIDE_SWAP.storage(), Storage::Hashed);
    assert_eq!(SMALL_WIDE_SWAP.storage(), Storage::Compact);
    assert_eq!(FAST_WIDE_SWAP.storage(), Storage::Compact);
    assert_eq!(STRICT_CROSSING.storage(), Storage::Array);
}
