//! A move is the heaps that it leaves. A position is its heaps, and after `;` whatever else the
//! rules remember: `second` for the player to move, `last:A:B` for the items of `--moves` that the
//! mover and the other used last, and `passed`.

use rustc_hash::FxHashMap;

use super::{Move, Position, words};
use crate::ground::{Player, Refusal, listed, quote};
use crate::stones::rules::{self, Rules, Step};
use crate::stones::{Task, step_in_brief};

/// Names each step by the heaps that it leaves. Where two items of the rules leave the same heaps
/// and bar different replies, the later one's number follows a `#`.
pub fn named(rules: &Rules, steps: Vec<Step>) -> Vec<Move> {
    let mut first_entries = FxHashMap::default();
    let mut moves = Vec::with_capacity(steps.len());
    for step in steps {
        let heaps = listed(rules.sizes(&step.to), ",", usize::MAX);
        let name = match step.entry {
            None => "pass".into(),
            Some(entry) => {
                let first = *first_entries.entry(step.to.heaps).or_insert(entry);
                if first == entry {
                    heaps
                } else {
                    format!("{heaps}#{}", entry + 1)
                }
            }
        };
        moves.push(Move { step, name });
    }
    moves
}

/// Finds the one of the `legal` moves that a text means: by the heaps that it leaves, or by its
/// change, such as `+1`.
pub fn read_move(
    task: &Task,
    position: &Position,
    mut legal: Vec<Move>,
    text: &str,
) -> Result<Move, Refusal> {
    let typed = text
        .to_lowercase()
        .replace(['(', ')', ' '], "")
        .replace(['x', '*', 'х'], "×")
        .replace('/', "÷")
        .replace("пас", "pass");
    if let Some(index) = legal.iter().position(|made| made.name == typed) {
        return Ok(legal.swap_remove(index));
    }
    let is_meant = |made: &&Move| {
        step_in_brief(task, &position.at, &made.step)
            .en()
            .split_once(" →")
            .is_some_and(|(change, _)| change == typed)
    };
    let names = |moves: &[&Move]| listed(moves.iter().map(|made| &made.name), "  ", 12);
    let meant: Vec<_> = legal.iter().filter(is_meant).collect();
    match meant[..] {
        [made] => Ok(made.clone()),
        [] => {
            let open = names(&Vec::from_iter(&legal));
            Err(Refusal::expected(
                text!(
                    "a move that the rules allow, which leaves one of {open}",
                    "ход по правилам, после которого получится одно из: {open}"
                ),
                quote(text),
            ))
        }
        ref several => {
            let open = names(several);
            Err(text!(
                "this fits more than one heap; write what it leaves: {open}",
                "так можно изменить не одну кучу; напишите, что получится: {open}"
            )
            .into())
        }
    }
}

/// The position as [`read_position`] takes it back.
pub fn write_position(rules: &Rules, Position { at, mover }: &Position) -> String {
    let mut parts = vec![listed(rules.sizes(at), ",", usize::MAX)];
    let [own, other] = at.memory.last_entries;
    if *mover == Player::Second {
        parts.push("second".into());
    }
    if own.max(other) > 0 {
        parts.push(format!("last:{own}:{other}"));
    }
    if at.memory.passed {
        parts.push("passed".into());
    }
    parts.join(";")
}

/// Reads a position, which must have as many heaps as the rules.
pub fn read_position(rules: &Rules, text: &str) -> Result<Position, Refusal> {
    parse_position(rules, text)
        .ok_or_else(|| Refusal::expected(words::INFO.position_form, quote(text)))
}

fn parse_position(rules: &Rules, text: &str) -> Option<Position> {
    let mut parts = text.split(';').map(str::trim);
    let heap = |size: &str| {
        size.trim()
            .parse()
            .ok()
            .filter(|&size: &i64| size >= 0 || rules.negative)
    };
    let sizes = parts
        .next()?
        .split(',')
        .map(heap)
        .collect::<Option<Vec<_>>>()
        .filter(|sizes| sizes.len() == rules.heaps)?;
    let mut position = Position {
        at: rules::Position::start(&sizes),
        mover: Player::First,
    };
    for part in parts {
        let fields: Vec<_> = part.split(':').collect();
        match fields[..] {
            ["second"] => position.mover = Player::Second,
            ["passed"] => position.at.memory.passed = true,
            ["last", own, other] => {
                position.at.memory.last_entries = [own.parse().ok()?, other.parse().ok()?];
            }
            _ => return None,
        }
    }
    Some(position)
}
