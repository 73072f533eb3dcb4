//! The tests that the judge makes for this problem, and how it checks an output.

use serde_json::{Value, json};

use super::{Answer, LIMIT, Primes};
use crate::problems::judging::{Checked, Dice, Judged, Output, Terms, Trial};

impl Judged for Primes {
    const TERMS: Terms = Terms {
        seconds: 2.0,
        points: 15,
    };

    fn random(dice: &mut Dice) -> Value {
        json!({ "n": dice.size(LIMIT.contest) })
    }

    fn traps(_: &mut Dice) -> Vec<Trial> {
        let groups = [
            (text!("no pairs", "пар нет"), &[1, 2, 3, 4][..]),
            (
                text!("a sum is exactly N", "сумма равна N"),
                &[5, 7, 999_961],
            ),
            (
                text!("a sum is just past N", "сумма чуть больше N"),
                &[6, 12, 999_960],
            ),
            (
                text!("the square of a prime", "квадрат простого числа"),
                &[9, 25, 361],
            ),
            (text!("past 16 bits", "больше 16 бит"), &[65_539]),
        ];
        groups
            .iter()
            .flat_map(|(about, limits)| limits.iter().map(|n| (about.clone(), json!({ "n": n }))))
            .collect()
    }

    fn check(_: &u64, answer: &Answer, output: &mut Output) -> Checked {
        output.number(answer.count as i64, || {
            text!("the number of pairs", "количество пар")
        })?;
        let Some(pairs) = &answer.pairs else {
            return Ok(());
        };
        // No one can cancel this work, so a check always runs to its end.
        let work = crate::ground::Work::unwatched(pairs.work.threads);
        pairs.sieve.visit_twins(
            &work,
            |_| unreachable!("the work is never cancelled"),
            |second| {
                for due in [2, second as i64] {
                    output.number(due, || text!("in the pair 2 {second}", "в паре 2 {second}"))?;
                }
                Ok(())
            },
        )
    }
}
