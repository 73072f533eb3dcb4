//! `--help` in both languages.

use std::io::Write;

use clap::builder::StyledStr;
use clap::{Arg, ArgAction, Command};

use super::Globals;
use crate::ground::{Lang, Text, help};

/// The words that clap itself puts into the help.
const CLAP_WORDS: [(&str, &str); 9] = [
    ("Usage:", "Вызов:"),
    ("Commands:", "Команды:"),
    ("Arguments:", "Аргументы:"),
    ("Options:", "Параметры:"),
    ("[OPTIONS]", "[ПАРАМЕТРЫ]"),
    ("[COMMAND]", "[КОМАНДА]"),
    ("[default:", "[по умолчанию:"),
    ("[possible", "[возможные"),
    ("values:", "значения:"),
];

/// The least width of the names in a list of members.
const NAME_COLUMN: usize = 9;

/// Stands for an example's spaces while clap wraps the page, since a wrapped command cannot be
/// pasted.
pub const GLUE: &str = "\u{a0}";

pub fn global_heading() -> &'static str {
    help("Everywhere", "Общие параметры")
}

/// The closing section of a command's help. Tests run every line of it.
pub fn examples(commands: &[&str]) -> StyledStr {
    let heading = *clap::builder::Styles::styled().get_header();
    let lines: String = commands
        .iter()
        .map(|command| format!("\n  {}", command.replace(' ', GLUE)))
        .collect();
    format!(
        "{heading}{}{heading:#}{lines}",
        help("Examples:", "Примеры:")
    )
    .into()
}

/// Replaces clap's own `--help` and `--version`, whose descriptions are English only.
pub fn with_help_flags(command: Command) -> Command {
    let flag = |name: &'static str, short| {
        Arg::new(name)
            .long(name)
            .short(short)
            .help_heading(global_heading())
    };
    command
        .max_term_width(100)
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(
            flag("help", 'h')
                .global(true)
                .action(ArgAction::Help)
                .help(help("Show this help", "Показать справку")),
        )
        .arg(
            flag("version", 'V')
                .action(ArgAction::Version)
                .help(help("Show the version", "Показать версию")),
        )
}

pub fn print(rendered: &StyledStr, lang: Lang) -> anyhow::Result<u8> {
    let mut page = rendered.ansi().to_string().replace(GLUE, " ");
    if lang == Lang::Ru {
        page = CLAP_WORDS
            .iter()
            .fold(page, |page, (en, ru)| page.replace(en, ru));
    }
    anstream::stdout().write_all(page.as_bytes())?;
    Ok(0)
}

/// What a family's name alone prints: its members, with their summaries.
pub fn list_members<'a>(
    members: impl Iterator<Item = (&'a str, &'a Text)>,
    globals: &Globals,
) -> anyhow::Result<u8> {
    let members: Vec<_> = members.collect();
    let width = members
        .iter()
        .map(|(name, _)| name.len() + 1)
        .fold(NAME_COLUMN, usize::max);
    let mut stdout = std::io::stdout().lock();
    for (name, summary) in members {
        if globals.json {
            writeln!(
                stdout,
                "{}",
                serde_json::json!({ "name": name, "summary": summary.en() })
            )?;
        } else {
            writeln!(stdout, "{name:<width$} {}", summary.get(globals.lang()))?;
        }
    }
    Ok(0)
}
