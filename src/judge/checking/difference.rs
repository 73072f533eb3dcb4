//! The first difference between an output and the answer, in words.

use encoding_rs::{IBM866, WINDOWS_1251};

use super::words::{Place, Words};
use crate::ground::{Refusal, Text, as_latin, is_hidden, quote};

/// Of a long word, so many bytes are kept on each side of the first one that differs.
const BYTES_AROUND: usize = 24;

pub struct Difference {
    pub in_answer: Place,
    pub in_output: Place,
    /// The two words, or the parts of them around the difference. An empty one is the text's end.
    due: Vec<u8>,
    found: Vec<u8>,
    /// How many bytes of both words are left out before those parts.
    skipped: usize,
    /// Whether the words are right, and the white space before them is not.
    is_in_spacing: bool,
}

impl Difference {
    pub(super) fn of_words<A, B>(answer: &Words<A>, output: &Words<B>) -> Difference {
        let pairs = answer.word.iter().zip(&output.word);
        let shared = pairs.take_while(|(due, found)| due == found).count();
        let is_inside_a_letter = |byte: &&u8| (0x80..0xC0).contains(*byte);
        let mut skipped = if shared < 2 * BYTES_AROUND {
            0
        } else {
            shared - BYTES_AROUND
        };
        if skipped > 0 {
            skipped += answer.word[skipped..shared]
                .iter()
                .take_while(is_inside_a_letter)
                .count();
        }
        let part = |word: &[u8]| {
            word[skipped..]
                .iter()
                .take(8 * BYTES_AROUND)
                .copied()
                .collect()
        };
        let moved = |place: Place| Place {
            offset: place.offset + skipped as u64,
            ..place
        };
        Difference {
            in_answer: moved(answer.place),
            in_output: moved(output.place),
            due: part(&answer.word),
            found: part(&output.word),
            skipped,
            is_in_spacing: false,
        }
    }

    pub(super) fn of_gaps<A, B>(answer: &Words<A>, output: &Words<B>) -> Difference {
        Difference {
            is_in_spacing: true,
            ..Difference::of_words(answer, output)
        }
    }

    pub fn reason(&self) -> Text {
        let line = self.in_output.line;
        let found = self.quoted(&self.found);
        if self.is_in_spacing {
            return text!(
                "line {line}: the spaces or line ends before {found} are not those of the answer",
                "строка {line}: пробелы или переводы строк не такие, как в ответе; место: {found}",
                found
            );
        }
        let mut mismatch = Refusal::expected(self.quoted(&self.due), found);
        if !self.found.is_empty() {
            mismatch = mismatch.within(text!("line {line}", "строка {line}"));
        }
        Text::join([mismatch.reason].into_iter().chain(self.hint()), "; ")
    }

    fn quoted(&self, word: &[u8]) -> Text {
        let dots = if self.skipped > 0 { "…" } else { "" };
        match word {
            [] => text!("the end of the output", "конец вывода"),
            _ => quote(&format!("{dots}{}", String::from_utf8_lossy(word))),
        }
    }

    /// What is wrong with a word that looks right, or nearly so.
    pub fn hint(&self) -> Option<Text> {
        let due = String::from_utf8_lossy(&self.due);
        let found = String::from_utf8_lossy(&self.found);
        if self.due == self.found {
            return None;
        }
        if let Some(hint) = encoding_hint(&self.due, &self.found) {
            return Some(hint);
        }
        let (_, letter) = due
            .chars()
            .zip(found.chars())
            .find(|(due, found)| due != found)
            .unzip();
        if due.chars().map(as_latin).eq(found.chars().map(as_latin)) {
            let letter = letter?;
            return Some(if letter.is_ascii() {
                text!(
                    "its «{letter}» is a Latin letter, and a Cyrillic one is due",
                    "буква «{letter}» здесь латинская, а нужна русская"
                )
            } else {
                text!(
                    "its «{letter}» is a Cyrillic letter that only looks like the Latin one",
                    "буква «{letter}» здесь русская, а нужна такая же латинская"
                )
            });
        }
        if str::from_utf8(&self.found).is_ok_and(|it| it.contains(char::REPLACEMENT_CHARACTER)) {
            Some(text!(
                "its letters are lost; save the program's source in UTF-8",
                "буквы потерялись; сохраните текст программы в UTF-8"
            ))
        } else if due.to_lowercase() == found.to_lowercase() {
            Some(text!(
                "only the letter case differs",
                "отличается только регистр букв"
            ))
        } else if due == found.replace(',', ".") {
            Some(text!(
                "it has a comma for the point",
                "вместо точки запятая"
            ))
        } else if due == found.replace(['−', '–', '—'], "-") {
            Some(text!("it has a dash for the minus", "вместо минуса тире"))
        } else if due == found.replace(|c: char| is_hidden(c) || c.is_whitespace(), "") {
            Some(text!(
                "it has an invisible character",
                "в нём есть невидимый символ"
            ))
        } else {
            None
        }
    }
}

/// Tells of two words that are the same Russian word in two encodings.
fn encoding_hint(due: &[u8], found: &[u8]) -> Option<Text> {
    for encoding in [WINDOWS_1251, IBM866] {
        let name = encoding.name().to_lowercase();
        if encoding.decode_without_bom_handling(due).0.as_bytes() == found {
            return Some(text!(
                "the answer is the same word in {name}, so add --encoding {name}",
                "в ответе то же слово в кодировке {name}; добавьте --encoding {name}"
            ));
        }
        if encoding.decode_without_bom_handling(found).0.as_bytes() == due {
            if str::from_utf8(found).is_ok() {
                return Some(text!(
                    "the answer is the same word in UTF-8, but is read as {name}; leave out --encoding",
                    "в ответе то же слово в UTF-8, но оно прочитано как {name}; уберите --encoding"
                ));
            }
            return Some(text!(
                "it is the right word in {name}, and UTF-8 is due",
                "это верное слово в кодировке {name}, а нужна UTF-8"
            ));
        }
    }
    None
}
