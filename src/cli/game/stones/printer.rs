//! Gives a task to the analyser, and prints its outcome.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::source::refuse_rules_in_flags;
use super::teaching::Teaching;
use crate::cli::batch::Reply;
use crate::cli::picture::Picture;
use crate::ground::{Refusal, Text};
use crate::stones::{self, Outcome, Params, Place, Request, Shade};

/// How to answer, whatever the task is.
pub struct Printer<'a> {
    pub flags: &'a Params,
    pub teaching: &'a Teaching,
    pub has_colour: bool,
    pub picture: Option<&'a Picture>,
}

/// A record after the keys that say where in a paper its game is.
#[derive(Serialize)]
struct Placed<'a, T> {
    #[serde(flatten)]
    place: Place<'a>,
    #[serde(flatten)]
    body: T,
}

impl Printer<'_> {
    /// Answers the task that the flags state.
    pub fn rules(&self, reply: &mut Reply) -> anyhow::Result<()> {
        self.answer(
            Request::of_rules(self.flags)?,
            Place::default(),
            reply,
            |outcome, reply| {
                if reply.among_others && reply.origin.source.is_some() {
                    let label = reply.label();
                    return Ok(text!(
                        "{label}: {it}",
                        "{label}: {it}",
                        it = outcome.brief_report()?
                    ));
                }
                self.report(outcome)
            },
        )
    }

    pub fn statement(&self, text: &str, reply: &mut Reply) -> anyhow::Result<()> {
        refuse_rules_in_flags(self.flags)?;
        self.statement_at(text, Place::default(), reply)
    }

    /// Answers each game of a paper as a case of its own.
    pub fn paper(&self, paper: &str, reply: &mut Reply) -> anyhow::Result<()> {
        refuse_rules_in_flags(self.flags)?;
        for game in stones::find_games(paper)? {
            reply.part(Some(game.line), |reply| {
                reply.among_others = true;
                match self.statement_at(&game.text, game.place(), reply) {
                    Ok(()) => Ok(()),
                    Err(error) => refuse_at(game.place(), error.downcast()?, reply),
                }
            })?;
        }
        Ok(())
    }

    fn statement_at(&self, text: &str, place: Place, reply: &mut Reply) -> anyhow::Result<()> {
        let request = Request::of_statement(text, self.flags.budget)?;
        self.answer(request, place, reply, |outcome, reply| {
            let report = self.report(outcome)?;
            if !reply.among_others {
                return Ok(report);
            }
            let heading = heading(place, reply);
            Ok(text!(
                "{heading}:\n{report}\n",
                "{heading}:\n{report}\n",
                heading,
                report
            ))
        })
    }

    /// Prints the record, or the words that `tell` finds for the outcome.
    fn answer(
        &self,
        mut request: Request,
        place: Place,
        reply: &mut Reply,
        tell: impl Fn(&Outcome, &Reply) -> Result<Text, Refusal>,
    ) -> anyhow::Result<()> {
        if !reply.json && self.picture.is_none() {
            request = request.answers_only();
        }
        let outcome = stones::analyse(&request, reply.work)?;
        for warning in outcome.warnings() {
            reply.warn(&warning)?;
        }
        if let Some(picture) = self.picture
            && let Some(drawing) = outcome.drawing(reply.lang)?
        {
            picture.write(drawing)?;
        }
        let explanation = if reply.explain {
            outcome.explanation()?
        } else {
            None
        };
        let taught = self.teaching.about(&outcome)?;
        if reply.json {
            let body = taught.record(outcome.record()?);
            reply.record(&Placed { place, body }, explanation.as_ref())?;
        } else if self.teaching.is_wanted() {
            let label = reply.among_others.then(|| heading(place, reply));
            reply.say(&taught.words(&outcome, label, explanation))?;
        } else {
            reply.say(&tell(&outcome, reply)?)?;
            reply.say_why(explanation.as_ref())?;
        }
        if let Some(refusal) = outcome.unanswered() {
            reply.refuse_a_part(refusal)?;
        }
        Ok(())
    }

    fn report(&self, outcome: &Outcome) -> Result<Text, Refusal> {
        if !self.has_colour {
            return outcome.report();
        }
        outcome.painted_report(&|label, shade| {
            let style = style(shade);
            format!("{style}{label}{style:#}")
        })
    }
}

/// Which case an answer is to, among others.
fn heading(place: Place, reply: &Reply) -> Text {
    let source = Some(Text::same(reply.label())).filter(|label| !label.en().is_empty());
    Text::join(source.into_iter().chain(place.words()), ", ")
}

fn refuse_at(place: Place, mut refusal: Refusal, reply: &mut Reply) -> anyhow::Result<()> {
    if reply.json {
        let body = serde_json::json!({ "error": refusal.to_string() });
        reply.record(&Placed { place, body }, None)?;
    }
    if let Some(words) = place.words() {
        refusal = refusal.within(words);
    }
    Ok(reply.refuse_a_part(refusal)?)
}

/// Cool for the first player's wins and warm for the second's, with both colours set for any
/// terminal.
fn style(shade: Shade) -> Style {
    match shade {
        Shade::Plain => Style::new(),
        Shade::Longer => Style::new().dimmed(),
        Shade::Lasts(1) => AnsiColor::Black.on(AnsiColor::Green),
        Shade::Lasts(3) => AnsiColor::Black.on(AnsiColor::Cyan),
        Shade::Lasts(4) => AnsiColor::Black.on(AnsiColor::Yellow),
        Shade::Lasts(_) => AnsiColor::BrightWhite.on(AnsiColor::Red),
    }
}
