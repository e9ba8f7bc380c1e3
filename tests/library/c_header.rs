//! The names in a C header. `.ci/c` compiles headers and compares their answers.

use frogtable::generate::EmitError;
use frogtable::tables::SWAP_1;

#[test]
fn the_prefix_begins_the_names_and_is_in_capitals_for_macros() {
    for (prefix, function, constant) in [
        ("pond", " pond_probe(", "#define POND_START "),
        ("_Pond_2", " _Pond_2_probe(", "#define _POND_2_START "),
    ] {
        let header = SWAP_1.c_header(prefix).unwrap().to_string();
        assert!(
            header.contains(function) && header.contains(constant),
            "{header}"
        );
    }
}

#[test]
fn a_prefix_that_is_no_c_identifier_is_refused() {
    for prefix in ["", "2x", "a-b", "a b", "é", "$p"] {
        let error = SWAP_1.c_header(prefix).err();
        assert!(
            matches!(error, Some(EmitError::BadPrefix(named)) if named == prefix),
            "{prefix:?}"
        );
    }
}
