//! Fresh tasks of the four official kinds: one heap or two, growing or shrinking.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rustc_hash::FxHashSet;

use crate::ground::Work;
use crate::stones::analysis::Survey;
use crate::stones::params::DEFAULT_BUDGET;
use crate::stones::question::{Ask, Class, Classes, Pick};
use crate::stones::rules::{
    Action, Change, Condition, Entry, Kind, Number, Relation, Rules, Target, Var,
};
use crate::stones::task::{Range, S, Task};
use crate::stones::teach::Question;

/// A game of an official kind.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Draft {
    /// The first of two heaps.
    fixed_heap: Option<i64>,
    steps: Vec<i64>,
    /// Multiplying, or dividing with a rounding.
    scaling: Kind,
    factor: i64,
    goal: i64,
}

/// An endless row of distinct tasks. Each takes a moment, so a caller stops by taking no more.
pub fn tasks(seed: u64) -> impl Iterator<Item = Vec<Question>> {
    let work = Work::unwatched(1);
    let mut random = Pcg64::seed_from_u64(seed);
    let mut seen = FxHashSet::default();
    std::iter::repeat_with(move || {
        let has_two_heaps = random.random();
        let grows = random.random();
        loop {
            let draft = Draft::random(has_two_heaps, grows, &mut random);
            if seen.insert(draft.clone())
                && let Some(questions) = draft.questions(&mut random, &work)
            {
                return questions;
            }
        }
    })
}

impl Draft {
    fn random(has_two_heaps: bool, grows: bool, random: &mut Pcg64) -> Draft {
        let mut steps = vec![random.random_range(1..=3)];
        if random.random_ratio(if has_two_heaps { 1 } else { 3 }, 4) {
            steps.push(steps[0] + random.random_range(1..=5));
        }
        let scaling = match random.random() {
            _ if grows => Kind::Multiply,
            true => Kind::DivideDown,
            false => Kind::DivideUp,
        };
        let goal = if grows {
            random.random_range(40..=300)
        } else {
            random.random_range(20..=120)
        };
        let fixed_heap = has_two_heaps.then(|| random.random_range(3..=19));
        Draft {
            fixed_heap,
            steps,
            scaling,
            factor: random.random_range(2..=4),
            goal,
        }
    }

    fn grows(&self) -> bool {
        self.scaling == Kind::Multiply
    }

    fn task(&self) -> Task {
        let starts: Vec<_> = self
            .fixed_heap
            .map(Number::Const)
            .into_iter()
            .chain([S])
            .collect();
        let rest = self.goal - self.fixed_heap.unwrap_or(0);
        let (step, relation, range) = if self.grows() {
            (
                Kind::Add,
                Relation::AtLeast,
                Range {
                    first: 1,
                    last: Some(rest - 1),
                },
            )
        } else {
            (
                Kind::Take,
                Relation::AtMost,
                Range {
                    first: rest + 1,
                    last: None,
                },
            )
        };
        let changes = self
            .steps
            .iter()
            .map(|&amount| (step, amount))
            .chain([(self.scaling, self.factor)]);
        let entry = |(kind, amount)| Entry {
            action: Action::One(
                Target::Any,
                Change {
                    kind,
                    amount: Number::Const(amount),
                },
                None,
            ),
            condition: None,
        };
        let end = Condition::Compare(Number::Var(Var::Sum), relation, Number::Const(self.goal));
        let rules = Rules {
            heaps: starts.len(),
            entries: changes.map(entry).collect(),
            end,
            loses_if: None,
            no_repeat: None,
            pass: false,
            negative: false,
        };
        Task {
            starts,
            range,
            rules,
            asks: Vec::new(),
            budget: DEFAULT_BUDGET,
        }
    }

    /// `None` if some question would have no answer.
    fn questions(&self, random: &mut Pcg64, work: &Work) -> Option<Vec<Question>> {
        let task = self.task();
        let survey = Survey::of(&task, true, work)
            .ok()
            .filter(|survey| survey.is_complete)?;
        let opening = if self.fixed_heap.is_some() || random.random() {
            Class::Blunder
        } else {
            Class::Lasts(2)
        };
        let mut questions = Vec::new();
        for (class, number) in [(opening, 19), (Class::Lasts(3), 20), (Class::Lasts(4), 21)] {
            let members = survey.members(class).ok()?;
            let picks: &[Pick] = match (class, members.len()) {
                (_, 0) | (Class::Lasts(3), 1) => return None,
                (Class::Blunder, _) if self.grows() => &[Pick::Least(1)],
                (Class::Blunder, _) => &[Pick::Greatest(1)],
                (Class::Lasts(3), 2) | (_, 1) => &[Pick::All],
                (Class::Lasts(3), _) => &[Pick::Least(2), Pick::Extremes],
                _ => &[Pick::Least(1), Pick::Greatest(1)],
            };
            let pick = *picks.choose(random)?;
            let ask = Ask {
                classes: Classes::One(class),
                pick,
            };
            questions.push(Question::new(&task, ask, number, pick.from(&members).ok()?));
        }
        Some(questions)
    }
}
