//! Patterns as RLE and as plaintext, the two formats of Golly and LifeWiki.

use std::fmt::Write;

use super::rule::Rule;
use super::tiles::{Area, Tiles};
use crate::ground::{Refusal, Text, quote};

const MAX_TILES: usize = 1 << 21;
const MAX_COORDINATE: i64 = 1 << 53;
const MAX_SIDE: i64 = 16_384;
const MAX_PLAINTEXT_CELLS: f64 = 1e8;
const LINE_LENGTH: usize = 70;

#[derive(Clone, Copy, PartialEq)]
pub enum PatternFormat {
    Rle,
    Plaintext,
}

#[derive(Default)]
pub struct Pattern {
    pub tiles: Tiles,
    pub rule: Option<Rule>,
    pub torus: Option<[i64; 2]>,
}

/// Reads `WxH`, or one side of a square.
pub fn parse_size(given: &str) -> Result<[i64; 2], Refusal> {
    let (width, height) = given
        .split_once(['x', 'X', '×', 'х', 'Х', ','])
        .unwrap_or((given, given));
    match [width, height].map(|side| {
        side.trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE).contains(side))
    }) {
        [Some(width), Some(height)] => Ok([width, height]),
        _ => {
            let wanted = text!(
                "a size such as 80x50, each side from 1 to {MAX_SIDE}",
                "размер вида 80x50 со сторонами от 1 до {MAX_SIDE}"
            );
            Err(Refusal::expected(wanted, quote(given)))
        }
    }
}

fn is_header(line: &str) -> bool {
    line.trim_start()
        .strip_prefix(['x', 'X'])
        .is_some_and(|rest| rest.trim_start().starts_with('='))
}

fn unexpected(wanted: Text, sign: char, column: usize, line: usize) -> Refusal {
    let found = text!(
        "{sign} in column {column}",
        "{sign} в столбце {column}",
        sign = quote(&sign.to_string())
    );
    Refusal::expected(wanted, found).at_line(line)
}

