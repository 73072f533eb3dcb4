//! Reading an output word by word, in constant memory.

use std::io::{self, BufRead};

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// Where a word starts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// The line, from 1.
    pub line: u64,
    /// The number of bytes before it in the whole text.
    pub offset: u64,
}

pub struct Words<R> {
    reader: R,
    /// The last word, which is empty at the end of the text.
    pub word: Vec<u8>,
    /// The white space before it.
    pub gap: Vec<u8>,
    pub place: Place,
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

impl<R: BufRead> Words<R> {
    pub fn new(mut reader: R) -> io::Result<Words<R>> {
        let has_mark = reader.fill_buf()?.starts_with(BYTE_ORDER_MARK);
        let skipped = if has_mark { BYTE_ORDER_MARK.len() } else { 0 };
        reader.consume(skipped);
        Ok(Words {
            reader,
            word: Vec::new(),
            gap: Vec::new(),
            place: Place {
                line: 1,
                offset: skipped as u64,
            },
        })
    }

    /// Moves on to the next word.
    pub fn advance(&mut self) -> io::Result<()> {
        self.place.offset += self.word.len() as u64;
        take_while(&mut self.reader, &mut self.gap, is_space)?;
        take_while(&mut self.reader, &mut self.word, |byte| !is_space(byte))?;
        self.place.offset += self.gap.len() as u64;
        self.place.line += self.gap.iter().filter(|&&byte| byte == b'\n').count() as u64;
        Ok(())
    }
}

/// Replaces `taken` with the next bytes that are `wanted`.
fn take_while(
    reader: &mut impl BufRead,
    taken: &mut Vec<u8>,
    wanted: impl Fn(u8) -> bool,
) -> io::Result<()> {
    taken.clear();
    loop {
        let block = reader.fill_buf()?;
        let length = block.iter().take_while(|&&byte| wanted(byte)).count();
        let is_last = length < block.len() || block.is_empty();
        taken.extend_from_slice(&block[..length]);
        reader.consume(length);
        if is_last {
            return Ok(());
        }
    }
}
