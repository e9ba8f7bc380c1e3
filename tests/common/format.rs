//! A table file's bytes, written from `docs/file-format.md` and the reference solver's answers.

use std::collections::BTreeMap;

use super::reference::{self, Answer, Rules};

/// Where the answers begin.
pub const HEADER: usize = 39;

/// A table that a test is free to spoil.
#[derive(Clone)]
pub struct Draft {
    pub rules: Rules,
    pub start: String,
    pub goal: String,
    pub answers: BTreeMap<String, Answer>,
    pub array: bool,
}

fn digit(stone: u8) -> usize {
    b"<>_".iter().position(|&sign| sign == stone).unwrap()
}

pub fn bits(board: &str) -> u64 {
    (board.bytes()).fold(0, |bits, stone| bits << 2 | (digit(stone) as u64 + 1))
}

/// The move byte, and the distance as two bytes.
pub fn answer_bytes((distance, best): &(u16, Option<reference::Move>)) -> [u8; 3] {
    let code = best.as_ref().map_or(1, |mv| {
        8 * mv.from as u8 + 4 * u8::from(mv.hop < 0) + mv.hop.unsigned_abs() - 1
    });
    [code, *distance as u8, (distance >> 8) as u8]
}

impl Draft {
    /// A wrong answer for `board` also contradicts those one move before it, so any may be named.
    #[track_caller]
    pub fn assert_blames(&self, error: frogtable::VerifyError, board: &str) {
        let named = error.board().expect(board).to_string();
        let leads_to_it = || (self.rules.moves(&named).iter()).any(|mv| mv.after == board);
        assert!(named == board || leads_to_it(), "{board}: {error}");
    }

    pub fn new(puzzle: &str, start: &str, array: bool) -> Self {
        let rules = Rules::parse(puzzle);
        let goal = rules.default_goal(start);
        Self {
            answers: rules.solve(&goal),
            start: start.into(),
            goal,
            rules,
            array,
        }
    }

    pub fn rule_bytes(&self) -> [u8; 4] {
        let Rules {
            hops,
            over,
            backward,
            banks,
        } = &self.rules;
        let over = ["opponent", "frog", "anything"]
            .iter()
            .position(|name| name == over);
        let hops = hops.iter().map(|length| 1 << (length - 1)).sum();
        [
            hops,
            over.unwrap() as u8,
            u8::from(*backward),
            u8::from(*banks),
        ]
    }

    pub fn answer_bytes(&self) -> Vec<u8> {
        if self.array {
            let mut cells = vec![0xff; 2 * 3usize.pow(self.goal.len() as u32)];
            for (board, answer) in &self.answers {
                let at = 2 * board.bytes().fold(0, |n, stone| 3 * n + digit(stone));
                cells[at..at + 2]
                    .copy_from_slice(&answer.as_ref().map_or([0; 3], answer_bytes)[..2]);
            }
            return cells;
        }
        let entry = |(board, answer): (&String, &Answer)| {
            Some(
                [
                    &bits(board).to_le_bytes()[..],
                    &answer_bytes(answer.as_ref()?),
                ]
                .concat(),
            )
        };
        self.answers.iter().filter_map(entry).flatten().collect()
    }

    pub fn file(&self) -> Vec<u8> {
        self.framed(1, u8::from(!self.array), &self.answer_bytes())
    }

    /// The file of version 2, at this stride.
    pub fn compact_file(&self, stride: usize) -> Vec<u8> {
        self.framed(2, 2, &super::diagram::Diagram::new(self, stride).bytes())
    }

    pub fn framed(&self, version: u16, storage: u8, answers: &[u8]) -> Vec<u8> {
        let pieces: [&[u8]; 9] = [
            b"\x89FROGTB\n",
            &version.to_le_bytes(),
            &self.rule_bytes(),
            &bits(&self.start).to_le_bytes(),
            &bits(&self.goal).to_le_bytes(),
            &[storage],
            &(answers.len() as u64).to_le_bytes(),
            answers,
            &[0; 4],
        ];
        mended(pieces.concat())
    }

    /// Calls `test` with each table that differs from this one in one entry.
    pub fn each_single_change(&self, mut test: impl FnMut(&str, &Self)) {
        let mut draft = self.clone();
        for (board, answer) in &self.answers {
            let moves = self.rules.moves(board);
            let illegal = reference::Move {
                from: 0,
                to: None,
                hop: -4,
                after: String::new(),
            };
            let others = moves.iter().cloned().chain([illegal]).map(Some);
            let changes: Vec<Answer> = match answer.clone() {
                Some((distance, best)) => (others.map(|mv| Some((distance, mv))))
                    .chain([None, Some((distance + 1, best.clone()))])
                    .chain(distance.checked_sub(1).map(|less| Some((less, best))))
                    .collect(),
                None => others
                    .map(|mv| Some((1, mv)))
                    .chain([Some((0, None))])
                    .collect(),
            };
            let stored = |answer: &Answer| answer.as_ref().map(answer_bytes);
            for change in changes
                .into_iter()
                .filter(|change| stored(change) != stored(answer))
            {
                draft.answers.insert(board.clone(), change);
                test(board, &draft);
            }
            draft.answers.insert(board.clone(), answer.clone());
        }
    }
}

/// The file with the right checksum.
pub fn mended(mut file: Vec<u8>) -> Vec<u8> {
    let (contents, checksum) = file.split_last_chunk_mut().unwrap();
    let step = |crc: u32| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    let crc = contents.iter().fold(!0, |crc, &byte| {
        (0..8).fold(crc ^ u32::from(byte), |crc, _| step(crc))
    });
    *checksum = (!crc).to_le_bytes();
    file
}
