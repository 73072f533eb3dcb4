//! A board laid out as a drawing.

use std::ops::Range;

use super::{
    Anchor, Board, Colour, Drawing, Face, Figure, Mark, Paper, Point, Shape, Square, text_width,
};

/// The room round the board for its coordinates, in pixels.
const MARGIN: f32 = 28.0;
/// A square's side is chosen to bring the board near this size.
const BOARD_SIDE: f32 = 480.0;

/// A board's drawing, with where its parts are, so that a front end can pick and move them.
pub struct Illustration {
    pub drawing: Drawing,
    /// The width and the height of a square.
    pub cell: Point,
    /// Each square's figure, in the order of [`Board::squares`].
    pub figures: Vec<Layer>,
    pub floating: Option<Layer>,
}

/// The place of a figure, and the shapes of the drawing that make it.
pub struct Layer {
    pub centre: Point,
    pub shapes: Range<usize>,
}

impl Board {
    /// Draws the board with its route, figures and coordinates.
    pub fn drawing(&self) -> Drawing {
        self.illustration().drawing
    }

    pub fn illustration(&self) -> Illustration {
        let side = (BOARD_SIDE / self.files.max(self.ranks) as f32)
            .clamp(26.0, 110.0)
            .floor();
        let cell = match self.paper {
            Paper::Pegs => [180.0, 26.0],
            Paper::List => [420.0, 36.0],
            _ => [side, side],
        };
        let size = [cell[0] * self.files as f32, cell[1] * self.ranks as f32];
        let drawing = Drawing::new(size[0] + 2.0 * MARGIN, size[1] + 2.0 * MARGIN);
        let mut artist = Artist {
            board: self,
            cell,
            drawing,
        };
        artist.paper(size);
        artist.rules();
        artist.alerts();
        artist.route();
        let figures = self
            .squares()
            .map(|square| artist.layer(self.figure(square), artist.centre(square), Some(square)))
            .collect();
        let floating = self
            .floating
            .as_ref()
            .map(|(figure, place)| artist.layer(figure, artist.point(*place), None));
        artist.coordinates();
        Illustration {
            drawing: artist.drawing,
            cell,
            figures,
            floating,
        }
    }
}

struct Artist<'a> {
    board: &'a Board,
    /// The width and the height of a square.
    cell: Point,
    drawing: Drawing,
}

