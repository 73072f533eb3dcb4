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
use crate::models::{MODELS, Plan, Request, Run, Settings, Surroundings, Value};
use crate::tui::{self, Ending, Host, Menu, ModelView};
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
        let run = plan.start(0)?;
        let save = outputs.save.as_deref();
        let mut shelf = shelf_for(save);
        let mut host = Host::open(globals.lang())?;
        let (mut run, ending) = show(run, &plan, &mut shelf, &mut host, globals);
        let parting = save.map(|path| shelf.part(path, true, ending, &mut host));
        drop(host);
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

fn show(
    run: Run,
    plan: &Plan,
    shelf: &mut Shelf,
    host: &mut Host,
    globals: &Globals,
) -> (Run, Ending) {
    let work = Work::unwatched(globals.threads());
    let mut view = ModelView::new(
        run,
        plan.changes.clone(),
        plan.has_own_seed,
        shelf,
        work,
        globals.lang(),
    );
    let ending = host.run(&mut view);
    (view.run, ending)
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
    loop {
        let mut ending = host.run(&mut menu);
        if let Some(index) = menu.chosen.filter(|_| ending == Ending::Left) {
            let plan = Plan::new(
                MODELS[index],
                Settings::default(),
                &Request::default(),
                globals,
            )?;
            ending = show(
                plan.start(0)?,
                &plan,
                &mut shelf_for(None),
                &mut host,
                globals,
            )
            .1;
        }
        if ending != Ending::Left || menu.chosen.is_none() {
            return Ok(ending.exit_code());
        }
    }
}
