use serde_json::json;

use crate::common::{self, reference};
use crate::run::{puzzle_words, run};

#[test]
fn the_classics_have_their_known_counts() {
    for (puzzle, counts) in [
        ("crossing", [2187, 2072, 1068, 31]),
        ("swap", [140, 72, 72, 42]),
    ] {
        let info = run(&format!("info {puzzle} --format json")).json();
        assert_eq!(
            ["boards", "solvable", "reachable", "reachable_dead"].map(|key| info[key].clone()),
            counts
        );
        assert_eq!(info["storage"], "array");
        let [boards, solvable, reachable, dead] = counts;
        let lines = format!(
            "boards             {boards}\nsolvable           {solvable}\nreachable          {reachable}, of which {dead} dead\n"
        );
        assert!(run(&format!("info {puzzle}")).ok().contains(&lines));
    }
}

#[test]
fn the_chance_that_random_play_wins_is_shown() {
    // In exact fractions, classic swap with n a side is won with probability 2^(1 − n²).
    for (puzzle, chance) in [
        ("crossing >_<", "100%"),
        ("swap _>><<", "0%"),
        ("swap --teams 2", "12.5%"),
        ("swap --teams 4", "1 game in 32768"),
        ("swap --teams 8", "1 game in 9.2e18"),
    ] {
        let row = format!("random play wins   {chance}\n");
        assert!(
            run(&format!("info {puzzle}")).ok().contains(&row),
            "{puzzle}"
        );
    }
    // The step reaches this goal, and the jump passes it.
    assert_eq!(
        run("info swap >__ --goal _>_ --over anything --format json").json()["win_chance"],
        0.5
    );
}

#[test]
fn a_number_of_solutions_past_64_bits_and_a_dead_start_are_reported() {
    let is_wanted = |row: &[&str; 6]| row[3] == "dead" || row[4].parse::<u64>().is_err();
    let rows = Vec::from_iter(common::answers().into_iter().filter(is_wanted));
    assert!(rows.len() >= 4);
    for [puzzle, start, goal, distance, solutions, _] in rows {
        let words = puzzle_words(puzzle, start, goal);
        let info = run(&format!("info {words} --format json")).json();
        assert_eq!(info["solutions"], solutions, "{puzzle} {start}");
        assert_eq!(info["distance"], json!(distance.parse::<u16>().ok()));
    }
}

#[test]
fn the_fingerprint_and_the_largest_distance_are_reported() {
    let [_, puzzle, start, _, farthest, fingerprint] = common::fingerprints().pop().unwrap();
    let info = run(&format!("info {puzzle} {start} --format json")).json();
    assert_eq!(info["max_distance"].to_string(), farthest);
    assert_eq!(info["fingerprint"], fingerprint);
}

#[test]
fn the_histogram_counts_the_boards_at_each_distance() {
    let answers = reference::Rules::parse("crossing --hops 1").solve("_____");
    let at = |distance| {
        answers
            .values()
            .flatten()
            .filter(|answer| answer.0 == distance)
            .count()
    };
    let histogram: Vec<_> = (0..).map(at).take_while(|&count| count > 0).collect();
    let info = run("info crossing --teams 2 --hops 1 --format json").json();
    assert_eq!(info["histogram"], json!(histogram));
}

#[test]
fn the_size_of_the_file_is_told_from_that_of_the_emitted_table() {
    // The emitted sizes are those of the built-in constants, and of the manual's table.
    let hashed = frogtable::tables::SWAP_8.size_in_bytes();
    for (puzzle, emitted) in [
        ("swap", "4374 bytes\n".into()),
        ("swap --teams 8", format!("{hashed} bytes, of which")),
        ("swap --teams 8 --compact", "6356 bytes\n".into()),
        (
            "swap --teams 8 --compact=fastest",
            "69773 bytes, and about".into(),
        ),
        ("swap --teams 4+3", "".into()),
    ] {
        let file = run(&format!("export {puzzle}")).bytes().len();
        let rows = format!("size as a file     {file} bytes\nsize when emitted  {emitted}");
        assert!(
            run(&format!("info {puzzle}")).ok().contains(&rows),
            "{puzzle}"
        );
    }
}
