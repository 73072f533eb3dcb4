//! The tests that the judge makes for this problem, and how it checks an output.

use serde_json::{Value, json};

use super::{Answer, Gray, PLACE};
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial};

impl Judged for Gray {
    const TERMS: Terms = Terms {
        seconds: 1.0,
        points: 20,
    };

    /// Half of all places hold `a`, so the letter is drawn first.
    fn random(dice: &mut Dice) -> Value {
        let bound = dice.size(PLACE.contest);
        let halvings = dice.within(0..=bound.ilog2().into());
        json!({ "k": ((bound >> halvings) | 1) << halvings })
    }

    fn traps(_: &mut Dice) -> Vec<Trial> {
        let groups = [
            (
                text!("the first letters", "первые буквы"),
                &[1, 2, 3, 4][..],
            ),
            (
                text!("a power of two", "степень двойки"),
                &[1 << 15, 1 << 16, 1 << 24, 1 << 25],
            ),
            (
                text!("next to the middle", "рядом с серединой"),
                &[(1 << 25) - 1, (1 << 25) + 1],
            ),
            (
                text!("the second half", "вторая половина"),
                &[3 << 24, 7 << 23, 63 << 20],
            ),
            (
                text!(
                    "the end: too far to build the string",
                    "конец: строку целиком не построить"
                ),
                &[(1 << 26) - 2, (1 << 26) - 1],
            ),
        ];
        let places = groups
            .iter()
            .flat_map(|(about, places)| places.iter().map(|&k| (about.clone(), k)));
        let met: u32 = places
            .clone()
            .fold(0, |met, (_, k): (_, u32)| met | (1 << k.trailing_zeros()));
        let others = (0..26).filter(|letter| (met >> letter) & 1 == 0);
        let others = others.map(|letter| {
            (
                text!("each letter comes once", "каждая буква хотя бы раз"),
                5 << letter,
            )
        });
        places
            .chain(others)
            .map(|(about, k)| (about, json!({ "k": k })))
            .collect()
    }

    fn check(k: &u32, answer: &Answer, output: &mut Output) -> Checked {
        let letter = |word: &str| word.parse().ok().filter(char::is_ascii_alphabetic);
        output.expect(letter, answer.letter, || {
            text!("letter {k}", "буква номер {k}")
        })
    }
}
