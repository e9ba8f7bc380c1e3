//! Compact files with a good checksum and wrong contents. `Explorer::verify` proves them on their
//! diagrams, and `Table::verify` does so only for large tables.

use frogtable::explore::Explorer;
use frogtable::generate::{Compact, Solver};
use frogtable::{Board, Rules, Table, VerifyError};

use crate::common::diagram::Diagram;
use crate::common::format::{Draft, HEADER, mended};
use crate::common::{self, assert_matches_reference, plain_rules, saved};

fn verify_symbolically(table: Table<'_>) -> Result<(), VerifyError> {
    Explorer::new(table).verify().unwrap()
}

/// Uses a table in every way, and returns whether it is proven. Both proofs must agree.
fn use_and_prove(table: Table<'_>) -> bool {
    for (start, outcome) in table.entries() {
        assert!(outcome.distance() <= Some(table.max_distance()));
        // A forged diagram can have a path for a board of other teams.
        let Ok(line) = table.line(start) else {
            assert!(table.probe(start).is_err());
            continue;
        };
        let mut board = start;
        for (mv, after) in line {
            assert_eq!(table.rules().play(board, mv), Ok(after));
            board = after;
        }
        table
            .rated_moves(start)
            .into_iter()
            .flatten()
            .for_each(drop);
    }
    let explorer = Explorer::new(table);
    assert_eq!(
        explorer.histogram().unwrap().iter().sum::<u64>(),
        table.entries().count() as u64
    );
    explorer.solutions().take(3).for_each(drop);
    explorer.changes_since(table).unwrap();
    if let Ok(compact) = table.to_compact(Compact::Smallest) {
        compact.table().entries().for_each(drop);
    }

    // These tables are small, so `verify` takes a board at a time.
    let is_proven = table.verify().is_ok();
    assert_eq!(verify_symbolically(table).is_ok(), is_proven);
    is_proven
}

#[test]
fn a_changed_weight_a_changed_child_and_a_cut_edge_are_caught() {
    for (puzzle, start) in [
        ("crossing", ">>_<<"),
        ("swap", ">>>_<<<"),
        ("swap --hops 1,3 --over frog", ">>__<<"),
        ("crossing --hops 2,4 --over opponent", ">>_<<<"),
    ] {
        let draft = Draft::new(puzzle, start, false);
        let good = Diagram::new(&draft, 1);
        assert!(use_and_prove(Table::load(&draft.compact_file(1)).unwrap()));
        let mut loaded = [0; 4];
        for (node, edges) in good.nodes.iter().enumerate() {
            for (i, &(child, weight)) in edges
                .iter()
                .enumerate()
                .filter(|(_, edge)| edge.1 < good.max)
            {
                let changes = [
                    (child, weight + 1),
                    (child, weight + 256),
                    (child.saturating_sub(1), weight),
                    (0, good.max + 1),
                ];
                for (kind, change) in changes
                    .into_iter()
                    .enumerate()
                    .filter(|&(_, edge)| edge != (child, weight))
                {
                    let mut forged = good.clone();
                    forged.nodes[node][i] = change;
                    if let Ok(table) = Table::load(&draft.framed(2, 2, &forged.bytes())) {
                        assert!(!use_and_prove(table), "{puzzle}: node {node}, edge {i}");
                        loaded[kind] += 1;
                    }
                }
            }
        }
        assert!(
            !loaded.contains(&0),
            "each kind gets past the loader: {loaded:?}"
        );
    }
}

#[test]
fn every_change_to_one_answer_is_caught_and_named() {
    for (puzzle, start) in [
        ("crossing", ">_<<"),
        ("swap --hops 1,2,4 --over anything", ">>_<_"),
    ] {
        let mut loaded = 0;
        Draft::new(puzzle, start, false).each_single_change(|board, changed| {
            if let Ok(table) = Table::load(&changed.compact_file(1)) {
                loaded += 1;
                let error = verify_symbolically(table).unwrap_err();
                changed.assert_blames(error, board);
                assert_ne!(error.stored(), error.expected());
            }
        });
        assert!(loaded > 30, "only {loaded} files got past the loader");
    }
}

#[test]
fn a_wrong_hop_to_the_bank_is_told_from_the_right_one() {
    let mut draft = Draft::new("crossing", "_>", true);
    let (_, best) = draft.answers.get_mut("_>").unwrap().as_mut().unwrap();
    best.as_mut().unwrap().hop = 2;
    let message = Table::load(&draft.file()).unwrap_err().to_string();
    assert!(message.ends_with("; its stored hop is 2"), "{message}");
}

