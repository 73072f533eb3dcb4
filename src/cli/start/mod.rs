//! A bare `olymp` on a terminal, which is what a double click on `olymp.exe` opens: a menu of the
//! parts, and a prompt that takes any command. It stands in for a shell, so each choice runs as
//! another olymp, and what that prints stays on the screen.

mod dialogue;
mod items;
mod typed;

use std::io::{self, Write};
use std::process::{Command, ExitStatus, Stdio};

use super::batch::how_to_finish;
use super::failure::{Failure, cause, report, tell};
use super::files::{shown, whole};
use super::interrupt::Shield;
use super::stream::Stream;
use crate::ground::{Lang, Text, printable};
use dialogue::Dialogue;
use items::{Action, ITEMS};
use typed::Typed;

/// Shows the menu, and obeys the prompt until the user leaves.
pub fn run(lang: Lang) -> anyhow::Result<u8> {
    let mut start = Start {
        dialogue: Dialogue { lang },
        shield: Shield::new()?,
    };
    start.show_menu()?;
    while let Some(line) = start.dialogue.line("olymp>") {
        let typed = Typed::of(&line, &super::command());
        if typed == Typed::Leave {
            break;
        }
        if let Err(error) = start.obey(typed) {
            report(&error, start.dialogue.lang);
        }
    }
    Ok(0)
}

struct Start {
    dialogue: Dialogue,
    shield: Shield,
}

impl Start {
    fn obey(&mut self, typed: Typed) -> anyhow::Result<()> {
        match typed {
            Typed::Nothing | Typed::Leave => Ok(self.show_menu()?),
            Typed::Item(index) => self.open(&ITEMS[index].action),
            Typed::Command(words) => self.run(&words),
            Typed::Paper(path) => self.run(&items::paper_command(path)),
            Typed::Task(first_line) => self.answer_task(Some(&first_line)),
            Typed::Unclear(refusal) => Err(refusal.into()),
        }
    }

    fn open(&mut self, action: &Action) -> anyhow::Result<()> {
        match action {
            Action::PasteTask => self.answer_task(None),
            Action::Run(command) => self.run(&items::words(command)),
            Action::Ask(questions) => match questions(&self.dialogue) {
                Some(words) => self.run(&words),
                None => Ok(self.show_menu()?),
            },
            Action::SwitchLanguage => {
                self.dialogue.lang = match self.dialogue.lang {
                    Lang::En => Lang::Ru,
                    Lang::Ru => Lang::En,
                };
                Ok(self.show_menu()?)
            }
        }
    }

    /// Reads an exam task, whose first line may have been pasted straight at the prompt. The
    /// reasoning would push the answers off the screen, so it waits until it is asked for.
    fn answer_task(&self, first_line: Option<&str>) -> anyhow::Result<()> {
        let opening = match first_line {
            Some(_) => text!("Reading an exam task.", "Читаю условие задачи."),
            None => text!(
                "Paste the Russian text of the task.",
                "Вставьте условие задачи."
            ),
        };
        tell(
            &Text::join([opening, how_to_finish()], " "),
            self.dialogue.lang,
        );
        let mut rest = Stream::open("-".as_ref(), encoding_rs::UTF_8)?;
        let task = format!("{}\n{}", first_line.unwrap_or_default(), whole(&mut rest)?);
        let offer = text!(
            "\nShow the reasoning? y for yes, Enter for no:",
            "\nПоказать разбор? д — да, Enter — нет:"
        );
        if self.launch(&items::words("game stones"), Some(&task))? && self.dialogue.agrees(offer) {
            self.launch(&items::words("game stones --explain"), Some(&task))?;
        }
        Ok(self.show_way_back()?)
    }

    fn run(&self, words: &[String]) -> anyhow::Result<()> {
        self.launch(words, None)?;
        Ok(self.show_way_back()?)
    }

    /// Shows a command, so that the user can learn it, and runs it. It reads `input`, or else the
    /// terminal, and tells of its own faults. Returns whether it had none.
    fn launch(&self, words: &[String], input: Option<&str>) -> anyhow::Result<bool> {
        let line = printable(&typed::spelled(words));
        writeln!(io::stdout(), "> olymp {line}")?;
        let ran = self
            .shield
            .during(|| run_olymp(words, input, self.dialogue.lang));
        let status = ran.map_err(|error| {
            Failure::other(text!(
                "cannot start olymp again: {why}",
                "не удаётся запустить olymp ещё раз: {why}",
                why = cause(&error)
            ))
        })?;
        Ok(status.success())
    }

    fn show_way_back(&self) -> io::Result<()> {
        let advice = text!(
            "Enter shows the menu; q leaves.",
            "Enter — показать меню, q — выйти."
        );
        writeln!(io::stdout(), "\n{}", advice.get(self.dialogue.lang))
    }

    fn show_menu(&self) -> io::Result<()> {
        let lang = self.dialogue.lang;
        let mut out = io::stdout().lock();
        let version = env!("CARGO_PKG_VERSION");
        writeln!(out, "olymp {version}\n")?;
        let titles = ITEMS.iter().map(|item| item.title.get(lang));
        let width = titles.map(|title| title.chars().count()).max().unwrap_or(0);
        for (number, item) in (1..).zip(&ITEMS) {
            let title = item.title.get(lang);
            let summary = item.summary.get(lang);
            writeln!(out, "{number:>3}  {title:<width$}  {summary}")?;
        }
        writeln!(out, "\n{}", advice_under_the_menu().get(lang))
    }
}

fn advice_under_the_menu() -> Text {
    let folder = shown(&std::env::current_dir().unwrap_or_default());
    text!(
        "Files are saved in {folder}\n\
         Type a number or a command, such as nim 3 4 5, and press Enter. q leaves.",
        "Файлы сохраняются в {folder}\n\
         Введите номер или команду, например nim 3 4 5, и нажмите Enter. q — выйти."
    )
}

/// Runs this same program to its end.
fn run_olymp(words: &[String], input: Option<&str>, lang: Lang) -> io::Result<ExitStatus> {
    let code = Text::fixed("en", "ru");
    let mut child = Command::new(std::env::current_exe()?)
        .args(words)
        .env("OLYMP_LANG", code.get(lang))
        .stdin(input.map_or_else(Stdio::inherit, |_| Stdio::piped()))
        .spawn()?;
    if let (Some(input), Some(mut pipe)) = (input, child.stdin.take()) {
        // A text that is refused as too long is not read to its end.
        let _ = pipe.write_all(input.as_bytes());
    }
    child.wait()
}
