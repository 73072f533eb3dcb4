//! The tests that the judge makes for this problem, and how it checks an output.

use serde_json::{Value, json};

use super::{Answer, Real};
use crate::ground::Text;
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial};

const DIGITS: &str = "00123456789";
const NONZERO: &str = "123456789";

/// Well written, or one slip away from that.
fn number(dice: &mut Dice) -> String {
    let mut number = dice.word(1, NONZERO);
    let [fraction, exponent] = [(); 2].map(|()| {
        let most = dice.size(0..=124);
        dice.within(0..=most)
    });
    if !dice.once_in(3) {
        number += &format!(".{}{}", dice.word(fraction, DIGITS), dice.word(1, NONZERO));
    }
    if dice.once_in(2) {
        number.extend([
            dice.word(1, "eE"),
            dice.word(1, "+-"),
            dice.word(1, NONZERO),
            dice.word(exponent, DIGITS),
        ]);
    }
    if dice.once_in(2) {
        let place = dice.within(0..=number.len() as i64 - 1) as usize;
        let (removed, added) = dice.pick(&[(1, 0), (0, 1), (1, 1)]);
        number.replace_range(place..place + removed, &dice.word(added, "0001.eE+-, x"));
    }
    number
}

impl Judged for Real {
    const TERMS: Terms = Terms {
        seconds: 2.0,
        points: 30,
    };

    fn random(dice: &mut Dice) -> Value {
        let count = dice.size(1..=1000);
        json!({ "numbers": dice.many(count, number) })
    }

    fn traps(_: &mut Dice) -> Vec<Trial> {
        let trap = |about: Text, numbers: &str| {
            (
                about,
                json!({ "numbers": numbers.split('|').collect::<Vec<_>>() }),
            )
        };
        let zeros = "0".repeat(252);
        let nines = "9".repeat(252);
        // Every sign at every place of two numbers that pass through all the automaton's states.
        let slips = ["1.05e+10", "0"].into_iter().flat_map(|number| {
            let places =
                (0..=number.len()).flat_map(move |at| [at..at, at..number.len().min(at + 1)]);
            places.flat_map(move |place| {
                "05.eE+-|,".chars().map(move |sign| {
                    format!("{}{sign}{}", &number[..place.start], &number[place.end..])
                })
            })
        });
        vec![
            (
                text!("one slip at each place", "по одной ошибке в каждом месте"),
                json!({ "numbers": slips.collect::<Vec<_>>() }),
            ),
            trap(text!("zeros", "нули"), "0|00|0.0|0.5|0e+1|01|-0"),
            trap(
                text!("one digit before the point", "одна цифра до точки"),
                "1|9|10|12.5|.5|5.",
            ),
            trap(
                text!("the fraction's last digit", "последняя цифра дроби"),
                "1.0|1.50|1.05|1.001|1.10e+1|1.01e+1|1.e+1",
            ),
            trap(
                text!("the exponent's sign", "знак порядка"),
                "1e5|1e+5|1E-5|1e+-5|1e+|1e|e+5",
            ),
            trap(
                text!("the exponent's first digit", "первая цифра порядка"),
                "1e+0|1e-05|1e+50|1e+100",
            ),
            trap(
                text!("a sign in front", "знак перед числом"),
                "-1|+1|-1.5e+3|1",
            ),
            trap(
                text!(
                    "something twice, or after the end",
                    "повтор или лишнее в конце"
                ),
                "1.2.3|1e+2e+3|1e+2.5|1.5x|1,5|nan|inf|1.5",
            ),
            trap(text!("an empty line", "пустая строка"), "1||2"),
            trap(text!("spaces", "пробелы"), " 1|1 |1 2|1.5 e+3|3"),
            trap(
                text!("255 characters", "255 символов"),
                &format!("1.{zeros}1|1.{nines}0|1e+{nines}|1.{nines}x"),
            ),
        ]
    }

    fn check(lines: &Vec<String>, answer: &Answer, output: &mut Output) -> Checked {
        output.verdicts(lines, &answer.valid)
    }
}
