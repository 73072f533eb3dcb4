//! One run of an editor: on the terminal, or through `--keys` to `--save` and stdout.

use std::io::{self, BufWriter, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;

use super::disk::RealDisk;
use crate::cli::Globals;
use crate::cli::failure::{Failure, tell};
use crate::cli::files::shown;
use crate::cli::picture::value_name;
use crate::cli::stream::cannot_read;
use crate::editors::{Coding, CsvChoices};
use crate::ground::{Lang, Refusal, help};
use crate::tui::editor::{Desk, Editor, Script, Trouble};
use crate::tui::{self, Host};

#[derive(clap::Args)]
pub struct Options {
    #[arg(
        long,
        value_name = help("KEYS", "КЛАВИШИ"),
        allow_hyphen_values = true,
        value_parser = Script::parse,
        help = help(
            "Press these keys with no terminal, and print the result: ~ is Enter; \
             {DOWN}, {UP 3}, {F2}, {CTRL-S}",
            "Нажать эти клавиши без терминала и вывести результат: ~ — это Enter; \
             {DOWN}, {UP 3}, {F2}, {CTRL-S}",
        ),
    )]
    keys: Option<Script>,

    #[arg(long, value_name = value_name(), help = help(
        "Save the result here, in the format that the name gives",
        "Сохранить результат сюда; формат задаёт расширение",
    ))]
    save: Option<PathBuf>,

    #[arg(long, help = help(
        "Save even over a file that has something the editor cannot keep",
        "Сохранить даже поверх файла, часть которого редактор потеряет",
    ))]
    force: bool,
}

/// How an editor is to be run, as the flags and the terminal decide.
pub struct Session {
    options: Options,
    disk: RealDisk,
    /// Whether the editor takes over the terminal.
    is_live: bool,
    /// Whether flags change the document, as `--keys`, `--set` and `--add` do.
    has_orders: bool,
    lang: Lang,
}

impl Session {
    /// A session is live only on a terminal, and with no flag that edits, saves or prints.
    pub fn new(
        options: Options,
        has_orders: bool,
        csv: CsvChoices,
        globals: &Globals,
    ) -> Result<Session, Refusal> {
        let has_orders = has_orders || options.keys.is_some();
        let is_live = !has_orders && !globals.json && options.save.is_none() && tui::is_possible();
        let disk = RealDisk {
            coding: Coding::new(globals.encoding())?,
            csv,
            is_attended: is_live,
        };
        Ok(Session {
            options,
            disk,
            is_live,
            has_orders,
            lang: globals.lang(),
        })
    }

    /// The same session, kept off the terminal.
    pub fn headless(self) -> Session {
        Session {
            is_live: false,
            disk: RealDisk {
                is_attended: false,
                ..self.disk
            },
            ..self
        }
    }

    /// Opens the files. A name that is not found gets the editor's own extension if it has none.
    pub fn open<E: Editor>(&self, paths: &[PathBuf]) -> Result<Desk<'_, E>, Refusal> {
        let paths: Vec<_> = paths
            .iter()
            .map(|path| {
                if path.exists() {
                    path.clone()
                } else {
                    Desk::<E>::completed(path)
                }
            })
            .collect();
        // A file that is only to be read, and is not there, is a slip and not a new file.
        let may_be_new = |path: &PathBuf| match &self.options.save {
            _ if self.is_live => true,
            Some(save) => save == path,
            None => self.has_orders,
        };
        if let Some(missing) = paths
            .iter()
            .find(|path| !path.exists() && !may_be_new(path))
        {
            return Err(cannot_read(&io::ErrorKind::NotFound.into()).in_file(&shown(missing)));
        }
        Desk::open(&paths, &self.disk, self.lang)
    }

    /// Runs the editor, and returns the exit code. With no terminal it presses the keys, saves to
    /// `--save` and to each of `exports`, and prints the result with `print`.
    pub fn run<E: Editor>(
        &self,
        mut desk: Desk<E>,
        exports: &[PathBuf],
        print: impl FnOnce(&mut Desk<E>, &mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<u8> {
        if self.is_live {
            let mut host = Host::open(self.lang)?;
            let ending = catch_unwind(AssertUnwindSafe(|| host.run(&mut desk)));
            let rescued = desk.rescue();
            drop(host);
            for news in &rescued {
                tell(news, self.lang);
            }
            return Ok(ending
                .unwrap_or_else(|panic| resume_unwind(panic))
                .exit_code());
        }
        desk.play(self.options.keys.as_ref().unwrap_or(&Script::default()));
        for path in self.options.save.iter().chain(exports) {
            if desk.trouble.is_none() {
                desk.save_unattended(path, self.options.force);
            }
        }
        for warning in &desk.warnings {
            tell(warning, self.lang);
        }
        match desk.trouble.take() {
            Some(Trouble::Refused(refusal)) => return Err(refusal.into()),
            Some(Trouble::Disk(reason)) => return Err(Failure::other(reason).into()),
            None => {}
        }
        let mut out = BufWriter::new(io::stdout().lock());
        print(&mut desk, &mut out)?;
        out.flush()?;
        Ok(0)
    }
}
