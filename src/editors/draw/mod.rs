//! A sketch: segments, circles and squares on a page that grows to hold them.

mod figure;
mod svg;
#[cfg(test)]
mod tests;
mod transform;

use std::ops::Range;

use glam::DVec2;

pub use figure::{Figure, Kind, Outline, Paint, tidy};

use super::{Document, History, Source, Written};
use crate::ground::{Refusal, Text, quote};
use crate::scene::{Colour, Drawing, Shape};

const MAX_FIGURES: usize = 100_000;
/// The longer side of a PNG, before it is sharpened.
const PICTURE_SIDE: f64 = 800.0;

/// The drawing editor's document.
pub struct Sketch {
    /// The figures, from the back to the front.
    figures: Vec<Figure>,
    /// The two corners of the page before it grows.
    page: [DVec2; 2],
    /// How many of a browser's pixels one unit takes.
    zoom: f64,
    history: History<Splice>,
}

/// A change to a sketch: the figures in `span` give way to `figures`.
pub struct Splice {
    pub span: Range<usize>,
    figures: Vec<Figure>,
}

impl Default for Sketch {
    /// On an 80×24 terminal, a unit is one Braille dot.
    fn default() -> Sketch {
        Sketch {
            figures: Vec::new(),
            page: [DVec2::ZERO, DVec2::new(160.0, 80.0)],
            zoom: 5.0,
            history: History::default(),
        }
    }
}

impl Document for Sketch {
    const NAME: &str = "draw";
    const EXTENSION: &str = "svg";
    const MAX_FILE_MB: u64 = 64;

    type Change = Splice;

    fn read(mut source: Source) -> Result<(Sketch, Option<Text>), Refusal> {
        if source.extension == "png" {
            return Err(text!(
                "olymp opens SVG; PNG is only for export",
                "olymp открывает SVG; PNG — только для экспорта"
            )
            .into());
        }
        svg::read(&source.whole()?)
    }

    fn written(&self, extension: &str) -> Result<Written, Refusal> {
        match extension {
            "svg" => Ok(self.rescued().into()),
            "png" => {
                let mut bytes = Vec::new();
                self.picture().write_png(&mut bytes).map_err(Text::same)?;
                let loss = text!(
                    "PNG has only pixels; an .svg file keeps the figures.",
                    "В PNG только точки; фигуры сохранит файл .svg."
                );
                Ok(Written {
                    bytes,
                    loss: Some(loss),
                })
            }
            _ => Err(Refusal::expected(
                text!(
                    "a name that ends in .svg or .png",
                    "имя с расширением .svg или .png"
                ),
                quote(&format!(".{extension}")),
            )),
        }
    }

    fn rescued(&self) -> Vec<u8> {
        svg::written(self).into()
    }

    fn becoming(&self, other: Sketch) -> Splice {
        Splice {
            span: 0..self.figures.len(),
            figures: other.figures,
        }
    }

    fn apply(&mut self, Splice { span, figures }: Splice) -> Splice {
        Splice {
            span: span.start..span.start + figures.len(),
            figures: self.figures.splice(span, figures).collect(),
        }
    }

    fn history(&mut self) -> &mut History<Splice> {
        &mut self.history
    }

    fn foreign_in(existing: Source) -> Option<Text> {
        if existing.extension != Self::EXTENSION {
            return None;
        }
        Sketch::read(existing).map_or_else(|refusal| Some(refusal.reason), |(_, foreign)| foreign)
    }
}

impl Sketch {
    /// The figures, from the back to the front.
    pub fn figures(&self) -> &[Figure] {
        &self.figures
    }

    /// Puts a figure in front of the others, unless the sketch is full.
    pub fn add(&mut self, figure: Figure) -> Result<(), Refusal> {
        let end = self.figures.len();
        check_count(end + 1)?;
        self.perform(Splice {
            span: end..end,
            figures: vec![figure],
        });
        Ok(())
    }

    /// Replaces a figure. It does nothing if the new one is out of the range of coordinates.
    pub fn alter(&mut self, index: usize, figure: Figure) {
        if figure.outline.is_valid() && figure != self.figures[index] {
            self.perform(Splice {
                span: index..index + 1,
                figures: vec![figure],
            });
        }
    }

    pub fn remove(&mut self, index: usize) {
        self.perform(Splice {
            span: index..index + 1,
            figures: Vec::new(),
        });
    }

    /// The figure whose line is nearest, and how far that is. Of two, it is the one in front.
    pub fn nearest(&self, point: DVec2) -> Option<(usize, f64)> {
        let distances = self
            .figures
            .iter()
            .map(|figure| figure.outline.distance(point))
            .enumerate();
        distances
            .rev()
            .min_by(|(_, one), (_, other)| one.total_cmp(other))
    }

    /// The top left and the bottom right corner of the page, grown to hold every figure.
    pub fn page(&self) -> [DVec2; 2] {
        self.figures.iter().fold(self.page, |[near, far], figure| {
            let [least, most] = figure.outline.bounds();
            // A figure that sticks out gets room for the width of its line.
            let margin = DVec2::splat(figure.paint.width);
            [
                DVec2::select(least.cmplt(near), (least - margin).floor(), near),
                DVec2::select(most.cmpgt(far), (most + margin).ceil(), far),
            ]
        })
    }

    fn picture(&self) -> Drawing {
        let [near, far] = self.page();
        let scale = PICTURE_SIDE / (far - near).max_element();
        let placed = |point: DVec2| ((point - near) * scale).as_vec2().to_array();
        let [width, height] = placed(far);
        let mut drawing = Drawing::filled(width, height, Colour::WHITE);
        for Figure { outline, paint } in &self.figures {
            let points: Vec<_> = outline
                .points(0.5 / scale)
                .into_iter()
                .map(placed)
                .collect();
            if let Some(colour) = paint.fill {
                let corners = points.clone();
                drawing.shapes.push(Shape::Polygon { corners, colour });
            }
            if let Some(colour) = paint.stroke {
                let width = (paint.width * scale).clamp(0.5, PICTURE_SIDE) as f32;
                drawing.line(points, width, colour);
            }
        }
        drawing
    }
}

fn check_count(figures: usize) -> Result<(), Refusal> {
    if figures <= MAX_FIGURES {
        return Ok(());
    }
    Err(Refusal::past_limit(text!(
        "a drawing holds at most {MAX_FIGURES} figures",
        "в рисунке может быть не больше {MAX_FIGURES} фигур"
    )))
}
