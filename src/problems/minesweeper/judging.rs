//! The tests that the judge makes for this problem, and how it checks an output.

use serde_json::{Value, json};

use super::{Answer, HEIGHT, Minesweeper};
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial, made_of};

fn hints_of(mines: &[i64]) -> Vec<i64> {
    (0..mines.len())
        .map(|cell| {
            mines[cell.saturating_sub(1)..mines.len().min(cell + 2)]
                .iter()
                .sum()
        })
        .collect()
}

impl Judged for Minesweeper {
    const TERMS: Terms = Terms {
        seconds: 2.0,
        points: 30,
    };

    /// Random hints would hardly ever fit, so they come from mines, and some then get a slip.
    fn random(dice: &mut Dice) -> Value {
        let height = dice.size(HEIGHT.contest);
        let mut hints = hints_of(&dice.many(height, |dice| dice.within(0..=1)));
        if dice.once_in(3) {
            let anywhere = dice.within(0..=height - 1);
            hints[dice.pick(&[anywhere, height - 1]) as usize] = dice.within(0..=3);
        }
        json!({ "hints": hints })
    }

    fn traps(dice: &mut Dice) -> Vec<Trial> {
        let mut wrong_at_the_end = hints_of(&dice.many(10_000, |dice| dice.within(0..=1)));
        wrong_at_the_end[9999] = (wrong_at_the_end[9999] + 1) % 3;
        let traps = [
            (text!("no mines", "мин нет"), vec![0, 0]),
            (text!("two layouts", "две расстановки"), vec![1, 1]),
            (text!("only mines", "одни мины"), vec![2, 3, 3, 2]),
            (text!("3 at the edge", "3 у края"), vec![3, 3, 2]),
            (
                text!("the last hint is too large", "последняя подсказка велика"),
                vec![0, 0, 1],
            ),
            (
                text!("the last hint is too small", "последняя подсказка мала"),
                vec![2, 3, 1],
            ),
            (
                text!(
                    "the last hint picks the layout",
                    "расстановку решает последняя подсказка"
                ),
                vec![1, 1, 1, 1],
            ),
            (
                text!("a cell with −1 mines", "клетка с −1 миной"),
                vec![2, 1, 0],
            ),
            (
                text!("two long layouts", "две длинные расстановки"),
                vec![1; 9998],
            ),
            (
                text!(
                    "only the last hint fails",
                    "не сходится только последняя подсказка"
                ),
                wrong_at_the_end,
            ),
            (
                text!("the longest field, of mines", "самое длинное поле из мин"),
                hints_of(&[1; 10_000]),
            ),
        ];
        traps
            .map(|(about, hints)| (about, json!({ "hints": hints })))
            .into()
    }

    fn check(_: &Vec<i8>, answer: &Answer, output: &mut Output) -> Checked {
        output.number(answer.count as i64, || {
            text!("the number of layouts", "количество расстановок")
        })?;
        for (due, number) in answer.layouts.iter().zip(1..) {
            let layout = output.read(made_of("#_"), || {
                text!(
                    "layout {number}, of # and _",
                    "расстановка {number} из # и _"
                )
            })?;
            let height = due.len();
            let cell = layout
                .bytes()
                .zip(due.bytes())
                .take_while(|(found, due)| found == due)
                .count()
                + 1;
            output.demand(layout.len() == height, || {
                text!("a layout of length {height}", "расстановка длины {height}")
            })?;
            output.demand(layout == due, || {
                let sign = &due[cell - 1..cell];
                if answer.layouts.iter().any(|other| other == layout) && number == 1 {
                    return text!(
                        "the layout that starts with # first",
                        "сначала расстановка, которая начинается с #"
                    );
                }
                text!(
                    "{sign} in cell {cell} of layout {number}",
                    "{sign} в клетке {cell} расстановки {number}"
                )
            })?;
        }
        Ok(())
    }
}
