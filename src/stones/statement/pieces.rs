//! Cuts a sentence into words, numbers, tuples, signs and the marks of a list.

use super::normalise::is_cyrillic;

/// An opening bracket that is not closed within this many bytes is no bracket: Word leaves one for
/// ≥.
const BRACKET_REACH: usize = 600;

/// A word, a number or a sign, before it is looked up.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub text: &'a str,
    /// Whether it marks an item of a list: a dash, `б)` or `2.`.
    pub is_mark: bool,
    /// Whether it stands in brackets.
    pub is_aside: bool,
    pub is_after_a_comma: bool,
}

/// The length of the bracketed stretch that `text` starts with.
pub fn bracketed(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (at, byte) in text.bytes().enumerate().take(if text.starts_with('(') {
        BRACKET_REACH
    } else {
        0
    }) {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        if depth == 0 {
            return Some(at + 1)
                .filter(|_| !text[..at].contains(".\n") || text[..at].chars().count() < 30);
        }
    }
    None
}

/// The length of the mark of a list's item that `rest` starts with.
pub fn mark_length(before: &str, rest: &str) -> Option<usize> {
    let mut chars = rest.chars();
    let first = chars.next()?;
    let after = chars.as_str();
    if !matches!(first, '•' | '-' | '*') && !after.starts_with([')', '.']) {
        return None;
    }
    let is_in_list = before.trim_end().ends_with([':', ';']);
    let is_on_new_line =
        before.trim_end_matches(' ').ends_with('\n') || before.trim_end().is_empty();
    // A dash before a number is one that a hard line break has left there: «во второй\n- 5 камней».
    let is_before_a_word = after
        .trim_start()
        .starts_with(|c: char| is_cyrillic(c) && c != 'С');
    let is_a_counter = matches!(first, '1'..='9' | 'а'..='е' | 'А'..='Е' | 'a'..='e' | 'A'..='E');
    let is_alone = !before
        .ends_with(|c: char| c.is_alphabetic() || c.is_ascii_digit() && first.is_ascii_digit());
    match first {
        '•' => Some(first.len_utf8()),
        '-' if is_in_list && !after.starts_with(|c: char| c.is_ascii_digit()) => Some(1),
        '-' | '*' if is_on_new_line && is_before_a_word => Some(1),
        _ if is_a_counter && is_alone && after.starts_with(')') => Some(first.len_utf8() + 1),
        _ if first.is_ascii_digit()
            && after.starts_with(". ")
            && (is_in_list || is_on_new_line)
            && is_a_counter =>
        {
            Some(2)
        }
        'А'..='Д' | 'а'..='д' if after.starts_with(". ") && (is_in_list || is_on_new_line) => {
            Some(3)
        }
        _ => None,
    }
}

pub fn pieces(sentence: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut at = 0;
    let mut closings = Vec::new();
    while let Some(c) = sentence[at..].chars().next() {
        let (before, rest) = sentence.split_at(at);
        let after = &rest[c.len_utf8()..];
        let is_digit = |c: char| c.is_ascii_digit();
        let is_aside = !closings.is_empty();
        let is_after_a_comma = before.strip_suffix(' ').unwrap_or(before).ends_with(',');
        let mut add = |text, is_mark| {
            pieces.push(Piece {
                text,
                is_mark,
                is_aside,
                is_after_a_comma,
            });
        };
        let mut length = c.len_utf8();
        match c {
            _ if closings.last() == Some(&at) => drop(closings.pop()),
            _ if c.is_whitespace() || ",.:?!…)]|".contains(c) => {}
            '(' if after.starts_with(|c| "абвгд".contains(c)) && after[2..].starts_with(')') =>
            {
                length = "(а)".len();
                add(&rest[1..length], true);
            }
            '(' if let Some(whole) = bracketed(rest) => {
                if is_tuple(&rest[..whole]) {
                    length = whole;
                    add(&rest[..whole], false);
                } else {
                    closings.push(at + whole - 1);
                }
            }
            _ if let Some(mark) = mark_length(before, rest)
                .filter(|mark| closings.last() != Some(&(at + mark - 1))) =>
            {
                length = mark;
                add(&rest[..mark], true);
            }
            '-' if before.ends_with(is_digit) && after.starts_with(is_digit) => add("до", false),
            '-' if !after.starts_with(is_digit) => {}
            // A star with nothing to multiply points to a footnote.
            '*' if !after
                .trim_start()
                .starts_with(|c: char| c.is_ascii_alphanumeric()) => {}
            _ => {
                length = match c {
                    _ if is_an_address(rest) => run_of(rest, |c| c.is_ascii_graphic() && c != ')'),
                    _ if is_digit(c) => number_length(rest),
                    _ if c.is_alphabetic() => word_length(rest),
                    _ => length,
                };
                add(&rest[..length], false);
                if is_digit(c) && is_an_unknown_next(&rest[length..]) {
                    add("*", false);
                }
            }
        }
        at += length;
    }
    pieces
}

