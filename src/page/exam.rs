//! The exam's page: a task's answers, and all that is taught from them.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Reply;
use super::form::{self, Values};
use crate::ground::{Refusal, Work};
use crate::stones::{self, Outcome, Params, Request, TaskKind, Variants};

#[derive(Deserialize)]
pub struct Call {
    task: Task,
    want: Want,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    Text(String),
    Rules(Values),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Want {
    Answers,
    Explanation,
    Picture,
    Program,
    /// The marks for these answers.
    Marks(String),
    /// The settings with which the game can be played.
    Game,
    /// A handout, from the fields `generate` and `seed`.
    Variants {
        values: Values,
        word: bool,
    },
}

#[derive(Deserialize)]
struct Printing {
    generate: u64,
    seed: u64,
}

/// The text of a made-up task. The seeds go round the exam's kinds.
pub fn example(seed: u64, work: &Work) -> Result<Value, Refusal> {
    let kinds = [TaskKind::TwoHeaps, TaskKind::OneHeap, TaskKind::Shrinking];
    let kind = kinds[(seed % kinds.len() as u64) as usize];
    let variants = Variants::like(&Request::of_rules(&kind.params())?, 1, seed, work)?;
    Ok(json!(variants.all()[0].statement()))
}

impl Call {
    pub fn answer(self, reply: &mut Reply, work: &Work) -> Result<Value, Refusal> {
        let request = match &self.task {
            Task::Rules(values) => Request::of_rules(&form::read(values, |case| case.read())?)?,
            Task::Text(text) => match Request::of_paste(text) {
                Ok(request) => request,
                Err(unread) if matches!(self.want, Want::Answers) => {
                    return Ok(json!({
                        "cards": [],
                        "warnings": [],
                        "fault": reply.refusal(&unread.refusal),
                        "parts": Vec::from_iter(unread.so_far.map(|rules| part("", &rules))),
                    }));
                }
                Err(unread) => return Err(unread.refusal),
            },
        };
        let request = match self.want {
            Want::Picture => request,
            _ => request.answers_only(),
        };
        let outcome = || stones::analyse(&request, work);
        Ok(match self.want {
            Want::Answers => answers(&outcome()?, reply)?,
            Want::Explanation => json!(outcome()?.flowing_explanation()?.map(|it| reply.say(&it))),
            Want::Picture => json!(outcome()?.drawing(reply.lang)?.as_ref().map(Reply::picture)),
            Want::Program => json!(outcome()?.program()?.get(reply.lang)),
            Want::Marks(typed) => json!(reply.say(outcome()?.check(&typed)?.report())),
            Want::Game => json!(form::values_of(&Params {
                ask: Vec::new(),
                ..outcome()?.game_to_play()?
            })),
            Want::Variants { values, word } => {
                let Printing { generate, seed } = form::read(&values, |case| case.read())?;
                let variants = Variants::like(&request, generate, seed, work)?;
                reply.file = if word {
                    variants.docx()
                } else {
                    variants.html().into_bytes()
                };
                json!(variants.all().len())
            }
        })
    }
}

/// Some questions of a task, as the values of the form.
fn part(titles: &str, rules: &Params) -> Value {
    json!({ "titles": titles, "rules": form::values_of(rules) })
}

fn answers(outcome: &Outcome, reply: &Reply) -> Result<Value, Refusal> {
    let digest = outcome.digest()?;
    let cards = digest.cards.iter().map(|card| {
        json!({
            "title": reply.say(&card.title),
            "answer": card.answer.as_ref().map(|it| reply.say(it)),
            "words": reply.say(&card.words),
        })
    });
    Ok(json!({
        "cards": cards.collect::<Vec<_>>(),
        "overview": digest.overview.map(|it| reply.say(&it)),
        "game": reply.say(&outcome.game()),
        "skipped": digest.skipped.map(|it| reply.say(&it)),
        "warnings": reply.sentences(&outcome.warnings()),
        "fault": outcome.unanswered().map(|refusal| reply.refusal(&refusal)),
        "parts": digest.parts.iter().map(|it| part(&reply.say(&it.titles), &it.rules)).collect::<Vec<_>>(),
    }))
}
