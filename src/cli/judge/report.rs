//! Telling how a program has done.

use unicode_width::UnicodeWidthStr;

use crate::ground::{Text, excerpt, printable};
use crate::judge::{Excerpt, Limits, Marks, Outcome, Problem, Scoring, Verdict, plain_number};

/// The exit code when a jury's program has failed.
const JURY_ERROR: u8 = 2;
const LINES_SHOWN: usize = 22;
const STDERR_LINES_SHOWN: usize = 8;
const LINE_WIDTH: usize = 75;

/// 2 after a jury's error, 1 after any other failure, and else 0.
pub fn exit_code(verdicts: impl IntoIterator<Item = Verdict>) -> u8 {
    let code = |verdict| match verdict {
        Verdict::Ok => 0,
        Verdict::JuryError => JURY_ERROR,
        _ => 1,
    };
    verdicts.into_iter().map(code).max().unwrap_or(0)
}

/// The line that opens a report: the problem and its limits.
pub fn heading(
    problem: &Problem,
    Limits {
        seconds, memory_mb, ..
    }: Limits,
) -> Text {
    let title = printable(&problem.title);
    let mut heading = text!(
        "{title}: {seconds} s and {memory_mb} MB for a test",
        "{title}: {seconds} с и {memory_mb} МБ на тест"
    );
    let files = [&problem.channel.input_file, &problem.channel.output_file];
    if files.iter().any(|file| file.is_some()) && !problem.channel.takes_streams_too {
        let input = printable(files[0].as_deref().unwrap_or("stdin"));
        let output = printable(files[1].as_deref().unwrap_or("stdout"));
        heading.line(text!(
            "The program is to read {input} and write {output}.",
            "Программа должна читать {input} и писать в {output}."
        ));
    }
    if problem.time_rule.is_some() {
        heading.line(text!(
            "The time limit follows from the jury's solutions on this machine.",
            "Лимит времени выведен из решений жюри на этом компьютере."
        ));
    }
    for arbiter in problem.checker.arbiters().iter().chain(&problem.interactor) {
        let title = arbiter.tool.title();
        heading.line(text!(
            "It is judged by {title}.",
            "Проверяет {title}.",
            title
        ));
    }
    heading
}

/// The sentence that says how the points are given, unless groups do.
pub fn marking(scoring: &Scoring) -> Option<Text> {
    match *scoring {
        Scoring::Even { points, bonus: 0 } => Some(text!(
            "The tests share {points} points evenly.",
            "Баллы ({points}) поровну делятся между тестами."
        )),
        Scoring::Even { points, bonus } => {
            let shared = points - bonus;
            Some(text!(
                "The tests share {shared} points, and passing all adds {bonus}.",
                "Баллов за тесты: {shared}; за прохождение всех — ещё {bonus}."
            ))
        }
        Scoring::Groups {
            is_pass_fail: true, ..
        } => Some(text!(
            "Only passing every test scores.",
            "Баллы даются только за прохождение всех тестов."
        )),
        Scoring::Groups {
            is_lower_better: true,
            ..
        } => Some(text!(
            "A lower score is better.",
            "Чем меньше баллов, тем лучше."
        )),
        Scoring::Groups { .. } => None,
    }
}

/// A score for people, to a thousandth; a question mark if there is none.
pub fn score(score: Option<f64>) -> String {
    score.map_or("?".into(), |score| rounded(score).to_string())
}

/// A name followed by the spaces that bring it to a width.
pub fn padded(name: &str, width: usize) -> String {
    format!("{name}{}", " ".repeat(width.saturating_sub(name.width())))
}

/// Rows as columns. Those at `numeric` places are set to the right.
pub fn table(rows: &[Vec<Text>], numeric: impl Fn(usize) -> bool) -> Text {
    let in_one_language = |words: fn(&Text) -> &str| {
        let width = |column: usize| {
            let cells = rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| words(cell).width()).max().unwrap_or(0)
        };
        let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
        let line =
            |row: &Vec<Text>| {
                let cells = row.iter().map(words).zip(&widths).enumerate().map(
                    |(column, (cell, width))| {
                        let gap = " ".repeat(width - cell.width());
                        if numeric(column) {
                            gap + cell
                        } else {
                            format!("{cell}{gap}")
                        }
                    },
                );
                cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
            };
        rows.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    Text::new(in_one_language(Text::en), in_one_language(Text::ru))
}