/// Whether the text begins with a link, or with a task's code such as `4F2A1B`.
pub fn is_an_address(text: &str) -> bool {
    const CODE_LENGTH: usize = 6;
    let code = text
        .get(..CODE_LENGTH)
        .filter(|code| code.chars().all(|c| c.is_ascii_hexdigit()));
    code.is_some_and(|code| code.contains(char::is_uppercase))
        || ["http://", "https://", "www.", "t.me/", "vk.com/"]
            .iter()
            .any(|start| text.starts_with(start))
}

/// Whether a lone Latin letter stands first, as after the factor of `2S`.
fn is_an_unknown_next(text: &str) -> bool {
    text.starts_with(['S', 's', 'K', 'k', 'N', 'n']) && word_length(text) == 1
}

fn run_of(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(belongs).len()
}

/// A word ends where the alphabet changes, or a capital follows a small letter: «былоSкамней»,
/// «уПети».
fn word_length(text: &str) -> usize {
    let neighbours = text.chars().zip(text.char_indices().skip(1));
    let mut ends = neighbours.filter(|&(last, (_, next))| {
        !next.is_alphabetic()
            || is_cyrillic(last) != is_cyrillic(next)
            || last.is_lowercase() && next.is_uppercase()
    });
    ends.next().map_or(text.len(), |(_, (at, _))| at)
}

fn is_tuple(bracketed: &str) -> bool {
    let has_a_word = bracketed
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().count() > 1);
    bracketed.contains([',', ';'])
        && !bracketed.contains(['≤', '≥', '<', '>', '=', '.'])
        && !has_a_word
}

/// Takes in `1 000`, `2-м`, `2^10`, and a fraction that could not be a list: `1.5`, or `1,5 раза`.
fn number_length(text: &str) -> usize {
    let digits_at = |at: usize| run_of(text.get(at..).unwrap_or_default(), |c| c.is_ascii_digit());
    let mut length = digits_at(0);
    while text[length..].starts_with(' ')
        && (length <= 3 || text[..length].contains(' '))
        && digits_at(length + 1) == 3
    {
        length += 4;
    }
    let rest = &text[length..];
    let fraction = digits_at(length + 1);
    match rest.chars().next() {
        Some('.') if fraction > 0 => text[..run_of(text, |c| c.is_ascii_digit() || c == '.')]
            .trim_end_matches('.')
            .len()
            .max(length),
        Some('^') if fraction > 0 => length + 1 + fraction,
        Some(',') if fraction > 0 && rest[1 + fraction..].trim_start().starts_with("раз") => {
            length + 1 + fraction
        }
        Some('-') if (1..=6).contains(&run_of(&rest[1..], is_cyrillic)) => {
            length + 1 + run_of(&rest[1..], is_cyrillic)
        }
        _ => length,
    }
}
