//! The pars, the proof of the table, and what a bad level is told.

#[path = "../src/pack.rs"]
mod pack;

use std::process::Command;

use frogtable::tablebase::VerifyError;
use rush_hour::rules::{self, RushHour};
use rush_hour::{LEVELS, TABLE};

#[test]
fn the_table_is_proven() -> Result<(), VerifyError> {
    TABLE.verify()
}

// The last two are Michael Fogleman's. A separate solver gave the others.
#[test]
fn each_level_has_its_par() {
    let par = |level| {
        TABLE
            .distance(TABLE.puzzle().start(level))
            .unwrap()
            .unwrap()
    };
    let pars = Vec::from_iter((0..LEVELS.len()).map(par));
    assert_eq!(pars, [3, 5, 7, 9, 10, 12, 14, 17, 22, 51, 60]);
}

// `cargo test -- --nocapture` shows the sizes.
#[test]
fn one_table_has_the_states_of_a_table_for_each_level() {
    let measure = |levels| {
        let pack = RushHour { levels };
        let solved = pack::solve(&pack).unwrap();
        (solved.states().len(), solved.tablebase().size_in_bytes())
    };
    let (states, bytes): (Vec<_>, Vec<_>) = LEVELS.chunks(1).map(measure).unzip();
    assert_eq!(
        states,
        [
            345, 260, 1119, 1254, 2947, 2530, 483, 2706, 1218, 4780, 2332
        ]
    );
    let ((all, one), each) = (measure(LEVELS), bytes.iter().sum::<usize>());
    assert_eq!(all, states.iter().sum());
    println!("{all} states: {one} bytes in one table, {each} in a table for each level");
}

#[test]
fn a_level_is_played_to_its_end() {
    let run = Command::new(env!("CARGO_BIN_EXE_rush-hour"))
        .arg("Driveway")
        .output();
    let text = String::from_utf8(run.unwrap().stdout).unwrap();
    assert!(
        text.starts_with(". . . . . .\n. . . B C .\n. A A B C .\n"),
        "{text}"
    );
    assert!(
        text.contains("3. A right 3\n") && text.contains(". . . . A A\n"),
        "{text}"
    );
}

#[test]
fn a_byte_order_mark_and_other_line_ends_change_no_level() {
    for end in [" \r\n", "\r"] {
        let text = include_str!("../levels.txt").replace('\n', end);
        assert_eq!(pack::read(&format!("\u{feff}{text}")).unwrap(), LEVELS);
    }
}

#[test]
fn a_malformed_level_is_named() {
    #[rustfmt::skip]
    let faults = [
        ("AAoooo oooooo", "it has 12 cells"),
        ("AAoooo oooooo oooooo oooooo oooooo ooooo0", "'0' is not a capital"),
        ("AAoooo oooooo oooooo oooooo oooooo oooooB", "the car B is not 2 or more"),
        ("AAoooB Booooo oooooo oooooo oooooo oooooo", "the car B is not 2 or more"),
        ("AAoooo BBoooo Booooo oooooo oooooo oooooo", "the car B is not 2 or more"),
        ("AAoooo BBoBBo oooooo oooooo oooooo oooooo", "the car B is not 2 or more"),
        ("BBoooo oooooo oooooo oooooo oooooo oooooo", "it needs a car A"),
        ("Aooooo Aooooo oooooo oooooo oooooo oooooo", "it needs a car A"),
        ("AABBCC DDEEFF GGHHII JJKKLL MMNNOO PPQQoo", "it has over 16 cars"),
    ];
    for (cells, fault) in faults {
        let error = pack::read(&format!("# One level.\nBad: {cells}")).unwrap_err();
        assert!(
            error.starts_with(&format!("line 2, level \"Bad\": {fault}")),
            "{error}"
        );
    }
    let good = format!("Good: AA{}\n", "o".repeat(34));
    for (text, fault) in [
        (good.repeat(2), "line 2, level \"Good\": an earlier level"),
        (good.replace(':', ""), "line 1: write a name"),
        (String::new(), "it has 0 levels"),
    ] {
        assert!(pack::read(&text).unwrap_err().starts_with(fault), "{fault}");
    }
}

#[test]
fn each_level_that_cannot_be_won_is_named() {
    let text = format!(
        "Wall: AAx{0}\nOpen: AAo{0}\nNose to tail: AABB{1}",
        "o".repeat(33),
        "o".repeat(32)
    );
    let levels = &pack::read(&text).unwrap();
    let error = pack::solve(&RushHour { levels }).unwrap_err().to_string();
    assert_eq!(
        error,
        r#"these levels cannot be won: ["Wall", "Nose to tail"]"#
    );
}
