//! Stage 2: takes out the lines that a page puts into a text, even in the middle of a word: running
//! heads, watermarks, page numbers and code.

use super::furniture;
use super::names::Cast;
use super::normalise::is_cyrillic;

/// Stands before a number that has a line to itself inside a sentence, and so may be a page's.
const DOUBTFUL: char = '\u{e000}';
/// A sentence with more such numbers comes from a site that gives every formula a line.
const MAX_DOUBTFUL: usize = 3;
const LABELS: [&str; 3] = ["19", "20", "21"];
const CODE_WORDS: [&str; 9] = [
    "from", "import", "return", "if", "elif", "for", "while", "def", "print",
];

/// A pasted text without the lines that belong to the site around it.
pub struct Page {
    /// The lines that are left, each in its old place.
    pub text: String,
    /// The lines that were taken out, with their numbers.
    pub skipped: Vec<(usize, String)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Text,
    /// A page's number, a task's, or a part of a sentence.
    Number,
    Code,
    /// A copyright notice, which may run on to the next line.
    Notice,
    Head,
}

impl Page {
    pub fn of(normalised: &str, cast: &Cast) -> Page {
        let lines: Vec<_> = normalised.lines().collect();
        let mut kept = vec![String::new(); lines.len()];
        let mut skipped = Vec::new();
        let mut last_kept = None::<usize>;
        let mut last_kind = Kind::Text;
        for (at, &line) in lines
            .iter()
            .enumerate()
            .filter(|(_, line)| !line.is_empty())
        {
            let before = last_kept.map_or("", |last| kept[last].as_str());
            let is_broken = before
                .strip_suffix('-')
                .is_some_and(|word| word.ends_with(is_cyrillic));
            let is_between_sentences = before.is_empty() || before.ends_with(['.', '?', '!']);
            let next = lines.get(at + 1).copied().unwrap_or_default();
            last_kind = kind(line, last_kind, cast);
            match last_kind {
                // The sentence above may have lost its full stop, or may end with this number.
                Kind::Text
                    if !is_between_sentences
                        && LABELS.iter().any(|label| is_labelled(line, label)) =>
                {
                    kept[at] = format!("{DOUBTFUL}{line}");
                }
                Kind::Text => kept[at] = line.replace('`', ""),
                Kind::Number if is_between_sentences && is_a_label(line, next, cast) => {
                    kept[at] = format!("№ {line}.");
                }
                Kind::Number if !is_between_sentences && !is_broken => {
                    kept[at] = format!("{DOUBTFUL}{line}");
                }
                _ => {
                    skipped.push((at + 1, line.to_owned()));
                    continue;
                }
            }
            if let Some(last) =
                last_kept.filter(|_| is_broken && line.starts_with(char::is_lowercase))
            {
                let line = std::mem::take(&mut kept[at]);
                let (tail, rest) = line.split_once(' ').unwrap_or((&line, ""));
                kept[last].pop();
                kept[last] += tail;
                kept[at] = rest.to_owned();
            }
            if !kept[at].is_empty() {
                last_kept = Some(at);
            }
        }
        Page {
            text: kept.join("\n").replace('–', "-"),
            skipped,
        }
    }
}

fn is_labelled(line: &str, label: &str) -> bool {
    let rest = line
        .strip_prefix(label)
        .and_then(|rest| rest.strip_prefix(". "));
    rest.is_some_and(|rest| rest.starts_with(char::is_uppercase))
}

fn is_a_label(number: &str, next_line: &str, cast: &Cast) -> bool {
    LABELS.contains(&number)
        && next_line.starts_with(char::is_uppercase)
        && kind(next_line, Kind::Text, cast) == Kind::Text
}

