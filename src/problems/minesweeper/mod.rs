//! F. The layouts of mines in a closed edge column that fit the hints beside it.
//!
//! Guess the top cell. Each hint then forces the cell below it, and the last hint, which has no
//! cell to force, is the check. So there are at most two layouts: O(N).

mod judging;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reader::Limits;
use super::{Info, Options, Problem, Reader, row};
use crate::ground::{Refusal, Text};

const HEIGHT: Limits = Limits {
    contest: 2..=10_000,
    ours: 1..=10_000_000,
};
const HINT: Limits = Limits::fixed(0, 3);

pub struct Minesweeper;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    hints: Vec<i64>,
}

#[derive(Serialize)]
pub struct Answer {
    count: usize,
    layouts: Vec<String>,
}

/// What follows from one guess about the top cell.
struct Attempt {
    /// The mines in the cells that were forced, from the top.
    mines: Vec<i8>,
    /// Whether every hint is met. If not, the one beside the last of `mines` is broken.
    fits: bool,
}

fn attempt(hints: &[i8], top: i8) -> Attempt {
    let mut mines = vec![top];
    let mut above = 0;
    let mut beside = top;
    for hint in hints {
        let below = hint - above - beside;
        if mines.len() == hints.len() || !(0..=1).contains(&below) {
            return Attempt {
                mines,
                fits: below == 0,
            };
        }
        mines.push(below);
        (above, beside) = (beside, below);
    }
    Attempt { mines, fits: false }
}

fn layout(mines: &[i8]) -> String {
    mines
        .iter()
        .map(|&mine| if mine == 1 { '#' } else { '_' })
        .collect()
}

impl Problem for Minesweeper {
    const INFO: &'static Info = &words::INFO;
    type Fields = Fields;
    type Input = Vec<i8>;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(row([fields.hints.len()]) + &row(fields.hints))
    }

    fn read(reader: &mut Reader) -> Result<Vec<i8>, Refusal> {
        let height =
            reader.number_line(&HEIGHT, || text!("N, the field's height", "высота поля N"))?;
        let hints = reader.row(height, &HINT, |place| {
            text!("hint {place} of {height}", "подсказка {place} из {height}")
        })?;
        // Two of the jury's own tests have more hints than they announce.
        reader.tolerate_surplus()?;
        Ok(hints)
    }

    fn solve(hints: &Vec<i8>, _: &Options) -> Result<Answer, Refusal> {
        let fitting = [1, 0]
            .into_iter()
            .map(|top| attempt(hints, top))
            .filter(|attempt| attempt.fits);
        let layouts: Vec<_> = fitting.map(|attempt| layout(&attempt.mines)).collect();
        Ok(Answer {
            count: layouts.len(),
            layouts,
        })
    }

    fn explain(hints: &Vec<i8>, _: &Answer) -> Text {
        words::explain(hints)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.count)?;
        for layout in &self.layouts {
            writeln!(f, "{layout}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::tests::answer;
    use crate::problems::{counted_lines, solve_text};

    #[test]
    fn agrees_with_trying_every_layout() {
        for height in 1..=6 {
            let hints_of = |mines: u32| {
                (0..height)
                    .map(|cell| ((mines << 1 >> cell) & 7).count_ones().into())
                    .collect::<Vec<i64>>()
            };
            let draw = |mines: u32| {
                (0..height)
                    .map(|cell| ['_', '#'][((mines >> cell) & 1) as usize])
                    .collect()
            };
            for code in 0..4_i64.pow(height) {
                let hints: Vec<i64> = (0..height).map(|cell| (code >> (2 * cell)) & 3).collect();
                let mut layouts: Vec<String> = (0..1 << height)
                    .filter(|&mines| hints_of(mines) == hints)
                    .map(draw)
                    .collect();
                layouts.sort();
                assert_eq!(
                    answer(&Minesweeper, &Minesweeper::write(Fields { hints }).unwrap()),
                    counted_lines(&layouts)
                );
            }
        }
    }

    #[test]
    fn surplus_hints_are_refused_only_by_strict() {
        assert_eq!(answer(&Minesweeper, "2\n2 2\n1 1\n"), "1\n##\n");
        assert!(solve_text(&Minesweeper, "2\n2 2\n1 1\n", true).is_err());
    }
}
