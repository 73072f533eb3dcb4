//! Formulas for a game of one number that repeats: by its remainders, or by a table of digits.

use super::Fact;
use super::losing::{MAX_EXCEPTIONS, joined};
use super::plainness::shifted;
use crate::expression::{Condition, Function, Number, Op, Relation, Var};

const MAX_PERIOD: usize = 2000;
/// A period is believed only if it has come round this many times.
const ROUNDS: usize = 4;
/// A table's digits are those of a number below 2⁶³.
const MAX_TABLE: usize = 62;
const N: Number = Number::Var(Var::Nth(0));

/// The value of each n from 0, where there is a fact for it.
fn sequence(facts: &[Fact]) -> Option<Vec<Option<i64>>> {
    let last = facts.last().filter(|it| it.position.len() == 1)?.size();
    let mut values = vec![None; last as usize + 1];
    for fact in facts {
        *values.get_mut(fact.size() as usize)? = Some(fact.value.into());
    }
    Some(values)
}

/// The least period, with where it starts and what each round adds to the values.
fn period(values: &[Option<i64>]) -> Option<(usize, usize, i64)> {
    (1..=MAX_PERIOD.min(values.len() / (2 * ROUNDS))).find_map(|period| {
        let mut rises = (0..values.len() - period)
            .rev()
            .filter_map(|n| Some((n, values[n + period]? - values[n]?)));
        let (_, rise) = rises.next()?;
        let start = rises
            .find(|&(_, other)| other != rise)
            .map_or(0, |(n, _)| n + 1);
        (start <= values.len() / 2 && rise >= 0).then_some((period, start, rise))
    })
}

fn compared(number: Number, relation: Relation, bound: usize) -> Condition {
    Condition::Compare(number, relation, Number::Const(bound as i64))
}

/// The condition that a number from 0 to `last` is one of the `members`, which ascend.
fn is_among(number: &Number, members: &[usize], last: usize) -> Condition {
    let is = |relation, bound| compared(number.clone(), relation, bound);
    let runs = members
        .chunk_by(|a, b| a + 1 == *b)
        .flat_map(|run| match *run {
            [only] => vec![is(Relation::Equal, only)],
            [0, .., end] => vec![is(Relation::AtMost, end)],
            [first, .., end] if end == last => vec![is(Relation::AtLeast, first)],
            [first, second] => vec![is(Relation::Equal, first), is(Relation::Equal, second)],
            _ => vec![Condition::All(vec![
                is(Relation::AtLeast, run[0]),
                is(Relation::AtMost, run[run.len() - 1]),
            ])],
        });
    Condition::any(runs.collect())
}

/// The losing positions by their remainders, with the early exceptions.
pub fn losing(facts: &[Fact]) -> Option<Condition> {
    let values = sequence(facts)?;
    let lost: Vec<_> = values
        .iter()
        .map(|it| it.map(|value| i64::from(value == 0)))
        .collect();
    let (period, start, _) = period(&lost)?;
    let mut is_losing = vec![false; period];
    for (n, is_lost) in lost.iter().enumerate().skip(start) {
        is_losing[n % period] |= *is_lost == Some(1);
    }
    let those = |truth| {
        (0..period)
            .filter(|&rest| is_losing[rest] == truth)
            .collect::<Vec<_>>()
    };
    let remainder = Op::Remainder.of(N, Number::Const(period as i64));
    let mut formula = match (those(true), those(false)) {
        _ if period == 1 => Condition::Const(is_losing[0]),
        (losing, winning) if winning.len() < losing.len() => {
            is_among(&remainder, &winning, period - 1).negated()
        }
        (losing, _) => is_among(&remainder, &losing, period - 1),
    };
    for is_lost in [false, true] {
        let is_an_exception =
            |&n: &usize| lost[n] == Some(is_lost.into()) && is_losing[n % period] != is_lost;
        let exceptions: Vec<_> = (0..start).filter(is_an_exception).collect();
        if exceptions.chunk_by(|a, b| a + 1 == *b).count() > MAX_EXCEPTIONS {
            return None;
        }
        if !exceptions.is_empty() {
            let listed = is_among(&N, &exceptions, usize::MAX);
            formula = joined(
                formula,
                if is_lost { listed } else { listed.negated() },
                !is_lost,
            );
        }
    }
    Some(formula)
}

/// The values as the digits of one number, read from the right, with a rise for each round.
pub fn value(facts: &[Fact]) -> Option<Number> {
    let values = sequence(facts)?;
    let (period, start, rise) =
        period(&values).filter(|(period, start, _)| start + period <= MAX_TABLE)?;
    let level = |n: usize| Some(values[n]? - rise * (n / period) as i64);
    let table: Vec<i64> = (0..start + period).map(level).collect::<Option<_>>()?;
    let least = *table.iter().min()?;
    let needed = (table.iter().max()? - least + 1).max(2);
    // Decimal digits can be read at a glance, and a smaller base makes a longer table fit.
    let (base, digits) = [needed.max(10), needed].into_iter().find_map(|base| {
        base.checked_pow(table.len() as u32 - 1)?;
        let digits = table.iter().rev().try_fold(0_i64, |digits, it| {
            digits.checked_mul(base)?.checked_add(it - least)
        });
        Some((base, digits?))
    })?;
    let constant = |value: usize| Number::Const(value as i64);
    let mut place = Op::Remainder.of(shifted(N, -(start as i64)), constant(period));
    if start > 0 {
        place = Number::Call(Function::Min, vec![N, shifted(place, start as i64)]);
    }
    let unit = Op::Power.of(Number::Const(base), place);
    let mut formula = Op::Remainder.of(
        Op::Divide.of(Number::Const(digits), unit),
        Number::Const(base),
    );
    if rise > 0 {
        let rounds = Op::Multiply.of(Op::Divide.of(N, constant(period)), Number::Const(rise));
        formula = Op::Add.of(rounds, formula);
    }
    Some(shifted(formula, least))
}

/// Whether a formula reads its values from the digits of a constant.
pub fn is_a_table(formula: &Number) -> bool {
    match formula {
        Number::Op(Op::Divide, operands) if matches!(operands[0], Number::Const(_)) => true,
        Number::Op(_, operands) => operands.iter().any(is_a_table),
        _ => false,
    }
}
