//! Gathers what is said towards one question.

use super::super::grammar::claims::Claims;
use super::super::grammar::request::{Request, Want, Wanted};
use super::super::grammar::{Fact, Label, Reference};
use super::super::reading::{Doubt, Quote};
use super::draft::contradiction;
use super::starts::Starts;
use crate::ground::Text;
use crate::stones::question::Pick;

/// One question, as it is gathered from its sentences.
#[derive(Clone, Default)]
pub struct Asking {
    pub label: Option<Label>,
    pub game: Option<Reference>,
    /// The rules that it says anew.
    pub changes: Vec<Fact>,
    /// Whether «теперь» stands before them.
    pub is_anew: bool,
    /// Whether one of them stands between questions, with nothing to say which it is for.
    pub has_loose_rule: bool,
    pub starts: Starts,
    pub claims: Claims,
    /// Whether «известно, что» stands before the claims.
    pub has_premise: bool,
    /// Whether it has come to «найдите». With no wants, it asks who wins.
    pub has_request: bool,
    pub wants: Vec<Want>,
    pub wants_strategy: bool,
    /// The sentence with the request; until then, the last one.
    pub source: Option<Quote>,
    /// Why it cannot be answered.
    pub doubt: Option<Doubt>,
    /// Whether what was not understood in it may be a rule, which later questions would take over.
    pub may_hide_a_rule: bool,
}

pub fn unfinished() -> Text {
    text!("a question is not complete", "вопрос не закончен")
}

impl Asking {
    /// Whether the text itself sets it apart from the question before.
    pub fn is_set_apart(&self) -> bool {
        self.label.is_some() || self.game.is_some() || self.is_anew
    }

    pub fn has_claims(&self) -> bool {
        self.claims != Claims::default()
    }

    /// Whether it has asked for values, and has yet to say all that holds of them.
    pub fn awaits_claims(&self) -> bool {
        !self.wants.is_empty() && self.claims.list.len() < self.claims.promised.unwrap_or(1)
    }

    pub fn add_claims(&mut self, more: Claims) -> Result<(), Text> {
        if let Some(play) = more.against {
            let [claim] = self.claims.list.as_mut_slice() else {
                return Err(unfinished());
            };
            claim.is_forced = true;
            claim.opponent = play.by;
        }
        self.claims.promised = more
            .promised
            .map(|count| self.claims.list.len() + count)
            .or(self.claims.promised);
        self.claims.error = self.claims.error.or(more.error);
        self.claims.list.extend(more.list);
        Ok(())
    }

    /// Takes the request that opens the question, or a later one that says more of the same answer.
    pub fn add_request(&mut self, request: Request) -> Result<(), Text> {
        if !self.has_request && request.wants.is_empty() {
            return Err(unfinished());
        }
        let is_first = !std::mem::replace(&mut self.has_request, true);
        match self.wants.as_slice() {
            [] if !is_first && request.wants.is_empty() => return Ok(()),
            [] if !is_first => return Err(unfinished()),
            [] => self.wants = request.wants,
            [first, ..] if request.is_extra => {
                let more: Vec<_> = request
                    .wants
                    .into_iter()
                    .map(|want| like(first, want))
                    .collect::<Result<_, _>>()?;
                self.wants.extend(more);
            }
            _ if request.wants.is_empty() => {}
            [said] => {
                self.wants = request
                    .wants
                    .into_iter()
                    .map(|want| refined(said, want))
                    .collect::<Result<_, _>>()?;
            }
            said if said
                .iter()
                .map(|want| want.pick)
                .eq(request.wants.iter().map(|want| want.pick)) => {}
            _ => return Err(contradiction()),
        }
        for want in &mut self.wants {
            want.is_descending = request.is_descending.unwrap_or(want.is_descending);
        }
        Ok(())
    }
}

/// A later want, about the same values as the first.
fn like(first: &Want, later: Want) -> Result<Want, Text> {
    let is_same =
        [Wanted::Value, first.wanted].contains(&later.wanted) || first.wanted == Wanted::Value;
    let within = if later.within == [None; 2] {
        first.within
    } else {
        later.within
    };
    let wanted = if later.wanted == Wanted::Value {
        first.wanted
    } else {
        later.wanted
    };
    is_same
        .then_some(Want {
            wanted,
            within,
            ..later
        })
        .ok_or_else(contradiction)
}

fn refined(said: &Want, later: Want) -> Result<Want, Text> {
    let later = like(said, later)?;
    match (said.pick, later.pick) {
        // «Запишите найденные значения».
        (_, Pick::All) => Ok(said.clone()),
        // «Сначала меньшее, затем большее».
        (Pick::Least(2) | Pick::Greatest(2), Pick::Extremes) => Ok(Want {
            is_descending: later.is_descending,
            ..said.clone()
        }),
        // «Найдите два значения и запишите их сумму» still promises two.
        (Pick::All, total) if total.is_a_total() => Ok(Want {
            promised: said.promised.filter(|&count| count > 1),
            ..later
        }),
        (Pick::All, _) | (Pick::Extremes, Pick::Spread) => Ok(later),
        _ if said.pick == later.pick => Ok(later),
        _ => Err(contradiction()),
    }
}
