//! clap's usage errors, told in both languages.

use std::error::Error;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::ground::{Refusal, Text, quote, whole_number};

/// What is wrong with the arguments, and what the user may have meant.
pub fn explain(error: &clap::Error, arguments: &[OsString]) -> Refusal {
    let mut reason = fault(error);
    if let Some(advice) = advice(error, arguments) {
        reason.push(&advice);
    }
    reason.line(text!(
        "Add --help to see what the command takes.",
        "Добавьте --help, чтобы увидеть справку."
    ));
    reason.into()
}

/// The words that clap has noted about the error under this heading.
fn noted(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(word)) => vec![word.clone()],
        Some(ContextValue::Strings(words)) => words.clone(),
        _ => Vec::new(),
    }
}

fn fault(error: &clap::Error) -> Text {
    let word = |kind| noted(error, kind).join(", ");
    let argument = word(ContextKind::InvalidArg);
    let value = word(ContextKind::InvalidValue);
    let flag = argument.split(" <").next().unwrap_or_default();
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            text!(
                "unknown name {name}",
                "неизвестное имя {name}",
                name = quote(&word(ContextKind::InvalidSubcommand))
            )
        }
        ErrorKind::UnknownArgument => {
            text!(
                "unexpected argument {it}",
                "лишний или неизвестный аргумент {it}",
                it = quote(&argument)
            )
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            text!("{flag} needs a value", "после {flag} нужно значение")
        }
        ErrorKind::InvalidValue => {
            let all = word(ContextKind::ValidValue);
            let wanted = text!("one of {all}", "одно из значений {all}");
            Refusal::expected(wanted, quote(&value))
                .within(Text::same(flag))
                .reason
        }
        ErrorKind::ValueValidation => {
            // Every value that olymp does not parse itself is a `u64`.
            let own = error
                .source()
                .and_then(|source| source.downcast_ref::<Refusal>())
                .cloned();
            let refusal =
                own.unwrap_or_else(|| Refusal::expected(whole_number(0, u64::MAX), quote(&value)));
            refusal.within(Text::same(flag)).reason
        }
        ErrorKind::ArgumentConflict if word(ContextKind::PriorArg) == argument => {
            text!("{flag} is given twice", "параметр {flag} указан дважды")
        }
        ErrorKind::ArgumentConflict => {
            let other = word(ContextKind::PriorArg);
            text!(
                "{flag} does not go with {other}",
                "{flag} нельзя указывать вместе с {other}"
            )
        }
        ErrorKind::MissingRequiredArgument => text!("missing {argument}", "не хватает {argument}"),
        ErrorKind::TooManyValues => {
            text!(
                "{flag} takes no value; found {it}",
                "у {flag} нет значения; найдено: {it}",
                it = quote(&value)
            )
        }
        ErrorKind::InvalidUtf8 => {
            text!(
                "an argument is not valid UTF-8",
                "один из аргументов записан не в UTF-8"
            )
        }
        _ => text!(
            "these arguments do not fit together",
            "эти аргументы не подходят друг к другу"
        ),
    }
}

/// A guess at what was meant, to follow the fault in the same sentence.
fn advice(error: &clap::Error, arguments: &[OsString]) -> Option<Text> {
    let suggested = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    // clap lists the likeliest name last.
    let likeliest = suggested
        .into_iter()
        .find_map(|kind| noted(error, kind).pop());
    let unknown_name = noted(error, ContextKind::InvalidSubcommand).join(", ");
    if let Some(name) = command_for(&unknown_name).or(likeliest) {
        return Some(text!(
            "; did you mean {name}?",
            "; может быть, {name}?",
            name = quote(&name)
        ));
    }
    let argument = noted(error, ContextKind::InvalidArg).join(", ");
    if error.kind() != ErrorKind::UnknownArgument || argument.starts_with('-') {
        return None;
    }
    let is_given = |word: &str| arguments.iter().any(|given| given == word);
    if is_given("judge") && (is_given("run") || is_given("stress")) {
        return Some(text!(
            "; put -- before the program",
            "; поставьте -- перед программой"
        ));
    }
    is_given("stones").then(|| {
        text!(
            "; a file with a task's text goes after --statement",
            "; файл с условием указывают после --statement"
        )
    })
}

/// The whole command for a game, a model or the like that has this name, or this word in its
/// summary.
fn command_for(word: &str) -> Option<String> {
    let root = super::command();
    let word = word.to_lowercase();
    let members = || {
        root.get_subcommands()
            .flat_map(|family| family.get_subcommands().map(move |member| (family, member)))
    };
    let is_about = |member: &clap::Command| {
        let summary = member
            .get_about()
            .map(ToString::to_string)
            .unwrap_or_default()
            .to_lowercase();
        word.chars().count() > 2
            && summary
                .split(|c: char| !c.is_alphabetic())
                .any(|own| own == word)
    };
    let mut described = members().filter(|(_, member)| is_about(member));
    let only = described.next().filter(|_| described.next().is_none());
    let (family, member) = members()
        .find(|(_, member)| member.get_name() == word)
        .or(only)?;
    Some(format!("olymp {} {}", family.get_name(), member.get_name()))
}