/// The start of a text, indented and safe for a terminal.
fn block(title: Text, content: &str, is_clipped: bool) -> Text {
    let mut block = title;
    for line in content.lines().take(LINES_SHOWN) {
        block.line(Text::same(format!("  {}", excerpt(line, LINE_WIDTH))));
    }
    let count = content.lines().count();
    if count == 0 {
        block.push(&text!(" nothing", " пусто"));
    } else if is_clipped {
        block.line(Text::same("  …"));
    } else if count > LINES_SHOWN {
        let more = count - LINES_SHOWN;
        block.line(text!("  … and {more} more", "  … и ещё {more}"));
    }
    block
}

/// The lines around a text's first difference, or else its start.
fn shown(title: Text, text: &Excerpt) -> Text {
    let Some(window) = &text.window else {
        return block(
            text!("{title}:", "{title}:", title),
            &text.head,
            text.is_clipped,
        );
    };
    let marked = window.marked;
    let mut block = text!(
        "{title}, around line {marked}:",
        "{title}, около строки {marked}:",
        title
    );
    let digits = window
        .lines
        .last()
        .map_or(0, |(number, _)| number.to_string().len());
    for (number, line) in &window.lines {
        let mark = if *number == marked { '>' } else { ' ' };
        let line = excerpt(line, LINE_WIDTH - digits - 2);
        block.line(Text::same(
            format!("{mark} {number:>digits$}  {line}").trim_end(),
        ));
    }
    block
}

/// The account of a failed test: the verdict, the input, a right answer and what the program
/// printed.
pub fn failure(outcome: &Outcome) -> Text {
    let mut account = text!(
        "{verdict}: {reason}",
        "{verdict}: {reason}",
        verdict = outcome.ruling.verdict.name().capitalised(),
        reason = outcome.ruling.reason.clone().unwrap_or_default()
    );
    if let Some(evidence) = &outcome.evidence {
        account.line(shown(text!("Input", "Ввод"), &evidence.input));
        if let (Some(answer), Some(output)) = (&evidence.answer, &evidence.output) {
            account.line(shown(text!("A right answer", "Верный ответ"), answer));
            account.line(shown(
                text!("The program's output", "Вывод программы"),
                output,
            ));
        }
    }
    let errors: Vec<_> = outcome.usage.stderr.lines().collect();
    if !errors.is_empty() {
        let last = errors[errors.len().saturating_sub(STDERR_LINES_SHOWN)..].join("\n");
        let title = text!("The end of its stderr:", "Конец её потока ошибок:");
        account.line(block(title, &last, false));
    }
    account
}

/// What is kept of a pupil's marks on one problem, which is little, since a class has many.
pub struct Summary {
    pub marks: Marks,
    /// The name of the first failed test.
    pub test: Option<String>,
    /// The whole account of that failure.
    pub account: Option<Text>,
}

impl Summary {
    pub fn of(mut marks: Marks, problem: &Problem) -> Summary {
        let failed = marks.failure.take();
        Summary {
            test: failed
                .as_ref()
                .map(|(place, _)| problem.tests[*place].name.clone()),
            account: failed.map(|(_, outcome)| failure(&outcome)),
            marks,
        }
    }

    /// The first failure in one line, which is empty if there was none.
    pub fn line(&self) -> Text {
        let code = self.marks.verdict.code();
        match (&self.marks.reason, self.test.as_deref().map(printable)) {
            (None, _) => Text::default(),
            (Some(reason), None) => text!("{code}: {reason}", "{code}: {reason}", reason),
            (Some(reason), Some(test)) => {
                text!(
                    "{code} on {test}: {reason}",
                    "{code} на тесте {test}: {reason}",
                    reason
                )
            }
        }
    }
}

/// An amount to a thousandth, for JSON.
pub fn rounded(amount: f64) -> f64 {
    (amount * 1e3).round() / 1e3
}

/// A score for JSON, in which a whole number has no fraction.
pub fn number(score: Option<f64>) -> serde_json::Value {
    plain_number(&score, serde_json::value::Serializer).unwrap_or_default()
}
