//! The binary serde forms. People keep them in saved games, so this list only grows.

#[cfg(feature = "serde")]
#[test]
fn each_value_type_keeps_its_binary_serde_form() {
    use crate::common::board;
    use frogtable::{Frog, Hops, Landing, Outcome, Over, Rating, Rules, Stone};

    #[track_caller]
    fn pinned<T>(value: T, bytes: &[u8])
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        let config = bincode::config::standard();
        let written = bincode::serde::encode_to_vec(&value, config).unwrap();
        assert_eq!(written, bytes);
        let read = bincode::serde::decode_from_slice(bytes, config).unwrap();
        assert_eq!(read, (value, bytes.len()));
    }

    let stone = Stone::new(4).unwrap();
    let best = Rules::SWAP.moves(board(">>_><<<")).last().unwrap();
    let hops = Hops::new(&[1, 3]).unwrap();
    pinned(board(">_<"), &[0b10_11_01]);
    pinned(stone, &[4]);
    pinned([Frog::Left, Frog::Right], &[0, 1]);
    pinned([Over::Opponent, Over::Frog, Over::Anything], &[0, 1, 2]);
    pinned([Landing::Stone(stone), Landing::Bank], &[0, 4, 1]);
    pinned(best, &[4, 0xfe, 7]);
    pinned([Outcome::Solved, Outcome::Dead], &[0, 2]);
    let distance = 14;
    pinned(Outcome::Solvable { distance, best }, &[1, 14, 4, 0xfe, 7]);
    pinned([Rating::Best, Rating::Slower(5)], &[0, 1, 5]);
    pinned([Rating::DeadEnd, Rating::AlreadyLost], &[2, 3]);
    pinned(hops, &[2, 1, 3]);
    pinned(Rules::CROSSING.with_hops(hops), &[2, 1, 3, 2, 0, 1]);
    pinned(Rules::SWAP.with_backward(true), &[2, 1, 2, 0, 1, 0]);
}