fn kind(line: &str, before: Kind, cast: &Cast) -> Kind {
    let is_numeric =
        |text: &str| (1..=3).contains(&text.len()) && text.chars().all(|c| c.is_ascii_digit());
    let is_page_of_pages = line.split_once(['/', 'и']).is_some_and(|(page, pages)| {
        is_numeric(page.trim())
            && pages
                .trim_start_matches('з')
                .strip_prefix(' ')
                .is_some_and(is_numeric)
    });
    let is_dashed = line.starts_with(['-', '–']) && line.ends_with(['-', '–']);
    let is_a_rule_across =
        line.chars().count() > 2 && line.chars().all(|c| "-–=*`.…|: ".contains(c));
    match line {
        _ if is_numeric(line) => Kind::Number,
        _ if is_page_of_pages || is_a_rule_across => Kind::Head,
        _ if is_dashed && is_numeric(line.trim_matches(['-', '–', ' '])) => Kind::Head,
        _ if !line.contains(is_cyrillic) => foreign_kind(line, before),
        _ if furniture::is_notice(line, before == Kind::Notice, cast) => Kind::Notice,
        _ if furniture::is_running_head(line, cast) => Kind::Head,
        _ => Kind::Text,
    }
}

/// A line with no Russian is an address or code, unless it is a formula or an English sentence.
fn foreign_kind(line: &str, before: Kind) -> Kind {
    let has_a_word = line
        .split(|c: char| !c.is_ascii_alphabetic())
        .any(|word| word.len() > 1);
    let words: Vec<_> = line.split(' ').collect();
    let is_plain = |word: &&&str| {
        word.trim_end_matches([',', '.', ':'])
            .chars()
            .all(|c| c.is_ascii_alphabetic())
    };
    let looks_like_code = CODE_WORDS.contains(&words[0])
        || line.starts_with("```")
        || has_a_word && line.contains(['(', '=', '[']);
    let goes_on_with_code = before == Kind::Code && !line.contains(['≤', '≥']);
    if looks_like_code || goes_on_with_code {
        Kind::Code
    } else if has_a_word && words.iter().filter(is_plain).count() < 3 {
        Kind::Head
    } else {
        Kind::Text
    }
}

/// One way to take the doubtful numbers of a sentence.
pub struct Wording {
    pub text: String,
    /// Those that are taken for the numbers of pages.
    pub dropped: Vec<String>,
}

/// Every way to keep or drop the numbers that may be a page's. The first keeps them all.
pub fn wordings(sentence: &str) -> Vec<Wording> {
    let mut parts = sentence.split(DOUBTFUL);
    let mut wordings = vec![Wording {
        text: parts.next().unwrap_or_default().to_owned(),
        dropped: Vec::new(),
    }];
    let may_drop = parts.clone().count() <= MAX_DOUBTFUL;
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = &part[..part.len() - rest.len()];
        let without = wordings.iter().filter(|_| may_drop).map(|wording| Wording {
            text: format!("{}{rest}", wording.text),
            dropped: [&wording.dropped[..], &[number.to_owned()]].concat(),
        });
        let without: Vec<_> = without.collect();
        for wording in &mut wordings {
            wording.text += part;
        }
        wordings.extend(without);
    }
    wordings
}

/// A sentence on one line, as a person would quote it.
pub fn quoted(sentence: &str) -> String {
    sentence
        .replace(DOUBTFUL, "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn page(text: &str) -> Page {
        Page::of(text, &Cast::of(""))
    }

    #[test]
    fn a_word_is_mended_across_the_foot_of_a_page() {
        let page = page("если число не-\n7\nschool.example\nИнформатика, 11 класс\nчётно, то\n");
        assert_eq!(page.text, "если число нечётно,\n\n\n\nто");
        assert_eq!(
            page.skipped
                .iter()
                .map(|(line, _)| *line)
                .collect::<Vec<_>>(),
            [2, 3, 4]
        );
    }

    #[test]
    fn a_number_inside_a_sentence_is_tried_both_ways() {
        let text = page("добавить 1,\n3\nили 7.\n4\n").text;
        let wordings: Vec<_> = wordings(&text)
            .iter()
            .map(|wording| quoted(&wording.text))
            .collect();
        assert_eq!(wordings, ["добавить 1, 3 или 7.", "добавить 1, или 7."]);
    }

    #[test]
    fn code_goes_and_formulas_and_english_stay() {
        let page = page("1 ≤ S ≤ 9\nThe last mover loses\ndef f(s):\ns = 5\n");
        assert_eq!(page.text.trim_end(), "1 ≤ S ≤ 9\nThe last mover loses");
    }
}
