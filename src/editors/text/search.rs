//! Finding and replacing a piece of text. One with no capitals matches in either case.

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
        let folds = folds(wanted);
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

    /// Replaces every match from `from` to the end, as one step of undo. Returns how many there
    /// were, and the place after the last.
    pub fn replace_all(&mut self, wanted: &str, new: &str, from: usize) -> (usize, usize) {
        let Some(first) = self.find(wanted, from, true).filter(|it| it.start >= from) else {
            return (0, from);
        };
        let text = self.text(first.start..self.end());
        let folded = folds(wanted).then(|| small(&text));
        let mut gaps = folded.as_ref().unwrap_or(&text).split(wanted).peekable();
        let mut chars = text.chars();
        let mut replaced = String::new();
        let mut end = first.start;
        let mut count = 0;
        // What follows the last match stays as it is.
        while let Some(gap) = gaps.next().filter(|_| gaps.peek().is_some()) {
            let kept = gap.chars().count();
            replaced.extend(chars.by_ref().take(kept));
            replaced += new;
            chars.nth(first.len() - 1);
            end += kept + first.len();
            count += 1;
        }
        (count, self.replace(first.start..end, &replaced))
    }
}

/// Whether this text matches in either case.
fn folds(wanted: &str) -> bool {
    !wanted.contains(char::is_uppercase) && wanted.contains(char::is_lowercase)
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
