//! What a program may use, what it has used, and the verdict that follows from the two.

use std::io::{PipeReader, Read};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use signal_hook::low_level::signal_name;

use crate::ground::{Refusal, Text, quote};
use crate::judge::Verdict;

/// How often a running program's time and memory are looked at.
pub(super) const TICK: Duration = Duration::from_millis(20);
/// So many bytes are kept of the start of stderr, and as many of its end.
const STDERR_KEPT: usize = 4096;

/// The most that one run may use.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limits {
    /// The processor time, which does not count waiting.
    pub seconds: f64,
    pub memory_mb: f64,
    pub output_mb: f64,
}

impl Limits {
    /// The limits of a jury's program: a checker, a validator or a generator.
    pub const JURY: Limits = Limits {
        seconds: 10.0,
        memory_mb: 2048.0,
        output_mb: 2048.0,
    };

    /// The longest time and the most megabytes that a limit may be.
    pub const MAX_SECONDS: f64 = 3600.0;
    pub const MAX_MB: f64 = 65_536.0;

    /// Reads a limit, which is above 0 and up to `most`, with a decimal point or comma.
    pub fn amount(given: &str, most: f64) -> Result<f64, Refusal> {
        let amount = given.replace(',', ".").parse().ok();
        let amount = amount.filter(|&amount| amount > 0.0 && amount <= most);
        amount.ok_or_else(|| {
            let wanted = text!(
                "a number above 0, up to {most}",
                "число больше 0 и не больше {most}"
            );
            Refusal::expected(wanted, quote(given))
        })
    }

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
    /// Whether that peak is past the limit, with the room that its language is allowed.
    pub is_past_memory: bool,
    /// Whether it was stopped for outlasting [`Limits::wall_seconds`].
    pub is_overdue: bool,
    pub exit_code: Option<i32>,
    pub signal: Option<i32>,
    /// The start and the end of what it wrote to stderr.
    pub stderr: String,
}

impl Usage {
    /// The limit that the run has passed, or its crash. `None` means that it ended well.
    pub fn fault(&self, limits: Limits) -> Option<(Verdict, Text)> {
        self.excess(limits).or_else(|| self.crash())
    }

    /// The limit that the run has passed, if any.
    pub fn excess(&self, limits: Limits) -> Option<(Verdict, Text)> {
        let Limits {
            seconds, memory_mb, ..
        } = limits;
        if self.is_past_memory {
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
                "the clock stopped it, not its processor time: after {wall:.1} s it had worked \
                 for only {worked:.1}, so it was waiting, perhaps for more input",
                "программа остановлена по часам, а не по процессорному времени: из {wall:.1} с \
                 она работала лишь {worked:.1}, то есть ждала — возможно, ввода"
            );
            return Some((Verdict::TimeLimit, reason));
        }
        None
    }

    fn crash(&self) -> Option<(Verdict, Text)> {
        let reason = match self.exit_code {
            Some(0) => return None,
            Some(code) if code < 0 => crash_reason(&format!("{code:#X}")),
            Some(code) => text!(
                "it ended with exit code {code}",
                "программа завершилась с кодом {code}"
            ),
            None => crash_reason(self.signal.and_then(signal_name).unwrap_or("?")),
        };
        Some((Verdict::RuntimeError, reason))
    }
}

/// Names the signal or the Windows exception that ended a program, and its usual cause.
fn crash_reason(name: &str) -> Text {
    let cause = match name {
        "SIGSEGV" | "SIGBUS" | "0xC0000005" => text!(
            ": a bad index or pointer, or too deep a recursion",
            ": неверный индекс или указатель либо слишком глубокая рекурсия"
        ),
        "0xC00000FD" => text!(": too deep a recursion", ": слишком глубокая рекурсия"),
        "SIGFPE" | "0xC0000094" => text!(": a division by zero", ": деление на ноль"),
        _ => Text::default(),
    };
    text!(
        "it crashed with {name}{cause}",
        "программа упала с {name}{cause}",
        cause
    )
}

/// Reads a block of stderr, and keeps only the start and the end of all that was read. Returns
/// whether there may be more.
pub(super) fn take_some(mut errors: &PipeReader, kept: &mut Vec<u8>) -> bool {
    let mut block = [0; 1 << 14];
    let length = errors.read(&mut block).unwrap_or(0);
    kept.extend(&block[..length]);
    if kept.len() > 2 * STDERR_KEPT {
        kept.drain(STDERR_KEPT..kept.len() - STDERR_KEPT);
    }
    length > 0
}
