//! Cyrillic and Latin letters that look the same, and that users type for each other.

/// Each Cyrillic letter here looks like the Latin one at the same place in [`LATIN`].
const CYRILLIC: &str = "АВЕКМНОРСТУХаеорсухі";
const LATIN: &str = "ABEKMHOPCTYXaeopcyxi";

/// The Latin letter that a letter looks like, or else that letter itself.
pub fn as_latin(letter: char) -> char {
    swapped(letter, CYRILLIC, LATIN)
}

/// The Cyrillic letter that a letter looks like, or else that letter itself.
pub fn as_cyrillic(letter: char) -> char {
    swapped(letter, LATIN, CYRILLIC)
}

fn swapped(letter: char, from: &str, to: &str) -> char {
    let mut pairs = from.chars().zip(to.chars());
    pairs
        .find(|&(own, _)| own == letter)
        .map_or(letter, |(_, other)| other)
}
