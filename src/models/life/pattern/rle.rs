//! RLE: a header, and then runs of cells such as `bo$2bo$3o!`.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::{Line, MAX_COORDINATE, Pattern, Rule, parse_size, too_large, unexpected};
use crate::ground::{Refusal, quote};

pub(super) const LINE_LENGTH: usize = 70;

fn is_header(line: &str) -> bool {
    line.trim_start()
        .strip_prefix(['x', 'X'])
        .is_some_and(|rest| rest.trim_start().starts_with('='))
}

fn is_a_remark(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with(['#', '!'])
}

/// Whether these lines are RLE: only it has a header, counts, `b`, `$` or a closing `!`.
pub fn suits(lines: &[Line]) -> bool {
    let is_of_runs = |c: char| c.is_ascii_digit() || matches!(c, 'b' | '$' | '!');
    lines
        .iter()
        .any(|(_, line)| !is_a_remark(line) && (is_header(line) || line.contains(is_of_runs)))
}

pub fn read(lines: &[Line], pattern: &mut Pattern) -> Result<(), Refusal> {
    // What stands above a header is a title.
    let header = lines.iter().position(|(_, line)| is_header(line));
    let start = match header {
        Some(index) => {
            let (number, line) = lines[index];
            read_header(line, pattern).map_err(|it| it.at_line(number))?;
            index + 1
        }
        None => lines
            .iter()
            .take_while(|(_, line)| is_a_remark(line))
            .count(),
    };
    let mut body = lines[start..].to_vec();
    body.retain(|(_, line)| !line.trim_start().starts_with('#'));
    read_runs(&body, &Letters::of(&body, header.is_some()), pattern)
}

/// The signs that stand for cells in one file.
struct Letters {
    dead: String,
    live: String,
}

impl Letters {
    /// Under a header any letter may stand for a live cell. But beside `.` or `A`, the capitals
    /// are states, of which Life has one.
    fn of(body: &[Line], has_header: bool) -> Letters {
        let signs = body.iter().flat_map(|(_, line)| line.chars());
        let used: BTreeSet<char> = signs.take_while(|&sign| sign != '!').collect();
        let is_live = |sign: &&char| sign.is_ascii_alphabetic() && !"bB".contains(**sign);
        let mut live: String = used.iter().filter(is_live).collect();
        let is_of_states = used.contains(&'.') || used.contains(&'A');
        if !has_header || (is_of_states && live.len() > 1) {
            live = "oOA".into();
        }
        // A file in capitals has B for b.
        let is_in_capitals =
            !is_of_states && !used.contains(&'b') && used.iter().any(|&sign| live.contains(sign));
        let dead = if is_in_capitals { "B" } else { "b." };
        Letters {
            dead: dead.into(),
            live,
        }
    }
}

/// The sizes in it are often wrong, and are not needed.
fn read_header(line: &str, pattern: &mut Pattern) -> Result<(), Refusal> {
    let line = line.to_ascii_uppercase();
    let Some((_, rule)) = line.split_once("RULE") else {
        let is_sound = line
            .chars()
            .all(|c| c.is_ascii_digit() || c.is_whitespace() || "XY=,;-".contains(c));
        let wanted = text!(
            "a header such as x = 3, y = 3, rule = B3/S23",
            "заголовок вида x = 3, y = 3, rule = B3/S23"
        );
        return if is_sound {
            Ok(())
        } else {
            Err(Refusal::expected(wanted, quote(&line)))
        };
    };
    let rule = rule.trim_start_matches([' ', '\t', '=']).trim();
    let (rule, field) = rule
        .split_once(':')
        .map_or((rule, None), |(rule, field)| (rule, Some(field)));
    let torus = |field: &str| match field.strip_prefix('T') {
        Some(size) => parse_size(size),
        None => Err(Refusal::expected(
            text!("a torus such as :T80,50", "тор вида :T80,50"),
            quote(field),
        )),
    };
    (pattern.rule, pattern.torus) = (Some(Rule::parse(rule)?), field.map(torus).transpose()?);
    Ok(())
}

fn read_runs(lines: &[Line], letters: &Letters, pattern: &mut Pattern) -> Result<(), Refusal> {
    let mut x = 0;
    let mut y = 0;
    let mut count = None::<i64>;
    let mut last_line = 1;
    'runs: for &(number, line) in lines {
        last_line = number;
        for (column, sign) in (1..)
            .zip(line.chars())
            .filter(|(_, sign)| !sign.is_whitespace())
        {
            if let Some(digit) = sign.to_digit(10) {
                count = Some((10 * count.unwrap_or(0) + i64::from(digit)).min(2 * MAX_COORDINATE));
                continue;
            }
            let length = count.unwrap_or(1);
            match sign {
                '!' => break 'runs,
                '$' => (x, y) = (0, y + length),
                _ if letters.dead.contains(sign) => x += length,
                _ if letters.live.contains(sign) => {
                    x += pattern
                        .add_run([x, y], length)
                        .map_err(|it| it.at_line(number))?;
                }
                _ if sign.is_ascii_uppercase() => {
                    let wanted = text!(
                        "a cell of two states, dead or live",
                        "клетка с двумя состояниями: мёртвая или живая"
                    );
                    return Err(unexpected(wanted, sign, column, number));
                }
                _ => {
                    return Err(unexpected(
                        text!("RLE: counts, b, o, $ and !", "RLE: числа, b, o, $ и !"),
                        sign,
                        column,
                        number,
                    ));
                }
            }
            if x.max(y) > MAX_COORDINATE {
                return Err(too_large().at_line(number));
            }
            count = None;
        }
    }
    let dangling = |count| {
        Refusal::expected(
            text!("b, o or $ after {count}", "b, o или $ после {count}"),
            text!("the end", "конец"),
        )
    };
    count.map_or(Ok(()), |count| Err(dangling(count).at_line(last_line)))
}

/// The body of an RLE file, from cells in the order of reading.
pub fn runs(cells: impl Iterator<Item = [i64; 2]>) -> String {
    let mut body = String::new();
    let mut line_start = 0;
    let mut run = String::new();
    let mut add = |count: i64, sign: char| {
        run.clear();
        let _ = match count {
            0 => return,
            1 => write!(run, "{sign}"),
            _ => write!(run, "{count}{sign}"),
        };
        if body.len() - line_start + run.len() > LINE_LENGTH {
            body.push('\n');
            line_start = body.len();
        }
        body.push_str(&run);
    };
    let mut next = [0, 0];
    let mut live = 0;
    for [x, y] in cells {
        if [x, y] != next {
            add(std::mem::take(&mut live), 'o');
            add(y - next[1], '$');
            add(if y == next[1] { x - next[0] } else { x }, 'b');
        }
        (next, live) = ([x + 1, y], live + 1);
    }
    add(live, 'o');
    add(1, '!');
    body
}
