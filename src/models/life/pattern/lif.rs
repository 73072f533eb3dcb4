//! Life 1.05, which has pictures placed by `#P x y`, and Life 1.06, which lists the live cells.

use super::{Line, MAX_COORDINATE, Pattern, unexpected};
use crate::ground::{Refusal, quote};

pub fn read(lines: &[Line], pattern: &mut Pattern) -> Result<(), Refusal> {
    let is_a_list = lines
        .iter()
        .any(|(_, line)| line.trim().starts_with("#Life 1.06"));
    let mut corner = [0, 0];
    for &(number, line) in lines {
        let line = line.trim();
        let on_its_line = |refusal: Refusal| refusal.at_line(number);
        if let Some(place) = line.strip_prefix("#P") {
            corner = coordinates(place).map_err(on_its_line)?;
        } else if line.starts_with('#') || (line.is_empty() && is_a_list) {
            continue;
        } else if is_a_list {
            let cell = coordinates(line).map_err(on_its_line)?;
            pattern.add_run(cell, 1).map_err(on_its_line)?;
        } else {
            read_row((number, line), corner, pattern)?;
            corner[1] += 1;
        }
    }
    Ok(())
}

fn read_row(
    (number, row): Line,
    [left, y]: [i64; 2],
    pattern: &mut Pattern,
) -> Result<(), Refusal> {
    for (index, sign) in row.chars().enumerate() {
        match sign {
            '.' => {}
            '*' | 'O' | 'o' => {
                pattern
                    .add_run([left + index as i64, y], 1)
                    .map_err(|it| it.at_line(number))?;
            }
            _ => {
                let wanted = text!(
                    "* for a live cell, or . for a dead one",
                    "* для живой клетки или точка для мёртвой"
                );
                return Err(unexpected(wanted, sign, index + 1, number));
            }
        }
    }
    Ok(())
}

fn coordinates(text: &str) -> Result<[i64; 2], Refusal> {
    let half = MAX_COORDINATE / 2;
    let read = |word: &str| word.parse().ok().filter(|it| (-half..=half).contains(it));
    match text.split_whitespace().map(read).collect::<Vec<_>>()[..] {
        [Some(x), Some(y)] => Ok([x, y]),
        _ => {
            let wanted = text!(
                "a cell's x and y, each within 2⁵² of zero",
                "координаты клетки x и y, по модулю до 2⁵²"
            );
            Err(Refusal::expected(wanted, quote(text.trim())))
        }
    }
}
