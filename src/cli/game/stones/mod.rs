//! `olymp game stones`.

mod generate;
mod playing;
mod printer;
mod source;
mod teaching;

use super::page::STONES;
use super::play::{Outputs, Play};
use crate::cli::Globals;
use crate::cli::batch::{Batch, Case, Job, Reply, Unit};
use crate::cli::files::not_for_a_batch;
use crate::cli::help::examples;
use crate::cli::picture::{self, Picture};
use crate::games::named;
use crate::ground::json::{Defaults, Object};
use crate::ground::{Refusal, Text, Work, help};
use crate::stones::{self, Params, Request};
use playing::Playing;
use printer::Printer;
use source::Source;
use teaching::Teaching;

pub static SUMMARY: Text = Text::fixed(
    "Answer and explain tasks 19–21 of the Russian state exam",
    "Решить и объяснить задания 19–21 ЕГЭ",
);

#[derive(clap::Args)]
#[command(about = SUMMARY.as_help())]
#[command(after_help = examples(&[
    "olymp game stones --heaps S --moves +1,x2 --at-least 29",
    "olymp game stones --heaps 7,S --range 1..69 --moves +1,x2 --at-least 77 --ask blunder:min \
     --ask W2:all --ask L2:min",
    "olymp game stones --heaps 7,31 --moves +1,x2 --at-least 77 --explain",
    "olymp game stones --heaps S --moves \"-3,-5,/4\" --at-most 30 --ask W2:minmax --json",
    "olymp game stones --heaps 7,31 --moves +1,x2 --at-least 77 --play",
    "olymp game stones --heaps S --moves +1,x2 --at-least 29 --ask W2:all --code python",
    "olymp game stones --heaps S --moves +1,x2 --at-least 29 --ask W2:all --check \"7 12\"",
    "olymp game stones --generate 30 --kind two-heaps --seed 1 --handout variants.docx",
]))]
pub struct Stones {
    #[arg(long, value_name = help("FILE", "ФАЙЛ"), help = help(
        "Read the task from its Russian text, .docx or PDF; - for stdin. \
         With no flags at all, paste it",
        "Прочитать условие задачи из файла (текст, .docx, PDF) или стандартного ввода (-); \
         без параметров его можно вставить",
    ))]
    statement: Option<std::path::PathBuf>,
    #[arg(
        long,
        conflicts_with_all = ["statement", "picture"],
        value_name = help("FILE", "ФАЙЛ"),
        help = help(
            "Answer every game task in a whole paper: a text, .docx or PDF",
            "Решить все задания об играх из целого варианта: текста, .docx или PDF",
        ),
    )]
    paper: Option<std::path::PathBuf>,
    #[arg(long, value_name = picture::value_name(), value_parser = Picture::parse, help = help(
        "Draw the classes and strategy trees, as .svg or .png",
        "Нарисовать классы позиций и деревья стратегий в .svg или .png",
    ))]
    picture: Option<Picture>,
    #[command(flatten)]
    params: Params,
    #[command(flatten)]
    teaching: Teaching,
    #[command(flatten)]
    playing: Playing,
    #[command(flatten)]
    generate: generate::Generate,
    #[command(flatten)]
    batch: Batch,
}

impl Stones {
    pub fn run(&self, globals: &Globals) -> anyhow::Result<u8> {
        let is_playing = self.playing.is_wanted();
        let text = self.statement.as_ref().or(self.paper.as_ref());
        let has_a_lone_seed =
            self.generate.seed.is_some() && !is_playing && !self.batch.has_inputs();
        let source = Source {
            statement: self.statement.as_deref(),
            flags: &self.params,
        };
        if self.generate.is_wanted() || has_a_lone_seed {
            let has_other_work = is_playing || self.teaching.is_wanted() || self.picture.is_some();
            if has_other_work || self.paper.is_some() || self.batch.has_inputs() {
                return Err(Refusal::from(text!(
                    "--generate and --seed make variants of one task, and take no --paper, --input, \
                     --picture, --play, --code or --check",
                    "--generate и --seed составляют варианты одной задачи; с ними не указывают \
                     --paper, --input, --picture, --play, --code и --check"
                ))
                .into());
            }
            return self.generate.run(&source, &self.batch, globals);
        }
        if is_playing && (self.paper.is_some() || self.teaching.is_wanted()) {
            return Err(cannot_play().into());
        }
        if is_playing && !self.batch.has_inputs() {
            let rules = self.rules_to_play(globals)?;
            return self.play(&self.playing, &rules, globals).run(&self.batch);
        }
        if self.playing.stream {
            return Err(not_for_a_batch("--stream").into());
        }
        if self.playing.save.is_some() {
            return Err(not_for_a_batch("--save").into());
        }
        let inputs = match text {
            Some(_) if self.batch.has_inputs() => {
                return Err(Refusal::from(text!(
                    "--statement and --paper take one file; for many statements, use --input alone",
                    "--statement и --paper читают один файл; \
                     для нескольких условий достаточно одного --input"
                ))
                .into());
            }
            Some(path) => Batch::only(path),
            None => self
                .batch
                .inputs(self.params.has_task() && !self.batch.has_inputs())?,
        };
        if let Some(picture) = &self.picture {
            picture.check(&inputs, false)?;
        }
        let mut defaults = Defaults::of(&self.params)?;
        defaults.extend(Defaults::of(&self.playing)?);
        defaults.extend(Defaults::of(&self.teaching)?);
        self.batch.run(
            &Analysing {
                flags: self,
                defaults,
                globals,
            },
            inputs,
            globals,
        )
    }

