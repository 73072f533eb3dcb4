//! Stage 1: undoes what sites, PDFs and Word do to characters.

use std::char::REPLACEMENT_CHARACTER;

/// Marks of TeX, HTML, Markdown and ASCII, longest first where one begins another.
#[rustfmt::skip]
const SPELLINGS: [(&str, &str); 44] = [
    ("\\leqslant", "≤"), ("\\geqslant", "≥"), ("\\left", ""), ("\\right", ""), ("\\leq", "≤"), ("\\geq", "≥"), ("\\le", "≤"), ("\\ge", "≥"),
    ("\\lt", "<"), ("\\gt", ">"), ("\\cdot", "*"), ("\\times", "*"), ("\\in", "∈"), ("\\textbf", ""), ("\\textit", ""), ("\\text", ""),
    ("\\mathrm", ""), ("\\item", "•"), ("\\(", ""), ("\\)", ""), ("\\[", ""), ("\\]", ""), ("\\,", " "), ("\\;", " "), ("\\ ", " "), ("\\\\", " "),
    ("\\.", "."), ("{", ""), ("}", ""), ("&nbsp;", " "), ("&le;", "≤"), ("&ge;", "≥"), ("&lt;", "<"), ("&gt;", ">"), ("&mdash;", "–"), ("&ndash;", "–"),
    ("<li>", "•"), ("<=", "≤"), (">=", "≥"), ("=<", "≤"), ("**", ""), ("и\u{306}", "й"), ("И\u{306}", "Й"), ("~", " "),
];
/// The tags of HTML that change only how the text looks.
const IDLE_TAGS: [&str; 11] = [
    "b", "i", "u", "p", "br", "em", "strong", "ul", "ol", "li", "span",
];

/// Latin letters, and the Cyrillic ones that they pass for.
const LOOKALIKES: [&str; 2] = ["aceopxyABCEHKMOPTX", "асеорхуАВСЕНКМОРТХ"];
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

pub fn is_cyrillic(c: char) -> bool {
    matches!(c, 'А'..='я' | 'ё' | 'Ё')
}

/// The same words on the same lines, with one kind of space and sign. A dash is `–` and a hyphen
/// `-`.
pub fn normalised(pasted: &str) -> String {
    let marked = with_quoted_letters_as_marks(&pasted.replace("\u{ad}\n", "-\n"));
    let mut text = String::with_capacity(pasted.len());
    let mut was_raised = false;
    for c in marked.chars() {
        let raised = RAISED_DIGITS.chars().position(|digit| digit == c);
        match raised {
            Some(digit) => text += &format!("{}{digit}", if was_raised { "" } else { "^" }),
            None => text.extend(plain(c)),
        }
        was_raised = raised.is_some();
    }
    let mut text: String = text
        .lines()
        .map(|line| without_struck_text(line) + "\n")
        .collect();
    for (spelling, sign) in SPELLINGS {
        text = text.replace(spelling, sign);
    }
    if text.contains("</") || text.contains("<br") {
        for tag in IDLE_TAGS {
            for written in [format!("<{tag}>"), format!("</{tag}>"), format!("<{tag}/>")] {
                text = text.replace(&written, " ");
            }
        }
    }
    let tidy = |line: &str| {
        let line = without_emphasis(line.trim_start_matches(['#', ' ']).trim_start_matches("> "));
        let line = if line.contains("](http") {
            line.replace(['[', ']'], " ")
        } else {
            line
        };
        line.split_whitespace()
            .map(in_one_alphabet)
            .collect::<Vec<_>>()
            .join(" ")
            + "\n"
    };
    text.lines().map(tidy).collect()
}

/// In «шаг «в»» the letter names an item of a list, and must not be lost as a preposition.
fn with_quoted_letters_as_marks(text: &str) -> String {
    let mut text = text.to_owned();
    for letter in "абвгд".chars() {
        text = text.replace(&format!("«{letter}»"), &format!("{letter})"));
        text = text.replace(&format!("\"{letter}\""), &format!("{letter})"));
    }
    text
}

fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2060}'..='\u{2064}'
        | '\u{feff}'
        | '\u{fe0f}'
        | '\u{301}'
        | '\u{308}' => {
            return None;
        }
        '←' | '$' | '"' | '«' | '»' | '“' | '”' | '„' => return None,
        '\n' | '\u{2028}' | '\u{2029}' | '\u{b}' => '\n',
        '‐' | '‑' => '-',
        '‒' | '—' | '―' | '−' | '─' | '⎯' | '\u{f02d}' | '\u{f0be}' => '–',
        '⩽' | '≦' | '\u{f0a3}' => '≤',
        '⩾' | '≧' | '\u{f0b3}' => '≥',
        '●' | '▪' | '◦' | '■' | '○' | '‣' | '∙' | '✓' | '♣' | '♦' | '➢' | '➤' | '►' | '✔'
        | '✅' | '🔹' | '🔸' | '\u{f0b7}' | '\u{f0a7}' => '•',
        '×' | '·' | '⋅' | '∗' => '*',
        '𝐴'..='𝑍' => char::from(b'A' + (u32::from(c) - u32::from('𝐴')) as u8),
        '𝑎'..='𝑧' => char::from(b'a' + (u32::from(c) - u32::from('𝑎')) as u8),
        '𝐒' | '𝑺' | 'Ѕ' => 'S',
        // The rest of the private area is left free for the reader's own marks.
        '\u{e000}'..='\u{f8ff}' => REPLACEMENT_CHARACTER,
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}

/// Markdown strikes out what stands between two `~~`. A lone one is kept as a sign that cannot be
/// read.
fn without_struck_text(line: &str) -> String {
    let parts: Vec<_> = line.split("~~").collect();
    if parts.len() % 2 == 0 {
        return parts.join("\u{fffd}");
    }
    parts.into_iter().step_by(2).collect::<Vec<_>>().join(" ")
}

/// Takes away the stars and underscores of Markdown, and leaves those of `2*S`, `+1, *2` and
/// `101_2`.
fn without_emphasis(line: &str) -> String {
    let mut chars: Vec<_> = line.chars().collect();
    let mut opening = None;
    for at in 0..chars.len() {
        let before = chars[..at].last().copied().unwrap_or(' ');
        let after = chars.get(at + 1).copied().unwrap_or(' ');
        match chars[at] {
            '_' if !(before.is_ascii_digit() && after.is_ascii_digit()) => chars[at] = ' ',
            '*' if !before.is_alphanumeric() && after.is_alphanumeric() => opening = Some(at),
            '*' if before != ' ' && !after.is_alphanumeric() => {
                if let Some(opening) = opening.take() {
                    (chars[opening], chars[at]) = (' ', ' ');
                }
            }
            _ => {}
        }
    }
    chars.into_iter().collect()
}

/// Puts Cyrillic letters for their Latin twins in a Russian word. A capital inside one is an
/// unknown that is glued to it.
fn in_one_alphabet(word: &str) -> String {
    let twin = |c| {
        LOOKALIKES[0]
            .find(c)
            .and_then(|at| LOOKALIKES[1].chars().nth(at))
    };
    // A scan takes the capital of «За» and «Задание» for a three.
    let word = word
        .strip_prefix("3а")
        .map_or(word.to_owned(), |rest| format!("За{rest}"));
    let mut plain = String::with_capacity(word.len());
    for run in word.split_inclusive(|c: char| !c.is_alphabetic()) {
        let is_russian = run.contains(is_cyrillic);
        let has_small_letters = run.contains(char::is_lowercase);
        for (at, c) in run.char_indices() {
            let is_unknown = at > 0 && c.is_uppercase() && has_small_letters;
            plain.push(twin(c).filter(|_| is_russian && !is_unknown).unwrap_or(c));
        }
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_range_becomes_one() {
        for range in [
            "1 <= S <= 9",
            "\\(1 \\leqslant S \\le 9\\)",
            "# 1\u{a0}⩽\u{2009}𝑆 ⩽  9",
            "$1 \u{f0a3} S ≤ 9$",
            "*1 ≤ S ≤ 9*",
            "<b>1 &le; S &le; 9</b>",
        ] {
            assert_eq!(normalised(range), "1 ≤ S ≤ 9\n");
        }
    }

    #[test]
    fn marks_that_carry_a_meaning_keep_it() {
        assert_eq!(
            normalised("2¹⁰, +1, *2, *3, 2*S, 11_2, ~~нет~~ шаг «в»"),
            "2^10, +1, *2, *3, 2*S, 11_2, шаг в)\n"
        );
    }

    #[test]
    fn latin_twins_are_mended_and_glued_unknowns_are_not() {
        assert_eq!(normalised("Kа\u{ad}мнeй былоKштук"), "Камней былоKштук\n");
    }
}
