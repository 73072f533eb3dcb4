//! Giving a test as the plain text that its author meant, however it was saved.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Judge;
use super::cache::Key;
use super::preparing::MADE;
use super::test::Data;
use crate::disk::{cannot_read, shown};
use crate::ground::{Refusal, Text};

/// The byte with which DOS ended a text.
const DOS_END: u8 = 0x1A;
/// A file that only stands for another is no longer than this many bytes.
const PLACEHOLDER_BYTES: u64 = 200;

impl Judge {
    /// Puts in a file's place a copy in UTF-8 with `\n` line ends, unless the file is so already.
    pub(super) fn make_plain(
        &self,
        data: &mut Data,
        encoding: &'static Encoding,
    ) -> Result<(), Refusal> {
        let Data::File(path) = data else {
            return Ok(());
        };
        if let Some(reason) = placeholder(path) {
            return Err(Refusal::from(reason).in_file(&shown(path)));
        }
        let is_plain = is_plain(path).map_err(|error| cannot_read(&error).in_file(&shown(path)))?;
        if is_plain && encoding == UTF_8 {
            return Ok(());
        }
        let cache = &self.builder.cache;
        let key = Key::new("plain").with_file(path).with(encoding.name());
        let folder = cache.entry(key, |folder| {
            write_plain(path, &folder.join(MADE), encoding).map_err(|error| cache.fault(&error))
        })?;
        *path = folder.join(MADE);
        Ok(())
    }
}

/// What is wrong with a file that Git has left in place of a test, if this is one.
fn placeholder(path: &Path) -> Option<Text> {
    fs::metadata(path)
        .ok()
        .filter(|file| file.len() <= PLACEHOLDER_BYTES)?;
    let text = fs::read_to_string(path).ok()?;
    if text.starts_with("version https://git-lfs") {
        return Some(text!(
            "this is a pointer of Git LFS, and not the test; run git lfs pull",
            "это указатель Git LFS, а не тест; выполните git lfs pull"
        ));
    }
    let is_a_link =
        text.starts_with("../") && !text.ends_with('\n') && path.with_file_name(&text).is_file();
    is_a_link.then(|| {
        text!(
            "this is a link that was saved as text; check the package out with core.symlinks=true",
            "это ссылка, сохранённая как текст; получите пакет из Git с core.symlinks=true"
        )
    })
}

/// Whether a file has no byte order mark, CR or end mark. One with a zero byte is no text, and is left
/// as it is too.
fn is_plain(path: &Path) -> io::Result<bool> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    if Encoding::for_bom(file.fill_buf()?).is_some() {
        return Ok(false);
    }
    let mut is_from_windows = false;
    loop {
        let block = file.fill_buf()?;
        if block.is_empty() || memchr::memchr(0, block).is_some() {
            return Ok(!is_from_windows || !block.is_empty());
        }
        is_from_windows |= memchr::memchr2(b'\r', DOS_END, block).is_some();
        let length = block.len();
        file.consume(length);
    }
}

fn write_plain(from: &Path, to: &Path, encoding: &'static Encoding) -> io::Result<()> {
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding).filter(|&encoding| encoding != UTF_8))
        .bom_override(true)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(File::open(from)?);
    let mut text = BufReader::new(decoded);
    let mut plain = BufWriter::new(File::create(to)?);
    let mut is_after_return = false;
    loop {
        let block = text.fill_buf()?;
        if block.is_empty() {
            return plain.flush();
        }
        for &byte in block {
            match byte {
                b'\n' if is_after_return => {}
                DOS_END => {}
                b'\r' => plain.write_all(b"\n")?,
                _ => plain.write_all(&[byte])?,
            }
            is_after_return = byte == b'\r';
        }
        let length = block.len();
        text.consume(length);
    }
}