    fn rules_to_play(&self, globals: &Globals) -> Result<Params, Refusal> {
        let Some(path) = &self.statement else {
            return Ok(self.params.clone());
        };
        let source = Source {
            statement: Some(path),
            flags: &without_start(&self.params),
        };
        let work = Work::unwatched(globals.threads());
        game_to_play(source.request(false, globals)?, &self.params, &work)
    }

    fn play<'a>(&self, playing: &Playing, params: &Params, globals: &'a Globals) -> Play<'a> {
        Play {
            game: named(STONES).expect("the registry holds the game with stones"),
            request: playing.request(params, self.generate.seed),
            loading: playing.loading(),
            outputs: Outputs {
                save: playing.save.clone(),
                picture: self.picture.clone(),
                stream: playing.stream,
            },
            globals,
        }
    }
}

fn cannot_play() -> Refusal {
    text!(
        "--play takes one game, by its flags or from --statement, and no --code or --check",
        "для --play нужна одна игра, заданная параметрами или через --statement, без --code и --check"
    )
    .into()
}

/// The flags without `--heaps`, which may give the start for playing a statement's game.
fn without_start(flags: &Params) -> Params {
    Params {
        heaps: Vec::new(),
        ..flags.clone()
    }
}

/// A statement's game, from the start that the flags give, or else from one of its answers.
fn game_to_play(task: Request, flags: &Params, work: &Work) -> Result<Params, Refusal> {
    let mut rules = stones::analyse(&task.answers_only(), work)?.game_to_play()?;
    if !flags.heaps.is_empty() {
        rules.heaps.clone_from(&flags.heaps);
        rules.range.clear();
    }
    Ok(rules)
}

struct Analysing<'a> {
    flags: &'a Stones,
    defaults: Defaults,
    globals: &'a Globals,
}

impl Job for Analysing<'_> {
    const UNIT: Unit = Unit::File;
    const GRAIN: usize = 16;

    fn prompt(&self) -> Text {
        text!(
            "Paste the Russian text of the task (or see olymp game stones --help for the flags).",
            "Вставьте текст задачи (или задайте правила параметрами: olymp game stones --help)."
        )
    }

    fn answer(&self, case: Case, reply: &mut Reply) -> anyhow::Result<()> {
        let printer = Printer {
            flags: &self.flags.params,
            teaching: &self.flags.teaching,
            has_colour: self.globals.has_colour(),
            picture: self.flags.picture.as_ref(),
        };
        match case {
            Case::Json(object) => self.answer_json(object, reply),
            Case::File(..) if self.flags.playing.is_wanted() => Err(cannot_play().into()),
            Case::File(_, stream) if self.flags.paper.is_some() => {
                printer.paper(&source::whole(stream)?, reply)
            }
            Case::File(_, stream) => printer.statement(&source::whole(stream)?, reply),
            Case::Arguments(_) | Case::Line(_) => printer.rules(reply),
        }
    }
}

impl Analysing<'_> {
    fn answer_json(&self, case: Object, reply: &mut Reply) -> anyhow::Result<()> {
        let mut case = case.with_defaults(&self.defaults);
        let statement: Option<String> = case.take("statement")?;
        let paper: Option<String> = case.take("paper")?;
        let playing: Playing = case.take_fields()?;
        let teaching: Teaching = case.take_fields()?;
        let params = case.read()?;
        let printer = Printer {
            flags: &params,
            teaching: &teaching,
            has_colour: self.globals.has_colour(),
            picture: None,
        };
        let text = |given| source::text_or_file(given, self.globals);
        match (statement, paper) {
            (statement, None) if playing.is_wanted() && !teaching.is_wanted() => {
                let mut rules = params.clone();
                if let Some(given) = statement {
                    source::refuse_rules_in_flags(&without_start(&params))?;
                    let task = Request::of_statement(&text(given)?, params.budget)?;
                    rules = game_to_play(task, &params, reply.work)?;
                }
                self.flags
                    .play(&playing, &rules, self.globals)
                    .answer_request(reply)
            }
            _ if playing.is_wanted() => Err(cannot_play().into()),
            (None, None) => printer.rules(reply),
            (Some(given), None) => printer.statement(&text(given)?, reply),
            (None, Some(given)) => printer.paper(&text(given)?, reply),
            (Some(_), Some(_)) => Err(Refusal::from(text!(
                "give either statement or paper, not both",
                "укажите либо statement, либо paper"
            ))
            .into()),
        }
    }
}
