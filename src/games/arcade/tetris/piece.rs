//! The seven shapes, and how they turn: by the Super Rotation System.

use super::HEIGHT;

/// A cell's x and y.
pub type Cell = [i8; 2];

/// Each shape's letter, and its cells about the one on which it turns.
const SHAPES: [(char, [Cell; 4]); 7] = [
    ('I', [[-1, 0], [0, 0], [1, 0], [2, 0]]),
    ('O', [[0, 0], [1, 0], [0, 1], [1, 1]]),
    ('T', [[-1, 0], [0, 0], [1, 0], [0, 1]]),
    ('S', [[-1, 0], [0, 0], [0, 1], [1, 1]]),
    ('Z', [[0, 0], [1, 0], [-1, 1], [0, 1]]),
    ('J', [[-1, 0], [0, 0], [1, 0], [-1, 1]]),
    ('L', [[-1, 0], [0, 0], [1, 0], [1, 1]]),
];

/// Five offsets for each attitude. A turn tries the old attitude's less the new one's, in order.
type Offsets = [[Cell; 5]; 4];
const USUAL_OFFSETS: Offsets = [
    [[0, 0]; 5],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0]; 5],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];
const I_OFFSETS: Offsets = [
    [[0, 0], [-1, 0], [2, 0], [-1, 0], [2, 0]],
    [[-1, 0], [0, 0], [0, 0], [0, 1], [0, -2]],
    [[-1, 1], [1, 1], [-2, 1], [1, 0], [-2, 0]],
    [[0, 1], [0, 1], [0, 1], [0, -1], [0, 2]],
];
const O_OFFSETS: Offsets = [[[0, 0]; 5], [[0, -1]; 5], [[-1, -1]; 5], [[-1, 0]; 5]];

/// One of the seven shapes, by its place in their list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape(pub u8);

impl Shape {
    pub fn all() -> impl Iterator<Item = Shape> {
        (0..SHAPES.len() as u8).map(Shape)
    }

    pub fn letter(self) -> char {
        SHAPES[usize::from(self.0)].0
    }

    pub fn cells(self) -> [Cell; 4] {
        SHAPES[usize::from(self.0)].1
    }
}

/// A shape at a place in the well.
#[derive(Clone, Copy)]
pub struct Piece {
    pub shape: Shape,
    /// How many quarter turns clockwise it has made.
    attitude: usize,
    x: i8,
    pub y: i8,
}

impl Piece {
    /// A piece at the top of the well, wholly in sight.
    pub fn new(shape: Shape) -> Piece {
        Piece {
            shape,
            attitude: 0,
            x: 4,
            y: HEIGHT as i8 - 2,
        }
    }

    pub fn cells(self) -> [Cell; 4] {
        self.shape.cells().map(|cell| {
            let [x, y] = (0..self.attitude).fold(cell, |[x, y], _| [y, -x]);
            [self.x + x, self.y + y]
        })
    }

    pub fn shifted(self, right: i8, up: i8) -> Piece {
        Piece {
            x: self.x + right,
            y: self.y + up,
            ..self
        }
    }

    /// The places to try for a turn: in place, and then each kick.
    pub fn rotations(self, turns: usize) -> [Piece; 5] {
        let turned = Piece {
            attitude: (self.attitude + turns) % 4,
            ..self
        };
        let offsets = match self.shape.letter() {
            'I' => I_OFFSETS,
            'O' => O_OFFSETS,
            _ => USUAL_OFFSETS,
        };
        let old = offsets[self.attitude];
        let new = offsets[turned.attitude];
        std::array::from_fn(|kick| {
            turned.shifted(old[kick][0] - new[kick][0], old[kick][1] - new[kick][1])
        })
    }
}
