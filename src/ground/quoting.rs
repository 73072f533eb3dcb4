//! Users' text inside a message: disarmed, and cut to a length that fits.

use super::Text;

/// Whether a character commands a terminal, or changes the text around it unseen.
pub fn is_hidden(c: char) -> bool {
    let has_no_width = matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let turns_the_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || has_no_width || turns_the_text
}

/// A user's text with control characters spelled out, so that it cannot command the terminal.
pub fn printable(raw: &str) -> String {
    let mut shown = String::with_capacity(raw.len());
    for c in raw.chars() {
        if is_hidden(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// The first `length` characters of a user's text, made printable.
pub fn excerpt(raw: &str, length: usize) -> String {
    match raw.char_indices().nth(length) {
        Some((cut, _)) => printable(&raw[..cut]) + "…",
        None => printable(raw),
    }
}

/// The start of a user's text, in quotation marks.
pub fn quote(raw: &str) -> Text {
    let shown = excerpt(raw, 48);
    text!("'{shown}'", "«{shown}»")
}

/// The first `shown` items with `separator` between them, and an ellipsis if there are more.
pub fn listed<T: ToString>(
    items: impl IntoIterator<Item = T>,
    separator: &str,
    shown: usize,
) -> String {
    let mut items = items.into_iter();
    let mut parts: Vec<String> = items
        .by_ref()
        .take(shown)
        .map(|item| item.to_string())
        .collect();
    parts.extend(items.next().map(|_| "…".to_owned()));
    parts.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoting_disarms_and_shortens() {
        assert_eq!(quote("a\x1b[2J").en(), r"'a\u{1b}[2J'");
        assert_eq!(excerpt("щука", 2), "щу…");
    }
}
