//! The error that every part returns when it gives no answer.

use super::{Text, parameter, quote};

/// How like a known name a mistyped one must be, from 0 to 1, for that name to be suggested.
const LIKENESS_TO_SUGGEST: f64 = 0.7;

/// Why a request got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefusalKind {
    /// The input is malformed, out of its range, or contradicts itself.
    BadInput,
    /// The input is sound, but the job is larger than olymp takes on.
    PastLimit,
    /// A search used up its budget, so the answer is not known. A larger budget may find it.
    BudgetSpent,
    /// The [`Work`](crate::Work) was cancelled.
    Cancelled,
    /// The input is not at fault: the machine failed, as it does when a disk is full.
    System,
}

/// The reason why a request got no answer: its kind, the place at fault, and a message.
///
/// ```
/// use olymp::{RefusalKind, Work, games};
///
/// let mut request = games::Request::default();
/// request.level = Some(9);
/// let refusal = games::play("chess", &request, &Work::unwatched(1)).unwrap_err();
/// assert_eq!(refusal.kind(), RefusalKind::BadInput);
/// assert_eq!(refusal.parameter(), Some("level"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub(crate) kind: RefusalKind,
    pub(crate) parameter: Option<&'static str>,
    /// The line of the input, from 1. Which input it was is known only to the front end.
    pub(crate) line: Option<usize>,
    pub(crate) reason: Text,
}

impl Refusal {
    /// What kind of refusal this is.
    pub fn kind(&self) -> RefusalKind {
        self.kind
    }

    /// The parameter to change, if one is at fault. It is named as its flag is, without the dashes.
    pub fn parameter(&self) -> Option<&'static str> {
        self.parameter
    }

    /// The line of the input that is at fault, from 1, if the input has lines.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What was wrong and what to do. [`Text::renamed`] gives its parameters other names.
    pub fn message(&self) -> &Text {
        &self.reason
    }

    /// Refuses a sound input for its size.
    pub(crate) fn past_limit(reason: Text) -> Refusal {
        Refusal {
            kind: RefusalKind::PastLimit,
            parameter: None,
            ..reason.into()
        }
    }

    /// Gives up a search that the parameter `budget` could prolong.
    pub(crate) fn budget_spent(reason: Text) -> Refusal {
        Refusal {
            kind: RefusalKind::BudgetSpent,
            parameter: Some("budget"),
            ..reason.into()
        }
    }

    pub(crate) fn cancelled() -> Refusal {
        let reason = Text::fixed("the work was cancelled", "работа отменена");
        Refusal {
            kind: RefusalKind::Cancelled,
            ..reason.into()
        }
    }

    pub(crate) fn expected(wanted: Text, found: Text) -> Refusal {
        text!(
            "expected {wanted}; found {found}",
            "ожидается {wanted}; найдено: {found}",
            wanted,
            found
        )
        .into()
    }

    /// Refuses a `name` that is none of the `known`, and suggests the likeliest. The message opens
    /// with `what`.
    pub(crate) fn unknown(what: Text, name: &str, known: &[&str]) -> Refusal {
        let likeness =
            |candidate: &str| strsim::jaro(&name.to_lowercase(), &candidate.to_lowercase());
        let nearest = known
            .iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let advice = match nearest.filter(|nearest| likeness(nearest) > LIKENESS_TO_SUGGEST) {
            Some(nearest) => text!(
                "did you mean {it}?",
                "может быть, {it}?",
                it = quote(nearest)
            ),
            None => text!(
                "choose from: {all}",
                "есть такие: {all}",
                all = Text::same(known.join(", "))
            ),
        };
        text!(
            "{what} {name}; {advice}",
            "{what} {name}; {advice}",
            what,
            name = quote(name),
            advice
        )
        .into()
    }

    pub(crate) fn of_kind(self, kind: RefusalKind) -> Refusal {
        Refusal { kind, ..self }
    }

    pub(crate) fn at_line(self, line: usize) -> Refusal {
        Refusal {
            line: Some(line),
            ..self
        }
    }

    /// Puts a file's name, and the line, before the reason.
    pub(crate) fn in_file(self, name: &str) -> Refusal {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        Refusal { line: None, ..self }.within(Text::same(format!("{name}{line}")))
    }

    /// Blames the value of a parameter, and puts its name before the reason.
    pub(crate) fn in_parameter(self, name: &'static str) -> Refusal {
        Refusal {
            parameter: Some(name),
            ..self
        }
        .within(parameter(name))
    }

    /// Says which key, move or item the fault is in.
    pub(crate) fn within(self, place: Text) -> Refusal {
        let reason = text!(
            "{place}: {reason}",
            "{place}: {reason}",
            place,
            reason = self.reason
        );
        Refusal { reason, ..self }
    }
}

/// The words for what a numeric field takes.
pub fn whole_number(least: impl std::fmt::Display, most: impl std::fmt::Display) -> Text {
    text!(
        "a whole number from {least} to {most}",
        "целое число от {least} до {most}"
    )
}

/// A bare message refuses bad input, and blames the first parameter that it names.
impl From<Text> for Refusal {
    fn from(reason: Text) -> Refusal {
        Refusal {
            kind: RefusalKind::BadInput,
            parameter: reason.first_parameter(),
            line: None,
            reason,
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.reason.en())
    }
}

impl std::error::Error for Refusal {}
