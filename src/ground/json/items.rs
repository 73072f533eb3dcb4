//! The items of a JSON list, one by one.

use serde::de::{DeserializeSeed, SeqAccess};
use serde_json::value::RawValue;

use super::value::Lenient;
use crate::ground::Refusal;

/// Room for the items of most lists.
const USUAL_ITEMS: usize = 8;
/// Any number of so many digits fits in 64 bits.
const SAFE_DIGITS: usize = 19;

/// The items that are yet to be read.
#[derive(Clone)]
pub enum Items<'a> {
    /// Lists of numbers are most of a large batch, and need no second pass of the parser.
    BetweenCommas(&'a str),
    Parsed(std::vec::IntoIter<&'a str>),
}

impl<'a> Items<'a> {
    /// Takes valid JSON. A value that is no list counts as a list of one.
    pub fn of(json: &'a str) -> Items<'a> {
        let Some(inside) = json
            .strip_prefix('[')
            .and_then(|rest| rest.strip_suffix(']'))
        else {
            return Items::Parsed(vec![json].into_iter());
        };
        if memchr::memchr3(b'"', b'[', b'{', inside.as_bytes()).is_none() {
            return Items::BetweenCommas(inside.trim_ascii());
        }
        let items: Vec<&RawValue> = serde_json::from_str(json).unwrap_or_default();
        let items: Vec<_> = items.into_iter().map(RawValue::get).collect();
        Items::Parsed(items.into_iter())
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Lenient<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Lenient<'a>> {
        match self {
            Items::BetweenCommas("") => None,
            Items::BetweenCommas(rest) => {
                let (item, later) = split_number(rest).unwrap_or_else(|| split_item(rest));
                *rest = later.trim_ascii_start();
                Some(item)
            }
            Items::Parsed(items) => items.next().map(Lenient::new),
        }
    }
}

/// The first item, and what follows its comma.
fn split_item(items: &str) -> (Lenient<'_>, &str) {
    let (first, later) = items.split_once(',').unwrap_or((items, ""));
    (Lenient::new(first.trim_ascii_end()), later)
}

/// The same, if the first item is bare digits. They are read while its end is sought.
#[inline(always)]
fn split_number(items: &str) -> Option<(Lenient<'_>, &str)> {
    let (mut length, mut number) = (0, 0_u64);
    while let Some(digit @ b'0'..=b'9') = items.as_bytes().get(length) {
        number = number
            .wrapping_mul(10)
            .wrapping_add(u64::from(digit - b'0'));
        length += 1;
    }
    let (json, later) = items.split_at_checked(length)?;
    let later = match later.as_bytes() {
        [] => later,
        [b',', ..] => &later[1..],
        _ => return None,
    };
    let number = (length <= SAFE_DIGITS).then_some(number);
    Some((Lenient { json, number }, later))
}

impl<'a> SeqAccess<'a> for Items<'a> {
    type Error = Refusal;

    #[inline(always)]
    fn next_element_seed<T: DeserializeSeed<'a>>(
        &mut self,
        seed: T,
    ) -> Result<Option<T::Value>, Refusal> {
        self.next().map(|item| seed.deserialize(item)).transpose()
    }

    /// A guess, so that a short list is allocated once.
    fn size_hint(&self) -> Option<usize> {
        Some(USUAL_ITEMS)
    }
}
