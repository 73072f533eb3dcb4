//! One JSON case, read into the same type that the command's flags make.

use std::borrow::Cow;

use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::entries::{self, Entries};
use super::value::Lenient;
use crate::ground::{Refusal, Text, quote};

/// The keys of a case, with their values still unparsed.
pub struct Object<'a> {
    entries: Entries<'a>,
    /// The keys that `take_fields` has looked for, to be suggested in place of a mistyped one.
    taken: Vec<String>,
}

/// The flags that were given on the command line, as keys for the cases that lack them.
pub struct Defaults(Vec<(String, Box<RawValue>)>);

impl Defaults {
    pub fn of(flags: &impl Serialize) -> serde_json::Result<Defaults> {
        let entries: std::collections::BTreeMap<String, Box<RawValue>> =
            serde_json::from_str(&serde_json::to_string(flags)?)?;
        let given = entries
            .into_iter()
            .filter(|(_, value)| !matches!(value.get(), "null" | "false" | "[]"));
        Ok(Defaults(given.collect()))
    }

    pub fn extend(&mut self, more: Defaults) {
        self.0.extend(more.0);
    }
}

impl<'a> Object<'a> {
    #[inline]
    pub fn parse(source: &'a str) -> Result<Object<'a>, Refusal> {
        let mut entries = entries::of(source)?;
        for (key, _) in &mut entries {
            // A key may be spelled as its flag is: `max-take`.
            if key.bytes().any(|byte| byte == b'-') {
                *key = key.replace('-', "_").into();
            }
        }
        Ok(Object {
            entries,
            taken: Vec::new(),
        })
    }

    /// How a refusal names the key that is at fault.
    pub fn place_of(key: &str) -> Text {
        text!("key {key}", "ключ {key}", key = quote(key))
    }

    #[inline]
    pub fn take_raw(&mut self, key: &str) -> Option<&'a str> {
        let index = self.entries.iter().position(|(name, _)| name == key)?;
        Some(self.entries.remove(index).1)
    }

    /// Gives a key another name, if its value as it is written is of the kind that belongs there.
    pub fn rename_if(&mut self, key: &str, other: &'static str, belongs: impl Fn(&str) -> bool) {
        for (name, value) in &mut self.entries {
            if name == key && belongs(value) {
                *name = other.into();
            }
        }
    }

    /// Removes a key that is no part of the case's own type, such as `explain`.
    pub fn take<T: Deserialize<'a>>(&mut self, key: &str) -> Result<Option<T>, Refusal> {
        let Some(value) = self.take_raw(key) else {
            return Ok(None);
        };
        Option::deserialize(Lenient::new(value))
            .map_err(|refusal| refusal.within(Object::place_of(key)))
    }

    /// Removes the keys that are fields of a struct, and reads them as it.
    pub fn take_fields<T: Deserialize<'a> + Serialize + Default>(&mut self) -> Result<T, Refusal> {
        let blank = serde_json::json!(T::default());
        self.taken.extend(
            blank
                .as_object()
                .into_iter()
                .flat_map(|fields| fields.keys().cloned()),
        );
        let entries = self
            .entries
            .extract_if(.., |(key, _)| blank.get(key.as_ref()).is_some())
            .collect();
        Object {
            entries,
            taken: Vec::new(),
        }
        .read()
    }

    /// Refuses any key that is left, when all of the `known` have been taken.
    pub fn finish(self, known: &[String]) -> Result<(), Refusal> {
        let Some((key, _)) = self.entries.first() else {
            return Ok(());
        };
        let known: Vec<_> = known
            .iter()
            .chain(&self.taken)
            .map(String::as_str)
            .collect();
        Err(if known.contains(&key.as_ref()) {
            given_twice(key)
        } else {
            Refusal::unknown(text!("unknown key", "неизвестный ключ"), key, &known)
        })
    }

    #[inline]
    pub fn with_defaults(mut self, defaults: &'a Defaults) -> Object<'a> {
        for (key, value) in &defaults.0 {
            if self.entries.iter().all(|(name, _)| name != key) {
                self.entries.push((key.into(), value.get()));
            }
        }
        self
    }

    /// Reads the keys as the fields of a struct. A key that is no field is an error.
    #[inline]
    pub fn read<T: Deserialize<'a>>(self) -> Result<T, Refusal> {
        T::deserialize(self)
    }
}

