//! Counts a search's work against its budget. Work is counted and not timed, so a budget stops at
//! the same place every time.

use crate::expression::Fault;
use crate::ground::{Refusal, Work, parameter};

/// A unit is about one step along a table, which takes about a nanosecond.
const UNITS_IN_A_SECOND: u64 = 1_000_000_000;
const UNITS_BETWEEN_REPORTS: u64 = UNITS_IN_A_SECOND / 50;
/// How much memory each second of a budget allows, beside the table.
const BYTES_IN_A_SECOND: u64 = 5 << 20;

pub struct Effort {
    spent: u64,
    next_report: u64,
    most: u64,
    most_bytes: u64,
    /// How many positions are done, and of how many; 0 if that is not known.
    pub progress: [u64; 2],
    work: Work,
}

impl Effort {
    pub fn new(seconds: u64, work: &Work) -> Effort {
        Effort {
            spent: 0,
            next_report: 0,
            most: seconds.saturating_mul(UNITS_IN_A_SECOND),
            most_bytes: seconds.saturating_mul(BYTES_IN_A_SECOND),
            progress: [0; 2],
            work: work.clone(),
        }
    }

    /// The same room in memory, and only so many milliseconds of work.
    pub fn hurried(self, milliseconds: u64) -> Effort {
        Effort {
            most: milliseconds * (UNITS_IN_A_SECOND / 1000),
            ..self
        }
    }

    #[inline(always)]
    pub fn spend(&mut self, units: u64) -> Result<(), Fault> {
        self.spent = self.spent.saturating_add(units);
        if self.spent < self.next_report {
            Ok(())
        } else {
            self.report()
        }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Fault> {
        if self.spent > self.most {
            return Err(Fault::OverBudget);
        }
        self.next_report = self.spent.saturating_add(UNITS_BETWEEN_REPORTS);
        let [done, total] = self.progress;
        self.work.report(done, total).map_err(|_| Fault::Cancelled)
    }

    /// Refuses to hold this much memory if it is past the budget.
    pub fn hold(&self, bytes: usize) -> Result<(), Fault> {
        if bytes as u64 > self.most_bytes {
            Err(Fault::OverBudget)
        } else {
            Ok(())
        }
    }

    /// A fault in the words of an impartial game.
    pub fn refusal(fault: Fault) -> Refusal {
        match fault {
            Fault::OverBudget => Refusal::budget_spent(text!(
                "the search is past its budget; see that every game ends, take smaller positions, \
                 or raise {budget}",
                "перебор вышел за бюджет; проверьте, что игра всегда кончается, уменьшите позиции \
                 или увеличьте {budget}",
                budget = parameter("budget")
            )),
            Fault::Overflow => Refusal::past_limit(text!(
                "overflow: a number passes 2^63",
                "переполнение: число превысило 2^63"
            )),
            Fault::DivisionByZero => text!(
                "division by zero; guard it, as in '[a/b] if b>0'",
                "деление на ноль; добавьте условие, например «[a/b] if b>0»"
            )
            .into(),
            Fault::StepNotPositive => text!(
                "a step must be above zero; guard it, as in 'step max(b,1)'",
                "шаг должен быть больше нуля; напишите, например, «step max(b,1)»"
            )
            .into(),
            _ => fault.into(),
        }
    }
}
