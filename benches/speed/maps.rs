//! The maps that are peers of both kinds of table.

use rustc_hash::FxHashMap;

/// A phf map, built at run time in the layout that phf has by default.
pub fn phf_map<V: Copy>(entries: &[(u64, V)]) -> phf::Map<u64, V> {
    let keys = Vec::from_iter(entries.iter().map(|&(key, _)| key));
    let hash = phf_generator::generate_hash(&keys);
    phf::Map {
        key: hash.key,
        disps: hash.disps.leak(),
        entries: Vec::from_iter(hash.map.iter().map(|&i| entries[i])).leak(),
    }
}

/// The bytes of a hash map's slots, with a control byte each.
pub fn map_bytes<K, V>(map: &FxHashMap<K, V>) -> usize {
    (map.capacity() * 8 / 7).next_power_of_two() * (size_of::<(K, V)>() + 1)
}