fn given_twice(key: &str) -> Refusal {
    text!(
        "the {key} is given twice",
        "{key} задан дважды",
        key = Object::place_of(key)
    )
    .into()
}

impl<'a> de::Deserializer<'a> for Object<'a> {
    type Error = Refusal;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_map(Cursor {
            entries: &self.entries,
            next: 0,
        })
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _name: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        match self
            .entries
            .iter()
            .find(|(key, _)| !fields.contains(&key.as_ref()))
        {
            Some((key, _)) => {
                let known: Vec<_> = fields
                    .iter()
                    .copied()
                    .chain(self.taken.iter().map(String::as_str))
                    .collect();
                Err(Refusal::unknown(
                    text!("unknown key", "неизвестный ключ"),
                    key,
                    &known,
                ))
            }
            None => self.deserialize_any(visitor),
        }
    }

    serde::forward_to_deserialize_any! { <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

struct Cursor<'a, 'b> {
    entries: &'b [(Cow<'a, str>, &'a str)],
    next: usize,
}

impl<'a> MapAccess<'a> for Cursor<'a, '_> {
    type Error = Refusal;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Refusal> {
        self.entries
            .get(self.next)
            .map(|(key, _)| seed.deserialize(key.as_ref().into_deserializer()))
            .transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value, Refusal> {
        let (key, value) = &self.entries[self.next];
        self.next += 1;
        seed.deserialize(Lenient::new(value))
            .map_err(|refusal| refusal.within(Object::place_of(key)))
    }
}

impl de::Error for Refusal {
    fn custom<T: std::fmt::Display>(message: T) -> Refusal {
        Text::same(message).into()
    }

    fn missing_field(field: &'static str) -> Refusal {
        text!(
            "the {key} is missing",
            "не задан {key}",
            key = Object::place_of(field)
        )
        .into()
    }

    fn duplicate_field(field: &'static str) -> Refusal {
        given_twice(field)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Default, PartialEq, Deserialize, Serialize)]
    #[serde(default)]
    struct Flags {
        heaps: Vec<u64>,
        max_take: Option<u8>,
        misere: bool,
        rule: Option<String>,
        point: Option<[i32; 2]>,
    }

    fn read(source: &str) -> Result<Flags, Refusal> {
        let defaults = Defaults::of(&Flags {
            misere: true,
            max_take: Some(3),
            ..Flags::default()
        })
        .unwrap();
        Object::parse(source)?.with_defaults(&defaults).read()
    }

    #[test]
    fn keys_override_flags() {
        assert_eq!(
            read("{}").unwrap(),
            Flags {
                misere: true,
                max_take: Some(3),
                ..Flags::default()
            }
        );
        assert_eq!(
            read(r#"{"misere": false, "max-take": null}"#).unwrap(),
            Flags::default()
        );
    }

    #[test]
    fn values_are_taken_as_scripts_write_them() {
        assert_eq!(
            read(r#"{"heaps": ["18446744073709551615", 2.0, 1e3]}"#)
                .unwrap()
                .heaps,
            [u64::MAX, 2, 1000]
        );
        assert_eq!(read(r#"{"heaps": 7}"#).unwrap().heaps, [7]);
        assert_eq!(read(r#"{"rule": 0.70}"#).unwrap().rule.unwrap(), "0.70");
    }

    #[test]
    fn faults_name_the_key_and_the_value() {
        for (source, message) in [
            (
                r#"{"misery": true}"#,
                "unknown key 'misery'; did you mean 'misere'?",
            ),
            (
                r#"{"max_take": 256}"#,
                "key 'max_take': expected a whole number from 0 to 255; found '256'",
            ),
            (r#"{"heaps": [1.5]}"#, "found '1.5'"),
            (r#"{"heaps": [1e19]}"#, "found '1e19'"),
            (r#"{"misere": 1}"#, "expected true or false"),
            (r#"{"point": [1, 2, 3]}"#, "expected a list of 2 items"),
            (r#"{"heaps": [], "heaps": []}"#, "given twice"),
            (r#"{"heaps": [1,]}"#, r#"at the end of '{"heaps": [1,]'"#),
            ("7", "expected a JSON object"),
        ] {
            let refusal = read(source).unwrap_err().to_string();
            assert!(refusal.contains(message), "{source}: {refusal}");
        }
    }
}
