//! Finding a piece of text. One with no capitals matches in either case.

use std::ops::Range;

use memchr::memmem;

use super::Buffer;

/// So many characters are searched at a time, so a near match is found as fast in any file.
const WINDOW: usize = 1 << 16;

impl Buffer {
    /// The first match that starts at `from` or later, or the last that starts earlier; it wraps
    /// around.
    pub fn find(&self, wanted: &str, from: usize, is_forward: bool) -> Option<Range<usize>> {
        let length = wanted.chars().count();
        if length == 0 {
            return None;
        }
        let folds = !wanted.contains(char::is_uppercase) && wanted.contains(char::is_lowercase);
        let windows = |part: Range<usize>| {
            part.clone()
                .step_by(WINDOW)
                .map(move |at| at..part.end.min(at + WINDOW))
        };
        let mut windows: Vec<_> = windows(from..self.end()).chain(windows(0..from)).collect();
        if !is_forward {
            windows.reverse();
        }
        let search = if is_forward {
            memmem::find
        } else {
            memmem::rfind
        };
        for starts in windows {
            let mut text = self.text(starts.start..self.end().min(starts.end + length - 1));
            if folds {
                text = small(&text);
            }
            if let Some(byte) = search(text.as_bytes(), wanted.as_bytes()) {
                let start = starts.start + text[..byte].chars().count();
                return Some(start..start + length);
            }
        }
        None
    }
}

/// The text in small letters, a character for each character, so that places stay.
fn small(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.chars()
        .map(|c| {
            if c.is_uppercase() {
                c.to_lowercase().next().unwrap_or(c)
            } else {
                c
            }
        })
        .collect()
}
