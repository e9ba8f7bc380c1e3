use frogtable::generate::{build, Solver};
use frogtable::{tablebase, Board, Hops, Rules};

/// Counting down to a goal, in steps that may miss it.
struct Count {
    goal: u8,
    step: u8,
    keys: u8,
}

impl tablebase::Puzzle for Count {
    type State = u8;
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = u8> {
        0..4
    }

    fn is_goal(&self, count: u8) -> bool {
        count == self.goal
    }

    fn moves(&self, count: u8) -> impl IntoIterator<Item = ((), u8)> {
        count.checked_sub(self.step).map(|next| ((), next))
    }

    fn key(&self, count: u8) -> u64 {
        (count % self.keys).into()
    }
}

/// A line from -10 to 10 with the goal at one end, which is no mirror image of the other.
struct Line;

impl tablebase::Puzzle for Line {
    type State = i8;
    type Move = i8;

    fn starts(&self) -> impl IntoIterator<Item = i8> {
        [0]
    }

    fn is_goal(&self, place: i8) -> bool {
        place == 10
    }

    fn moves(&self, place: i8) -> impl IntoIterator<Item = (i8, i8)> {
        let moves = [-1, 1].map(|step| (step, place + step));
        moves.into_iter().filter(|(_, next)| next.abs() <= 10)
    }

    fn key(&self, place: i8) -> u64 {
        (place + 10) as u64
    }

    fn canonical(&self, place: i8) -> i8 {
        place.abs()
    }
}

fn main() {
    println!("cargo:rerun-if-env-changed=MISTAKE");
    let mistake = std::env::var("MISTAKE").unwrap_or_default();
    // A file of the script's own, and a table from a second call, must both stay.
    let own = std::env::var("OUT_DIR").unwrap() + "/OWN.rs";
    std::fs::write(own, "pub const OWN: () = ();").unwrap();
    build(|out| {
        Ok(out.emit(
            "FIRST",
            Solver::new(Rules::SWAP, "<".parse()?).solve()?.table(),
        )?)
    });

    print!("solving... ");
    build(|out| {
        let (goal, step, keys) = match mistake.as_str() {
            "key" => (0, 1, 2),
            "dead" => (0, 2, 4),
            "no-goal" => (9, 1, 4),
            _ => (0, 1, 4),
        };
        match mistake.as_str() {
            "symmetry" => drop(tablebase::Solver::new(&Line).solve()?),
            "slow" => std::thread::sleep(std::time::Duration::from_secs(5)),
            _ => {}
        }
        let count = Count { goal, step, keys };
        let solver = tablebase::Solver::new(&count);
        out.emit_tablebase("COUNT", solver.solve()?.tablebase())?;
        out.emit_tablebase("ALIVE", solver.without_dead_ends().solve()?.tablebase())?;

        let swap = Solver::new(Rules::SWAP, ">_<".parse()?);
        let (name, solver) = match mistake.as_str() {
            "name" => ("my table", swap),
            "board" => ("T", swap.with_goal("L_R".parse()?)),
            "goal" => ("T", swap.with_goal("<_<".parse()?)),
            "hops" => (
                "T",
                Solver::new(Rules::SWAP.with_hops(Hops::new(&[9])?), ">_<".parse()?),
            ),
            "memory" => (
                "T",
                Solver::new(Rules::CROSSING, Board::from_teams(10, 1, 10)?),
            ),
            "size" => ("T", Solver::new(Rules::SWAP, Board::from_teams(13, 1, 13)?)),
            "renamed" => ("U", swap),
            "dead" => ("T", Solver::new(Rules::SWAP, "_>><<".parse()?)),
            _ => ("T", swap),
        };
        Ok(out.emit(name, solver.solve()?.table())?)
    });
}
