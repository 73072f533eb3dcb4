//! Puts the facts about the start together as heaps and a range.

use super::super::grammar::Fact;
use super::super::grammar::start::{Bound, renamed};
use super::super::tokens::LETTERS;
use super::draft::{agree, contradiction};
use crate::ground::Text;
use crate::stones::rules::{Condition, MAX_HEAPS, Number, Relation, Rules, Var};
use crate::stones::task::{K, Range, S};

/// The places of S and K in `LETTERS`.
const USUAL_LETTERS: [usize; 2] = [0, 1];

/// What has been said of the start, for the whole task or for one question.
#[derive(Clone, Default, PartialEq)]
pub struct Starts {
    heaps: [Option<Number>; MAX_HEAPS],
    /// How many heaps there are, if they were all named at once.
    count: Option<usize>,
    bounds: [Bound; LETTERS.len()],
    /// Starts that are listed, each to be solved on its own.
    positions: Vec<Vec<Number>>,
    /// A letter, and the values of it that are listed.
    values: Option<(usize, Vec<i64>)>,
}

/// A start in the terms of a task.
pub struct Unknowns {
    pub sizes: Vec<Number>,
    pub range: Range,
    /// The text's letters for what is unknown.
    pub letters: Vec<usize>,
}

impl Starts {
    pub fn add(&mut self, fact: Fact) -> Result<(), Text> {
        match fact {
            Fact::Start(sizes) => {
                agree(&mut self.count, Some(sizes.len()))?;
                for (index, size) in sizes.into_iter().enumerate() {
                    self.add(Fact::StartOf(index, size))?;
                }
                Ok(())
            }
            Fact::StartOf(index, size) => agree(
                self.heaps.get_mut(index).ok_or_else(contradiction)?,
                Some(size),
            ),
            Fact::Bound(bound) => {
                let said = &mut self.bounds[bound.letter];
                said.is_guessed |= bound.is_guessed;
                agree(&mut said.first, bound.first).and(agree(&mut said.last, bound.last))
            }
            Fact::Positions(positions) => {
                agree(&mut self.count, positions.first().map(Vec::len))?;
                self.positions.extend(positions);
                Ok(())
            }
            Fact::Values(letter, values) => agree(&mut self.values, Some((letter, values))),
            _ => Err(contradiction()),
        }
    }

    pub fn has_heaps(&self) -> bool {
        self.heaps.iter().any(Option::is_some) || !self.positions.is_empty()
    }

    pub fn has_bounds(&self) -> bool {
        self.bounds != Starts::default().bounds
    }

    pub fn without_bounds(&self) -> Starts {
        Starts {
            bounds: Default::default(),
            ..self.clone()
        }
    }

    /// How many heaps the start shows there to be. «В первой куче» shows a second.
    pub fn heap_count(&self) -> Option<usize> {
        self.count.or(self
            .heaps
            .iter()
            .rposition(Option::is_some)
            .map(|last| (last + 1).max(2)))
    }

    /// A question's own start, with the task's for what it leaves out.
    pub fn over(&self, common: &Starts) -> Starts {
        let bound = |at: usize| {
            let own = self.bounds[at];
            let common = common.bounds[at];
            let is_guessed = own.is_guessed || common.is_guessed;
            Bound {
                first: own.first.or(common.first),
                last: own.last.or(common.last),
                is_guessed,
                ..own
            }
        };
        Starts {
            heaps: std::array::from_fn(|at| {
                self.heaps[at].clone().or_else(|| common.heaps[at].clone())
            }),
            count: self.count.or(common.count),
            bounds: std::array::from_fn(bound),
            ..self.clone()
        }
    }

    /// The one value of a letter, if it has only one.
    pub fn value_of(&self, letter: usize) -> Option<i64> {
        self.bounds[letter]
            .first
            .filter(|&first| self.bounds[letter].last == Some(first))
    }

