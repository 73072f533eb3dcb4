//! Paints a drawing in characters: areas in half blocks, and whatever is thin or tiny in Braille
//! dots, which are twice as fine. Without colour, areas are outlined in dots.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Modifier;

use super::canvas::{Canvas, Palette};
use crate::scene::{Anchor, Colour, Drawing, Point, Shape};

/// A line that is thinner than this many half blocks is made of dots.
const FINE: f32 = 1.0;

/// Where a drawing is on the screen.
#[derive(Clone, Copy, Default)]
pub struct Placement {
    pub area: Rect,
    /// How many half blocks each of the drawing's pixels takes.
    scale: f32,
}

impl Placement {
    /// Makes a drawing as large as fits, in the middle of `room`. Cells take whole characters where
    /// they can.
    pub fn fit(drawing: &Drawing, room: Rect) -> Placement {
        let most = (f32::from(room.width) / drawing.width)
            .min(2.0 * f32::from(room.height) / drawing.height);
        let snapped = |pitch: f32| match (most * pitch + 1e-3) as u32 {
            0 => most,
            1 => 1.0 / pitch,
            blocks => (blocks & !1) as f32 / pitch,
        };
        let scale = drawing.pitch.map_or(most, snapped);
        let [width, height] =
            [drawing.width * scale, drawing.height * scale / 2.0].map(|side| (side + 0.5) as u16);
        let area = Rect::new(
            room.x + room.width.saturating_sub(width) / 2,
            room.y + room.height.saturating_sub(height) / 2,
            width,
            height,
        );
        Placement {
            area: area.intersection(room),
            scale,
        }
    }

    /// The drawing's point in the middle of a character.
    pub fn point_at(self, position: Position) -> Point {
        let [right, down] = [(position.x, self.area.x), (position.y, self.area.y)]
            .map(|(to, from)| f32::from(to) - f32::from(from));
        [(right + 0.5) / self.scale, (2.0 * down + 1.0) / self.scale]
    }

    /// The character at a point of the drawing, or the nearest.
    pub fn position_of(self, [x, y]: Point) -> Position {
        let [right, down] = [x * self.scale, y * self.scale / 2.0].map(|way| way as u16);
        Position::new(
            self.area.x + right.min(self.area.width.saturating_sub(1)),
            self.area.y + down.min(self.area.height.saturating_sub(1)),
        )
    }
}

/// Paints a drawing where [`Placement::fit`] has put it.
pub fn paint(
    drawing: &Drawing,
    Placement { area, scale }: Placement,
    palette: Palette,
    buffer: &mut Buffer,
) {
    let size = [f32::from(area.width), 2.0 * f32::from(area.height)];
    let mut painter = Painter {
        canvas: Canvas::new(area),
        size,
        has_colour: palette != Palette::None,
    };
    let scaled = |point: &Point| point.map(|pixels| pixels * scale);
    // In cells of half a character, a sign would hide its neighbours.
    let has_room_for_text = drawing.pitch.is_none_or(|pitch| pitch * scale > 1.5);
    for (index, shape) in drawing.shapes.iter().enumerate() {
        match *shape {
            Shape::Rectangle { .. }
                if index == 0 && drawing.pitch.is_some() && !painter.has_colour => {}
            Shape::Rectangle {
                ref corner,
                ref size,
                colour,
                ..
            } => painter.rectangle(scaled(corner), scaled(size), colour),
            Shape::Circle {
                ref centre,
                radius,
                colour,
            } => painter.circle(scaled(centre), radius * scale, colour),
            Shape::Polygon {
                ref corners,
                colour,
            } => painter.polygon(&corners.iter().map(scaled).collect::<Vec<_>>(), colour),
            Shape::Line {
                ref points,
                width,
                colour,
            } => {
                for ends in points.windows(2) {
                    painter.line([scaled(&ends[0]), scaled(&ends[1])], width * scale, colour);
                }
            }
            Shape::Text {
                ref text,
                ref at,
                anchor,
                colour,
                ..
            } if has_room_for_text => painter.text(text, scaled(at), anchor, colour),
            Shape::Emblem {
                sign,
                ref centre,
                colour,
                ..
            } => painter.text(&sign.to_string(), scaled(centre), Anchor::Middle, colour),
            Shape::Text { .. } => {}
        }
    }
    painter.canvas.show(buffer, palette);
}

/// Paints shapes whose lengths are already in half blocks.
struct Painter {
    canvas: Canvas,
    size: Point,
    has_colour: bool,
}

impl Painter {
    fn dot(&mut self, point: Point, colour: Colour) {
        self.canvas
            .dot(point.map(|blocks| (2.0 * blocks).floor() as i32), colour);
    }

    fn rectangle(&mut self, corner: Point, size: Point, colour: Colour) {
        if !self.has_colour {
            let [left, top] = corner.map(|edge| edge + 0.25);
            let [right, bottom] = [0, 1].map(|axis| {
                (corner[axis] + size[axis].max(0.5) - 0.25).min(self.size[axis] - 0.25)
            });
            return self.polygon(
                &[[left, top], [right, top], [right, bottom], [left, bottom]],
                colour,
            );
        }
        // The size is rounded apart from the place, so that a moving thing keeps its shape; a long
        // one keeps its far edge.
        let length = |axis: usize| {
            if size[axis] > 16.0 {
                (corner[axis] + size[axis]).round() - corner[axis].round()
            } else {
                size[axis].round().max(1.0)
            }
        };
        let is_thin = |axis: usize| size[axis] < 0.5;
        let start = |axis: usize| {
            if is_thin(axis) {
                corner[axis].floor()
            } else {
                corner[axis].round()
            }
        };
        self.canvas.fill(
            [0, 1].map(|axis| start(axis) as i32),
            [0, 1].map(|axis| length(axis) as i32),
            colour,
        );
    }

