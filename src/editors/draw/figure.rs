//! A segment, a circle or a square, and how it is painted.

use glam::DVec2;
use serde_json::{Value, json};

use super::svg;
use crate::ground::{Refusal, Text, quote};
use crate::scene::Colour;

/// The farthest that a point may be from the origin along an axis, and the largest size.
pub const MAX_COORDINATE: f64 = 1e6;

/// Which of the three shapes a figure has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Segment,
    Circle,
    Square,
}

/// A figure's shape and place, in the page's units, with y growing downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outline {
    Segment(DVec2, DVec2),
    /// A circle by its centre and radius.
    Circle(DVec2, f64),
    /// A square by its top left corner and side.
    Square(DVec2, f64),
}

/// One shape of a sketch, with its paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub outline: Outline,
    pub paint: Paint,
}

/// The colours of a figure's line and inside, where it has them, and the width of its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub stroke: Option<Colour>,
    pub fill: Option<Colour>,
    pub width: f64,
}

impl Paint {
    pub const USUAL: Paint = Paint {
        stroke: Some(Colour::INK),
        fill: None,
        width: 0.5,
    };
}

impl Kind {
    pub fn name(self) -> Text {
        match self {
            Kind::Segment => text!("segment", "отрезок"),
            Kind::Circle => text!("circle", "окружность"),
            Kind::Square => text!("square", "квадрат"),
        }
    }

    /// The figure that is begun at one point and stretched to another.
    pub fn stretched(self, from: DVec2, to: DVec2) -> Outline {
        let side = (to - from).abs().max_element();
        match self {
            Kind::Segment => Outline::Segment(from, to),
            Kind::Circle => Outline::Circle(from, from.distance(to).round()),
            Kind::Square => Outline::Square(from.min(from + side * (to - from).signum()), side),
        }
    }
}

impl Outline {
    pub fn kind(self) -> Kind {
        match self {
            Outline::Segment(..) => Kind::Segment,
            Outline::Circle(..) => Kind::Circle,
            Outline::Square(..) => Kind::Square,
        }
    }

