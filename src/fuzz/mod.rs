//! A seeded fuzzer for every reader that olymp has of its own.
//!
//! A short run is part of the tests. `OLYMP_FUZZ_SECONDS=120 cargo test fuzz` gives each reader
//! that long. A reader whose samples need its own tests' helpers is fuzzed among those tests.

#[cfg(feature = "cli")]
mod readers;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::ground::Refusal;

const SHORT_RUN: usize = 300;
const MOST_KEPT: usize = 3000;
const LONGEST: usize = 6000;
const SIGNS: &str =
    " \t\n\r\0\u{1b}\u{a0}\u{301}\u{feff}.,;:!?\"'\\/|+-*^%&=<>()[]{}$#@~_019eExSёЖ漢İß…–×≤🙂";
const NUMBERS: &str = "0 1 -1 2 7 20 21 64 255 256 65536 1048577 2147483648 4294967296 \
                       9007199254740993 9223372036854775807 -9223372036854775808 \
                       18446744073709551615 18446744073709551616 1e308 1e-320 0.5";

/// Whatever the text, `read` must not panic, and a refusal must be safe to print.
pub fn fuzz(
    samples: impl IntoIterator<Item = impl Into<String>>,
    read: impl Fn(&str) -> Result<(), Refusal>,
) {
    let mut kept: Vec<String> = samples.into_iter().map(Into::into).collect();
    for sample in &kept {
        read(sample)
            .unwrap_or_else(|refusal| panic!("the sample {sample:?} is refused: {refusal}"));
    }
    let seconds = std::env::var("OLYMP_FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let mut random = Pcg64::seed_from_u64(seconds);
    let mut seen = BTreeSet::new();
    let start = Instant::now();
    let mut rounds = 0;
    let mut slowest = (Duration::ZERO, String::new());
    while rounds < SHORT_RUN || start.elapsed().as_secs() < seconds {
        let mut text = kept.choose(&mut random).unwrap().clone();
        for _ in 0..random.random_range(1..=3) {
            text = mutated(&text, kept.choose(&mut random).unwrap(), &mut random);
        }
        let begun = Instant::now();
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| read(&text)));
        let outcome = outcome.unwrap_or_else(|_| panic!("the panic above came of {text:?}"));
        let message = outcome.err().map(|refusal| refusal.to_string());
        assert!(
            !message
                .iter()
                .any(|it| it.contains(|c: char| c.is_control() && c != '\n')),
            "{text:?}"
        );
        (rounds, slowest) = (rounds + 1, slowest.max((begun.elapsed(), text.clone())));
        // A text is built upon if it is read, or is refused in a new way.
        if message.is_none_or(|message| seen.insert(kind_of(&message))) {
            kept.push(text);
        }
        if kept.len() > MOST_KEPT {
            kept.swap_remove(random.random_range(MOST_KEPT / 10..MOST_KEPT));
        }
    }
    println!(
        "{rounds} texts, {} kinds of refusal; the slowest: {slowest:?}",
        seen.len()
    );
}

/// The fields of a sample that is several texts.
pub fn fields<const N: usize>(text: &str) -> [&str; N] {
    let mut parts = text.splitn(N, '¦');
    [(); N].map(|()| parts.next().unwrap_or_default())
}

/// A message without its numbers and quotations.
fn kind_of(message: &str) -> String {
    message
        .split('\'')
        .step_by(2)
        .flat_map(str::chars)
        .filter(char::is_ascii_lowercase)
        .take(60)
        .collect()
}

/// Runs of digits, runs of letters, and single signs.
fn tokens(text: &str) -> Vec<String> {
    let alike = |a: &char, b: &char| {
        a.is_numeric() && b.is_numeric() || a.is_alphabetic() && b.is_alphabetic()
    };
    text.chars()
        .take(LONGEST)
        .collect::<Vec<_>>()
        .chunk_by(alike)
        .map(String::from_iter)
        .collect()
}

fn mutated(text: &str, donor: &str, random: &mut Pcg64) -> String {
    let span = |length: usize, random: &mut Pcg64| {
        let start = random.random_range(0..=length);
        start..length.min(start + [0, 1, 1, 1, 2, 3, 8, 40].choose(random).unwrap())
    };
    let mut own = tokens(text);
    let donor = tokens(donor);
    let mut place = span(own.len(), random);
    let new = match random.random_range(0..8) {
        0 => String::new(),
        1 => own[place.clone()]
            .concat()
            .repeat(*[2, 3, 70].choose(random).unwrap()),
        2 => own[place.clone()]
            .concat()
            .to_uppercase()
            .chars()
            .skip(random.random_range(0..2))
            .collect(),
        3 | 4 => SIGNS
            .chars()
            .collect::<Vec<_>>()
            .choose(random)
            .unwrap()
            .to_string(),
        5 => {
            let number = (place.start..own.len()).find(|&at| own[at].starts_with(char::is_numeric));
            place = number.map_or(place, |at| at..at + 1);
            NUMBERS
                .split(' ')
                .collect::<Vec<_>>()
                .choose(random)
                .unwrap()
                .to_string()
        }
        _ => donor[span(donor.len(), random)].concat(),
    };
    own.splice(place, [new]);
    own.concat()
}
