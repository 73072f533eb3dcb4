//! A sketch in Braille dots, which are square, so that circles look round.

use glam::DVec2;
use ratatui::layout::Rect;

use super::{DrawEditor, dot};
use crate::editors::draw::{Figure, Outline, Sketch};
use crate::scene::{Anchor, Colour, Drawing, Shape};
use crate::tui::Palette;
use crate::tui::picture::{Placement, paint};
use crate::tui::screen::Screen;

impl DrawEditor {
    /// Draws the sketch, with the handles of the selected figure, and the cursor if the arrows
    /// move that.
    pub(super) fn paint(&mut self, sketch: &Sketch, screen: &mut Screen, area: Rect) {
        let [near, far] = sketch.page();
        let dot = dot(sketch);
        let placed = |point: DVec2| (point - near).as_vec2().to_array();
        let [width, height] = placed(far);
        let mut drawing = Drawing::filled(width, height, Colour::WHITE);
        let pending = self.pending(sketch);
        let carried = self.selected.filter(|_| pending.is_some());
        let resting = sketch
            .figures()
            .iter()
            .enumerate()
            .filter(|&(index, _)| Some(index) != carried);
        for Figure { outline, paint } in resting.map(|(_, figure)| figure).chain(&pending) {
            let points: Vec<_> = outline.points(dot).into_iter().map(placed).collect();
            let fill = paint.fill.filter(|_| screen.palette != Palette::None);
            if let Some(colour) = fill {
                let corners = points.clone();
                drawing.shapes.push(Shape::Polygon { corners, colour });
            }
            if paint.stroke != fill || fill.is_none() {
                drawing.line(points, 0.0, paint.stroke.unwrap_or(Colour::SILVER));
            }
        }
        let selected = pending
            .or(self.chosen(sketch))
            .filter(|_| self.selected.is_some());
        if let Some(figure) = selected {
            for handle in handles(figure.outline) {
                let [x, y] = placed(handle);
                drawing.text(
                    '■',
                    [x, y.min(height - dot as f32)],
                    Anchor::Middle,
                    0.0,
                    Colour::BLUE,
                );
            }
        }
        if selected.is_none() || self.is_new {
            let cursor = self.cursor(sketch);
            for way in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
                drawing.line(
                    [2.0, 4.0].map(|dots| placed(cursor + way * dots * dot)),
                    0.0,
                    self.colour,
                );
            }
        }
        self.placement = Placement::fit(&drawing, area);
        paint(
            &drawing,
            self.placement,
            screen.palette,
            screen.frame.buffer_mut(),
        );
    }
}

fn handles(outline: Outline) -> Vec<DVec2> {
    match outline {
        Outline::Circle(centre, radius) => [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y]
            .map(|way| centre + radius * way)
            .into(),
        _ => outline.points(1.0),
    }
}
