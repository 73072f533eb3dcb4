//! Tetris, at sixty ticks a second. A piece that has landed can still be moved for half a second.

mod look;
mod piece;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Arcade, Dice, Info, Key, Named};
use crate::games::{Standing, Status, size};
use crate::ground::{Lang, Refusal, Text, help};
use crate::scene::Drawing;
use piece::{Cell, Piece, Shape};

const WIDTH: usize = 10;
const HEIGHT: usize = 20;
/// Unseen rows above the well, into which a piece may turn.
const ATTIC: usize = 4;
/// The ticks that a row's fall takes, by level.
const FALL_TICKS: [u32; 15] = [48, 40, 33, 27, 22, 18, 14, 11, 9, 7, 6, 5, 4, 3, 2];
const LINES_A_LEVEL: u64 = 10;
/// A landed piece locks after this many ticks.
const LOCK_TICKS: u32 = 30;
/// So many moves of a landed piece each put off its locking.
const REPRIEVES: u32 = 15;
/// The points for each row that a piece is moved down.
const DOWN_POINTS: u64 = 1;
/// The points for each row that a piece is dropped.
const DROP_POINTS: u64 = 2;
/// The points for clearing from no rows to four at once, at level 1.
const POINTS: [u64; 5] = [0, 100, 300, 500, 800];

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Deal from a shuffled bag of all seven shapes",
        "Выдавать фигуры из перемешанного набора всех семи",
    )))]
    #[serde(default)]
    bag: bool,

    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "The first level, from 1 to 15",
        "Начальный уровень, от 1 до 15",
    )))]
    level: Option<u64>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Shift(i8),
    /// Turns the piece by so many quarter turns clockwise.
    Rotate(usize),
    Down,
    Drop,
    Hold,
}

/// The actions, in the order of their names in `INFO.controls`.
const ACTIONS: [Action; 7] = [
    Action::Shift(-1),
    Action::Shift(1),
    Action::Rotate(1),
    Action::Rotate(3),
    Action::Down,
    Action::Drop,
    Action::Hold,
];

/// Deals shapes: each afresh, or from a bag that is refilled when it is empty.
#[derive(Clone)]
struct Dealer {
    dice: Dice,
    has_bag: bool,
    left: Vec<Shape>,
}

impl Dealer {
    fn deal(&mut self) -> Shape {
        if self.left.is_empty() || !self.has_bag {
            self.left = Shape::all().collect();
        }
        self.left.remove(self.dice.below(self.left.len()))
    }
}

/// The game at one moment.
#[derive(Clone)]
pub struct Tetris {
    /// The rows of locked cells, from the floor.
    well: [[Option<Shape>; WIDTH]; HEIGHT + ATTIC],
    piece: Piece,
    next: Shape,
    held: Option<Shape>,
    may_hold: bool,
    dealer: Dealer,
    /// The ticks since the piece last fell.
    waited: u32,
    reprieves: u32,
    first_level: usize,
    lines: u64,
    pieces: u64,
    score: u64,
    is_over: bool,
}

impl Tetris {
    fn level(&self) -> usize {
        let gained = (self.lines / LINES_A_LEVEL).min(FALL_TICKS.len() as u64) as usize;
        (self.first_level + gained).min(FALL_TICKS.len())
    }

    fn fits(&self, piece: Piece) -> bool {
        let is_free = |[x, y]: Cell| {
            let row = self.well.get(y as usize);
            row.and_then(|row| row.get(x as usize)) == Some(&None)
        };
        piece.cells().into_iter().all(is_free)
    }

    /// Where the piece would land.
    fn ghost(&self) -> Piece {
        (0..)
            .map(|rows| self.piece.shifted(0, -rows))
            .take_while(|&lower| self.fits(lower))
            .last()
            .unwrap_or(self.piece)
    }

    /// Starts a new piece at the top. The game ends if it has no room to move.
    fn bring(&mut self, shape: Shape) {
        self.piece = Piece::new(shape);
        self.waited = 0;
        self.reprieves = REPRIEVES;
        let can_move = [(0, -1), (-1, 0), (1, 0)]
            .into_iter()
            .any(|(right, up)| self.fits(self.piece.shifted(right, up)));
        self.is_over = !(self.fits(self.piece) && can_move);
    }

    fn take_next(&mut self) -> Shape {
        std::mem::replace(&mut self.next, self.dealer.deal())
    }

    /// Fixes the piece in the well, clears the full rows, and brings the next piece.
    fn lock(&mut self) {
        for [x, y] in self.piece.cells() {
            self.well[y as usize][x as usize] = Some(self.piece.shape);
        }
        let kept: Vec<_> = self
            .well
            .into_iter()
            .filter(|row| row.contains(&None))
            .collect();
        let cleared = self.well.len() - kept.len();
        self.well = std::array::from_fn(|y| kept.get(y).copied().unwrap_or_default());
        self.score += POINTS[cleared] * self.level() as u64;
        self.lines += cleared as u64;
        self.pieces += 1;
        self.may_hold = true;
        let shape = self.take_next();
        self.bring(shape);
    }

