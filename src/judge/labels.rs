//! What a package says of its own solutions, and whether that is so.

use super::scoring::Group;
use super::{Marking, Scoring, Source, Verdict};
use crate::ground::{Refusal, Text, printable, quote};

/// A score may miss its bounds by this much, since a package writes them rounded.
const SCORE_ROOM: f64 = 1e-6;

/// A solution of the jury's.
pub struct Labelled {
    /// Its path in the package.
    pub name: String,
    /// The label in the package's own words.
    pub label: String,
    /// The label as verdicts: `OK`, `WA`, `TL|ML`, or a word where there is no code for it.
    pub expected: String,
    pub source: Source,
    pub demands: Vec<Demand>,
    /// The places of the tests on which its time counts toward a time limit that is derived.
    pub timed_tests: Vec<usize>,
}

/// One thing that a label says. Tests are given by their places.
pub enum Demand {
    /// The verdict that the groups come to is one of these.
    Overall(Vec<Verdict>),
    /// The first demand is met, or else all the others are.
    Either(Box<Demand>, Vec<Demand>),
    /// It is accepted, with less than the best score.
    Partial,
    /// Each of the tests gets one of the verdicts.
    Each(Vec<usize>, Vec<Verdict>),
    /// One of the tests gets one of the verdicts.
    Any(Vec<usize>, Vec<Verdict>),
    /// The score of a group, or else of the whole, is within bounds.
    Score {
        group: Option<String>,
        least: f64,
        most: f64,
    },
    /// The checker says this on one of the tests.
    Message(Vec<usize>, String),
}

/// The codes of some verdicts, with a separator between them.
pub fn codes(verdicts: &[Verdict], separator: &str) -> String {
    let codes: Vec<_> = verdicts.iter().map(|verdict| verdict.code()).collect();
    codes.join(separator)
}

impl Marking<'_> {
    /// How the program goes against the first of the demands that it does not meet.
    pub(super) fn first_breach(&mut self, demands: &[Demand]) -> Result<Option<Text>, Refusal> {
        for demand in demands {
            if let Some(breach) = self.breach(demand)? {
                return Ok(Some(breach));
            }
        }
        Ok(None)
    }

    fn breach(&mut self, demand: &Demand) -> Result<Option<Text>, Refusal> {
        Ok(match demand {
            Demand::Each(tests, verdicts) => {
                let stray = self.first_test(tests, |verdict, _| !verdicts.contains(&verdict))?;
                stray.map(|place| self.account_of(place))
            }
            Demand::Any(tests, verdicts) => {
                let found = self.first_test(tests, |verdict, _| verdicts.contains(&verdict))?;
                let codes = codes(verdicts, ", ");
                (found.is_none())
                    .then(|| text!("no test gets {codes}", "ни на одном тесте нет {codes}"))
            }
            Demand::Message(tests, words) => {
                let found = self.first_test(tests, |_, message| message.contains(words))?;
                let words = quote(words);
                (found.is_none()).then(|| {
                    text!(
                        "the checker never says {words}",
                        "чекер ни разу не сообщает {words}",
                        words
                    )
                })
            }
            Demand::Either(first, others) => match self.breach(first)? {
                Some(breach) => self.first_breach(others)?.map(|_| breach),
                None => None,
            },
            Demand::Overall(verdicts) => self.overall_breach(verdicts)?,
            Demand::Partial => {
                let score = self.score()?;
                let full = (score.score == score.points)
                    .then(|| text!("it gets the full score", "решение получает полный балл"));
                self.overall_breach(&[Verdict::Ok])?.or(full)
            }
            Demand::Score { group, least, most } => {
                let score = match self.group(group.as_deref()) {
                    Some(group) => self.grade(group)?.score,
                    None => 0.0,
                };
                let is_within = (least - SCORE_ROOM..=most + SCORE_ROOM).contains(&score);
                let group = printable(group.as_deref().unwrap_or("data"));
                (!is_within).then(|| {
                    text!(
                        "{group} scores {score}, and not from {least} to {most}",
                        "за {group} набрано {score}, а не от {least} до {most}"
                    )
                })
            }
        })
    }

    fn overall_breach(&mut self, verdicts: &[Verdict]) -> Result<Option<Text>, Refusal> {
        let verdict = match self.group(None) {
            Some(root) => self.grade(root)?.verdict,
            None => self.verdict(),
        };
        if verdicts.contains(&verdict) {
            return Ok(None);
        }
        let has_it = |place: &usize| {
            (self.outcomes[*place].as_ref())
                .is_some_and(|outcome| outcome.ruling.verdict == verdict)
        };
        Ok(Some(match (0..self.outcomes.len()).find(has_it) {
            Some(place) if verdict != Verdict::Ok => self.account_of(place),
            _ => text!("it is accepted", "решение принято"),
        }))
    }

    /// Runs the tests until one has a verdict and a checker's message that are looked for.
    fn first_test(
        &mut self,
        tests: &[usize],
        is_looked_for: impl Fn(Verdict, &str) -> bool,
    ) -> Result<Option<usize>, Refusal> {
        for &place in tests {
            let ruling = self.outcome(place)?.map(|outcome| &outcome.ruling);
            if ruling.is_some_and(|ruling| is_looked_for(ruling.verdict, &ruling.message)) {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    /// A test that has been run, with its verdict and the reason.
    pub(super) fn account_of(&self, place: usize) -> Text {
        let name = printable(&self.problem.tests[place].name);
        let ruling = self.outcomes[place].as_ref().map(|outcome| &outcome.ruling);
        let code = ruling.map_or("?", |ruling| ruling.verdict.code());
        let account = text!("{code} on test {name}", "{code} на тесте {name}");
        let reason = ruling.and_then(|ruling| ruling.reason.clone());
        Text::join([account].into_iter().chain(reason), ": ")
    }
}

impl<'a> Marking<'a> {
    /// The group of this name, or else the root.
    fn group(&self, name: Option<&str>) -> Option<&'a Group> {
        let Scoring::Groups { root, .. } = &self.problem.scoring else {
            return None;
        };
        let mut groups = root.family().into_iter();
        groups.find(|group| name.is_none_or(|name| group.name == name))
    }
}
