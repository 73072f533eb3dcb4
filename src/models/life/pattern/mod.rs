//! Patterns in the formats of Golly and LifeWiki. RLE and plaintext are also written.

mod lif;
mod plaintext;
mod rle;
#[cfg(test)]
mod tests;

use super::rule::Rule;
use super::tiles::{Area, Tiles};
use crate::ground::{Refusal, Text, quote};

const MAX_TILES: usize = 1 << 21;
const MAX_COORDINATE: i64 = 1 << 53;
const MAX_SIDE: i64 = 16_384;
const MAX_PLAINTEXT_CELLS: f64 = 1e8;

/// A line of a file, with its number.
type Line<'a> = (usize, &'a str);

/// The formats that a pattern is saved in.
#[derive(Clone, Copy, PartialEq)]
pub enum PatternFormat {
    Rle,
    Plaintext,
}

/// Live cells, with the rule and the torus if their file names them.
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

fn unexpected(wanted: Text, sign: char, column: usize, line: usize) -> Refusal {
    let found = text!(
        "{sign} in column {column}",
        "{sign} в столбце {column}",
        sign = quote(&sign.to_string())
    );
    Refusal::expected(wanted, found).at_line(line)
}

fn no_cells() -> Refusal {
    Refusal::expected(
        text!("a pattern", "узор"),
        text!("no cells", "ни одной клетки"),
    )
}

impl Pattern {
    /// Reads any of the formats. The text says which it is in.
    pub fn read(text: &str) -> Result<Pattern, Refusal> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let lines: Vec<Line> = (1..).zip(text.lines()).collect();
        let first = text.trim().lines().next().unwrap_or_default();
        if ["[M2]", "#MCell"]
            .iter()
            .any(|mark| first.starts_with(mark))
        {
            let wanted = text!(
                "RLE or plaintext, which Golly can save it as",
                "формат RLE или plaintext; Golly умеет в нём сохранять"
            );
            return Err(Refusal::expected(wanted, quote(first)));
        }
        let mut pattern = Pattern::default();
        for &(number, line) in &lines {
            if let Some(rule) = rule_in_a_comment(line) {
                pattern.rule = Some(Rule::parse(rule).map_err(|it| it.at_line(number))?);
            }
        }
        if first.starts_with("#Life 1.0") {
            lif::read(&lines, &mut pattern)?;
        } else if rle::suits(&lines) {
            rle::read(&lines, &mut pattern)?;
        } else {
            plaintext::read(&lines, &mut pattern)?;
        }
        Ok(pattern)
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
                rle::runs(cells)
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

/// The rule of a line such as `#r 23/36`. With no slash, `#R` gives a place instead.
fn rule_in_a_comment(line: &str) -> Option<&str> {
    let (mark, rule) = line.trim().split_once([' ', '\t'])?;
    (mark == "#r" || (mark == "#R" && rule.contains('/'))).then_some(rule)
}
