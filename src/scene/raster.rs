//! A drawing as pixels.

use std::io::{self, Write};

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::{Anchor, Colour, Drawing, Point, Shape, font};

/// A still picture has this many pixels to each of the drawing's, to stay sharp on any screen.
const SHARPNESS: f32 = 2.0;
/// A larger drawing is not sharpened, so that its pixels stay within some hundred megabytes.
const MAX_SHARPENED_AREA: f32 = 4e6;

impl Drawing {
    /// Writes the drawing as a PNG file.
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let scale = if self.width * self.height <= MAX_SHARPENED_AREA {
            SHARPNESS
        } else {
            1.0
        };
        let pixels = self.pixels([self.width, self.height], scale);
        out.write_all(&pixels.encode_png().map_err(io::Error::other)?)
    }

    /// Paints the drawing at the top of a sheet of this size, with `scale` pixels to each of its
    /// own.
    pub(crate) fn pixels(&self, [width, height]: Point, scale: f32) -> Pixmap {
        let [across, down] = [width, height].map(|side| (side * scale).ceil().max(1.0) as u32);
        let mut pixmap = Pixmap::new(across, down).expect("the sides are neither zero nor huge");
        pixmap.fill(tiny_skia::Color::WHITE);
        let transform = Transform::from_scale(scale, scale)
            .pre_translate(((width - self.width) / 2.0).round(), 0.0);
        let mut canvas = Canvas { pixmap, transform };
        for shape in &self.shapes {
            canvas.paint(shape);
        }
        canvas.pixmap
    }
}

struct Canvas {
    pixmap: Pixmap,
    transform: Transform,
}

impl Canvas {
    fn paint(&mut self, shape: &Shape) {
        match *shape {
            Shape::Rectangle {
                corner,
                size,
                radius,
                colour,
            } => self.fill(rounded(corner, size, radius), colour),
            Shape::Circle {
                centre: [x, y],
                radius,
                colour,
            } => self.fill(PathBuilder::from_circle(x, y, radius), colour),
            Shape::Polygon {
                ref corners,
                colour,
            } => self.fill(through(corners), colour),
            Shape::Line {
                ref points,
                width,
                colour,
            } => {
                let stroke = Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                if let Some(path) = through(points) {
                    self.pixmap
                        .stroke_path(&path, &paint(colour), &stroke, self.transform, None);
                }
            }
            Shape::Text {
                ref text,
                at,
                anchor,
                size,
                colour,
            } => self.fill(
                font::joined(&font::contours(text, at, anchor, size)),
                colour,
            ),
            Shape::Emblem {
                sign,
                centre,
                size,
                colour,
                backing,
            } => {
                let contours = font::contours(&sign.to_string(), centre, Anchor::Middle, size);
                for contour in &contours {
                    self.fill(Some(contour.clone()), backing);
                }
                self.fill(font::joined(&contours), colour);
            }
        }
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint(colour),
                FillRule::Winding,
                self.transform,
                None,
            );
        }
    }
}

fn paint(Colour(red, green, blue): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn through(points: &[Point]) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &[x, y] in rest {
        path.line_to(x, y);
    }
    path.finish()
}

fn rounded([left, top]: Point, [width, height]: Point, radius: f32) -> Option<Path> {
    if radius == 0.0 {
        return Rect::from_xywh(left, top, width, height).map(PathBuilder::from_rect);
    }
    let right = left + width;
    let bottom = top + height;
    let radius = radius.min(width / 2.0).min(height / 2.0);
    let mut path = PathBuilder::new();
    path.move_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_and_cyrillic_land_where_they_are_put() {
        let mut drawing = Drawing::new(60.0, 20.0);
        drawing.rectangle([0.0, 0.0], [20.0, 20.0], 6.0, Colour::RED);
        drawing.text("Ж", [50.0, 10.0], Anchor::Middle, 16.0, Colour::INK);
        let pixels = drawing.pixels([60.0, 20.0], 1.0);
        let green = |x, y| pixels.pixel(x, y).unwrap().green();
        assert_eq!(
            [green(10, 10), green(0, 0), green(30, 10)],
            [Colour::RED.1, 255, 255]
        );
        assert!(green(49, 10).min(green(50, 10)) < 128);
    }
}
