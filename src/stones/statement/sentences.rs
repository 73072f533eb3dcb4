//! Stage 2: splits the text into sentences, and drops the lines of a web page around it.

use super::lexicon::{ABBREVIATIONS, ANSWER, FURNITURE};
use super::names::Cast;

/// An opening bracket that is not closed within this many bytes is no bracket: Word leaves one for ≥.
const BRACKET_REACH: usize = 500;

pub struct Sentence {
    pub line: usize,
    /// The items of a list stand on lines of their own, each after `•`.
    pub text: String,
}

impl Sentence {
    pub fn quoted(&self) -> String {
        self.text.replace('\n', " ")
    }
}

pub fn sentences(text: &str, cast: &Cast) -> Vec<Sentence> {
    let mut blocks: Vec<Sentence> = Vec::new();
    let mut is_after_furniture = true;
    for (line, number) in text.lines().zip(1..) {
        let (line, is_item) = without_bullet(line).map_or((line, false), |item| (item, true));
        let is_dropped = is_furniture(line);
        match blocks.last_mut() {
            Some(block)
                if !is_after_furniture
                    && !is_dropped
                    && (is_item || !starts_anew(line, &block.text, cast)) =>
            {
                block.text += if is_item { "\n• " } else { "\n" };
                block.text += line;
            }
            // An answer leaves an empty sentence, which ends the solution above it.
            _ if is_dropped && line.to_lowercase().contains(ANSWER) => {
                blocks.push(Sentence { line: number, text: ".".into() })
            }
            _ if is_dropped => {}
            _ => blocks.push(Sentence { line: number, text: line.to_owned() }),
        }
        is_after_furniture = is_dropped;
    }
    blocks.iter().flat_map(split).collect()
}

fn is_furniture(line: &str) -> bool {
    let line = line.to_lowercase();
    let words_after =
        |opening: &str| line.strip_prefix(opening).map(|rest| rest.contains(char::is_alphabetic));
    FURNITURE.iter().any(|opening| match opening.strip_suffix('…') {
        Some(opening) => words_after(opening).is_some(),
        None => words_after(opening) == Some(false),
    })
}

/// A list's item without its mark: a dash, `б)` or `2.`.
fn without_bullet(line: &str) -> Option<&str> {
    let mut chars = line.chars();
    let item = match (chars.next()?, chars.as_str()) {
        ('-' | '•', item) => item,
        ('1'..='9' | 'A'..='E' | 'А'..='Д', rest) if rest.starts_with(". ") => &rest[1..],
        _ => return None,
    };
    // A dash before a number is one that a hard line break has left there: «во второй\n- 5 камней».
    let item = item.trim_start();
    item.starts_with(|c: char| c.is_alphabetic() && c != 'S').then_some(item)
}

/// Whether a line begins a sentence even if the one before has no full stop.
fn starts_anew(line: &str, before: &str, cast: &Cast) -> bool {
    let word = line.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_in_list = before.ends_with([':', ';', ',']);
    word.starts_with(char::is_uppercase)
        && word.chars().count() > 1
        && cast.find(word).is_none()
        && !is_in_list
}

/// The length of the bracketed stretch that `text` starts with.
pub fn bracketed(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(')?;
    let end = inside.bytes().take(BRACKET_REACH).position(|byte| byte == b'(' || byte == b')')?;
    let is_across_lines = inside[..end].contains(".\n");
    (inside.as_bytes()[end] == b')' && !is_across_lines).then_some(end + 2)
}

fn split(block: &Sentence) -> Vec<Sentence> {
    let text = block.text.as_str();
    let (mut sentences, mut start, mut line, mut skip_to) = (Vec::new(), 0, block.line, 0);
    for (at, c) in text.char_indices().chain([(text.len(), '\0')]) {
        if at < skip_to {
            continue;
        }
        skip_to = at + bracketed(&text[at..]).unwrap_or(0);
        if at == text.len() || matches!(c, '.' | '?' | '!') && is_full_stop(&text[start..at], &text[at + 1..])
        {
            let end = text.len().min(at + 1);
            let sentence = text[start..end].trim_start();
            let first_line = line + text[start..end - sentence.len()].matches('\n').count();
            if !sentence.is_empty() {
                sentences.push(Sentence { line: first_line, text: sentence.trim_end().to_owned() });
            }
            (line, start) = (first_line + sentence.matches('\n').count(), end);
        }
    }
    sentences
}

fn is_full_stop(before: &str, after: &str) -> bool {
    let word = before.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_decimal =
        before.ends_with(|c: char| c.is_ascii_digit()) && after.starts_with(|c: char| c.is_ascii_digit());
    let is_items_mark = matches!(before.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(' '), Some(it) if it.ends_with([':', ';']));
    let goes_on = after.trim_start().starts_with(|c: char| c == '•' || c.is_lowercase());
    !(is_decimal || is_items_mark || goes_on || ABBREVIATIONS.contains(&word))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split_up(text: &str) -> Vec<(usize, String)> {
        sentences(text, &Cast::of(text)).iter().map(|sentence| (sentence.line, sentence.quoted())).collect()
    }

    #[test]
    fn initials_abbreviations_and_hard_breaks_end_no_sentence() {
        assert_eq!(
            split_up("(А. Б.) Ходит\nПетя, т. е. Петя. Он\nходит\nИгра идет."),
            [(1, "(А. Б.) Ходит Петя, т. е. Петя.".into()), (2, "Он ходит".into()), (4, "Игра идет.".into())]
        );
    }

    #[test]
    fn a_list_is_one_sentence_and_furniture_is_none() {
        assert_eq!(
            split_up("Можно:\n1. Добавить.\n2. Убрать.\nОтвет: 5\nАналоги к заданию № 1: 2 3"),
            [(1, "Можно: • Добавить. • Убрать.".into()), (4, ".".into())]
        );
    }
}
