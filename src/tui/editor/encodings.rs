//! A file that does not decode: the user sees a line of it in each likely encoding, and picks one.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, IBM866, KOI8_R, WINDOWS_1251, WINDOWS_1252};

use super::dialogue::Dialogue;
use super::opening::Opening;
use super::saving::shown;
use super::{Desk, Editor};
use crate::editors::Document;
use crate::ground::{Text, excerpt};
use crate::tui::Input;

/// The encodings on offer, under the keys 1 to 4.
const ENCODINGS: [&Encoding; 4] = [WINDOWS_1251, IBM866, KOI8_R, WINDOWS_1252];
const SAMPLE_LENGTH: usize = 50;

/// A file that waits for its encoding.
pub struct Undecoded<D> {
    pub path: PathBuf,
    pub opening: Opening<D>,
    pub question: Text,
}

impl<E: Editor> Desk<'_, E> {
    /// The question about a file's encoding, if it is text that does not decode and there is
    /// someone to ask.
    pub(super) fn encoding_question(&self, path: &Path) -> Option<Text> {
        if !self.disk.is_attended() {
            return None;
        }
        let mut source = self.disk.read(Some(path), E::Document::MAX_FILE_MB).ok()?;
        if source.coding.has_bom || source.pieces.all(|piece| piece.is_ok()) {
            return None;
        }
        let bytes = (source.bytes)().ok()?;
        if bytes.contains(&0) {
            return None;
        }
        let name = shown(path);
        let tried = source.coding.encoding.name();
        let choices: String = ENCODINGS
            .iter()
            .zip(1..)
            .map(|(encoding, key)| {
                let (line, _) = encoding.decode_without_bom_handling(sample(&bytes));
                let line = excerpt(line.trim(), SAMPLE_LENGTH);
                format!("\n{key}  {:12}  {line}", encoding.name())
            })
            .collect();
        Some(text!(
            "{name} is not in {tried}. Which line reads right?{choices}",
            "Файл {name} не в {tried}. Какая строка читается верно?{choices}"
        ))
    }

    /// Asks about the next file that waits, unless something else has the keys.
    pub(super) fn offer_encodings(&mut self) {
        if self.dialogue.is_none() {
            self.dialogue = self.undecoded.pop_front().map(Dialogue::Encoding);
        }
    }

    pub(super) fn choose_encoding(&mut self, file: Undecoded<E::Document>, input: Input) {
        let mut choices = ENCODINGS.into_iter().zip('1'..);
        match choices.find(|&(_, key)| input == Input::Char(key)) {
            Some((encoding, _)) => self.take_in(&file.path, file.opening, Some(encoding)),
            None => self.dialogue = Some(Dialogue::Encoding(file)),
        }
    }
}

/// A piece of a line, from the first word that is not ASCII.
fn sample(bytes: &[u8]) -> &[u8] {
    let first = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let letters_before = bytes[..first].iter().rev().take(SAMPLE_LENGTH / 2);
    let start = first
        - letters_before
            .take_while(|it| it.is_ascii_alphabetic())
            .count();
    let line = bytes[start..].iter().take(SAMPLE_LENGTH + 1);
    let length = line.take_while(|byte| !b"\r\n".contains(byte)).count();
    &bytes[start..start + length]
}
