//! The serde forms that a derive cannot give, because a value is validated or is not stored as its
//! fields. `docs/games.md` lists all the forms.
//!
//! Binary formats hold a variant's position, so the types that derive theirs must keep their order.

use core::fmt;

use serde::de::{self, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rules::{Board, Hops, Move, Stone};
use super::table::Outcome;

/// A number of moves, which is at least 1.
pub fn positive<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
    match u16::deserialize(deserializer)? {
        0 => Err(de::Error::custom("a number of moves is at least 1")),
        moves => Ok(moves),
    }
}

/// [`Outcome`] in its stored order. Its own order makes a probe a fifth quicker.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename = "Outcome")]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
enum StoredOutcome {
    Solved,
    Solvable {
        #[serde(deserialize_with = "positive")]
        distance: u16,
        best: Move,
    },
    Dead,
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredOutcome::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredOutcome::deserialize(deserializer)
    }
}

impl Serialize for Stone {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0)
    }
}

impl<'de> Deserialize<'de> for Stone {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?.into())
            .ok_or_else(|| de::Error::custom("stones are numbered 0 to 31"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Move", deny_unknown_fields)]
struct MoveFields {
    from: Stone,
    hop: i8,
    stones: u8,
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (from, hop, stones) = (self.from(), self.hop(), self.stones.get());
        MoveFields { from, hop, stones }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let MoveFields { from, hop, stones } = MoveFields::deserialize(deserializer)?;
        let end = i16::from(from.0) + i16::from(hop);
        let fault = if !(1..=Hops::MAX).contains(&hop.unsigned_abs()) {
            "a hop is 1 to 4 stones long"
        } else if usize::from(stones) > Board::MAX_STONES || from.0 >= stones {
            "a move starts on a board of at most 32 stones"
        } else if !(-1..=i16::from(stones)).contains(&end) {
            "a move ends on the board, or just past it"
        } else {
            return Ok(Self::new(from, hop, stones));
        };
        Err(de::Error::custom(fault))
    }
}

impl Serialize for Hops {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some formats must know the count beforehand.
        let mut list = serializer.serialize_seq(Some(self.lengths().count()))?;
        for length in self.lengths() {
            list.serialize_element(&length)?;
        }
        list.end()
    }
}

impl<'de> Deserialize<'de> for Hops {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Lengths;

        impl<'de> Visitor<'de> for Lengths {
            type Value = Hops;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list of one to four hop lengths")
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Hops, A::Error> {
                let (mut lengths, mut count) = ([0; Hops::MAX as usize], 0);
                while let Some(length) = list.next_element()? {
                    let slot = lengths.get_mut(count);
                    *slot.ok_or_else(|| de::Error::invalid_length(count + 1, &self))? = length;
                    count += 1;
                }
                Hops::new(&lengths[..count]).map_err(de::Error::custom)
            }
        }

        deserializer.deserialize_seq(Lengths)
    }
}

/// Text such as `">>>_<<<"` in formats for people, and [`Board::to_bits`] in the others.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            serializer.serialize_u64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            Board::from_bits(u64::deserialize(deserializer)?).map_err(de::Error::custom)
        } else if is_messagepack_or_cbor::<D::Error>() {
            deserializer.deserialize_any(BoardVisitor)
        } else {
            deserializer.deserialize_str(BoardVisitor)
        }
    }
}

/// serde buffers the fields of a tagged or untagged enum and of `flatten`, and its buffer always
/// claims to be human-readable. Only the error type `E` still tells the format, and the format
/// decides what a number is: 102 is the bits of `<><>` in CBOR, but `>_<` to a person writing YAML.
fn is_messagepack_or_cbor<E>() -> bool {
    let name = core::any::type_name::<E>();
    ["rmp_serde", "rmpv", "msgpack", "cbor", "ciborium"]
        .iter()
        .any(|format| name.contains(format))
}

/// Reads text, and in MessagePack or CBOR also [`Board::to_bits`].
struct BoardVisitor;

impl Visitor<'_> for BoardVisitor {
    type Value = Board;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a board such as \">>>_<<<\"")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Board, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: de::Error>(self, bits: u64) -> Result<Board, E> {
        match is_messagepack_or_cbor::<E>() {
            true => Board::from_bits(bits).map_err(E::custom),
            false => Err(E::invalid_type(de::Unexpected::Unsigned(bits), &self)),
        }
    }
}
