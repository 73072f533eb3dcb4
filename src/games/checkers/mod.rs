//! Russian draughts. A capture is forced and runs to its end, but any chain may be chosen. Kings
//! fly, a man is crowned in mid-chain, and the taken pieces leave only when the chain ends.

mod draws;
mod engine;
mod notation;
mod numbered;
mod rules;
#[cfg(test)]
mod tests;
mod words;

use serde::{Deserialize, Serialize};

use super::abilities::Abilities;
use super::notation::Format;
use super::{Game, Info, Random, Standing, Status, last};
use crate::ground::{Refusal, Text};
use crate::scene::{Board, Colour, Figure, Paper, Square};
use rules::{Move, Position, cells, square};

const START: &str = "W:Wa1,c1,e1,g1,b2,d2,f2,h2,a3,c3,e3,g3:Bb6,d6,f6,h6,a7,c7,e7,g7,b8,d8,f8,h8";
const PDN: Format = Format {
    name: "PDN",
    extension: "pdn",
    results: ["1-0", "0-1", "1/2-1/2"],
    variant_tag: "GameType",
    own_variants: &["25"],
    usual_start: START,
    has_double_loss: true,
    has_starred_moves: true,
    start: numbered::start,
};
/// How many frames show each jump of a capture.
const FRAMES_A_JUMP: usize = 6;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {}

/// The rules of Russian draughts, which have no parameters.
pub struct Checkers;

/// One of each set of moves that share their start, end and victims.
fn distinct_moves(position: &Position) -> Vec<Move> {
    let mut moves = position.moves();
    if moves.first().is_some_and(|made| made.victims != 0) {
        let key = |made: &Move| (made.from(), made.to(), made.victims);
        moves.sort_by_key(key);
        moves.dedup_by_key(|made| key(made));
    }
    moves
}

impl Game for Checkers {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Checkers> = Abilities::NONE.opponent().kept_in(&PDN);

    type Params = Params;
    type Position = Position;
    type Move = Move;

    fn set_up(
        _: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Checkers, Position), Refusal> {
        Ok((
            Checkers,
            notation::read_position(position.unwrap_or(START))?,
        ))
    }

    fn write_position(&self, position: &Position) -> String {
        notation::write_position(position)
    }

    fn standing(&self, line: &[Position]) -> Standing {
        let position = last(line);
        let winner = position.mover.other();
        match (position.moves().first(), draws::reason(line)) {
            (None, _) if position.own() == 0 => Self::INFO.won(
                winner,
                text!("The last piece is taken", "Взята последняя шашка"),
            ),
            (None, _) => {
                Self::INFO.won(winner, text!("Every piece is blocked", "Все шашки заперты"))
            }
            (_, Some(why)) => Status::Draw.says(text!("A draw: {why}.", "Ничья: {why}.", why)),
            (Some(made), _) if made.victims != 0 => Self::INFO
                .to_move(position.mover)
                .after(text!("A capture is due.", "Нужно бить.")),
            _ => Self::INFO.to_move(position.mover),
        }
    }

    fn legal(&self, position: &Position) -> Vec<Move> {
        position.moves()
    }

    fn after(&self, position: &Position, made: &Move) -> Position {
        position.after(made)
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Refusal> {
        notation::read_move(position, text)
    }

    fn write_move(&self, made: &Move) -> String {
        made.to_string()
    }

    /// Names a long chain by its ends, unless another chain has the same ones.
    fn name_move(&self, position: &Position, made: &Move) -> String {
        let namesakes = position
            .moves()
            .into_iter()
            .filter(|other| (other.from(), other.to()) == (made.from(), made.to()));
        if made.path().len() > 3 && namesakes.count() == 1 {
            format!("{}:{}", square(made.from()), square(made.to()))
        } else {
            made.to_string()
        }
    }

    fn squares(&self, _: &Position, made: &Move) -> Vec<Square> {
        made.path().iter().copied().map(square).collect()
    }

    fn objection(&self, position: &Position, picked: &[Square]) -> Text {
        words::objection(position, picked)
    }

    fn board(&self, position: &Position) -> Board {
        let mut board = Board::new(8, 8, Paper::Chequered);
        let looks = [
            (Colour::WHITE, [('○', 'w'), ('♕', 'W')]),
            (Colour::INK, [('◎', 'b'), ('♛', 'B')]),
        ];
        for (pieces, (colour, signs)) in position.pieces.into_iter().zip(looks) {
            for cell in cells(pieces) {
                let (sign, letter) = signs[usize::from(position.is_king(cell))];
                board.put(
                    square(cell),
                    Figure::Disc {
                        colour,
                        sign,
                        letter,
                    },
                );
            }
        }
        board
    }

    fn motion(&self, before: &Position, made: &Move) -> Vec<Board> {
        if made.victims == 0 {
            Vec::new()
        } else {
            self.board(before)
                .carrying(&self.squares(before, made), FRAMES_A_JUMP)
        }
    }

    fn notes(&self, position: &Position) -> Vec<Text> {
        let [white, black] = position.pieces.map(u64::count_ones);
        vec![text!(
            "Pieces: {white} to {black}",
            "Шашки: {white} против {black}"
        )]
    }

    fn each_next(&self, position: &Position, mut visit: impl FnMut(&Position)) {
        for made in &distinct_moves(position) {
            visit(&position.after(made));
        }
    }

    fn count_moves(&self, position: &Position) -> u64 {
        distinct_moves(position).len() as u64
    }
}
