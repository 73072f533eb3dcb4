//! Outlines from the embedded DejaVu Sans, which has Cyrillic and chessmen.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use super::{Anchor, Point};

/// Half the height of a capital, as a share of the font's size.
pub const HALF_CAPITAL: f32 = 0.365;

fn font() -> FontRef<'static> {
    FontRef::new(dejavu::sans::regular()).expect("the embedded font is valid")
}

/// Each character's glyph and width.
fn glyphs(text: &str, size: f32) -> Vec<(GlyphId, f32)> {
    let font = font();
    let characters = font.charmap();
    let metrics = font.glyph_metrics(Size::new(size), LocationRef::default());
    let glyphs = text
        .chars()
        .map(|character| characters.map(character).unwrap_or_default());
    glyphs
        .map(|glyph| (glyph, metrics.advance_width(glyph).unwrap_or(0.0)))
        .collect()
}

/// The width of a line of text in pixels, at this size of the font.
pub fn text_width(text: &str, size: f32) -> f32 {
    glyphs(text, size).iter().map(|&(_, width)| width).sum()
}

/// The closed contours of a line of text.
pub fn contours(text: &str, [x, y]: Point, anchor: Anchor, size: f32) -> Vec<Path> {
    let before = match anchor {
        Anchor::Start => 0.0,
        Anchor::Middle => text_width(text, size) / 2.0,
        Anchor::End => text_width(text, size),
    };
    let mut pen = Pen {
        origin: [x - before, y + HALF_CAPITAL * size],
        open: PathBuilder::new(),
        closed: Vec::new(),
    };
    let outlines = font().outline_glyphs();
    for (glyph, width) in glyphs(text, size) {
        if let Some(outline) = outlines.get(glyph) {
            outline
                .draw(Size::new(size), &mut pen)
                .expect("the embedded font is valid");
        }
        pen.origin[0] += width;
    }
    pen.closed
}

/// Contours as one path, in which the inner ones are holes.
pub fn joined(contours: &[Path]) -> Option<Path> {
    let mut whole = PathBuilder::new();
    for contour in contours {
        whole.push_path(contour);
    }
    whole.finish()
}

/// Collects the contours of glyphs, turning the font's upward y into the drawing's downward one.
struct Pen {
    origin: Point,
    open: PathBuilder,
    closed: Vec<Path>,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.open.move_to(self.origin[0] + x, self.origin[1] - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.open.line_to(self.origin[0] + x, self.origin[1] - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [left, base] = self.origin;
        self.open.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let [left, base] = self.origin;
        self.open.cubic_to(
            left + x1,
            base - y1,
            left + x2,
            base - y2,
            left + x,
            base - y,
        );
    }

    fn close(&mut self) {
        self.open.close();
        if let Some(contour) = std::mem::take(&mut self.open).finish() {
            self.closed.push(contour);
        }
    }
}
