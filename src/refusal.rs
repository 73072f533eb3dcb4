//! The error that every part returns for bad input, or for input past a limit.

use crate::i18n::{Text, quote};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// The line of the input, from 1. Which input it was is known only to the command line.
    pub line: Option<usize>,
    pub reason: Text,
}

impl Refusal {
    pub fn expected(wanted: Text, found: Text) -> Refusal {
        text!("expected {wanted}; found {found}", "ожидается {wanted}; найдено: {found}", wanted, found)
            .into()
    }

    /// `name` is no known `kind` of thing; suggests the likeliest one.
    pub fn unknown(kind: Text, name: &str, known: &[&str]) -> Refusal {
        let likeness = |candidate: &str| strsim::jaro(&name.to_lowercase(), &candidate.to_lowercase());
        let nearest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let advice = match nearest.filter(|nearest| likeness(nearest) > 0.7) {
            Some(nearest) => text!("did you mean {it}?", "может быть, {it}?", it = quote(nearest)),
            None => text!("choose from: {all}", "есть такие: {all}", all = Text::same(known.join(", "))),
        };
        text!("{kind} {name}; {advice}", "{kind} {name}; {advice}", kind, name = quote(name), advice).into()
    }

    pub fn at_line(self, line: usize) -> Refusal {
        Refusal { line: Some(line), ..self }
    }

    /// Puts a file's name, and the line, before the reason.
    pub fn in_file(self, name: &str) -> Refusal {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        Refusal::from(self.reason).within(Text::same(format!("{name}{line}")))
    }

    /// Says which flag, key or item the fault is in.
    pub fn within(self, place: Text) -> Refusal {
        let reason = text!("{place}: {reason}", "{place}: {reason}", place, reason = self.reason);
        Refusal { reason, line: self.line }
    }
}

/// What a numeric field takes.
pub fn whole_number(least: impl std::fmt::Display, most: impl std::fmt::Display) -> Text {
    text!("a whole number from {least} to {most}", "целое число от {least} до {most}")
}

impl From<Text> for Refusal {
    fn from(reason: Text) -> Refusal {
        Refusal { line: None, reason }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.reason.en())
    }
}

impl std::error::Error for Refusal {}
