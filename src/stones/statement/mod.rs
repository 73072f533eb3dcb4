//! Reads the Russian text of a task.
//!
//! The stages are [`normalise`], [`page`], [`sentences`], [`tokens`], [`grammar`] and [`assemble`].
//! Nothing is guessed: a sentence is a rule, a question, an example or furniture, or else all that
//! it could bear on is left unanswered. A text with several readings is given them all.

mod assemble;
mod examples;
mod furniture;
mod grammar;
mod lexicon;
mod margins;
mod names;
mod normalise;
mod page;
mod paper;
mod parsing;
mod pattern;
mod pieces;
mod reader;
mod reading;
mod sentences;
mod silence;
mod spelling;
#[cfg(test)]
mod tests;
mod tokens;

use super::Params;
use crate::ground::{Refusal, Text, parameter};
use assemble::Telling;
use names::Cast;
use page::Page;
pub use paper::{Excerpt, MAX_PAPER_MB, Place, find_games};
use parsing::Parse;
use pattern::Cursor;
use reader::{Role, Step};
pub(crate) use reading::{Doubt, Meaning, Question, Reading, Sought};

const MAX_STATEMENT_KB: usize = 200;
/// Each question, and each reading of it, is a search of its own.
const MAX_QUESTIONS: usize = 100;
const MAX_READINGS: usize = 6;

/// The task as it comes out when each sentence is read in one of its ways.
#[derive(Default)]
struct Version {
    earlier: Vec<Telling>,
    telling: Telling,
    mends: Vec<Text>,
    skipped: Vec<(usize, String)>,
    /// The first sentence that leaves the whole task in doubt.
    doubt: Option<Doubt>,
}

/// Why a text was not read, with as much of its rules as was understood.
pub struct Unread {
    pub refusal: Refusal,
    pub so_far: Option<Box<Params>>,
}

impl<R: Into<Refusal>> From<R> for Unread {
    fn from(refusal: R) -> Unread {
        Unread {
            refusal: refusal.into(),
            so_far: None,
        }
    }
}

/// Reads a text. A refusal ends with a command to finish by hand.
pub fn read(pasted: &str) -> Result<Reading, Refusal> {
    read_or_keep(pasted).map_err(|Unread { mut refusal, so_far }| {
        if let Some(flags) = so_far {
            let command = flags.command_line();
            refusal.reason.line(text!(
                "Say the rest in other words, or finish this command (olymp game stones --help lists \
                 the flags):\n  {command}",
                "Скажите остальное другими словами или допишите команду (параметры перечислены в \
                 olymp game stones --help):\n  {command}"
            ));
        }
        refusal
    })
}

/// Reads a text, or keeps what was understood of it.
pub fn read_or_keep(pasted: &str) -> Result<Reading, Unread> {
    if pasted.len() > MAX_STATEMENT_KB << 10 {
        return Err(Refusal::past_limit(text!(
            "the text is longer than {MAX_STATEMENT_KB} KB; \
             give one task at a time, or a whole paper with {paper}",
            "текст длиннее {MAX_STATEMENT_KB} КБ; давайте по одной задаче или весь \
             вариант через {paper}",
            paper = parameter("paper")
        ))
        .into());
    }
    let mut text = String::new();
    let mut heads = Vec::new();
    for (line, number) in margins::lines(pasted).into_iter().zip(1..) {
        if line.is_a_running_head {
            heads.push((number, line.text));
        } else {
            text += &line.text;
        }
        text.push('\n');
    }
    let cast = Cast::of(&text);
    let page = Page::of(&text, &cast);
    is_a_task(Cursor(&tokens::tokens(&page.text, &cast)))?;
    let steps = reader::steps(&sentences::sentences(&page.text, &cast), &cast);
    let mut versions = choices(&steps)?
        .into_iter()
        .map(|choice| Version::of(&steps, &choice, &cast));
    let first = versions.next().unwrap_or_default();
    let mut reading = first.reading(&cast).map_err(|doubt| first.refusal(doubt))?;
    for version in versions {
        let other = version
            .reading(&cast)
            .map_err(|doubt| first.refusal(doubt))?;
        reading.add_meanings(other).map_err(|reason| {
            first.refusal(Doubt {
                source: first_fork(&steps),
                reason,
            })
        })?;
    }
    let mut skipped = [heads, page.skipped, first.skipped].concat();
    skipped.sort_by_key(|&(line, _)| line);
    let mut seen = rustc_hash::FxHashSet::default();
    reading.skipped = skipped
        .into_iter()
        .map(|(_, text)| text)
        .filter(|text| seen.insert(text.clone()))
        .collect();
    Ok(reading)
}