    fn has_landed(&self) -> bool {
        !self.fits(self.piece.shifted(0, -1))
    }

    /// Moves the piece to the first of these places that is free.
    fn steer(&mut self, places: impl IntoIterator<Item = Piece>) {
        let Some(place) = places.into_iter().find(|&place| self.fits(place)) else {
            return;
        };
        if self.has_landed() && self.reprieves > 0 {
            self.waited = 0;
            self.reprieves -= 1;
        }
        self.piece = place;
    }

    fn lower(&mut self, place: Piece, points_a_row: u64) {
        self.score += points_a_row * u64::from(self.piece.y.abs_diff(place.y));
        self.piece = place;
        self.waited = 0;
    }
}

impl Arcade for Tetris {
    const INFO: &'static Info = &look::INFO;
    type Params = Params;
    type Control = Named<Action>;

    fn start(params: &Params, dice: Dice) -> Result<Tetris, Refusal> {
        let mut dealer = Dealer {
            dice,
            has_bag: params.bag,
            left: Vec::new(),
        };
        Ok(Tetris {
            well: Default::default(),
            piece: Piece::new(dealer.deal()),
            next: dealer.deal(),
            held: None,
            may_hold: true,
            dealer,
            waited: 0,
            reprieves: REPRIEVES,
            first_level: size::checked("level", params.level.unwrap_or(1), 1..=FALL_TICKS.len())?,
            lines: 0,
            pieces: 0,
            score: 0,
            is_over: false,
        })
    }

    fn read_control(text: &str) -> Result<Option<Named<Action>>, Refusal> {
        Ok(Named::find(Self::INFO.controls, &ACTIONS, text))
    }

    fn control_for(&self, key: Key) -> Option<Named<Action>> {
        let key = if key == Key::Letter('x') {
            Key::Up
        } else {
            key
        };
        let keys = [
            Key::Left,
            Key::Right,
            Key::Up,
            Key::Letter('z'),
            Key::Down,
            Key::Enter,
            Key::Letter('c'),
        ];
        keys.iter()
            .position(|&own| own == key)
            .map(|index| Named(Self::INFO.controls[index], ACTIONS[index]))
    }

    fn act(&mut self, Named(_, action): Named<Action>) -> Result<(), Text> {
        match action {
            Action::Shift(right) => self.steer([self.piece.shifted(right, 0)]),
            Action::Rotate(turns) => self.steer(self.piece.rotations(turns)),
            Action::Down if !self.has_landed() => {
                self.lower(self.piece.shifted(0, -1), DOWN_POINTS);
            }
            Action::Drop => {
                self.lower(self.ghost(), DROP_POINTS);
                self.lock();
            }
            Action::Hold if self.may_hold => {
                let shape = match self.held.replace(self.piece.shape) {
                    Some(held) => held,
                    None => self.take_next(),
                };
                self.bring(shape);
                self.may_hold = false;
            }
            Action::Down | Action::Hold => {}
        }
        Ok(())
    }

    fn tick(&mut self) {
        self.waited += 1;
        if self.has_landed() {
            if self.waited >= LOCK_TICKS {
                self.lock();
            }
        } else if self.waited >= FALL_TICKS[self.level() - 1] {
            self.lower(self.piece.shifted(0, -1), 0);
        }
    }

    fn ending(&self) -> Option<Standing> {
        self.is_over
            .then(|| Status::Over.says(text!("The well is full.", "Стакан полон.")))
    }

    fn prompt(&self) -> Text {
        text!("Fill the rows.", "Заполняйте ряды.")
    }

    fn score(&self) -> Option<u64> {
        Some(self.score)
    }

    fn notes(&self) -> Vec<Text> {
        let lines = self.lines;
        let level = self.level();
        vec![
            text!("Lines: {lines}", "Рядов: {lines}"),
            text!("Level: {level}", "Уровень: {level}"),
        ]
    }

    fn details(&self) -> Value {
        let row = |row: &[Option<Shape>; WIDTH]| {
            row.iter()
                .map(|cell| cell.map_or('.', Shape::letter))
                .collect::<String>()
        };
        json!({
            "piece": self.piece.shape.letter(),
            "lines": self.lines,
            "pieces": self.pieces,
            "filled": self.well.as_flattened().iter().flatten().count(),
            "level": self.level(),
            "next": self.next.letter(),
            "held": self.held.map(Shape::letter),
            "may_hold": self.may_hold,
            "cells": self.piece.cells(),
            "ghost": self.ghost().cells(),
            "well": self.well[..HEIGHT].iter().rev().map(row).collect::<Vec<_>>(),
        })
    }

    fn drawing(&self, lang: Lang) -> Drawing {
        look::drawing(self, lang)
    }
}
