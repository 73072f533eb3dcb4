//! Nim, to play. Its theory is in `impartial::nim`.

mod words;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use super::abilities::{Abilities, Opponent, Reviewer};
use super::effort::{Effort, MAX_LEVEL};
use super::review::{self, Appraisal, Prospect};
use super::{DASHES, Game, Info, Random, Standing, last, size};
use crate::ground::{Player, Refusal, RefusalKind, Text, help, listed, quote, whole_number};
use crate::impartial::{heaps, nim};
use crate::scene::{Board, Colour, Figure, Paper, Square};

const USUAL_HEAPS: &str = "3,4,5";
const MAX_HEAPS: usize = 20;
/// The most stones that a heap may have.
const MAX_STONES: usize = 200;

#[derive(Deserialize, Serialize)]
#[cfg_attr(feature = "flags", derive(clap::Args))]
pub struct Params {
    #[cfg_attr(feature = "flags", arg(long, help = help(
        "Whoever takes the last stone loses",
        "Взявший последний камень проигрывает",
    )))]
    #[serde(default)]
    misere: bool,

    #[cfg_attr(feature = "flags", arg(long, value_name = "K", help = help(
        "A move takes from 1 to K stones",
        "За ход берут от 1 до K камней",
    )))]
    max_take: Option<u64>,
}

/// The rules that the flags have set, and the width of the board.
pub struct Nim {
    is_misere: bool,
    max_take: usize,
    /// The largest heap at the start.
    files: usize,
}

#[derive(Clone)]
pub struct Position {
    heaps: Vec<usize>,
    mover: Player,
}

/// A move takes some stones from one heap, which is counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    heap: usize,
    take: usize,
}

impl Nim {
    /// The move, or the rule that it breaks.
    fn check(&self, position: &Position, made: Move) -> Result<Move, Text> {
        let number = made.heap + 1;
        let size = position.heaps[made.heap];
        let most = self.max_take;
        match made.take {
            0 => Err(text!(
                "a move takes at least one stone",
                "за ход нужно взять хотя бы один камень"
            )),
            take if take > size => Err(text!(
                "a move takes no more than a heap holds, and heap {number} has {size}",
                "нельзя взять больше, чем есть в куче, а в куче {number} их {size}"
            )),
            take if take > most => Err(text!(
                "a move takes no more than {most}",
                "за ход можно взять не больше {most}"
            )),
            _ => Ok(made),
        }
    }

    fn appraise(&self, position: &Position) -> Result<Appraisal<Move>, Refusal> {
        let heaps = position.heaps.iter().map(|&heap| heap as u64).collect();
        let analysis = nim::analyse(nim::Params {
            heaps,
            misere: self.is_misere,
            max_take: Some(self.max_take as u64),
            ..Default::default()
        })?;
        let winning = analysis
            .moves
            .first()
            .map(|made| made.parts()[0])
            .map(|(heap, take)| Move {
                heap,
                take: take as usize,
            });
        let prospect = if analysis.winner == Player::First {
            Prospect::Win
        } else {
            Prospect::Loss
        };
        Ok(Appraisal {
            prospect,
            best: winning,
            moves_to_win: None,
        })
    }
}

impl Game for Nim {
    const INFO: &'static Info = &words::INFO;
    const ABILITIES: Abilities<Nim> = Abilities::NONE.opponent().reviewer();

    type Params = Params;
    type Position = Position;
    type Move = Move;

    fn set_up(
        params: &Params,
        position: Option<&str>,
        _: &mut Random,
    ) -> Result<(Nim, Position), Refusal> {
        let text = position.unwrap_or(USUAL_HEAPS).trim();
        let (sizes, mover) = text
            .strip_suffix("second")
            .map_or((text, Player::First), |sizes| (sizes, Player::Second));
        let sizes = heaps::parse(sizes.trim_end_matches([';', ' ']))?;
        let is_too_large =
            sizes.len() > MAX_HEAPS || sizes.iter().any(|&size| size > MAX_STONES as u64);
        if sizes.is_empty() || is_too_large {
            let wanted = text!(
                "1 to {MAX_HEAPS} heaps of at most {MAX_STONES} stones",
                "от 1 до {MAX_HEAPS} куч, не больше {MAX_STONES} камней в каждой"
            );
            let kind = if is_too_large {
                RefusalKind::PastLimit
            } else {
                RefusalKind::BadInput
            };
            return Err(Refusal::expected(wanted, quote(text)).of_kind(kind));
        }
        let heaps: Vec<_> = sizes.into_iter().map(|size| size as usize).collect();
        let max_take = size::checked(
            "max-take",
            params.max_take.unwrap_or(MAX_STONES as u64),
            1..=MAX_STONES,
        )?;
        let game = Nim {
            is_misere: params.misere,
            max_take,
            files: heaps.iter().copied().fold(1, usize::max),
        };
        Ok((game, Position { heaps, mover }))
    }

    fn write_position(&self, position: &Position) -> String {
        listed(&position.heaps, ",", usize::MAX) + ["", ";second"][position.mover as usize]
    }

    fn standing(&self, line: &[Position]) -> Standing {
        let Position { heaps, mover } = last(line);
        if heaps.iter().all(|&heap| heap == 0) {
            let winner = if self.is_misere {
                *mover
            } else {
                mover.other()
            };
            Self::INFO.won(
                winner,
                text!("The last stone is taken", "Последний камень взят"),
            )
        } else {
            Self::INFO.to_move(*mover)
        }
    }

