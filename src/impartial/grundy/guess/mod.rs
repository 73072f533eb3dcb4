//! Guesses short formulas for a game's losing positions and values.
//!
//! Formulas are grown from a small grammar, the shortest first, and fitted on the small positions.
//! One is kept only if it also holds on all the larger ones, which it was not fitted on, and agrees
//! with the rule at random positions that are larger still.

mod bank;
mod claim;
mod conditions;
mod evidence;
mod losing;
mod periods;
mod plainness;
#[cfg(test)]
mod tests;
mod trust;
mod values;
mod wide;
mod words;

use serde::Serialize;

use super::language::Aim;
use super::subject::{Allowance, Subject};
use crate::expression::{Condition, Notation, Number, Relation, Scope};
use crate::ground::Refusal;
use bank::Bank;
use claim::Claim;
use evidence::{Evidence, Inquiry};
use plainness::{obscurity, obscurity_of_number};

/// How many terms the search for a formula grows.
const TERMS: usize = 20_000;
/// A formula is probed at positions this many times as large as those checked, up to a limit, and
/// for so long.
const PROBED_BEYOND: i64 = 64;
const MAX_PROBED: i64 = 200_000;
const MILLISECONDS_TO_PROBE: u64 = 50;

/// One position with its value.
#[derive(Clone, Copy)]
pub struct Fact<'a> {
    position: &'a [i64],
    value: u32,
}

impl Fact<'_> {
    fn size(&self) -> i64 {
        self.position.iter().copied().max().unwrap_or(0)
    }

    fn meets(&self, condition: &Condition) -> Option<bool> {
        condition.holds(&Scope::of(self.position)).ok()
    }

    fn has(&self, value: &Number) -> bool {
        value.value(&Scope::of(self.position)) == Ok(self.value.into())
    }
}

/// The conjectures about a game.
pub struct Guess {
    names: Vec<String>,
    /// The positions that they are about, if not all.
    condition: Option<Condition>,
    is_misere: bool,
    losing: Option<Condition>,
    value: Option<Number>,
    fitted_to: i64,
    checked_to: i64,
    /// Whether no formula was tried, as the rule mentions numbers near or past those checked.
    is_out_of_reach: bool,
}

impl Guess {
    /// Guesses about the positions that meet the condition, and checks up to `at_least` or further.
    pub fn about(
        subject: &Subject,
        condition: Option<Condition>,
        is_misere: bool,
        at_least: u64,
        allowance: Allowance,
    ) -> Result<Guess, Refusal> {
        let aim = if is_misere {
            Aim::MisereOutcomes
        } else {
            Aim::Values
        };
        let inquiry = Inquiry {
            subject,
            condition: condition.as_ref(),
            aim,
        };
        let evidence = inquiry.evidence(at_least, allowance)?;
        // The check has at least eight times as many positions as the fit.
        let share = [8, 3, 2][evidence.width.min(3) - 1];
        let mut guess = Guess {
            names: subject.names(),
            condition,
            is_misere,
            losing: None,
            value: None,
            fitted_to: evidence.last / share,
            checked_to: evidence.last,
            is_out_of_reach: subject.largest_constant().max(1).saturating_mul(3)
                > evidence.last as u64,
        };
        guess.fit(subject, &evidence, allowance)?;
        Ok(guess)
    }

    fn claim(&self) -> Claim<'_> {
        Claim {
            width: self.names.len(),
            condition: self.condition.as_ref(),
            is_misere: self.is_misere,
            losing: self.losing.as_ref(),
            value: self.value.as_ref(),
        }
    }

    fn fit(
        &mut self,
        subject: &Subject,
        evidence: &Evidence,
        allowance: Allowance,
    ) -> Result<(), Refusal> {
        let positions = evidence.positions.chunks_exact(evidence.width);
        let all: Vec<_> = positions
            .zip(&evidence.values)
            .map(|(position, &value)| Fact { position, value })
            .collect();
        let small = &all[..all.partition_point(|it| it.size() <= self.fitted_to)];
        // A formula must be tried on positions that it has not seen, and on many more of them.
        self.is_out_of_reach |= small.is_empty() || all.len() < 2 * small.len();
        if self.is_out_of_reach {
            return Ok(());
        }
        let (lost, won): (Vec<_>, Vec<_>) = small.iter().partition(|it| it.value == 0);
        let bank = Bank::grown(&lost, &won, TERMS, allowance.work)?;
        let far = (evidence.last * PROBED_BEYOND).min(MAX_PROBED);
        let survives = |claim: Claim| {
            claim.survives(
                &mut *subject.playable(allowance.hurried(MILLISECONDS_TO_PROBE)),
                far,
            )
        };
        let mut values = Vec::new();
        if !self.is_misere {
            values = values::formulas(&bank, small);
            values.extend(periods::value(small));
            values.sort_by_key(obscurity_of_number);
        }
        let value = values.into_iter().find(|formula| {
            all.iter().all(|fact| fact.has(formula))
                && survives(Claim {
                    value: Some(formula),
                    ..self.claim()
                })
        });
        let holds = |formula: &Condition| {
            all.iter()
                .all(|fact| fact.meets(formula) == Some(fact.value == 0))
                && survives(Claim {
                    losing: Some(formula),
                    ..self.claim()
                })
        };
        let found = losing::formula(&bank, small, &holds, allowance.work)?;
        // A table of digits is the last thing that anyone wants to read as a condition.
        let by_value = value
            .clone()
            .filter(|it| found.is_none() || !periods::is_a_table(it));
        let by_value =
            by_value.map(|value| Condition::Compare(value, Relation::Equal, Number::Const(0)));
        self.losing = by_value.into_iter().chain(found).min_by_key(obscurity);
        self.value = value;
        Ok(())
    }

    fn written<T>(&self, write: impl FnOnce(Notation) -> T) -> T {
        let names: Vec<_> = self.names.iter().map(String::as_str).collect();
        write(Notation::with_names(&names))
    }

    pub fn losing_formula(&self) -> Option<String> {
        self.written(|notation| self.losing.as_ref().map(|it| notation.condition(it)))
    }

    pub fn value_formula(&self) -> Option<String> {
        self.written(|notation| self.value.as_ref().map(|it| notation.number(it)))
    }
}

impl Serialize for Guess {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({
            "losing": self.losing_formula(),
            "value": self.value_formula(),
            "fitted_to": self.fitted_to,
            "checked_to": self.checked_to,
        })
        .serialize(serializer)
    }
}
