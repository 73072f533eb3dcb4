//! SVG's `transform`, where it leaves a figure the same kind of figure.

use glam::{DAffine2, DVec2};

use super::{Figure, Outline, Paint};

/// Lengths are rounded to this many parts of a unit, since a turn by a right angle is not exact.
const PARTS: f64 = 1e9;
/// Lengths that differ by a smaller share than this are equal.
const TOLERANCE: f64 = 1e-6;

pub fn read(text: &str) -> Option<DAffine2> {
    let svgtypes::Transform { a, b, c, d, e, f } = text.parse().ok()?;
    Some(DAffine2::from_cols_array(&[a, b, c, d, e, f]))
}

/// The figure on the page; `None` if it has become an ellipse or a slanted square.
pub fn applied(figure: Figure, to_page: DAffine2) -> Option<Figure> {
    if to_page == DAffine2::IDENTITY {
        return Some(figure);
    }
    let [across, down] = [to_page.matrix2.x_axis, to_page.matrix2.y_axis];
    let scale = to_page.matrix2.determinant().abs().sqrt();
    let is_nothing = |length: f64| length.abs() <= TOLERANCE * scale;
    let keeps_shapes = is_nothing(across.length() - scale) && is_nothing(down.length() - scale);
    let is_upright = is_nothing(across.abs().min_element());
    let point = |point: DVec2| (to_page.transform_point2(point) * PARTS).round() / PARTS + 0.0;
    let scaled = |length: f64| (length * scale * PARTS).round() / PARTS;
    let outline = match figure.outline {
        Outline::Segment(from, to) => Outline::Segment(point(from), point(to)),
        Outline::Circle(centre, radius) if keeps_shapes => {
            Outline::Circle(point(centre), scaled(radius))
        }
        Outline::Square(corner, side) if keeps_shapes && is_upright => {
            Outline::Square(point(corner).min(point(corner + side)), scaled(side))
        }
        _ => return None,
    };
    let paint = Paint {
        width: scaled(figure.paint.width),
        ..figure.paint
    };
    (outline.is_valid() && paint.width.is_finite()).then_some(Figure { outline, paint })
}