impl Pattern {
    /// The text says which format it is in: only RLE has a header, counts, `b`, `$` or a closing
    /// `!`.
    pub fn read(text: &str) -> Result<Pattern, Refusal> {
        if ["#Life 1.0", "[M2]", "#MCell"]
            .iter()
            .any(|mark| text.trim_start().starts_with(mark))
        {
            let wanted = text!(
                "RLE or plaintext, which Golly can save it as",
                "формат RLE или plaintext; Golly умеет в нём сохранять"
            );
            return Err(Refusal::expected(
                wanted,
                quote(text.trim().lines().next().unwrap_or_default()),
            ));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines = (1..)
            .zip(text.lines())
            .filter(|(_, line)| !line.trim_start().starts_with('#'));
        let is_comment = |line: &str| line.trim_start().starts_with('!');
        let mut body = lines
            .clone()
            .filter(|(_, line)| !is_comment(line) && !line.trim().is_empty())
            .peekable();
        let Some(&(first, _)) = body.peek() else {
            return Err(Refusal::expected(
                text!("a pattern", "узор"),
                text!("no cells", "ни одной клетки"),
            ));
        };
        let mut pattern = Pattern::default();
        if body.any(|(_, line)| {
            is_header(line)
                || line.contains(|c: char| c.is_ascii_digit() || matches!(c, 'b' | '$' | '!'))
        }) {
            // What stands above a header is a title.
            let header = lines.clone().find(|(_, line)| is_header(line));
            header.map_or(Ok(()), |(number, line)| {
                pattern.read_header(line).map_err(|it| it.at_line(number))
            })?;
            pattern.read_runs(lines.filter(|&(number, _)| {
                header.map_or(number >= first, |(header, _)| number > header)
            }))?;
        } else {
            pattern.read_rows(lines.filter(|(_, line)| !is_comment(line)))?;
        }
        Ok(pattern)
    }

    /// The sizes in it are often wrong, and are not needed.
    fn read_header(&mut self, line: &str) -> Result<(), Refusal> {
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
        (self.rule, self.torus) = (Some(Rule::parse(rule)?), field.map(torus).transpose()?);
        Ok(())
    }

    fn read_runs<'a>(
        &mut self,
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<(), Refusal> {
        let mut x = 0;
        let mut y = 0;
        let mut count = None::<i64>;
        let mut last_line = 1;
        'runs: for (number, line) in lines {
            last_line = number;
            for (column, sign) in (1..)
                .zip(line.chars())
                .filter(|(_, sign)| !sign.is_whitespace())
            {
                if let Some(digit) = sign.to_digit(10) {
                    count =
                        Some((10 * count.unwrap_or(0) + i64::from(digit)).min(2 * MAX_COORDINATE));
                    continue;
                }
                let length = count.unwrap_or(1);
                match sign {
                    '!' => break 'runs,
                    '$' => (x, y) = (0, y + length),
                    'b' | 'B' | '.' => x += length,
                    'o' | 'O' | 'A' => {
                        x += self
                            .add_run([x, y], length)
                            .map_err(|it| it.at_line(number))?;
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

    fn read_rows<'a>(
        &mut self,
        lines: impl Iterator<Item = (usize, &'a str)>,
    ) -> Result<(), Refusal> {
        for (y, (number, line)) in (0..).zip(lines) {
            for (x, sign) in line
                .trim_end()
                .chars()
                .enumerate()
                .filter(|&(_, sign)| sign != '.')
            {
                if !matches!(sign, 'O' | 'o' | '*' | 'X' | 'О' | 'о') {
                    let wanted = text!(
                        "O for a live cell, . for a dead one, or ! before a comment",
                        "O для живой клетки, точка для мёртвой или ! перед комментарием"
                    );
                    return Err(unexpected(wanted, sign, x + 1, number));
                }
                self.add_run([x as i64, y], 1)
                    .map_err(|it| it.at_line(number))?;
            }
        }
        Ok(())
    }

    fn add_run(&mut self, start: [i64; 2], length: i64) -> Result<i64, Refusal> {
        if self.tiles.0.len() + length as usize / 16 > MAX_TILES {
            return Err(too_large());
        }
        self.tiles.add_run(start, length);
        Ok(length)
    }

    pub fn write(&self, format: PatternFormat) -> Result<String, Refusal> {
        let bounds = self.tiles.bounds().unwrap_or(Area::sized([0, 0], [0, 0]));
        let cells = self
            .tiles
            .cells()
            .map(|[x, y]| [x - bounds.least[0], y - bounds.least[1]]);
        let rule = self.rule.unwrap_or(Rule::CONWAY);
        if format == PatternFormat::Rle {
            let torus = self
                .torus
                .map(|[width, height]| format!(":T{width},{height}"))
                .unwrap_or_default();
            let [width, height] = bounds.size();
            return Ok(format!(
                "x = {width}, y = {height}, rule = {rule}{torus}\n{}\n",
                runs(cells)
            ));
        }
        if bounds.cells() > MAX_PLAINTEXT_CELLS || rule != Rule::CONWAY || self.torus.is_some() {
            return Err(text!(
                "plaintext holds neither a rule, a torus, nor more than 10⁸ cells, live and dead; \
                 name the file .rle",
                "в формате plaintext не хранятся ни правило, ни тор, ни поле больше 10⁸ клеток; \
                 назовите файл .rle"
            )
            .into());
        }
        let mut rows =
            vec![vec![b'.'; bounds.size()[0].max(1) as usize]; bounds.size()[1].max(1) as usize];
        for [x, y] in cells {
            rows[y as usize][x as usize] = b'O';
        }
        Ok(rows
            .iter()
            .map(|row| String::from_utf8_lossy(row) + "\n")
            .collect())
    }
}

fn too_large() -> Refusal {
    text!(
        "the pattern is too large: it may touch {MAX_TILES} squares of 16×16 cells, and be \
         2⁵³ cells across",
        "узор слишком велик: он может задевать не больше {MAX_TILES} квадратов 16×16 и иметь \
         ширину до 2⁵³ клеток"
    )
    .into()
}

/// The body of an RLE file, from cells in the order of reading.
fn runs(cells: impl Iterator<Item = [i64; 2]>) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<[i64; 2]> {
        Pattern::read(text).unwrap().tiles.cells().collect()
    }

    #[test]
    fn a_glider_reads_the_same_however_it_is_written() {
        for text in [
            "#N Glider\r\nx = 3, y = 3, rule = b3/s23\r\nbob$2b\r\no$3o! and a remark",
            "Glider 1\n\nX=0,Y=0\nbo$2bo$3\no",
            "x = 3, y = 3\rbo$2bo$3o\r!\r",
            "bo$2bo$3o!",
            "x = 3, y = 3, rule = 23/3\n.A$2.A$3A!",
            "!Name: glider no. 1\n.O\n..O  \nOOO\n\n",
            "# glider\n.*.\n..*\n***",
        ] {
            assert_eq!(
                cells(text),
                [[1, 0], [2, 1], [0, 2], [1, 2], [2, 2]],
                "{text}"
            );
        }
        assert_eq!(cells("o\n\no"), [[0, 0], [0, 2]]);
    }

    #[test]
    fn what_is_written_reads_back() {
        let rle = "x = 1042, y = 4, rule = B36/S23:T2000,9\n40o1000b2o3$bo!\n";
        assert_eq!(
            Pattern::read(rle)
                .unwrap()
                .write(PatternFormat::Rle)
                .unwrap(),
            rle
        );
        assert_eq!(
            Pattern::read("2bo2$o!")
                .unwrap()
                .write(PatternFormat::Plaintext)
                .unwrap(),
            "..O\n...\nO..\n"
        );
        let comb = Pattern::read(&"o10b".repeat(99))
            .unwrap()
            .write(PatternFormat::Rle)
            .unwrap();
        assert!(
            comb.lines().all(|line| line.len() <= LINE_LENGTH)
                && cells(&comb) == cells(&"o10b".repeat(99))
        );
    }

    #[test]
    fn faults_are_placed_and_named() {
        for (text, line, message) in [
            ("x = 1, y = 1\nbo$\n2q!", Some(3), "found 'q' in column 2"),
            (
                "x = 1, y = 1, rule = B3/S23/3\no!",
                Some(1),
                "a rule such as B3/S23",
            ),
            ("x = 1, y = 1, rule = B3/S23:P9,9\no!", Some(1), "a torus"),
            ("x = 1, y = 1 3o!", Some(1), "a header"),
            ("010\n111", Some(2), "after 10111"),
            (". O .\nO O O", Some(1), "found ' ' in column 2"),
            ("99999999999o!", Some(1), "too large"),
            ("99999999999999999999999$o!", Some(1), "too large"),
            ("#Life 1.06\n0 1", None, "RLE or plaintext"),
            ("\n#C nothing", None, "no cells"),
        ] {
            let refusal = Pattern::read(text).err().unwrap();
            assert!(
                refusal.line == line && refusal.to_string().contains(message),
                "{text}: {refusal:?}"
            );
        }
    }
}
