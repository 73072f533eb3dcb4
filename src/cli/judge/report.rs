//! Telling how a program has done.

use crate::ground::{Text, excerpt};
use crate::judge::{Limits, Outcome, Score, Test};
use crate::problems::AnyProblem;

const LINES_SHOWN: usize = 22;
const STDERR_LINES_SHOWN: usize = 8;
const LINE_WIDTH: usize = 75;
/// The most bytes of an input or an output that go into JSON.
const MAX_JSON_BYTES: usize = 1 << 20;

/// The line that opens a report: the problem and its limits.
pub fn heading(
    problem: &dyn AnyProblem,
    Limits {
        seconds, memory_mb, ..
    }: Limits,
) -> Text {
    let letter = problem.info().letter;
    let name = problem.info().name;
    text!(
        "{letter}. {name}: {seconds} s and {memory_mb} MB for a test",
        "{letter}. {name}: {seconds} с и {memory_mb} МБ на тест"
    )
}

/// The sentence that says how the points are given.
pub fn marking(Score { points, bonus, .. }: Score) -> Text {
    let shared = points - bonus;
    text!(
        "The tests share {shared} points, and passing all adds {bonus}.",
        "Баллов за тесты: {shared}; за прохождение всех — ещё {bonus}."
    )
}

/// The start of a text, indented and safe for a terminal.
fn block(title: Text, content: &str) -> Text {
    let mut block = title;
    for line in content.lines().take(LINES_SHOWN) {
        block.line(Text::same(format!("  {}", excerpt(line, LINE_WIDTH))));
    }
    let count = content.lines().count();
    if count == 0 {
        block.push(&text!(" nothing", " пусто"));
    } else if count > LINES_SHOWN {
        let more = count - LINES_SHOWN;
        block.line(text!("  … and {more} more", "  … и ещё {more}"));
    }
    block
}

/// The account of a failed test: the verdict, the input, a right answer and what the program
/// printed.
pub fn failure(test: &Test, outcome: &Outcome) -> Text {
    let reason = outcome.reason.clone().unwrap_or_default();
    let mut account = text!(
        "{verdict}: {reason}",
        "{verdict}: {reason}",
        verdict = outcome.verdict.name().capitalised(),
        reason
    );
    account.line(block(text!("Input:", "Ввод:"), &test.input));
    account.line(block(
        text!("A right answer:", "Верный ответ:"),
        &test.solved.to_string(),
    ));
    account.line(block(
        text!("The program's output:", "Вывод программы:"),
        &outcome.output,
    ));
    let errors: Vec<_> = outcome.usage.stderr.lines().collect();
    if !errors.is_empty() {
        let last = errors[errors.len().saturating_sub(STDERR_LINES_SHOWN)..].join("\n");
        account.line(block(
            text!("The end of its stderr:", "Конец её потока ошибок:"),
            &last,
        ));
    }
    account
}

/// Cuts a flood of text short, so that it can go into JSON.
pub fn clipped(output: &str) -> &str {
    &output[..output.floor_char_boundary(MAX_JSON_BYTES)]
}
