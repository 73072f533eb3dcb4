//! The verdicts of a contest, with their codes and names.

use serde::Serialize;

use crate::ground::Text;
use crate::problems::Rejection;

/// What a run comes to. It is serialised as its code.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Verdict {
    Ok,
    WrongAnswer,
    Presentation,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
    /// A checker has given a part of the test's points.
    Partial,
    /// A jury's program has failed, so nothing is known of the pupil's.
    JuryError,
}

impl From<Verdict> for &str {
    fn from(verdict: Verdict) -> &'static str {
        ["OK", "WA", "PE", "TL", "ML", "RE", "CE", "PT", "JE"][verdict as usize]
    }
}

impl Verdict {
    /// The two letters that contests use, such as `WA`.
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The verdict in words.
    pub fn name(self) -> Text {
        match self {
            Verdict::Ok => text!("accepted", "принято"),
            Verdict::WrongAnswer => text!("wrong answer", "неверный ответ"),
            Verdict::Presentation => text!("badly formed output", "неверный формат вывода"),
            Verdict::TimeLimit => text!("too slow", "превышено время"),
            Verdict::MemoryLimit => text!("too much memory", "превышена память"),
            Verdict::RuntimeError => text!("runtime error", "ошибка выполнения"),
            Verdict::CompileError => text!("does not compile", "ошибка компиляции"),
            Verdict::Partial => text!("partly right", "частично верно"),
            Verdict::JuryError => text!("the jury's error", "ошибка жюри"),
        }
    }

    /// The verdict and the reason for an answer that a checker has rejected.
    pub fn of_rejection(rejection: Rejection) -> (Verdict, Text) {
        match rejection {
            Rejection::Wrong(reason) => (Verdict::WrongAnswer, reason),
            Rejection::Malformed(reason) => (Verdict::Presentation, reason),
        }
    }
}
