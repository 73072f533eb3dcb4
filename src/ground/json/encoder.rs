//! Writes a record as compact JSON, byte for byte as `serde_json` does, but sooner.
//!
//! A record is mostly short keys, whole numbers and signs. They are gathered in a small buffer, so
//! that the output gets one write for a record instead of dozens. Fractions and strings with
//! escapes are left to `serde_json`. Its `RawValue` is not understood here: use
//! [`Encoder::verbatim_entry`].

use std::fmt;
use std::io::{self, Write};

use serde::ser::{self, Serialize};

use super::digits::{PAST_SHORT, short_digits};

/// Enough for a usual record, and little enough to clear for each one.
const BUFFER_SIZE: usize = 512;

/// Which bytes a string of JSON cannot hold as they are.
const IS_ESCAPED: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte <= b'\\' {
        table[byte as usize] = matches!(byte, ..b' ' | b'"' | b'\\');
        byte += 1;
    }
    table
};

/// The output failed, or a value refused to be written.
#[derive(Debug)]
pub(super) struct Fault(pub io::Error);

pub(super) type Written = Result<(), Fault>;

/// Writes the entries of a record. An outermost object gets no braces, so its entries join them.
pub(super) struct Encoder<'a> {
    out: &'a mut dyn Write,
    buffer: [u8; BUFFER_SIZE],
    length: usize,
    /// Whether the innermost list or object, or else the record, has an item already.
    needs_comma: bool,
    /// Whether a key is being written, which must be a string even if it is a number.
    is_in_key: bool,
    /// How many lists and objects are open.
    depth: usize,
}

impl<'a> Encoder<'a> {
    #[inline]
    pub fn new(out: &'a mut dyn Write) -> Encoder<'a> {
        Encoder {
            out,
            buffer: [0; BUFFER_SIZE],
            length: 0,
            needs_comma: false,
            is_in_key: false,
            depth: 0,
        }
    }

    /// Begins a list or an object.
    #[inline]
    pub fn open(&mut self, bracket: u8) -> Written {
        self.depth += 1;
        if self.depth == 1 {
            return Ok(());
        }
        self.needs_comma = false;
        self.sign(bracket)
    }

    #[inline(always)]
    pub fn entry(&mut self, key: &str, value: &(impl Serialize + ?Sized)) -> Written {
        self.key(key)?;
        value.serialize(self)
    }

    /// Writes an entry whose value is JSON already.
    #[inline]
    pub fn verbatim_entry(&mut self, key: &str, json: &str) -> Written {
        self.key(key)?;
        self.put(json.as_bytes())
    }

    /// Writes the bytes as they are.
    #[inline(always)]
    pub fn put(&mut self, bytes: &[u8]) -> Written {
        let end = self.length + bytes.len();
        let Some(room) = self.buffer.get_mut(self.length..end) else {
            return self.put_past_the_buffer(bytes);
        };
        room.copy_from_slice(bytes);
        self.length = end;
        Ok(())
    }

    /// Writes one byte, which needs no call to copy it.
    #[inline(always)]
    pub fn sign(&mut self, sign: u8) -> Written {
        let Some(room) = self.buffer.get_mut(self.length) else {
            return self.put_past_the_buffer(&[sign]);
        };
        *room = sign;
        self.length += 1;
        Ok(())
    }

    /// Hands the buffer to the output. This must follow the last value.
    pub fn drain(&mut self) -> Written {
        let length = std::mem::take(&mut self.length);
        self.out.write_all(&self.buffer[..length]).map_err(Fault)
    }

    #[cold]
    fn put_past_the_buffer(&mut self, bytes: &[u8]) -> Written {
        self.drain()?;
        self.out.write_all(bytes).map_err(Fault)
    }

    /// Ends a list or an object for each of the brackets.
    #[inline(always)]
    pub fn close(&mut self, brackets: &[u8]) -> Written {
        for &bracket in brackets {
            self.depth -= 1;
            if self.depth > 0 {
                self.needs_comma = true;
                self.sign(bracket)?;
            }
        }
        Ok(())
    }

    /// Comes before each item or entry.
    #[inline(always)]
    pub fn separate(&mut self) -> Written {
        if std::mem::replace(&mut self.needs_comma, true) {
            self.sign(b',')?;
        }
        Ok(())
    }

    #[inline(always)]
    fn key(&mut self, key: &str) -> Written {
        self.separate()?;
        self.string(key)?;
        self.sign(b':')
    }

    /// A key of a map, which may be a string, a number or a truth value.
    #[inline(always)]
    pub fn map_key(&mut self, key: &(impl Serialize + ?Sized)) -> Written {
        self.separate()?;
        self.is_in_key = true;
        key.serialize(&mut *self)?;
        self.is_in_key = false;
        self.sign(b':')
    }

    #[inline(always)]
    pub fn string(&mut self, text: &str) -> Written {
        // For a constant key, the compiler drops this loop.
        let mut has_escapes = false;
        for &byte in text.as_bytes() {
            has_escapes |= IS_ESCAPED[usize::from(byte)];
        }
        if has_escapes {
            return self.leave_to_serde_json(text);
        }
        self.sign(b'"')?;
        self.put(text.as_bytes())?;
        self.sign(b'"')
    }

    /// Writes the type that most numbers have, straight into the buffer if it can.
    #[inline]
    pub fn usual_number(&mut self, number: u64) -> Written {
        match self.buffer[self.length..].first_chunk_mut() {
            Some(room) if number < PAST_SHORT && !self.is_in_key => {
                let (digits, count) = short_digits(number as u32);
                *room = digits;
                self.length += count;
                Ok(())
            }
            _ => self.whole_number(number),
        }
    }

    /// Not inlined, to keep [`Encoder::usual_number`] small.
    #[inline(never)]
    pub fn whole_number(&mut self, number: impl itoa::Integer) -> Written {
        self.word(itoa::Buffer::new().format(number))
    }

    /// Writes a number or a truth value.
    pub fn word(&mut self, word: &str) -> Written {
        if self.is_in_key {
            return self.string(word);
        }
        self.put(word.as_bytes())
    }

    /// An outermost `null` adds no entries to the record.
    pub fn null(&mut self) -> Written {
        if self.depth == 0 {
            return Ok(());
        }
        self.put(b"null")
    }

    pub fn leave_to_serde_json(&mut self, value: &(impl Serialize + ?Sized)) -> Written {
        serde_json::to_writer(self, value).map_err(|error| Fault(error.into()))
    }

    pub fn fraction(&mut self, fraction: impl Serialize) -> Written {
        let quote: &[u8] = if self.is_in_key { b"\"" } else { b"" };
        self.put(quote)?;
        self.leave_to_serde_json(&fraction)?;
        self.put(quote)
    }

    /// Begins the object whose one key is the name of an enum's variant.
    pub fn open_variant(&mut self, variant: &str) -> Written {
        self.open(b'{')?;
        self.key(variant)
    }
}

impl Write for Encoder<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.put(bytes).map_err(|fault| fault.0)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.drain().map_err(|fault| fault.0)?;
        self.out.flush()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Fault {}

impl ser::Error for Fault {
    fn custom<T: fmt::Display>(message: T) -> Fault {
        Fault(serde_json::Error::custom(message).into())
    }
}
