//! What the emitter writes and refuses. `.ci/consumers` compiles its output in real crates.

#![cfg(feature = "generate")]

use std::fs;

use frogtable::generate::{Compact, EmitError, Solver, build};
use frogtable::{Board, Rules};

#[test]
fn the_emitter_writes_what_suits_the_table_and_refuses_by_name() {
    let folder = tempfile::tempdir().unwrap();
    // SAFETY: this is the program's only test, so no other thread reads the environment.
    unsafe { std::env::set_var("OUT_DIR", folder.path()) };
    let source = |name: &str| fs::read_to_string(folder.path().join(format!("{name}.rs"))).unwrap();
    // What an earlier run of the script left.
    fs::write(
        folder.path().join("OLD.rs"),
        "// frogtable emitted OLD.rs and OLD.bin.\n",
    )
    .unwrap();
    fs::write(folder.path().join("OLD.index"), "").unwrap();
    let swap = |frogs| {
        Solver::new(Rules::SWAP, Board::from_teams(frogs, 1, frogs).unwrap())
            .solve()
            .unwrap()
    };

    build(|out| {
        for (name, frogs, hashed, store, fits_16_bits) in [
            ("SMALL", 3, true, "Storage::Array", true),
            ("SPARSE_6", 6, true, "phf::Map", true),
            ("SPARSE_7", 7, true, "phf::Map", false),
            ("PLAIN_7", 7, false, "&BYTES, None", true),
            ("HUGE", 13, false, "&BYTES, None", false),
        ] {
            match hashed {
                true => out.emit(name, swap(frogs).table()).unwrap(),
                false => out.emit_unhashed(name, swap(frogs).table()).unwrap(),
            }
            assert!(
                source(name).contains(store)
                    && source(name).contains(&format!("pub const {name}:"))
            );
            assert_eq!(
                !source(name).contains("target_pointer_width"),
                fits_16_bits,
                "{name}"
            );
        }

        let has_index = |name: &str| folder.path().join(format!("{name}.index")).exists();
        assert!(!has_index("OLD"));
        for (name, rules, frogs, form, is_indexed) in [
            ("ONE_READ", Rules::SWAP, 3, Compact::Fastest, false),
            ("SMALLEST", Rules::SWAP, 8, Compact::Smallest, false),
            ("LONG", Rules::SWAP, 12, Compact::Fastest, true),
            ("FEW", Rules::CROSSING, 4, Compact::Fastest, true),
            ("MANY", Rules::CROSSING, 5, Compact::Fastest, false),
            ("MILLIONS", Rules::CROSSING, 8, Compact::Fastest, false),
        ] {
            let solver = Solver::new(rules, Board::from_teams(frogs, 1, frogs)?);
            let (solved, plain) = (solver.with_compact(form).solve()?, format!("{name}_PLAIN"));
            out.emit(name, solved.table())?;
            out.emit_unhashed(&plain, solved.table())?;
            assert_eq!(
                (has_index(name), has_index(&plain)),
                (is_indexed, false),
                "{name}"
            );
            let bytes = |name| fs::read(folder.path().join(format!("{name}.bin"))).unwrap();
            assert!(bytes(name) == bytes(&plain), "{name}");
        }

        let mut refusal = |name, frogs| out.emit(name, swap(frogs).table()).unwrap_err();
        for name in ["", "lower", "Mixed", "1ST", "_", "A-B", "../UP", "É"] {
            assert!(
                refusal(name, 1).to_string().contains("cannot name a table"),
                "{name}"
            );
        }
        assert!(
            refusal("SMALL", 1)
                .to_string()
                .starts_with("two tables are named SMALL")
        );
        assert!(
            refusal("TOO_BIG", 13)
                .to_string()
                .contains("call `emit_unhashed`")
        );
        assert!(matches!(refusal("HUGE", 1), EmitError::NameTaken(_)));
        fs::create_dir(folder.path().join("BLOCKED.bin")).unwrap();
        assert!(matches!(refusal("BLOCKED", 1), EmitError::Write(..)));
        Ok(())
    });
    assert!(
        source("SMALL").contains("`>>>_<<<`"),
        "the script ran, and kept its first SMALL"
    );
}
