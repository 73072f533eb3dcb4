//! Stage 3: turns a sentence's words into tokens.

use super::lexicon::{CARDINAL_ENDINGS, IDIOMS, meaning_of, numeral};
use super::names::Cast;
use super::normalise::is_cyrillic;
use super::sentences::bracketed;

/// The glosses that no word of the lexicon has.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 12] = [
    ("≤", "le"), ("≥", "ge"), ("<", "lt"), (">", "gt"), ("=", "eq"), ("+", "plus"), ("*", "star"), (";", "item"), ("•", "item"),
    ("№", "numero"), ("(", "lost"), ("-", "minus"),
];
pub const NUMBER: &str = "#";
pub const ORDINAL: &str = "nth";
/// A player; the value is the place in the [`Cast`].
pub const NAME: &str = "@";
/// An unknown: S is 0 and K is 1.
pub const LETTER: &str = "letter";
/// Something like `(7, S)`.
pub const TUPLE: &str = "tuple";
pub const UNKNOWN: &str = "unknown";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token<'a> {
    pub gloss: &'static str,
    pub value: i64,
    pub written: &'a str,
}

/// A gloss as the tables and the grammar write it, where `2` and `2nd` carry a value.
pub fn spelled(gloss: &'static str) -> (&'static str, Option<i64>) {
    let digits = gloss.trim_end_matches(char::is_alphabetic);
    match digits.parse() {
        Ok(value) => (if digits == gloss { NUMBER } else { ORDINAL }, Some(value)),
        Err(_) => (gloss, None),
    }
}

#[cfg(test)]
pub fn is_sign(name: &str) -> bool {
    SIGNS.iter().any(|&(_, gloss)| gloss == name)
        || [NUMBER, ORDINAL, NAME, LETTER, TUPLE, UNKNOWN].contains(&name)
}

pub fn tokens<'a>(sentence: &'a str, cast: &Cast) -> Vec<Token<'a>> {
    let pieces = pieces(sentence);
    let lower: Vec<_> = pieces.iter().map(|piece| piece.to_lowercase()).collect();
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(&written) = pieces.get(at) {
        let token = |gloss, value| Token { gloss, value, written };
        let glossed = |glosses: &'static str| {
            glosses.split_whitespace().map(spelled).map(|(gloss, value)| token(gloss, value.unwrap_or(0)))
        };
        let mut length = 1;
        if let Some((glosses, words)) = idiom(&lower[at..]) {
            tokens.extend(glossed(glosses));
            length = words;
        } else if let Some((value, words)) = number_in_words(&lower[at..]) {
            tokens.push(token(NUMBER, value));
            length = words;
        } else if let Some(player) = cast.find(written) {
            let goes_on = at > 0 && cast.find(pieces[at - 1]) == Some(player);
            tokens.extend((!goes_on).then(|| token(NAME, player as i64)));
        } else if let Some(unknown) = letter(written, at == 0) {
            tokens.push(token(LETTER, unknown));
        } else if written.starts_with(|c: char| c.is_ascii_digit()) {
            let (gloss, value) = number_in_digits(written).unwrap_or((UNKNOWN, 0));
            tokens.push(token(gloss, value));
        } else {
            tokens.extend(glossed(match written {
                "," | "." | ":" | "?" | "!" | "/" | "c" | "C" => "",
                _ if written.len() > 1 && written.starts_with('(') => TUPLE,
                _ => meaning_of(&lower[at]).or_else(|| sign(written)).unwrap_or(UNKNOWN),
            }));
        }
        at += length;
    }
    tokens
}

fn sign(written: &str) -> Option<&'static str> {
    SIGNS.iter().find(|&&(sign, _)| sign == written).map(|&(_, gloss)| gloss)
}

/// Cyrillic С and К are prepositions too, but those take a capital only at the start.
fn letter(word: &str, is_first: bool) -> Option<i64> {
    match word {
        "S" | "s" => Some(0),
        "K" | "k" | "N" => Some(1),
        "С" | "C" if !is_first => Some(0),
        "К" if !is_first => Some(1),
        _ => None,
    }
}

/// The longest idiom at the start, and how many pieces it takes. Its words may have stops and commas between.
fn idiom(pieces: &[String]) -> Option<(&'static str, usize)> {
    let length_of = |idiom: &str| {
        idiom.split(' ').try_fold(0, |at, form| {
            let at = at + usize::from(at > 0 && matches!(pieces.get(at)?.as_str(), "." | ","));
            let word = pieces.get(at)?;
            form.strip_suffix('*').map_or(word == form, |stem| word.starts_with(stem)).then_some(at + 1)
        })
    };
    IDIOMS
        .iter()
        .filter_map(|&(glosses, idiom)| Some((glosses, length_of(idiom)?)))
        .max_by_key(|&(_, length)| length)
}

