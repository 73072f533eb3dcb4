//! What goes back to the browser: JSON, the shapes of its scenes as numbers, and perhaps a file.

use serde_json::{Value, json};

use super::form;
use crate::ground::{Lang, Refusal, Text};
use crate::models::Parameter;
use crate::scene::{Anchor, Colour, Drawing, Point, Shape, emblem_contours};

/// The size at which an emblem's outline is sent. `painter.ts` scales it from there.
const EMBLEM_SIZE: f32 = 1000.0;
/// A browser paints about this many shapes in a tenth of a second.
const MOST_SHAPES: usize = 40_000;
/// The pixels to each unit of a scene that has more.
const CROWD_SHARPNESS: f32 = 2.0;

/// The reply to one call.
pub struct Reply {
    /// The answer or the refusal.
    pub json: String,
    /// The shapes of all the scenes in the answer. A frame has thousands, which JSON would slow.
    pub numbers: Vec<f32>,
    /// The bytes of a file to download, or the pixels of a crowded scene.
    pub file: Vec<u8>,
    pub(super) lang: Lang,
    /// The parameters of the model on show, which its messages name.
    pub(super) parameters: &'static [&'static Parameter],
}

/// The number that opens a shape. Its colour and its own numbers follow, as `painter.ts` reads them.
#[derive(Clone, Copy)]
enum Tag {
    Rectangle,
    Circle,
    Polygon,
    Line,
    Text,
    Emblem,
}

/// A colour's 24 bits, all of which an `f32` holds exactly.
fn packed(Colour(red, green, blue): Colour) -> f32 {
    u32::from_be_bytes([0, red, green, blue]) as f32
}

/// The place of a string among the `strings`, to which it is added if it is new.
fn place_among(strings: &mut Vec<String>, string: &str) -> f32 {
    let place = strings
        .iter()
        .position(|known| known == string)
        .unwrap_or_else(|| {
            strings.push(string.to_owned());
            strings.len() - 1
        });
    place as f32
}

impl Reply {
    pub(super) fn new(lang: Lang) -> Reply {
        Reply {
            json: String::new(),
            numbers: Vec::new(),
            file: Vec::new(),
            lang,
            parameters: &[],
        }
    }

    /// A message in the page's language, with each parameter called as its field is.
    pub(super) fn say(&self, text: &Text) -> String {
        text.renamed(|name| form::mentioned(name, self.parameters))
            .get(self.lang)
            .to_owned()
    }

    /// Does what `say` does, and opens with a capital.
    pub(super) fn sentence(&self, text: &Text) -> String {
        self.say(&text.capitalised())
    }

    pub(super) fn sentences(&self, texts: &[Text]) -> Vec<String> {
        texts.iter().map(|text| self.sentence(text)).collect()
    }

    pub(super) fn refusal(&self, refusal: &Refusal) -> Value {
        let message = match refusal.line() {
            Some(line) => text!(
                "line {line}: {reason}",
                "строка {line}: {reason}",
                reason = refusal.reason
            ),
            None => refusal.reason.clone(),
        };
        json!({ "message": self.sentence(&message), "field": refusal.parameter() })
    }

    /// A picture that does not move, as SVG.
    pub(super) fn picture(drawing: &Drawing) -> Value {
        let mut svg = Vec::new();
        drawing
            .write_svg(&mut svg)
            .expect("memory takes any picture");
        json!({ "svg": String::from_utf8_lossy(&svg), "width": drawing.width })
    }

    /// Adds a drawing's shapes to the numbers, and gives the JSON that finds them there.
    pub(super) fn scene(&mut self, drawing: &Drawing) -> Value {
        let from = self.numbers.len();
        let mut texts = Vec::new();
        let mut signs = Vec::new();
        for shape in &drawing.shapes {
            self.add(shape, &mut texts, &mut signs);
        }
        let outline = |sign: &String| -> Vec<String> {
            sign.chars()
                .flat_map(|sign| emblem_contours(sign, [0.0; 2], EMBLEM_SIZE))
                .collect()
        };
        json!({
            "width": drawing.width,
            "height": drawing.height,
            "numbers": [from, self.numbers.len()],
            "texts": texts,
            "emblems": signs.iter().map(outline).collect::<Vec<_>>(),
        })
    }

    /// Does what `scene` does, but a crowd that would stall the page's thread is painted here, and
    /// goes as pixels in place of a file.
    pub(super) fn crowded_scene(&mut self, drawing: &Drawing) -> Value {
        if drawing.shapes.len() <= MOST_SHAPES {
            return self.scene(drawing);
        }
        let pixels = drawing.pixels([drawing.width, drawing.height], CROWD_SHARPNESS);
        let mut scene = self.scene(&Drawing::new(drawing.width, drawing.height));
        scene["pixelsAcross"] = pixels.width().into();
        self.file = pixels.take();
        scene
    }

    fn add(&mut self, shape: &Shape, texts: &mut Vec<String>, signs: &mut Vec<String>) {
        match *shape {
            Shape::Rectangle {
                corner: [x, y],
                size: [width, height],
                radius,
                colour,
            } => {
                self.push(Tag::Rectangle, colour, &[x, y, width, height, radius]);
            }
            Shape::Circle {
                centre: [x, y],
                radius,
                colour,
            } => self.push(Tag::Circle, colour, &[x, y, radius]),
            Shape::Polygon {
                ref corners,
                colour,
            } => {
                self.push(Tag::Polygon, colour, &[]);
                self.push_points(corners);
            }
            Shape::Line {
                ref points,
                width,
                colour,
            } => {
                self.push(Tag::Line, colour, &[width]);
                self.push_points(points);
            }
            Shape::Text {
                ref text,
                at: [x, y],
                anchor,
                size,
                colour,
            } => {
                let anchor = match anchor {
                    Anchor::Start => 0.0,
                    Anchor::Middle => 1.0,
                    Anchor::End => 2.0,
                };
                self.push(Tag::Text, colour, &[x, y, size, anchor, texts.len() as f32]);
                texts.push(text.clone());
            }
            Shape::Emblem {
                sign,
                centre: [x, y],
                size,
                colour,
                backing,
            } => {
                let place = place_among(signs, &sign.to_string());
                self.push(
                    Tag::Emblem,
                    colour,
                    &[x, y, size / EMBLEM_SIZE, packed(backing), place],
                );
            }
        }
    }

    fn push(&mut self, tag: Tag, colour: Colour, own: &[f32]) {
        self.numbers.extend([f32::from(tag as u8), packed(colour)]);
        self.numbers.extend(own);
    }

    fn push_points(&mut self, points: &[Point]) {
        self.numbers.push(points.len() as f32);
        self.numbers.extend(points.as_flattened());
    }
}
