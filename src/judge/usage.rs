//! What a program may use, what it has used, and the verdict that follows from the two.

use serde::{Deserialize, Serialize};
use signal_hook::low_level::signal_name;

use super::Verdict;
use crate::ground::Text;

/// The most that one run may use.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limits {
    /// The processor time, which does not count waiting.
    pub seconds: f64,
    pub memory_mb: f64,
    pub output_mb: f64,
}

impl Limits {
    /// The time by the clock after which a program that waits instead of working is ended. It
    /// leaves room for a busy machine.
    pub fn wall_seconds(self) -> f64 {
        2.0 * self.seconds + 1.0
    }

    /// The limit on output, in bytes.
    pub fn output_bytes(self) -> u64 {
        (self.output_mb * f64::from(1 << 20)) as u64
    }
}

/// What one run has used, and how it ended.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Usage {
    /// The processor time of all its processes.
    pub seconds: f64,
    /// The peak of resident memory.
    pub memory_mb: f64,
    /// Whether it was stopped for outlasting [`Limits::wall_seconds`].
    pub is_overdue: bool,
    pub exit_code: Option<i32>,
    pub signal: Option<i32>,
    /// The start and the end of what it wrote to stderr.
    pub stderr: String,
}

impl Usage {
    /// The limit that the run has passed, or its crash. `None` means that it ended well.
    pub(super) fn fault(&self, limits: Limits) -> Option<(Verdict, Text)> {
        let Limits {
            seconds, memory_mb, ..
        } = limits;
        if self.memory_mb > memory_mb {
            let reason = text!(
                "it took more than {memory_mb} MB",
                "занято больше {memory_mb} МБ"
            );
            return Some((Verdict::MemoryLimit, reason));
        }
        if self.seconds > seconds {
            let reason = text!(
                "it worked for more than {seconds} s",
                "работа заняла больше {seconds} с"
            );
            return Some((Verdict::TimeLimit, reason));
        }
        if self.is_overdue {
            let wall = limits.wall_seconds();
            let worked = self.seconds;
            let reason = text!(
                "it had not ended after {wall:.1} s, of which it worked for {worked:.1}",
                "программа не завершилась за {wall:.1} с, из которых работала {worked:.1}"
            );
            return Some((Verdict::TimeLimit, reason));
        }
        let reason = match self.exit_code {
            Some(0) => return None,
            Some(code) => text!(
                "it ended with exit code {code}",
                "программа завершилась с кодом {code}"
            ),
            None => crash_reason(self.signal),
        };
        Some((Verdict::RuntimeError, reason))
    }
}

/// Names the signal that killed a program, and the mistake that usually raises it.
fn crash_reason(signal: Option<i32>) -> Text {
    let name = signal.and_then(signal_name).unwrap_or("?");
    let cause = match name {
        "SIGSEGV" | "SIGBUS" => text!(
            ": a bad index or pointer, or too deep a recursion",
            ": неверный индекс или указатель либо слишком глубокая рекурсия"
        ),
        "SIGFPE" => text!(": a division by zero", ": деление на ноль"),
        _ => Text::default(),
    };
    text!(
        "it crashed with {name}{cause}",
        "программа упала с {name}{cause}",
        cause
    )
}
