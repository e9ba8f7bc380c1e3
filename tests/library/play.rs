//! The game in `examples/play.rs`, played through its prompt.

#[path = "../../examples/play.rs"]
#[expect(dead_code, reason = "`main` only connects the game to the terminal")]
mod example;

fn play(input: &str) -> String {
    let mut screen = Vec::new();
    example::game(&mut input.as_bytes(), &mut screen).unwrap();
    String::from_utf8(screen).unwrap()
}

#[test]
fn a_game_hints_warns_undoes_and_scores() {
    // Only the start of swap 2+2 is 8 moves from the goal.
    let moves = "3 2\n1-3\n0\n(2, 0)\n4->2\n3 4\n1 3\n2 to 1\n";
    let screen = play(&format!(
        "swap 9\nswap 2\n0\n8\nundo\n0 2\nhint\n1 2\n0 1\nhint\nundo\nundo\n?\n{moves}"
    ));
    let mut rest = screen.as_str();
    for words in [
        "no such table",
        "Give a number",
        "nothing to undo",
        "Illegal: frogs may jump only over the other team.",
        "Try 1 to 2: 8 to go.",
        "Dead end!",
        "No move helps",
        "Type a move",
        "Solved in 8. That is par!",
    ] {
        rest = rest
            .split_once(words)
            .unwrap_or_else(|| panic!("no {words:?} in {screen}"))
            .1;
    }
    assert!(play("crossing 2\n11\n").ends_with("Move? "));
}

#[test]
fn a_slow_move_is_pointed_out_and_costs_the_par() {
    // In crossing 1+1, `><<` and `>><` are 5 moves from the goal, and `1 bank` makes both `>_<`.
    let screen = play("crossing 1\n5\n1 bank\n0\n1 bank\n2\n2 1\n1 0\n0\n");
    for words in ["Say where it lands", "by 1.", "Solved in 6, 1 over par."] {
        assert!(screen.contains(words), "no {words:?} in {screen}");
    }
}
