//! A strategy as a teacher writes it: a line for each move of the loser's, with the winner's
//! answer.

use super::Narrator;
use crate::ground::Text;
use crate::stones::analysis::Branch;
use crate::stones::rules::{Action, Change, Kind, Number, Outcome, Position, Step};
use crate::stones::task::Task;

/// `winner` is 0 for the first player.
pub fn written(narrator: &Narrator, start: &Position, root: &Branch, winner: usize) -> Text {
    let mut writer = Writer {
        narrator,
        winner,
        lines: Vec::new(),
    };
    writer.branch(root, start, &format!("{} ", narrator.task.shown(start)), "");
    Text::join(writer.lines, "\n")
}

/// `×2 → (14, 31)`.
pub fn step(task: &Task, from: &Position, step: &Step) -> Text {
    let Some(entry) = step.entry else {
        return text!("passes", "пропускает ход");
    };
    let differences = task
        .rules
        .sizes(&step.to)
        .iter()
        .zip(from.heaps)
        .map(|(&new, old)| i128::from(new) - i128::from(old));
    let change = match &task.rules.entries[usize::from(entry)].action {
        Action::One(_, change, most) => {
            let sizes = from.heaps.into_iter().zip(step.to.heaps);
            let mut changed = sizes.filter(|(old, new)| old != new);
            let scaled = scaling(change, most.is_some(), changed.next().unwrap_or_default());
            scaled.unwrap_or_else(|| format!("{:+}", differences.sum::<i128>()))
        }
        Action::All(_) => differences
            .map(|difference| format!("{difference:+}"))
            .collect::<Vec<_>>()
            .join(" "),
    };
    Text::same(format!("{change} → {}", task.shown(&step.to)))
}

/// A multiplication or a division, with the number that takes a heap from one size to the other.
fn scaling(change: &Change, is_ranged: bool, (old, new): (i64, i64)) -> Option<String> {
    let is_division = matches!(
        change.kind,
        Kind::DivideDown | Kind::DivideUp | Kind::DivideExactly
    );
    match (change.kind, &change.amount) {
        (Kind::Multiply, Number::Const(factor)) if !is_ranged => Some(format!("×{factor}")),
        (Kind::Multiply, _) if is_ranged => Some(format!("×{}", new.checked_div(old)?)),
        (_, Number::Const(divisor)) if is_division && !is_ranged => Some(format!("÷{divisor}")),
        (kind, &Number::Const(least)) if is_division && old > new && new >= 0 => {
            // Several divisors may leave the same heap, and the least is shown.
            let divisor = match kind {
                Kind::DivideDown => old / (new + 1) + 1,
                _ => (old - 1).checked_div(new)? + 1,
            };
            Some(format!("÷{}", divisor.max(least)))
        }
        _ => None,
    }
}

struct Writer<'a> {
    narrator: &'a Narrator<'a>,
    winner: usize,
    lines: Vec<Text>,
}

impl Writer<'_> {
    fn branch(&mut self, branch: &Branch, from: &Position, lead: &str, indent: &str) {
        let mut position = *from;
        let mut parts = Vec::new();
        for (made, player) in [
            (branch.attempt, 1 - self.winner),
            (branch.answer, self.winner),
        ] {
            if let Some(made) = made {
                parts.push(Text::join(
                    [
                        self.narrator.names[player].clone(),
                        step(self.narrator.task, &position, &made),
                    ],
                    " ",
                ));
                position = made.to;
            }
        }
        parts.extend(ending(branch));
        let line = Text::join(parts, ", ");
        self.lines.push(if line.en().is_empty() {
            Text::same(lead.trim_end())
        } else {
            text!("{lead}{line}", "{lead}{line}", line)
        });
        let hidden = if branch.branches.is_empty() {
            0
        } else {
            branch.hidden
        };
        for (index, next) in branch.branches.iter().enumerate() {
            let (fork, stem) = if index + 1 == branch.branches.len() && hidden == 0 {
                ("└─", "  ")
            } else {
                ("├─", "│ ")
            };
            self.branch(
                next,
                &position,
                &format!("{indent}{fork} "),
                &format!("{indent}{stem} "),
            );
        }
        if hidden > 0 {
            self.lines.push(text!(
                "{indent}└─ … and {hidden} more",
                "{indent}└─ … и ещё {hidden}"
            ));
        }
    }
}

/// What is said at the end of a line with nothing below it.
pub fn ending(branch: &Branch) -> Option<Text> {
    let left = branch.moves_left;
    Some(
        match branch.answer.or(branch.attempt).map(|last| last.outcome) {
            _ if !branch.branches.is_empty() => return None,
            Some(Outcome::Wins) => text!("wins", "победа"),
            Some(Outcome::Loses) => text!("loses at once", "сразу проигрывает"),
            _ if branch.is_repeat => text!("as shown elsewhere", "уже разобрано"),
            _ if left == 0 && branch.hidden == 0 => text!("no move is left", "ходов не осталось"),
            _ if left == 0 => text!("every reply loses", "любой ответ проигрывает"),
            _ => text!("wins in {left} more", "ходов до победы: {left}"),
        },
    )
}