    fn circle(&mut self, [x, y]: Point, radius: f32, colour: Colour) {
        if radius < 0.35 {
            return self.dot([x, y], colour);
        }
        if radius < 0.5 && self.has_colour {
            return self
                .canvas
                .fill([x, y].map(|middle| middle.floor() as i32), [1, 1], colour);
        }
        let is_dotted = !self.has_colour;
        // A solid disc that is more than one half block is two by two at least.
        let radius = if is_dotted { radius } else { radius.max(0.75) };
        let step = if is_dotted { 0.5 } else { 1.0 };
        // Centred on a corner of the grid, a disc keeps its shape as it moves.
        let [column, row] = [x, y].map(|middle| (middle / step).round() as i32);
        let reach = (radius / step).ceil() as i32;
        for down in -reach..reach {
            for right in -reach..reach {
                let distance = (right as f32 + 0.5).hypot(down as f32 + 0.5) * step;
                let is_inside = distance <= radius.max(0.36);
                // A dotted disc is only outlined, unless it is small.
                if is_inside && !is_dotted {
                    self.canvas
                        .fill([column + right, row + down], [1, 1], colour);
                } else if is_inside && (radius < 2.0 || distance > radius - step) {
                    self.canvas.dot([column + right, row + down], colour);
                }
            }
        }
    }

    fn polygon(&mut self, corners: &[Point], colour: Colour) {
        let edges = || {
            corners
                .iter()
                .copied()
                .zip(corners.iter().copied().cycle().skip(1))
        };
        if !self.has_colour {
            for (from, to) in edges() {
                self.line([from, to], 0.0, colour);
            }
            return;
        }
        let (top, bottom) = corners
            .iter()
            .fold((f32::MAX, f32::MIN), |(top, bottom), &[_, y]| {
                (top.min(y), bottom.max(y))
            });
        for row in top.max(0.0) as i32..bottom.min(self.size[1]).ceil() as i32 {
            let y = row as f32 + 0.5;
            let crossing = |(from, to): (Point, Point)| {
                ((from[1] <= y) != (to[1] <= y))
                    .then(|| from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1]))
            };
            let mut crossings: Vec<_> = edges()
                .filter_map(crossing)
                .map(|x| x.round() as i32)
                .collect();
            crossings.sort_unstable();
            for span in crossings.chunks_exact(2) {
                self.canvas
                    .fill([span[0], row], [span[1] - span[0], 1], colour);
            }
        }
    }

    fn line(&mut self, [from, to]: [Point; 2], width: f32, colour: Colour) {
        // Only the part on the screen is walked.
        let mut first = 0.0_f32;
        let mut last = 1.0_f32;
        for axis in (0..2).filter(|&axis| from[axis] != to[axis]) {
            let [near, far] = [-1.0, self.size[axis] + 1.0]
                .map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
            first = first.max(near.min(far));
            last = last.min(near.max(far));
        }
        let steps = (2.0 * (last - first) * (to[0] - from[0]).abs().max((to[1] - from[1]).abs()))
            .ceil()
            .max(1.0);
        if first > last {
            return;
        }
        for step in 0..=steps as u32 {
            let share = first + (last - first) * step as f32 / steps;
            let point = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            if width < FINE || !self.has_colour {
                self.dot(point, colour);
            } else {
                self.canvas.fill(
                    point.map(|middle| (middle - width / 2.0).round() as i32),
                    [width.round() as i32; 2],
                    colour,
                );
            }
        }
    }

    fn text(&mut self, text: &str, [x, y]: Point, anchor: Anchor, colour: Colour) {
        let length = text.chars().count() as f32;
        let left = match anchor {
            Anchor::Start => x,
            Anchor::Middle => x - length / 2.0,
            Anchor::End => x - length,
        };
        let left = left.min(self.size[0] - length).max(0.0).round();
        self.canvas
            .write([left as i32, y as i32], text, Some(colour), Modifier::BOLD);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(drawing: &Drawing, width: u16, height: u16, palette: Palette) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        paint(
            drawing,
            Placement::fit(drawing, buffer.area),
            palette,
            &mut buffer,
        );
        buffer.content().iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn cells_take_whole_characters_and_are_outlined_without_colour() {
        let mut drawing = Drawing::grid(2, 1);
        drawing.cell([0, 0], Colour::RED, "");
        drawing.cell([1, 0], Colour::RED, "ab");
        assert_eq!(painted(&drawing, 5, 1, Palette::True), "  ab ");
        assert_eq!(painted(&drawing, 5, 1, Palette::None), "⣏⣹ab ");
    }

    #[test]
    fn a_thin_line_is_dots_however_far_it_goes() {
        let mut drawing = Drawing::new(4.0, 2.0);
        drawing.line([[-1e6, 0.2], [1e6, 0.2]], 0.1, Colour::RED);
        assert_eq!(painted(&drawing, 4, 1, Palette::True), "⠉⠉⠉⠉");
    }
}
