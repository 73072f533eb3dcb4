//! A bare `olymp` on a terminal, which is what a double click on `olymp.exe` opens: a menu of the
//! parts, and a prompt that takes any command. It stands in for a shell, so each choice runs as
//! another olymp, and what that prints stays on the screen.

mod dialogue;
mod items;
mod typed;

use std::io::{self, Write};
use std::process::{Command, Stdio};

use anstyle::Style;

use super::batch::how_to_finish;
use super::failure::{Failure, cause, report, tell};
use super::files::{shown, whole};
use super::interrupt::Shield;
use super::stream::Stream;
use crate::ground::{Lang, Text, printable};
use dialogue::Dialogue;
use items::{Action, ITEMS};
use typed::Typed;

const BOLD: Style = Style::new().bold();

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
            Typed::Command(words) => self.launch(&words, None),
            Typed::Paper(path) => self.launch(&items::paper_command(path), None),
            Typed::Task(first_line) => self.answer_task(&first_line),
            Typed::Unclear(refusal) => Err(refusal.into()),
        }
    }

    fn open(&mut self, action: &Action) -> anyhow::Result<()> {
        match action {
            Action::Run(command) => self.launch(&items::words(command), None),
            Action::Ask(questions) => match questions(&self.dialogue) {
                Some(words) => self.launch(&words, None),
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

    /// Reads the rest of a task that was pasted straight at the prompt, and answers it.
    fn answer_task(&self, first_line: &str) -> anyhow::Result<()> {
        let advice = text!(
            "Reading an exam task. {end}",
            "Читаю условие задачи. {end}",
            end = how_to_finish()
        );
        tell(&advice, self.dialogue.lang);
        let mut rest = Stream::open("-".as_ref(), encoding_rs::UTF_8)?;
        let task = format!("{first_line}\n{}", whole(&mut rest)?);
        self.launch(&items::words(items::EXAM_TASK), Some(&task))
    }

    /// Shows a command, so that the user can learn it, and runs it. It reads `input`, or else the
    /// terminal.
    fn launch(&self, words: &[String], input: Option<&str>) -> anyhow::Result<()> {
        let lang = self.dialogue.lang;
        let line = printable(&typed::spelled(words));
        writeln!(anstream::stdout(), "{BOLD}olymp {line}{BOLD:#}")?;
        let ran = self.shield.during(|| run_olymp(words, input, lang));
        ran.map_err(|error| {
            Failure::other(text!(
                "cannot start olymp again: {why}",
                "не удаётся запустить olymp ещё раз: {why}",
                why = cause(&error)
            ))
        })?;
        let advice = text!(
            "Enter shows the menu; q leaves.",
            "Enter — показать меню, q — выйти."
        );
        Ok(writeln!(io::stdout(), "\n{}", advice.get(lang))?)
    }

    fn show_menu(&self) -> io::Result<()> {
        let lang = self.dialogue.lang;
        let mut out = anstream::stdout().lock();
        let version = env!("CARGO_PKG_VERSION");
        writeln!(out, "{BOLD}olymp {version}{BOLD:#}\n")?;
        let titles = ITEMS.iter().map(|item| item.title.get(lang));
        let width = titles.map(|title| title.chars().count()).max().unwrap_or(0);
        for (number, item) in (1..).zip(&ITEMS) {
            let title = item.title.get(lang);
            let summary = item.summary.get(lang);
            writeln!(out, "{BOLD}{number:>3}  {title:<width$}{BOLD:#}  {summary}")?;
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

/// Runs this same program to its end. It tells of its own faults, so its exit code is of no use.
fn run_olymp(words: &[String], input: Option<&str>, lang: Lang) -> io::Result<()> {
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
    child.wait().map(drop)
}
