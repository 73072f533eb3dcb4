//! The tests that the judge makes for this problem, and how it checks an output.

use serde_json::{Value, json};

use super::{Answer, BASE, Introspective, counted_at, symbol};
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial, made_of};

impl Judged for Introspective {
    const TERMS: Terms = Terms {
        seconds: 2.0,
        points: 35,
    };

    fn random(dice: &mut Dice) -> Value {
        json!({ "q": dice.size(BASE.contest) })
    }

    fn traps(_: &mut Dice) -> Vec<Trial> {
        let about = |q| match q {
            ..7 => text!(
                "a small base, with no pattern",
                "малое основание, без закономерности"
            ),
            7..14 => text!("a larger base", "основание побольше"),
            _ => text!("a digit past 9", "цифра больше 9"),
        };
        (2..=22)
            .chain([25, 30, 35, 36])
            .map(|q| (about(q), json!({ "q": q })))
            .collect()
    }

    fn check(&base: &usize, answer: &Answer, output: &mut Output) -> Checked {
        let digits = made_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        let Some(example) = &answer.number else {
            return output.expect(digits, "0", || {
                text!("there is no such number", "такого числа нет")
            });
        };
        let number = output.read(digits, || {
            text!("a number in the digits 0-9A-Z", "число из цифр 0-9A-Z")
        })?;
        output.demand(number.len() == base, || {
            text!(
                "a number of length {base}, such as {example}",
                "число длины {base}, например {example}"
            )
        })?;
        for (index, digit) in number.chars().enumerate() {
            let place = index + 1;
            let counted = symbol(counted_at(index, base));
            let count = number.matches(counted).count();
            output.demand(digit.to_digit(36) == Some(count as u32), || {
                text!(
                    "digit {place} to count the digits {counted}, which come to {count}",
                    "на месте {place} — количество цифр {counted}, а их {count}"
                )
            })?;
        }
        Ok(())
    }
}