    /// The heaps, with a letter that has one value replaced by it. One or two that are unsaid are
    /// unknown.
    fn sizes(&self, heaps: usize) -> Option<Vec<Number>> {
        let unsaid_count = self.heaps[..heaps]
            .iter()
            .filter(|size| size.is_none())
            .count();
        let mut unsaid = USUAL_LETTERS
            .get(..unsaid_count)?
            .iter()
            .rev()
            .map(|&letter| Number::Var(Var::Nth(letter)));
        let has_an_unknown = self
            .heaps
            .iter()
            .flatten()
            .any(|size| !matches!(size, Number::Const(_)));
        if unsaid_count > 0 && has_an_unknown
            || self.count.is_some_and(|count| count != heaps)
            || self.heap_count() > Some(heaps)
        {
            return None;
        }
        let fixed = |letter| {
            self.value_of(letter)
                .map_or(Number::Var(Var::Nth(letter)), Number::Const)
        };
        self.heaps[..heaps]
            .iter()
            .map(|size| Some(renamed(&size.clone().or_else(|| unsaid.next())?, &fixed)))
            .collect()
    }

    /// The start and the one range of its unknowns, or of the `goal`. The range begins at `least`
    /// unless the text says otherwise.
    pub fn unknowns(
        &self,
        heaps: usize,
        goal: Option<usize>,
        least: Option<i64>,
    ) -> Option<Unknowns> {
        let sizes = self.sizes(heaps)?;
        let is_used = |letter: &usize| {
            goal == Some(*letter) || sizes.iter().any(|size| size.mentions(Var::Nth(*letter)))
        };
        let letters: Vec<_> = (0..LETTERS.len()).filter(is_used).collect();
        let range_of = |letter: &usize| {
            Some(Range {
                first: self.bounds[*letter].first.or(least)?,
                last: self.bounds[*letter].last,
            })
        };
        let range = range_of(letters.first()?)?;
        let is_idle = |letter: usize| {
            !is_used(&letter) && self.bounds[letter].first != self.bounds[letter].last
        };
        let is_goal_alone =
            goal.is_none() || sizes.iter().all(|size| matches!(size, Number::Const(_)));
        let is_clear = letters.len() <= 2
            && letters.iter().all(|letter| range_of(letter) == Some(range))
            && range.last.is_none_or(|last| range.first <= last)
            && !(0..LETTERS.len()).any(is_idle)
            && self.positions.is_empty()
            && self.values.is_none();
        let is_k = |letter| {
            if letters.len() == 1 {
                letter == USUAL_LETTERS[1]
            } else {
                letter == letters[1]
            }
        };
        let sizes = sizes
            .iter()
            .map(|size| renamed(size, &|letter| if is_k(letter) { K } else { S }))
            .collect();
        (is_clear && is_goal_alone).then(|| Unknowns {
            sizes,
            range,
            letters: letters.clone(),
        })
    }

    /// The starts of a question that names them in full.
    pub fn listed(&self, heaps: usize) -> Option<Vec<Vec<Number>>> {
        let positions = match &self.values {
            _ if !self.positions.is_empty() => self.positions.clone(),
            None => vec![self.sizes(heaps)?],
            Some((listed, values)) => {
                let sizes = self
                    .sizes(heaps)
                    .filter(|sizes| sizes.iter().any(|size| size.mentions(Var::Nth(*listed))))?;
                let at = |&value: &i64| {
                    sizes
                        .iter()
                        .map(|size| size.with(Var::Nth(*listed), value))
                        .collect()
                };
                values.iter().map(at).collect()
            }
        };
        let is_known =
            |size: &Number| (0..LETTERS.len()).all(|letter| !size.mentions(Var::Nth(letter)));
        positions
            .iter()
            .all(|sizes| sizes.len() == heaps && sizes.iter().all(is_known))
            .then_some(positions)
    }

    /// A lost sign is read as ≥, which only a shrinking game bears out.
    pub fn suits(&self, rules: &Rules) -> bool {
        self.bounds.iter().all(|bound| !bound.is_guessed)
            || matches!(
                rules.end,
                Condition::Compare(_, Relation::AtMost | Relation::Less, _)
            )
    }
}
