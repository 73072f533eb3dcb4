//! Puts the rows of a step into words: a move, its inequality, and the solution.

use super::lines::Starts;
use super::steps::{Row, Rows};
use crate::ground::Text;
use crate::stones::question::Class;
use crate::stones::report::in_ranges;

/// How many runs of values, or pairs, a line shows.
pub const SHOWN: usize = 8;
/// The width that the lines of the reasoning keep to.
pub const WIDTH: usize = 80;

/// `S = 7, 13, 15–28`, or `S = 29, 31, …, 83`.
pub fn equals(name: &str, values: &[i64]) -> Text {
    let gap = |pair: &[i64]| pair[1].abs_diff(pair[0]);
    match values {
        [] => text!("no {name}", "ни при каком {name}"),
        [a, b, _, _, .., z]
            if gap(values) > 1 && values.windows(2).all(|it| gap(it) == gap(values)) =>
        {
            Text::same(format!("{name} = {a}, {b}, …, {z}"))
        }
        _ => text!(
            "{name} = {all}",
            "{name} = {all}",
            all = in_ranges(values, SHOWN)
        ),
    }
}

/// The solution of an inequality: a bound, if it reaches an end of the starts.
fn solution(starts: &Starts, values: &[i64]) -> Text {
    let name = starts.task.unknown_name();
    match values {
        [] => text!("which no {name} meets", "а таких {name} нет"),
        _ if values.len() == starts.values.len() => {
            text!("which every {name} meets", "это верно при любом {name}")
        }
        [first, _, ..] if starts.values.ends_with(values) => {
            text!("so {name} ≥ {first}", "то есть {name} ≥ {first}")
        }
        [.., _, last] if starts.values.starts_with(values) => {
            text!("so {name} ≤ {last}", "то есть {name} ≤ {last}")
        }
        _ => text!("so {it}", "то есть {it}", it = equals(name, values)),
    }
}

/// The row's moves: by their signs for one heap, and by their positions for more.
fn moves_of(starts: &Starts, row: &Row) -> Text {
    let is_by_signs = starts.root.heaps.len() == 1;
    let moves = row.lines.iter().map(|line| match line.path.last() {
        Some((Some(_), heaps)) if !is_by_signs => {
            Text::same(format!("→ {}", starts.board().position(heaps)))
        }
        _ => line.label.clone(),
    });
    let moves = Text::join(moves, if is_by_signs { ", " } else { " " });
    if row.is_partial {
        text!("{moves}, where allowed", "{moves}, если разрешён", moves)
    } else {
        moves
    }
}

fn written_row(starts: &Starts, row: &Row) -> Text {
    let moves = moves_of(starts, row);
    if row.facts.is_empty() {
        let values = equals(starts.task.unknown_name(), &row.values);
        let at = if row.values.is_empty() { "" } else { "при " };
        return text!(
            "{moves}: at {values}",
            "{moves}: {at}{values}",
            moves,
            values
        );
    }
    let facts = row.facts.iter().map(|fact| {
        let formula = starts.board().condition(&fact.formula);
        match &fact.after {
            Some(after) if row.facts[0].after.is_some() => text!(
                "after {after}: {formula}",
                "после {after}: {formula}",
                after,
                formula
            ),
            Some(after) => text!(
                "but after {after}: {formula}",
                "но после {after} уже {formula}",
                after,
                formula
            ),
            None => formula,
        }
    });
    text!(
        "{moves}: {facts}, {solution}",
        "{moves}: {facts}, {solution}",
        moves,
        facts = Text::join(facts, ", "),
        solution = solution(starts, &row.values)
    )
}

/// A line for each row of a class.
pub fn written_rows(starts: &Starts, class: Class, rows: &Rows) -> Vec<Text> {
    let mut lines: Vec<_> = rows
        .rows
        .iter()
        .map(|row| written_row(starts, row))
        .collect();
    let is_a_loss = matches!(class, Class::Lasts(plies) if plies % 2 == 0);
    if let Some(last) = lines.last_mut().filter(|_| rows.has_others && is_a_loss) {
        let others = text!("; the other moves do too", "; остальные ходы тем более");
        if last.ru().chars().count() + others.ru().chars().count() + "   ".len() <= WIDTH {
            last.push(&others);
        }
    }
    lines
}
