//! A sketch as plain SVG, and whatever a sketch can hold of any SVG.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DAffine2, DVec2};
use quick_xml::events::{BytesStart, Event};

use super::figure::MAX_COORDINATE;
use super::transform;
use super::{Figure, Outline, Paint, Sketch, check_count};
use crate::ground::{Refusal, Text, excerpt, listed, quote};
use crate::scene::Colour;

/// The longest length that is read from a file. A page may be larger than any figure.
const MAX_LENGTH: f64 = 100.0 * MAX_COORDINATE;

/// What SVG paints with, until it is told otherwise.
const INITIAL: Paint = Paint {
    stroke: None,
    fill: Some(Colour(0, 0, 0)),
    width: 1.0,
};

/// The sketch as an SVG file, an element for each figure.
pub fn written(sketch: &Sketch) -> String {
    let [corner, far] = sketch.page();
    let size = far - corner;
    let shown = (far - corner) * sketch.zoom;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
         viewBox=\"{} {} {} {}\">\n",
        shown.x, shown.y, corner.x, corner.y, size.x, size.y
    );
    for Figure { outline, paint } in &sketch.figures {
        let element = match outline {
            Outline::Segment(from, to) => {
                format!(
                    r#"line x1="{}" y1="{}" x2="{}" y2="{}""#,
                    from.x, from.y, to.x, to.y
                )
            }
            Outline::Circle(centre, radius) => {
                format!(r#"circle cx="{}" cy="{}" r="{radius}""#, centre.x, centre.y)
            }
            Outline::Square(corner, side) => {
                format!(
                    r#"rect x="{}" y="{}" width="{side}" height="{side}""#,
                    corner.x, corner.y
                )
            }
        };
        let [fill, stroke] = [paint.fill, paint.stroke]
            .map(|colour| colour.map_or("none".into(), |colour| colour.to_string()));
        svg += &format!(
            "  <{element} fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{}\"/>\n",
            paint.width
        );
    }
    svg + "</svg>\n"
}

/// Reads an SVG file, and tells what it has that a sketch cannot keep.
pub fn read(text: &str) -> Result<(Sketch, Option<Text>), Refusal> {
    let mut xml = quick_xml::Reader::from_str(text);
    let mut reader = Reader::default();
    let line_at = |byte: u64| {
        text.bytes()
            .take(byte as usize)
            .filter(|&byte| byte == b'\n')
            .count()
            + 1
    };
    loop {
        let start = xml.buffer_position();
        let event = xml
            .read_event()
            .map_err(|_| broken().at_line(line_at(xml.error_position())))?;
        let is_over = event == Event::Eof;
        reader
            .take(event)
            .map_err(|refusal| refusal.at_line(line_at(start)))?;
        if is_over {
            break;
        }
    }
    let names = listed(reader.foreign.iter().map(|name| excerpt(name, 24)), ", ", 6);
    let foreign = text!(
        "the editor cannot keep this file's {names}",
        "редактор не сохранит из этого файла {names}"
    );
    Ok((
        reader.sketch,
        Some(foreign).filter(|_| !reader.foreign.is_empty()),
    ))
}

fn broken() -> Refusal {
    text!(
        "this is not well-formed SVG: a tag is broken, or is never closed",
        "это не SVG: тег испорчен или не закрыт"
    )
    .into()
}

/// Reads an opaque colour in any of SVG's notations.
pub fn colour(name: &str) -> Option<Colour> {
    let colour = name
        .parse::<svgtypes::Color>()
        .ok()
        .filter(|colour| colour.alpha == u8::MAX)?;
    Some(Colour(colour.red, colour.green, colour.blue))
}

fn length(text: &str) -> Option<f64> {
    text.trim()
        .trim_end_matches("px")
        .parse()
        .ok()
        .filter(|length: &f64| length.abs() <= MAX_LENGTH)
}

#[derive(Default)]
struct Reader {
    sketch: Sketch,
    /// The names of the elements and attributes that the sketch has no place for.
    foreign: BTreeSet<String>,
    /// For each open element, what it hands down; `None` if what is in it is not shown.
    open: Vec<Option<Heritage>>,
    has_root: bool,
}

/// What an element hands down to those inside it.
#[derive(Clone, Copy)]
struct Heritage {
    paint: Paint,
    /// From the element's coordinates to the page's.
    to_page: DAffine2,
}

/// An attribute is taken out once it is understood, and what is left is foreign.
struct Attributes(BTreeMap<String, String>);

impl Attributes {
    /// Makes each property in `style` an attribute, in place of any that has its name.
    fn unpack_style(&mut self) {
        let style = self.0.remove("style").unwrap_or_default();
        for (name, value) in style.split(';').filter_map(|pair| pair.split_once(':')) {
            let value = value.trim().trim_end_matches("!important").trim_end();
            self.0.insert(name.trim().to_lowercase(), value.to_owned());
        }
    }

    fn is_hidden(&self) -> bool {
        [
            ("display", "none"),
            ("visibility", "hidden"),
            ("opacity", "0"),
        ]
        .iter()
        .any(|&(name, hiding)| self.0.get(name).is_some_and(|value| value == hiding))
    }

    /// Takes the transform. One that cannot be read is `None`.
    fn transform(&mut self) -> Option<DAffine2> {
        if self.0.contains_key("transform") {
            self.take("transform", transform::read)
        } else {
            Some(DAffine2::IDENTITY)
        }
    }

