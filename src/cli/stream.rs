//! A file or stdin as text, decoded as it arrives.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Decoder, DecoderResult, Encoding};

pub use crate::disk::cannot_read;
use crate::ground::Refusal;

const BLOCK: usize = 1 << 16;
/// The longest line, or JSON case. It holds the largest table of `solve diagonals`.
const MAX_PENDING_MB: usize = 320;
/// Linux drops without a word whatever is typed or pasted into one line past this many bytes.
const TERMINAL_LINE: usize = 4095;
/// The Ctrl-Z with which DOS ended a file.
const DOS_END: char = '\u{1a}';

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Decoded text whose lines all end in `\n`, however they were saved.
pub struct Stream {
    bytes: Box<dyn Read + Send>,
    decoder: Decoder,
    text: String,
    consumed: usize,
    /// How much of the pending text is known to hold no line end.
    searched: usize,
    after_carriage_return: bool,
    keeps_line_ends: bool,
    /// The number of the line on which the pending text starts.
    line: usize,
    is_a_terminal: bool,
    undecodable: bool,
    ended: bool,
}

impl Stream {
    pub fn open(path: &Path, encoding: &'static Encoding) -> Result<Stream, Refusal> {
        if is_stdin(path) {
            return Ok(Stream {
                is_a_terminal: io::stdin().is_terminal(),
                ..Stream::new(io::stdin(), encoding)
            });
        }
        Ok(Stream::new(
            File::open(path).map_err(|error| cannot_read(&error))?,
            encoding,
        ))
    }

    pub fn new(bytes: impl Read + Send + 'static, encoding: &'static Encoding) -> Stream {
        Stream {
            bytes: Box::new(bytes),
            decoder: encoding.new_decoder(),
            text: String::new(),
            consumed: 0,
            searched: 0,
            after_carriage_return: false,
            keeps_line_ends: false,
            line: 1,
            is_a_terminal: false,
            undecodable: false,
            ended: false,
        }
    }

    /// The text in pieces, with its line ends as they were saved.
    pub fn verbatim(mut self) -> impl Iterator<Item = Result<String, Refusal>> {
        self.keeps_line_ends = true;
        std::iter::from_fn(move || {
            self.consume(self.pending().len());
            (!self.ended).then(|| self.fill().map(|()| self.pending().to_owned()))
        })
    }

    /// The text that has arrived and is not consumed yet.
    pub fn pending(&self) -> &str {
        &self.text[self.consumed..]
    }

    /// The number of the line on which the pending text starts, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Whether nothing will follow the pending text.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// All the rest of the text. If it is over `most` bytes, only enough is read to show that.
    pub fn whole(&mut self, most: usize) -> Result<&str, Refusal> {
        while !self.has_ended() && self.pending().len() <= most {
            self.fill()?;
        }
        Ok(self.pending())
    }

    /// Up to `most` of the first bytes, undecoded. They stay in the stream, of which nothing must
    /// be read yet.
    pub fn peek_bytes(&mut self, most: usize) -> Result<Vec<u8>, Refusal> {
        // A terminal gives only text, and must be read a line at a time to see that none is cut.
        if self.is_a_terminal {
            return Ok(Vec::new());
        }
        let mut first = Vec::new();
        self.bytes
            .by_ref()
            .take(most as u64)
            .read_to_end(&mut first)
            .map_err(|error| cannot_read(&error))?;
        let rest = std::mem::replace(&mut self.bytes, Box::new(io::empty()));
        self.bytes = Box::new(io::Cursor::new(first.clone()).chain(rest));
        Ok(first)
    }

    /// Drops so many bytes from the start of the pending text.
    pub fn consume(&mut self, length: usize) {
        let line_ends = memchr::memchr_iter(b'\n', &self.pending().as_bytes()[..length]).count();
        self.consume_counted(length, line_ends);
    }

    /// Drops so many bytes, which the caller has seen to hold so many line ends.
    pub fn consume_counted(&mut self, length: usize, line_ends: usize) {
        self.line += line_ends;
        self.consumed += length;
        self.searched = 0;
    }

    /// The next line, if all of it has arrived.
    pub fn pending_line(&mut self) -> Option<String> {
        let pending = self.pending();
        let (length, with_end) = match memchr::memchr(b'\n', &pending.as_bytes()[self.searched..]) {
            Some(end) => (self.searched + end, self.searched + end + 1),
            None if self.ended && !pending.is_empty() => (pending.len(), pending.len()),
            None => {
                self.searched = pending.len();
                return None;
            }
        };
        let line = pending[..length].trim_end_matches(DOS_END).to_owned();
        self.consume(with_end);
        Some(line)
    }

