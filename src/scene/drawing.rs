//! Shapes on a white sheet, in pixels from the top left.

use super::Colour;

pub type Point = [f32; 2];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
    /// The side of the cells that it is made of, if it is.
    pub pitch: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rectangle {
        corner: Point,
        size: Point,
        radius: f32,
        colour: Colour,
    },
    Circle {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    Polygon {
        corners: Vec<Point>,
        colour: Colour,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    /// `at` is halfway up a capital letter.
    Text {
        text: String,
        at: Point,
        anchor: Anchor,
        size: f32,
        colour: Colour,
    },
    /// One character as a picture, centred, with its hollows filled by `backing`.
    Emblem {
        sign: char,
        centre: Point,
        size: f32,
        colour: Colour,
        backing: Colour,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Drawing {
    pub fn new(width: f32, height: f32) -> Drawing {
        Drawing { width, height, ..Drawing::default() }
    }

    pub fn filled(width: f32, height: f32, colour: Colour) -> Drawing {
        let mut drawing = Drawing::new(width, height);
        drawing.rectangle([0.0; 2], [width, height], 0.0, colour);
        drawing
    }

    pub fn rectangle(&mut self, corner: Point, size: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Rectangle { corner, size, radius, colour });
    }

    pub fn circle(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Circle { centre, radius, colour });
    }

    pub fn line(&mut self, points: impl Into<Vec<Point>>, width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { points: points.into(), width, colour });
    }

    pub fn text(&mut self, text: impl ToString, at: Point, anchor: Anchor, size: f32, colour: Colour) {
        self.shapes.push(Shape::Text { text: text.to_string(), at, anchor, size, colour });
    }

    /// Writes `text` under the drawing, wrapped to its width, and grows to hold it.
    pub fn caption(&mut self, text: &str) {
        const SIZE: f32 = 16.0;
        const MARGIN: f32 = 16.0;
        for paragraph in text.lines() {
            let mut lines: Vec<String> = Vec::new();
            for word in paragraph.split(' ') {
                let has_room = |line: &&mut String| {
                    super::text_width(&format!("{line} {word}"), SIZE) + 2.0 * MARGIN <= self.width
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
    pub fn stack(&mut self, mut below: Drawing) {
        let width = self.width.max(below.width);
        self.shift([(width - self.width) / 2.0, 0.0]);
        below.shift([(width - below.width) / 2.0, self.height]);
        (self.width, self.height) = (width, self.height + below.height);
        self.shapes.append(&mut below.shapes);
    }

    fn shift(&mut self, [right, down]: Point) {
        for shape in &mut self.shapes {
            let points = match shape {
                Shape::Rectangle { corner: point, .. }
                | Shape::Circle { centre: point, .. }
                | Shape::Text { at: point, .. }
                | Shape::Emblem { centre: point, .. } => std::slice::from_mut(point),
                Shape::Polygon { corners: points, .. } | Shape::Line { points, .. } => points,
            };
            points.iter_mut().for_each(|[x, y]| (*x, *y) = (*x + right, *y + down));
        }
    }
}
