//! Which CSV a file is: Excel writes `a,1.5` in English and `a;1,5` in Russian.

use std::collections::BTreeMap;

use super::numbers;
use crate::editors::Coding;
use crate::i18n::Text;

const SAMPLED_ROWS: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub separator: u8,
    pub has_decimal_comma: bool,
    pub has_crlf: bool,
    pub coding: Coding,
}

pub fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The separator that gives the most rows the same number of fields, and a warning if it is a guess.
pub fn separator(text: &str) -> (u8, Option<Text>) {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLED_ROWS).collect();
    let sample = lines.join("\n");
    // A comma before a space is more likely prose than a separator.
    let without_prose = sample.replace(", ", " ");
    let scores = [(b',', &without_prose), (b';', &sample), (b'\t', &sample)]
        .map(|(it, text)| (agreeing_rows(text, it), it));
    let (score, best) = scores.into_iter().max_by_key(|&(score, _)| score).unwrap_or_default();
    let with_commas: Vec<_> = lines.iter().filter(|line| line.contains(',')).collect();
    let is_decimal = |line: &&&str| numbers::cell(line, true).is_some();
    if best == b',' && with_commas.iter().all(is_decimal) {
        return if with_commas.len() == lines.len() {
            (
                b',',
                Some(text!(
                    "rows such as 1,5 were read as two columns; if they are fractions, add --separator ';'",
                    "строки вида 1,5 прочитаны как два столбца; если это дроби, добавьте --separator ';'"
                )),
            )
        } else {
            (
                b';',
                Some(text!(
                    "rows such as 1,5 were read as fractions; if they are two columns, add --separator ','",
                    "строки вида 1,5 прочитаны как дроби; если это два столбца, добавьте --separator ','"
                )),
            )
        };
    }
    // A stray semicolon in one line does not outweigh `a, b` in most.
    let spaced = agreeing_rows(&sample, b',');
    match score {
        _ if spaced > 2 * score && 2 * spaced > lines.len() => (b',', None),
        0 if spaced > 0 => (b';', None),
        0 => (b',', None),
        _ => (best, None),
    }
}

fn agreeing_rows(sample: &str, separator: u8) -> usize {
    let mut rows_by_length = BTreeMap::new();
    for record in reader(sample, separator).into_records().flatten().filter(|record| record.len() > 1) {
        *rows_by_length.entry(record.len()).or_insert(0) += 1;
    }
    // Decimal commas make rows ragged; with another separator, ragged rows are just short ones.
    let counts = rows_by_length.into_values();
    if separator == b',' { counts.max().unwrap_or(0) } else { counts.sum() }
}

/// `1,234` alone cannot tell, and follows the separator.
pub fn has_decimal_comma(text: &str, separator: u8) -> bool {
    let mut has_decimal_point = false;
    for record in reader(text, separator).into_records().flatten() {
        for field in record.iter().filter(|field| field.contains([',', '.'])) {
            match [true, false].map(|with_comma| numbers::cell(field, with_comma).is_some()) {
                [true, false] if field.contains(',') => return true,
                [_, true] if field.contains('.') => has_decimal_point = true,
                _ => {}
            }
        }
    }
    separator == b';' && !has_decimal_point
}
