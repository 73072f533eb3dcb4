//! Snake. It moves a cell a tick, and grows by a cell for each rabbit; speed is the tick's length.

mod look;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Arcade, Dice, Info, Key, Named};
use crate::games::{Standing, Status, size};
use crate::ground::{Lang, Player, Refusal, Text, help};
use crate::scene::{Drawing, Square};

/// The directions, in the order of their names in `INFO.controls`.
const DIRECTIONS: [Direction; 4] = [(0, 1), (0, -1), (-1, 0), (1, 0)];
/// How many turns may wait for their ticks.
const MAX_TURNS: usize = 3;
/// While rabbits are few, one is born about once in so many ticks.
const BIRTH_TICKS: usize = 20;
/// Rabbits are few while there is less than one to so many cells.
const CELLS_A_RABBIT: usize = 60;
/// No more are born beyond this many, however large the field.
const MAX_RABBITS: usize = 40;
/// Eating so many rabbits adds the first speed once more.
const RABBITS_TO_DOUBLE_SPEED: f64 = 40.0;
/// After so many rabbits, the snake gets no faster.
const RABBITS_TO_TOP_SPEED: usize = 60;
const USUAL_SIZE: &str = "23x19";
const MAX_SIDE: usize = 200;
const USUAL_SPEED: u64 = 6;
const MAX_SPEED: usize = 30;

type Direction = (isize, isize);

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "WxH", help = help(
        "The field, with sides up to 200; by default 23x19",
        "Поле со сторонами до 200; по умолчанию 23x19",
    )))]
    size: Option<String>,

    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "Cells a second at the start, from 1 to 30; by default 6",
        "Клеток в секунду в начале игры, от 1 до 30; по умолчанию 6",
    )))]
    speed: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Crash {
    Wall,
    Body,
}

/// The game at one moment.
#[derive(Clone)]
pub struct Snake {
    width: usize,
    height: usize,
    first_speed: usize,
    /// The snake's squares, from the head.
    body: VecDeque<Square>,
    is_body: Vec<bool>,
    rabbits: Vec<Square>,
    direction: Option<Direction>,
    /// The turns that wait for their ticks.
    turns: VecDeque<Direction>,
    crash: Option<Crash>,
    dice: Dice,
}

impl Snake {
    fn cell(&self, square: Square) -> usize {
        square.rank * self.width + square.file
    }

    fn eaten(&self) -> usize {
        self.body.len() - 1
    }

    /// The speed, in cells a second.
    fn speed(&self) -> f64 {
        let eaten = self.eaten().min(RABBITS_TO_TOP_SPEED);
        self.first_speed as f64 * (1.0 + eaten as f64 / RABBITS_TO_DOUBLE_SPEED)
    }

    fn bear_a_rabbit(&mut self) {
        let has_room = self.body.len() + self.rabbits.len() < self.is_body.len();
        if !has_room {
            return;
        }
        loop {
            let square = Square::new(self.dice.below(self.width), self.dice.below(self.height));
            if !self.is_body[self.cell(square)] && !self.rabbits.contains(&square) {
                self.rabbits.push(square);
                return;
            }
        }
    }

    fn put_head(&mut self, head: Square) {
        let cell = self.cell(head);
        self.is_body[cell] = true;
        self.body.push_front(head);
    }
}

impl Arcade for Snake {
    const INFO: &'static Info = &look::INFO;
    type Params = Params;
    type Control = Named<Direction>;

    fn start(params: &Params, dice: Dice) -> Result<Snake, Refusal> {
        let (width, height) =
            size::read_flag(params.size.as_deref().unwrap_or(USUAL_SIZE), 1..=MAX_SIDE)?;
        let mut snake = Snake {
            width,
            height,
            first_speed: size::checked(
                "speed",
                params.speed.unwrap_or(USUAL_SPEED),
                1..=MAX_SPEED,
            )?,
            body: VecDeque::new(),
            is_body: vec![false; width * height],
            rabbits: Vec::new(),
            direction: None,
            turns: VecDeque::new(),
            crash: None,
            dice,
        };
        snake.put_head(Square::new(width / 2, height / 2));
        snake.bear_a_rabbit();
        Ok(snake)
    }

