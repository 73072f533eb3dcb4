//! A drawing as SVG. Text stays text; emblems become paths, since a viewer may lack their glyphs.

use std::fmt;
use std::io::{self, Write};

use tiny_skia::{Path, PathSegment};

use super::{Anchor, Colour, Drawing, Point, Shape, font};
use crate::ground::printable;

impl Drawing {
    /// Writes the drawing as an SVG file.
    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        let [width, height] = [self.width, self.height].map(f32::ceil);
        writeln!(
            out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"DejaVu Sans, Verdana, sans-serif\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\">"
        )?;
        writeln!(
            out,
            r#"<rect width="{width}" height="{height}" fill="white"/>"#
        )?;
        for shape in &self.shapes {
            write_shape(out, shape)?;
        }
        writeln!(out, "</svg>")
    }
}

fn write_shape(out: &mut dyn Write, shape: &Shape) -> io::Result<()> {
    match shape {
        Shape::Rectangle {
            corner: [x, y],
            size: [width, height],
            radius,
            colour,
        } => writeln!(
            out,
            "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" \
             rx=\"{radius:.1}\" fill=\"{colour}\"/>"
        ),
        Shape::Circle {
            centre: [x, y],
            radius,
            colour,
        } => {
            writeln!(
                out,
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{colour}"/>"#
            )
        }
        Shape::Polygon { corners, colour } => {
            writeln!(
                out,
                r#"<polygon points="{}" fill="{colour}"/>"#,
                listed(corners)
            )
        }
        Shape::Line {
            points,
            width,
            colour,
        } => writeln!(
            out,
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width:.1}"/>"#,
            listed(points)
        ),
        Shape::Text {
            text,
            at,
            anchor,
            size,
            colour,
        } => write_text(out, text, *at, *anchor, *size, *colour),
        Shape::Emblem {
            sign,
            centre,
            size,
            colour,
            backing,
        } => {
            let contours = emblem_contours(*sign, *centre, *size);
            for contour in &contours {
                writeln!(out, r#"<path d="{contour}" fill="{backing}"/>"#)?;
            }
            writeln!(out, r#"<path d="{}" fill="{colour}"/>"#, contours.concat())
        }
    }
}

/// The closed contours of an emblem, each as the value of SVG's `d` attribute.
pub fn emblem_contours(sign: char, centre: Point, size: f32) -> Vec<String> {
    font::contours(&sign.to_string(), centre, Anchor::Middle, size)
        .iter()
        .map(outline)
        .collect()
}

fn write_text(
    out: &mut dyn Write,
    text: &str,
    [x, y]: Point,
    anchor: Anchor,
    size: f32,
    colour: Colour,
) -> io::Result<()> {
    let anchor = match anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    let text = printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let y = y + font::HALF_CAPITAL * size;
    writeln!(
        out,
        "<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" text-anchor=\"{anchor}\" \
         fill=\"{colour}\">{text}</text>"
    )
}

fn listed(points: &[Point]) -> String {
    points
        .iter()
        .map(|[x, y]| format!("{x:.1},{y:.1}"))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A path as the value of SVG's `d` attribute.
fn outline(path: &Path) -> String {
    let command = |letter: &str, points: &[tiny_skia::Point]| {
        let points: Vec<_> = points.iter().map(|point| [point.x, point.y]).collect();
        letter.to_owned() + &listed(&points)
    };
    let commands = path.segments().map(|segment| match segment {
        PathSegment::MoveTo(to) => command("M", &[to]),
        PathSegment::LineTo(to) => command("L", &[to]),
        PathSegment::QuadTo(handle, to) => command("Q", &[handle, to]),
        PathSegment::CubicTo(first, second, to) => command("C", &[first, second, to]),
        PathSegment::Close => command("Z", &[]),
    });
    commands.collect()
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let mut drawing = Drawing::new(9.0, 9.0);
        let mut svg = Vec::new();
        drawing.text("<b>&\u{1}", [0.0, 0.0], Anchor::Start, 9.0, Colour::INK);
        drawing.write_svg(&mut svg).unwrap();
        assert!(
            String::from_utf8(svg)
                .unwrap()
                .contains(r">&lt;b&gt;&amp;\u{1}</text>")
        );
    }
}
