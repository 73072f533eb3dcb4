//! Gomoku: five or more stones in a row, along a rank, file or diagonal, win. A full board is a
//! draw.

mod engine;
mod field;
#[cfg(test)]
mod tests;
mod threats;
mod words;

use serde::{Deserialize, Serialize};

use super::abilities::Abilities;
use super::{Game, Info, Random, Standing, Status, items, last, size};
use crate::ground::{Player, Refusal, Text, help, listed, quote};
use crate::scene::{Board, Colour, Figure, Mark, Paper, Square};

/// How many stones in a row win.
const ROW: usize = 5;
const USUAL_SIZE: usize = 15;
const SIZES: std::ops::RangeInclusive<usize> = ROW..=Square::MAX_SIDE;
const PLAYERS: [Player; 2] = [Player::First, Player::Second];

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "The board's side, from 5 to 26; by default 15",
        "Сторона доски, от 5 до 26; по умолчанию 15",
    )))]
    size: Option<u64>,
}

/// The board. A cell is a square's number on it, rank by rank.
pub struct Gomoku {
    size: usize,
    /// Every five cells in a row.
    windows: Vec<[usize; ROW]>,
}

/// Each cell's stone.
type Stones = Vec<Option<Player>>;

fn mover(stones: &Stones) -> Player {
    Player::first_if(stones.iter().flatten().count().is_multiple_of(2))
}

/// The three fields of a written position: the size, X's stones and O's.
fn split_fields(text: &str) -> Result<[&str; 3], Refusal> {
    let fields: Vec<_> = text.split(':').collect();
    fields
        .try_into()
        .map_err(|_| Refusal::expected(words::INFO.position_form, quote(text)))
}

impl Gomoku {
    fn new(size: usize) -> Gomoku {
        let window = |start: Square, (right, up): (isize, isize)| {
            start.shifted((4 * right, 4 * up), size, size)?;
            let first = start.rank * size + start.file;
            let step = up * size as isize + right;
            Some(std::array::from_fn(|index| {
                first.wrapping_add_signed(index as isize * step)
            }))
        };
        let windows = Square::all(size, size).flat_map(|start| {
            [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|direction| window(start, direction))
        });
        Gomoku {
            size,
            windows: windows.flatten().collect(),
        }
    }

    fn square(&self, cell: usize) -> Square {
        Square::new(cell % self.size, cell / self.size)
    }

    /// The player's stones in windows that hold so many of them and none of the other's.
    fn rows_of(&self, stones: &Stones, player: Player, count: usize) -> Vec<Square> {
        let held = |window: &[usize; ROW], player| {
            window
                .iter()
                .filter(|&&cell| stones[cell] == Some(player))
                .count()
        };
        let windows = self
            .windows
            .iter()
            .filter(|window| held(window, player) == count && held(window, player.other()) == 0);
        let mut squares: Vec<_> = windows
            .flatten()
            .filter(|&&cell| stones[cell].is_some())
            .map(|&cell| self.square(cell))
            .collect();
        squares.sort();
        squares.dedup();
        squares
    }

    fn winner(&self, stones: &Stones) -> Option<Player> {
        self.windows.iter().find_map(|window| {
            let owner = stones[window[0]]?;
            window
                .iter()
                .all(|&cell| stones[cell] == Some(owner))
                .then_some(owner)
        })
    }

    /// The stones of each four that one move would make five, while the game goes on.
    fn threats(&self, stones: &Stones) -> Vec<Square> {
        if self.winner(stones).is_some() {
            return Vec::new();
        }
        PLAYERS
            .into_iter()
            .flat_map(|player| self.rows_of(stones, player, ROW - 1))
            .collect()
    }

    /// Refuses stones that no game could have led to.
    fn check(&self, stones: &Stones) -> Result<(), Text> {
        let [crosses, noughts] = PLAYERS.map(|player| {
            stones
                .iter()
                .filter(|&&stone| stone == Some(player))
                .count()
        });
        if !(noughts..=noughts + 1).contains(&crosses) {
            return Err(text!(
                "X moves first, so it has as many stones as O or one more, not \
                 {crosses} to {noughts}",
                "X ходит первым, поэтому камней у него столько же, сколько у O, или на один \
                 больше, а не {crosses} против {noughts}"
            ));
        }
        if !self.rows_of(stones, mover(stones), ROW).is_empty() {
            return Err(text!(
                "the side to move already has five in a row",
                "у стороны, чей ход, уже есть пять в ряд"
            ));
        }
        Ok(())
    }
}

