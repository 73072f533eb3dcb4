//! Stage 4: turns a sentence's words into tokens.

use super::lexicon::endings::CARDINAL_ENDINGS;
use super::lexicon::{folded, glosses_of, idiom, numeral};
use super::names::Cast;
use super::pieces::{Piece, is_an_address, pieces};
use super::silence::without_idle_words;

/// The glosses that no word of the lexicon has.
#[rustfmt::skip]
const SIGNS: [(&str, &str); 17] = [
    ("≤", "le"), ("≥", "ge"), ("<", "lt"), (">", "gt"), ("=", "eq"), ("+", "plus"), ("*", "star"), ("/", "slash"), (";", ITEM),
    ("№", "numero"), ("(", "lost"), ("-", "minus"), ("_", "sub"), ("∈", "accept"), ("[", "range"), ("\u{fffc}", "blot"), ("\u{fffd}", "blot"),
];
pub const NUMBER: &str = "#";
pub const ORDINAL: &str = "nth";
/// A number with a point, as a task's label has. The value is its whole part.
pub const DECIMAL: &str = "decimal";
/// A player who does or has something: «Петя», «у Пети». The value is the place in the [`Cast`].
pub const NAME: &str = "@";
/// A player whose move or play is spoken of: «ход Пети».
pub const OWNER: &str = "owner";
/// An unknown. The value is its place in [`LETTERS`].
pub const LETTER: &str = "letter";
/// Something like `(7, S)`.
pub const TUPLE: &str = "tuple";
/// The mark of a list's item. The value is its number, or 0 for a dash.
pub const ITEM: &str = "item";
pub const UNKNOWN: &str = "unknown";

/// The letters that a text may use for an unknown, each with its Cyrillic twin.
pub const LETTERS: [&str; 8] = ["SsСC", "KkК", "Nn", "Mm", "XxХх", "YyУу", "Tt", "Pp"];

/// A piece of a sentence, with what the lexicon says that it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token<'a> {
    pub gloss: &'static str,
    pub value: i64,
    pub written: &'a str,
    /// Whether it stands in brackets.
    pub is_aside: bool,
    /// Whether «в» stands before it: «в два хода» is exact, and «за два хода» may not be.
    pub is_after_in: bool,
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
        || [
            NUMBER, ORDINAL, DECIMAL, NAME, OWNER, LETTER, TUPLE, UNKNOWN,
        ]
        .contains(&name)
}

pub fn tokens<'a>(sentence: &'a str, cast: &Cast) -> Vec<Token<'a>> {
    let pieces = pieces(sentence);
    let words: Vec<_> = pieces.iter().map(|piece| folded(piece.text)).collect();
    let mut tokens = Vec::<Token>::new();
    let mut at = 0;
    while let Some(&Piece {
        text: written,
        is_mark,
        is_aside,
        ..
    }) = pieces.get(at)
    {
        let word_before = at
            .checked_sub(1)
            .map_or("", |before| words[before].as_str());
        let token = |gloss, value| Token {
            gloss,
            value,
            written,
            is_aside,
            is_after_in: word_before == "в",
        };
        let glossed = |glosses: &'static str| {
            glosses
                .split_whitespace()
                .map(spelled)
                .map(move |(gloss, value)| token(gloss, value.unwrap_or(0)))
        };
        let is_after_move = glosses_of(word_before) == Some("move");
        let mut length = 1;
        if is_mark || is_after_move && matches!(written, "А" | "Б" | "В" | "Г" | "A" | "B") {
            tokens.push(token(ITEM, item_number(&words[at])));
        } else if let Some((glosses, count)) = idiom(&words[at..]) {
            tokens.extend(glossed(glosses));
            length = count;
        } else if let Some((value, count)) = number_in_words(&words[at..], &pieces[at..]) {
            tokens.push(token(NUMBER, value));
            length = count;
        } else if let Some(player) = cast.find(written) {
            // A name may be several words.
            let goes_on =
                |piece: &&Piece| cast.find(piece.text) == Some(player) && !piece.is_after_a_comma;
            length += pieces[at + 1..].iter().take(2).take_while(goes_on).count();
            let is_nominative = pieces[at..at + length]
                .iter()
                .all(|piece| cast.is_nominative(piece.text));
            let is_subject = is_nominative || matches!(word_before, "у" | "для");
            tokens.push(token(if is_subject { NAME } else { OWNER }, player as i64));
        } else if let Some(unknown) = letter(written, at == 0 || pieces[at - 1].is_mark) {
            tokens.push(token(LETTER, unknown as i64));
        } else if written.starts_with(|c: char| c.is_ascii_digit()) {
            let (gloss, value) = number_in_digits(written).unwrap_or((UNKNOWN, 0));
            tokens.push(token(gloss, value));
        } else {
            tokens.extend(glossed(match written {
                "c" | "C" | "y" | "B" => "",
                _ if cast.has_heaps && glosses_of(&words[at]) == Some("piece") => "stone",
                _ if is_an_address(written) => "page",
                _ if written.len() > 1 && written.starts_with('(') => TUPLE,
                _ => glosses_of(&words[at])
                    .or_else(|| cast.gloss_of(&words[at]))
                    .or_else(|| sign(written))
                    .unwrap_or(UNKNOWN),
            }));
        }
        at += length;
    }
    without_idle_words(&tokens)
}

