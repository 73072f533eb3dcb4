//! The rolling cubes: like cubes fill a box but for one square, all turned alike with white on top.
//! A cube next to the gap rolls into it. Turn them all alike again, with another colour on top.

mod cube;
mod search;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use super::abilities::Abilities;
use super::{Game, Info, Random, Standing, Status, items, last, size};
use crate::ground::{Refusal, Text, help, listed, quote};
use crate::scene::{Board, Figure, Paper, Square};
use cube::{Cube, DIRECTIONS, FIRST_TOP};

const USUAL_SIZE: (usize, usize) = (3, 3);
const SIDES: std::ops::RangeInclusive<usize> = 2..=5;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "WxH", help = help(
        "The box, with sides from 2 to 5; by default 3x3",
        "Коробка со сторонами от 2 до 5; по умолчанию 3x3",
    )))]
    size: Option<String>,

    #[cfg_attr(feature = "flags", arg(long, value_name = help("SQUARE", "ПОЛЕ"), help = help(
        "The empty square; by default the centre",
        "Пустое поле; по умолчанию центр",
    )))]
    gap: Option<String>,
}

/// The box. A cell is a square's number in it, rank by rank.
pub struct Cubes {
    files: usize,
    ranks: usize,
}

/// What stands in each cell.
type Layout = Vec<Option<Cube>>;

fn gap(layout: &Layout) -> usize {
    layout
        .iter()
        .position(Option::is_none)
        .expect("a box has a gap")
}

fn is_solved(layout: &Layout) -> bool {
    let mut cubes = layout.iter().flatten();
    cubes
        .next()
        .is_some_and(|first| first.top() != FIRST_TOP && cubes.all(|cube| cube == first))
}

impl Cubes {
    fn square(&self, cell: usize) -> Square {
        Square::new(cell % self.files, cell / self.files)
    }

    fn cell(&self, square: Square) -> usize {
        square.rank * self.files + square.file
    }

    /// The cells from which a cube can roll into `gap`, each with the direction of that roll.
    fn rolls(&self, gap: usize) -> impl Iterator<Item = (usize, usize)> {
        let from = move |(right, up): (isize, isize)| {
            self.square(gap)
                .shifted((-right, -up), self.files, self.ranks)
        };
        (0..)
            .zip(DIRECTIONS)
            .filter_map(move |(direction, step)| Some((self.cell(from(step)?), direction)))
    }
}

fn read_layout(text: &str) -> Result<(Cubes, Layout), Refusal> {
    let read = |name: &str| {
        if name == "-" {
            Ok(None)
        } else {
            Cube::read(name).map(Some)
        }
    };
    let rows = text
        .split('/')
        .rev()
        .map(|row| items(row).map(read).collect())
        .collect::<Result<Vec<Layout>, _>>()?;
    let game = Cubes {
        files: rows[0].len(),
        ranks: rows.len(),
    };
    let is_even = rows.iter().all(|row| row.len() == game.files);
    if !is_even || !SIDES.contains(&game.files) || !SIDES.contains(&game.ranks) {
        let wanted = text!(
            "2 to 5 equal rows of 2 to 5 squares, with / between them",
            "от 2 до 5 равных рядов по 2–5 полей через /"
        );
        return Err(Refusal::expected(wanted, quote(text)));
    }
    match rows.iter().flatten().filter(|cube| cube.is_none()).count() {
        1 => Ok((game, rows.concat())),
        gaps => Err(Refusal::expected(
            text!("one gap, written -", "одно пустое поле, оно обозначается -"),
            Text::same(gaps),
        )),
    }
}

impl Game for Cubes {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Cubes> = Abilities::NONE.solver();

    type Params = Params;
    type Position = Layout;
    /// The cell of the cube that rolls.
    type Move = usize;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Cubes, Layout), Refusal> {
        let of_flag = params
            .size
            .as_ref()
            .map(|size| size::read_flag(size, SIDES))
            .transpose()?;
        let given = position.map(read_layout).transpose()?;
        let of_position = given.as_ref().map(|(game, _)| (game.files, game.ranks));
        let (files, ranks) = size::agreed("size", of_flag, of_position)?.unwrap_or(USUAL_SIZE);
        let game = Cubes { files, ranks };
        let of_flag = params
            .gap
            .as_ref()
            .map(|name| Square::read(name, files, ranks))
            .transpose();
        let of_flag = of_flag.map_err(|refusal| refusal.in_parameter("gap"))?;
        let of_position = given.as_ref().map(|(_, layout)| game.square(gap(layout)));
        let gap = size::agreed("gap", of_flag, of_position)?
            .unwrap_or(Square::new((files - 1) / 2, (ranks - 1) / 2));
        if let Some(given) = given {
            return Ok(given);
        }
        let layout = Square::all(files, ranks).map(|square| (square != gap).then_some(Cube::FIRST));
        Ok((game, layout.collect()))
    }

    fn write_position(&self, layout: &Layout) -> String {
        let name = |cube: &Option<Cube>| cube.map_or("-".to_owned(), |cube| cube.to_string());
        let row = |row: &[Option<Cube>]| listed(row.iter().map(name), ",", usize::MAX);
        listed(layout.chunks(self.files).rev().map(row), "/", usize::MAX)
    }

    fn standing(&self, line: &[Layout]) -> Standing {
        if is_solved(last(line)) {
            Status::Solved.says(text!(
                "Solved! All the cubes are alike, with a new colour on top.",
                "Решено! Все кубики повёрнуты одинаково, и сверху новый цвет."
            ))
        } else {
            Status::Playing(None).says(text!(
                "Turn all the cubes alike, with any top but white.",
                "Поверните все кубики одинаково, любым цветом вверх, кроме белого."
            ))
        }
    }

    fn legal(&self, layout: &Layout) -> Vec<usize> {
        if is_solved(layout) {
            return Vec::new();
        }
        self.rolls(gap(layout)).map(|(from, _)| from).collect()
    }

    fn after(&self, layout: &Layout, &from: &usize) -> Layout {
        let mut next = layout.clone();
        let gap = gap(layout);
        let roll = self.rolls(gap).find(|&(cell, _)| cell == from);
        if let (Some(cube), Some((_, direction))) = (next[from].take(), roll) {
            next[gap] = Some(cube.rolled(direction));
        }
        next
    }

    fn read_move(&self, layout: &Layout, text: &str) -> Result<usize, Refusal> {
        let square = Square::read(text, self.files, self.ranks)?;
        self.legal(layout)
            .into_iter()
            .find(|&from| from == self.cell(square))
            .ok_or_else(|| self.objection(layout, &[square]).into())
    }

    fn write_move(&self, &from: &usize) -> String {
        self.square(from).to_string()
    }

    fn squares(&self, _: &Layout, &from: &usize) -> Vec<Square> {
        vec![self.square(from)]
    }

    fn objection(&self, layout: &Layout, _: &[Square]) -> Text {
        let gap = self.square(gap(layout));
        text!(
            "only a cube next to the gap rolls, and the gap is on {gap}",
            "перекатить можно только кубик рядом с пустым полем, а оно на {gap}"
        )
    }

    fn board(&self, layout: &Layout) -> Board {
        let mut board = Board::new(self.files, self.ranks, Paper::Box);
        for (cell, cube) in layout.iter().enumerate() {
            board.put(self.square(cell), cube.map_or(Figure::Empty, Cube::figure));
        }
        board
    }

    fn trace(&self, before: &Layout, _: &usize) -> Vec<Square> {
        vec![self.square(gap(before))]
    }

    fn notes(&self, _: &Layout) -> Vec<Text> {
        vec![words::OPPOSITES]
    }
}
