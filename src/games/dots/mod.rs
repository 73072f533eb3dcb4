//! Dots, to play, by the rules of the olympiad problem. The game ends after an agreed number of
//! moves or when no point is free, and whoever holds more of the other's dots wins.

mod words;

use serde::{Deserialize, Serialize};

use super::abilities::Abilities;
use super::notation::move_place;
use super::{Game, Info, Random, Standing, Status, last, size};
use crate::ground::{Player, Refusal, Text, help, listed, quote};
use crate::problems::dots::board::{Board as Field, Point, SIZE};
use crate::scene::{Board, Square};

/// The most moves that a game can have: one for each point.
const FULL_LENGTH: usize = SIZE * SIZE;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "End the game after N moves in all; by default, when the board is full",
        "Закончить игру после N ходов обоих игроков; по умолчанию — когда поле заполнится",
    )))]
    length: Option<u64>,
}

/// A game of an agreed length, in moves of both players.
pub struct Dots {
    length: usize,
}

#[derive(Clone, Default)]
pub struct Position {
    field: Field,
    moves: Vec<Point>,
}

/// Reads the length that stands before the colon in a position.
fn read_length(text: &str) -> Result<usize, Refusal> {
    let wanted = text!(
        "the game's length, from 1 to {FULL_LENGTH}",
        "длина партии, от 1 до {FULL_LENGTH}"
    );
    let length = text.trim().parse().ok();
    length
        .filter(|length| (1..=FULL_LENGTH).contains(length))
        .ok_or_else(|| Refusal::expected(wanted, quote(text)))
}

/// Reads a row and a column, each from 1; `None` if they are not a point of the board.
fn read_point(text: &str) -> Option<Point> {
    let line = |number: &str| {
        let number: usize = number.trim().parse().ok()?;
        (1..=SIZE).contains(&number).then(|| number - 1)
    };
    let (row, column) = text.split_once([',', ' '])?;
    Some(Point {
        row: line(row)?,
        column: line(column)?,
    })
}

/// The point, if a dot may be put there.
fn check(position: &Position, point: Point) -> Result<Point, Refusal> {
    position.field.clone().play(point).map(|_| point)
}

impl Game for Dots {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Dots> = Abilities::NONE;

    type Params = Params;
    type Position = Position;
    type Move = Point;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Dots, Position), Refusal> {
        let (of_position, moves) = size::split_off(position.unwrap_or_default());
        let of_flag = params
            .length
            .map(|length| size::checked("length", length, 1..=FULL_LENGTH))
            .transpose()?;
        let length = size::agreed("length", of_flag, of_position.map(read_length).transpose()?)?
            .unwrap_or(FULL_LENGTH);
        let game = Dots { length };
        let mut position = Position::default();
        for (number, text) in (1..).zip(moves.split([';', ' ']).filter(|text| !text.is_empty())) {
            let point = if number > length {
                Err(text!("the game is over", "игра окончена").into())
            } else {
                game.read_move(&position, text)
            };
            let point = point.map_err(|refusal| refusal.within(move_place(number, text)))?;
            position = game.after(&position, &point);
        }
        Ok((game, position))
    }

    fn write_position(&self, position: &Position) -> String {
        let moves = position.moves.iter().map(|point| self.write_move(point));
        format!("{}:{}", self.length, listed(moves, ";", usize::MAX))
    }

    fn standing(&self, line: &[Position]) -> Standing {
        let position = last(line);
        let [first, second] = position.field.score();
        if !self.legal(position).is_empty() {
            Self::INFO.to_move(Player::first_if(position.moves.len().is_multiple_of(2)))
        } else if first == second {
            Status::Draw.says(text!(
                "A draw, {first}:{second}.",
                "Ничья, {first}:{second}."
            ))
        } else {
            Self::INFO.won(
                Player::first_if(first > second),
                text!("The score is {first}:{second}", "Счёт {first}:{second}"),
            )
        }
    }

    fn legal(&self, position: &Position) -> Vec<Point> {
        if position.moves.len() >= self.length {
            return Vec::new();
        }
        position.field.free_points().collect()
    }

    fn after(&self, position: &Position, &point: &Point) -> Position {
        let mut next = position.clone();
        next.field.play(point).expect("the move is legal");
        next.moves.push(point);
        next
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Point, Refusal> {
        let point = read_point(text)
            .ok_or_else(|| Refusal::expected(words::INFO.move_form, quote(text)))?;
        check(position, point)
    }

    fn write_move(&self, point: &Point) -> String {
        format!("{},{}", point.row + 1, point.column + 1)
    }

    fn squares(&self, _: &Position, point: &Point) -> Vec<Square> {
        vec![point.square()]
    }

    fn objection(&self, position: &Position, picked: &[Square]) -> Text {
        let point = Point {
            row: SIZE - 1 - picked[0].rank,
            column: picked[0].file,
        };
        check(position, point)
            .err()
            .map(|refusal| refusal.reason)
            .unwrap_or_default()
    }

    fn board(&self, position: &Position) -> Board {
        position.field.scene()
    }

    fn notes(&self, position: &Position) -> Vec<Text> {
        let [first, second] = position.field.score();
        let left = self.length - position.moves.len();
        let mut notes = vec![text!("Score: {first}:{second}", "Счёт: {first}:{second}")];
        if self.length < FULL_LENGTH {
            notes.push(text!("Moves left: {left}", "Осталось ходов: {left}"));
        }
        notes
    }

    fn details(&self, position: &Position) -> Vec<(&'static str, serde_json::Value)> {
        vec![
            ("score", position.field.score().into()),
            ("board", position.field.rows().into()),
        ]
    }
}

#[cfg(test)]
mod tests {
    use crate::games::Status;
    use crate::games::tests::{objection, played};
    use crate::ground::Player;

    #[test]
    fn the_agreed_length_ends_the_game_on_its_score() {
        let ring = "1,2 2,2 2,1 9,9 2,3 9,11 3,2";
        assert_eq!(
            played("dots", r#"{"length": 7}"#, ring).standing().status,
            Status::Won(Player::First)
        );
        assert_eq!(
            played("dots", r#"{"length": 2}"#, "1,1 1,2")
                .standing()
                .status,
            Status::Draw
        );
        assert!(objection("dots", "{}", "1,2 5,5 2,1 9,9 2,3 9,11 3,2 2,2").contains("enclosed"));
    }
}
