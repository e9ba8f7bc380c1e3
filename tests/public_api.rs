//! A program that uses every public item, by its path, with its types written out.
//!
//! It stands for the programs written against a release. Add to it, and never change it to make it
//! compile: that would be a break.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;

use frogtable::{
    Board, BoardError, DomainError, Entries, Frog, Greedy, GreedyMove, Hops, HopsError, Landing,
    Legend, LegendError, Line, Move, MoveError, Moves, Outcome, Over, ParseError, ParseErrorKind,
    RatedMoves, Rules, Stone, Storage, Table, VerifyError,
};

/// Fails to compile unless each type has these traits, and can go to another thread.
macro_rules! implements {
    ([$($bounds:tt)*] $($type:ty),+) => {
        const _: () = {
            const fn check<T: Debug + Send + Sync + Unpin + $($bounds)*>() {}
            $(check::<$type>();)+
        };
    };
}

/// Fails to compile unless each pattern can match the type.
macro_rules! has_variants {
    ($type:ident: $($pattern:pat),+) => {
        const _: fn($type) -> bool = |value| {
            use $type::*;
            $(matches!(value, $pattern))||+
        };
    };
}

/// The value of a `const fn` that did not fail.
macro_rules! ok {
    ($result:expr) => {
        match $result {
            Ok(value) => value,
            Err(_) => panic!(),
        }
    };
}

