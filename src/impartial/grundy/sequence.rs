//! What is known of the values of a game.

use std::sync::Arc;

use super::formula::Formula;
use super::period::{Period, Test};
use super::rule::Rule;
use super::tabulator::last_heap;
use super::values::Values;

/// The values of one rule: those computed so far, and the period or formula that gives the rest.
/// A clone shares the values.
#[derive(Clone)]
pub struct Sequence {
    pub rule: Rule,
    formula: Option<Formula>,
    /// The values that are computed, from heap 0.
    pub values: Arc<Values>,
    /// The period, once it is proved.
    pub period: Option<Period>,
}

impl Sequence {
    pub fn new(rule: Rule, known: Values) -> Sequence {
        let formula = Formula::of(&rule);
        let period = match formula {
            Some(Formula::Range(least, most)) => least
                .checked_add(most)
                .map(|length| Period { length, from: 0 }),
            _ => None,
        };
        Sequence {
            rule,
            formula,
            values: Arc::new(known),
            period,
        }
    }

    pub fn formula(&self) -> Option<Formula> {
        self.formula
    }

    /// The last heap that may be computed.
    pub fn last_heap(&self) -> u64 {
        last_heap(self.values.may_be_archived())
    }

    /// The last heap that is computed.
    pub fn reached(&self) -> u64 {
        self.values.len() as u64 - 1
    }

    /// Whether this heap's value is computed, or follows from a period or a formula.
    pub fn knows(&self, heap: u64) -> bool {
        self.formula.is_some() || self.period.is_some() || heap <= self.reached()
    }

    /// The value of a heap that the sequence [knows](Sequence::knows).
    #[inline]
    pub fn value(&self, heap: u64) -> u128 {
        match (self.formula, self.period) {
            (Some(formula), _) => formula.value(heap),
            (_, Some(period)) if heap > self.reached() => {
                self.values.get(period.reduce(heap) as usize).into()
            }
            _ => self.values.get(heap as usize).into(),
        }
    }

    /// The period, if the values up to heap `last` prove it, and the last heap that it takes to
    /// find out.
    pub fn period_within(&self, last: u64) -> (Option<Period>, u64) {
        let (Some(period), Some(test)) = (self.period, Test::of(&self.rule)) else {
            return (None, last.min(self.reached()));
        };
        let needed = test.values_needed(period) - 1;
        if needed <= last {
            (Some(period), needed)
        } else {
            (None, last)
        }
    }
}
