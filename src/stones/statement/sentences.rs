//! Stage 3: splits the text into sentences. Pastes lose their full stops, so a capital also begins
//! one.

use super::lexicon::{folded, glosses_of, is_known};
use super::names::Cast;
use super::pieces::{bracketed, mark_length};

/// In bytes. Looking no further keeps the time linear in a text with no spaces.
const LONGEST_WORD: usize = 128;
const ABBREVIATIONS: [&str; 5] = ["т", "Т", "е", "к", "макс"];
/// The glosses of the words that begin a question or a label, and so cannot go on with a list.
const OPENERS: [&str; 7] = ["find", "what", "howmany", "known", "task", "who", "depict"];
/// The words that a list's item may begin with when a paste has lost its marks.
const ITEM_WORDS: [&str; 5] = ["У", "При", "Не", "Независимо", "Если"];
/// These take a capital inside a sentence.
const POLITE_WORDS: [&str; 3] = ["Вами", "Вам", "Вас"];
const ITEM_GLOSSES: [&str; 7] = [
    "add", "take", "increase", "decrease", "multiply", "divide", "or",
];

pub struct Sentence<'a> {
    pub line: usize,
    pub text: &'a str,
}

/// What is known of the sentence that is being gathered.
#[derive(Default)]
struct Open {
    start: usize,
    has_colon: bool,
    has_items: bool,
    /// In a text that is typed without capitals, a small letter may begin a sentence.
    is_capitalised: bool,
}

pub fn sentences<'a>(text: &'a str, cast: &Cast) -> Vec<Sentence<'a>> {
    let mut cuts = vec![0];
    let mut open = Open::default();
    let mut skip_to = 0;
    for (at, c) in text.char_indices() {
        if at < skip_to || c.is_whitespace() {
            continue;
        }
        let before = &text[open.start..at];
        let rest = &text[at..];
        let mut cut = None;
        if let Some(length) = bracketed(rest) {
            skip_to = at + length;
            // A credit in brackets stands before a task.
            let is_credit = before.trim_end_matches(['*', ' ', '\n']).is_empty();
            cut = Some(skip_to).filter(|_| {
                is_credit
                    && first_word(text[skip_to..].trim_start()).starts_with(char::is_uppercase)
            });
        } else if let Some(length) = mark_at(before, rest) {
            skip_to = at + length;
            open.has_items = true;
        } else if matches!(c, '.' | '?' | '!') && is_full_stop(before, &rest[1..], &open) {
            cut = Some(at + 1);
        } else if c.is_uppercase() && begins_a_sentence(before, rest, &open, cast) {
            cut = Some(at);
        }
        open.has_colon |= c == ':';
        open.is_capitalised |= c.is_uppercase() && first_word(rest).chars().count() > 1 || c == 'В';
        if let Some(start) = cut {
            cuts.push(start);
            open = Open {
                start,
                is_capitalised: start == at,
                ..Open::default()
            };
        }
    }
    cuts.push(text.len());
    let mut sentences = Vec::new();
    let mut line = 1;
    for stretch in cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]) {
        let blank_lines = stretch[..stretch.len() - stretch.trim_start().len()]
            .matches('\n')
            .count();
        if stretch.contains(char::is_alphanumeric) || stretch.contains(['\u{fffc}', '\u{fffd}']) {
            sentences.push(Sentence {
                line: line + blank_lines,
                text: stretch.trim(),
            });
        }
        line += stretch.matches('\n').count();
    }
    sentences
}

fn first_word(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST_WORD)];
    text.split(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default()
}

fn last_word(text: &str) -> &str {
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_WORD))..];
    text.rsplit(|c: char| !c.is_alphabetic())
        .next()
        .unwrap_or_default()
}

fn first_gloss(word: &str) -> &'static str {
    glosses_of(&folded(word))
        .unwrap_or_default()
        .split(' ')
        .next()
        .unwrap_or_default()
}

/// The length of a list's mark that stands at the start of `rest`.
fn mark_at(before: &str, rest: &str) -> Option<usize> {
    mark_length(before, rest).filter(|_| {
        !before.trim_end().is_empty() || !rest.starts_with(|c: char| c.is_ascii_digit())
    })
}

