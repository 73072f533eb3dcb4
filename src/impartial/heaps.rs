//! Heaps as people write them, and as they are shown.

use crate::ground::{Noun, Refusal, Text, quote, table, whole_number};

/// The word for stones, in the form that follows "take".
pub const STONES: Noun = Noun(["stone", "stones"], ["камень", "камня", "камней"]);
/// The digits of numbers with more bits than this stand with no space between them.
const MAX_SPACED_BITS: u32 = 20;
/// The width of a row's label, with the spaces on both sides of the number that follows it.
const LABEL_AND_SPACES: usize = 13;
/// How many heaps, or moves, a text spells out.
pub const SHOWN: usize = 12;

/// Reads the sizes of heaps, separated by spaces, tabs, commas or semicolons. A spreadsheet may
/// have quoted each.
pub fn parse(line: &str) -> Result<Vec<u64>, Refusal> {
    let mask = line.contains(['"', ';', '\t']).then(|| table::masked(line));
    let Some(mask) = mask else {
        return parse_list(line);
    };
    let separator = [b';', b'\t']
        .into_iter()
        .find(|&sign| mask.as_bytes().contains(&sign));
    let fields = table::fields(line, separator.unwrap_or(b','));
    if let Some(field) = fields.iter().find(|field| has_two_readings(field)) {
        return Err(text!(
            "{field} may be one number or several heaps; write a number with no separators",
            "{field} — это одно число или несколько куч? Пишите число без разделителей",
            field = quote(field)
        )
        .into());
    }
    parse_list(line)
}

/// Whether a table's field is written as one number may be: `1,200` or `1 200`.
fn has_two_readings(field: &str) -> bool {
    let groups: Vec<_> = field.split([',', ' ']).collect();
    let is_a_number =
        |group: &&str| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    groups.len() > 1 && groups.iter().all(is_a_number) && is_grouped
}

fn parse_list(line: &str) -> Result<Vec<u64>, Refusal> {
    let mut heaps = Vec::new();
    let tokens = line
        .split([' ', '\t', ',', ';'])
        .map(|token| token.trim().trim_matches('"'));
    for token in tokens.filter(|token| !token.is_empty()) {
        let place = heaps.len() + 1;
        let refuse = |found| {
            let wanted = text!(
                "the size of heap {place} ({kind})",
                "размер кучи {place} ({kind})",
                kind = whole_number(0, u64::MAX)
            );
            Refusal::expected(wanted, found)
        };
        if place > 1 && token.len() == 3 && token.starts_with('0') {
            return Err(refuse(text!(
                "{token}, which looks like a group of digits; write a number with no separators",
                "{token} — похоже на группу разрядов; пишите число без разделителей",
                token = quote(token)
            )));
        }
        // A table of floats writes 3 as 3.0.
        let digits = token.strip_suffix(".0").unwrap_or(token);
        heaps.push(digits.parse().map_err(|_| refuse(quote(token)))?);
    }
    Ok(heaps)
}

/// The labelled `rows` in binary, one under another, and `footer` under a rule: its label, and its
/// digit for each bit.
pub fn binary_columns(rows: &[(Text, u64)], footer: Text, digit: impl Fn(u32) -> usize) -> Text {
    let largest = rows.iter().map(|row| row.1).max().unwrap_or(0).max(1);
    let bits = || (0..=largest.ilog2()).rev();
    let number_width = largest.to_string().len();
    let digit_width = bits()
        .map(|bit| digit(bit).to_string().len())
        .max()
        .unwrap_or(1);
    let is_spaced = digit_width > 1 || largest.ilog2() < MAX_SPACED_BITS;
    let width = if is_spaced {
        digit_width + 1
    } else {
        digit_width
    };
    let line = |label: &Text, number: String, digit: &dyn Fn(u32) -> usize| {
        let digits: String = bits()
            .map(|bit| format!("{:>width$}", digit(bit)))
            .collect();
        text!(
            "{label:<11} {number:>number_width$} {digits}",
            "{label:<11} {number:>number_width$} {digits}",
            label
        )
    };
    let mut table = Text::default();
    table.list(
        SHOWN,
        rows.iter().map(|(label, size)| {
            line(label, size.to_string(), &|bit| ((size >> bit) & 1) as usize)
        }),
    );
    table.line(Text::same(format!(
        "  {}",
        "─".repeat(LABEL_AND_SPACES + number_width + width * bits().count())
    )));
    table.list(1, [line(&footer, String::new(), &digit)].into_iter());
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn takes_any_separators_and_refuses_grouped_digits() {
        assert_eq!(parse(" 3,4;\t\"5\" , 0;;").unwrap(), [3, 4, 5, 0]);
        for line in [
            "1 000 000",
            "2,050",
            "\"1,200\",7,9",
            "1 200;7",
            "7\t12,345,678",
            "1\u{a0}500",
            "1.5",
            "-4",
            "18446744073709551616",
        ] {
            assert!(parse(line).is_err(), "{line}");
        }
    }
}
