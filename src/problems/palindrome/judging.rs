//! The tests that the judge makes for this problem, and how it checks an output.

use serde_json::{Value, json};

use super::{Answer, Palindrome};
use crate::ground::Text;
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial};

/// A palindrome with a slip or none, parts of which are then hidden by wildcards.
fn pattern(dice: &mut Dice) -> String {
    let length = dice.size(0..=127);
    let alphabet = dice.pick(&["ab", "abc", "aAbB01_"]);
    let half = dice.word(length, alphabet);
    let middle = dice.within(0..=1);
    let mut pattern =
        half.clone() + &dice.word(middle, alphabet) + &half.chars().rev().collect::<String>();
    for (replacement, length) in [
        (dice.word(1, alphabet).as_str(), 1),
        ("?", 1),
        ("?", 1),
        ("!", 3),
        ("*", dice.within(1..=4)),
    ] {
        if pattern.len() as i64 >= length && dice.once_in(2) {
            let start = dice.within(0..=pattern.len() as i64 - length) as usize;
            pattern.replace_range(start..start + length as usize, replacement);
        }
    }
    pattern
}

impl Judged for Palindrome {
    const TERMS: Terms = Terms {
        seconds: 2.0,
        points: 25,
    };

    fn random(dice: &mut Dice) -> Value {
        let count = dice.size(1..=1000);
        json!({ "patterns": dice.many(count, pattern) })
    }

    fn traps(_: &mut Dice) -> Vec<Trial> {
        let trap = |about: Text, patterns: &str| {
            (
                about,
                json!({ "patterns": patterns.split('|').collect::<Vec<_>>() }),
            )
        };
        vec![
            trap(
                text!("no wildcards", "без подстановок"),
                "a|ab|aba|abba|abca|1_1",
            ),
            trap(text!("an empty pattern", "пустой шаблон"), "ab||ab|a"),
            trap(text!("case matters", "регистр важен"), "Aa|AbA|aBbA"),
            trap(text!("only wildcards", "одни подстановки"), "?|!|*|**|?!*"),
            trap(
                text!("! is exactly three", "! — ровно три символа"),
                "!abc|!ab|a!bcda|!abcde|ab!a|!bcda|a!b",
            ),
            trap(
                text!("several of a kind", "несколько одинаковых подстановок"),
                "!abba!|!a!bxyz|!a!abc|!!abcdef|a??b?ca|?ab?",
            ),
            trap(
                text!("a star at one end", "звёздочка с краю"),
                "*abc|abc*|*ab*",
            ),
            trap(
                text!("a clash before the star", "несовпадение до звёздочки"),
                "a*b|ab*ca|ab*a|a?*bca|ab*c*ba",
            ),
            trap(
                text!(
                    "a star longer than the pattern",
                    "звёздочка длиннее шаблона"
                ),
                "ab*cdefghijba|a*!!!xyza",
            ),
            trap(
                text!(
                    "765 characters once filled",
                    "765 символов после подстановки"
                ),
                &format!("{0}!!|a{0}b|a{0}a", "!".repeat(253)),
            ),
            trap(
                text!(
                    "too many stars to try each",
                    "звёздочек слишком много для перебора"
                ),
                &format!("a{0}b|a{0}a", "*c*d".repeat(63)),
            ),
        ]
    }

    fn check(patterns: &Vec<String>, answer: &Answer, output: &mut Output) -> Checked {
        output.verdicts(patterns, &answer.possible)
    }
}
