//! Puts the facts about the start together as heaps and a range.

use super::super::grammar::start::Bound;
use super::rules::contradiction;
use crate::i18n::Text;
use crate::stones::rules::{Condition, Number, Relation, Rules, Var};
use crate::stones::task::{K, Range, S};

/// What has been said of the start, for the whole task or for one question.
#[derive(Clone, Default, PartialEq)]
pub struct Starts {
    pub heaps: Option<Vec<Number>>,
    bounds: [Bound; 2],
}

/// Keeps what was said, unless it is said otherwise now.
pub fn agree<T: PartialEq>(said: &mut Option<T>, now: Option<T>) -> Result<(), Text> {
    match now {
        Some(now) if said.as_ref().is_some_and(|said| *said != now) => return Err(contradiction()),
        Some(now) => *said = Some(now),
        None => {}
    }
    Ok(())
}

impl Starts {
    pub fn bound(&mut self, bound: Bound) -> Result<(), Text> {
        let said = &mut self.bounds[bound.unknown];
        said.is_guessed |= bound.is_guessed;
        agree(&mut said.first, bound.first).and(agree(&mut said.last, bound.last))
    }

    /// A question's own start, with the task's for what it leaves out.
    pub fn over(&self, common: &Starts) -> Starts {
        let bound = |at: usize| {
            let (own, common) = (self.bounds[at], common.bounds[at]);
            Bound {
                first: own.first.or(common.first),
                last: own.last.or(common.last),
                is_guessed: own.is_guessed || common.is_guessed,
                ..own
            }
        };
        Starts { heaps: self.heaps.clone().or_else(|| common.heaps.clone()), bounds: [bound(0), bound(1)] }
    }

    /// The heaps, with an unknown that has one value replaced by it. Unsaid, they are all unknown.
    pub fn sizes(&self, heaps: usize) -> Option<Vec<Number>> {
        let unsaid = [vec![S], vec![K, S]].into_iter().nth(heaps.checked_sub(1)?);
        Some(self.heaps.clone().or(unsaid)?.iter().map(|size| self.fixed(size)).collect())
    }

    fn fixed(&self, size: &Number) -> Number {
        match size {
            Number::Var(Var::Nth(at))
                if let Bound { first: Some(first), last: Some(last), .. } = self.bounds[*at]
                    && first == last =>
            {
                Number::Const(first)
            }
            Number::Op(op, operands) => op.of(self.fixed(&operands[0]), self.fixed(&operands[1])),
            _ => size.clone(),
        }
    }

    /// The one range of the unknowns in `sizes`. It starts at `least` unless the text says otherwise.
    pub fn range(&self, sizes: &[Number], least: Option<i64>) -> Option<Range> {
        let is_used = |at: usize| sizes.iter().any(|size| size.mentions(Var::Nth(at)));
        let mut ranges = (0..2)
            .filter(|&at| is_used(at))
            .map(|at| Some(Range { first: self.bounds[at].first.or(least)?, last: self.bounds[at].last }));
        let range = ranges.next()??;
        let is_idle = |at: usize| !is_used(at) && self.bounds[at].first != self.bounds[at].last;
        (ranges.all(|other| other == Some(range))
            && range.last.is_none_or(|last| range.first <= last)
            && !is_idle(0)
            && !is_idle(1))
        .then_some(range)
    }

    /// A lost sign is read as ≥, which only a shrinking game bears out.
    pub fn suits(&self, rules: &Rules) -> bool {
        self.bounds.iter().all(|bound| !bound.is_guessed)
            || matches!(rules.end, Condition::Compare(_, Relation::AtMost | Relation::Less, _))
    }
}
