//! Answers a task that is given by its text.

use serde::Serialize;

use super::task::overview;
use crate::cli::Globals;
use crate::cli::batch::Reply;
use crate::cli::picture::Picture;
use crate::cli::stream::Stream;
use crate::i18n::{Text, quote};
use crate::refusal::Refusal;
use crate::scene::Drawing;
use crate::stones::{MAX_STATEMENT_KB, Narrator, Params, Reading, Survey, read};

const MAX_WORDS_IN_A_PATH: usize = 20;

#[derive(Serialize)]
struct Record<'a> {
    task: &'a Params,
    classes: serde_json::Value,
    answers: Vec<Vec<i64>>,
    commands: Vec<Vec<String>>,
    proved: bool,
}

/// The text; or enough of it to be refused as too long.
pub fn whole(stream: &mut Stream) -> Result<&str, Refusal> {
    stream.whole(MAX_STATEMENT_KB << 10)
}

/// A JSON case gives a file's name, as the flag does, or the text itself, which no name is as long as.
pub fn text_or_file(given: String, globals: &Globals) -> Result<String, Refusal> {
    if given.split_whitespace().count() > MAX_WORDS_IN_A_PATH {
        return Ok(given);
    }
    let text = Stream::open(given.as_ref(), globals.encoding())
        .and_then(|mut stream| whole(&mut stream).map(str::to_owned));
    text.map_err(|refusal| refusal.within(quote(&given)))
}

pub fn answer(
    text: &str,
    flags: &Params,
    has_colour: bool,
    picture: Option<&Picture>,
    reply: &mut Reply,
) -> anyhow::Result<()> {
    if flags.has_task() {
        return Err(Refusal::from(text!(
            "a statement brings its own rules and questions; leave out the flags, or add --from json if it is JSON",
            "в условии уже есть правила и вопросы; уберите параметры или добавьте --from json, если это JSON"
        )).into());
    }
    let Reading { names, mut game, mut questions, warnings } = read(text)?;
    for task in questions.iter_mut().map(|question| &mut question.task).chain([&mut game]) {
        task.budget = Params::checked_budget(flags.budget)?;
    }
    warnings.iter().try_for_each(|warning| reply.warn(warning))?;
    let narrator = |task| Narrator { task, names: &names };
    let mut surveys = Vec::new();
    for (at, question) in questions.iter().enumerate() {
        let survey = Survey::of(&question.task, (reply.json || picture.is_some()) && at == 0, reply.work)?;
        if let Some(warning) = question.broken_promise(&survey, at) {
            reply.warn(&warning)?;
        }
        surveys.push(survey);
    }
    if questions.is_empty() {
        surveys.push(Survey::of(&game, true, reply.work)?);
    }
    if let Some(picture) = picture {
        let mut drawing = Drawing::default();
        for (at, survey) in surveys.iter().enumerate() {
            drawing.stack(narrator(survey.task).drawn_survey(survey, at == 0, reply.work, reply.lang)?);
        }
        picture.write(drawing)?;
    }
    let reasons = surveys.iter().map(|survey| narrator(survey.task).reasons(survey, reply.work));
    let explanation =
        if reply.explain { Some(Text::join(reasons.collect::<Result<Vec<_>, _>>()?, "\n\n")) } else { None };
    let answers: Vec<_> =
        questions.iter().zip(&surveys).map(|(question, survey)| question.values(survey)).collect();
    if reply.json {
        let record = Record {
            task: &Params { ask: Vec::new(), ..Params::of(&game) },
            classes: serde_json::to_value(&surveys[0])?["classes"].take(),
            answers,
            commands: questions.iter().map(|question| Params::of(&question.task).arguments()).collect(),
            proved: surveys.iter().all(Survey::is_proved),
        };
        return Ok(reply.record(&record, explanation.as_ref())?);
    }
    let mut report = if reply.among_others { Text::same(reply.label() + ":") } else { Text::default() };
    report.line(narrator(&game).game());
    for (at, (question, survey)) in questions.iter().zip(&surveys).enumerate() {
        let has_own_start = (&question.task.starts, question.task.range) != (&game.starts, game.range);
        report.paragraph(narrator(&question.task).question(question, at, has_own_start, survey));
    }
    if questions.is_empty() {
        report.line(Text::same(Params::of(&game).command_line()));
        report.paragraph(overview(&narrator(&game), &surveys[0], has_colour, reply)?);
    } else {
        let all = Text::join(
            questions.iter().zip(&answers).map(|(it, values)| narrator(&it.task).values(values)),
            " / ",
        );
        report.paragraph(text!("Answers: {all}", "Ответы: {all}", all));
    }
    if reply.among_others {
        report.line(Text::default());
    }
    reply.say(&report)?;
    Ok(reply.say_why(explanation.as_ref())?)
}
