//! Making a source that was saved on Windows fit for the compilers here.

use encoding_rs::{Encoding, UTF_8};

use super::languages::Language;

/// A source's bytes as a compiler is to get them: with `\n` line ends, and in UTF-8 if it has a byte
/// order mark, if the user has named its `encoding`, or if its language takes nothing else.
pub fn mended(source: &[u8], language: &Language, encoding: &'static Encoding) -> Vec<u8> {
    let start = String::from_utf8_lossy(source)
        .lines()
        .take(2)
        .collect::<String>();
    // A Python source may name its own encoding.
    let is_declared = start.contains("coding:") || start.contains("coding=");
    let is_foreign = str::from_utf8(source).is_err() && !is_declared;
    let mut bytes = match Encoding::for_bom(source) {
        Some((marked, _)) => marked.decode(source).0.as_bytes().to_vec(),
        None if is_foreign && (encoding != UTF_8 || language.needs_utf8) => {
            encoding.decode(source).0.as_bytes().to_vec()
        }
        None => source.to_vec(),
    };
    bytes = replaced(&bytes, "\r\n", "\n");
    if !cfg!(windows) && ["c", "cpp"].contains(&language.name.as_str()) {
        // Other systems take Windows's format for a 64-bit number as that for a 32-bit one.
        bytes = replaced(&replaced(&bytes, "%I64d", "%lld"), "%I64u", "%llu");
    }
    bytes
}

fn replaced(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut result = Vec::new();
    let mut rest = 0;
    for start in memchr::memmem::find_iter(bytes, old) {
        result.extend(&bytes[rest..start]);
        result.extend(new.as_bytes());
        rest = start + old.len();
    }
    result.extend(&bytes[rest..]);
    result
}
