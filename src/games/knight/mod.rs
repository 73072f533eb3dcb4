//! The knight's tour: visit every square once. The tour need not end a jump from its start.

mod tour;
mod words;

use serde::{Deserialize, Serialize};

use super::abilities::Abilities;
use super::{Game, Info, Random, Standing, Status, items, last, size};
use crate::ground::{Refusal, Text, help, listed};
use crate::scene::{Board, Chessman, Figure, Paper, Square};

const USUAL_SIZE: (usize, usize) = (8, 8);
const SIDES: std::ops::RangeInclusive<usize> = 1..=Square::MAX_SIDE;
const JUMPS: [(isize, isize); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "N|WxH", help = help(
        "The board, with sides up to 26; by default 8",
        "Доска со сторонами до 26; по умолчанию 8",
    )))]
    size: Option<String>,
}

/// The board of a tour.
pub struct Knight {
    files: usize,
    ranks: usize,
}

impl Knight {
    fn jumps(&self, from: Square) -> impl Iterator<Item = Square> {
        JUMPS
            .into_iter()
            .filter_map(move |jump| from.shifted(jump, self.files, self.ranks))
    }

    /// The square, if the route may go on to it; or the rule that this breaks.
    fn check(&self, route: &[Square], to: Square) -> Result<Square, Text> {
        if let Some(index) = route.iter().position(|&visited| visited == to) {
            let number = index + 1;
            return Err(text!(
                "the knight visits each square once, and was on {to} at step {number}",
                "конь бывает на каждом поле один раз, а на {to} он был на шаге {number}"
            ));
        }
        if let Some(&from) = route.last()
            && self.jumps(from).all(|jump| jump != to)
        {
            return Err(text!(
                "a knight jumps two squares one way and one square across, so not from \
                 {from} to {to}",
                "конь ходит буквой «Г», поэтому с {from} на {to} ему не попасть"
            ));
        }
        Ok(to)
    }
}

impl Game for Knight {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Knight> = Abilities::NONE.solver();

    type Params = Params;
    /// The squares visited, in order.
    type Position = Vec<Square>;
    type Move = Square;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Knight, Vec<Square>), Refusal> {
        let (of_position, squares) = size::split_off(position.unwrap_or_default());
        let of_flag = params
            .size
            .as_ref()
            .map(|size| size::read_flag(size, SIDES))
            .transpose()?;
        let of_position = of_position
            .map(|size| size::read(size, SIDES))
            .transpose()?;
        let (files, ranks) = size::agreed("size", of_flag, of_position)?.unwrap_or(USUAL_SIZE);
        let game = Knight { files, ranks };
        let mut route = Vec::new();
        for name in items(squares) {
            route.push(game.read_move(&route, name)?);
        }
        Ok((game, route))
    }

    fn write_position(&self, route: &Vec<Square>) -> String {
        format!(
            "{}x{}:{}",
            self.files,
            self.ranks,
            listed(route, ",", usize::MAX)
        )
    }

    fn standing(&self, line: &[Vec<Square>]) -> Standing {
        let route = last(line);
        match self.files * self.ranks - route.len() {
            0 => Status::Solved.says(text!(
                "Congratulations! The knight has been on every square.",
                "Поздравляем! Конь обошёл все поля."
            )),
            _ if route.is_empty() => Status::Playing(None).says(text!(
                "Pick the knight's first square.",
                "Выберите начальное поле коня."
            )),
            left if self.legal(route).is_empty() => Status::Stuck.says(text!(
                "A dead end. Squares not reached: {left}.",
                "Тупик. Не пройдено полей: {left}."
            )),
            left => Status::Playing(None)
                .says(text!("Squares left: {left}.", "Осталось полей: {left}.")),
        }
    }

    fn legal(&self, route: &Vec<Square>) -> Vec<Square> {
        match route.last() {
            Some(&from) => self.jumps(from).filter(|to| !route.contains(to)).collect(),
            None => Square::all(self.files, self.ranks).collect(),
        }
    }

    fn after(&self, route: &Vec<Square>, to: &Square) -> Vec<Square> {
        [&route[..], &[*to]].concat()
    }

    fn read_move(&self, route: &Vec<Square>, text: &str) -> Result<Square, Refusal> {
        Ok(self.check(route, Square::read(text, self.files, self.ranks)?)?)
    }

    fn write_move(&self, to: &Square) -> String {
        to.to_string()
    }

    fn squares(&self, _: &Vec<Square>, to: &Square) -> Vec<Square> {
        vec![*to]
    }

    fn objection(&self, route: &Vec<Square>, picked: &[Square]) -> Text {
        self.check(route, picked[0]).err().unwrap_or_default()
    }

    fn board(&self, route: &Vec<Square>) -> Board {
        let mut board = Board::new(self.files, self.ranks, Paper::Chequered);
        for (step, &square) in (1..).zip(route) {
            let knight = Figure::Chessman {
                kind: Chessman::Knight,
                is_white: true,
            };
            board.put(
                square,
                if step == route.len() {
                    knight
                } else {
                    Figure::Label(step.to_string())
                },
            );
        }
        board.route = route.clone();
        board
    }
}