impl Game for Gomoku {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Gomoku> = Abilities::NONE.opponent();

    type Params = Params;
    type Position = Stones;
    type Move = usize;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Gomoku, Stones), Refusal> {
        let fields = position.map(split_fields).transpose()?;
        let of_flag = params
            .size
            .map(|size| size::checked("size", size, SIZES))
            .transpose()?;
        let of_position = fields
            .map(|fields| size::read_side(fields[0], SIZES))
            .transpose()?;
        let game = Gomoku::new(size::agreed("size", of_flag, of_position)?.unwrap_or(USUAL_SIZE));
        let mut stones = vec![None; game.size * game.size];
        for (player, names) in PLAYERS.into_iter().zip(&fields.unwrap_or_default()[1..]) {
            for name in items(names) {
                let cell = game.read_move(&stones, name)?;
                stones[cell] = Some(player);
            }
        }
        game.check(&stones)?;
        Ok((game, stones))
    }

    fn write_position(&self, stones: &Stones) -> String {
        let own = |player| {
            (0..stones.len())
                .filter(move |&cell| stones[cell] == Some(player))
                .map(|cell| self.square(cell))
        };
        let [crosses, noughts] = PLAYERS.map(|player| listed(own(player), ",", usize::MAX));
        format!("{}:{crosses}:{noughts}", self.size)
    }

    fn standing(&self, line: &[Stones]) -> Standing {
        let stones = last(line);
        match self.winner(stones) {
            Some(winner) => Self::INFO.won(winner, text!("Five in a row", "Пять в ряд")),
            None if !stones.contains(&None) => Status::Draw.says(text!(
                "A draw: the board is full.",
                "Ничья: доска заполнена."
            )),
            None => Self::INFO.to_move(mover(stones)),
        }
    }

    fn legal(&self, stones: &Stones) -> Vec<usize> {
        let is_open = self.winner(stones).is_none();
        (0..stones.len())
            .filter(|&cell| is_open && stones[cell].is_none())
            .collect()
    }

    fn after(&self, stones: &Stones, &cell: &usize) -> Stones {
        let mut next = stones.clone();
        next[cell] = Some(mover(stones));
        next
    }

    fn read_move(&self, stones: &Stones, text: &str) -> Result<usize, Refusal> {
        let square = Square::read(text, self.size, self.size)?;
        let cell = square.rank * self.size + square.file;
        if stones[cell].is_some() {
            Err(self.objection(stones, &[square]).into())
        } else {
            Ok(cell)
        }
    }

    fn write_move(&self, &cell: &usize) -> String {
        self.square(cell).to_string()
    }

    fn squares(&self, _: &Stones, &cell: &usize) -> Vec<Square> {
        vec![self.square(cell)]
    }

    fn objection(&self, _: &Stones, picked: &[Square]) -> Text {
        let square = picked[0];
        text!(
            "a stone goes only on an empty point, and {square} is taken",
            "ставить можно только в свободный пункт, а {square} занят"
        )
    }

    fn board(&self, stones: &Stones) -> Board {
        let mut board = Board::new(self.size, self.size, Paper::Ruled);
        for (cell, &stone) in stones.iter().enumerate() {
            let Some(player) = stone else { continue };
            let (colour, sign) = [(Colour::BLUE, 'X'), (Colour::RED, 'O')][player as usize];
            board.put(
                self.square(cell),
                Figure::Disc {
                    colour,
                    sign,
                    letter: sign,
                },
            );
        }
        let marked = match self.winner(stones) {
            Some(winner) => self.rows_of(stones, winner, ROW),
            None => self.threats(stones),
        };
        for square in marked {
            board.mark(square, Mark::Alert);
        }
        board
    }

    fn details(&self, stones: &Stones) -> Vec<(&'static str, serde_json::Value)> {
        vec![(
            "threats",
            self.threats(stones).iter().map(Square::to_string).collect(),
        )]
    }
}
