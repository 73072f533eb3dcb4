//! Word wrap for a terminal.

use unicode_width::UnicodeWidthStr;

/// Text broken into lines of at most `columns` columns, where its words allow.
pub fn wrapped(text: &str, columns: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut words = paragraph.split(' ');
        let mut line = words.next().unwrap_or_default().to_owned();
        for word in words {
            if line.width() + " ".len() + word.width() <= usize::from(columns) {
                line.push(' ');
            } else {
                lines.push(std::mem::take(&mut line));
            }
            line.push_str(word);
        }
        lines.push(line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_at_line_ends() {
        assert_eq!(
            wrapped("раз два три\n\nдлиннейшее а", 7),
            ["раз два", "три", "", "длиннейшее", "а"]
        );
    }

    #[test]
    fn a_wide_character_takes_two_columns_and_an_accent_none() {
        assert_eq!(wrapped("漢字 漢字", 8), ["漢字", "漢字"]);
        assert_eq!(wrapped("e\u{301}e\u{301} ab", 5), ["e\u{301}e\u{301} ab"]);
    }
}
