//! The dots as a board to draw.

use super::board::{Board, Cell, Point, SIZE};
use crate::scene::{self, Colour, Figure, Paper, Square};

impl Point {
    pub fn square(self) -> Square {
        Square::new(self.column, SIZE - 1 - self.row)
    }
}

impl Board {
    pub fn scene(&self) -> scene::Board {
        let mut scene = scene::Board::unnamed(SIZE, SIZE, Paper::Ruled);
        scene.file_names = (1..=SIZE).map(|number| number.to_string()).collect();
        scene.rank_names = scene.file_names.iter().rev().cloned().collect();
        let colour = |player: u8| [Colour::BLUE, Colour::RED][usize::from(player)];
        let land = |holder: u8| Colour::SHEET.mixed(colour(holder), 0.3);
        for (point, cell) in self.points() {
            let sign = cell.sign();
            scene.put(
                point.square(),
                match cell {
                    Cell::Free => Figure::Empty,
                    Cell::Active(player) => Figure::Disc {
                        colour: colour(player),
                        sign,
                        letter: sign,
                    },
                    Cell::Captive(player) => Figure::Tile(land(1 - player), sign.into()),
                    Cell::Held(player) => Figure::Tile(land(player), sign.into()),
                },
            );
        }
        scene
    }
}
