//! G. Whether a pattern's wildcards can be filled to make a palindrome.
//!
//! Compare the two ends inwards until either meets a `*`. That star can spell the mirror image of
//! all that is left, so from there on the answer is yes: O(length).

mod judging;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Info, Items, Options, Problem, Reader, counted_lines, write_verdicts};
use crate::ground::{Refusal, Text, quote};

/// What an example has where any character would do.
const FILLER: char = 'a';

pub struct Palindrome;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    patterns: Vec<String>,
}

#[derive(Serialize)]
pub struct Answer {
    possible: Vec<bool>,
    examples: Vec<Option<String>>,
}

enum Meeting {
    /// Two mirrored characters differ, after `pairs` that agree.
    Clash {
        pairs: usize,
        left: char,
        right: char,
    },
    /// A star stands next on one side.
    Star {
        pairs: usize,
    },
    Middle,
}

/// The pattern with every `!` written as `???`.
fn cells(pattern: &str) -> Vec<char> {
    pattern.replace('!', "???").chars().collect()
}

fn compare_ends(cells: &[char]) -> Meeting {
    for (pairs, (&left, &right)) in cells
        .iter()
        .zip(cells.iter().rev())
        .take(cells.len().div_ceil(2))
        .enumerate()
    {
        if left == '*' || right == '*' {
            return Meeting::Star { pairs };
        }
        if left != right && left != '?' && right != '?' {
            return Meeting::Clash { pairs, left, right };
        }
    }
    Meeting::Middle
}

fn example(pattern: &str) -> Option<String> {
    let mut cells = cells(pattern);
    let meeting = compare_ends(&cells);
    if let Meeting::Clash { .. } = meeting {
        return None;
    }
    let star_is_on_left = matches!(meeting, Meeting::Star { pairs } if cells[pairs] == '*');
    cells.retain(|&cell| cell != '*');
    // The stars stay empty if they can. If not, the one that was met mirrors the rest.
    if let (Meeting::Star { pairs }, Meeting::Clash { .. }) = (meeting, compare_ends(&cells)) {
        let place = if star_is_on_left {
            pairs
        } else {
            cells.len() - pairs
        };
        let mirrored = cells.len() - 2 * pairs - 1;
        cells.splice(place..place, std::iter::repeat_n('?', mirrored));
    }
    let known = |pair: [char; 2]| pair.into_iter().find(|&cell| cell != '?').unwrap_or(FILLER);
    Some(
        cells
            .iter()
            .zip(cells.iter().rev())
            .map(|(&left, &right)| known([left, right]))
            .collect(),
    )
}

fn check(line: &str, strict: bool) -> Result<String, Refusal> {
    let pattern = if strict { line } else { line.trim() };
    let fits = |c: char| "_?!*".contains(c) || c.is_alphanumeric() && (c.is_ascii() || !strict);
    let Some((place, misfit)) = (1_usize..).zip(pattern.chars()).find(|&(_, c)| !fits(c)) else {
        return Ok(pattern.into());
    };
    let letter = if strict {
        text!("a Latin letter", "латинская буква")
    } else {
        text!("a letter", "буква")
    };
    let wanted = text!(
        "{letter}, a digit, _, ?, ! or *",
        "{letter}, цифра, _, ?, ! или *",
        letter
    );
    let found = text!(
        "{it} as character {place} of {all}",
        "{it}, символ {place} в {all}",
        it = quote(&misfit.to_string()),
        all = quote(pattern)
    );
    Err(Refusal::expected(wanted, found))
}

impl Problem for Palindrome {
    const INFO: &'static Info = &words::INFO;
    const ITEMS: Items = Items::Lines;
    type Fields = Fields;
    type Input = Vec<String>;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(counted_lines(&fields.patterns))
    }

    fn read(reader: &mut Reader) -> Result<Vec<String>, Refusal> {
        let strict = reader.is_strict();
        reader.counted_lines(false, |line| check(line, strict))
    }

    fn solve(patterns: &Vec<String>, _: &Options) -> Result<Answer, Refusal> {
        let examples: Vec<_> = patterns.iter().map(|pattern| example(pattern)).collect();
        Ok(Answer {
            possible: examples.iter().map(Option::is_some).collect(),
            examples,
        })
    }

    fn explain(patterns: &Vec<String>, answer: &Answer) -> Text {
        words::explain(patterns, answer)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_verdicts(f, &self.possible)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::problems::tests::seeded;

    fn fits(pattern: &[u8], word: &[u8]) -> bool {
        let skip = |count: usize| word.len() >= count && fits(&pattern[1..], &word[count..]);
        match pattern.first() {
            None => word.is_empty(),
            Some(b'?') => skip(1),
            Some(b'!') => skip(3),
            Some(b'*') => (0..=word.len()).any(skip),
            Some(letter) => word.first() == Some(letter) && skip(1),
        }
    }

    #[test]
    fn agrees_with_trying_every_palindrome() {
        let palindromes: Vec<Vec<u8>> = (0..=16_usize)
            .flat_map(|length| (0..1 << length.div_ceil(2)).map(move |half: u32| (length, half)))
            .map(|(length, half)| {
                (0..length)
                    .map(|place| b'a' + ((half >> place.min(length - 1 - place)) & 1) as u8)
                    .collect()
            })
            .collect();
        let mut random = seeded();
        for _ in 0..1500 {
            let pattern: String = (0..random.random_range(0..7))
                .map(|_| b"aaabbb?!*"[random.random_range(0..9)] as char)
                .collect();
            match example(&pattern) {
                Some(word) => {
                    assert!(
                        fits(pattern.as_bytes(), word.as_bytes()),
                        "{pattern}: {word}"
                    );
                    assert!(word.chars().eq(word.chars().rev()), "{pattern}: {word}");
                }
                None => assert!(
                    !palindromes
                        .iter()
                        .any(|word| fits(pattern.as_bytes(), word)),
                    "{pattern}"
                ),
            }
        }
    }

    #[test]
    fn takes_any_letters_and_minds_case() {
        assert_eq!(example("ш?ла*").unwrap(), "шaлалaш");
        assert_eq!(example("Aa"), None);
        assert!(check("шалаш", true).is_err() && check("a b", false).is_err());
    }
}
