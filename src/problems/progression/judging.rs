//! The tests that the judge makes for this problem, and how it checks an output.

use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::{Answer, COUNT, HEIGHT, Heights, Progression};
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial, whole};

fn shuffled(dice: &mut Dice, heights: impl IntoIterator<Item = i64>) -> Value {
    let mut heights = Vec::from_iter(heights);
    heights.shuffle(&mut dice.random);
    json!({ "heights": heights })
}

impl Judged for Progression {
    const TERMS: Terms = Terms {
        seconds: 4.0,
        points: 20,
    };

    fn random(dice: &mut Dice) -> Value {
        let count = dice.size(COUNT.contest);
        let tallest = (count * dice.pick(&[1, 2, 5]) + 2).min(*HEIGHT.contest.end());
        json!({ "heights": dice.many(count, |dice| dice.within(1..=tallest)) })
    }

    fn traps(dice: &mut Dice) -> Vec<Trial> {
        // No three of these are in progression: in base 3 they have only the digits 0 and 1.
        let sparse = (0..512).map(|bits: i64| {
            1 + (0..9)
                .map(|place| ((bits >> place) & 1) * 3_i64.pow(place))
                .sum::<i64>()
        });
        vec![
            (
                text!("no heights", "нет ни одной высоты"),
                shuffled(dice, []),
            ),
            (text!("one height", "одна высота"), shuffled(dice, [7])),
            (
                text!("the two extremes", "две крайние высоты"),
                shuffled(dice, [1, 10_000]),
            ),
            (
                text!("equal heights win", "равные высоты выгоднее"),
                shuffled(dice, [5, 5, 5, 5, 1, 2, 3]),
            ),
            (
                text!("repeats within a row", "повторы внутри прогрессии"),
                shuffled(dice, [2, 2, 4, 4, 6, 6, 8]),
            ),
            (
                text!("a row among other heights", "прогрессия среди других высот"),
                shuffled(dice, [1, 3, 4, 8, 13, 14, 18, 20, 23]),
            ),
            (
                text!("the widest step", "самый большой шаг"),
                shuffled(dice, [2, 9, 5001, 10_000]),
            ),
            (
                text!("the row is at the top", "прогрессия из самых больших высот"),
                shuffled(dice, [1, 2, 9994, 9996, 9998, 10_000]),
            ),
            (
                text!("no three in a row", "нет прогрессии из трёх"),
                shuffled(dice, sparse),
            ),
            (
                text!("10,000 equal heights", "10 000 равных высот"),
                shuffled(dice, [10_000; 10_000]),
            ),
            (
                text!(
                    "all heights: too many for a cubic search",
                    "все высоты: кубический перебор не успеет"
                ),
                shuffled(dice, HEIGHT.contest),
            ),
            (
                text!("many short rows", "много коротких прогрессий"),
                shuffled(dice, HEIGHT.contest.filter(|height| height % 97 != 0)),
            ),
        ]
    }

    fn check(input: &Heights, answer: &Answer, output: &mut Output) -> Checked {
        output.number(answer.length.into(), || {
            text!(
                "the length of the longest row",
                "длина самого длинного ряда"
            )
        })?;
        let mut row: Vec<i128> = Vec::new();
        for place in 1..=answer.length {
            let height = output.read(whole, || {
                text!("height {place} of the row", "высота {place} в ряду")
            })?;
            let place_of = |bound: i128| {
                input
                    .all
                    .partition_point(|&given| i128::from(given) < bound)
            };
            let given = place_of(height.saturating_add(1)) - place_of(height);
            output.demand(given > 0, || {
                text!(
                    "a height that the input has",
                    "высота, которая есть во входных данных"
                )
            })?;
            if let [.., before, last] = row[..] {
                let due = 2 * last - before;
                output.demand(height == due, || {
                    text!(
                        "{due}, after {before} and {last}",
                        "{due} после {before} и {last}"
                    )
                })?;
            }
            output.demand(row.first() != Some(&height) || row.len() < given, || {
                text!(
                    "a height not used up: the input has {given} of this one",
                    "ещё не взятая высота: таких во входных данных {given}"
                )
            })?;
            row.push(height);
        }
        Ok(())
    }
}
