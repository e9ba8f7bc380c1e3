//! From the text of `levels.txt` to a table in which every level can be won. Only `build.rs` and the
//! tests compile this.

use std::error::Error;

use frogtable::generate::Compact;
use frogtable::tablebase::{OwnedTablebase, Solver};

use crate::rules::{Car, Level, MAX_CARS, MAX_LEVELS, RushHour, SIDE};

/// The levels in a text, or the first fault and its line.
pub fn read(text: &str) -> Result<Vec<Level<'_>>, String> {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.flat_map(|line| line.split('\r')).map(str::trim);
    let mut levels: Vec<Level<'_>> = Vec::new();
    for (number, line) in (1..).zip(lines) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let Some((name, cells)) = line.rsplit_once(':') else {
            return Err(format!(
                "line {number}: write a name, a colon and the cells"
            ));
        };
        let name = name.trim();
        let level = match levels.iter().any(|level| level.name == name) {
            true => Err("an earlier level has this name".into()),
            false => level(name, cells),
        };
        levels.push(level.map_err(|fault| format!("line {number}, level {name:?}: {fault}"))?);
    }
    match levels.len() {
        1..=MAX_LEVELS => Ok(levels),
        count => Err(format!("it has {count} levels; give 1 to {MAX_LEVELS}")),
    }
}

fn level<'a>(name: &'a str, text: &str) -> Result<Level<'a>, String> {
    let signs: Vec<char> = text.chars().filter(|sign| !sign.is_whitespace()).collect();
    if let Some(sign) = signs
        .iter()
        .find(|sign| !matches!(sign, 'A'..='Z' | 'o' | '.' | 'x'))
    {
        return Err(format!("{sign:?} is not a capital, o, . or x"));
    }
    if signs.len() != SIDE * SIDE {
        return Err(format!("it has {} cells, and needs 36", signs.len()));
    }
    let cells =
        |sign: char| (signs.iter().rev()).fold(0, |set, &it| set << 1 | u64::from(it == sign));
    let mut cars = [None; MAX_CARS];
    for (index, letter) in ('A'..='Z').filter(|it| signs.contains(it)).enumerate() {
        let car = car(letter, cells(letter));
        let car = car.ok_or(format!("the car {letter} is not 2 or more cells in a line"))?;
        *cars
            .get_mut(index)
            .ok_or(format!("it has over {MAX_CARS} cars"))? = Some(car);
    }
    if !cars[0].is_some_and(|car| car.letter == 'A' && !car.is_upright) {
        return Err("it needs a car A that lies in a row".into());
    }
    let walls = cells('x');
    Ok(Level { name, walls, cars })
}

/// The car that covers just these cells.
fn car(letter: char, cells: u64) -> Option<Car> {
    let (first, length) = (cells.trailing_zeros() as u8, cells.count_ones() as u8);
    let (row, column) = (first / SIDE as u8, first % SIDE as u8);
    let both_ways =
        [(false, row, column), (true, column, row)].map(|(is_upright, lane, start)| Car {
            letter,
            is_upright,
            lane,
            length,
            start,
        });
    (both_ways.into_iter()).find(|car| length >= 2 && car.cells(car.start) == Some(cells))
}

/// The table, or an error that names each level that cannot be won.
pub fn solve<'a>(
    pack: &'a RushHour<'a>,
) -> Result<OwnedTablebase<'a, RushHour<'a>>, Box<dyn Error>> {
    let solved = Solver::new(pack).with_compact(Compact::Smallest).solve()?;
    let is_dead = |&level: &usize| solved.tablebase().distance(pack.start(level)) == Ok(None);
    let dead = (0..pack.levels.len()).filter(is_dead);
    match Vec::from_iter(dead.map(|level| pack.levels[level].name)) {
        names if names.is_empty() => Ok(solved),
        names => Err(format!("these levels cannot be won: {names:?}").into()),
    }
}
