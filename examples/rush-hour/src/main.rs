//! Lists each level with its par and its first hint, or plays the one that is named.

use std::error::Error;

use frogtable::tablebase::Outcome;
use rush_hour::rules::{Position, SIDE};
use rush_hour::{LEVELS, TABLE};

fn main() -> Result<(), Box<dyn Error>> {
    let Some(name) = std::env::args().nth(1) else {
        for (index, level) in LEVELS.iter().enumerate() {
            match TABLE.probe(TABLE.puzzle().start(index))? {
                Outcome::Solvable { distance, best } => {
                    println!("{:12} par {distance:2}, hint: {best}", level.name);
                }
                outcome => println!("{:12} {outcome:?}", level.name),
            }
        }
        return Ok(());
    };
    let level = LEVELS.iter().position(|level| level.name == name);
    let start = TABLE.puzzle().start(level.ok_or("no level has that name")?);
    println!("{}", grid(start));
    for (number, (slide, position)) in (1..).zip(TABLE.line(start)?) {
        println!("{number}. {slide}\n{}", grid(position));
    }
    Ok(())
}

fn grid(position: Position) -> String {
    let cars = TABLE
        .puzzle()
        .cars(position)
        .map(|(car, cells)| (car.letter, cells));
    let pieces = Vec::from_iter(cars.chain([('x', LEVELS[position.level].walls)]));
    let sign = |cell: usize| {
        let piece = pieces.iter().find(|(_, cells)| cells >> cell & 1 == 1);
        let end = if cell % SIDE == SIDE - 1 { '\n' } else { ' ' };
        [piece.map_or('.', |&(sign, _)| sign), end]
    };
    (0..SIDE * SIDE).flat_map(sign).collect()
}
