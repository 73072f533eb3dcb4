//! The opponent: how a position is judged and its moves are ordered, for the shared search.

use super::Checkers;
use super::rules::{Move, Position, cells, square};
use crate::games::abilities::Opponent;
use crate::games::effort::{Effort, mixed};
use crate::games::last;
use crate::games::search::{self, Node, Score, Strength, URGENT, WIN};
use crate::ground::{Player, Refusal};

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
            total += match (self.is_king(cell), rank) {
                (true, _) => KING + if file == rank { 20 } else { 0 },
                _ if is_ending => MAN + rank * rank + 2 * inward,
                // The back row keeps the other side from crowning, but its corner guards nothing.
                (_, 0) => MAN + if file == 0 { 0 } else { 12 + 2 * inward },
                _ => MAN + 2 * rank + 3 * inward,
            };
            lean += if file < 4 { -1 } else { 1 };
        }
        total - 3 * Score::abs(lean)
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
        lead + lead * (24 - self.empty().count_zeros() as Score) / 48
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
            let gain = made.victims.count_ones()
                + u32::from(made.ends_as_king && !self.is_king(made.from()));
            if gain > 0 || !loud_only {
                list.push((made, if gain > 0 { URGENT + gain as i32 } else { 0 }));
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
