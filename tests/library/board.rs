use frogtable::{Board, BoardError, Frog, Stone};

use crate::common::{board, format, reference};

#[test]
fn boards_print_sort_and_count_as_their_text_does() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut texts: Vec<_> = (0..3200)
        .map(|i| reference::random_board(&mut rng, i % 32 + 1))
        .collect();
    let mut boards: Vec<_> = texts.iter().map(|text| board(text)).collect();
    texts.sort();
    boards.sort();
    for (text, board) in texts.iter().zip(boards) {
        assert_eq!(&board.to_string(), text);
        assert_eq!(board.stone_count(), text.len());
        assert_eq!(board.frog_count(Frog::Left), text.matches('<').count());
        assert_eq!(board.frog_count(Frog::Right), text.matches('>').count());
        assert_eq!(Board::from_bits(board.to_bits()), Ok(board));
        assert_eq!(
            Board::from_stones(&board.stones().collect::<Vec<_>>()),
            Ok(board)
        );
    }
    assert_eq!(format!("{:>5} {0:?}", board(">_<")), "  >_< Board(>_<)");
}

#[test]
fn the_integer_of_a_saved_game_never_changes() {
    assert_eq!(board("<").to_bits(), 1);
    assert_eq!(board(">>>_<<<").to_bits(), 0b10_10_10_11_01_01_01);
    assert_eq!(board(&"_".repeat(32)).to_bits(), u64::MAX);
}

#[test]
fn only_the_integers_of_boards_are_accepted() {
    let boards = (1..=8).flat_map(|length| reference::boards(length, [length; 3]));
    let accepted = (0..1 << 16).filter(|&bits| Board::from_bits(bits).is_ok());
    assert!(accepted.eq(boards.map(|text| format::bits(&text))));
    let error = Board::from_bits(1 << 63).unwrap_err();
    assert_eq!(
        error.to_string(),
        "0x8000000000000000 is not the integer form of any board"
    );
}

#[test]
fn a_board_has_one_to_thirty_two_stones() {
    const UNEVEN: Result<Board, BoardError> = Board::from_teams(1, 2, 3);
    assert_eq!(UNEVEN, Ok(board(">__<<<")));
    assert_eq!(Board::from_teams(32, 0, 0), Ok(board(&">".repeat(32))));
    assert_eq!(Board::from_teams(0, 0, 0), Err(BoardError::Empty));
    assert_eq!(Board::from_stones(&[]), Err(BoardError::Empty));
    assert_eq!(
        Board::from_stones(&[None; 33]),
        Err(BoardError::TooLong(33))
    );
    assert!(matches!(
        Board::from_teams(usize::MAX, 2, 1),
        Err(BoardError::TooLong(_))
    ));
    let error = Board::from_teams(16, 1, 16).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the board has 33 stones; the limit is 32"
    );
}

#[test]
fn stones_are_numbered_from_zero_at_the_left() {
    let frogs = [0, 1, 2, 3, 31].map(|index| board(">_<").frog(Stone::new(index).unwrap()));
    assert_eq!(
        frogs,
        [Some(Frog::Right), None, Some(Frog::Left), None, None]
    );
    assert_eq!(Stone::new(32), None);
}
