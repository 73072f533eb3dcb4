//! A part's flags as fields that people fill in: in the page's forms, and in a game's settings.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::json::Object;
use super::{Lang, Refusal, Text, quote};

/// What the user has typed, by the names of the fields. A switch that is on holds `true`.
pub type Values = BTreeMap<String, String>;

pub const ON: &str = "true";

/// The labels of fields, and of the choices in them. A field that is not here goes by its flag.
pub const LABELS: &[(&str, &str, &str)] = &[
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

pub fn known_label(name: &str) -> Option<Text> {
    let &(_, en, ru) = LABELS.iter().find(|(known, ..)| *known == name)?;
    Some(Text::fixed(en, ru))
}

pub fn label(name: &str) -> Text {
    known_label(name).unwrap_or_else(|| Text::same(name))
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