    /// The numbers that define it, each with its name in messages and JSON.
    pub fn measures(self) -> Vec<(&'static str, f64)> {
        match self {
            Outline::Segment(from, to) => {
                vec![("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)]
            }
            Outline::Circle(centre, radius) => {
                vec![("x", centre.x), ("y", centre.y), ("r", radius)]
            }
            Outline::Square(corner, side) => vec![("x", corner.x), ("y", corner.y), ("side", side)],
        }
    }

    /// Whether it has a size above zero, and no number past [`MAX_COORDINATE`].
    pub fn is_valid(self) -> bool {
        let has_size =
            !matches!(self, Outline::Circle(_, size) | Outline::Square(_, size) if size <= 0.0);
        has_size
            && self
                .measures()
                .iter()
                .all(|(_, measure)| measure.abs() <= MAX_COORDINATE)
    }

    /// The top left and the bottom right corner of the box round it.
    pub fn bounds(self) -> [DVec2; 2] {
        match self {
            Outline::Segment(from, to) => [from.min(to), from.max(to)],
            Outline::Circle(centre, radius) => [centre - radius, centre + radius],
            Outline::Square(corner, side) => [corner, corner + side],
        }
    }

    pub fn moved(self, by: DVec2) -> Outline {
        match self {
            Outline::Segment(from, to) => Outline::Segment(tidy(from + by), tidy(to + by)),
            Outline::Circle(centre, radius) => Outline::Circle(tidy(centre + by), radius),
            Outline::Square(corner, side) => Outline::Square(tidy(corner + by), side),
        }
    }

    /// Lengthens the radius, the side, or a segment at its far end. A size that would not stay
    /// above zero is left as it is.
    pub fn grown(self, by: f64) -> Outline {
        let grown = |size: f64| {
            if size + by > 0.0 {
                tidy(DVec2::splat(size + by)).x
            } else {
                size
            }
        };
        match self {
            Outline::Segment(from, to) => {
                let way = (to - from).normalize_or(DVec2::X);
                Outline::Segment(from, tidy(from + way * grown(from.distance(to))))
            }
            Outline::Circle(centre, radius) => Outline::Circle(centre, grown(radius)),
            Outline::Square(corner, side) => Outline::Square(corner, grown(side)),
        }
    }

    /// The outline as a broken line, which is closed unless it is a segment. A circle gets enough
    /// sides to look round at this size of a pixel.
    pub fn points(self, pixel: f64) -> Vec<DVec2> {
        match self {
            Outline::Segment(from, to) => vec![from, to],
            Outline::Circle(centre, radius) => {
                let sides = (12.0 * (radius / pixel).sqrt()).clamp(8.0, 360.0) as u32;
                let turn = std::f64::consts::TAU / f64::from(sides);
                (0..=sides)
                    .map(|side| centre + radius * DVec2::from_angle(turn * f64::from(side)))
                    .collect()
            }
            Outline::Square(corner, side) => {
                [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y, DVec2::ZERO]
                    .map(|way| corner + side * way)
                    .into()
            }
        }
    }

    /// The distance from a point to the line itself, not to what it encloses.
    pub fn distance(self, point: DVec2) -> f64 {
        let to_side = |ends: &[DVec2]| {
            let side = ends[1] - ends[0];
            let share = (point - ends[0]).dot(side) / side.length_squared().max(f64::MIN_POSITIVE);
            point.distance(ends[0] + side * share.clamp(0.0, 1.0))
        };
        match self {
            Outline::Circle(centre, radius) => (point.distance(centre) - radius).abs(),
            _ => self
                .points(1.0)
                .windows(2)
                .map(to_side)
                .fold(f64::INFINITY, f64::min),
        }
    }
}

/// Rounds to millionths, to keep sums such as 0.1 + 0.2 out of the file.
pub fn tidy(point: DVec2) -> DVec2 {
    (point * 1e6).round() / 1e6 + 0.0
}

impl Figure {
    /// Reads a figure such as `circle:50,40,10`, with a colour after another colon if it has one.
    pub fn parse(typed: &str) -> Result<Figure, Refusal> {
        let mut parts = typed.splitn(3, ':').map(str::trim);
        let kind = parts.next().unwrap_or_default().to_lowercase();
        let numbers = parts.next().unwrap_or_default();
        let numbers: Vec<f64> = numbers
            .split(',')
            .map(|number| number.trim().parse().unwrap_or(f64::NAN))
            .collect();
        let form = match kind.as_str() {
            "segment" => "X1,Y1,X2,Y2",
            "circle" => "X,Y,R",
            "square" => "X,Y,SIDE",
            _ => {
                return Err(Refusal::unknown(
                    text!("unknown figure", "неизвестная фигура"),
                    &kind,
                    &["segment", "circle", "square"],
                ));
            }
        };
        let outline = match (kind.as_str(), &numbers[..]) {
            ("segment", &[x1, y1, x2, y2]) => {
                Some(Outline::Segment(DVec2::new(x1, y1), DVec2::new(x2, y2)))
            }
            ("circle", &[x, y, radius]) => Some(Outline::Circle(DVec2::new(x, y), radius)),
            ("square", &[x, y, side]) => Some(Outline::Square(DVec2::new(x, y), side)),
            _ => None,
        };
        let wanted = text!(
            "{kind}:{form}, with numbers within ±{MAX_COORDINATE} and a size above 0",
            "{kind}:{form} с числами в пределах ±{MAX_COORDINATE} и размером больше 0"
        );
        let outline = outline
            .filter(|outline| outline.is_valid())
            .ok_or_else(|| Refusal::expected(wanted, quote(typed)))?;
        let wanted = text!(
            "a colour such as red or #1455be",
            "цвет, например red или #1455be"
        );
        let colour = parts
            .next()
            .map(|name| svg::colour(name).ok_or_else(|| Refusal::expected(wanted, quote(name))));
        Ok(Figure {
            outline,
            paint: Paint {
                stroke: colour.transpose()?.or(Paint::USUAL.stroke),
                ..Paint::USUAL
            },
        })
    }

    /// The figure in words, such as `circle x=82 y=42 r=11`.
    pub fn described(&self) -> Text {
        let measures = self
            .outline
            .measures()
            .into_iter()
            .map(|(name, measure)| match name {
                "side" => text!("side={measure}", "сторона={measure}"),
                _ => Text::same(format!("{name}={measure}")),
            });
        Text::join(
            [self.outline.kind().name()].into_iter().chain(measures),
            " ",
        )
    }

    /// The figure as JSON, in which a whole number has no fraction.
    pub fn record(&self) -> Value {
        let mut record = json!({ "kind": self.outline.kind().name().en() });
        for (name, measure) in self.outline.measures() {
            record[name] = if measure.fract() == 0.0 {
                json!(measure as i64)
            } else {
                json!(measure)
            };
        }
        record["colour"] = json!(self.paint.stroke.map(|colour| colour.to_string()));
        record["fill"] = json!(self.paint.fill.map(|colour| colour.to_string()));
        record
    }
}