    fn take<T>(&mut self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let value = parse(self.0.get(name)?)?;
        self.0.remove(name);
        Some(value)
    }

    /// Takes a length. One that is absent is zero, and one that cannot be read is `None`.
    fn length(&mut self, name: &str) -> Option<f64> {
        if self.0.contains_key(name) {
            self.take(name, length)
        } else {
            Some(0.0)
        }
    }

    fn point(&mut self, x: &str, y: &str) -> Option<DVec2> {
        Some(DVec2::new(self.length(x)?, self.length(y)?))
    }

    fn paint(&mut self, inherited: Paint) -> Paint {
        let ink = |name: &str| {
            if name.trim() == "none" {
                Some(None)
            } else {
                colour(name).map(Some)
            }
        };
        Paint {
            stroke: self.take("stroke", ink).unwrap_or(inherited.stroke),
            fill: self.take("fill", ink).unwrap_or(inherited.fill),
            width: self
                .take("stroke-width", |text| {
                    length(text).filter(|&width| width >= 0.0)
                })
                .unwrap_or(inherited.width),
        }
    }

    fn outline(&mut self, element: &str) -> Option<Outline> {
        let outline = match element {
            "line" => Outline::Segment(self.point("x1", "y1")?, self.point("x2", "y2")?),
            "circle" => Outline::Circle(self.point("cx", "cy")?, self.length("r")?),
            "rect" => Outline::Square(
                self.point("x", "y")?,
                self.point("width", "height")
                    .filter(|size| size.x == size.y)?
                    .x,
            ),
            _ => return None,
        };
        Some(outline).filter(|outline| outline.is_valid())
    }
}

impl Reader {
    fn take(&mut self, event: Event) -> Result<(), Refusal> {
        match event {
            Event::Start(tag) => {
                let heritage = self.element(&tag)?;
                self.open.push(heritage);
            }
            Event::Empty(tag) => {
                self.element(&tag)?;
            }
            Event::End(_) => {
                self.open.pop();
            }
            Event::Comment(_) => {
                self.foreign.insert("<!-- -->".into());
            }
            Event::PI(_) => {
                self.foreign.insert("<? ?>".into());
            }
            Event::Text(text) if self.open.is_empty() && !text.trim().is_empty() => {
                return Err(broken());
            }
            Event::Eof if !self.open.is_empty() => return Err(broken()),
            _ => {}
        }
        Ok(())
    }

    /// Takes in an element. Returns what it hands down, or `None` if what is in it is not shown.
    fn element(&mut self, tag: &BytesStart) -> Result<Option<Heritage>, Refusal> {
        let name = tag.name().into_inner();
        let pairs = tag.attributes().map(|pair| {
            pair.map(|pair| (pair.key.into_inner().to_owned(), pair.value.into_owned()))
        });
        let mut attributes = Attributes(pairs.collect::<Result<_, _>>().map_err(|_| broken())?);
        let inherited = match self.open.last() {
            Some(Some(inherited)) => *inherited,
            Some(None) => return Ok(None),
            None if name == "svg" && !self.has_root => Heritage {
                paint: INITIAL,
                to_page: DAffine2::IDENTITY,
            },
            None => {
                return Err(Refusal::expected(
                    text!("one <svg> element", "один элемент <svg>"),
                    quote(name),
                ));
            }
        };
        attributes.unpack_style();
        let paint = attributes.paint(inherited.paint);
        let own_transform = attributes.transform().filter(|_| !attributes.is_hidden());
        let heritage = own_transform.map(|own| Heritage {
            paint,
            to_page: inherited.to_page * own,
        });
        let figure = attributes
            .outline(name)
            .zip(heritage)
            .and_then(|(outline, heritage)| {
                transform::applied(Figure { outline, paint }, heritage.to_page)
            });
        let is_root = !self.has_root;
        self.has_root = true;
        if is_root {
            self.page(&mut attributes);
        } else if let Some(figure) = figure {
            self.sketch.figures.push(figure);
            check_count(self.sketch.figures.len())?;
        } else {
            self.foreign.insert(format!("<{name}>"));
            return Ok(heritage.filter(|_| ["g", "a"].contains(&name)));
        }
        self.foreign.extend(
            attributes
                .0
                .into_keys()
                .filter(|name| !name.starts_with("xmlns") && name != "version"),
        );
        Ok(heritage)
    }

    /// Sets the page and its zoom from the root's size and view box.
    fn page(&mut self, attributes: &mut Attributes) {
        let is_fit = |size: &DVec2| size.min_element() >= 1e-3 && size.max_element() <= MAX_LENGTH;
        let shown = attributes.point("width", "height").filter(is_fit);
        let view = attributes.take("viewBox", |text| {
            let view: svgtypes::ViewBox = text.parse().ok()?;
            let corner =
                Some(DVec2::new(view.x, view.y)).filter(|corner| is_fit(&(corner.abs() + 1.0)));
            corner.zip(Some(DVec2::new(view.w, view.h)).filter(is_fit))
        });
        if let Some((corner, size)) = view.or(shown.map(|size| (DVec2::ZERO, size))) {
            self.sketch.page = [corner, corner + size];
            self.sketch.zoom = shown.map_or(1.0, |shown| (shown / size).min_element());
        }
    }
}
