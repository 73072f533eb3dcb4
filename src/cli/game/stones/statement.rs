//! Answers a task that is given by its text, or every game of a paper.

use serde::Serialize;

use super::task::overview;
use crate::cli::Globals;
use crate::cli::batch::Reply;
use crate::cli::picture::Picture;
use crate::cli::stream::Stream;
use crate::document::{self, Format, MAX_DOCUMENT_MB, SIGNATURE_BYTES};
use crate::i18n::{Text, quote};
use crate::refusal::Refusal;
use crate::stones::{MAX_PAPER_MB, Narrator, Params, Solution, games, read};

const MAX_WORDS_IN_A_PATH: usize = 20;

/// How to answer, whatever the text is.
pub struct Wishes<'a> {
    pub flags: &'a Params,
    pub has_colour: bool,
    pub picture: Option<&'a Picture>,
}

/// Where in a paper a game is.
#[derive(Default, Serialize)]
struct Place {
    #[serde(skip_serializing_if = "Option::is_none")]
    page: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<String>,
}

#[derive(Serialize)]
struct Placed<'a, T> {
    #[serde(flatten)]
    place: &'a Place,
    #[serde(flatten)]
    body: T,
}

/// The text of a plain file, a `.docx` or a PDF; or enough of it to be refused as too long.
pub fn whole(stream: &mut Stream) -> Result<String, Refusal> {
    match Format::of(&stream.peek_bytes(SIGNATURE_BYTES)?) {
        Some(format) => document::text(&stream.peek_bytes((MAX_DOCUMENT_MB << 20) + 1)?, format),
        None => stream.whole(MAX_PAPER_MB << 20).map(str::to_owned),
    }
}

/// A JSON case gives a file's name, as the flag does, or the text itself, which no name is as long as.
pub fn text_or_file(given: String, globals: &Globals) -> Result<String, Refusal> {
    if given.split_whitespace().count() > MAX_WORDS_IN_A_PATH {
        return Ok(given);
    }
    let text = Stream::open(given.as_ref(), globals.encoding()).and_then(|mut stream| whole(&mut stream));
    text.map_err(|refusal| refusal.within(quote(&given)))
}

pub fn answer(text: &str, wishes: &Wishes, reply: &mut Reply) -> anyhow::Result<()> {
    refuse_rules_in_flags(wishes.flags)?;
    answer_at(text, None, wishes, reply)
}

/// Answers each game as a case of its own.
pub fn answer_paper(paper: &str, wishes: &Wishes, reply: &mut Reply) -> anyhow::Result<()> {
    refuse_rules_in_flags(wishes.flags)?;
    for game in games(paper)? {
        reply.part(Some(game.line), |reply| {
            reply.among_others = true;
            let place = Place { page: game.page, label: game.label.clone() };
            match answer_at(&game.text, Some(&place), wishes, reply)
                .map_err(anyhow::Error::downcast::<Refusal>)
            {
                Ok(()) => Ok(()),
                Err(Ok(refusal)) => refuse_at(&place, refusal, reply),
                Err(Err(other)) => Err(other),
            }
        })?;
    }
    Ok(())
}

fn refuse_rules_in_flags(flags: &Params) -> Result<(), Refusal> {
    if flags.has_task() {
        return Err(text!(
            "a statement brings its own rules and questions; leave out the flags, or add --from json if it is JSON",
            "в условии уже есть правила и вопросы; уберите параметры или добавьте --from json, если это JSON"
        ).into());
    }
    Ok(())
}

fn refuse_at(place: &Place, refusal: Refusal, reply: &mut Reply) -> anyhow::Result<()> {
    if reply.json {
        reply.record(&Placed { place, body: serde_json::json!({ "error": refusal.to_string() }) }, None)?;
    }
    Ok(reply.refuse_a_part(place.words().into_iter().fold(refusal, Refusal::within))?)
}

impl Place {
    fn words(&self) -> Option<Text> {
        let page = self.page.map(|page| text!("page {page}", "страница {page}"));
        let label = self.label.as_ref().map(|label| text!("task {label}", "задание {label}"));
        Some(Text::join(page.into_iter().chain(label), ", ")).filter(|words| !words.en().is_empty())
    }
}

fn answer_at(text: &str, place: Option<&Place>, wishes: &Wishes, reply: &mut Reply) -> anyhow::Result<()> {
    let mut reading = read(text)?;
    reading.set_budget(Params::checked_budget(wishes.flags.budget)?);
    let solution = Solution::of(&reading, reply.json || wishes.picture.is_some(), reply.work)?;
    solution.warnings().iter().try_for_each(|warning| reply.warn(warning))?;
    let has_an_answer = solution.settled().next().is_some() || solution.overview.is_some();
    if let Some(picture) = wishes.picture.filter(|_| has_an_answer) {
        picture.write(solution.drawn(reply.work, reply.lang)?)?;
    }
    let explanation = (reply.explain && has_an_answer).then(|| solution.reasons(reply.work)).transpose()?;
    if reply.json {
        let body = solution.record(reply.work)?;
        reply.record(&Placed { place: place.unwrap_or(&Place::default()), body }, explanation.as_ref())?;
    } else {
        reply.say(&report(&solution, place, wishes, reply)?)?;
        reply.say_why(explanation.as_ref())?;
    }
    Ok(solution.fault().into_iter().try_for_each(|fault| reply.refuse_a_part(fault))?)
}

fn report(
    solution: &Solution,
    place: Option<&Place>,
    wishes: &Wishes,
    reply: &Reply,
) -> anyhow::Result<Text> {
    let mut report = Text::default();
    if reply.among_others {
        let source = Some(Text::same(reply.label())).filter(|label| !label.en().is_empty());
        report = text!(
            "{it}:",
            "{it}:",
            it = Text::join(source.into_iter().chain(place.and_then(Place::words)), ", ")
        );
    }
    solution
        .skipped()
        .into_iter()
        .for_each(|skipped| report.line(text!("{skipped}\n", "{skipped}\n", skipped)));
    report.line(solution.game());
    let game = &solution.reading.game;
    match &solution.overview {
        Some(survey) => {
            let narrator = Narrator { task: &game.task, names: &solution.reading.names(game) };
            report.line(Text::same(Params::of(&game.task).command_line()));
            report.paragraph(overview(&narrator, survey, wishes.has_colour, reply)?);
        }
        None => report.paragraph(solution.questions(reply.work)?),
    }
    if reply.among_others {
        report.line(Text::default());
    }
    Ok(report)
}
