//! Takes a JSON object apart into its keys and their unparsed values, or says what is wrong in it.

use std::borrow::Cow;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::usual;
use crate::ground::{Refusal, Text, quote};

/// Each key, with its value as it is written.
pub type Entries<'a> = Vec<(Cow<'a, str>, &'a str)>;

/// The entries in their order, with any that are given twice.
#[inline]
pub fn of(source: &str) -> Result<Entries<'_>, Refusal> {
    match usual::entries(source) {
        Some(entries) => Ok(entries),
        None => of_any_object(source).map_err(|error| refusal(source, &error)),
    }
}

/// The general way, which also finds the faults.
pub fn of_any_object(source: &str) -> serde_json::Result<Entries<'_>> {
    #[derive(Deserialize)]
    struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

    struct Gatherer;
    impl<'a> Visitor<'a> for Gatherer {
        type Value = Entries<'a>;

        fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Entries<'a>, A::Error> {
            let mut entries = Vec::new();
            while let Some((Key(key), value)) = map.next_entry::<_, &RawValue>()? {
                entries.push((key, value.get()));
            }
            Ok(entries)
        }
    }

    let mut parser = serde_json::Deserializer::from_str(source);
    let entries = parser.deserialize_map(Gatherer)?;
    parser.end()?;
    Ok(entries)
}

fn refusal(source: &str, error: &serde_json::Error) -> Refusal {
    let example = Text::fixed(
        r#"a JSON object, {"key": value, …}"#,
        r#"объект JSON, {"ключ": значение, …}"#,
    );
    if !source.starts_with('{') {
        return Refusal::expected(example, quote(source));
    }
    let line = source
        .lines()
        .nth(error.line().saturating_sub(1))
        .unwrap_or_default();
    let before = &line[..line.ceil_char_boundary(error.column())];
    let before = quote(&before[before.floor_char_boundary(before.len().saturating_sub(40))..]);
    let found = if error.is_eof() {
        text!(
            "one that breaks off after {before}",
            "обрыв после {before}",
            before
        )
    } else {
        text!(
            "a syntax error at the end of {before}",
            "ошибка синтаксиса в конце {before}",
            before
        )
    };
    Refusal::expected(example, found)
}
