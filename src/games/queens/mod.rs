//! The queens' puzzle: N queens on an N×N board, none attacking another.

mod search;
mod words;

use serde::{Deserialize, Serialize};

use super::abilities::Abilities;
use super::{DASHES, Game, Info, Random, Standing, Status, items, last, size};
use crate::ground::{Refusal, Text, help, listed, quote};
use crate::scene::{Board, Chessman, Figure, Mark, Paper, Square};

const USUAL_SIZE: usize = 8;
const SIZES: std::ops::RangeInclusive<usize> = 1..=Square::MAX_SIDE;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, value_name = "N", help = help(
        "The board's side and the number of queens, up to 26; by default 8",
        "Сторона доски и число ферзей, до 26; по умолчанию 8",
    )))]
    size: Option<u64>,
}

/// The board, whose side is also the number of queens.
pub struct Queens {
    size: usize,
}

/// Puts a new queen, or moves one.
#[derive(Clone, PartialEq)]
pub struct Move {
    from: Option<Square>,
    to: Square,
}

fn attack(a: Square, b: Square) -> bool {
    let across = a.file.abs_diff(b.file);
    let up = a.rank.abs_diff(b.rank);
    a != b && (across == 0 || up == 0 || across == up)
}

/// The queens that another one attacks.
fn attacked(queens: &[Square]) -> Vec<Square> {
    queens
        .iter()
        .copied()
        .filter(|&queen| queens.iter().any(|&other| attack(queen, other)))
        .collect()
}

impl Queens {
    /// The move, or the rule that it breaks.
    fn check(&self, queens: &[Square], Move { from, to }: Move) -> Result<Move, Text> {
        match from {
            Some(from) if !queens.contains(&from) => {
                Err(text!("there is no queen on {from}", "на {from} нет ферзя"))
            }
            _ if queens.contains(&to) => Err(text!(
                "two queens never share a square, and {to} is taken",
                "два ферзя не могут стоять на одном поле, а {to} занято"
            )),
            None if queens.len() == self.size => Err(text!(
                "all the queens are on the board; move one of them",
                "все ферзи уже на доске; переставьте одного из них"
            )),
            _ => Ok(Move { from, to }),
        }
    }
}

impl Game for Queens {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Queens> = Abilities::NONE.solver().counter();

    type Params = Params;
    /// The squares of the queens, sorted.
    type Position = Vec<Square>;
    type Move = Move;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Queens, Vec<Square>), Refusal> {
        let (of_position, squares) = size::split_off(position.unwrap_or_default());
        let of_flag = params
            .size
            .map(|size| size::checked("size", size, SIZES))
            .transpose()?;
        let of_position = of_position
            .map(|size| size::read_side(size, SIZES))
            .transpose()?;
        let game = Queens {
            size: size::agreed("size", of_flag, of_position)?.unwrap_or(USUAL_SIZE),
        };
        let mut queens = Vec::new();
        for name in items(squares) {
            let to = Square::read(name, game.size, game.size)?;
            if queens.len() == game.size {
                return Err(text!(
                    "there are more queens than files, from {to} on",
                    "ферзей больше, чем вертикалей, начиная с {to}"
                )
                .into());
            }
            queens = game.after(&queens, &game.check(&queens, Move { from: None, to })?);
        }
        Ok((game, queens))
    }

    fn write_position(&self, queens: &Vec<Square>) -> String {
        format!("{}:{}", self.size, listed(queens, ",", usize::MAX))
    }

    fn standing(&self, line: &[Vec<Square>]) -> Standing {
        let queens = last(line);
        let attacked = listed(attacked(queens), ", ", 10);
        if !attacked.is_empty() {
            Status::Playing(None).says(text!("Under attack: {attacked}.", "Под боем: {attacked}."))
        } else if queens.len() == self.size {
            Status::Solved.says(text!(
                "Solved! No queen attacks another.",
                "Решено! Ни один ферзь не бьёт другого."
            ))
        } else {
            Status::Playing(None).says(text!("No queen is attacked.", "Ни один ферзь не под боем."))
        }
    }

    fn legal(&self, queens: &Vec<Square>) -> Vec<Move> {
        let has_spare = queens.len() < self.size;
        if !has_spare && attacked(queens).is_empty() {
            return Vec::new();
        }
        let free: Vec<_> = Square::all(self.size, self.size)
            .filter(|square| !queens.contains(square))
            .collect();
        let mut starts = Vec::new();
        if has_spare {
            starts.push(None);
        }
        starts.extend(queens.iter().copied().map(Some));
        starts
            .into_iter()
            .flat_map(|from| free.iter().map(move |&to| Move { from, to }))
            .collect()
    }

    fn after(&self, queens: &Vec<Square>, made: &Move) -> Vec<Square> {
        let mut queens: Vec<_> = queens
            .iter()
            .copied()
            .filter(|&queen| Some(queen) != made.from)
            .chain([made.to])
            .collect();
        queens.sort();
        queens
    }

    fn read_move(&self, queens: &Vec<Square>, text: &str) -> Result<Move, Refusal> {
        let squares = text
            .split(DASHES)
            .map(|name| Square::read(name, self.size, self.size));
        let (from, to) = match squares.collect::<Result<Vec<_>, _>>()?[..] {
            [to] => (None, to),
            [from, to] => (Some(from), to),
            _ => return Err(Refusal::expected(words::INFO.move_form, quote(text))),
        };
        Ok(self.check(queens, Move { from, to })?)
    }

    fn write_move(&self, Move { from, to }: &Move) -> String {
        from.map_or_else(|| to.to_string(), |from| format!("{from}-{to}"))
    }

    fn squares(&self, _: &Vec<Square>, made: &Move) -> Vec<Square> {
        made.from.into_iter().chain([made.to]).collect()
    }

    fn objection(&self, queens: &Vec<Square>, picked: &[Square]) -> Text {
        let made = Move {
            from: picked.get(1).map(|_| picked[0]),
            to: picked[picked.len() - 1],
        };
        self.check(queens, made).err().unwrap_or_default()
    }

    fn board(&self, queens: &Vec<Square>) -> Board {
        let mut board = Board::new(self.size, self.size, Paper::Chequered);
        let attacked = attacked(queens);
        for &queen in queens {
            board.put(
                queen,
                Figure::Chessman {
                    kind: Chessman::Queen,
                    is_white: !attacked.contains(&queen),
                },
            );
        }
        for queen in attacked {
            board.mark(queen, Mark::Alert);
        }
        board
    }

    fn notes(&self, queens: &Vec<Square>) -> Vec<Text> {
        let placed = queens.len();
        let size = self.size;
        vec![text!(
            "Queens: {placed} of {size}",
            "Ферзей: {placed} из {size}"
        )]
    }

    fn details(&self, queens: &Vec<Square>) -> Vec<(&'static str, serde_json::Value)> {
        vec![(
            "attacked",
            attacked(queens).iter().map(Square::to_string).collect(),
        )]
    }
}
