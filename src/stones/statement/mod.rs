//! Reads the Russian text of a task.
//!
//! The stages are [`normalise`], [`sentences`], [`tokens`], [`grammar`] and [`assemble`]. Nothing is
//! guessed: a sentence is a rule, a question, an example or boilerplate, or the text is refused.

mod assemble;
mod examples;
mod grammar;
mod lexicon;
mod names;
mod normalise;
mod pattern;
mod sentences;
#[cfg(test)]
mod tests;
mod tokens;

use super::report::{EXAM_NAMES, Names};
use super::task::Task;
use crate::i18n::{Text, excerpt, quote};
use crate::refusal::Refusal;
pub use assemble::Question;
use assemble::{Doubt, Telling};
use grammar::Fact;
use names::Cast;
use pattern::Cursor;
use sentences::{Sentence, bracketed};
use tokens::{Token, UNKNOWN};

pub const MAX_STATEMENT_KB: usize = 200;
/// A clause may be tried at every token, so this keeps the time linear in the text.
const MAX_TOKENS: usize = 400;
/// Each question is a search of its own.
const MAX_QUESTIONS: usize = 100;

#[derive(Debug, PartialEq)]
pub struct Reading {
    pub names: Names,
    /// The first question's task; or, with no question, the game from its start.
    pub game: Task,
    pub questions: Vec<Question>,
    pub warnings: Vec<Text>,
}

/// What the sentences have given so far.
#[derive(Default)]
struct Reader<'a> {
    earlier: Vec<Telling>,
    telling: Telling,
    examples: Vec<Vec<Token<'a>>>,
    is_in_example: bool,
    /// Set in a worked solution, with whether any of it has been passed over.
    solution: Option<bool>,
}

pub fn read(pasted: &str) -> Result<Reading, Refusal> {
    if pasted.len() > MAX_STATEMENT_KB << 10 {
        return Err(text!(
            "the text is longer than {MAX_STATEMENT_KB} KB; give one task at a time",
            "текст длиннее {MAX_STATEMENT_KB} КБ; давайте по одной задаче"
        )
        .into());
    }
    let text = normalise::normalised(pasted);
    let cast = Cast::of(&text);
    let sentences = sentences::sentences(&text, &cast);
    let tokens: Vec<_> =
        sentences.iter().map(|it| tokens::tokens(without_credits(&it.text, &cast), &cast)).collect();
    is_a_task(&tokens.concat())?;
    let (mut reader, mut first_doubt) = (Reader::default(), None);
    // Reading goes on past a doubt, so that the command line for the pupil is as full as can be.
    for (at, tokens) in tokens.iter().enumerate() {
        if let Err(reason) = reader.sentence(Cursor(tokens), at) {
            first_doubt.get_or_insert(Doubt { sentence: Some(at), reason });
        }
    }
    first_doubt.map_or_else(|| reader.reading(&cast), Err).map_err(|doubt| reader.refusal(doubt, &sentences))
}

/// Drops the author, the source and the stars of difficulty that stand before a task.
fn without_credits<'a>(sentence: &'a str, cast: &Cast) -> &'a str {
    let sentence = sentence.trim_start_matches(['*', ' ', '\n']);
    let is_credit = |length: &usize| {
        !Cursor(&tokens::tokens(&sentence[..*length], cast))
            .has("@|letter|not|if|move|player|stone|heap|forbidden|round|game|tuple|win|times")
    };
    let mut rest = sentence;
    if let Some(length) = bracketed(rest).filter(is_credit) {
        rest = rest[length..].trim_start_matches(['*', ' ', '\n']);
        if rest.len() < 4 * MAX_TOKENS {
            return without_credits(rest, cast);
        }
    }
    rest
}

fn is_a_task(tokens: &[Token]) -> Result<(), Text> {
    let text = Cursor(tokens);
    if !text.has("move") || !text.has("player|@") {
        return Err(text!(
            "this is not the Russian text of a task about a game; paste all of it, from «Два игрока…»",
            "это не условие задачи об игре; вставьте его целиком, начиная с «Два игрока…»"
        ));
    }
    if text.has("become not? (less|more) (win|if|player|start)")
        || text.has("add heap (stone|or)") && text.has("heap times")
    {
        return Err(text!(
            "the text has lost its numbers, as happens when formulas are copied; type them in",
            "из текста пропали числа, как бывает при копировании формул; впишите их"
        ));
    }
    Ok(())
}

