//! J. The board and the score after a game of dots.

pub mod board;
mod judging;
mod scene;
mod words;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::reader::Limits;
use super::{Draw, Info, Options, Problem, Reader, counted_rows};
use crate::ground::{Lang, Refusal, Text};
use crate::scene::Drawing;
use board::{Board, Capture, Point, SIZE};

const MOVES: Limits = Limits::fixed(1, (SIZE * SIZE) as i64);
const COORDINATE: Limits = Limits::fixed(1, SIZE as i64);

pub struct Dots;

/// The keys of a JSON case.
#[derive(Deserialize)]
pub struct Fields {
    moves: Vec<[i64; 2]>,
}

/// The moves are played as they are read, so that a wrong one is refused on its line.
pub struct Played {
    board: Board,
    moves: Vec<(Point, Capture)>,
}

#[derive(Serialize)]
pub struct Answer {
    board: Vec<String>,
    score: [u32; 2],
}

impl Problem for Dots {
    const INFO: &'static Info = &words::INFO;
    const DRAW: Option<Draw<Dots>> = Some(drawn);
    type Fields = Fields;
    type Input = Played;
    type Answer = Answer;

    fn write(fields: Fields) -> Result<String, Refusal> {
        Ok(counted_rows(&fields.moves))
    }

    fn read(reader: &mut Reader) -> Result<Played, Refusal> {
        let count: usize = reader.number_line(&MOVES, || {
            text!("N, the number of moves", "количество ходов N")
        })?;
        let mut played = Played {
            board: Board::default(),
            moves: Vec::new(),
        };
        for place in 1..=count {
            let row: usize = reader.number(&COORDINATE, || {
                text!("the row of move {place}", "строка хода {place}")
            })?;
            let column: usize = reader.number_line(&COORDINATE, || {
                text!("the column of move {place}", "столбец хода {place}")
            })?;
            let point = Point {
                row: row - 1,
                column: column - 1,
            };
            let capture = played.board.play(point);
            let capture = capture
                .map_err(|why| reader.refuse(why.within(text!("move {place}", "ход {place}"))))?;
            played.moves.push((point, capture));
        }
        Ok(played)
    }

    fn solve(played: &Played, _: &Options) -> Result<Answer, Refusal> {
        Ok(Answer {
            board: played.board.rows(),
            score: played.board.score(),
        })
    }

    fn explain(played: &Played, _: &Answer) -> Text {
        words::explain(played)
    }
}

fn drawn(played: &Played, answer: &Answer, lang: Lang) -> Result<Drawing, Refusal> {
    let [first, second] = answer.score;
    let mut drawing = played.board.scene().drawing();
    drawing.caption(text!("The score: {first}:{second}", "Счёт: {first}:{second}").get(lang));
    Ok(drawing)
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{}\n{}:{}",
            self.board.join("\n"),
            self.score[0],
            self.score[1]
        )
    }
}
