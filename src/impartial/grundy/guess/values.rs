//! Finds a term that gives the values: one of the bank's, or one step past it.

use super::Fact;
use super::bank::{Bank, Row};
use super::plainness::shifted;
use crate::expression::{Function, Number, Op};

/// How many of the shortest terms are tried as one of two operands.
const OPERANDS: usize = 4000;
/// How many formulas are held to all the facts, and how many that pass are returned.
const TRIED: usize = 100;
const RETURNED: usize = 6;

/// A few formulas that give the value of every fact.
pub fn formulas(bank: &Bank, facts: &[Fact]) -> Vec<Number> {
    let wanted: Row = std::array::from_fn(|at| bank.sample[at].value as i32);
    let mut found = vec![(0, Number::Const(wanted[0].into()))];
    let modulus = wanted.iter().copied().max().unwrap_or(0) + 1;
    for (place, term) in bank.terms.iter().enumerate() {
        let gives = |change: &dyn Fn(i32) -> i32| {
            term.row
                .iter()
                .zip(wanted)
                .all(|(&own, wanted)| change(own) == wanted)
        };
        let number = || term.number.clone();
        let shift = wanted[0].wrapping_sub(term.row[0]);
        if gives(&|own| own.wrapping_add(shift)) {
            found.push((
                term.cost + u8::from(shift != 0),
                shifted(number(), shift.into()),
            ));
        } else if gives(&|own| own.wrapping_add(shift).rem_euclid(modulus)) {
            let inner = shifted(number(), shift.rem_euclid(modulus).into());
            found.push((
                term.cost + 2,
                Op::Remainder.of(inner, Number::Const(modulus.into())),
            ));
        }
        if place >= OPERANDS {
            continue;
        }
        // The other operand is looked up by the values that it must have.
        let mut with = |undo: fn(i32, i32) -> i32, join: fn(Number, Number) -> Number| {
            if let Some(other) =
                bank.find(&std::array::from_fn(|at| undo(wanted[at], term.row[at])))
            {
                let other = &bank.terms[other];
                found.push((
                    term.cost + other.cost + 1,
                    join(other.number.clone(), number()),
                ));
            }
        };
        with(i32::wrapping_sub, |other, own| Op::Add.of(own, other));
        with(i32::wrapping_add, |other, own| Op::Subtract.of(other, own));
        with(
            |wanted, own| wanted ^ own,
            |other, own| Number::Call(Function::Xor, vec![own, other]),
        );
    }
    found.sort_by_key(|(cost, _)| *cost);
    let formulas = found.into_iter().take(TRIED).map(|(_, formula)| formula);
    formulas
        .filter(|it| facts.iter().all(|fact| fact.has(it)))
        .take(RETURNED)
        .collect()
}
