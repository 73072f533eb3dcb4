//! `olymp game stones --generate`: variants, their handout, and the marks of a class.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::source::Source;
use crate::cli::batch::Batch;
use crate::cli::failure::{Failure, tell, unless_the_pipe_closed};
use crate::cli::meter::with_progress;
use crate::cli::{Globals, files, seed_or_drawn};
use crate::ground::json::Origin;
use crate::ground::{Refusal, Text, Work, help, quote};
use crate::stones::{Marks, Request, TaskKind, Variants};

#[derive(clap::Args)]
#[command(next_help_heading = help("Variants for a class", "Варианты для класса"))]
pub struct Generate {
    #[arg(long, value_name = "N", help = help(
        "Write N variants of the task in Russian, with their key; with no task, N mixed tasks",
        "Составить N вариантов задачи с ответами; без задачи — N задач разных видов",
    ))]
    generate: Option<u64>,

    #[arg(long, requires = "generate", ignore_case = true, value_name = help("KIND", "ВИД"), help = help(
        "Vary a typical task of this kind",
        "Составить варианты типичной задачи этого вида",
    ))]
    kind: Option<TaskKind>,

    #[arg(long, value_name = "S", help = help(
        "The same seed gives the same tasks, or the same play",
        "При одном и том же S задачи и игра компьютера одинаковы",
    ))]
    pub seed: Option<u64>,

    #[arg(long, requires = "generate", value_name = help("FILE", "ФАЙЛ"), value_parser = handout_path, help = help(
        "Write the variants for printing, as .docx or .html, with the key on the last page",
        "Записать варианты для печати в .docx или .html; ответы на последней странице",
    ))]
    handout: Option<PathBuf>,

    #[arg(long, requires = "generate", value_name = help("FILE", "ФАЙЛ"), help = help(
        "Mark a CSV of pupil, variant, 19, 20, 21 against these variants",
        "Проверить по этим вариантам таблицу CSV: ученик, вариант, 19, 20, 21",
    ))]
    mark: Option<PathBuf>,

    #[arg(long, requires = "mark", conflicts_with = "json", help = help(
        "Print the marks as CSV for Excel",
        "Вывести баллы в CSV для Excel",
    ))]
    csv: bool,
}

fn handout_path(name: &str) -> Result<PathBuf, Refusal> {
    let path = PathBuf::from(name);
    if !files::has_extension(&path, &["docx", "html", "htm"]) {
        let wanted = text!(
            "a file named .docx or .html",
            "файл с расширением .docx или .html"
        );
        return Err(Refusal::expected(wanted, quote(name)));
    }
    Ok(path)
}

impl Generate {
    pub fn is_wanted(&self) -> bool {
        self.generate.is_some()
    }

    pub fn run(&self, source: &Source, batch: &Batch, globals: &Globals) -> anyhow::Result<u8> {
        let count = self.generate.ok_or_else(|| {
            Refusal::from(text!(
                "--seed needs --generate or --play",
                "для --seed нужен --generate или --play"
            ))
        })?;
        self.check(source, batch)?;
        let seed = seed_or_drawn(self.seed);
        let task = match self.kind {
            Some(kind) => Some(Request::of_rules(&kind.params())?),
            None if source.is_given() => Some(source.request(self.mark.is_some(), globals)?),
            None => None,
        };
        let variants = match task {
            Some(task) => with_progress(globals, |work| {
                Variants::like(&task.answers_only(), count, seed, work)
            })?,
            None => Variants::mixed(count, seed)?,
        };
        // The command that marks is the one that printed, and must not undo a teacher's edits.
        if let Some(path) = self
            .handout
            .as_ref()
            .filter(|path| self.mark.is_none() || !path.exists())
        {
            let bytes = if files::has_extension(path, &["docx"]) {
                variants.docx()
            } else {
                variants.html().into_bytes()
            };
            files::write_atomically(path, |file| file.write_all(&bytes))?;
            tell(&files::saved_to(path), globals.lang());
        }
        match &self.mark {
            Some(path) => self.print_marks(
                &files::read(path, globals.encoding(), |text| variants.mark(text))?,
                path,
                globals,
            ),
            None => self.print(&variants, seed, batch, globals).map(|()| 0),
        }
    }

