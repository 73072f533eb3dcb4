//! The tests that the judge makes for this problem, and how it checks an output.

use serde_json::{Value, json};

use super::{Diagonals, SIZE, Sums, Table, VALUE};
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial};

fn table(size: i64, value: impl Fn(i64, i64) -> i64) -> Value {
    json!({ "table": (0..size).map(|row| (0..size).map(|column| value(row, column)).collect::<Vec<_>>()).collect::<Vec<_>>() })
}

impl Judged for Diagonals {
    const TERMS: Terms = Terms {
        seconds: 1.0,
        points: 15,
    };

    fn random(dice: &mut Dice) -> Value {
        let size = dice.size(SIZE.contest);
        let most = dice.size(VALUE.contest).max(9);
        json!({ "table": dice.many(size, |dice| dice.many(size, |dice| dice.within(0..=most))) })
    }

    fn traps(_: &mut Dice) -> Vec<Trial> {
        vec![
            (text!("one cell", "одна клетка"), table(1, |_, _| 10_000)),
            (
                text!("every cell differs", "все клетки разные"),
                table(2, |row, column| 1 << (2 * row + column)),
            ),
            (text!("only zeros", "одни нули"), table(4, |_, _| 0)),
            (
                text!("one corner", "один угол"),
                table(5, |row, column| ((row, column) == (0, 4)).into()),
            ),
            (
                text!("an odd size", "нечётный размер"),
                table(99, |row, column| 100 * row + column),
            ),
            (
                text!("sums past 16 bits", "суммы не помещаются в 16 бит"),
                table(100, |_, _| 10_000),
            ),
        ]
    }

    fn check(_: &Table, sums: &Sums, output: &mut Output) -> Checked {
        for (sums, way) in [(&sums.from_top_right, '↘'), (&sums.from_top_left, '↙')] {
            for (&sum, place) in sums.iter().zip(1..) {
                output.number(sum, || {
                    text!("sum {place} along {way}", "сумма {place} вдоль {way}")
                })?;
            }
        }
        Ok(())
    }
}
