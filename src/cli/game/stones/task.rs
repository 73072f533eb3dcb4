//! Answers a task that is given by its rules.

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use crate::cli::batch::Reply;
use crate::cli::picture::Picture;
use crate::i18n::Text;
use crate::stones::{Chart, EXAM_NAMES, Narrator, Params, Shade, Strategy, Survey};

#[derive(Serialize)]
struct Record<'a, T> {
    task: &'a Params,
    #[serde(flatten)]
    result: T,
}

pub fn answer(
    params: &Params,
    has_colour: bool,
    picture: Option<&Picture>,
    reply: &mut Reply,
) -> anyhow::Result<()> {
    let task = &params.task()?;
    let narrator = Narrator { task, names: &EXAM_NAMES };
    let is_brief = reply.among_others && reply.origin.source.is_some();
    let (report, explanation);
    if task.unknowns() == 0 {
        let strategy = Strategy::solve(&task.rules, task.position()?, task.budget, reply.work)?;
        if let Some(picture) = picture {
            picture.write(narrator.drawn_strategy(&strategy, reply.lang)?)?;
        }
        explanation = reply.explain.then(|| narrator.strategy(&strategy)).transpose()?;
        if reply.json {
            return Ok(reply
                .record(&Record { task: params, result: strategy.record(task)? }, explanation.as_ref())?);
        }
        report = if is_brief { narrator.verdict(&strategy) } else { narrator.position(&strategy)? };
    } else {
        let survey = Survey::of(task, reply.json || task.asks.is_empty() || picture.is_some(), reply.work)?;
        if let Some(picture) = picture {
            picture.write(narrator.drawn_survey(&survey, true, reply.work, reply.lang)?)?;
        }
        explanation = reply.explain.then(|| narrator.reasons(&survey, reply.work)).transpose()?;
        if reply.json {
            return Ok(reply.record(&Record { task: params, result: &survey }, explanation.as_ref())?);
        }
        report = match (task.asks.is_empty(), is_brief) {
            (true, true) => text!("\n{classes}", "\n{classes}", classes = narrator.classes(&survey)?),
            (true, false) => {
                Text::join([narrator.game(), overview(&narrator, &survey, has_colour, reply)?], "\n\n")
            }
            (false, true) => narrator.brief_answers(&survey),
            (false, false) => narrator.answers(&survey),
        };
    }
    let label = if is_brief { reply.label() + ": " } else { String::new() };
    reply.say(&text!("{label}{report}", "{label}{report}", report))?;
    Ok(reply.say_why(explanation.as_ref())?)
}

/// The classes in words, and their charts.
pub fn overview(
    narrator: &Narrator,
    survey: &Survey,
    has_colour: bool,
    reply: &Reply,
) -> anyhow::Result<Text> {
    let mut overview = narrator.classes(survey)?;
    for chart in Chart::all(survey, reply.work) {
        overview.paragraph(chart.caption);
        for row in chart.rows {
            let cells = row.iter().map(|(label, shade)| {
                let style = if has_colour { style(*shade) } else { Style::new() };
                format!("{style}{label}{style:#}")
            });
            overview.line(Text::same(cells.collect::<String>().trim_end()));
        }
    }
    Ok(overview)
}

/// Cool for the first player's wins and warm for the second's, with both colours set for any terminal.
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