impl<'a> Reader<'a> {
    fn sentence(&mut self, tokens: Cursor<'a>, at: usize) -> Result<(), Text> {
        let facts = if tokens.0.len() <= MAX_TOKENS { grammar::facts(tokens) } else { Err(Cursor(&[])) };
        if let Some(has_skipped) = self.solution {
            // A solution ends at its answer, which gives no facts, or where a task or a rule begins.
            let opens = |facts: &Vec<Fact>| {
                matches!(facts.first(), None | Some(Fact::Label(_) | Fact::Opening | Fact::SameGame))
                    || facts.iter().any(|fact| {
                        matches!(
                            fact,
                            Fact::Moves(_)
                                | Fact::MoreMoves(_)
                                | Fact::End(_)
                                | Fact::Limit(_)
                                | Fact::NoRepeat(_)
                        )
                    })
            };
            let resumes = facts.as_ref().is_ok_and(|facts| !has_skipped || opens(facts));
            if !resumes && !tokens.has("find (#|least|greatest|value|values)|task #") {
                self.solution = Some(true);
                return Ok(());
            }
            self.solution = None;
            if !resumes {
                return Err(text!(
                    "it is not clear where the solution before it ends",
                    "неясно, где кончается решение перед ним"
                ));
            }
        }
        let was_in_example = std::mem::take(&mut self.is_in_example);
        let facts = match facts {
            Ok(facts) => facts,
            Err(_) if tokens.0.len() <= MAX_TOKENS && examples::is_example(tokens, was_in_example) => {
                match self.examples.last_mut() {
                    Some(example) if !tokens.sees("so? example") => example.extend(tokens.0),
                    _ => self.examples.push(tokens.0.to_vec()),
                }
                self.is_in_example = true;
                return Ok(());
            }
            Err(rest) => return Err(unreadable(rest)),
        };
        for fact in facts {
            if fact == Fact::Solution {
                self.solution = Some(false);
            }
            if self.telling.ends_before(&fact) {
                let next = self.telling.next();
                self.earlier.push(std::mem::replace(&mut self.telling, next));
            }
            self.telling.add(fact, at)?;
        }
        Ok(())
    }

    fn reading(&self, cast: &Cast) -> Result<Reading, Doubt> {
        let tellings = || self.earlier.iter().chain([&self.telling]);
        let first = tellings().next().unwrap_or(&self.telling);
        let petya = cast.0.iter().position(|name| name == EXAM_NAMES[0].ru());
        let (rules, starter) = (first.rules()?, first.starter(petya)?);
        let mut questions = Vec::new();
        for telling in tellings() {
            if (&telling.rules()?, telling.starter(petya)?) != (&rules, starter) {
                return Err(text!(
                    "the text holds two different games; give one at a time",
                    "в тексте две разные игры; давайте их по одной"
                )
                .into());
            }
            questions.extend(telling.questions(starter)?);
        }
        if questions.len() > MAX_QUESTIONS {
            return Err(text!(
                "the text has more than {MAX_QUESTIONS} questions",
                "в тексте больше {MAX_QUESTIONS} вопросов"
            )
            .into());
        }
        let game = questions.first().map_or_else(|| first.game(), |question| Ok(question.task.clone()))?;
        let mut warnings: Vec<_> =
            self.examples.iter().flat_map(|example| examples::mismatches(example, &rules)).collect();
        warnings.dedup();
        Ok(Reading { names: [cast.name(starter), cast.name(1 - starter)], game, questions, warnings })
    }

    fn refusal(&self, doubt: Doubt, sentences: &[Sentence]) -> Refusal {
        let sentence = doubt.sentence.map(|at| &sentences[at]);
        let mut reason = match sentence.map(|sentence| excerpt(&sentence.quoted(), 600)) {
            Some(quoted) => text!(
                "cannot use this sentence: {why}\n  «{quoted}»",
                "не удаётся учесть предложение: {why}\n  «{quoted}»",
                why = doubt.reason
            ),
            None => doubt.reason,
        };
        let command = self.earlier.first().unwrap_or(&self.telling).so_far().command_line();
        reason.line(text!(
            "Finish this command by hand (olymp game stones --help lists the flags):\n  {command}",
            "Допишите команду вручную (параметры перечислены в olymp game stones --help):\n  {command}"
        ));
        Refusal { line: sentence.map(|sentence| sentence.line), reason }
    }
}

fn unreadable(rest: Cursor) -> Text {
    match (rest.0.iter().find(|token| token.gloss == UNKNOWN), rest.0.first()) {
        (Some(token), _) => {
            text!("{word} is unknown to olymp", "olymp не знает слова {word}", word = quote(token.written))
        }
        (None, Some(token)) => text!(
            "it is not understood from {word} on",
            "оно непонятно начиная с {word}",
            word = quote(token.written)
        ),
        (None, None) => text!("it is not understood", "оно непонятно"),
    }
}
