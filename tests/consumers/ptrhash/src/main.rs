use frogtable::Storage;
use frogtable::tables::SWAP_8;

frogtable::include_table!(HASHED, UNHASHED);

static PARS: phf::Map<&str, u16> = phf::phf_map! { "3+4" => 19, "8+8" => 80 };

fn main() {
    for (table, teams, storage) in [
        (HASHED, "3+4", Storage::Hashed),
        (UNHASHED, "3+4", Storage::Sorted),
        (SWAP_8, "8+8", Storage::Hashed),
    ] {
        assert_eq!((table.verify(), table.storage()), (Ok(()), storage));
        assert_eq!(
            table.probe(table.start()).unwrap().distance(),
            Some(PARS[teams])
        );
    }
    println!("its own map and its tables all answer");
}
