//! A grid of figures.

use super::{Colour, Square};
use crate::ground::Lang;

/// A position as it is shown: the figures, the marks and the paper under them.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub files: usize,
    pub ranks: usize,
    pub paper: Paper,
    /// The names of the files from the left, and below those of the ranks from the bottom. They are
    /// empty where a board has no coordinates.
    pub file_names: Vec<String>,
    pub rank_names: Vec<String>,
    /// A route that pictures draw through the squares' centres.
    pub route: Vec<Square>,
    /// A figure between squares, at a fractional file and rank.
    pub floating: Option<(Figure, [f32; 2])>,
    figures: Vec<Figure>,
    marks: Vec<Option<Mark>>,
}

/// What the figures stand on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paper {
    Chequered,
    /// Figures stand where the lines cross.
    Ruled,
    /// A box whose contents slide or roll.
    Box,
    /// Each file is a peg, and rank 0 is its foot. Squares are wide.
    Pegs,
    /// One file of wide rows.
    List,
}

/// What stands on one square.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Figure {
    #[default]
    Empty,
    Chessman {
        kind: Chessman,
        is_white: bool,
    },
    /// A round piece that bears `sign`. Without colour it is written as `letter`.
    Disc {
        colour: Colour,
        sign: char,
        letter: char,
    },
    Label(String),
    /// A coloured tile with a text, which fills its square.
    Tile(Colour, String),
    /// A bar that fills a `share` of its square's width, from 0 to 1.
    Bar {
        colour: Colour,
        label: String,
        share: f32,
    },
    /// The sides are those that face up, right, down and left on the board.
    Cube {
        top: Face,
        sides: [Face; 4],
    },
}

/// A cube's face: its colour, and the letter that stands for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face(pub Colour, pub char);

impl Face {
    /// Its letter as it stands on a side, where the top has a capital.
    pub fn small(self) -> char {
        self.1.to_lowercase().next().unwrap_or(self.1)
    }

    /// It with the first letter of its colour's Russian name.
    fn in_russian(self) -> Face {
        let mut letters = "WYROBG".chars().zip("БЖКОСЗ".chars());
        let found = letters.find(|(english, _)| *english == self.1);
        Face(self.0, found.map_or(self.1, |(_, russian)| russian))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chessman {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    Pawn,
}

/// Why a square stands out. A later one here hides an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    LastMove,
    /// A check, an attack or a threat.
    Alert,
    Target,
    Hint,
    Selected,
}

impl Board {
    /// An empty board with the coordinates of chess.
    pub fn new(files: usize, ranks: usize, paper: Paper) -> Board {
        Board {
            file_names: (0..files)
                .map(|file| Square::letter(file).to_string())
                .collect(),
            rank_names: (1..=ranks).map(|rank| rank.to_string()).collect(),
            ..Board::unnamed(files, ranks, paper)
        }
    }

    /// An empty board with no coordinates.
    pub fn unnamed(files: usize, ranks: usize, paper: Paper) -> Board {
        Board {
            files,
            ranks,
            paper,
            file_names: Vec::new(),
            rank_names: Vec::new(),
            route: Vec::new(),
            floating: None,
            figures: vec![Figure::Empty; files * ranks],
            marks: vec![None; files * ranks],
        }
    }

    fn index(&self, square: Square) -> usize {
        square.rank * self.files + square.file
    }

    /// All its squares, rank by rank from the bottom left.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        Square::all(self.files, self.ranks)
    }

    pub fn put(&mut self, square: Square, figure: Figure) {
        let index = self.index(square);
        self.figures[index] = figure;
    }

    /// Marks a square, unless it has a mark that hides this one.
    pub fn mark(&mut self, square: Square, mark: Mark) {
        let square = if mark >= Mark::Target {
            self.picked_at(square)
        } else {
            square
        };
        let index = self.index(square);
        self.marks[index] = self.marks[index].max(Some(mark));
    }

    /// The square of what is taken when this one is picked: on a peg, that is its top disc.
    pub fn picked_at(&self, square: Square) -> Square {
        if self.paper != Paper::Pegs {
            return square;
        }
        let mut peg = (0..self.ranks)
            .rev()
            .map(|rank| Square::new(square.file, rank));
        peg.find(|&place| *self.figure(place) != Figure::Empty)
            .unwrap_or(square)
    }

    /// The board with the letters that stand for colours in a language.
    pub fn in_language(mut self, lang: Lang) -> Board {
        let floating = self.floating.iter_mut().map(|(figure, _)| figure);
        for figure in self.figures.iter_mut().chain(floating) {
            if let (Figure::Cube { top, sides }, Lang::Ru) = (figure, lang) {
                *top = top.in_russian();
                *sides = sides.map(Face::in_russian);
            }
        }
        self
    }

