//! A task that has been read and checked, from its rules or from its text.

use super::statement::{self, Reading, Unread};
use super::{Params, Task};
use crate::ground::Refusal;

/// A task that is ready for [`analyse`](super::analyse).
pub struct Request {
    pub(super) source: Source,
    /// Whether to work out the usual classes even where no question needs them.
    pub(super) wants_classes: bool,
}

/// Where a task comes from: flags, or a pasted text.
pub(super) enum Source {
    /// The parameters are kept because the record repeats them.
    Rules(Params, Task),
    Statement(Reading),
}

impl Request {
    /// The task that these rules and questions state.
    pub fn of_rules(params: &Params) -> Result<Request, Refusal> {
        Ok(Request {
            source: Source::Rules(params.clone(), params.task()?),
            wants_classes: true,
        })
    }

    /// The task that a Russian text states. The `budget` is that of [`Params`].
    ///
    /// ```
    /// use olymp::{Work, stones};
    ///
    /// let text = "Петя и Ваня ходят по очереди, первый ход делает Петя. За один ход можно добавить \
    ///     в кучу один камень или удвоить её. Выигрывает тот, кто первым получит кучу, в которой \
    ///     не менее 29 камней. Вначале в куче S камней, 1 ≤ S ≤ 28. \
    ///     Найдите наименьшее S, при котором Петя выигрывает за один ход.";
    /// let request = stones::Request::of_statement(text, None)?;
    /// let outcome = stones::analyse(&request, &Work::unwatched(1))?;
    /// assert_eq!(outcome.answers(), [Some(vec![15])]);
    /// # Ok::<(), olymp::Refusal>(())
    /// ```
    pub fn of_statement(text: &str, budget: Option<u64>) -> Result<Request, Refusal> {
        let mut reading = statement::read(text)?;
        reading.set_budget(Params::checked_budget(budget)?);
        Ok(Request {
            source: Source::Statement(reading),
            wants_classes: true,
        })
    }

    /// Does what [`Request::of_statement`] does, but keeps what was understood of a refused text.
    pub(crate) fn of_paste(text: &str) -> Result<Request, Unread> {
        Ok(Request {
            source: Source::Statement(statement::read_or_keep(text)?),
            wants_classes: true,
        })
    }

    /// Works out only what the questions need. That is quicker, but the record and the drawing then
    /// lack the table of classes.
    pub fn answers_only(self) -> Request {
        Request {
            wants_classes: false,
            ..self
        }
    }
}

impl std::fmt::Debug for Request {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Request").finish_non_exhaustive()
    }
}