fn is_full_stop(before: &str, after: &str, open: &Open) -> bool {
    let is_decimal = before.ends_with(|c: char| c.is_ascii_digit())
        && after.starts_with(|c: char| c.is_ascii_digit());
    let is_in_an_address = after.starts_with(|c: char| c.is_ascii_lowercase());
    let is_initial = last_word(before).chars().count() == 1
        && before.ends_with(|c: char| matches!(c, 'А'..='Р' | 'Т'..='Я'));
    let next = after.trim_start();
    let goes_on = match mark_length(":", next) {
        Some(length) => {
            let item = next[length..].trim_start();
            let word = first_word(item.strip_prefix("При ").unwrap_or(item));
            (open.has_items || open.has_colon)
                && !OPENERS.contains(&first_gloss(word))
                && word != "Для"
        }
        None => {
            open.is_capitalised && next.starts_with(char::is_lowercase) && !after.starts_with('\n')
        }
    };
    !(is_decimal
        || is_in_an_address
        || is_initial
        || goes_on
        || ABBREVIATIONS.contains(&last_word(before)))
}

/// Whether the capital at the start of `rest` begins a sentence, though no full stop stands before
/// it.
fn begins_a_sentence(before: &str, rest: &str, open: &Open, cast: &Cast) -> bool {
    let word = first_word(rest);
    let lead = before.trim_end();
    let is_capitalised =
        word.chars().skip(1).all(char::is_lowercase) && !before.ends_with(char::is_uppercase);
    if !is_capitalised || lead.rfind(char::is_alphanumeric).is_none() {
        return false;
    }
    // The blank for an answer has no full stop, and any word may follow it.
    let is_after_a_blank = lead.len() < LONGEST_WORD
        && lead
            .trim_end_matches(|c: char| !c.is_alphabetic())
            .trim_start()
            == "Ответ";
    if is_after_a_blank {
        return true;
    }
    let is_after_a_mark = open.has_items && lead.ends_with(['-', '•', ')', '.']);
    let is_tied = is_after_a_mark || lead.ends_with([',', ';', '-']);
    if cast.find(word).is_some() {
        let introduces_both = rest
            .strip_prefix(cast.names[0].as_str())
            .is_some_and(|it| it.trim_start().starts_with("и "));
        let follows_a_title = !lead.ends_with(':') && !is_known(&folded(last_word(lead)));
        return introduces_both && !is_tied && (before.ends_with('\n') || follows_a_title);
    }
    if OPENERS.contains(&first_gloss(word)) || word == "Для" {
        return !is_after_a_mark;
    }
    let is_item = ITEM_WORDS.contains(&word) || ITEM_GLOSSES.contains(&first_gloss(word));
    // A lone capital is a preposition only before a word, and not after «действие».
    let is_a_word = word.chars().count() > 1
        || matches!(word, "В" | "У")
            && first_gloss(last_word(lead)) != "move"
            && rest[word.len()..].starts_with(' ');
    is_a_word
        && !POLITE_WORDS.contains(&word)
        && is_known(&folded(word))
        && !is_tied
        && !(is_item && (open.has_colon || first_gloss(last_word(lead)) == "can"))
}

#[cfg(test)]
mod tests {
    use super::super::page::quoted;
    use super::*;

    fn split_up(text: &str) -> Vec<String> {
        sentences(text, &Cast::of(text))
            .iter()
            .map(|it| format!("{} {}", it.line, quoted(it.text)))
            .collect()
    }

    #[test]
    fn initials_abbreviations_and_hard_breaks_end_no_sentence() {
        assert_eq!(
            split_up("(А. Б.) Ходит\nПетя, т. е. Петя. Он\nходит\nИгра идет."),
            [
                "1 (А. Б.)",
                "1 Ходит Петя, т. е. Петя.",
                "2 Он ходит",
                "4 Игра идет."
            ]
        );
    }

    #[test]
    fn a_list_is_one_sentence_and_a_question_is_no_item_of_it() {
        assert_eq!(
            split_up("Можно:\n1. Добавить.\n2. Убрать.\nа) Найдите S.б) Укажите K"),
            [
                "1 Можно: 1. Добавить. 2. Убрать.",
                "4 а) Найдите S.",
                "4 б) Укажите K"
            ]
        );
    }

    #[test]
    fn a_capital_begins_a_sentence_even_inside_a_word() {
        assert_eq!(
            split_up("заданияЗадание 1Укажите, что НЕ так"),
            ["1 задания", "1 Задание 1", "1 Укажите, что НЕ так"]
        );
    }
}