implements!([Copy + Eq + Hash] Frog, Legend);
implements!([Copy + Eq + Hash + Display] Board, GreedyMove, Hops, Landing, Move, Outcome);
implements!([Copy + Eq + Hash + Display] Over, Rules, Stone, Storage);
implements!([Ord] Board, Frog, Stone);
implements!([Copy] Table<'_>);
implements!([Copy + Eq] ParseErrorKind);
implements!([Copy + Eq + Error] BoardError, DomainError, HopsError, LegendError, MoveError);
implements!([Copy + Eq + Error] ParseError, VerifyError);
implements!([Clone + FusedIterator<Item = GreedyMove>] Greedy);
implements!([Clone + FusedIterator<Item = (Board, Outcome)>] Entries<'_>);
implements!([Clone + ExactSizeIterator + FusedIterator<Item = Move>] Moves);
implements!([Clone + ExactSizeIterator + FusedIterator<Item = (Move, Board)>] Line<'_>);
implements!([Clone + ExactSizeIterator + FusedIterator<Item = (Move, Outcome)>] RatedMoves<'_>);

has_variants!(Over: Opponent, Frog, Anything);
has_variants!(Storage: Array, Hashed, Sorted);
has_variants!(BoardError: Empty, TooLong(0usize), Bits(0u64));
has_variants!(HopsError: Empty, Length(0u8));
has_variants!(LegendError: Length(0usize), Repeated('a'), Unusable('a'));
has_variants!(MoveError: NoSuchStone(Stone { .. }), NoFrog(Stone { .. }), Occupied(Stone { .. }));
has_variants!(MoveError: Backward, Length(0u8), Over(frogtable::Over::Frog), NoBanks, OtherBoard);
has_variants!(ParseErrorKind: Empty, TooLong(0usize), NoHeading, NotInLegend, NotAStone, Mixed);
has_variants!(ParseErrorKind: EmptyField, Space, LineBreak, Minus, LongArrow, LongNumber);

/// These three may be matched with no wildcard.
const _: fn(Frog, Landing, Outcome) = |frog, landing, outcome| {
    let (Frog::Left | Frog::Right) = frog;
    let (Landing::Stone(Stone { .. }) | Landing::Bank) = landing;
    match outcome {
        Outcome::Solved | Outcome::Dead => {}
        Outcome::Solvable { distance, best } => _ = Some::<(u16, Move)>((distance, best)),
    }
};

const START: Board = ok!(Board::from_teams(1, 1, 1));
const FIRST: Stone = Stone::new(0).unwrap();
const SECOND: Stone = Stone::new(1).unwrap();

#[test]
fn boards() -> Result<(), Box<dyn Error>> {
    const STONES: [Option<Frog>; 3] = [Some(Frog::Right), None, Some(Frog::Left)];
    const MADE: [Result<Board, BoardError>; 2] =
        [Board::from_stones(&STONES), Board::from_bits(0b10_11_01)];
    assert_eq!(MADE, [Ok(START); 2]);
    assert_eq!(
        const { (START.to_bits(), START.stone_count()) },
        (45u64, 3usize)
    );
    assert_eq!(
        const { (START.frog_count(Frog::Left), START.frog(SECOND)) },
        (1usize, None)
    );
    assert_eq!(const { [SECOND.index(), Board::MAX_STONES] }, [1usize, 32]);
    assert_eq!(START.stones().clone().rev().len(), STONES.len());

    let legend: Result<Legend, LegendError> = "LR".parse();
    assert_eq!(legend?.parse_board("L_R"), Ok(START));
    let error: ParseError = "L_R".parse::<Board>().unwrap_err();
    const fn parts(error: &ParseError) -> (usize, ParseErrorKind) {
        (error.column(), error.kind())
    }
    assert_eq!(parts(&error), (1, ParseErrorKind::NoHeading));
    Ok(())
}

#[test]
fn rules_and_moves() {
    const HOPS: Result<Hops, HopsError> = Hops::new(&[3, 1]);
    const RULES: Rules = Rules::CROSSING
        .with_hops(ok!(HOPS))
        .with_over(Over::Frog)
        .with_backward(true);
    assert!(const { RULES.hops() }.lengths().clone().eq([1u8, 3]));
    assert_eq!(
        const { (RULES.over(), RULES.backward(), RULES.banks()) },
        (Over::Frog, true, true)
    );
    assert_eq!(const { Rules::SWAP.default_goal(START) }.to_string(), "<_>");

    const STEP: Move = ok!(RULES.find_move(START, FIRST, Landing::Stone(SECOND)));
    const AFTER: Result<Board, MoveError> = RULES.play(START, STEP);
    assert_eq!(
        const { (STEP.from(), STEP.to(), STEP.hop()) },
        (FIRST, Landing::Stone(SECOND), 1i8)
    );
    assert_eq!(AFTER.unwrap().to_string(), "_><");
    assert_eq!(const { RULES.moves(START) }.next(), Some(STEP));
}

#[test]
fn greedy() {
    const fn parts(mv: GreedyMove) -> (u64, u64, i8) {
        (mv.from(), mv.to(), mv.hop())
    }
    assert_eq!(const { Greedy::new(1u32, 1u32).remaining() }, 3u64);
    assert_eq!(Greedy::new(1, 1).next().map(parts), Some((0, 1, 1)));
}

#[cfg(feature = "tables")]
#[test]
fn tables() -> Result<(), DomainError> {
    use frogtable::tables::*;
    const ALL: [Table<'static>; 12] = [
        CROSSING_1, CROSSING_2, CROSSING_3, CROSSING_4, SWAP_1, SWAP_2, SWAP_3, SWAP_4, SWAP_5,
        SWAP_6, SWAP_7, SWAP_8,
    ];
    const BY_SIZE: [Option<Table<'static>>; 2] = [crossing(1usize), swap(1usize)];
    assert_eq!(
        BY_SIZE.map(|table| table.unwrap().goal()),
        [ALL[0].goal(), ALL[4].goal()]
    );

    const TABLE: Table<'static> = ok!(SWAP_1.with_start(SWAP_1.goal()));
    assert_eq!(
        const { (TABLE.rules(), TABLE.start()) },
        (Rules::SWAP, TABLE.goal())
    );
    assert_eq!(
        const { (TABLE.max_distance(), TABLE.storage()) },
        (3u16, Storage::Array)
    );
    assert_eq!(
        const { ok!(TABLE.const_probe(START)).distance() },
        Some(3u16)
    );
    assert_eq!(TABLE.probe(TABLE.start())?, Outcome::Solved);
    assert_eq!(TABLE.verify(), Ok::<(), VerifyError>(()));

    // The iterators borrow the bytes, and not the handle.
    let (line, rated, entries): (Line<'static>, RatedMoves<'static>, Entries<'static>) = {
        let table = TABLE;
        (
            table.line(START)?,
            table.rated_moves(START)?,
            table.entries(),
        )
    };
    assert_eq!((line.len(), rated.len(), entries.count()), (3, 2, 6));
    Ok(())
}

#[cfg(feature = "serde")]
implements!([serde::Serialize + serde::de::DeserializeOwned]
    Board, Frog, Hops, Landing, Move, Outcome, Over, Rules, Stone
);

#[cfg(feature = "file")]
#[test]
fn files() {
    use frogtable::LoadError;
    implements!([Copy + Eq + Error] LoadError);
    has_variants!(LoadError: Empty, NotATable, Version(0u16), Checksum, Header);
    has_variants!(LoadError: Length { found: 0u64, expected: 0u64, .. });
    has_variants!(LoadError: Contents(VerifyError { .. }));

    let file: &[u8] = include_bytes!("data/v1-array.frog");
    let table: Result<Table<'static>, LoadError> = Table::load(file);
    assert_eq!(
        table.unwrap().save(|bytes: &[u8]| Err(bytes[0])),
        Err(file[0])
    );
}

#[cfg(feature = "generate")]
#[test]
fn generating() -> Result<(), Box<dyn Error>> {
    use frogtable::generate::{
        EmitError, Emitter, Fingerprint, FingerprintError, OwnedTable, Progress, SolveError,
        Solver, build,
    };
    implements!([Clone] OwnedTable, Solver);
    implements!([Copy + Eq] Progress);
    implements!([Copy + Eq + Hash + Display] Fingerprint);
    implements!([Copy + Eq + Error] FingerprintError, SolveError);
    implements!([Error] EmitError);
    implements!([Sized] Emitter);
    has_variants!(SolveError: GoalWithBanks, Goal(DomainError { .. }), TooFar);
    has_variants!(SolveError: MemoryLimit { needed: 0u64, limit: 0u64, .. });
    has_variants!(SolveError: OutOfMemory { needed: 0u64, .. });
    has_variants!(EmitError: BadName(String { .. }), NameTaken(String { .. }));
    has_variants!(EmitError: TooManyToHash(0usize));
    has_variants!(EmitError: Write(std::path::PathBuf { .. }, std::io::Error { .. }));

    const SOLVER: Solver = Solver::new(Rules::SWAP, START)
        .with_goal(START)
        .with_max_memory(1u64 << 20);
    const fn parts(progress: Progress) -> (u16, u64) {
        (progress.distance(), progress.solvable())
    }
    let mut reports = Vec::new();
    SOLVER.solve_with_progress(|progress| reports.push(parts(progress)))?;
    assert_eq!(reports, [(0, 1)]);

    let solved: Result<OwnedTable, SolveError> = SOLVER.solve();
    let solved = solved?;
    let listing = solved.table().listing();
    assert_eq!(listing.to_string(), "board,distance,from,to\n>_<,0,,\n");
    let fingerprint: Fingerprint = solved.table().fingerprint();
    assert_eq!(
        fingerprint.to_string().parse(),
        Ok::<_, FingerprintError>(fingerprint)
    );

    // Only a build script can run this. `examples/custom-table` does, with `include_table!`.
    let _: fn(Table<'_>) = |table| {
        build(|out: &mut Emitter| {
            let emitted: Result<(), EmitError> = out.emit("A", table);
            Ok(emitted.and(out.emit_unhashed("B", table))?)
        })
    };
    Ok(())
}

mod since_0_1_1 {
    use super::*;
    use frogtable::{Numbering, ParseMoveError, ParseRuleError, Rating, WrittenMove};

    implements!([Copy + Eq + Hash + Display] Rating);
    implements!([Copy + Eq + Hash + Default] Numbering);
    implements!([Copy + Eq + Hash] WrittenMove);
    implements!([Copy + Eq + Error] ParseMoveError, ParseRuleError);
    implements!([std::str::FromStr<Err = ParseRuleError>] Hops, Over);
    has_variants!(Storage: Compact);
    has_variants!(ParseErrorKind: TwoParts);
    has_variants!(MoveError: OutsideDomain { .. }, Blocked(Stone { .. }), Ambiguous(Stone { .. }));
    has_variants!(MoveError: Unchanged, StoneCountChanged, NotOneMove);

    #[cfg(feature = "serde")]
    implements!([serde::Serialize + serde::de::DeserializeOwned] Rating);
    #[cfg(feature = "defmt")]
    implements!([defmt::Format]
        Board, Frog, GreedyMove, Hops, Landing, Move, Outcome, Over, Rating, Rules, Stone, Storage
    );

    /// These two may be matched with no wildcard.
    const _: fn(Rating, Numbering) = |rating, numbering| {
        let (Rating::Best | Rating::Slower(0u16..) | Rating::DeadEnd | Rating::AlreadyLost) =
            rating;
        let (Numbering::FromZero | Numbering::FromOne) = numbering;
    };

    const fn _errors(
        domain: &DomainError,
        verify: &VerifyError,
    ) -> ([Board; 2], Option<Board>, [Option<Outcome>; 2]) {
        (
            [domain.board(), domain.goal()],
            verify.board(),
            [verify.stored(), verify.expected()],
        )
    }

    #[test]
    fn text() -> Result<(), Box<dyn Error>> {
        assert_eq!(const { Board::from_ascii(">_<") }, Some(START));
        let legend: Legend = "LR".parse()?;
        assert_eq!(
            (legend.display(START).to_string(), legend.sign(None)),
            ("L_R".into(), '_')
        );

        let one = Numbering::FromOne;
        let written: WrittenMove = one.parse_move("1-2")?;
        assert_eq!(
            written,
            WrittenMove {
                from: FIRST,
                to: Some(Landing::Stone(SECOND))
            }
        );
        assert!(one.parse_moves("1-2")?.eq([written]));
        let step: Move = written.resolve(Rules::SWAP, START)?;
        assert_eq!(Rules::SWAP.move_between(START, "_><".parse()?), Ok(step));
        assert_eq!(
            [
                step.display(one).to_string(),
                written.display(one).to_string()
            ],
            ["1 to 2"; 2]
        );
        assert_eq!(
            MoveError::NoFrog(FIRST).display(one).to_string(),
            "stone 1 has no frog"
        );
        let error: ParseMoveError = one.parse_move("x").unwrap_err();
        assert_eq!(
            (
                error.line(),
                error.column(),
                const { Numbering::FromOne.first() }
            ),
            (1usize, 1usize, 1u8)
        );
        Ok(())
    }

    #[cfg(feature = "tables")]
    #[test]
    fn compact_tables() {
        use frogtable::tables::compact::*;
        const ALL: [Table<'static>; 12] = [
            CROSSING_1, CROSSING_2, CROSSING_3, CROSSING_4, SWAP_1, SWAP_2, SWAP_3, SWAP_4, SWAP_5,
            SWAP_6, SWAP_7, SWAP_8,
        ];
        const BY_SIZE: [Option<Table<'static>>; 2] = [crossing(1usize), swap(1usize)];
        assert_eq!(
            BY_SIZE.map(|table| table.unwrap().goal()),
            [ALL[0].goal(), ALL[4].goal()]
        );
        assert_eq!(
            const { frogtable::tables::SWAP_1.size_in_bytes() },
            2 * 27usize
        );

        const BEST: Option<Move> = ok!(SWAP_1.const_probe(START)).best();
        assert_eq!(
            SWAP_1.rate(START, BEST.unwrap()),
            Ok::<_, MoveError>(Rating::Best)
        );
    }

    #[cfg(all(feature = "explore", feature = "file"))]
    #[test]
    fn exploring() -> Result<(), Box<dyn Error>> {
        use frogtable::explore::{
            Changes, Explorer, MemoryError, Reachable, SolutionCount, Solutions, domain_size,
        };
        use frogtable::generate::{Compact, OwnedTable, SolveError, Solver};
        implements!([Copy + Eq + Hash] Compact, Reachable);
        implements!([Copy + Eq + Hash + Default] Changes);
        implements!([Clone] Explorer<'_>);
        implements!([Clone + Ord + Hash + Display] SolutionCount);
        implements!([Clone + FusedIterator<Item = Vec<(Move, Board)>>] Solutions<'_>);
        implements!([Copy + Eq + Error] MemoryError);
        has_variants!(Compact: Smallest, Fastest);
        const fn _parts(error: &MemoryError) -> (u64, Option<u64>) {
            (error.needed(), error.limit())
        }
        let _: fn(Vec<u8>) -> Result<OwnedTable, frogtable::LoadError> = OwnedTable::load;

        let solved =
            const { Solver::new(Rules::SWAP, START).with_compact(Compact::Smallest) }.solve()?;
        let fastest: Result<OwnedTable, SolveError> = solved.table().to_compact(Compact::Fastest);
        let explorer = Explorer::new(solved.table()).with_max_memory(1u64 << 20);
        assert_eq!(
            (domain_size(Rules::SWAP, START), explorer.solvable_count()?),
            (6u64, 6u64)
        );
        assert_eq!(
            explorer.histogram(),
            Ok::<_, MemoryError>(vec![1u64, 2, 2, 1])
        );
        assert!(matches!(
            explorer.reachable()?,
            Reachable {
                boards: 6u64,
                dead: 0u64,
                ..
            }
        ));
        assert_eq!(explorer.win_chance()?, Some(1f64));
        assert_eq!(
            (
                explorer.solution_count()?.to_u64(),
                explorer.solutions().count()
            ),
            (Some(2u64), 2)
        );
        let Changes {
            gained,
            lost,
            shorter,
            longer,
            other_move,
            ..
        } = explorer.changes_since(fastest?.table())?;
        assert_eq!([gained, lost, shorter, longer, other_move], [0u64; 5]);
        Ok(())
    }
}

mod tablebase {
    use frogtable::tablebase::{Outcome, Puzzle, Tablebase, UnknownState};

    use super::*;

    /// It has none of the usual traits, and the types that borrow it need none.
    struct Countdown;

    impl Puzzle for Countdown {
        type State = u8;
        type Move = char;

        fn starts(&self) -> impl IntoIterator<Item = u8> {
            [1]
        }

        fn is_goal(&self, count: u8) -> bool {
            count == 0
        }

        fn moves(&self, _: u8) -> impl IntoIterator<Item = (char, u8)> {
            [('-', 0)]
        }

        fn key(&self, count: u8) -> u64 {
            count.into()
        }
    }

    implements!([Copy] Tablebase<'_, Countdown>);
    implements!([Copy + Eq + Hash] Outcome<char>);
    implements!([Copy + Eq + Hash + Error] UnknownState);

    const fn _constants(table: Tablebase<'_, Countdown>) -> (&Countdown, usize, u32) {
        (table.puzzle(), table.size_in_bytes(), table.max_distance())
    }

    /// The iterators outlive the handle.
    fn _iterators(table: Tablebase<'_, Countdown>) -> Result<impl Iterator, UnknownState> {
        let line = table.line(1)?.clone().map(|(_, _): (char, u8)| ());
        Ok(line.chain(
            table
                .rated_moves(1)?
                .map(|(_, _): (char, Outcome<char>)| ()),
        ))
    }

    #[cfg(feature = "generate")]
    #[test]
    fn solving() -> Result<(), Box<dyn Error>> {
        use frogtable::generate::{Compact, EmitError, Emitter, Fingerprint};
        use frogtable::tablebase::{OwnedTablebase, Progress, SolveError, Solver, VerifyError};
        implements!([Clone] OwnedTablebase<'_, Countdown>, Solver<'_, Countdown>);
        implements!([Copy + Eq] Progress);
        implements!([Clone + Eq + Error] SolveError, VerifyError);
        has_variants!(SolveError: NoStart, DuplicateKey { key: 0u64, states: [_, _], .. });
        has_variants!(SolveError: ZeroCost { state: _, mv: _, .. }, TooLarge { state: _, .. });
        has_variants!(SolveError: TooFar { state: _, distance: 0u64, .. }, OutOfMemory { needed: 0u64, .. });
        has_variants!(SolveError: MemoryLimit { needed: 0u64, limit: 0u64, .. });
        let _: fn(&mut Emitter, &str, Tablebase<'_, Countdown>) -> Result<(), EmitError> =
            Emitter::emit_tablebase;
        let _: fn(&VerifyError) -> Option<&str> = VerifyError::state;
        let _: fn(Progress) -> (u64, u64, u32) = |it| (it.states(), it.solvable(), it.distance());

        let solver = const { Solver::new(&Countdown).with_compact(Compact::Smallest) };
        let solved = solver.with_max_memory(1u64 << 20).solve()?;
        assert_eq!(solved.states().next_back(), Some((0u8, Some(0u32))));
        let table = solved.tablebase();
        table.verify()?;
        let fingerprint: Fingerprint = table.fingerprint();
        assert_eq!(solved.clone().tablebase().fingerprint(), fingerprint);
        let outcome = table.probe(1)?;
        assert_eq!(
            outcome,
            Outcome::Solvable {
                distance: 1u32,
                best: '-'
            }
        );
        assert_eq!(
            (outcome.distance(), outcome.best()),
            (table.distance(1)?, Some('-'))
        );
        Ok(())
    }
}
