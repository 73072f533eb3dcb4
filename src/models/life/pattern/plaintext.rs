//! Plaintext: a picture in rows, with a dot for a dead cell.

use super::{Line, Pattern, no_cells, unexpected};
use crate::ground::Refusal;

/// The signs that are always a live cell. Two of them are Russian letters.
const LIVE: &str = "Oo*XОо#";

pub fn read(lines: &[Line], pattern: &mut Pattern) -> Result<(), Refusal> {
    let rows = rows(lines);
    let mut signs = rows
        .iter()
        .flat_map(|(_, row)| row.trim().chars())
        .peekable();
    if signs.peek().is_none() {
        return Err(no_cells());
    }
    // Another letter is a live cell if the picture has nothing else, and so is not a title.
    let mut signs = signs.filter(|&sign| sign != '.');
    let own = signs.next().filter(|&first| {
        (first.is_alphabetic() || "@█■".contains(first)) && signs.all(|sign| sign == first)
    });
    for (y, (number, row)) in (0..).zip(rows) {
        for (x, sign) in row.trim_end().chars().enumerate() {
            if LIVE.contains(sign) || own == Some(sign) {
                pattern
                    .add_run([x as i64, y], 1)
                    .map_err(|it| it.at_line(number))?;
            } else if sign != '.' {
                let wanted = text!(
                    "O for a live cell, . for a dead one, or ! before a comment",
                    "O для живой клетки, точка для мёртвой или ! перед комментарием"
                );
                return Err(unexpected(wanted, sign, x + 1, number));
            }
        }
    }
    Ok(())
}

/// The lines that are not comments. One that starts with `#` is a row if it has only cells.
fn rows<'a>(lines: &[Line<'a>]) -> Vec<Line<'a>> {
    let mut rows = lines.to_vec();
    rows.retain(|(_, line)| !line.trim_start().starts_with('!'));
    let is_a_comment = |line: &str| {
        line.trim_start().starts_with('#')
            && !line
                .trim()
                .chars()
                .all(|sign| sign == '.' || LIVE.contains(sign))
    };
    // Among comments, and over a picture in other signs, `###` is only a border.
    let is_solid =
        |line: &str| !line.trim().is_empty() && line.trim().chars().all(|sign| sign == '#');
    let has_borders = rows.iter().any(|(_, line)| is_a_comment(line))
        && rows.iter().any(|(_, line)| {
            !is_a_comment(line) && line.contains(|sign| sign != '#' && LIVE.contains(sign))
        });
    rows.retain(|(_, line)| !(is_a_comment(line) || has_borders && is_solid(line)));
    rows
}
