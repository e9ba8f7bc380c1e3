use std::fmt::Debug;

use frogtable::tables::CROSSING_2;
use frogtable::{Board, Frog, Hops, Landing, Move, Outcome, Over, Rules, Stone};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::board;

/// Takes `value` through a format for people and a binary one, and returns its JSON.
fn round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) -> String {
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    let config = bincode::config::standard();
    let bytes = bincode::serde::encode_to_vec(&value, config).unwrap();
    assert_eq!(
        bincode::serde::decode_from_slice::<T, _>(&bytes, config)
            .unwrap()
            .0,
        value
    );
    json
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn values_have_the_documented_forms() {
    assert_eq!(round_trip(board(">>_<")), r#"">>_<""#);
    assert_eq!(round_trip([Frog::Left, Frog::Right]), r#"["left","right"]"#);
    assert_eq!(
        round_trip([Over::Opponent, Over::Frog]),
        r#"["opponent","frog"]"#
    );
    assert_eq!(
        round_trip([Landing::Stone(Stone::new(4).unwrap()), Landing::Bank]),
        r#"[{"stone":4},"bank"]"#
    );
    assert_eq!(
        round_trip([Outcome::Solved, Outcome::Dead]),
        r#"["solved","dead"]"#
    );
    assert_eq!(
        round_trip(CROSSING_2.probe(board("_<___")).unwrap()),
        r#"{"solvable":{"distance":1,"best":{"from":1,"hop":-2,"stones":5}}}"#
    );
    assert_eq!(
        round_trip(Rules::CROSSING),
        r#"{"hops":[1,2],"over":"anything","backward":false,"banks":true}"#
    );
    round_trip(
        Rules::SWAP
            .with_hops(Hops::new(&[1, 2, 3, 4]).unwrap())
            .with_backward(true),
    );
    round_trip(CROSSING_2.entries().collect::<Vec<_>>());
    round_trip(
        Rules::CROSSING
            .moves(board(&">".repeat(32)))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn a_board_is_its_integer_in_a_binary_format() {
    let config = bincode::config::legacy();
    let bytes = bincode::serde::encode_to_vec(board(">_<"), config).unwrap();
    assert_eq!(bytes, 0b10_11_01_u64.to_le_bytes());
    assert!(bincode::serde::decode_from_slice::<Board, _>(&[0; 8], config).is_err());
}

#[test]
fn values_are_validated_on_the_way_in() {
    assert_refused::<Board>(r#"">>> <<<""#, "may mean a gap");
    assert_refused::<Board>("1110222", "a board such as");
    assert_refused::<Stone>("32", "0 to 31");
    assert_refused::<Hops>("[]", "no hops");
    assert_refused::<Hops>("[1,9]", "hop of 9");
    assert_refused::<Hops>("[1,2,3,4,4]", "length 5, expected a list of one to four");
    assert_refused::<Move>(r#"{"from":1,"hop":0,"stones":5}"#, "1 to 4");
    assert_refused::<Move>(r#"{"from":1,"hop":-128,"stones":5}"#, "1 to 4");
    assert_refused::<Move>(r#"{"from":5,"hop":-1,"stones":5}"#, "starts on");
    assert_refused::<Move>(r#"{"from":5,"hop":-1,"stones":33}"#, "starts on");
    assert_refused::<Move>(r#"{"from":0,"hop":-2,"stones":5}"#, "ends on");
    assert_refused::<Move>(r#"{"from":4,"hop":2,"stones":5}"#, "ends on");
    assert_refused::<Outcome>(
        r#"{"solvable":{"distance":0,"best":{"from":1,"hop":1,"stones":5}}}"#,
        "at least 1",
    );
    assert_refused::<Rules>(
        r#"{"hops":[1],"over":"frog","backwards":true,"banks":true}"#,
        "unknown field",
    );
}
