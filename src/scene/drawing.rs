//! Shapes on a white sheet, in pixels from the top left.

use super::{Colour, text_width};

/// A place on the sheet: pixels to the right of the top left corner, and pixels below it.
pub type Point = [f32; 2];

/// A picture as a list of shapes on a white sheet.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Drawing {
    /// The sheet's width in pixels.
    pub width: f32,
    /// The sheet's height in pixels.
    pub height: f32,
    /// The shapes in the order of painting, so a later one covers an earlier one.
    pub shapes: Vec<Shape>,
    /// The side of its cells, if it is made of cells.
    pub(crate) pitch: Option<f32>,
}

/// One thing to paint. All lengths are in pixels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// A filled rectangle.
    Rectangle {
        /// Its top left corner.
        corner: Point,
        /// Its width and height.
        size: Point,
        /// The radius that rounds its corners.
        radius: f32,
        /// The colour of the fill.
        colour: Colour,
    },
    /// A filled circle.
    Circle {
        /// Where it is centred.
        centre: Point,
        /// How far it reaches from there.
        radius: f32,
        /// The colour of the fill.
        colour: Colour,
    },
    /// A filled polygon.
    Polygon {
        /// Its corners, in order round the edge.
        corners: Vec<Point>,
        /// The colour of the fill.
        colour: Colour,
    },
    /// A broken line.
    Line {
        /// The points that it joins, in order.
        points: Vec<Point>,
        /// The thickness of the stroke.
        width: f32,
        /// The colour of the stroke.
        colour: Colour,
    },
    /// One line of text.
    Text {
        /// The characters, with no markup.
        text: String,
        /// A point halfway up a capital letter.
        at: Point,
        /// Which part of the line stands at that point.
        anchor: Anchor,
        /// The size of the font.
        size: f32,
        /// The colour of the letters.
        colour: Colour,
    },
    /// One character as a picture, such as a chess piece.
    Emblem {
        /// The character whose outline is painted.
        sign: char,
        /// Where it is centred.
        centre: Point,
        /// The size of the font.
        size: f32,
        /// The colour of its strokes.
        colour: Colour,
        /// The colour that fills its hollows.
        backing: Colour,
    },
}

/// The part of a line of text that stands at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// The left end.
    Start,
    /// The centre.
    Middle,
    /// The right end.
    End,
}

impl Drawing {
    /// An empty white sheet.
    pub(crate) fn new(width: f32, height: f32) -> Drawing {
        Drawing {
            width,
            height,
            ..Drawing::default()
        }
    }

    /// A sheet that is all of one colour.
    pub(crate) fn filled(width: f32, height: f32, colour: Colour) -> Drawing {
        let mut drawing = Drawing::new(width, height);
        drawing.rectangle([0.0; 2], [width, height], 0.0, colour);
        drawing
    }

    /// Adds a filled rectangle, from its top left `corner`. `radius` rounds it.
    pub(crate) fn rectangle(&mut self, corner: Point, size: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Rectangle {
            corner,
            size,
            radius,
            colour,
        });
    }

    pub(crate) fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Circle {
            centre,
            radius,
            colour,
        });
    }

    pub(crate) fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line {
            points: points.into(),
            width,
            colour,
        });
    }

    /// Adds a line of text, whose `anchor` stands at the point `at`.
    pub(crate) fn text(
        &mut self,
        text: impl ToString,
        at: Point,
        anchor: Anchor,
        size: f32,
        colour: Colour,
    ) {
        self.shapes.push(Shape::Text {
            text: text.to_string(),
            at,
            anchor,
            size,
            colour,
        });
    }

    /// Writes `text` under the drawing, wrapped to its width, and grows to hold it.
    pub(crate) fn caption(&mut self, text: &str) {
        const SIZE: f32 = 16.0;
        const MARGIN: f32 = 16.0;
        for paragraph in text.lines() {
            let mut lines: Vec<String> = Vec::new();
            for word in paragraph.split(' ') {
                let has_room = |line: &&mut String| {
                    text_width(&format!("{line} {word}"), SIZE) + 2.0 * MARGIN <= self.width
                };
                match lines.last_mut().filter(has_room) {
                    Some(line) => line.extend([" ", word]),
                    None => lines.push(word.to_owned()),
                }
            }
            for line in lines {
                self.text(
                    line,
                    [self.width / 2.0, self.height + SIZE / 2.0],
                    Anchor::Middle,
                    SIZE,
                    Colour::INK,
                );
                self.height += 1.4 * SIZE;
            }
        }
        self.height += MARGIN / 2.0;
    }

    /// Adds another drawing under this one, with their centres in line.
    pub(crate) fn stack(&mut self, mut below: Drawing) {
        let width = self.width.max(below.width);
        self.shift([(width - self.width) / 2.0, 0.0]);
        below.shift([(width - below.width) / 2.0, self.height]);
        self.width = width;
        self.height += below.height;
        self.shapes.append(&mut below.shapes);
    }

    fn shift(&mut self, [right, down]: Point) {
        for shape in &mut self.shapes {
            let points = match shape {
                Shape::Rectangle { corner: point, .. }
                | Shape::Circle { centre: point, .. }
                | Shape::Text { at: point, .. }
                | Shape::Emblem { centre: point, .. } => std::slice::from_mut(point),
                Shape::Polygon {
                    corners: points, ..
                }
                | Shape::Line { points, .. } => points,
            };
            for [x, y] in points {
                *x += right;
                *y += down;
            }
        }
    }
}
