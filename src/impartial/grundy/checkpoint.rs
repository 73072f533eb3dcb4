//! The file that lets a long computation go on later.
//!
//! It is three lines of text (the format with its version, the rule, and the number of values), the
//! values as little-endian 16-bit numbers, and a little-endian CRC-32 of all that.

use std::io::{self, BufRead, Read, Write};

use super::Value;
use super::rule::Rule;
use super::sequence::MAX_HEAP;
use crate::ground::{Refusal, quote};

const FORMAT: &str = "olymp grundy checkpoint ";
const VERSION: &str = "1";
/// A file that claims more values than this is damaged.
const MAX_VALUES: u64 = 2 * MAX_HEAP;
/// The length of the CRC-32 that ends the file.
const CHECKSUM_BYTES: u64 = 4;
/// How many values are read or written at a time.
const CHUNK: usize = 1 << 15;
/// The longest line of the header that is read, in bytes.
const MAX_LINE: u64 = 1 << 24;

/// Writes the values of a rule, from heap 0, as a checkpoint.
pub fn write(rule: &Rule, values: &[Value], out: &mut dyn Write) -> io::Result<()> {
    let header = format!("{FORMAT}{VERSION}\n{rule}\n{}\n", values.len()).into_bytes();
    let body = values
        .chunks(CHUNK)
        .map(|chunk| chunk.iter().flat_map(|value| value.to_le_bytes()).collect());
    let mut checksum = crc32fast::Hasher::new();
    for bytes in [header].into_iter().chain(body) {
        checksum.update(&bytes);
        out.write_all(&bytes)?;
    }
    out.write_all(&checksum.finalize().to_le_bytes())
}

/// Reads the values back. A checkpoint that is damaged, or is of another rule, is refused.
pub fn read(rule: &Rule, file: &mut impl BufRead) -> Result<Vec<Value>, Refusal> {
    let mut checksum = crc32fast::Hasher::new();
    let format = header_line(file, &mut checksum);
    let saved_rule = header_line(file, &mut checksum);
    let count = header_line(file, &mut checksum);
    match format
        .as_deref()
        .and_then(|format| format.strip_prefix(FORMAT))
    {
        Some(VERSION) => {}
        Some(_) => {
            return Err(text!(
                "this checkpoint needs a newer olymp",
                "для этой контрольной точки нужен более новый olymp"
            )
            .into());
        }
        None => {
            return Err(text!(
                "this file is not a checkpoint; name another",
                "этот файл — не контрольная точка; укажите другой"
            )
            .into());
        }
    }
    let values = count.and_then(|count| body(file, count.parse().ok()?, checksum));
    match values.zip(saved_rule) {
        Some((values, saved)) if saved == rule.to_string() => Ok(values),
        Some((_, saved)) => Err(text!(
            "this checkpoint belongs to another game, {game}; name another file",
            "эта контрольная точка от другой игры, {game}; укажите другой файл",
            game = quote(&saved)
        )
        .into()),
        None => Err(text!(
            "the checkpoint is damaged; delete it to start again",
            "контрольная точка повреждена; удалите её, чтобы начать заново"
        )
        .into()),
    }
}

/// How many values a checkpoint says that it holds; `None` if it is not one of this rule.
pub fn length(rule: &Rule, file: &mut impl BufRead) -> Option<usize> {
    let mut line = || header_line(file, &mut crc32fast::Hasher::new());
    let is_of_the_rule = line()? == format!("{FORMAT}{VERSION}") && line()? == rule.to_string();
    line().filter(|_| is_of_the_rule)?.parse().ok()
}

fn header_line(file: &mut impl BufRead, checksum: &mut crc32fast::Hasher) -> Option<String> {
    let mut line = String::new();
    file.by_ref().take(MAX_LINE).read_line(&mut line).ok()?;
    checksum.update(line.as_bytes());
    Some(line.trim_end().to_owned())
}

/// Reads the values that follow the header; `None` if they or their checksum are wrong.
fn body(file: &mut impl Read, count: usize, mut checksum: crc32fast::Hasher) -> Option<Vec<Value>> {
    let mut values = Vec::new();
    let mut buffer = vec![0; 2 * CHUNK];
    while values.len() < count && count as u64 <= MAX_VALUES {
        let bytes = &mut buffer[..2 * CHUNK.min(count - values.len())];
        file.read_exact(bytes).ok()?;
        checksum.update(bytes);
        let (pairs, _) = bytes.as_chunks();
        values.extend(pairs.iter().map(|&pair| Value::from_le_bytes(pair)));
    }
    // One byte more is asked for, to notice anything after the checksum.
    let mut ending = Vec::new();
    file.take(CHECKSUM_BYTES + 1)
        .read_to_end(&mut ending)
        .ok()?;
    (ending == checksum.finalize().to_le_bytes()).then_some(values)
}
