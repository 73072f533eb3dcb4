//! What the editors edit: documents, changes that can be undone, and file formats.

mod coding;
pub mod draw;
mod history;
pub mod sheet;
pub mod text;

use std::path::Path;

use encoding_rs::Encoding;

pub use coding::Coding;
pub use history::History;

use crate::ground::{Refusal, Text};

/// What an editor edits: it is read, written, and changed in steps that can be undone.
pub trait Document: Sized {
    /// The editor's name, as in `olymp edit NAME`.
    const NAME: &str;
    /// The extension of the format that keeps everything.
    const EXTENSION: &str;
    /// The size of the largest file that is opened.
    const MAX_FILE_MB: u64;

    /// One step of undo.
    type Change;

    /// Reads a document, and returns with it what the user should know of how it was read.
    fn read(source: Source) -> Result<(Self, Option<Text>), Refusal>;
    /// The document in the format that `extension`, in small letters, names.
    fn written(&self, extension: &str) -> Result<Written, Refusal>;
    /// All the work, in a form that cannot fail and that `read` takes back.
    fn rescued(&self) -> Vec<u8>;
    /// The change that gives this document the other's content.
    fn becoming(&self, other: Self) -> Self::Change;

    /// Makes a change without recording it, and returns the change that takes it back.
    fn apply(&mut self, change: Self::Change) -> Self::Change;
    fn history(&mut self) -> &mut History<Self::Change>;

    /// The document for the very file that it was read from.
    fn written_back(&self, extension: &str) -> Result<Written, Refusal> {
        self.written(extension)
    }

    /// What is added to a name that is typed without an extension.
    fn implied_extension() -> Option<&'static str> {
        Some(Self::EXTENSION)
    }

    /// What a save would wipe out of the file that is there, although the user never removed it.
    fn foreign_in(_existing: Source) -> Option<Text> {
        None
    }

    /// Makes a change as one step of undo.
    fn perform(&mut self, change: Self::Change) {
        let inverse = self.apply(change);
        self.history().record(inverse);
    }

    /// Takes the last step back, if there is one, and returns the change that redoes it.
    fn undo(&mut self) -> Option<&Self::Change> {
        let change = self.history().done.pop()?;
        let inverse = self.apply(change);
        Some(self.history().undone.push_mut(inverse))
    }

    /// Makes the last undone step again, if there is one, and returns the change that undoes it.
    fn redo(&mut self) -> Option<&Self::Change> {
        let change = self.history().undone.pop()?;
        let inverse = self.apply(change);
        Some(self.history().done.push_mut(inverse))
    }
}

/// A file's text, with its line ends as they are.
pub struct Source {
    /// The file's extension, in small letters.
    pub extension: String,
    pub coding: Coding,
    pub csv: CsvChoices,
    pub pieces: Box<dyn Iterator<Item = Result<String, Refusal>>>,
    /// Reads the file undecoded.
    pub bytes: Box<dyn FnOnce() -> Result<Vec<u8>, Refusal>>,
}

/// What the user has said of a CSV file.
#[derive(Clone, Copy, Default)]
pub struct CsvChoices {
    pub separator: Option<u8>,
    pub has_decimal_comma: Option<bool>,
}

impl Source {
    /// A source whose text is already in memory.
    pub fn of(text: &str, extension: &str, coding: Coding) -> Source {
        let pieces = Box::new([Ok(text.to_owned())].into_iter());
        let bytes = text.as_bytes().to_vec();
        Source {
            extension: extension.to_owned(),
            coding,
            csv: CsvChoices::default(),
            pieces,
            bytes: Box::new(|| Ok(bytes)),
        }
    }

    /// The same file, read in an encoding of one byte a character.
    pub fn recoded(self, encoding: &'static Encoding) -> Result<Source, Refusal> {
        let bytes = (self.bytes)()?;
        let (text, _) = encoding.decode_without_bom_handling(&bytes);
        Ok(Source {
            csv: self.csv,
            ..Source::of(&text, &self.extension, Coding::new(encoding)?)
        })
    }

    /// Reads all the text, with every line end as `\n`.
    pub fn whole(&mut self) -> Result<String, Refusal> {
        let text = self.pieces.by_ref().collect::<Result<String, _>>()?;
        Ok(if text.contains('\r') {
            text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text
        })
    }
}

/// A file's extension in small letters, which is empty if it has none.
pub fn extension_of(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

/// A document as the bytes of a file.
pub struct Written {
    pub bytes: Vec<u8>,
    /// What this format does not keep. Such a save is an export: the work stays unsaved.
    pub loss: Option<Text>,
}

impl From<Vec<u8>> for Written {
    fn from(bytes: Vec<u8>) -> Written {
        Written { bytes, loss: None }
    }
}

#[cfg(test)]
pub fn read<D: Document>(text: &str, extension: &str) -> Result<D, Refusal> {
    Ok(D::read(Source::of(text, extension, Coding::UTF_8))?.0)
}
