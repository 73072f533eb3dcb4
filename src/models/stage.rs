//! Drawing a model in its own units, for a picture or for the terminal.

use glam::DVec2;

use super::Parameter;
use super::physics::Ray;
use crate::ground::{Lang, Text};
use crate::scene::{Anchor, Colour, Drawing, Point, Shape};

/// The most that a scene takes in a picture, in pixels.
pub(super) const PICTURE_ROOM: Point = [768.0, 576.0];
const TEXT_SIZE: f32 = 14.0;
/// The share of the terminal's scene that solid bodies may cover.
const MOST_COVERED: f64 = 0.45;

/// What a scene is drawn for: a picture, or a terminal of some size.
#[derive(Clone, Copy)]
pub struct Look {
    pub lang: Lang,
    /// The room in the terminal, in half blocks; none in a picture.
    pub room: Option<Point>,
    pub has_colour: bool,
    /// Whether it is watched as it runs, by someone who can move the window.
    pub is_live: bool,
}

impl Look {
    pub fn of_a_picture(lang: Lang) -> Look {
        Look {
            lang,
            room: None,
            has_colour: true,
            is_live: false,
        }
    }

    pub fn of_the_page(lang: Lang) -> Look {
        Look {
            is_live: true,
            ..Look::of_a_picture(lang)
        }
    }
}

/// A point of the scene that the mouse can drag, with what moving it across and down changes.
#[derive(Clone, Copy)]
pub struct Handle {
    pub at: Point,
    pub grips: [Option<Grip>; 2],
    /// Whether it is the middle of its thing, which is where the keyboard takes the thing.
    pub is_middle: bool,
    /// The number that is the thing's size, if that can be changed.
    pub size: Option<Grip>,
}

/// How dragging along one axis changes a parameter.
#[derive(Clone, Copy)]
pub struct Grip {
    pub parameter: &'static Parameter,
    /// Which of its numbers.
    pub index: usize,
    /// What the number gains for each unit moved.
    pub gain: f64,
}

impl Grip {
    pub(super) fn new(parameter: &'static Parameter, index: usize, gain: f64) -> Option<Grip> {
        Some(Grip {
            parameter,
            index,
            gain,
        })
    }
}

/// A drawing that takes the model's own coordinates.
pub struct Stage {
    pub drawing: Drawing,
    pub handles: Vec<Handle>,
    look: Look,
    size: DVec2,
    /// The model's point that is at the top left.
    corner: DVec2,
    scale: f64,
}

impl Stage {
    /// Shows the model from `corner` over `size`, with y going down.
    pub(super) fn new(corner: DVec2, size: DVec2, ground: Colour, look: Look) -> Stage {
        let room = DVec2::from(look.room.unwrap_or(PICTURE_ROOM).map(f64::from));
        let scale = (room / size).min_element();
        let [width, height] = (size * scale).to_array().map(|side| side as f32);
        Stage {
            drawing: Drawing::filled(width, height, ground),
            handles: Vec::new(),
            look,
            size,
            corner,
            scale,
        }
    }

    pub(super) fn is_coarse(&self) -> bool {
        self.look.room.is_some()
    }

    /// A pixel or a half block, in the model's units.
    pub(super) fn grain(&self) -> f64 {
        1.0 / self.scale
    }

    fn point(&self, at: DVec2) -> Point {
        ((at - self.corner) * self.scale)
            .to_array()
            .map(|pixels| pixels as f32)
    }

    pub(super) fn disc(&mut self, centre: DVec2, radius: f64, colour: Colour) {
        let least = if self.is_coarse() { 0.0 } else { 0.6 };
        self.drawing.circle(
            self.point(centre),
            ((radius * self.scale) as f32).max(least),
            colour,
        );
    }

