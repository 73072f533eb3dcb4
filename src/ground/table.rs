//! The rows of a table, in which a quoted field may hold any sign.

use super::Refusal;

/// What stands in a masked text for each byte of a quoted field.
const MASK: &str = "q";

/// Whether a quoted field may stand beside this sign, in a table whose separator is not known.
fn is_a_usual_border(sign: char) -> bool {
    sign.is_whitespace() || ",;|>→-".contains(sign)
}

/// The same text with letters in place of its quoted fields, byte for byte, so that separators can
/// be looked for. A mark that opens no field, such as that of inches, stays.
pub fn masked(text: &str) -> String {
    masked_between(text, is_a_usual_border)
}

/// Does what [`masked`] does, in a table that is known to have this separator.
pub fn masked_beside(text: &str, separator: char) -> String {
    masked_between(text, |sign| sign == separator || is_a_usual_border(sign))
}

fn masked_between(text: &str, is_a_border: impl Fn(char) -> bool) -> String {
    let mut masked = String::with_capacity(text.len());
    for (open, _) in text.match_indices('"') {
        let starts_a_field =
            open >= masked.len() && text[..open].chars().next_back().is_none_or(&is_a_border);
        if starts_a_field
            && let Some(length) = quoted_length(&text[open..])
            && text[open + length..]
                .chars()
                .next()
                .is_none_or(&is_a_border)
        {
            masked.push_str(&text[masked.len()..open]);
            masked.push_str(&MASK.repeat(length));
        }
    }
    masked.push_str(&text[masked.len()..]);
    masked
}

/// The length of the quoted field that starts this text, with both its marks, if it is closed.
pub fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 1;
    loop {
        length += text[length..].find('"')? + 1;
        if !text[length..].starts_with('"') {
            return Some(length);
        }
        // A doubled mark stands for itself.
        length += 1;
    }
}

/// The refusal of a quoted field that starts on this line and is not closed.
pub fn unclosed_field(line: usize) -> Refusal {
    let reason = text!(
        "a field opens with a quotation mark here, and does not end with one",
        "здесь поле начинается с кавычки, а заканчивается не ею"
    );
    Refusal::from(reason).at_line(line)
}

/// Refuses a quoted field that does not end properly. The reader takes a stray quotation mark
/// silently, and may then swallow whole rows.
pub fn check_quotes(text: &str, separator: char) -> Result<(), Refusal> {
    let ends_a_field = |&end: &usize| {
        let rest = text[end..].trim_start_matches(' ');
        rest.is_empty() || rest.starts_with([separator, '\n'])
    };
    let mut checked = 0;
    for (open, _) in text.match_indices('"') {
        if open < checked || (open > 0 && !text[..open].ends_with([separator, '\n'])) {
            continue;
        }
        checked = quoted_length(&text[open..])
            .map(|length| open + length)
            .filter(ends_a_field)
            .ok_or_else(|| unclosed_field(text[..open].matches('\n').count() + 1))?;
    }
    Ok(())
}

/// A reader that takes no row for a header, and rows of any length.
pub fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The fields of one row, without the spaces around them.
pub fn fields(row: &str, separator: u8) -> Vec<String> {
    let tidy = |field: &str| field.trim().to_owned();
    // Most rows have no quoted field, and a reader costs more than such a row.
    if !row.contains('"') {
        return row.split(char::from(separator)).map(tidy).collect();
    }
    let row = unspaced(row, separator.into());
    let record = reader(row.trim_start_matches(' '), separator)
        .into_records()
        .flatten()
        .next();
    record.iter().flatten().map(tidy).collect()
}

/// The text without the space that follows each separator. Before a quoted field all the spaces
/// go, since they would hide its start.
pub fn unspaced(text: &str, separator: char) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut start = 0;
    for masked_field in masked_beside(text, separator).split_inclusive(separator) {
        let field = &text[start..start + masked_field.len()];
        let trimmed = field.trim_start_matches(' ');
        kept.push_str(if start == 0 {
            field
        } else if trimmed.starts_with('"') {
            trimmed
        } else {
            field.strip_prefix(' ').unwrap_or(field)
        });
        start += field.len();
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_quoted_fields_are_masked() {
        assert_eq!(masked("a,\"b,\"\"ё\",c"), "a,qqqqqqqq,c");
        assert_eq!(masked("24\"\na;b\n\"c\";d"), "24\"\na;b\nqqq;d");
        assert_eq!(masked("24 \"\na;\"c\""), "24 \"\na;qqq");
        assert_eq!(
            fields(" \"a, b\", \"c\"\"\" ,d", b','),
            ["a, b", "c\"", "d"]
        );
    }
}