fn is_a_task(text: Cursor) -> Result<(), Text> {
    if !text.has("move") || !text.has("player|@") {
        return Err(text!(
            "this is not the Russian text of a task about a game; \
             paste all of it, from «Два игрока…»",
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

fn too_many_readings() -> Text {
    text!(
        "the text can be read in more than {MAX_READINGS} ways",
        "у текста больше {MAX_READINGS} прочтений"
    )
}

fn ways_to_read(step: &Step) -> usize {
    if let Role::Task(parses) = &step.role {
        parses.len()
    } else {
        1
    }
}

/// The first sentence that can be read in several ways.
fn first_fork(steps: &[Step]) -> Option<reading::Quote> {
    steps
        .iter()
        .find(|step| ways_to_read(step) > 1)
        .map(|step| step.source.clone())
}

/// Every way to choose one reading for each sentence.
fn choices(steps: &[Step]) -> Result<Vec<Vec<usize>>, Doubt> {
    let mut choices = vec![vec![0; steps.len()]];
    for (at, step) in steps
        .iter()
        .enumerate()
        .filter(|(_, step)| ways_to_read(step) > 1)
    {
        if choices.len() * ways_to_read(step) > MAX_READINGS {
            return Err(Doubt {
                source: Some(step.source.clone()),
                reason: too_many_readings(),
            });
        }
        for choice in choices.clone() {
            choices.extend(
                (1..ways_to_read(step))
                    .map(|way| [&choice[..at], &[way], &choice[at + 1..]].concat()),
            );
        }
    }
    Ok(choices)
}

impl Version {
    /// Reading goes on past a doubt, so that what is shown as understood is as full as can be.
    fn of(steps: &[Step], choice: &[usize], cast: &Cast) -> Version {
        let mut version = Version::default();
        for (step, &way) in steps.iter().zip(choice) {
            let blamed = |reason| Doubt {
                source: Some(step.source.clone()),
                reason,
            };
            let mut taken = Ok(());
            match &step.role {
                Role::Task(parses) => {
                    taken = version
                        .add(&parses[way], step, parses.len() == 1)
                        .map_err(blamed);
                }
                Role::Example(text) => version
                    .telling
                    .examples
                    .extend(examples::promises(&tokens::tokens(text, cast))),
                Role::Furniture => version
                    .skipped
                    .push((step.source.line, step.source.text.clone())),
                Role::Unread(text) => {
                    let written = tokens::tokens(&step.source.text, cast);
                    let mended = tokens::tokens(text, cast);
                    let mut words = Cursor(&mended);
                    grammar::leading_label(&mut words);
                    taken = version
                        .telling
                        .add_unread(words, blamed(parsing::fault(Cursor(&written))));
                }
            }
            version.doubt = version.doubt.or(taken.err());
        }
        version
    }

    fn add(&mut self, parse: &Parse, step: &Step, is_the_only_way: bool) -> Result<(), Text> {
        if parse
            .facts
            .iter()
            .any(|fact| self.telling.ends_before(fact))
        {
            let next = self.telling.next();
            self.earlier
                .push(std::mem::replace(&mut self.telling, next));
        }
        self.mends
            .extend(parse.mends.iter().filter(|_| is_the_only_way).cloned());
        self.skipped.extend(
            parse
                .skipped
                .iter()
                .map(|text| (step.source.line, text.clone())),
        );
        self.telling.add(parse.facts.clone(), &step.source)
    }

    fn first(&self) -> &Telling {
        self.earlier.first().unwrap_or(&self.telling)
    }

    fn reading(&self, cast: &Cast) -> Result<Reading, Doubt> {
        if let Some(doubt) = &self.doubt {
            return Err(doubt.clone());
        }
        let first = self.first();
        let rules = first.rules()?;
        let starter = first.starter().unwrap_or(0);
        let mut questions = Vec::new();
        let mut warnings = self.mends.clone();
        for telling in self.earlier.iter().chain([&self.telling]) {
            if (&telling.rules()?, telling.starter().unwrap_or(0)) != (&rules, starter) {
                return Err(text!(
                    "the text holds two different games; give one at a time, or use {paper}",
                    "в тексте две разные игры; давайте их по одной или укажите {paper}",
                    paper = parameter("paper")
                )
                .into());
            }
            questions.extend(telling.questions()?);
            warnings.extend(
                telling
                    .examples
                    .iter()
                    .filter_map(|example| example.mismatch(&rules[0])),
            );
            if questions.len() > MAX_QUESTIONS {
                return Err(text!(
                    "the text has more than {MAX_QUESTIONS} questions",
                    "в тексте больше {MAX_QUESTIONS} вопросов"
                )
                .into());
            }
        }
        let understood = questions
            .iter()
            .find_map(|question| question.meanings.as_ref().ok()?.first());
        let unread = questions
            .iter()
            .find_map(|question| question.meanings.clone().err());
        let game = match understood {
            Some(meaning) => meaning.clone(),
            None => Meaning {
                starter,
                task: first
                    .game()
                    .map_err(|reason| unread.unwrap_or(reason.into()))?,
                sought: Sought::Classes,
            },
        };
        if first.starter().is_none() {
            warnings.push(text!(
                "the text does not say who moves first, so {who} does",
                "в тексте не сказано, кто ходит первым; считается, что {who}",
                who = cast.name(0)
            ));
        }
        if !first.names_the_winner() {
            warnings.push(text!(
                "the text does not say who wins, so the player who ends the game does",
                "в тексте не сказано, кто выигрывает; считается, что сделавший последний ход"
            ));
        }
        let mut seen = rustc_hash::FxHashSet::default();
        warnings.retain(|warning| seen.insert(warning.en().to_owned()));
        Ok(Reading {
            cast: [cast.name(0), cast.name(1)],
            game,
            questions,
            warnings,
            skipped: Vec::new(),
        })
    }

    fn refusal(&self, doubt: Doubt) -> Unread {
        let mut refusal = Refusal::from(doubt);
        let (words, flags) = self.first().so_far();
        if !words.en().is_empty() {
            refusal.reason.line(text!(
                "This much is understood:\n{words}",
                "Вот что удалось понять:\n{words}",
                words
            ));
        }
        Unread {
            refusal,
            so_far: Some(Box::new(flags)),
        }
    }
}

impl Reading {
    /// Adds what the questions mean in another version of the same text.
    fn add_meanings(&mut self, other: Reading) -> Result<(), Text> {
        if self.questions.len() != other.questions.len()
            || self.questions.is_empty() && self.game != other.game
        {
            return Err(text!(
                "it can be read in several ways",
                "его можно понять по-разному"
            ));
        }
        for (question, other) in self.questions.iter_mut().zip(other.questions) {
            match (&mut question.meanings, other.meanings) {
                (Ok(meanings), Ok(more)) => {
                    let fresh: Vec<_> = more
                        .into_iter()
                        .filter(|meaning| !meanings.contains(meaning))
                        .collect();
                    meanings.extend(fresh);
                }
                (Ok(_), Err(doubt)) => question.meanings = Err(doubt),
                (Err(_), _) => {}
            }
        }
        Ok(())
    }
}