/// The goal's move 0 to 2 has the code 1. If it led to distance -1, it would give the goal's own
/// answer, and make up for a board that has no move of its own.
#[test]
fn a_negative_answer_is_caught() {
    let mut draft = Draft::new("swap", ">__<", false);
    draft.goal = "><__".into();
    let answers = [
        ("><__", 1),
        ("_<>_", -1),
        ("__><", 29),
        (">_<_", 276),
        ("_>_<", 264),
        (">__<", 512),
    ];
    let answers = answers.map(|(board, answer)| (board.to_owned(), answer));
    let forged = Diagram::from_answers(&draft, answers.into(), 1);
    let file = draft.framed(2, 2, &forged.bytes());
    let verdict = verify_symbolically(Table::load(&file).unwrap());
    assert_eq!(verdict.unwrap_err().board(), Some(common::board("_<>_")));
}

#[test]
fn with_backward_hops_loading_refuses_best_moves_that_circle() {
    let mut draft = Draft::new("swap --backward", ">___", false);
    let back = draft.rules.moves("_>__").pop();
    draft.answers.insert("_>__".into(), Some((2, back)));
    let error = Table::load(&draft.compact_file(1)).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("'_>__' is stored as \"2 to go, play 1 to 0\""),
        "{error}"
    );
}

#[test]
fn a_malformed_diagram_is_refused_by_name() {
    let draft = Draft::new("swap", ">>_<<", false);
    let good = Diagram::new(&draft, 1);
    let refusal = |bytes: &[u8]| {
        Table::load(&draft.framed(2, 2, bytes))
            .unwrap_err()
            .to_string()
    };
    let bytes = good.bytes();
    for (from_end, byte) in [(1, 1), (2, 0), (3, 2), (4, 6), (5, 1)] {
        let mut changed = bytes.clone();
        changed[bytes.len() - from_end] = byte;
        assert!(refusal(&changed).contains("shape"), "{from_end}");
    }
    assert!(refusal(&[]).contains("shape"));
    assert!(refusal(&bytes[3..]).contains("not a whole set"));
    let (last, max) = (good.nodes.len() as u64 - 1, good.max);
    for edges in [
        [(last, 0); 3],
        [(0, 1); 3],
        [(0, 0), (0, max), (0, 0)],
        [(0, 0), (0, max + 2), (0, 0)],
    ] {
        let mut forged = good.clone();
        forged.nodes[2] = edges.into();
        assert!(
            refusal(&forged.bytes()).contains("node 1 of the diagram"),
            "{edges:?}"
        );
    }
    for (version, storage) in [(1, 2), (2, 0), (2, 1)] {
        assert_eq!(
            Table::load(&draft.framed(version, storage, &bytes)).unwrap_err(),
            frogtable::LoadError::Header
        );
    }
}

#[test]
fn a_file_with_random_damage_is_refused_or_safe_and_verifies_only_if_right() {
    let mut rng = fastrand::Rng::with_seed(13);
    let files = [
        Draft::new("crossing", ">>_<<", false).compact_file(1),
        Draft::new("swap", ">_<<", false).compact_file(4),
    ];
    let (mut loaded, mut proven) = (0, 0);
    for round in 0..3_000 {
        let mut file = [
            &files[0],
            &files[1],
            common::VERSION_2_FILES[0].3,
            common::VERSION_2_FILES[1].3,
        ][round % 4]
            .to_vec();
        for _ in 0..rng.usize(1..4) {
            let at = [
                rng.usize(10..HEADER),
                rng.usize(file.len() - 12..file.len()),
            ]
            .get(rng.usize(..8))
            .copied();
            let at = at.unwrap_or(rng.usize(HEADER..file.len()));
            file[at] ^= 1 << rng.u8(..8);
        }
        if let Ok(table) = Table::load(&mended(file)) {
            loaded += 1;
            if use_and_prove(table) {
                proven += 1;
                assert_matches_reference(
                    table,
                    &plain_rules(table.rules()),
                    &table.goal().to_string(),
                );
            }
        }
    }
    assert!(0 < proven && proven + 100 < loaded, "{proven} of {loaded}");
}

#[test]
fn verify_finds_a_fault_among_billions_of_boards() {
    let solver = Solver::new(Rules::SWAP, Board::from_teams(6, 12, 6).unwrap());
    let good = saved(
        solver
            .with_compact(Compact::Smallest)
            .solve()
            .unwrap()
            .table(),
    );
    assert_eq!(Table::load(&good).unwrap().verify(), Ok(()));
    let mut loaded = 0;
    for at in (HEADER..good.len() - 12).step_by(4 * 4001) {
        let mut file = good.clone();
        file[at] ^= 2;
        if let Ok(table) = Table::load(&mended(file)) {
            assert!(table.verify().unwrap_err().board().is_some());
            loaded += 1;
        }
    }
    assert!(loaded > 0);
}

#[test]
fn a_fault_is_found_though_the_diagram_does_not_fit() {
    let mut draft = Draft::new("swap", ">>>_<<<", true);
    let array = draft.answer_bytes().len() as u64;
    draft.answers.insert(">>>_<<<".into(), None);
    let file = draft.compact_file(1);
    let explorer = Explorer::new(Table::load(&file).unwrap()).with_max_memory(array);
    let error = explorer.verify().unwrap().unwrap_err();
    assert_eq!(error.board(), Some(common::board(">>>_<<<")));
}
