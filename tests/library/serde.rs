use std::fmt::Debug;

use frogtable::tables::CROSSING_2;
use frogtable::{Board, Frog, Hops, Landing, Move, Outcome, Over, Rating, Rules, Stone};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::common::{board, reference};

trait Value: Serialize + DeserializeOwned + PartialEq + Debug + Clone {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug + Clone> Value for T {}

/// Defines a type that holds a value.
macro_rules! holder {
    ($($item:item)+) => { $(#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)] $item)+ };
}

holder! {
    #[serde(tag = "kind")]
    enum Tagged<T> { Field { value: T }, Whole(T) }
    #[serde(tag = "kind", content = "content")]
    enum Adjacent<T> { Whole(T) }
    #[serde(untagged)]
    enum Untagged<T> { Whole(T) }
    struct Field<T> { value: T }
    struct Flattened<T> { level: u8, #[serde(flatten)] rest: T }
}

#[track_caller]
fn through_json_and_messagepack<T: Value>(value: T) {
    let json = serde_json::to_string(&value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), value);
    for bytes in [rmp_serde::to_vec(&value), rmp_serde::to_vec_named(&value)] {
        let read = rmp_serde::from_slice::<T>(&bytes.unwrap());
        assert_eq!(read.expect(&json), value);
    }
}

#[track_caller]
fn through_self_describing_formats<T: Value>(value: T) {
    through_json_and_messagepack(value.clone());
    let mut bytes = Vec::new();
    ciborium::into_writer(&value, &mut bytes).unwrap();
    assert_eq!(ciborium::from_reader::<T, _>(&bytes[..]).unwrap(), value);
}

/// Takes `value` through every format, alone and where serde buffers it.
fn round_trip<T: Value>(original: T) {
    let value = || original.clone();
    through_self_describing_formats(value());
    through_self_describing_formats(Tagged::Field { value: value() });
    through_self_describing_formats(Untagged::Whole(value()));
    through_self_describing_formats(Adjacent::Whole(value()));
    through_self_describing_formats(Untagged::Whole(Field { value: value() }));
    let (level, rest) = (1, Field { value: value() });
    through_self_describing_formats(Flattened { level, rest });

    let bytes = postcard::to_allocvec(&original).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), original);
    let config = bincode::config::standard();
    let bytes = bincode::serde::encode_to_vec(&original, config).unwrap();
    let read = bincode::serde::decode_from_slice(&bytes, config).unwrap();
    assert_eq!(read, (value(), bytes.len()));
}

#[test]
fn a_board_of_any_length_survives_every_format() {
    let short = (1..=5).flat_map(|stones| reference::boards(stones, [stones; 3]));
    for text in short.chain((6..=32).map(|stones| "_".repeat(stones))) {
        round_trip(board(&text));
    }
}

#[test]
fn structs_and_enums_may_be_flattened_or_tagged_themselves() {
    fn check<T: Value>(rest: T) {
        through_self_describing_formats(Tagged::Whole(rest.clone()));
        through_self_describing_formats(Flattened { level: 1, rest });
    }
    check(Rules::SWAP);
    check(Rules::SWAP.moves(board(">_<")).next().unwrap());
    check(Landing::Stone(Stone::new(4).unwrap()));
    check(CROSSING_2.probe(board(">>_<<")).unwrap());

    // ciborium cannot read a variant without data, of any type, from these two places.
    fn check_without_cbor<T: Value>(rest: T) {
        through_json_and_messagepack(Tagged::Whole(rest.clone()));
        through_json_and_messagepack(Flattened { level: 1, rest });
    }
    check_without_cbor(Frog::Left);
    check_without_cbor(Over::Anything);
    check_without_cbor(Landing::Bank);
    check_without_cbor(Outcome::Dead);
}

#[test]
fn a_number_in_json_is_never_read_as_the_bits_of_a_board() {
    assert_eq!(Board::from_bits(102), Ok(board("<><>")));
    assert_refused::<Board>("102", "a board such as");
    assert_refused::<Tagged<Board>>(r#"{"kind":"Field","value":102}"#, "a board such as");
}

#[track_caller]
fn assert_refused<T: DeserializeOwned + Debug>(json: &str, cause: &str) {
    let error = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

/// They travel as one tuple, since each type costs a copy of every holder in every format.
#[test]
fn values_have_the_documented_forms() {
    use Rating::*;
    let documented = (
        board(">>_<"),
        [Frog::Left, Frog::Right],
        [Over::Opponent, Over::Frog],
        [Landing::Stone(Stone::new(4).unwrap()), Landing::Bank],
        [Outcome::Solved, Outcome::Dead],
        CROSSING_2.probe(board("_<___")).unwrap(),
        [Best, Slower(2), DeadEnd, AlreadyLost],
        Rules::CROSSING,
    );
    let forms = [
        r#"">>_<""#,
        r#"["left","right"]"#,
        r#"["opponent","frog"]"#,
        r#"[{"stone":4},"bank"]"#,
        r#"["solved","dead"]"#,
        r#"{"solvable":{"distance":1,"best":{"from":1,"hop":-2,"stones":5}}}"#,
        r#"["best",{"slower":2},"dead_end","already_lost"]"#,
        r#"{"hops":[1,2],"over":"anything","backward":false,"banks":true}"#,
    ];
    let json = serde_json::to_string(&documented).unwrap();
    assert_eq!(json, format!("[{}]", forms.join(",")));

    let every_hop = Hops::new(&[1, 2, 3, 4]).unwrap();
    round_trip((
        documented,
        Rules::SWAP.with_hops(every_hop).with_backward(true),
        Hops::new(&[1, 3]).unwrap(),
        Stone::new(31).unwrap(),
        Vec::from_iter(CROSSING_2.entries()),
        Vec::from_iter(Rules::CROSSING.moves(board(&">".repeat(32)))),
    ));
}

#[test]
fn a_board_is_its_integer_in_a_binary_format() {
    let config = bincode::config::legacy();
    let bytes = bincode::serde::encode_to_vec(board(">_<"), config).unwrap();
    assert_eq!(bytes, 0b10_11_01_u64.to_le_bytes());
    let error = bincode::serde::decode_from_slice::<Board, _>(&[0; 8], config).unwrap_err();
    assert!(
        error.to_string().contains("not the integer form"),
        "{error}"
    );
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
    assert_refused::<Rating>(r#"{"slower":0}"#, "at least 1");
    assert_refused::<Rules>(
        r#"{"hops":[1],"over":"frog","backwards":true,"banks":true}"#,
        "unknown field",
    );
}