    fn legal(&self, position: &Position) -> Vec<Move> {
        let heaps = position.heaps.iter().enumerate();
        heaps
            .flat_map(|(heap, &size)| {
                (1..=size.min(self.max_take)).map(move |take| Move { heap, take })
            })
            .collect()
    }

    fn after(&self, position: &Position, made: &Move) -> Position {
        let mut heaps = position.heaps.clone();
        heaps[made.heap] -= made.take;
        Position {
            heaps,
            mover: position.mover.other(),
        }
    }

    fn read_move(&self, position: &Position, text: &str) -> Result<Move, Refusal> {
        let numbers = text.split_once(|c| matches!(c, ':' | ',') || DASHES.contains(&c));
        let numbers = numbers.and_then(|(heap, take)| {
            let number: usize = heap.trim().parse().ok()?;
            Some((number, take.trim().parse().ok()?))
        });
        let (number, take) =
            numbers.ok_or_else(|| Refusal::expected(words::INFO.move_form, quote(text)))?;
        if !(1..=position.heaps.len()).contains(&number) {
            return Err(Refusal::expected(
                text!(
                    "a heap, {range}",
                    "номер кучи, {range}",
                    range = whole_number(1, position.heaps.len())
                ),
                Text::same(number),
            ));
        }
        let heap = number - 1;
        Ok(self.check(position, Move { heap, take })?)
    }

    fn write_move(&self, made: &Move) -> String {
        format!("{}:{}", made.heap + 1, made.take)
    }

    fn squares(&self, position: &Position, made: &Move) -> Vec<Square> {
        vec![Square::new(
            position.heaps[made.heap] - made.take,
            position.heaps.len() - 1 - made.heap,
        )]
    }

    fn objection(&self, position: &Position, picked: &[Square]) -> Text {
        let heap = position.heaps.len() - 1 - picked[0].rank;
        let take = position.heaps[heap].saturating_sub(picked[0].file);
        self.check(position, Move { heap, take })
            .err()
            .unwrap_or_default()
    }

    fn board(&self, position: &Position) -> Board {
        let mut board = Board::unnamed(self.files, position.heaps.len(), Paper::Box);
        board.rank_names = (1..=position.heaps.len())
            .rev()
            .map(|number| number.to_string())
            .collect();
        for (rank, &size) in position.heaps.iter().rev().enumerate() {
            for file in 0..size {
                board.put(
                    Square::new(file, rank),
                    Figure::Disc {
                        colour: Colour::SHEET,
                        sign: '○',
                        letter: 'o',
                    },
                );
            }
        }
        board
    }

    fn trace(&self, before: &Position, made: &Move) -> Vec<Square> {
        (1..=made.take)
            .flat_map(|take| self.squares(before, &Move { take, ..*made }))
            .collect()
    }

    fn notes(&self, position: &Position) -> Vec<Text> {
        let heaps = listed(&position.heaps, " ", usize::MAX);
        let most = self.max_take;
        let mut notes = vec![text!("Heaps: {heaps}", "Кучи: {heaps}")];
        if most < self.files {
            notes.push(text!("At most {most} a move", "За ход — не больше {most}"));
        }
        if self.is_misere {
            notes.push(text!(
                "The last stone loses",
                "Последний камень проигрывает"
            ));
        }
        notes
    }
}

impl Opponent for Nim {
    const USUAL_LEVEL: u8 = MAX_LEVEL;

    /// Plays a winning move when it is attentive. In a lost position it then takes one stone, which
    /// leaves the most room for a mistake.
    fn choose(&self, line: &[Position], effort: &Effort) -> Result<Move, Refusal> {
        let mut moves = self.legal(last(line));
        let mut random = effort.random_after(line.len());
        if effort.is_attentive(&mut random) {
            match self.appraise(last(line))?.best {
                Some(winning) => moves.retain(|&made| made == winning),
                None => moves.retain(|made| made.take == 1),
            }
        }
        Ok(*moves
            .choose(&mut random)
            .expect("a game that goes on has a move"))
    }
}

impl Reviewer for Nim {
    fn review(&self, line: &[Position], moves: &[Move], _: &Effort) -> Result<Text, Refusal> {
        review::mistakes(self, line, moves, |position| self.appraise(position))
    }
}

#[cfg(test)]
mod tests {
    use crate::games::Status;
    use crate::games::tests::{effort, played, played_out, started};
    use crate::ground::Player;

    #[test]
    fn the_top_level_wins_every_won_position() {
        for (params, position) in [
            ("{}", "3,4,5"),
            (r#"{"misere": true}"#, "1,1,4"),
            (r#"{"max_take": 3}"#, "21"),
        ] {
            for seed in 0..10 {
                assert_eq!(
                    played_out(started("nim", params, Some(position)), [5, 2], seed),
                    Status::Won(Player::First)
                );
            }
        }
    }

    #[test]
    fn the_review_names_each_lost_win() {
        let review = played("nim", "{}", "1:3 3:1 2:4 3:4")
            .review(&effort(5, 0))
            .unwrap()
            .unwrap();
        assert_eq!(
            review.en(),
            "With best play from the start, First wins.\n\
             The mistakes:\n  move 1, First: at 3,4,5, 1:3 gives the win away; 1:2 keeps it"
        );
    }
}
