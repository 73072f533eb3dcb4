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
const CHUNK: usize = 1 << 15;
const MAX_LINE: u64 = 1 << 24;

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

pub fn read(rule: &Rule, file: &mut impl BufRead) -> Result<Vec<Value>, Refusal> {
    let mut checksum = crc32fast::Hasher::new();
    let [format, saved_rule, count] = [(); 3].map(|()| {
        let mut line = String::new();
        file.by_ref().take(MAX_LINE).read_line(&mut line).ok()?;
        checksum.update(line.as_bytes());
        Some(line.trim_end().to_owned())
    });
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
            "this checkpoint belongs to another game, {it}; name another file",
            "эта контрольная точка от другой игры, {it}; укажите другой файл",
            it = quote(&saved)
        )
        .into()),
        None => Err(text!(
            "the checkpoint is damaged; delete it to start again",
            "контрольная точка повреждена; удалите её, чтобы начать заново"
        )
        .into()),
    }
}

fn body(file: &mut impl Read, count: usize, mut checksum: crc32fast::Hasher) -> Option<Vec<Value>> {
    let mut values = Vec::new();
    let mut buffer = vec![0; 2 * CHUNK];
    while values.len() < count && count as u64 <= 2 * MAX_HEAP {
        let bytes = &mut buffer[..2 * CHUNK.min(count - values.len())];
        file.read_exact(bytes).ok()?;
        checksum.update(bytes);
        values.extend(
            bytes
                .as_chunks()
                .0
                .iter()
                .map(|&pair| Value::from_le_bytes(pair)),
        );
    }
    let mut ending = Vec::new();
    file.take(5).read_to_end(&mut ending).ok()?;
    (ending == checksum.finalize().to_le_bytes()).then_some(values)
}