fn sign(written: &str) -> Option<&'static str> {
    SIGNS
        .iter()
        .find(|&&(sign, _)| sign == written)
        .map(|&(_, gloss)| gloss)
}

fn item_number(mark: &str) -> i64 {
    let first = mark.chars().next().unwrap_or_default();
    let place = ["123456789", "абвгде", "abcde"]
        .iter()
        .find_map(|row| row.chars().position(|c| c == first));
    place.map_or(0, |place| place as i64 + 1)
}

/// Cyrillic С, К and У are prepositions too, but those take a capital only at the start.
fn letter(word: &str, is_first: bool) -> Option<usize> {
    let is_preposition =
        matches!(word, "у" | "y" | "У") || is_first && matches!(word, "С" | "C" | "К");
    LETTERS
        .iter()
        .position(|twins| word.chars().count() == 1 && twins.contains(word))
        .filter(|_| !is_preposition)
}

/// «Сто двадцать пять», and how many words it takes.
fn number_in_words(words: &[String], pieces: &[Piece]) -> Option<(i64, usize)> {
    let mut total = 0;
    let mut room = i64::MAX;
    let mut length = 0;
    while let Some(part) = words.get(length).and_then(|word| numeral(word)) {
        match part {
            _ if length > 0 && pieces[length].is_after_a_comma => break,
            1000 if (2..1000).contains(&total) => total *= part,
            _ if part < room => total += part,
            _ => break,
        }
        room = if part < 20 {
            0
        } else {
            10i64.pow(part.ilog10())
        };
        length += 1;
    }
    (length > 0).then_some((total, length))
}

fn number_in_digits(written: &str) -> Option<(&'static str, i64)> {
    let whole = |digits: &str| digits.replace(' ', "").parse::<i32>().ok();
    if matches!(written, "1,5" | "1.5") {
        return Some(("sesqui", 0));
    }
    if let Some((base, power)) = written.split_once('^') {
        return Some((
            NUMBER,
            whole(base)?.checked_pow(power.parse().ok()?)?.into(),
        ));
    }
    if let Some((label, _)) = written.split_once('.') {
        return Some((DECIMAL, whole(label)?.into()));
    }
    let (digits, ending) = written
        .split_once('-')
        .unwrap_or((written, CARDINAL_ENDINGS[0]));
    Some((
        if CARDINAL_ENDINGS.contains(&ending) {
            NUMBER
        } else {
            ORDINAL
        },
        whole(digits)?.into(),
    ))
}

#[cfg(test)]
pub fn glossed(sentence: &str) -> String {
    let shown = |token: &Token| match token.gloss {
        NUMBER => token.value.to_string(),
        ORDINAL | NAME | OWNER | ITEM => format!("{}{}", token.gloss, token.value),
        gloss => gloss.to_owned(),
    };
    tokens(sentence, &Cast::of(""))
        .iter()
        .map(shown)
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_in_words_and_digits() {
        assert_eq!(
            glossed("ста двадцати пяти, двадцать, три, два три"),
            "125 20 3 2 3"
        );
        assert_eq!(glossed("две тысячи сто или 2^6"), "2100 or 64");
        assert_eq!(
            glossed("1 000, 2-х, 2-м, 1,2 или 1-3"),
            "1000 2 nth2 1 2 or 1 to 3"
        );
        assert_eq!(
            glossed("в 1,5 раза, в 2,5 раза, 99999999999"),
            "sesqui times unknown times unknown"
        );
    }

    #[test]
    fn brackets_are_tuples_marks_asides_or_lost_signs() {
        assert_eq!(
            glossed("а) удвоить (по своему выбору) б) (7; S)"),
            "item1 increase 2 times item2 tuple"
        );
        assert_eq!(
            glossed("у Вани (до 5), т.е. С ( 6"),
            "@1 to 5 letter lost 6"
        );
    }

    #[test]
    fn a_name_keeps_its_part_in_the_sentence() {
        assert_eq!(glossed("при ходе Пети уВани, Ваня"), "move owner0 @1 @1");
    }
}
