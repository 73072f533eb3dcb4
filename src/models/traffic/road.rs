//! The two roads, as each driver sees them and as cells of one square.

use std::ops::{Index, IndexMut};

use super::Class;

pub const SIDE: i32 = 40;
const MIDDLE: i32 = SIDE / 2;
/// The last cell before the crossing.
pub const STOP_LINE: i32 = MIDDLE - 3;

/// Numbered from the middle of the road.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lane {
    Left,
    Right,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    Left,
    Straight,
    Right,
}

impl Turn {
    pub const ALL: [Turn; 3] = [Turn::Left, Turn::Straight, Turn::Right];
}

/// One cell of one lane.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// In quarter turns clockwise from east.
    pub heading: u8,
    pub lane: Lane,
    /// The cells from the edge where this heading enters.
    pub along: i32,
}

impl Spot {
    pub fn cell(self) -> [i32; 2] {
        (0..self.heading).fold([self.along, MIDDLE + self.lane as i32], |[x, y], _| {
            [SIDE - 1 - y, x]
        })
    }

    pub fn ahead(self, cells: i32) -> Spot {
        Spot {
            along: self.along + cells,
            ..self
        }
    }

    pub fn beside(self) -> Spot {
        Spot {
            lane: if self.lane == Lane::Left {
                Lane::Right
            } else {
                Lane::Left
            },
            ..self
        }
    }

    pub fn is_in_crossing(self) -> bool {
        (MIDDLE - 2..MIDDLE + 2).contains(&self.along)
    }

    /// The same cell as a spot of the other road, if this is where its lane makes that turn.
    pub fn turned(self, turn: Turn) -> Option<Spot> {
        let near = MIDDLE - 1 - self.lane as i32;
        let far = MIDDLE + self.lane as i32;
        let (quarters, along) = match turn {
            Turn::Right if self.along == near => (1, far),
            Turn::Left if self.along == far => (3, near),
            _ => return None,
        };
        Some(Spot {
            heading: (self.heading + quarters) % 4,
            along,
            ..self
        })
    }
}

/// What holds each cell.
pub struct Road(Vec<Option<Class>>);

impl Default for Road {
    fn default() -> Road {
        Road(vec![None; (SIDE * SIDE) as usize])
    }
}

impl Road {
    /// Beyond the edge there is none.
    #[inline]
    pub fn has_trolleybus(&self, spot: Spot) -> bool {
        spot.along < SIDE && self[spot] == Some(Class::Trolleybus)
    }

    pub fn is_crossing_clear(&self) -> bool {
        let middle = MIDDLE - 2..MIDDLE + 2;
        middle.clone().all(|y| {
            middle
                .clone()
                .all(|x| self.0[(y * SIDE + x) as usize].is_none())
        })
    }
}

impl Index<Spot> for Road {
    type Output = Option<Class>;

    fn index(&self, spot: Spot) -> &Option<Class> {
        let [x, y] = spot.cell();
        &self.0[(y * SIDE + x) as usize]
    }
}

impl IndexMut<Spot> for Road {
    fn index_mut(&mut self, spot: Spot) -> &mut Option<Class> {
        let [x, y] = spot.cell();
        &mut self.0[(y * SIDE + x) as usize]
    }
}
