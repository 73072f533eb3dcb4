//! Gets the text of a statement or a paper, from a file of any kind or from a JSON case.

use crate::cli::Globals;
use crate::cli::stream::Stream;
use crate::document::{self, Format, MAX_DOCUMENT_MB, SIGNATURE_BYTES};
use crate::ground::{Refusal, quote};
use crate::stones::MAX_PAPER_MB;

const MAX_WORDS_IN_A_PATH: usize = 20;

/// The text of a plain file, a `.docx` or a PDF; or enough of it to be refused as too long.
pub fn whole(stream: &mut Stream) -> Result<String, Refusal> {
    match Format::of(&stream.peek_bytes(SIGNATURE_BYTES)?) {
        Some(format) => document::text(&stream.peek_bytes((MAX_DOCUMENT_MB << 20) + 1)?, format),
        None => stream.whole(MAX_PAPER_MB << 20).map(str::to_owned),
    }
}

/// A JSON case gives a file's name, as the flag does, or the text itself, which no name is as long
/// as.
pub fn text_or_file(given: String, globals: &Globals) -> Result<String, Refusal> {
    if given.split_whitespace().count() > MAX_WORDS_IN_A_PATH {
        return Ok(given);
    }
    let text =
        Stream::open(given.as_ref(), globals.encoding()).and_then(|mut stream| whole(&mut stream));
    text.map_err(|refusal| refusal.within(quote(&given)))
}
