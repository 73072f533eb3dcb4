//! Forms, made from the same descriptions as the command line's flags.

use std::collections::BTreeMap;

use clap::{Arg, Command};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::ground::flags::described_in;
use crate::ground::json::Object;
use crate::ground::{Lang, Refusal, Text, parameter, quote};
use crate::models::Parameter;

/// What the user has typed, by the names of the fields. A switch that is on holds `true`.
pub type Values = BTreeMap<String, String>;

const ON: &str = "true";

/// The labels of fields, and of the choices in them. A field that is not here goes by its flag.
const LABELS: &[(&str, &str, &str)] = &[
    ("ask", "Questions", "Вопросы"),
    ("bag", "Fair bag", "Честный мешок"),
    ("both", "both sides", "за обоих"),
    ("budget", "Budget", "Бюджет"),
    ("check", "Your answers", "Ваши ответы"),
    ("computer", "The computer plays", "Компьютер играет"),
    ("count", "Count only", "Только количество"),
    ("depth", "Mate in", "Глубина мата"),
    ("discs", "Discs", "Диски"),
    ("end", "End of the game", "Конец игры"),
    ("fibonacci", "Fibonacci Nim", "Ним Фибоначчи"),
    ("first", "first", "за первого"),
    ("flat", "Flat", "Равнина"),
    ("gap", "Gap", "Пустое поле"),
    ("generate", "How many", "Сколько"),
    ("guess", "Guess a formula", "Подобрать формулу"),
    ("heaps", "Heaps", "Кучи"),
    ("input", "Input", "Входные данные"),
    ("length", "Length", "Длина партии"),
    ("level", "Level", "Уровень"),
    ("limit", "Moves to list", "Сколько ходов показать"),
    ("loses-if", "Losing end", "Проигрышный конец"),
    ("losing", "Losing positions", "Проигрышные позиции"),
    ("max-take", "Largest move", "Наибольший ход"),
    ("misere", "Misère", "Поддавки"),
    ("misses", "Misses", "Промахи"),
    ("moore", "Moore's Nim", "Ним Мура"),
    ("moves", "Moves", "Ходы"),
    ("negative", "Negative sizes", "Отрицательные размеры"),
    ("no-repeat", "No repeats", "Запрет повтора"),
    ("none", "no side", "ни за кого"),
    ("pass", "A pass", "Пропуск хода"),
    ("period", "Period", "Период"),
    ("position", "Position", "Позиция"),
    ("range", "Values of S", "Значения S"),
    ("rule", "Rule", "Правило"),
    ("second", "second", "за второго"),
    ("seed", "Seed", "Зерно"),
    ("shells", "Shells", "Снаряды"),
    ("size", "Size", "Размер"),
    ("solve", "Solve", "Решить"),
    ("speed", "Speed", "Скорость"),
    ("staircase", "Staircase", "Лестница"),
    ("strict", "Contest's rules", "Как на олимпиаде"),
    ("summary", "Summary", "Сводка"),
    ("trust-guess", "Trust the guess", "Довериться формуле"),
    ("upto", "Table up to", "Таблица до"),
    ("where", "Only where", "Только при условии"),
    ("wythoff", "Wythoff's game", "Игра Витхоффа"),
];

fn known_label(name: &str) -> Option<Text> {
    let &(_, en, ru) = LABELS.iter().find(|(known, ..)| *known == name)?;
    Some(Text::fixed(en, ru))
}

fn label(name: &str) -> Text {
    known_label(name).unwrap_or_else(|| Text::same(name))
}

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

/// Reads the filled fields as the keys of a JSON case.
pub fn read<T>(
    values: &Values,
    read_case: impl Fn(Object) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let mut case = Map::new();
    for (name, text) in values {
        match text.trim() {
            "" => None,
            ON => case.insert(name.clone(), json!(true)),
            typed => case.insert(name.clone(), json!(typed)),
        };
    }
    read_case(Object::parse(&json!(case).to_string())?)
        .map_err(|refusal| blamed_on_a_field(refusal, values))
}

/// A JSON case's refusal opens with the key at fault, where a form's should open with the field.
fn blamed_on_a_field(refusal: Refusal, values: &Values) -> Refusal {
    for &(name, ..) in LABELS {
        let key = Object::place_of(&name.replace('-', "_"));
        let rest = |lang| {
            refusal
                .reason
                .get(lang)
                .strip_prefix(key.get(lang))?
                .strip_prefix(": ")
        };
        if let (Some(en), Some(ru)) = (rest(Lang::En), rest(Lang::Ru)) {
            let own = match values.get(name) {
                // The range of the number's type is not the field's, which its help gives.
                Some(typed) if en.contains(&u64::MAX.to_string()) => Refusal::expected(
                    text!(
                        "a whole number, not negative or huge",
                        "целое неотрицательное число, не слишком большое"
                    ),
                    quote(typed),
                ),
                _ => Text::new(en.to_owned(), ru.to_owned()).into(),
            };
            return own.in_parameter(name);
        }
    }
    refusal
}

/// Parameters as the values of their form.
pub fn values_of(params: &impl Serialize) -> Values {
    fn typed(value: &Value) -> String {
        match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items.iter().map(typed).collect::<Vec<_>>().join(", "),
            other => other.to_string(),
        }
    }
    let keys = json!(params);
    let keys = keys.as_object().into_iter().flatten();
    keys.map(|(key, value)| (key.replace('_', "-"), typed(value)))
        .collect()
}

/// Takes the seed out of the values, if there is one.
pub fn take_seed(values: &mut Values) -> Result<Option<u64>, Refusal> {
    let seed = values.extract_if(.., |name, _| name == "seed").collect();
    read(&seed, |mut case| case.take("seed"))
}