    fn check(&self, source: &Source, batch: &Batch) -> anyhow::Result<()> {
        let fault = if self.kind.is_some() && source.is_given() {
            text!(
                "--kind stands for a task; give either it or your own",
                "--kind заменяет задачу; укажите что-то одно"
            )
        } else if batch.is_sharded() && self.seed.is_none() {
            text!("--shard needs --seed", "для --shard нужен --seed")
        } else if batch.is_sharded() && (self.handout.is_some() || self.mark.is_some()) {
            text!(
                "--handout and --mark take all the variants, and no --shard",
                "--handout и --mark берут все варианты, без --shard"
            )
        } else if self.mark.is_some() && self.seed.is_none() {
            text!(
                "--mark needs the --seed that made the variants; it stands above their key",
                "для --mark нужен --seed, с которым составлены варианты; он напечатан над ответами"
            )
        } else {
            if let Some(handout) = &self.handout {
                for input in source.statement.iter().chain(&self.mark.as_deref()) {
                    files::keep_apart(handout, input)?;
                }
                files::check_writable(handout)?;
            }
            return Ok(());
        };
        Err(Refusal::from(fault).into())
    }

    /// Prints the variants, unless they went into a handout, and then the key.
    fn print(
        &self,
        variants: &Variants,
        seed: u64,
        batch: &Batch,
        globals: &Globals,
    ) -> anyhow::Result<()> {
        let mut out = BufWriter::new(std::io::stdout().lock());
        let mut key = text!("Answers (--seed {seed})", "Ответы (--seed {seed})");
        let mut explanations = Text::default();
        let work = Work::unwatched(globals.threads());
        for variant in variants
            .all()
            .iter()
            .filter(|it| batch.takes(it.number() - 1))
        {
            let number = variant.number();
            let explanation = globals
                .explain
                .then(|| variant.explanation(&work))
                .transpose()?;
            if globals.json {
                Origin::default().write(&mut out, variant, explanation.as_ref().map(Text::en))?;
                continue;
            }
            if self.handout.is_none() {
                writeln!(out, "Вариант {number}\n{}\n", variant.statement())?;
            }
            key.line(Text::same(variant.key()));
            if let Some(explanation) = explanation {
                explanations.push(&text!(
                    "\n\nVariant {number}\n{explanation}",
                    "\n\nВариант {number}\n{explanation}",
                    explanation
                ));
            }
        }
        if !globals.json {
            writeln!(
                out,
                "{}{}",
                key.get(globals.lang()),
                explanations.get(globals.lang())
            )?;
        }
        Ok(out.flush()?)
    }

    fn print_marks(&self, marks: &Marks, path: &Path, globals: &Globals) -> anyhow::Result<u8> {
        let lang = globals.lang();
        let file = files::shown(path);
        let failure = |refusal: &Refusal| Failure::of(&refusal.clone().into());
        let mut out = Vec::new();
        if globals.json {
            for pupil in &marks.pupils {
                let record = match pupil {
                    Ok(marked) => serde_json::to_value(marked)?,
                    Err(refusal) => {
                        serde_json::json!({ "error": failure(refusal).located(Some(&file)).en() })
                    }
                };
                writeln!(out, "{record}")?;
            }
        } else if self.csv {
            out = marks.csv()?;
        } else {
            writeln!(out, "{}", marks.report().get(lang))?;
        }
        unless_the_pipe_closed(std::io::stdout().write_all(&out))?;
        for warning in &marks.warnings {
            tell(
                &text!(
                    "warning: {file}: {warning}",
                    "внимание: {file}: {warning}",
                    warning
                ),
                lang,
            );
        }
        let mut code = 0;
        for refusal in marks.pupils.iter().filter_map(|it| it.as_ref().err()) {
            let failure = failure(refusal);
            tell(&failure.message(Some(&file)), lang);
            code = failure.code;
        }
        Ok(code)
    }
}