    /// Waits for more text.
    pub fn fill(&mut self) -> Result<(), Refusal> {
        self.check()?;
        self.text.drain(..std::mem::take(&mut self.consumed));
        let mut block = [0; BLOCK];
        let length = self
            .bytes
            .read(&mut block)
            .map_err(|error| cannot_read(&error))?;
        if cfg!(target_os = "linux") && self.is_a_terminal && length >= TERMINAL_LINE {
            return Err(text!(
                "the terminal cuts a line after {TERMINAL_LINE} bytes; \
                 put the text in a file, and add --input FILE",
                "терминал обрезает строку после {TERMINAL_LINE} байт; \
                 запишите текст в файл и добавьте --input ФАЙЛ"
            )
            .into());
        }
        let room = self
            .decoder
            .max_utf8_buffer_length_without_replacement(length)
            .expect("a block is small");
        let mut decoded = String::with_capacity(room);
        let (result, _) = self.decoder.decode_to_string_without_replacement(
            &block[..length],
            &mut decoded,
            length == 0,
        );
        self.undecodable = result != DecoderResult::InputEmpty;
        self.ended = length == 0 && !self.undecodable;
        if self.keeps_line_ends {
            self.text.push_str(&decoded);
        } else if !decoded.is_empty() {
            let split_line_end = self.after_carriage_return && decoded.starts_with('\n');
            self.after_carriage_return = decoded.ends_with('\r');
            if decoded.contains('\r') {
                decoded = decoded.replace("\r\n", "\n").replace('\r', "\n");
            }
            self.text.push_str(&decoded[usize::from(split_line_end)..]);
        } else if self.ended {
            self.text
                .truncate(self.text.trim_end_matches(DOS_END).len());
            self.searched = self.searched.min(self.text.len());
        }
        Ok(())
    }

    fn check(&self) -> Result<(), Refusal> {
        if self.undecodable {
            let encoding = self.decoder.encoding().name();
            let reason = text!(
                "the text is not in {encoding}; name its encoding, for example --encoding \
                 windows-1251, or, if this is an archive or a Word or Excel file, unpack it or \
                 save it as text or CSV",
                "текст записан не в {encoding}; укажите его кодировку, например --encoding \
                 windows-1251, а если это архив или файл Word или Excel, распакуйте его или \
                 сохраните как текст или CSV"
            );
            return Err(
                Refusal::from(reason).at_line(self.line + self.pending().matches('\n').count())
            );
        }
        if self.pending().len() > MAX_PENDING_MB << 20 {
            let reason = text!(
                "one line or case is longer than {MAX_PENDING_MB} MB",
                "одна строка или один случай длиннее {MAX_PENDING_MB} МБ"
            );
            return Err(Refusal::from(reason).at_line(self.line));
        }
        Ok(())
    }
}

impl Iterator for Stream {
    type Item = Result<String, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.pending_line() {
                Some(line) => return Some(Ok(line)),
                None if self.ended => return None,
                None => {}
            }
            if let Err(refusal) = self.fill() {
                return Some(Err(refusal));
            }
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Gives one byte a call, as a slow pipe may.
    pub struct Trickle(pub std::vec::IntoIter<u8>);

    impl Read for Trickle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let Some(byte) = self.0.next() else {
                return Ok(0);
            };
            buffer[0] = byte;
            Ok(1)
        }
    }

    fn lines(bytes: Vec<u8>) -> Result<Vec<String>, Refusal> {
        let at_once: Result<_, _> =
            Stream::new(io::Cursor::new(bytes.clone()), encoding_rs::UTF_8).collect();
        assert_eq!(
            Stream::new(Trickle(bytes.into_iter()), encoding_rs::UTF_8).collect::<Result<_, _>>(),
            at_once
        );
        at_once
    }

    #[test]
    fn any_line_ends_and_boms_give_the_same_lines() {
        let utf16 = "\u{feff}ёж\r\n\r\n2\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for bytes in [
            utf16,
            "ёж\n\n2".into(),
            "\u{feff}ёж\r\n\r\n2\r\n".into(),
            "ёж\r\r2\r".into(),
            "ёж\r\n\r\n2\r\n\u{1a}".into(),
            "ёж\n\n2\u{1a}\u{1a}".into(),
        ] {
            assert_eq!(lines(bytes).unwrap(), ["ёж", "", "2"]);
        }
    }

    #[test]
    fn undecodable_bytes_are_refused_on_their_line() {
        for bytes in [&b"1\n2\n\xf3\xe4\n4\n"[..], b"1\n2\n\xd0"] {
            let refusal = lines(bytes.to_vec()).unwrap_err();
            assert_eq!(refusal.line, Some(3));
            assert!(refusal.to_string().contains("--encoding"));
        }
    }
}
