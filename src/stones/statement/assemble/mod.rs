//! Stage 6: puts the facts together as rules and questions.

mod asking;
mod classes;
mod conditions;
mod draft;
mod entries;
mod questions;
mod rules;
mod starts;
mod unread;

use super::examples::Promise;
use super::grammar::{Fact, Label};
use super::reading::{Doubt, Quote};
use crate::ground::Text;
use asking::{Asking, unfinished};
use draft::Draft;
use starts::Starts;

/// One telling of the rules, with the questions that follow it.
#[derive(Clone, Default)]
pub struct Telling {
    draft: Draft,
    starts: Starts,
    pub examples: Vec<Promise>,
    asked: Vec<Asking>,
    /// Whether the last question takes the facts of the sentence that is being read.
    is_open: bool,
    /// A label that stands above the rules is the first question's.
    heading: Option<Label>,
}

impl Telling {
    /// Whether this fact belongs to a new telling, as when a site repeats the rules for each
    /// question.
    pub fn ends_before(&self, fact: &Fact) -> bool {
        self.draft.is_whole() && *fact == Fact::Opening
    }

    /// The telling after this one, which takes over a label that has no question yet.
    pub fn next(&mut self) -> Telling {
        let heading = self
            .asked
            .pop_if(|last| !last.has_request && !last.has_claims() && last.doubt.is_none());
        Telling {
            heading: heading.and_then(|it| it.label),
            ..Telling::default()
        }
    }

    /// The question that is being put, or a new one if the last is finished.
    fn asking(&mut self) -> &mut Asking {
        if !std::mem::replace(&mut self.is_open, true) {
            self.asked.push(Asking {
                label: self.heading.take(),
                ..Asking::default()
            });
        }
        self.asked.last_mut().expect("a question is open")
    }

    /// Whether a sentence says more of the last question.
    fn goes_on(&self, facts: &[Fact]) -> bool {
        let Some(last) = self.asked.last() else {
            return false;
        };
        let has_request = facts.iter().any(Fact::is_a_request);
        let belongs = |fact: &Fact| match fact {
            Fact::Claims(claims) => {
                !has_request
                    && (last.awaits_claims() || claims.is_an_addition || claims.list.is_empty())
            }
            Fact::Known => last.awaits_claims(),
            Fact::Request(_) | Fact::Depict | Fact::HowSoon | Fact::Scenery => true,
            _ => false,
        };
        !last.has_request || facts.iter().all(belongs)
    }

    /// Takes the facts of one sentence. It fails only for a rule; a fault in a question stays with
    /// that one.
    pub fn add(&mut self, facts: Vec<Fact>, source: &Quote) -> Result<(), Text> {
        self.is_open = self.goes_on(&facts);
        let is_a_question = facts
            .iter()
            .any(|fact| fact.is_a_request() || matches!(fact, Fact::Claims(_)));
        let has_claims = facts
            .iter()
            .any(|fact| matches!(fact, Fact::Claims(claims) if !claims.list.is_empty()));
        let refers_back = facts
            .iter()
            .any(|fact| matches!(fact, Fact::Request(it) if it.refers_back));
        if refers_back || has_claims && facts.iter().any(Fact::is_a_request) {
            self.doubt_loose_claims();
        }
        for fact in facts {
            match fact {
                Fact::Opening | Fact::Scenery | Fact::Solution | Fact::Blank => {}
                Fact::Label(label) => self.add_label(label),
                Fact::Depict if self.asked.is_empty() => {}
                Fact::SameGame(_) | Fact::Now if !self.draft.is_whole() => {}
                rule if rule.is_a_rule() && self.is_common(is_a_question) => {
                    self.draft.add(rule)?;
                }
                start if start.is_a_start() && self.asked.is_empty() && !is_a_question => {
                    self.starts.add(start)?;
                }
                fact => self.add_to_a_question(fact, is_a_question, source),
            }
        }
        Ok(())
    }

    /// Whether a rule that is told now is for all the questions.
    fn is_common(&self, is_in_a_question: bool) -> bool {
        let has_begun = self
            .asked
            .iter()
            .any(|asking| asking.has_request || asking.is_set_apart());
        !self.draft.is_whole() || !has_begun && !is_in_a_question
    }

    fn add_label(&mut self, label: Label) {
        if !self.draft.has_moves() {
            self.heading = self
                .heading
                .take()
                .filter(|first| first.number >= 19 && first.number <= 21)
                .or(Some(label));
            return;
        }
        // «Пусть теперь…» may stand above its question's label, and a site's number may follow the
        // label.
        let pending = self
            .asked
            .last()
            .filter(|last| self.is_open && !last.has_claims() && last.doubt.is_none());
        let has_content =
            |last: &Asking| !last.changes.is_empty() || last.starts != Starts::default();
        self.is_open = pending.is_some_and(|last| {
            !last.has_request && (!has_content(last) || last.is_anew && last.label.is_none())
        });
        let asking = self.asking();
        if asking.label.is_none() || label.number < 100 {
            asking.label = Some(label);
        }
    }

    /// Claims that stand between two whole questions, with nothing to tie them to either, spoil
    /// both.
    fn doubt_loose_claims(&mut self) {
        let [.., before, last] = self.asked.as_mut_slice() else {
            return;
        };
        if !last.has_request && last.has_claims() && !last.has_premise && !last.is_set_apart() {
            let reason = text!(
                "it is not clear which question it belongs to",
                "неясно, к какому вопросу оно относится"
            );
            let doubt = Doubt {
                source: last.source.clone(),
                reason,
            };
            before.doubt.get_or_insert(doubt.clone());
            last.doubt.get_or_insert(doubt);
        }
    }

    fn add_to_a_question(&mut self, fact: Fact, is_in_a_question: bool, source: &Quote) {
        let is_after_a_request = self.asked.iter().any(|asking| asking.has_request);
        let asking = self.asking();
        if !asking.has_request {
            asking.source = Some(source.clone());
        }
        let mut added = Ok(());
        match fact {
            Fact::SameGame(reference) => asking.game = Some(reference),
            Fact::Now => asking.is_anew = true,
            Fact::Known => asking.has_premise = true,
            Fact::Depict => asking.wants_strategy = true,
            Fact::Claims(claims) => added = asking.add_claims(claims),
            Fact::Request(request) => added = asking.add_request(request),
            Fact::WhoWins | Fact::HowSoon if asking.wants.is_empty() => asking.has_request = true,
            Fact::WhoWins | Fact::HowSoon => added = Err(unfinished()),
            start if start.is_a_start() => added = asking.starts.add(start),
            rule => {
                // A rule that stands loose between questions might hold for them all.
                asking.has_loose_rule |=
                    is_after_a_request && !asking.is_set_apart() && !is_in_a_question;
                asking.changes.push(rule);
            }
        }
        if let Err(reason) = added {
            asking.doubt.get_or_insert(Doubt {
                source: Some(source.clone()),
                reason,
            });
        }
    }
}
