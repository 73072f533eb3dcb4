//! The page's front end: it takes a call from the browser, and lays the outcome out for it.
//!
//! A call and its reply are JSON. Only the crate in `web` calls this module, and the two change
//! together, so nothing here is promised to other programs.

mod analysis;
mod arcade;
mod board;
mod catalogue;
mod exam;
mod form;
mod lab;
mod reply;
#[cfg(test)]
mod tests;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::ground::{Lang, Refusal, Text, Work};
pub use reply::Reply;

/// The engines of one worker, with the real-time game and the model that are under way in it.
#[derive(Default)]
pub struct Page {
    arcade: Option<arcade::Cabinet>,
    lab: Option<lab::Lab>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Call {
    Catalogue,
    /// A small picture of a game or a model.
    Preview(String),
    /// The text of an exam task to try, by its seed.
    Example(u64),
    Exam(exam::Call),
    Nim(form::Values),
    Grundy(form::Values),
    Solve {
        name: String,
        values: form::Values,
    },
    Board(board::Call),
    Arcade(arcade::Call),
    Lab(lab::Call),
}

impl Page {
    /// Answers a call in the language of a locale. The reply's JSON has either `answer` or `refusal`.
    pub fn call(&mut self, call: &str, locale: &str, work: &Work) -> Reply {
        let mut reply = Reply::new(Lang::of_locale(locale));
        let answered = match serde_json::from_str(call) {
            Ok(call) => self.answer(call, &mut reply, work),
            Err(_) => Err(damaged_link().into()),
        };
        let envelope = match answered {
            Ok(answer) => json!({ "answer": answer }),
            Err(refusal) => json!({ "refusal": reply.refusal(&refusal) }),
        };
        reply.json = envelope.to_string();
        reply
    }

    fn answer(&mut self, call: Call, reply: &mut Reply, work: &Work) -> Result<Value, Refusal> {
        match call {
            Call::Catalogue => Ok(catalogue::all(reply)),
            Call::Preview(name) => catalogue::preview(&name, reply, work),
            Call::Example(seed) => exam::example(seed, work),
            Call::Exam(call) => call.answer(reply, work),
            Call::Nim(values) => analysis::of_nim(values, reply),
            Call::Grundy(values) => analysis::of_grundy(values, reply, work),
            Call::Solve { name, values } => analysis::of_problem(&name, values, reply, work),
            Call::Board(call) => call.answer(reply, work),
            Call::Arcade(call) => call.answer(&mut self.arcade, reply),
            Call::Lab(call) => call.answer(&mut self.lab, reply, work),
        }
    }
}

/// The page writes every call itself, so one that makes no sense has come from an address.
fn damaged_link() -> Text {
    text!(
        "the link is damaged; ask for it again, or start afresh",
        "ссылка повреждена; попросите её заново или начните сначала"
    )
}