    /// One of a `crowd` of small bodies. In the terminal it is a solid half block at least, unless
    /// there are so many that only dots leave room between them.
    pub(super) fn body(&mut self, centre: DVec2, radius: f64, crowd: usize, colour: Colour) {
        let blocks = f64::from(self.drawing.width * self.drawing.height);
        let is_solid =
            self.is_coarse() && self.look.has_colour && crowd as f64 <= blocks * MOST_COVERED;
        let least = if is_solid { 0.4 * self.grain() } else { 0.0 };
        self.disc(centre, radius.max(least), colour);
    }

    /// The rectangle between two opposite corners, as far as it is on the stage.
    pub(super) fn block(&mut self, from: DVec2, to: DVec2, colour: Colour) {
        let least = from.min(to).max(self.corner);
        let most = from.max(to).min(self.corner + self.size);
        if least.cmplt(most).all() {
            self.drawing.rectangle(
                self.point(least),
                self.point(self.corner + most - least),
                0.0,
                colour,
            );
        }
    }

    pub(super) fn polygon(&mut self, corners: impl IntoIterator<Item = DVec2>, colour: Colour) {
        let corners = corners
            .into_iter()
            .map(|corner| self.point(corner))
            .collect();
        self.drawing.shapes.push(Shape::Polygon { corners, colour });
    }

    /// A line that stays on the stage. `pixels` is its width in a picture; in the terminal it is
    /// dots.
    pub(super) fn path(
        &mut self,
        points: impl IntoIterator<Item = DVec2>,
        pixels: f32,
        colour: Colour,
    ) {
        let points: Vec<_> = points.into_iter().map(|point| self.point(point)).collect();
        self.drawing
            .line(points, if self.is_coarse() { 0.1 } else { pixels }, colour);
    }

    /// As much of a straight line as is on the stage.
    pub(super) fn line(&mut self, from: DVec2, to: DVec2, pixels: f32, colour: Colour) {
        if let Some(ends) = Ray::between(from, to).clipped(self.corner, self.corner + self.size) {
            self.path(ends, pixels, colour);
        }
    }

    pub(super) fn ring(&mut self, centre: DVec2, radius: f64, pixels: f32, colour: Colour) {
        const SIDES: u32 = 90;
        let turn = |side: u32| {
            DVec2::from_angle(std::f64::consts::TAU * f64::from(side) / f64::from(SIDES))
        };
        self.path(
            (0..=SIDES).map(|side| centre + radius * turn(side)),
            pixels,
            colour,
        );
    }

    pub(super) fn label(&mut self, text: &Text, at: DVec2, anchor: Anchor, colour: Colour) {
        self.drawing.text(
            text.get(self.look.lang),
            self.point(at),
            anchor,
            TEXT_SIZE,
            colour,
        );
    }

    /// In the terminal: text on a coloured ground that covers just its characters.
    pub(super) fn plate(&mut self, text: &str, at: DVec2, ground: Colour) {
        let [x, y] = self.point(at);
        let width = text.chars().count() as f32;
        let corner = [(x - width / 2.0).round(), 2.0 * (y / 2.0).floor()];
        if (0.0..=self.drawing.width - width).contains(&corner[0])
            && (0.0..self.drawing.height).contains(&y)
        {
            self.drawing.rectangle(corner, [width, 2.0], 0.0, ground);
            self.drawing.text(
                text,
                [corner[0], corner[1] + 1.0],
                Anchor::Start,
                TEXT_SIZE,
                ground.ink(),
            );
        }
    }

    /// The handle in the middle of a thing.
    pub(super) fn thing(&mut self, at: DVec2, grips: [Option<Grip>; 2], size: Option<Grip>) {
        self.handle(at, grips);
        if let Some(handle) = self.handles.last_mut() {
            handle.is_middle = true;
            handle.size = size;
        }
    }

    /// A further handle of a thing, for the mouse.
    pub(super) fn handle(&mut self, at: DVec2, grips: [Option<Grip>; 2]) {
        let grips = grips.map(|grip| {
            grip.map(|grip| Grip {
                gain: grip.gain / self.scale,
                ..grip
            })
        });
        self.handles.push(Handle {
            at: self.point(at),
            grips,
            is_middle: false,
            size: None,
        });
    }
}
