//! Probes, plays and walks, on boards that the compiler cannot see.

#![no_std]
#![no_main]

#[path = "../m0.rs"]
mod m0;

use core::hint::black_box;

fn main() {
    let table = m0::table();
    let (board, rules) = (black_box(table.start()), table.rules());
    let _ = black_box(table.probe(board));
    for mv in rules.moves(board) {
        let _ = black_box(rules.play(black_box(board), black_box(mv)));
        let _ = black_box(rules.find_move(board, black_box(mv.from()), black_box(mv.to())));
    }
    table.line(board).into_iter().flatten().for_each(sink);
    table
        .rated_moves(board)
        .into_iter()
        .flatten()
        .for_each(sink);
    table.entries().for_each(sink);
}

fn sink<T>(item: T) {
    black_box(item);
}
