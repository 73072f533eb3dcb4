//! Why a program has crashed, from what it said last.

use super::Usage;
use crate::ground::{Text, excerpt};
use crate::judge::Verdict;

/// Free Pascal's runtime error for a file that is not there.
pub const NO_SUCH_FILE: i32 = 2;
/// Free Pascal's runtime error for memory that the system has refused.
const HEAP_OVERFLOW: i32 = 203;
/// What Python, C++, Java, Rust and JavaScript say when they get no more memory.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "java.lang.OutOfMemoryError",
    "memory allocation of",
    "heap out of memory",
];
/// The most characters of the last line of stderr that a reason quotes.
const MOST_QUOTED: usize = 120;

/// Free Pascal's number for a runtime error, which it prints and exits with.
pub fn pascal_error(usage: &Usage, output: Option<&str>) -> Option<i32> {
    let is_announced = |code: &i32| {
        let notice = format!("Runtime error {code} at");
        output
            .into_iter()
            .chain([usage.stderr.as_str()])
            .any(|said| said.contains(&notice))
    };
    usage.exit_code.filter(is_announced)
}

fn in_words(pascal_error: i32) -> Option<Text> {
    Some(match pascal_error {
        NO_SUCH_FILE => text!("no such file", "файл не найден"),
        106 => text!("what it read is not a number", "прочитано не число"),
        200 => text!("a division by zero", "деление на ноль"),
        201 => text!("a value out of its range", "значение вне диапазона"),
        202 => text!("too deep a recursion", "слишком глубокая рекурсия"),
        205 | 215 => text!("an overflow", "переполнение"),
        207 => text!(
            "an invalid operation on real numbers",
            "недопустимое действие с вещественными числами"
        ),
        216 => text!("a bad index or pointer", "неверный индекс или указатель"),
        _ => return None,
    })
}

/// Adds its cause to a runtime error. Memory that the system has refused counts as too much memory.
pub fn diagnosed(
    (verdict, reason): (Verdict, Text),
    usage: &Usage,
    output: Option<&str>,
) -> (Verdict, Text) {
    if verdict != Verdict::RuntimeError {
        return (verdict, reason);
    }
    if OUT_OF_MEMORY.iter().any(|said| usage.stderr.contains(said)) {
        return out_of_memory();
    }
    let cause = match pascal_error(usage, output) {
        Some(HEAP_OVERFLOW) => return out_of_memory(),
        Some(code) => in_words(code),
        None => last_words(&usage.stderr).map(|line| Text::same(excerpt(line, MOST_QUOTED))),
    };
    (verdict, Text::join([reason].into_iter().chain(cause), ": "))
}

/// The last line of stderr, leaving out Java's list of calls and Rust's advice.
fn last_words(stderr: &str) -> Option<&str> {
    let is_trace = |line: &str| {
        ["at ", "... ", "note: "]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let mut lines = stderr.lines().map(str::trim);
    lines.rfind(|line| !line.is_empty() && !is_trace(line))
}

fn out_of_memory() -> (Verdict, Text) {
    (
        Verdict::MemoryLimit,
        text!(
            "it asked for more memory than there is",
            "запрошено больше памяти, чем есть"
        ),
    )
}
