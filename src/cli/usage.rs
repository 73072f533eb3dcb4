//! clap's usage errors, told in both languages.

use std::error::Error;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::i18n::{Text, quote};
use crate::refusal::{Refusal, whole_number};

pub fn explain(error: &clap::Error) -> Refusal {
    let words = |kind| match error.get(kind) {
        Some(ContextValue::String(word)) => vec![word.clone()],
        Some(ContextValue::Strings(words)) => words.clone(),
        _ => Vec::new(),
    };
    let word = |kind| words(kind).join(", ");
    let (argument, value) = (word(ContextKind::InvalidArg), word(ContextKind::InvalidValue));
    let flag = argument.split(" <").next().unwrap_or_default();
    let mut reason = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            text!(
                "unknown name {name}",
                "неизвестное имя {name}",
                name = quote(&word(ContextKind::InvalidSubcommand))
            )
        }
        ErrorKind::UnknownArgument => {
            text!("unexpected argument {it}", "лишний или неизвестный аргумент {it}", it = quote(&argument))
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            text!("{flag} needs a value", "после {flag} нужно значение")
        }
        ErrorKind::InvalidValue => {
            let all = word(ContextKind::ValidValue);
            let wanted = text!("one of {all}", "одно из значений {all}");
            Refusal::expected(wanted, quote(&value)).within(Text::same(flag)).reason
        }
        ErrorKind::ValueValidation => {
            // Every value that olymp does not parse itself is a `u64`.
            let own = error.source().and_then(|source| source.downcast_ref::<Refusal>()).cloned();
            let refusal = own.unwrap_or_else(|| Refusal::expected(whole_number(0, u64::MAX), quote(&value)));
            refusal.within(Text::same(flag)).reason
        }
        ErrorKind::ArgumentConflict if word(ContextKind::PriorArg) == argument => {
            text!("{flag} is given twice", "параметр {flag} указан дважды")
        }
        ErrorKind::ArgumentConflict => {
            let other = word(ContextKind::PriorArg);
            text!("{flag} does not go with {other}", "{flag} нельзя указывать вместе с {other}")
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
            text!("an argument is not valid UTF-8", "один из аргументов записан не в UTF-8")
        }
        _ => text!("these arguments do not fit together", "эти аргументы не подходят друг к другу"),
    };
    let suggested =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    // clap lists the likeliest name last.
    if let Some(name) = suggested.into_iter().find_map(|kind| words(kind).pop()) {
        reason.push(&text!("; did you mean {name}?", "; может быть, {name}?", name = quote(&name)));
    }
    reason
        .line(text!("Add --help to see what the command takes.", "Добавьте --help, чтобы увидеть справку."));
    reason.into()
}
