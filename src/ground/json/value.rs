//! A JSON value as scripts write it: a whole number may be a string, a string may be a number, and
//! a list of one may be that one item.

use serde::de::{Deserializer, Visitor};

use super::items::Items;
use crate::ground::{Noun, Refusal, Text, quote, whole_number};

/// Up to here, a number written as `1e6` or `3.0` cannot have been rounded.
const EXACT_FLOATS: f64 = 9e15;

/// Holds valid JSON.
#[derive(Clone, Copy)]
pub struct Lenient<'a> {
    pub json: &'a str,
    /// Its value, if it is bare digits that have been read already.
    pub number: Option<u64>,
}

impl<'a> Lenient<'a> {
    pub fn new(json: &'a str) -> Lenient<'a> {
        Lenient { json, number: None }
    }

    fn refuse(self, wanted: Text) -> Refusal {
        Refusal::expected(wanted, quote(self.json))
    }

    fn whole<T: std::str::FromStr + TryFrom<i64>>(self) -> Option<T> {
        let digits = self
            .json
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'))
            .unwrap_or(self.json);
        digits.parse().ok().or_else(|| {
            let float = digits
                .parse::<f64>()
                .ok()
                .filter(|x| x.fract() == 0.0 && x.abs() < EXACT_FLOATS)?;
            T::try_from(float as i64).ok()
        })
    }
}

macro_rules! whole_numbers {
    ($($method:ident $visit:ident $type:ty),*) => {$(
        #[inline]
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
            if let Some(number) = self.number.and_then(|number| number.try_into().ok()) {
                return visitor.$visit(number);
            }
            let refusal = || self.refuse(whole_number(<$type>::MIN, <$type>::MAX));
            visitor.$visit(self.whole().ok_or_else(refusal)?)
        }
    )*};
}

impl<'a> Deserializer<'a> for Lenient<'a> {
    type Error = Refusal;

    whole_numbers! {
        deserialize_u8 visit_u8 u8, deserialize_u32 visit_u32 u32, deserialize_u64 visit_u64 u64,
        deserialize_i32 visit_i32 i32, deserialize_i64 visit_i64 i64
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let switch = self
            .json
            .parse()
            .map_err(|_| self.refuse(text!("true or false", "true или false")))?;
        visitor.visit_bool(switch)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let raw = self.json;
        if raw.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            return visitor.visit_str(raw);
        }
        visitor.visit_string(
            serde_json::from_str(raw).map_err(|_| self.refuse(text!("a string", "строка")))?,
        )
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
        if self.json == "null" {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
        visitor.visit_seq(Items::of(self.json))
    }

    fn deserialize_tuple<V: Visitor<'a>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let items = Items::of(self.json);
        if items.clone().count() != length {
            let items = Noun(["item", "items"], ["элемента", "элементов", "элементов"])
                .count(length as u64);
            return Err(self.refuse(text!("a list of {items}", "список из {items}", items)));
        }
        visitor.visit_seq(items)
    }

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Refusal> {
        let wanted = text!("a value of another kind", "значение другого вида");
        serde_json::Deserializer::from_str(self.json)
            .deserialize_any(visitor)
            .map_err(|_| self.refuse(wanted))
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Refusal> {
        let name = <String as serde::Deserialize>::deserialize(self)?.to_lowercase();
        if !variants.contains(&name.as_str()) {
            return Err(Refusal::unknown(
                text!("unknown value", "неизвестное значение"),
                &name,
                variants,
            ));
        }
        visitor.visit_enum(serde::de::IntoDeserializer::into_deserializer(name))
    }

    serde::forward_to_deserialize_any! { <W: Visitor<'a>>
        i8 i16 u16 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct tuple_struct map
        struct identifier ignored_any
    }
}
