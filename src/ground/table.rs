//! The rows of a table, in which a quoted field may hold any sign.

/// What stands in a masked text for each byte of a quoted field.
const MASK: &str = "q";

fn is_a_border(sign: char) -> bool {
    sign.is_whitespace() || ",;|>→-".contains(sign)
}

/// The same text with letters in place of its quoted fields, byte for byte, so that separators can
/// be looked for. A mark that opens no field, such as that of inches, stays.
pub fn masked(text: &str) -> String {
    let mut masked = String::with_capacity(text.len());
    for (open, _) in text.match_indices('"') {
        let starts_a_field =
            open >= masked.len() && text[..open].chars().next_back().is_none_or(is_a_border);
        if starts_a_field && let Some(length) = quoted_length(&text[open..]) {
            masked.push_str(&text[masked.len()..open]);
            masked.push_str(&MASK.repeat(length));
        }
    }
    masked.push_str(&text[masked.len()..]);
    masked
}

/// The length of the quoted field that starts this text, if it ends as one should.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 1;
    loop {
        length += text[length..].find('"')? + 1;
        match text[length..].chars().next() {
            // A doubled mark stands for itself.
            Some('"') => length += 1,
            next => return next.is_none_or(is_a_border).then_some(length),
        }
    }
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

/// The text without the spaces that follow a separator, which would hide a quoted field's start.
pub fn unspaced(text: &str, separator: char) -> String {
    let mask = masked(text);
    let mut kept = String::with_capacity(text.len());
    let mut start = 0;
    for field in mask.split_inclusive(separator) {
        let field_text = &text[start..start + field.len()];
        kept.push_str(if start == 0 {
            field_text
        } else {
            field_text.trim_start_matches(' ')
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
