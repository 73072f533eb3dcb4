//! The towers of Hanoi: all discs go from peg 1 to peg 3, one at a time, a larger never on a
//! smaller.

mod solution;
mod words;

use serde::{Deserialize, Serialize};

use super::abilities::Abilities;
use super::{DASHES, Game, Info, Random, Standing, Status, items, last, size};
use crate::ground::{Refusal, Text, help, listed, quote};
use crate::scene::{Board, Colour, Figure, Paper, Square};

const USUAL_DISCS: usize = 5;
const DISCS: std::ops::RangeInclusive<usize> = 1..=64;
/// The peg on which the discs must end, from 0.
const GOAL: usize = 2;
/// The frames that a disc takes to rise, to cross and to fall.
const FRAMES_A_LEG: usize = 5;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "How many discs, up to 64; by default 5",
        "Число дисков, до 64; по умолчанию 5",
    )))]
    discs: Option<u64>,
}

/// The rules of the puzzle. The number of discs is part of a position.
pub struct Hanoi;

/// Each disc's peg, from 0; the smallest disc first.
type Pegs = Vec<usize>;

/// The smallest disc on a peg, if it has any.
fn top(pegs: &Pegs, peg: usize) -> Option<usize> {
    pegs.iter().position(|&own| own == peg)
}

/// The move, or the rule that it breaks.
fn check(pegs: &Pegs, [from, to]: [usize; 2]) -> Result<[usize; 2], Text> {
    let peg = from + 1;
    match [from, to].map(|peg| top(pegs, peg).map(|disc| disc + 1)) {
        [None, _] => Err(text!(
            "there is no disc on peg {peg}",
            "на стержне {peg} нет дисков"
        )),
        _ if from == to => Err(text!(
            "a disc must go to another peg",
            "диск нужно переложить на другой стержень"
        )),
        [Some(disc), Some(under)] if disc > under => Err(text!(
            "a larger disc never goes on a smaller one, and {disc} is larger than {under}",
            "больший диск нельзя класть на меньший, а {disc} больше, чем {under}"
        )),
        _ => Ok([from, to]),
    }
}

fn read_pegs(text: &str) -> Option<Vec<usize>> {
    text.chars().map(|digit| "123".find(digit)).collect()
}

/// Where a disc lies.
fn place(pegs: &Pegs, disc: usize) -> Square {
    let peg = pegs[disc];
    let under = pegs[disc + 1..].iter().filter(|&&other| other == peg);
    Square::new(peg, under.count())
}

impl Game for Hanoi {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Hanoi> = Abilities::NONE.solver();

    type Params = Params;
    type Position = Pegs;
    type Move = [usize; 2];

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Hanoi, Pegs), Refusal> {
        let of_flag = params
            .discs
            .map(|discs| size::checked("discs", discs, DISCS))
            .transpose()?;
        let read = |text| {
            let wanted = text!(
                "a peg, 1, 2 or 3, for each of 1 to 64 discs",
                "номер стержня, 1, 2 или 3, для каждого из дисков, которых от 1 до 64"
            );
            let pegs = read_pegs(&items(text).collect::<String>())
                .filter(|pegs| DISCS.contains(&pegs.len()));
            pegs.ok_or_else(|| Refusal::expected(wanted, quote(text)))
        };
        let pegs = position.map(read).transpose()?;
        let discs = size::agreed("discs", of_flag, pegs.as_ref().map(Vec::len))?;
        Ok((
            Hanoi,
            pegs.unwrap_or_else(|| vec![0; discs.unwrap_or(USUAL_DISCS)]),
        ))
    }

    fn write_position(&self, pegs: &Pegs) -> String {
        listed(pegs.iter().map(|peg| peg + 1), "", usize::MAX)
    }

    fn standing(&self, line: &[Pegs]) -> Standing {
        if last(line).iter().any(|&peg| peg != GOAL) {
            return Status::Playing(None).says(text!(
                "Move all the discs to peg 3.",
                "Перенесите все диски на стержень 3."
            ));
        }
        let made = line.len() - 1;
        let fewest = solution::length(&line[0]);
        Status::Solved.says(text!(
            "Solved! Moves made: {made}; the fewest possible: {fewest}.",
            "Решено! Сделано ходов: {made}; наименьшее возможное число: {fewest}."
        ))
    }

    fn legal(&self, pegs: &Pegs) -> Vec<[usize; 2]> {
        let pairs = [[0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1]];
        if pegs.iter().all(|&peg| peg == GOAL) {
            return Vec::new();
        }
        let is_legal = |&[from, to]: &[usize; 2]| match (top(pegs, from), top(pegs, to)) {
            (Some(disc), Some(under)) => disc < under,
            (disc, _) => disc.is_some(),
        };
        pairs.into_iter().filter(is_legal).collect()
    }

    fn after(&self, pegs: &Pegs, &[from, to]: &[usize; 2]) -> Pegs {
        let mut next = pegs.clone();
        if let Some(disc) = top(pegs, from) {
            next[disc] = to;
        }
        next
    }

    fn read_move(&self, pegs: &Pegs, text: &str) -> Result<[usize; 2], Refusal> {
        let made =
            read_pegs(&text.trim().replacen(DASHES, "", 1)).and_then(|pegs| pegs.try_into().ok());
        let made = made.ok_or_else(|| Refusal::expected(words::INFO.move_form, quote(text)))?;
        Ok(check(pegs, made)?)
    }

    fn write_move(&self, [from, to]: &[usize; 2]) -> String {
        format!("{}-{}", from + 1, to + 1)
    }

    fn squares(&self, _: &Pegs, made: &[usize; 2]) -> Vec<Square> {
        made.map(|peg| Square::new(peg, 0)).into()
    }

    fn objection(&self, pegs: &Pegs, picked: &[Square]) -> Text {
        let from = picked[0].file;
        let to = picked.get(1).map_or((from + 1) % 3, |to| to.file);
        check(pegs, [from, to]).err().unwrap_or_default()
    }

    fn board(&self, pegs: &Pegs) -> Board {
        let mut board = Board::unnamed(3, pegs.len() + 2, Paper::Pegs);
        board.file_names = ["1", "2", "3"].map(String::from).into();
        for disc in 0..pegs.len() {
            let share = 0.12 + 0.88 * (disc + 1) as f32 / pegs.len() as f32;
            board.put(
                place(pegs, disc),
                Figure::Bar {
                    colour: Colour::RAINBOW[disc % 7],
                    label: (disc + 1).to_string(),
                    share,
                },
            );
        }
        board
    }

    fn trace(&self, before: &Pegs, made: &[usize; 2]) -> Vec<Square> {
        match top(before, made[0]) {
            Some(disc) => vec![place(&self.after(before, made), disc)],
            None => Vec::new(),
        }
    }

    fn motion(&self, before: &Pegs, made: &[usize; 2]) -> Vec<Board> {
        let Some(disc) = top(before, made[0]) else {
            return Vec::new();
        };
        let [from, to] = [place(before, disc), place(&self.after(before, made), disc)];
        let above = |square: Square| Square::new(square.file, before.len() + 1);
        self.board(before)
            .carrying(&[from, above(from), above(to), to], FRAMES_A_LEG)
    }

    fn notes(&self, pegs: &Pegs) -> Vec<Text> {
        let fewest = solution::length(pegs);
        vec![text!("Moves needed: {fewest}", "Нужно ходов: {fewest}")]
    }
}