impl Artist<'_> {
    /// The place on the sheet of a file and a rank, which may be fractions.
    fn point(&self, [file, rank]: Point) -> Point {
        [
            MARGIN + (file + 0.5) * self.cell[0],
            MARGIN + (self.board.ranks as f32 - rank - 0.5) * self.cell[1],
        ]
    }

    fn centre(&self, square: Square) -> Point {
        self.point([square.file as f32, square.rank as f32])
    }

    /// Draws a rectangle round its centre.
    fn block(&mut self, [x, y]: Point, [width, height]: Point, radius: f32, colour: Colour) {
        self.drawing.rectangle(
            [x - width / 2.0, y - height / 2.0],
            [width, height],
            radius,
            colour,
        );
    }

    fn paper(&mut self, size: Point) {
        let board = self.board;
        self.drawing.rectangle(
            [MARGIN - 2.0; 2],
            size.map(|side| side + 4.0),
            2.0,
            Colour(88, 88, 88),
        );
        for square in board.squares() {
            self.block(self.centre(square), self.cell, 0.0, board.ground(square));
        }
    }

    /// Draws the lines of ruled paper, or the pegs.
    fn rules(&mut self) {
        let board = self.board;
        let last_file = board.files - 1;
        let last_rank = board.ranks - 1;
        let mut rule = |from: Square, to: Square, width: f32, colour: Colour| {
            let ends = [self.centre(from), self.centre(to)];
            self.drawing.line(ends, width, colour);
        };
        let faint = Colour::SHEET.mixed(Colour::INK, 0.3);
        for file in 0..board.files {
            match board.paper {
                Paper::Ruled => rule(
                    Square::new(file, 0),
                    Square::new(file, last_rank),
                    1.0,
                    faint,
                ),
                Paper::Pegs => rule(
                    Square::new(file, 0),
                    Square::new(file, last_rank - 1),
                    8.0,
                    Colour::DARK_SQUARE,
                ),
                _ => {}
            }
        }
        if board.paper == Paper::Ruled {
            for rank in 0..board.ranks {
                rule(
                    Square::new(0, rank),
                    Square::new(last_file, rank),
                    1.0,
                    faint,
                );
            }
        }
    }

    /// Frames each square that has an alert.
    fn alerts(&mut self) {
        let board = self.board;
        for square in board
            .squares()
            .filter(|&square| board.mark_at(square) == Some(Mark::Alert))
        {
            let [x, y] = self.centre(square);
            let reach = self.cell[1] / 2.0 - 1.5;
            let corners = [
                [-1.0, -1.0],
                [1.0, -1.0],
                [1.0, 1.0],
                [-1.0, 1.0],
                [-1.0, -1.0],
            ];
            self.drawing.line(
                corners.map(|[dx, dy]: Point| [x + dx * reach, y + dy * reach]),
                2.0,
                Colour::RED,
            );
        }
    }

    fn route(&mut self) {
        let points: Vec<_> = self
            .board
            .route
            .iter()
            .map(|&square| self.centre(square))
            .collect();
        self.drawing
            .line(points.clone(), self.cell[0] / 20.0, Colour::BLUE);
        // The last square of a route holds whatever travels along it.
        for &point in points.iter().rev().skip(1) {
            self.drawing
                .circle(point, self.cell[0] * 0.3, Colour::SHEET);
        }
    }

    /// Writes a text whose size is the share `height` of a square's height, or less if it is long.
    fn label(&mut self, text: &str, centre: Point, height: f32, colour: Colour) {
        // On a route, a label has to fit the circle of its stop.
        let share = if self.board.route.is_empty() {
            0.85
        } else {
            0.52
        };
        let room = self.cell[0] * share;
        let size = (self.cell[1] * height).min(room / text_width(text, 1.0));
        self.drawing
            .text(text, centre, Anchor::Middle, size, colour);
    }

    fn layer(&mut self, figure: &Figure, centre: Point, square: Option<Square>) -> Layer {
        let first = self.drawing.shapes.len();
        self.figure(figure, centre, square);
        Layer {
            centre,
            shapes: first..self.drawing.shapes.len(),
        }
    }

    fn figure(&mut self, figure: &Figure, centre: Point, square: Option<Square>) {
        let [width, height] = self.cell;
        let board = self.board;
        let tinted = |colour| square.map_or(colour, |square| board.tinted(colour, square));
        match *figure {
            Figure::Empty => {}
            Figure::Chessman { kind, is_white } => self.emblem(
                kind.glyph(is_white),
                centre,
                height,
                Colour::INK,
                Colour::WHITE,
            ),
            Figure::Disc { colour, sign, .. } => {
                self.drawing
                    .circle(centre, 0.42 * height, colour.mixed(Colour::INK, 0.5));
                self.drawing.circle(centre, 0.39 * height, colour);
                // The font sets a ring a little lower than a letter.
                let rise = if sign.is_alphabetic() {
                    0.0
                } else {
                    0.05 * height
                };
                let raised = [centre[0], centre[1] - rise];
                self.emblem(sign, raised, 0.52 * height, colour.ink(), colour);
            }
            Figure::Label(ref text) => self.label(
                text,
                centre,
                if board.is_wide() { 0.5 } else { 0.32 },
                Colour::INK,
            ),
            Figure::Tile(colour, ref text) => {
                let gap = 0.06 * height;
                self.block(
                    centre,
                    [width - gap, height - gap],
                    0.12 * height,
                    tinted(colour),
                );
                self.label(
                    text,
                    centre,
                    if board.is_wide() { 0.5 } else { 0.42 },
                    tinted(colour).ink(),
                );
            }
            Figure::Bar {
                colour,
                ref label,
                share,
            } => {
                let length = (0.94 * width * share).max(text_width(label, 0.55 * height) + 8.0);
                self.block(centre, [length, height - 2.0], 0.35 * height, colour);
                self.label(label, centre, 0.55, colour.ink());
            }
            Figure::Cube { top, sides } => self.cube(top, sides, centre),
        }
    }

    fn emblem(&mut self, sign: char, centre: Point, size: f32, colour: Colour, backing: Colour) {
        self.drawing.shapes.push(Shape::Emblem {
            sign,
            centre,
            size,
            colour,
            backing,
        });
    }

    /// Draws a cube from above in perspective, as if its sides leaned out.
    fn cube(&mut self, top: Face, sides: [Face; 4], [x, y]: Point) {
        let inner = 0.24 * self.cell[0];
        let outer = 0.46 * self.cell[0];
        for (Face(colour, letter), [dx, dy]) in
            sides
                .into_iter()
                .zip([[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]])
        {
            let corner =
                |out: f32, along: f32| [x + dx * out - dy * along, y + dy * out + dx * along];
            let corners = vec![
                corner(inner, -inner),
                corner(inner, inner),
                corner(outer, outer),
                corner(outer, -outer),
            ];
            self.drawing.shapes.push(Shape::Polygon { corners, colour });
            self.label(
                &letter.to_string(),
                corner((inner + outer) / 2.0, 0.0),
                0.14,
                colour.ink(),
            );
        }
        self.block([x, y], [2.0 * inner + 2.0; 2], 0.0, Colour::INK);
        self.block([x, y], [2.0 * inner; 2], 0.0, top.0);
        self.label(&top.1.to_string(), [x, y], 0.3, top.0.ink());
    }

    fn coordinates(&mut self) {
        for (file, name) in self.board.file_names.iter().enumerate() {
            let at = [
                self.centre(Square::new(file, 0))[0],
                self.drawing.height - MARGIN / 2.0,
            ];
            self.drawing
                .text(name, at, Anchor::Middle, 13.0, Colour::GREY);
        }
        for (rank, name) in self.board.rank_names.iter().enumerate() {
            let at = [MARGIN - 7.0, self.centre(Square::new(0, rank))[1]];
            self.drawing.text(name, at, Anchor::End, 13.0, Colour::GREY);
        }
    }
}
