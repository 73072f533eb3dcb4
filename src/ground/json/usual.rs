//! The quick way to take apart the usual case: an object whose values are whole numbers, truth
//! values, strings with no escapes, or lists of these.
//!
//! It gives up on all else, valid or not, and leaves that to `serde_json`, which also words the
//! faults. Each `after_` function passes over one thing and returns the bytes that are left.

use super::digits::leading_digits;
use super::entries::Entries;

/// Room for the keys of most cases.
const USUAL_KEYS: usize = 4;

/// The entries of a usual case, or `None` for any other text.
#[inline]
pub fn entries(source: &str) -> Option<Entries<'_>> {
    let between =
        |from: &[u8], to: &[u8]| source.get(source.len() - from.len()..source.len() - to.len());
    let mut entries = Vec::with_capacity(USUAL_KEYS);
    let mut rest = source.as_bytes().strip_prefix(b"{")?;
    loop {
        let key = after_spaces(rest).strip_prefix(b"\"")?;
        let key_end = after_letters(key);
        let value = after_spaces(key_end.strip_prefix(b"\":")?);
        let value_end = after_value(value)?;
        entries.push((between(key, key_end)?.into(), between(value, value_end)?));
        match value_end {
            [b',', later @ ..] => rest = later,
            [b'}'] => return Some(entries),
            _ => return None,
        }
    }
}

#[inline(always)]
fn after_value(bytes: &[u8]) -> Option<&[u8]> {
    let [b'[', items @ ..] = bytes else {
        return after_scalar(bytes);
    };
    let mut rest = items;
    loop {
        match after_scalar(after_spaces(rest))? {
            [b',', later @ ..] => rest = later,
            [b']', later @ ..] => return Some(later),
            _ => return None,
        }
    }
}

#[inline(always)]
fn after_scalar(bytes: &[u8]) -> Option<&[u8]> {
    match bytes {
        [b'1'..=b'9', ..] => Some(&bytes[leading_digits(bytes)..]),
        [b'-', b'1'..=b'9', rest @ ..] => Some(&rest[leading_digits(rest)..]),
        [b'0', rest @ ..] => Some(rest),
        [b'"', rest @ ..] => after_letters(rest).strip_prefix(b"\""),
        _ => bytes.strip_prefix(b"true").or(bytes.strip_prefix(b"false")),
    }
}

/// Passes over what a string may hold as it is.
#[inline(always)]
fn after_letters(bytes: &[u8]) -> &[u8] {
    after_all(bytes, |byte| byte >= b' ' && byte != b'"' && byte != b'\\')
}

#[inline(always)]
fn after_spaces(bytes: &[u8]) -> &[u8] {
    after_all(bytes, |byte| byte == b' ')
}

#[inline(always)]
fn after_all(bytes: &[u8], belongs: impl Fn(u8) -> bool) -> &[u8] {
    let mut length = 0;
    while length < bytes.len() && belongs(bytes[length]) {
        length += 1;
    }
    &bytes[length..]
}