/// «Сто двадцать пять», and how many words it takes.
fn number_in_words(words: &[String]) -> Option<(i64, usize)> {
    let (mut total, mut room, mut length) = (0, i64::MAX, 0);
    while let Some(part) = words.get(length).and_then(|word| numeral(word)).filter(|&part| part < room) {
        room = if part < 20 { 0 } else { 10i64.pow(part.ilog10()) };
        (total, length) = (total + part, length + 1);
    }
    (length > 0).then_some((total, length))
}

fn number_in_digits(written: &str) -> Option<(&'static str, i64)> {
    if matches!(written, "1,5" | "1.5") {
        return Some(("sesqui", 0));
    }
    let (digits, ending) = written.split_once('-').unwrap_or((written, CARDINAL_ENDINGS[0]));
    let value: i32 = digits.replace(' ', "").parse().ok()?;
    Some((if CARDINAL_ENDINGS.contains(&ending) { NUMBER } else { ORDINAL }, value.into()))
}

/// Words, numbers, tuples and signs. Brackets around words go, and the marks of a list become `•`.
fn pieces(sentence: &str) -> Vec<&str> {
    let (mut pieces, mut at, mut closing) = (Vec::new(), 0, None);
    while let Some(c) = sentence[at..].chars().next() {
        let (before, rest) = sentence.split_at(at);
        let after = &rest[c.len_utf8()..];
        let is_digit = |c: char| c.is_ascii_digit();
        let mut length = c.len_utf8();
        match c {
            _ if c.is_whitespace() || closing == Some(at) => {}
            '(' if let Some(whole) = bracketed(rest) => {
                if is_tuple(&rest[..whole]) {
                    length = whole;
                    pieces.push(&rest[..whole]);
                } else {
                    closing = Some(at + whole - 1);
                }
            }
            '-' if before.ends_with(is_digit) && after.starts_with(is_digit) => pieces.push("до"),
            '-' if before.trim_end().ends_with([':', ';']) => pieces.push("•"),
            '-' if !after.starts_with(is_digit) => {}
            _ if c.is_alphanumeric() && after.starts_with(')') && closing != Some(at + length) => {
                length += 1;
                pieces.push("•");
            }
            _ if is_digit(c) && after.starts_with(". ") && before.trim_end().ends_with([':', ';']) => {
                pieces.push("•")
            }
            _ => {
                length = match c {
                    _ if is_digit(c) => number_length(rest),
                    _ if c.is_alphabetic() => run_of(rest, char::is_alphabetic),
                    _ => length,
                };
                pieces.push(&rest[..length]);
            }
        }
        at += length;
    }
    pieces
}

fn run_of(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}

fn is_tuple(bracketed: &str) -> bool {
    let has_a_word = bracketed.split(|c| !is_cyrillic(c)).any(|word| word.chars().count() > 1);
    bracketed.contains([',', ';']) && !bracketed.contains(['≤', '≥', '<', '>', '=']) && !has_a_word
}

/// Takes in `1 000`, `2-м`, and a fraction that could not be a list: `1.5`, or `1,5 раза`.
fn number_length(text: &str) -> usize {
    let digits_at = |at: usize| run_of(text.get(at..).unwrap_or_default(), |c| c.is_ascii_digit());
    let mut length = digits_at(0);
    while text[length..].starts_with(' ') && length <= 7 && digits_at(length + 1) == 3 {
        length += 4;
    }
    let (rest, fraction) = (&text[length..], digits_at(length + 1));
    match rest.chars().next() {
        Some('.') if fraction > 0 => length + 1 + fraction,
        Some(',') if fraction > 0 && rest[1 + fraction..].trim_start().starts_with("раз") => {
            length + 1 + fraction
        }
        Some('-') if (1..=6).contains(&run_of(&rest[1..], is_cyrillic)) => {
            length + 1 + run_of(&rest[1..], is_cyrillic)
        }
        _ => length,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glossed(sentence: &str) -> String {
        let shown = |token: &Token| match token.gloss {
            NUMBER => token.value.to_string(),
            ORDINAL | NAME => format!("{}{}", token.gloss, token.value),
            gloss => gloss.to_owned(),
        };
        tokens(sentence, &Cast::of("")).iter().map(shown).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn numbers_are_read_in_words_and_digits() {
        assert_eq!(glossed("ста двадцати пяти, двадцать, три, два три"), "125 20 3 2 3");
        assert_eq!(glossed("1 000, 2-х, 2-м, 1,2 или 1-3"), "1000 2 nth2 1 2 or 1 to 3");
        assert_eq!(glossed("в 1,5 раза, в 2,5 раза, 99999999999"), "sesqui times unknown times unknown");
    }

    #[test]
    fn brackets_are_tuples_marks_asides_or_lost_signs() {
        assert_eq!(glossed("а) удвоить (по своему выбору) б) (7; S)"), "item increase 2 times item tuple");
        assert_eq!(glossed("у Вани (до 5), т.е. С ( 6"), "@1 to 5 letter lost 6");
    }
}
