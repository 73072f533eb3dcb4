//! Which CSV a file is: Excel writes `a,1.5` in English and `a;1,5` in Russian.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::editors::Coding;
use crate::ground::{Text, table};

/// The separator is found from this many of the first rows that are not empty.
const SAMPLED_ROWS: usize = 1000;
/// Commas that have a space after them part the fields only if they suit more than this many times
/// as many rows as any other separator does.
const SPACED_COMMA_LEAD: usize = 2;

/// How a CSV file is written.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub separator: u8,
    /// Whether a first line such as `sep=;` names the separator.
    pub is_declared: bool,
    pub has_decimal_comma: bool,
    pub has_crlf: bool,
    pub coding: Coding,
}

/// The separator that gives the most rows the same number of fields, and a warning if it is a
/// guess.
pub fn separator(text: &str) -> (u8, Option<Text>) {
    let sample = unquoted_sample(text);
    // A comma before a space is more likely prose than a separator.
    let without_prose = sample.replace(", ", " ");
    let rows = sample.lines().count();
    let any_commas = agreeing_rows(&sample, ',');
    let commas = agreeing_rows(&without_prose, ',');
    let semicolons = agreeing_rows(&sample, ';');
    let tabs = agreeing_rows(&sample, '\t');
    let best = commas.max(semicolons).max(tabs);

    let spaced_commas_prevail = any_commas > SPACED_COMMA_LEAD * best && 2 * any_commas > rows;
    if spaced_commas_prevail {
        return (b',', None);
    }
    if best == 0 {
        // There is one column, and the commas of its prose must not split it.
        return (if any_commas > 0 { b';' } else { b',' }, None);
    }
    if tabs == best {
        return (b'\t', None);
    }
    if semicolons == best {
        let commas_fit_too = commas == best && !has_only_decimal_commas(&without_prose);
        return if commas_fit_too {
            guessed(b';', ',')
        } else {
            (b';', None)
        };
    }
    // Commas fit best, but `1,5` is either two fields or one Russian fraction.
    let mut lines_with_commas = without_prose.lines().filter(|line| line.contains(','));
    if !lines_with_commas.all(is_a_fraction) {
        (b',', None)
    } else if commas == rows {
        guessed(b',', ';')
    } else {
        guessed(b';', ',')
    }
}

/// The first rows of a file without their quoted text, which may hold any sign.
fn unquoted_sample(text: &str) -> String {
    let lines = text
        .split_inclusive('\n')
        .filter(|line| !line.trim().is_empty());
    let sample: String = lines.take(SAMPLED_ROWS).collect();
    table::masked(&sample)
}

fn starts_with_a_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a line could be one number with a decimal comma, such as `1,5` or `1,5 кг`.
fn is_a_fraction(line: &str) -> bool {
    line.split_once(',').is_some_and(|(whole, rest)| {
        whole.trim().parse::<i64>().is_ok()
            && starts_with_a_digit(rest)
            && !rest.contains([',', '.'])
    })
}

/// Whether a digit follows every comma, so that each may be a decimal one.
fn has_only_decimal_commas(sample: &str) -> bool {
    sample.split(',').skip(1).all(starts_with_a_digit)
}

/// The separator that is `taken`, with a warning that tells how to ask for the `other`.
fn guessed(taken: u8, other: char) -> (u8, Option<Text>) {
    let sign = char::from(taken);
    let why = text!("the file has two readings", "файл можно прочитать двояко");
    let warning = text!(
        "{why}, and was split at '{sign}'; if that is wrong, add --separator '{other}'",
        "{why}; поля разделены по «{sign}», а если это не так, добавьте --separator '{other}'",
        why
    );
    (taken, Some(warning))
}

/// How many rows speak for a separator. For a comma, they are those with the commonest number of
/// fields; for another sign, all that have it.
fn agreeing_rows(sample: &str, separator: char) -> usize {
    let mut rows_by_length = BTreeMap::new();
    for length in sample
        .lines()
        .map(|line| line.matches(separator).count())
        .filter(|&length| length > 0)
    {
        *rows_by_length.entry(length).or_insert(0) += 1;
    }
    // Decimal commas make rows ragged; with another separator, ragged rows are just short ones.
    let counts = rows_by_length.into_values();
    if separator == ',' {
        counts.max().unwrap_or(0)
    } else {
        counts.sum()
    }
}

/// Takes out the space after each separator, if the first line has it after every one.
pub fn unspaced(text: &str, separator: char) -> Cow<'_, str> {
    let spaced = format!("{separator} ");
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let first = table::masked_beside(first_line, separator);
    let spaced_count = first.matches(&spaced).count();
    if spaced_count == 0 || spaced_count < first.matches(separator).count() {
        return text.into();
    }
    table::unspaced(text, separator).into()
}
