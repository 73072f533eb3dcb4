//! The lines of a program, kept to a length that a pupil can take in.

use crate::ground::Text;

/// A longer program loses its empty lines, and then has several statements on a line.
const MAX_LINES: usize = 45;

/// A line of code, perhaps with a comment. Code has a language where it prints a name.
struct Line {
    code: Text,
    comment: Option<Text>,
}

impl Line {
    /// Whether it is a simple statement of the top level, which `;` may join to another.
    fn is_simple(&self) -> bool {
        ["starts = ", "found = ", "print("]
            .iter()
            .any(|it| self.code.en().starts_with(it))
    }
}

#[derive(Default)]
pub struct Listing(Vec<Line>);

impl Listing {
    pub fn code(&mut self, code: impl AsRef<str>) {
        for line in code.as_ref().lines() {
            self.said(Text::same(line));
        }
    }

    /// Adds a line of code that differs between the languages.
    pub fn said(&mut self, code: Text) {
        self.0.push(Line {
            code,
            comment: None,
        });
    }

    pub fn commented(&mut self, code: impl ToString, comment: Text) {
        self.0.push(Line {
            code: Text::same(code),
            comment: Some(comment),
        });
    }

    /// Adds an empty line, but not at the top.
    pub fn gap(&mut self) {
        if !self.0.is_empty() {
            self.said(Text::default());
        }
    }

    pub fn append(&mut self, more: Listing) {
        self.0.extend(more.0);
    }

    pub fn has(&self, word: &str) -> bool {
        self.0.iter().any(|line| line.code.en().contains(word))
    }

    pub fn ends_with_a_print(&self) -> bool {
        self.0
            .last()
            .is_some_and(|line| line.code.en().starts_with("print("))
    }

    /// Joins simple statements, from the end, while the program is too long. Each comment keeps its
    /// line unless `drops_comments`.
    fn squeeze(&mut self, drops_comments: bool) {
        for at in (1..self.0.len()).rev() {
            let before = &self.0[at - 1];
            let can_join = before.is_simple() && self.0[at].is_simple();
            if self.0.len() > MAX_LINES && can_join && (drops_comments || before.comment.is_none())
            {
                let next = self.0.remove(at);
                let joined = &mut self.0[at - 1];
                joined.code = Text::join([joined.code.clone(), next.code], "; ");
                joined.comment = next.comment.filter(|_| !drops_comments);
            }
        }
    }

    pub fn text(mut self) -> Text {
        if self.0.len() > MAX_LINES {
            self.0.retain(|line| !line.code.en().is_empty());
        }
        self.squeeze(false);
        self.squeeze(true);
        let lines = self
            .0
            .into_iter()
            .map(|Line { code, comment }| match comment {
                Some(comment) => text!("{code}  # {comment}", "{code}  # {comment}", code, comment),
                None => code,
            });
        Text::join(lines, "\n")
    }
}
