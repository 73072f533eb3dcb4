//! The opponent: how a position is judged and its moves are ordered, for the shared search.

use super::Checkers;
use super::rules::{Move, Position, cells, square};
use crate::games::abilities::Opponent;
use crate::games::effort::{Effort, mixed};
use crate::games::last;
use crate::games::search::{self, Node, Score, Strength, URGENT, WIN};
use crate::ground::{Player, Refusal};

/// The search at each level, from the weakest.
const LEVELS: [Strength; 5] = [
    Strength {
        depth: 1,
        nodes: 1_000,
        noise: 150,
    },
    Strength {
        depth: 3,
        nodes: 5_000,
        noise: 60,
    },
    Strength {
        depth: 6,
        nodes: 30_000,
        noise: 20,
    },
    Strength {
        depth: 10,
        nodes: 200_000,
        noise: 6,
    },
    Strength {
        depth: 60,
        nodes: 4_000_000,
        noise: 0,
    },
];
const MAN: Score = 100;
const KING: Score = 270;
/// With this few pieces left, men should run for the far row.
const ENDING: u32 = 12;
/// The bonus for a king on the long diagonal.
const HIGH_ROAD: Score = 20;
/// The bonus for a man that guards the back row.
const BACK_ROW: Score = 12;
/// The bonus for each rank that a man has advanced before the ending.
const ADVANCE: Score = 2;
/// The bonus for each file between an advanced man and the side, before the ending.
const CENTRE: Score = 3;
/// The bonus for each such file on the back row, and in the ending.
const SLIGHT_CENTRE: Score = 2;
/// The penalty for each piece by which one wing outnumbers the other.
const LOPSIDED: Score = 3;
/// The pieces of both sides at the start.
const FULL_BOARD: Score = 24;

impl Opponent for Checkers {
    fn choose(&self, line: &[Position], effort: &Effort) -> Result<Move, Refusal> {
        let earlier = line[..line.len() - 1]
            .iter()
            .filter(|earlier| earlier.kings != 0)
            .map(Position::key);
        let chosen = search::choose(
            *last(line),
            earlier.collect(),
            LEVELS[usize::from(effort.level) - 1],
            effort,
        );
        Ok(chosen.expect("a game that goes on has a move"))
    }
}

impl Position {
    /// The worth of one side's pieces, where they stand.
    fn strength(&self, side: Player) -> Score {
        let is_ending = self.empty().count_zeros() <= ENDING;
        let mut total = 0;
        let mut lean = 0;
        for cell in cells(self.pieces[side as usize]) {
            let at = square(if side == Player::First {
                cell
            } else {
                63 - cell
            });
            let file = at.file as Score;
            let rank = at.rank as Score;
            let inward = file.min(7 - file);
            total += if self.is_king(cell) {
                KING + if file == rank { HIGH_ROAD } else { 0 }
            } else if is_ending {
                MAN + rank * rank + SLIGHT_CENTRE * inward
            } else if rank == 0 {
                // The back row keeps the other side from crowning, but its corner guards nothing.
                MAN + if file == 0 {
                    0
                } else {
                    BACK_ROW + SLIGHT_CENTRE * inward
                }
            } else {
                MAN + ADVANCE * rank + CENTRE * inward
            };
            lean += if file < 4 { -1 } else { 1 };
        }
        total - LOPSIDED * Score::abs(lean)
    }
}

impl Node for Position {
    type Move = Move;
    type Undo = Position;
    const SLOTS: usize = 64 * 64;

    fn key(&self) -> u64 {
        mixed(mixed(mixed(self.pieces[0]) ^ self.pieces[1]) ^ self.kings) ^ self.mover as u64
    }

    /// A lead counts for more as the board empties, so the side ahead trades.
    fn evaluate(&self) -> Score {
        let lead = self.strength(self.mover) - self.strength(self.mover.other());
        let taken = FULL_BOARD - self.empty().count_zeros() as Score;
        lead + lead * taken / (2 * FULL_BOARD)
    }

    fn outcome(&self) -> Option<Score> {
        (self.own() == 0).then_some(-WIN)
    }

    fn without_moves(&self) -> Score {
        -WIN
    }

    fn is_forced(&self) -> bool {
        self.must_capture()
    }

    fn moves(&self, loud_only: bool, list: &mut Vec<(Move, i32)>) {
        self.each_move(&mut |made| {
            let is_crowned = made.ends_as_king && !self.is_king(made.from());
            let gain = made.victims.count_ones() + u32::from(is_crowned);
            if gain > 0 {
                list.push((made, URGENT + gain as i32));
            } else if !loud_only {
                list.push((made, 0));
            }
        });
    }

    fn slot(made: Move) -> usize {
        usize::from(made.from()) * 64 + usize::from(made.to())
    }

    fn play(&mut self, made: Move) -> Position {
        std::mem::replace(self, self.after(&made))
    }

    fn take_back(&mut self, before: Position) {
        *self = before;
    }
}
