//! The sliding puzzle: bring the tiles into order, row by row, with the gap last.

mod patterns;
mod shortest;
mod stages;
#[cfg(test)]
mod tests;
mod words;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::abilities::{Abilities, Arrangeable, Solution, Solver};
use super::effort::Effort;
use super::{Game, Info, Random, Standing, Status, items, last, size};
use crate::ground::{Refusal, Text, help, listed, quote, whole_number};
use crate::scene::{Board, Colour, Figure, Paper, Square};

const USUAL_SIDE: usize = 4;
const SIDES: std::ops::RangeInclusive<usize> = 3..=5;
/// The number that stands for the gap among the tiles.
const GAP: u8 = 0;
/// How many frames show a tile sliding.
const SLIDE_FRAMES: usize = 3;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "The box's side, from 3 to 5; by default 4",
        "Сторона коробки, от 3 до 5; по умолчанию 4",
    )))]
    size: Option<u64>,
}

/// The box. A cell is a place in it, counted from 0, row by row from the top left. Tile 1 belongs
/// in cell 0, and so on.
#[derive(Clone, Copy)]
pub struct Fifteen {
    side: usize,
}

/// Each cell's tile.
type Tiles = Vec<u8>;

fn cell_of(tiles: &[u8], tile: u8) -> usize {
    tiles
        .iter()
        .position(|&own| own == tile)
        .expect("a layout holds every tile")
}

impl Fifteen {
    fn cells(self) -> usize {
        self.side * self.side
    }

    fn goal(self) -> Tiles {
        (1..self.cells() as u8).chain([GAP]).collect()
    }

    fn distance(self, a: usize, b: usize) -> usize {
        (a / self.side).abs_diff(b / self.side) + (a % self.side).abs_diff(b % self.side)
    }

    fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        (0..self.cells()).filter(move |&other| self.distance(cell, other) == 1)
    }

    /// Whether slides can bring the tiles into order. Each slide is one swap and moves the gap by
    /// one, so the two counts keep the same parity.
    fn is_solvable(self, tiles: &[u8]) -> bool {
        let home = |cell: usize| tiles[cell].wrapping_sub(1);
        let inversions = (0..tiles.len())
            .flat_map(|cell| (0..cell).filter(move |&before| home(before) > home(cell)))
            .count();
        (inversions + self.distance(cell_of(tiles, GAP), self.cells() - 1)).is_multiple_of(2)
    }

    /// A random layout that is solvable, and not yet solved.
    fn shuffled(self, random: &mut Random) -> Tiles {
        let mut tiles = self.goal();
        while tiles == self.goal() || !self.is_solvable(&tiles) {
            tiles.shuffle(random);
        }
        tiles
    }

    fn square(self, cell: usize) -> Square {
        Square::new(cell % self.side, self.side - 1 - cell / self.side)
    }

    fn cell(self, square: Square) -> usize {
        (self.side - 1 - square.rank) * self.side + square.file
    }

    fn read_tile(self, text: &str, least: u8) -> Result<u8, Refusal> {
        let tile = text
            .trim()
            .parse()
            .ok()
            .filter(|tile| (least..self.cells() as u8).contains(tile));
        let wanted = text!(
            "a tile, {range}",
            "плитка, {range}",
            range = whole_number(least, self.cells() - 1)
        );
        tile.ok_or_else(|| Refusal::expected(wanted, quote(text)))
    }
}

fn read_layout(text: &str) -> Result<(Fifteen, Tiles), Refusal> {
    let names: Vec<_> = text.split(['/', '[', ']']).flat_map(items).collect();
    let game = Fifteen {
        side: names.len().isqrt(),
    };
    if !SIDES.contains(&game.side) || game.cells() != names.len() {
        let wanted = text!(
            "9, 16 or 25 numbers, with 0 for the gap",
            "9, 16 или 25 чисел, где 0 — пустое место"
        );
        return Err(Refusal::expected(wanted, Text::same(names.len())));
    }
    let mut tiles = Vec::new();
    for (place, name) in (1..).zip(names) {
        let at_its_place =
            |refusal: Refusal| refusal.within(text!("number {place}", "число № {place}"));
        let tile = game.read_tile(name, GAP).map_err(at_its_place)?;
        if tiles.contains(&tile) {
            let twice = text!("{tile} is there twice", "{tile} встречается дважды");
            return Err(at_its_place(twice.into()));
        }
        tiles.push(tile);
    }
    Ok((game, tiles))
}

impl Game for Fifteen {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Fifteen> = Abilities::NONE.solver().layout();

