//! Keeps users' text in a CSV file from being run by a spreadsheet.

/// A plus sign and at least this many digits are a telephone number.
pub const TELEPHONE_DIGITS: usize = 10;

/// Whether a spreadsheet would run this text as a formula. A lone minus and a telephone number are
/// safe.
fn looks_like_a_formula(text: &str) -> bool {
    let is_telephone = text.strip_prefix('+').is_some_and(|digits| {
        digits.len() >= TELEPHONE_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit())
    });
    let is_harmless = text == "-" || is_telephone;
    !is_harmless
        && text
            .trim_start_matches(['\'', ' '])
            .starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A user's text for CSV, after an apostrophe if a spreadsheet would run it.
pub fn guarded(raw: &str) -> String {
    if looks_like_a_formula(raw) {
        format!("'{raw}")
    } else {
        raw.to_owned()
    }
}

/// A field of a CSV file without the apostrophe that [`guarded`] would have put there.
pub fn unguarded(field: &str) -> &str {
    field
        .strip_prefix('\'')
        .filter(|rest| looks_like_a_formula(rest))
        .unwrap_or(field)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_is_guarded_and_comes_back_whole() {
        for formula in ["=1+1", " @a", "-2+3", "+7", "'=1", "\tx"] {
            assert_eq!(guarded(formula), format!("'{formula}"));
            assert_eq!(unguarded(&guarded(formula)), formula);
        }
        for text in ["-", "+79001234567", "a=b", "'tis"] {
            assert_eq!(guarded(text), text);
            assert_eq!(unguarded(text), text);
        }
    }
}
