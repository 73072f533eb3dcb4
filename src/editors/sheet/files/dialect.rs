//! Which CSV a file is: Excel writes `a,1.5` in English and `a;1,5` in Russian.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::numbers::{self, Mark};
use crate::editors::Coding;
use crate::editors::sheet::column_name;
use crate::ground::{Refusal, Text};

const SAMPLED_ROWS: usize = 1000;

#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub separator: u8,
    /// By a first line such as `sep=;`.
    pub is_declared: bool,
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

/// The separator that gives the most rows the same number of fields, and a warning if it is a
/// guess.
pub fn separator(text: &str) -> (u8, Option<Text>) {
    let sample = String::from_iter(
        text.split_inclusive('\n')
            .filter(|line| !line.trim().is_empty())
            .take(SAMPLED_ROWS),
    );
    let bare = Vec::from_iter(sample.split('"').step_by(2)).join("q");
    // A comma before a space is more likely prose than a separator.
    let without_prose = bare.replace(", ", " ");
    let [commas, semicolons, tabs] = [(',', &without_prose), (';', &bare), ('\t', &bare)]
        .map(|(it, text)| agreeing_rows(text, it));
    let rows = bare.lines().count();
    let spaced = agreeing_rows(&bare, ',');
    let is_a_fraction = |line: &str| {
        line.split_once(',').is_some_and(|(whole, rest)| {
            whole.trim().parse::<i64>().is_ok()
                && rest.starts_with(|c: char| c.is_ascii_digit())
                && !rest.contains([',', '.'])
        })
    };
    let guess = |taken: u8, other: &str| {
        let sign = char::from(taken);
        let why = text!("the file has two readings", "файл можно прочитать двояко");
        let warning = text!(
            "{why}, and was split at '{sign}'; if that is wrong, add --separator '{other}'",
            "{why}; поля разделены по «{sign}», а если это не так, добавьте --separator '{other}'",
            why
        );
        (taken, Some(warning))
    };
    let has_only_decimal_commas = || {
        without_prose
            .split(',')
            .skip(1)
            .all(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    match commas.max(semicolons).max(tabs) {
        best if spaced > 2 * best && 2 * spaced > rows => (b',', None),
        0 => (if spaced > 0 { b';' } else { b',' }, None),
        best if tabs == best => (b'\t', None),
        best if semicolons == best && commas == best && !has_only_decimal_commas() => {
            guess(b';', ",")
        }
        best if semicolons == best => (b';', None),
        _ if !without_prose
            .lines()
            .filter(|line| line.contains(','))
            .all(is_a_fraction) =>
        {
            (b',', None)
        }
        best if best == rows => guess(b',', ";"),
        _ => guess(b';', ","),
    }
}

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
    let first = String::from_iter(
        text.trim_start()
            .lines()
            .next()
            .unwrap_or_default()
            .split('"')
            .step_by(2),
    );
    if !first.contains(&spaced) || first.matches(&spaced).count() < first.matches(separator).count()
    {
        return text.into();
    }
    let parts = text.split('"').enumerate();
    let parts = parts.map(|(index, part)| {
        if index % 2 == 0 {
            part.replace(&spaced, &spaced[..1])
        } else {
            part.into()
        }
    });
    Vec::from_iter(parts).join("\"").into()
}

/// The reader takes a stray quotation mark silently, and may then swallow whole rows.
pub fn check_quotes(text: &str, separator: char) -> Result<(), Refusal> {
    let mut marks = text.match_indices('"').map(|(place, _)| place).peekable();
    while let Some(open) = marks.next() {
        if open > 0 && !text[..open].ends_with([separator, '\n']) {
            continue;
        }
        let close = loop {
            match marks.next() {
                Some(mark) if marks.next_if_eq(&(mark + 1)).is_some() => {}
                close => break close,
            }
        };
        if !close.is_some_and(|close| {
            text[close + 1..]
                .trim_start_matches(' ')
                .chars()
                .next()
                .is_none_or(|next| next == separator || next == '\n')
        }) {
            let reason = text!(
                "a field opens with a quotation mark here, and does not end with one",
                "здесь поле начинается с кавычки, а заканчивается не ею"
            );
            return Err(Refusal::from(reason).at_line(text[..open].matches('\n').count() + 1));
        }
    }
    Ok(())
}

/// Each column's decimal mark, and a warning if one whose numbers are like `1,250` had to be
/// guessed.
pub fn marks(text: &str, separator: u8, known_comma: Option<bool>) -> (Vec<Mark>, Option<Text>) {
    #[derive(Clone, Default)]
    struct Signs {
        comma: bool,
        point: bool,
        either: bool,
    }
    let mut columns = Vec::<Signs>::new();
    for record in reader(text, separator).into_records().flatten() {
        columns.resize(columns.len().max(record.len()), Signs::default());
        for (signs, field) in columns
            .iter_mut()
            .zip(&record)
            .filter(|(_, field)| field.contains([',', '.']))
        {
            match [Mark::Comma, Mark::Point].map(|mark| numbers::cell(field, mark).is_some()) {
                [true, true] if field.contains(',') => signs.either = true,
                [true, false] => signs.comma = true,
                [_, true] => signs.point = true,
                _ => {}
            }
        }
    }
    let is_russian = separator == b';';
    let has_commas = columns
        .iter()
        .any(|signs| signs.comma || signs.either && is_russian);
    let is_undecided = |signs: &Signs| {
        signs.either && !signs.comma && !signs.point && !is_russian && known_comma.is_none()
    };
    let guess = has_commas && separator != b',';
    let mark = |signs: &Signs| match known_comma {
        Some(false) => Mark::Point,
        _ if signs.comma
            || signs.either && (is_russian || known_comma.is_some() || guess && !signs.point) =>
        {
            Mark::Comma
        }
        // Beside decimal commas, 15.09 is a date and 1.10 an item's number.
        _ if is_russian && has_commas || known_comma.is_some() => Mark::CommaOnly,
        _ if is_russian && !columns.iter().any(|signs| signs.point) => Mark::Comma,
        _ => Mark::Point,
    };
    let warning = columns.iter().position(is_undecided).map(|column| {
        let name = column_name(column as u32);
        let [taken, other] = if guess {
            ["1.25", "point"]
        } else {
            ["1250", "comma"]
        };
        text!(
            "in column {name}, a number such as 1,250 was read as {taken}; \
             if that is wrong, add --decimal {other}",
            "в столбце {name} число вида 1,250 прочитано как {taken}; \
             если это не так, добавьте --decimal {other}"
        )
    });
    (columns.iter().map(mark).collect(), warning)
}