    type Params = Params;
    type Position = Tiles;
    /// The tile that slides.
    type Move = u8;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        random: &mut Random,
    ) -> Result<(Fifteen, Tiles), Refusal> {
        let of_flag = params
            .size
            .map(|side| size::checked("size", side, SIDES))
            .transpose()?;
        let given = position.map(read_layout).transpose()?;
        let side = size::agreed("size", of_flag, given.as_ref().map(|(game, _)| game.side))?
            .unwrap_or(USUAL_SIDE);
        Ok(given.unwrap_or_else(|| (Fifteen { side }, Fifteen { side }.shuffled(random))))
    }

    fn write_position(&self, tiles: &Tiles) -> String {
        listed(tiles, ",", usize::MAX)
    }

    fn standing(&self, line: &[Tiles]) -> Standing {
        match last(line) {
            tiles if *tiles == self.goal() => Status::Solved.says(text!(
                "Solved! The tiles are in order.",
                "Собрано! Плитки стоят по порядку."
            )),
            tiles if self.is_solvable(tiles) => Status::Playing(None).says(text!(
                "Slide the tiles into order.",
                "Расставьте плитки по порядку."
            )),
            _ => Status::Playing(None).says(words::UNSOLVABLE),
        }
    }

    fn legal(&self, tiles: &Tiles) -> Vec<u8> {
        if *tiles == self.goal() {
            return Vec::new();
        }
        self.neighbours(cell_of(tiles, GAP))
            .map(|cell| tiles[cell])
            .collect()
    }

    fn after(&self, tiles: &Tiles, &tile: &u8) -> Tiles {
        let mut next = tiles.clone();
        next.swap(cell_of(tiles, tile), cell_of(tiles, GAP));
        next
    }

    fn read_move(&self, tiles: &Tiles, text: &str) -> Result<u8, Refusal> {
        let tile = self.read_tile(text, 1)?;
        if self.legal(tiles).contains(&tile) {
            Ok(tile)
        } else {
            Err(self.objection(tiles, &self.squares(tiles, &tile)).into())
        }
    }

    fn write_move(&self, tile: &u8) -> String {
        tile.to_string()
    }

    fn squares(&self, tiles: &Tiles, &tile: &u8) -> Vec<Square> {
        vec![self.square(cell_of(tiles, tile))]
    }

    fn objection(&self, tiles: &Tiles, picked: &[Square]) -> Text {
        match tiles[self.cell(picked[0])] {
            GAP => text!(
                "this is the gap; pick a tile next to it",
                "это пустое место; выберите плитку рядом с ним"
            ),
            tile => text!(
                "only a tile next to the gap slides, and {tile} is not",
                "сдвинуть можно только плитку рядом с пустым местом, а {tile} не рядом"
            ),
        }
    }

    fn board(&self, tiles: &Tiles) -> Board {
        let mut board = Board::unnamed(self.side, self.side, Paper::Box);
        for (cell, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != GAP) {
            let colour = if usize::from(tile) == cell + 1 {
                Colour::SHEET.mixed(Colour::GREEN, 0.45)
            } else {
                Colour::SHEET
            };
            board.put(self.square(cell), Figure::Tile(colour, tile.to_string()));
        }
        board
    }

    fn trace(&self, before: &Tiles, _: &u8) -> Vec<Square> {
        self.squares(before, &GAP)
    }

    fn motion(&self, before: &Tiles, &tile: &u8) -> Vec<Board> {
        self.board(before).carrying(
            &[tile, GAP].map(|tile| self.square(cell_of(before, tile))),
            SLIDE_FRAMES,
        )
    }

    fn details(&self, tiles: &Tiles) -> Vec<(&'static str, serde_json::Value)> {
        vec![("solvable", self.is_solvable(tiles).into())]
    }
}

impl Arrangeable for Fifteen {
    fn swapped(&self, tiles: &Tiles, [first, second]: [Square; 2]) -> Tiles {
        let mut swapped = tiles.clone();
        swapped.swap(self.cell(first), self.cell(second));
        swapped
    }
}

impl Solver for Fifteen {
    fn solve(&self, tiles: &Tiles, effort: &Effort) -> Result<Solution<u8>, Refusal> {
        Ok(if !self.is_solvable(tiles) {
            Solution::Impossible(words::UNSOLVABLE)
        } else if self.side <= USUAL_SIDE {
            Solution::Shortest(shortest::solution(*self, tiles, effort)?)
        } else {
            Solution::Found(stages::solution(*self, tiles, effort)?)
        })
    }
}
