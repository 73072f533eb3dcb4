//! Gets a task: from its flags, or from a text in a file of any kind or in a JSON case.

use std::path::Path;

use crate::cli::stream::{Stream, is_stdin};
use crate::cli::{Globals, files};
use crate::document::{self, Format, MAX_DOCUMENT_MB, SIGNATURE_BYTES};
use crate::ground::{Refusal, quote};
use crate::stones::{MAX_PAPER_MB, Params, Request};

const MAX_WORDS_IN_A_PATH: usize = 20;

/// The one task of a command that takes no batch.
pub struct Source<'a> {
    pub statement: Option<&'a Path>,
    pub flags: &'a Params,
}

impl Source<'_> {
    pub fn is_given(&self) -> bool {
        self.statement.is_some() || self.flags.has_task()
    }

    /// With `has_a_table`, the command also reads a file of Excel's, and `--encoding` may be meant
    /// for that one alone.
    pub fn request(&self, has_a_table: bool, globals: &Globals) -> Result<Request, Refusal> {
        let Some(path) = self.statement else {
            return Request::of_rules(self.flags);
        };
        refuse_rules_in_flags(self.flags)?;
        let read = |encoding| whole(&mut Stream::open(path, encoding)?);
        let text = if has_a_table && !is_stdin(path) {
            read(encoding_rs::UTF_8).or_else(|_| read(globals.encoding()))
        } else {
            read(globals.encoding())
        };
        text.and_then(|text| Request::of_statement(&text, self.flags.budget))
            .map_err(|refusal| refusal.in_file(&files::shown(path)))
    }
}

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

pub fn refuse_rules_in_flags(flags: &Params) -> Result<(), Refusal> {
    if flags.has_task() {
        return Err(text!(
            "a statement brings its own rules and questions; \
             leave out the flags, or add --from json if it is JSON",
            "в условии уже есть правила и вопросы; уберите параметры или добавьте --from \
             json, если это JSON"
        )
        .into());
    }
    Ok(())
}
