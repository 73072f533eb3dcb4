//! Positions and their moves. A cell is a square's number, `8 × rank + file`, and a set of cells is
//! a word's bits.

use std::fmt;

use crate::ground::{Player, listed};
use crate::scene::Square;

/// The most pieces that one side may have.
pub const MAX_PIECES: usize = 12;
/// The four diagonal steps, as changes of a cell's number. The first two lead up the board, the way
/// White goes.
const DIRECTIONS: [i8; 4] = [7, 9, -9, -7];
/// The cells on which each side's men become kings.
pub const CROWNING_ROWS: [u64; 2] = [0xff << 56, 0xff];

#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    /// Each side's men and kings.
    pub pieces: [u64; 2],
    /// The kings of both sides.
    pub kings: u64,
    pub mover: Player,
}

/// A step, or a whole chain of captures.
#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    /// The start and each landing.
    stops: [u8; MAX_PIECES + 1],
    length: u8,
    pub victims: u64,
    pub ends_as_king: bool,
}

pub fn square(cell: u8) -> Square {
    Square::new(usize::from(cell % 8), usize::from(cell / 8))
}

pub fn cell(square: Square) -> u8 {
    (8 * square.rank + square.file) as u8
}

/// The cells of a set, ascending.
pub fn cells(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Each cell's neighbour in a direction.
fn shifted(set: u64, direction: i8) -> u64 {
    const FILE_A: u64 = 0x0101_0101_0101_0101;
    const FILE_H: u64 = FILE_A << 7;
    let is_leftwards = direction == 7 || direction == -9;
    let inner = set & !if is_leftwards { FILE_A } else { FILE_H };
    if direction > 0 {
        inner << direction
    } else {
        inner >> -direction
    }
}

/// The run of `open` cells that starts next to `from`, whole or only its first.
fn run(from: u64, direction: i8, open: u64, is_whole: bool) -> u64 {
    let mut run = 0;
    let mut front = shifted(from, direction) & open;
    while front != 0 {
        run |= front;
        front = if is_whole {
            shifted(front, direction) & open
        } else {
            0
        };
    }
    run
}

impl Move {
    /// The start and each landing.
    pub fn path(&self) -> &[u8] {
        &self.stops[..self.length.into()]
    }

    pub fn from(&self) -> u8 {
        self.stops[0]
    }

    pub fn to(&self) -> u8 {
        self.stops[usize::from(self.length) - 1]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&listed(
            self.path().iter().copied().map(square),
            if self.victims == 0 { "-" } else { ":" },
            usize::MAX,
        ))
    }
}

impl Position {
    /// The pieces of the side to move.
    pub fn own(&self) -> u64 {
        self.pieces[self.mover as usize]
    }

    pub fn theirs(&self) -> u64 {
        self.pieces[self.mover.other() as usize]
    }

    pub fn empty(&self) -> u64 {
        !(self.own() | self.theirs())
    }

    pub fn is_king(&self, cell: u8) -> bool {
        (self.kings >> cell) & 1 == 1
    }

    pub fn must_capture(&self) -> bool {
        DIRECTIONS.into_iter().any(|direction| {
            let attackers =
                self.own() | run(self.own() & self.kings, direction, self.empty(), true);
            shifted(shifted(attackers, direction) & self.theirs(), direction) & self.empty() != 0
        })
    }

    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(16);
        self.each_move(&mut |made| moves.push(made));
        moves
    }

    /// Visits every legal move, with no allocation.
    pub fn each_move(&self, visit: &mut impl FnMut(Move)) {
        let must_capture = self.must_capture();
        for from in cells(self.own()) {
            let is_king = self.is_king(from);
            let start = Move {
                stops: [from; MAX_PIECES + 1],
                length: 1,
                victims: 0,
                ends_as_king: is_king,
            };
            if must_capture {
                self.carry_on(start, visit);
                continue;
            }
            let directions: &[i8] = if is_king {
                &DIRECTIONS
            } else {
                &DIRECTIONS[2 * self.mover as usize..][..2]
            };
            for &direction in directions {
                for to in cells(run(1 << from, direction, self.empty(), is_king)) {
                    visit(self.extended(start, to, 0));
                }
            }
        }
    }

    /// The move with one more landing, which takes `victim` unless that is 0.
    fn extended(&self, mut made: Move, to: u8, victim: u64) -> Move {
        made.stops[usize::from(made.length)] = to;
        let is_crowned = (CROWNING_ROWS[self.mover as usize] >> to) & 1 == 1;
        Move {
            length: made.length + 1,
            victims: made.victims | victim,
            ends_as_king: made.ends_as_king || is_crowned,
            ..made
        }
    }

    /// Visits every whole chain that goes on from `chain`, and returns whether there is any.
    fn carry_on(&self, chain: Move, visit: &mut impl FnMut(Move)) -> bool {
        let open = self.empty() | (1 << chain.from());
        let here = 1 << chain.to();
        let mut goes_on = false;
        for direction in DIRECTIONS {
            let approach = if chain.ends_as_king {
                here | run(here, direction, open, true)
            } else {
                here
            };
            let victim = shifted(approach, direction) & self.theirs() & !chain.victims;
            let landings = run(victim, direction, open, chain.ends_as_king);
            let longer = || cells(landings).map(|to| self.extended(chain, to, victim));
            // A king must land where it can capture again, if there is such a square.
            let mut captures_again = false;
            for longer in longer() {
                captures_again |= self.carry_on(longer, visit);
            }
            if !captures_again {
                for ended in longer() {
                    visit(ended);
                }
            }
            goes_on |= landings != 0;
        }
        goes_on
    }

    pub fn after(&self, made: &Move) -> Position {
        let gone = made.victims | (1 << made.from());
        let to = 1 << made.to();
        let mut pieces = self.pieces.map(|set| set & !gone);
        pieces[self.mover as usize] |= to;
        Position {
            pieces,
            kings: (self.kings & !gone) | if made.ends_as_king { to } else { 0 },
            mover: self.mover.other(),
        }
    }
}