    pub fn figure(&self, square: Square) -> &Figure {
        &self.figures[self.index(square)]
    }

    pub fn mark_at(&self, square: Square) -> Option<Mark> {
        self.marks[self.index(square)]
    }

    /// Whether its squares are much wider than they are tall.
    pub fn is_wide(&self) -> bool {
        matches!(self.paper, Paper::Pegs | Paper::List)
    }

    /// The colour of a square under its figure, tinted by its mark.
    pub fn ground(&self, square: Square) -> Colour {
        let ground = match self.paper {
            Paper::Chequered if square.is_dark() => Colour::DARK_SQUARE,
            Paper::Chequered => Colour::LIGHT_SQUARE,
            Paper::Box => Colour(88, 88, 88),
            Paper::Ruled | Paper::Pegs | Paper::List => Colour::SHEET,
        };
        self.tinted(ground, square)
    }

    /// The colour of something that fills this square.
    pub fn tinted(&self, colour: Colour, square: Square) -> Colour {
        self.mark_at(square)
            .map_or(colour, |mark| colour.mixed(mark.colour(), 0.5))
    }

    /// The frames in which the figure on the first of `stops` travels through the rest.
    pub fn carrying(mut self, stops: &[Square], frames_a_leg: usize) -> Vec<Board> {
        let figure = self.figure(stops[0]).clone();
        self.put(stops[0], Figure::Empty);
        let frame = |leg: &[Square], step: usize| {
            let between = |from: usize, to: usize| {
                from as f32 + (to as f32 - from as f32) * step as f32 / frames_a_leg as f32
            };
            let place = [
                between(leg[0].file, leg[1].file),
                between(leg[0].rank, leg[1].rank),
            ];
            Board {
                floating: Some((figure.clone(), place)),
                ..self.clone()
            }
        };
        stops
            .windows(2)
            .flat_map(|leg| (1..=frames_a_leg).map(move |step| frame(leg, step)))
            .collect()
    }

    /// Where a figure has left this board's square, and where it stands anew on the `next` board.
    pub fn travel_to(&self, next: &Board) -> Option<[Square; 2]> {
        if [self.files, self.ranks] != [next.files, next.ranks] {
            return None;
        }
        let changed = || {
            self.squares()
                .filter(|&square| self.figure(square) != next.figure(square))
        };
        changed()
            .filter(|&from| *self.figure(from) != Figure::Empty)
            .find_map(|from| {
                let to = changed().find(|&to| next.figure(to) == self.figure(from))?;
                Some([from, to])
            })
    }

    /// The board as the second player sees it.
    pub fn turned(mut self) -> Board {
        self.figures.reverse();
        self.marks.reverse();
        self.file_names.reverse();
        self.rank_names.reverse();
        if let Some((_, [file, rank])) = &mut self.floating {
            *file = self.files as f32 - 1.0 - *file;
            *rank = self.ranks as f32 - 1.0 - *rank;
        }
        self.route = self
            .route
            .iter()
            .map(|&square| self.opposite(square))
            .collect();
        self
    }

    /// Where a square goes when the board is turned.
    pub fn opposite(&self, square: Square) -> Square {
        Square::new(self.files - 1 - square.file, self.ranks - 1 - square.rank)
    }
}

impl Mark {
    /// The colour that tints a marked square.
    pub fn colour(self) -> Colour {
        match self {
            Mark::LastMove => Colour(215, 205, 70),
            Mark::Alert => Colour(255, 70, 70),
            Mark::Target => Colour(95, 185, 110),
            Mark::Hint => Colour(190, 130, 255),
            Mark::Selected => Colour(60, 160, 240),
        }
    }

    /// What stands on either side of the figure, so that colour never speaks alone.
    pub fn brackets(self) -> [char; 2] {
        match self {
            Mark::LastMove => ['‹', '›'],
            Mark::Alert => ['!', '!'],
            Mark::Target => ['•', '•'],
            Mark::Hint => ['»', '«'],
            Mark::Selected => ['(', ')'],
        }
    }
}

impl Chessman {
    /// The piece's Unicode symbol.
    pub fn glyph(self, is_white: bool) -> char {
        let set = if is_white {
            ['♔', '♕', '♖', '♗', '♘', '♙']
        } else {
            ['♚', '♛', '♜', '♝', '♞', '♟']
        };
        set[self as usize]
    }

    /// The piece's letter as in FEN, where a capital is White's.
    pub fn letter(self, is_white: bool) -> char {
        let letters = if is_white { b"KQRBNP" } else { b"kqrbnp" };
        char::from(letters[self as usize])
    }
}
