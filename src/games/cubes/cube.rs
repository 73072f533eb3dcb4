//! The 24 ways to turn a cube.

use std::fmt;
use std::sync::LazyLock;

use crate::ground::{Refusal, quote};
use crate::scene::{Colour, Face, Figure};

/// How many ways there are to turn a cube.
pub const TURNS: usize = 24;
/// The directions of a roll: up the board, right, down and left.
pub const DIRECTIONS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
/// A colour is its place here. The first cube has them on its sides, in the order of `DIRECTIONS`,
/// then its top and bottom.
const COLOURS: [Face; 6] = [
    Face(Colour::BLUE, 'B'),
    Face(Colour::RED, 'R'),
    Face(Colour::GREEN, 'G'),
    Face(Colour::ORANGE, 'O'),
    Face(Colour::WHITE, 'W'),
    Face(Colour::YELLOW, 'Y'),
];
const FAR_SIDE: usize = 0;
const TOP: usize = 4;
const BOTTOM: usize = 5;
/// The colour that is on top at the start, which is white.
pub const FIRST_TOP: u8 = TOP as u8;

/// The colour of each face: the sides in the order of `DIRECTIONS`, the top and the bottom.
type Faces = [u8; 6];

/// The faces of each turn, in the order in which rolls first reach them.
static ALL_FACES: LazyLock<Vec<Faces>> = LazyLock::new(|| {
    let mut all = vec![[0, 1, 2, 3, 4, 5]];
    for step in 0..4 * TURNS {
        let next = rolled(all[step / 4], step % 4);
        if !all.contains(&next) {
            all.push(next);
        }
    }
    all
});

fn rolled(mut faces: Faces, direction: usize) -> Faces {
    let back = (direction + 2) % 4;
    [faces[direction], faces[BOTTOM], faces[back], faces[TOP]] =
        [faces[TOP], faces[direction], faces[BOTTOM], faces[back]];
    faces
}

/// One of the turns, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cube(pub u8);

impl Cube {
    /// The turn that every cube has at the start.
    pub const FIRST: Cube = Cube(0);

    pub fn all() -> impl Iterator<Item = Cube> {
        (0..TURNS as u8).map(Cube)
    }

    fn faces(self) -> Faces {
        ALL_FACES[usize::from(self.0)]
    }

    fn with(faces: Faces) -> Cube {
        Cube::all()
            .find(|cube| cube.faces() == faces)
            .expect("rolls and repaintings only turn a cube")
    }

    /// The colour on top.
    pub fn top(self) -> u8 {
        self.faces()[TOP]
    }

    pub fn rolled(self, direction: usize) -> Cube {
        Cube::with(rolled(self.faces(), direction))
    }

    /// What a colour becomes in the repainting that makes this cube the first.
    pub fn repaints(self, colour: u8) -> u8 {
        self.faces()
            .iter()
            .take_while(|&&face| face != colour)
            .count() as u8
    }

    /// What this cube becomes in the repainting that makes `other` the first.
    pub fn repainted_by(self, other: Cube) -> Cube {
        Cube::with(self.faces().map(|colour| other.repaints(colour)))
    }

    pub fn figure(self) -> Figure {
        let [up, right, down, left, top, _] =
            self.faces().map(|colour| COLOURS[usize::from(colour)]);
        Figure::Cube {
            top,
            sides: [up, right, down, left],
        }
    }

    /// Reads a cube as the letters of its top and its far side.
    pub fn read(name: &str) -> Result<Cube, Refusal> {
        let wanted = text!(
            "a cube as two touching faces out of WYROBG, such as WB, or -",
            "кубик — две соседние грани из WYROBG, например WB, или -"
        );
        Cube::all()
            .find(|cube| cube.to_string().eq_ignore_ascii_case(name))
            .ok_or_else(|| Refusal::expected(wanted, quote(name)))
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |face: usize| COLOURS[usize::from(self.faces()[face])].1;
        write!(f, "{}{}", letter(TOP), letter(FAR_SIDE))
    }
}
