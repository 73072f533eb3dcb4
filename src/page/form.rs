//! Forms, made from the same descriptions as the command line's flags.

use clap::{Arg, Command};
use serde::Serialize;

use crate::ground::fields::{LABELS, ON, known_label, label};
pub use crate::ground::fields::{Values, read, values_of};
use crate::ground::flags::described_in;
use crate::ground::{Lang, Refusal, Text, parameter};
use crate::models::Parameter;

/// How a message names a parameter: by its label in the model on show or in a form, or by its flag
/// if the page has no field for it.
pub fn mentioned(name: &str, of_the_model: &[&Parameter]) -> Text {
    let own = of_the_model.iter().find(|it| it.name == name);
    match own
        .map(|it| it.label.capitalised())
        .or_else(|| known_label(name))
    {
        Some(label) => text!("“{label}”", "«{label}»", label),
        None => Text::same(format!("--{name}")),
    }
}

/// One control of a form.
#[derive(Serialize)]
pub struct Field {
    name: String,
    label: String,
    help: String,
    kind: Kind,
    /// Each choice's value and label.
    choices: Vec<[String; 2]>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Switch,
    Choice,
    Line,
    /// A box for several lines.
    Lines,
}

impl Field {
    /// A field that is not made from a flag.
    pub fn new(name: &str, kind: Kind, help: &Text, lang: Lang) -> Field {
        Field {
            name: name.to_owned(),
            label: label(name).get(lang).to_owned(),
            help: help.capitalised().get(lang).to_owned(),
            kind,
            choices: Vec::new(),
        }
    }

    fn of(flag: &Arg, lang: Lang) -> Field {
        let name = flag.get_long().unwrap_or(flag.get_id().as_str());
        let help = flag.get_help().map(ToString::to_string).unwrap_or_default();
        let choices: Vec<_> = flag
            .get_possible_values()
            .iter()
            .map(|choice| [choice.get_name(), label(choice.get_name()).get(lang)].map(String::from))
            .collect();
        let kind = if !flag.get_action().takes_values() {
            Kind::Switch
        } else if choices.is_empty() {
            Kind::Line
        } else {
            Kind::Choice
        };
        Field {
            choices,
            ..Field::new(
                name,
                kind,
                &with_flags_known(&help).renamed(|name| mentioned(name, &[])),
                lang,
            )
        }
    }
}

/// A piece of help as a message that knows which flags it names.
pub fn with_flags_known(help: &str) -> Text {
    let mut text = Text::same(help);
    for &(name, ..) in LABELS {
        text = text.with_parameters_of(&parameter(name));
    }
    text
}

/// The fields for the flags that `add` gives a command, less those named in `left_out`.
pub fn fields(add: fn(Command) -> Command, left_out: &[&str], lang: Lang) -> Vec<Field> {
    let command = described_in(lang, || add(Command::new("form")));
    command
        .get_arguments()
        .map(|flag| Field::of(flag, lang))
        .filter(|field| !left_out.contains(&field.name.as_str()))
        .collect()
}

/// Takes a field's text out of the values, if it is filled.
pub fn take(values: &mut Values, name: &str) -> Option<String> {
    values.remove(name).filter(|text| !text.trim().is_empty())
}

/// Takes a switch out of the values.
pub fn take_switch(values: &mut Values, name: &str) -> bool {
    take(values, name).is_some_and(|text| text == ON)
}

/// Takes the seed out of the values, if there is one.
pub fn take_seed(values: &mut Values) -> Result<Option<u64>, Refusal> {
    let seed = values.extract_if(.., |name, _| name == "seed").collect();
    read(&seed, |mut case| case.take("seed"))
}