    fn read_control(text: &str) -> Result<Option<Named<Direction>>, Refusal> {
        Ok(Named::find(Self::INFO.controls, &DIRECTIONS, text))
    }

    fn control_for(&self, key: Key) -> Option<Named<Direction>> {
        let index = [Key::Up, Key::Down, Key::Left, Key::Right]
            .iter()
            .position(|&own| own == key)?;
        Some(Named(Self::INFO.controls[index], DIRECTIONS[index]))
    }

    /// Queues a turn. Only a turn to the side counts.
    fn act(&mut self, Named(_, turn): Named<Direction>) -> Result<(), Text> {
        let last = self.turns.back().or(self.direction.as_ref());
        let is_sideways = last.is_none_or(|last| (last.0 == 0) != (turn.0 == 0));
        if is_sideways && self.turns.len() < MAX_TURNS {
            self.turns.push_back(turn);
        }
        Ok(())
    }

    fn tick(&mut self) {
        self.direction = self.turns.pop_front().or(self.direction);
        let ahead = |direction| self.body[0].shifted(direction, self.width, self.height);
        let Some(head) = self.direction.and_then(ahead) else {
            self.crash = Some(Crash::Wall);
            return;
        };
        let tail = self.body[self.body.len() - 1];
        // The tail leaves its cell just as the head comes.
        if self.is_body[self.cell(head)] && head != tail {
            self.crash = Some(Crash::Body);
            return;
        }
        if let Some(eaten) = self.rabbits.iter().position(|&rabbit| rabbit == head) {
            self.rabbits.remove(eaten);
        } else {
            let cell = self.cell(tail);
            self.is_body[cell] = false;
            self.body.pop_back();
        }
        self.put_head(head);
        let is_sparse = self.rabbits.len() < (self.is_body.len() / CELLS_A_RABBIT).min(MAX_RABBITS);
        if self.rabbits.is_empty() || (is_sparse && self.dice.below(BIRTH_TICKS) == 0) {
            self.bear_a_rabbit();
        }
    }

    fn is_still(&self) -> bool {
        self.direction.is_none() && self.turns.is_empty()
    }

    fn tick_length(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.speed())
    }

    fn ending(&self) -> Option<Standing> {
        Some(match self.crash {
            Some(Crash::Wall) => Status::Over.says(text!(
                "The snake has hit the wall.",
                "Змейка врезалась в стену."
            )),
            Some(Crash::Body) => Status::Over.says(text!(
                "The snake has run into itself.",
                "Змейка врезалась в себя."
            )),
            None if self.body.len() < self.is_body.len() => return None,
            None => Status::Won(Player::First).says(text!(
                "The snake fills the field. You win!",
                "Змейка заняла всё поле. Победа!"
            )),
        })
    }

    fn prompt(&self) -> Text {
        if self.is_still() {
            text!(
                "An arrow starts the snake.",
                "Нажмите стрелку, и змейка поползёт."
            )
        } else {
            text!("Catch the rabbits.", "Ловите кроликов.")
        }
    }

    fn score(&self) -> Option<u64> {
        Some(self.eaten() as u64)
    }

    fn notes(&self) -> Vec<Text> {
        let length = self.body.len();
        let rabbits = self.rabbits.len();
        let speed = self.speed();
        vec![
            text!("Length: {length}", "Длина: {length}"),
            text!("Rabbits about: {rabbits}", "Кроликов на поле: {rabbits}"),
            text!("Cells a second: {speed:.1}", "Клеток в секунду: {speed:.1}"),
        ]
    }

    fn details(&self) -> Value {
        let pair = |square: &Square| [square.file, square.rank];
        let direction = DIRECTIONS
            .iter()
            .position(|&direction| Some(direction) == self.direction);
        json!({
            "length": self.body.len(),
            "rabbits": self.rabbits.len(),
            "head": pair(&self.body[0]),
            "direction": direction.map(|index| Self::INFO.controls[index]),
            "size": [self.width, self.height],
            "body": self.body.iter().map(pair).collect::<Vec<_>>(),
            "rabbit_cells": self.rabbits.iter().map(pair).collect::<Vec<_>>(),
        })
    }

    fn drawing(&self, _: Lang) -> Drawing {
        look::drawing(self)
    }
}
