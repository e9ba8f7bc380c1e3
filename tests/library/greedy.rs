use frogtable::Greedy;

use crate::common::reference;

fn start(right: usize, left: usize) -> String {
    format!("{}_{}", ">".repeat(right), "<".repeat(left))
}

/// The stone whose frog moves next, by the method as it is written: from the stones near the gap.
fn by_the_book(row: &[u8], gap: usize) -> Option<usize> {
    let at = |offset| {
        gap.checked_add_signed(offset)
            .and_then(|i| row.get(i))
            .copied()
    };
    let holds = |offset, frog| at(offset) == Some(frog);
    let skipped = |behind, beyond| at(behind).is_some() && at(behind) == at(beyond);
    let choices = [
        (-2, holds(-2, b'>') && holds(-1, b'<')),
        (2, holds(2, b'<') && holds(1, b'>')),
        (-1, holds(-1, b'>') && !skipped(-2, 1)),
        (1, holds(1, b'<') && !skipped(2, -1)),
    ];
    let (offset, _) = choices.into_iter().find(|&(_, applies)| applies)?;
    gap.checked_add_signed(offset)
}

#[test]
fn greedy_follows_its_method_to_the_goal_in_nm_plus_n_plus_m_moves() {
    let sizes = (1..=20).flat_map(|n| (1..=20).map(move |m| (n, m)));
    for (n, m) in sizes.chain([(1000, 1000), (1000, 3)]) {
        let (mut row, mut gap, mut count) = (start(n, m).into_bytes(), n, 0);
        for mv in Greedy::new(n as u32, m as u32) {
            let from = by_the_book(&row, gap).unwrap();
            assert_eq!((mv.from(), mv.to()), (from as u64, gap as u64), "{n}+{m}");
            row.swap(from, gap);
            (gap, count) = (from, count + 1);
        }
        assert_eq!(count, n * m + n + m);
        assert_eq!(
            row,
            format!("{}_{}", "<".repeat(m), ">".repeat(n)).as_bytes()
        );
    }
}

#[test]
fn every_greedy_move_is_legal_even_with_an_empty_team() {
    let swap = reference::Rules::parse("swap");
    for (n, m) in (0..=20).flat_map(|n| (0..=20).map(move |m| (n, m))) {
        let mut row = start(n, m);
        let greedy = Greedy::new(n as u32, m as u32);
        assert_eq!(greedy.size_hint(), (n * m + n + m, Some(n * m + n + m)));
        for mv in greedy {
            let same =
                |legal: &reference::Move| (legal.from as u64, legal.hop) == (mv.from(), mv.hop());
            row = swap.moves(&row).into_iter().find(same).unwrap().after;
        }
        assert_eq!(row, swap.default_goal(&row));
    }
}

#[cfg(feature = "tables")]
#[test]
fn greedy_is_as_short_as_the_table_says() {
    for frogs in 1..=8 {
        let table = frogtable::tables::swap(frogs as usize).unwrap();
        let optimum = table.probe(table.start()).unwrap().distance().unwrap();
        assert_eq!(Greedy::new(frogs, frogs).count(), usize::from(optimum));
    }
}

#[test]
fn the_largest_teams_do_not_overflow() {
    let mut greedy = Greedy::new(u32::MAX, u32::MAX);
    assert_eq!(greedy.remaining(), u64::MAX);
    assert_eq!(
        greedy.nth(1).unwrap().to_string(),
        "4294967296 to 4294967294"
    );
}
