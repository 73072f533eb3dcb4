//! `olymp simulate`: the family of models.

mod headless;
mod outputs;
mod page;

use std::fs::File;
use std::path::Path;

use flate2::read::MultiGzDecoder;

use super::failure::tell;
use super::help::{examples, list_members};
use super::shelf::Shelf;
use super::stream::{Stream, cannot_read};
use super::{Globals, files};
use crate::ground::{Refusal, Text, Work, help};
use crate::models::{Info, MODELS, Plan, Request, Run, Settings, Surroundings, Value};
use crate::tui::{self, Ending, Host, Menu, ModelView, Storages};
use page::Chosen;

#[derive(clap::Args)]
#[command(about = help(
    "Run models of nature and society: live, for a table, or in sweeps",
    "Модели природы и общества: на экране, в таблицах и с перебором параметров",
))]
#[command(after_help = examples(&[
    "olymp simulate gas --steps 5000 --every 1000",
    "olymp simulate life --shape acorn --steps 1000000 --json",
    "olymp simulate crime --sweep police=1..5 --repeat 10 --steps 2000 --plot police.svg",
]))]
pub struct Simulate {
    #[command(subcommand)]
    chosen: Option<Chosen>,
}

impl Simulate {
    pub fn run(self, globals: &Globals) -> anyhow::Result<u8> {
        let Some(chosen) = self.chosen else {
            return if tui::is_possible() && !globals.json {
                menu(globals)
            } else {
                list_members(
                    MODELS.iter().map(|info| (info.name, &info.summary)),
                    globals,
                )
            };
        };
        let plan = Plan::new(chosen.info, Settings::default(), &chosen.request, globals)?;
        check_state(&plan, globals)?;
        let Chosen {
            request,
            outputs,
            batch,
            ..
        } = chosen;
        outputs.check(&plan, &batch)?;
        let wants_records =
            request.wants_records() || outputs.wants_records() || globals.json || globals.explain;
        if batch.has_inputs() {
            return headless::run(&plan, &request, &outputs, &batch, globals);
        }
        if plan.steps.is_some() || wants_records || batch.is_sharded() || !tui::is_possible() {
            // A missing length is refused once, and not for each run.
            plan.last_step()?;
            return headless::run(&plan, &request, &outputs, &batch, globals);
        }
        let plan = for_the_view(plan.info, request, globals)?;
        let run = plan.start(0)?;
        let save = outputs.save.as_deref();
        let mut shelf = shelf_for(save);
        let mut host = Host::open(globals.lang())?;
        let Watched {
            mut run,
            ending,
            farewell,
        } = show(run, &plan, &mut shelf, save.is_some(), &mut host, globals);
        let parting = save.map(|path| shelf.part(path, true, ending, &mut host));
        drop(host);
        tell(&farewell, globals.lang());
        if let Some((parting, editor)) = parting.zip(run.model.editor()) {
            tell(&parting.carry_out(editor)?, globals.lang());
        }
        Ok(ending.exit_code())
    }
}

impl Surroundings for Globals {
    fn file(&self, name: &str) -> Result<Value, Refusal> {
        let path = Path::new(name);
        let stream = if files::has_extension(path, &["gz"]) {
            File::open(path)
                .map(|file| Stream::new(MultiGzDecoder::new(file), self.encoding()))
                .map_err(|error| cannot_read(&error))
        } else {
            Stream::open(path, self.encoding())
        };
        let text = stream
            .and_then(|mut stream| Ok(files::whole(&mut stream)?.into()))
            .map_err(|refusal| refusal.in_file(&files::shown(path)))?;
        Ok(Value::File {
            name: name.into(),
            text,
        })
    }

    fn spare_seed(&self) -> u64 {
        super::seed_or_drawn(None)
    }
}

fn shelf_for(save: Option<&Path>) -> Shelf {
    Shelf::new(save, None, files::free_name("life", "rle"))
}

fn check_state(plan: &Plan, globals: &Globals) -> Result<(), Refusal> {
    if plan.has_state && !globals.json {
        return Err(text!(
            "--state is printed only with --json",
            "--state выводится только вместе с --json"
        )
        .into());
    }
    Ok(())
}

/// The plan of a view, which opens with parameters of its own if the request gives none.
fn for_the_view(
    info: &'static Info,
    mut request: Request,
    globals: &Globals,
) -> Result<Plan, Refusal> {
    if request.parameters.is_empty() {
        let opening = info
            .opening
            .iter()
            .map(|&(name, value)| (name.into(), value.into()));
        request.parameters.extend(opening);
    }
    Plan::new(info, Settings::default(), &request, globals)
}

/// What is left when a model's view has closed.
struct Watched {
    run: Run,
    ending: Ending,
    /// How to repeat the run.
    farewell: Text,
}

fn show(
    run: Run,
    plan: &Plan,
    cells: &mut Shelf,
    keeps_cells: bool,
    host: &mut Host,
    globals: &Globals,
) -> Watched {
    let shelf = |extension| Shelf::new(None, None, files::free_name(plan.info.name, extension));
    let storages = Storages {
        cells,
        pictures: &mut shelf("png"),
        tables: &mut shelf("csv"),
        keeps_cells,
    };
    let work = Work::unwatched(globals.threads());
    let changes = plan.changes.clone();
    let mut view = ModelView::new(
        run,
        changes,
        plan.has_own_seed,
        storages,
        work,
        globals.lang(),
    );
    let ending = host.run(&mut view);
    let farewell = if view.is_hand_drawn {
        text!(
            "Cells that are drawn by hand are repeated from a file: s saves it, and --pattern opens it.",
            "Опыт с нарисованными клетками повторяют из файла: s сохраняет его, а --pattern открывает."
        )
    } else {
        repetition(&view.run)
    };
    Watched {
        run: view.run,
        ending,
        farewell,
    }
}

/// The command that repeats a run, as far as it has gone.
fn repetition(run: &Run) -> Text {
    let quoted = |word: &String| {
        let is_plain = word
            .chars()
            .all(|c| c.is_alphanumeric() || "-_.,:=/+".contains(c));
        let quoted = shlex::try_quote(word).ok().filter(|_| !is_plain);
        quoted.map_or_else(|| word.clone(), String::from)
    };
    let flags = run.flags().iter().map(quoted).collect::<Vec<_>>().join(" ");
    let name = run.info.name;
    text!(
        "To repeat this run:\n  olymp simulate {name} {flags}",
        "Чтобы повторить этот опыт:\n  olymp simulate {name} {flags}"
    )
}

fn menu(globals: &Globals) -> anyhow::Result<u8> {
    let items = MODELS
        .iter()
        .map(|info| (info.title.clone(), info.summary.clone()))
        .collect();
    let mut menu = Menu::new(
        Text::fixed("olymp: models", "olymp: модели"),
        items,
        globals.lang(),
    );
    let mut host = Host::open(globals.lang())?;
    let mut farewell = None;
    let ending = loop {
        let mut ending = host.run(&mut menu);
        if let Some(index) = menu.chosen.filter(|_| ending == Ending::Left) {
            let plan = for_the_view(MODELS[index], Request::default(), globals)?;
            let watched = show(
                plan.start(0)?,
                &plan,
                &mut shelf_for(None),
                false,
                &mut host,
                globals,
            );
            ending = watched.ending;
            farewell = Some(watched.farewell);
        }
        if ending != Ending::Left || menu.chosen.is_none() {
            break ending;
        }
    };
    drop(host);
    if let Some(farewell) = farewell {
        tell(&farewell, globals.lang());
    }
    Ok(ending.exit_code())
}
