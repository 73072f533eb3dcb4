use std::io::BufReader;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::Comparison;

/// The reason for a rejection. The texts are read a few bytes at a time, so that words are split.
fn objection(comparison: Comparison, answer: &[u8], output: &[u8]) -> Option<String> {
    let [answer, output] = [answer, output].map(|text| BufReader::with_capacity(3, text));
    let difference = comparison.first_difference(answer, output).unwrap()?;
    Some(difference.reason().en().into())
}

fn named(name: &str) -> Comparison {
    Comparison::named(name).unwrap().unwrap()
}

fn kattis(flags: &str) -> Comparison {
    let flags: Vec<_> = flags.split_whitespace().map(String::from).collect();
    Comparison::of_kattis_flags(&flags).unwrap()
}

#[test]
fn comparisons_agree_with_plain_ones_on_whole_texts() {
    let mut random = Pcg64::seed_from_u64(1);
    let mut text = || -> String {
        let pieces = ["a", "a", "A", " ", " ", "\n", "\r\n"];
        let length = random.random_range(0..5);
        (0..length)
            .map(|_| *pieces.choose(&mut random).unwrap())
            .collect()
    };
    let words = |text: &str| {
        text.split_whitespace()
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let lines = |text: &str| {
        text.trim_end()
            .lines()
            .map(|line| line.trim_end().to_owned())
            .collect::<Vec<_>>()
    };
    for _ in 0..20_000 {
        let [answer, output] = [text(), text()];
        let accepts =
            |comparison| objection(comparison, answer.as_bytes(), output.as_bytes()).is_none();
        let are_alike = words(&answer.to_lowercase()) == words(&output.to_lowercase());
        assert_eq!(
            [
                named("tokens"),
                named("lines"),
                named("ignore-case"),
                kattis("")
            ]
            .map(accepts),
            [
                words(&answer) == words(&output),
                lines(&answer) == lines(&output),
                are_alike,
                are_alike
            ],
            "{answer:?} {output:?}"
        );
        if cfg!(unix) {
            let exact = kattis("case_sensitive space_change_sensitive");
            assert_eq!(accepts(exact), answer == output, "{answer:?} {output:?}");
        }
    }
}

#[test]
fn numbers_are_held_to_their_tolerance() {
    let absolute = kattis("float_absolute_tolerance 0.1");
    let relative = kattis("float_relative_tolerance 0.1");
    for (comparison, answer, output, is_right) in [
        (named("float:1e-6"), "0.333333", "0.333334", true),
        (named("float:1e-6"), "0.333333", "0.3333341", false),
        (named("float:1e-6"), "1000000000", "1.0000009e9", true),
        (named("float:1e-6"), "0", "-0.0000001", true),
        (named("float:1e-6"), "1", "nan", false),
        (named("float:1e-6"), "1e308", "inf", false),
        (named("float:1e-6"), "YES 1", "yes 1", false),
        (named("tokens"), "1.0", "1", false),
        (named("ignore-case"), "Да", "ДА", true),
        (named("tokens"), "1", "\u{feff}1", true),
        (absolute, "100", "101", false),
        (absolute, "0.01", "0.1", true),
        (relative, "100", "101", true),
        (relative, "0.01", "0.1", false),
    ] {
        let objection = objection(comparison, answer.as_bytes(), output.as_bytes());
        assert_eq!(objection.is_none(), is_right, "{answer} {output}");
    }
}

#[test]
fn a_word_that_only_looks_right_is_pointed_out() {
    let long = "ab".repeat(500);
    for (answer, output, said) in [
        (
            "1\nc".as_bytes(),
            "1\nс".as_bytes(),
            "line 2: expected 'c'; found 'с'; its «с» is a Cyrillic",
        ),
        ("НЕТ".as_bytes(), "HЕТ".as_bytes(), "«H» is a Latin"),
        (b"YES", b"Yes", "letter case"),
        (b"0.5", b"0,5", "comma"),
        (b"-1", "−1".as_bytes(), "dash"),
        (b"7", "7\u{200b}".as_bytes(), "invisible"),
        (b"\xC4\xE0", "Да".as_bytes(), "--encoding windows-1251"),
        ("РґР°".as_bytes(), "да".as_bytes(), "leave out --encoding"),
        (
            "да".as_bytes(),
            "\u{fffd}\u{fffd}".as_bytes(),
            "source in UTF-8",
        ),
        (b"1 2", b"1", "expected '2'; found the end of the output"),
        (
            format!("{long}x").as_bytes(),
            format!("{long}y").as_bytes(),
            "abx'; found '…ab",
        ),
    ] {
        let reason = objection(named("tokens"), answer, output).unwrap();
        assert!(reason.contains(said), "{reason}");
    }
}
