//! A window on the cells.

use std::collections::BTreeMap;

use glam::DVec2;
use rustc_hash::FxHashMap;

use super::tiles::{Area, Cell, TILE, tile_population};
use super::{Life, plain};
use crate::ground::Text;
use crate::models::{Look, Stage};
use crate::scene::{Anchor, Colour, Point};

/// A picture's size in grains, which are two pixels each. In the terminal a grain is a Braille dot.
const PICTURE_GRAINS: [i64; 2] = [384, 240];
/// By the count of neighbours.
const COLOURS: [Colour; 6] = [
    Colour::VIOLET,
    Colour::SKY,
    Colour::GREEN,
    Colour::YELLOW,
    Colour::ORANGE,
    Colour::RED,
];
/// From this zoom on, a cell is a half block or more, and has a colour of its own.
const COLOURED: i32 = 1;
/// From this zoom on, a picture has lines between its cells.
const RULED: i32 = 2;
const ZOOMS: [i32; 2] = [-50, 3];
/// The page zooms this close, so that a finger can hit a cell.
const CLOSEST_ON_THE_PAGE: i32 = 4;

/// The part of the plane that is in sight.
#[derive(Clone, Copy)]
pub struct Window {
    pub centre: Cell,
    /// A cell is 2^this grains across.
    pub zoom: i32,
    grains: [i64; 2],
    /// How many grains a unit of the scene is: a half block in the terminal, a pixel in a picture.
    grains_a_unit: f64,
    /// Whether it still widens to keep the pattern in view.
    pub is_following: bool,
}

impl Window {
    pub fn area(self) -> Area {
        let cells = |grains: i64| {
            if self.zoom >= 0 {
                grains >> self.zoom
            } else {
                grains << -self.zoom
            }
            .max(1)
        };
        let size = self.grains.map(cells);
        // A grain always covers the same square of cells.
        Area::sized(
            [0, 1].map(|axis| (self.centre[axis] - size[axis] / 2) & (-1 << (-self.zoom).max(0))),
            size,
        )
    }

    pub fn zoomed(self, by: i32) -> Window {
        let closest = if self.grains_a_unit < 1.0 {
            CLOSEST_ON_THE_PAGE
        } else {
            ZOOMS[1]
        };
        Window {
            zoom: (self.zoom + by).clamp(ZOOMS[0], closest),
            ..self
        }
    }

    /// Centred on `bounds` and widened to hold them, but not past the zoom `least`.
    pub fn holding(mut self, bounds: Area, least: i32) -> Window {
        while !self.area().holds(bounds) && self.zoom > least.max(ZOOMS[0]) {
            let centred = Window {
                centre: bounds.middle(),
                ..self
            };
            self = if centred.area().holds(bounds.grown(bounds.size()[1] / 8)) {
                centred
            } else {
                centred.zoomed(-1)
            };
        }
        self
    }

    /// As close as holds `bounds`, from the zoom `most` out.
    pub fn fitted(self, bounds: Area, most: i32) -> Window {
        Window {
            centre: bounds.middle(),
            zoom: most,
            ..self
        }
        .holding(bounds, i32::MIN)
    }

    /// The cell under a point of the scene.
    pub fn cell_at(self, point: Point) -> Cell {
        [0, 1].map(|axis| {
            let grains = f64::from(point[axis]) * self.grains_a_unit;
            self.area().least[axis] + (grains * 2f64.powi(-self.zoom)) as i64
        })
    }
}

fn window(life: &Life, look: Look) -> Window {
    let grains = look
        .room
        .map_or(PICTURE_GRAINS, |room| room.map(|blocks| 2 * blocks as i64));
    let bounds = || {
        life.universe
            .torus
            .or_else(|| life.universe.bounds())
            .unwrap_or(Area::sized(life.cursor, [1, 1]))
    };
    let closest = if look.room.is_some() { 2 } else { ZOOMS[1] };
    // A view follows only as far as colours last: gliders would soon shrink the rest to a dot.
    let farthest = if look.is_live { COLOURED } else { i32::MIN };
    let grains_a_unit = if look.room.is_some() { 2.0 } else { 0.5 };
    match life.window {
        Some(window) if window.is_following && window.zoom > farthest => Window {
            grains,
            grains_a_unit,
            ..window
        }
        .holding(bounds(), farthest),
        Some(window) => Window {
            grains,
            grains_a_unit,
            ..window
        },
        None => Window {
            centre: [0, 0],
            zoom: 0,
            grains,
            grains_a_unit,
            is_following: true,
        }
        .fitted(bounds(), closest),
    }
}

/// The live cells in each square of the area that has any, by its row and column. A square's side
/// is 2^`grain` cells.
fn counts_by_square(life: &Life, area: Area, grain: u32) -> BTreeMap<[i64; 2], u64> {
    let mut counts = FxHashMap::<_, u64>::default();
    let mut add = |cell: Cell, count: u64| {
        if count > 0 && area.holds(Area::sized(cell, [1, 1])) {
            let square = [1, 0].map(|axis| (cell[axis] - area.least[axis]) >> grain);
            *counts.entry(square).or_default() += count;
        }
    };
    let tiles = life.universe.tiles(area, grain);
    if grain >= TILE.ilog2() {
        // Each tile lies within one square, so its cells need not be visited.
        for (&corner, tile) in &tiles.0 {
            add(corner, tile_population(tile));
        }
    } else {
        for cell in tiles.cells() {
            add(cell, 1);
        }
    }
    counts.into_iter().collect()
}

/// Draws a dot for each square of cells that has a live one, the brighter the more it has.
fn draw_from_afar(stage: &mut Stage, life: &Life, area: Area, zoom: i32) {
    let counts = counts_by_square(life, area, zoom.unsigned_abs());
    let most = counts.values().copied().max().unwrap_or(1) as f32;
    for ([y, x], count) in counts {
        let at = DVec2::new(x as f64, y as f64);
        let colour = Colour::NIGHT.mixed(Colour::SKY, 0.5 + count as f32 / most / 2.0);
        if stage.is_coarse() {
            stage.disc(at + 0.5, 0.0, Colour::SKY);
        } else {
            stage.block(at, at + 1.0, colour);
        }
    }
}

pub fn scene(life: &mut Life, look: Look) -> Stage {
    let window = *life.window.insert(window(life, look));
    let area = window.area();
    let torus = life.universe.torus;
    let side = 2f64.powi(window.zoom);
    let placed =
        |cell: Cell| DVec2::from([0, 1].map(|axis| (cell[axis] - area.least[axis]) as f64 * side));
    let ground = if torus.is_some() {
        Colour::WALL
    } else {
        Colour::NIGHT
    };
    let mut stage = Stage::new(
        DVec2::ZERO,
        window.grains.map(|grains| grains as f64).into(),
        ground,
        look,
    );
    if let Some(torus) = torus {
        stage.block(
            placed(torus.least),
            placed(torus.most) + side,
            Colour::NIGHT,
        );
    }
    if !stage.is_coarse() && window.zoom >= RULED {
        draw_rules(&mut stage, area, side);
    }
    let is_seen = |&cell: &Cell| area.holds(Area::sized(cell, [1, 1]));
    if window.zoom >= COLOURED {
        // A torus's far edge is a neighbour of the near one.
        let is_whole = torus.is_some_and(|torus| !torus.holds(area.grown(1)));
        let tiles = life.universe.tiles(
            if is_whole {
                Area::EVERYWHERE
            } else {
                area.grown(1)
            },
            0,
        );
        let gap = if stage.is_coarse() || window.zoom == COLOURED {
            0.0
        } else {
            0.5
        };
        for cell in life.universe.tiles(area, 0).cells().filter(is_seen) {
            let neighbours = plain::neighbours(cell, torus)
                .into_iter()
                .filter(|&cell| tiles.has(cell))
                .count();
            stage.block(
                placed(cell),
                placed(cell) + side - gap,
                COLOURS[neighbours.min(COLOURS.len() - 1)],
            );
        }
    } else {
        draw_from_afar(&mut stage, life, area, window.zoom);
    }
    if stage.is_coarse() && is_seen(&life.cursor) {
        draw_cursor(
            &mut stage,
            placed(life.cursor),
            side,
            life.is_alive(life.cursor),
        );
    }
    stage
}

fn draw_rules(stage: &mut Stage, area: Area, side: f64) {
    let faint = Colour::NIGHT.mixed(Colour::WALL, 0.25);
    let [columns, rows] = area.size();
    let far = DVec2::new(columns as f64, rows as f64) * side;
    // A cell leaves a gap of half a grain on its right and below it, and the line runs there.
    let gap = |count: i64| count as f64 * side - 0.25;
    for x in (1..columns).map(gap) {
        stage.path([DVec2::new(x, 0.0), DVec2::new(x, far.y)], 0.7, faint);
    }
    for y in (1..rows).map(gap) {
        stage.path([DVec2::new(0.0, y), DVec2::new(far.x, y)], 0.7, faint);
    }
}

fn draw_cursor(stage: &mut Stage, corner: DVec2, side: f64, is_alive: bool) {
    if side >= 4.0 {
        let colour = if is_alive { Colour::INK } else { Colour::WHITE };
        stage.label(
            &Text::same("[]"),
            corner + side / 2.0 - DVec2::Y,
            Anchor::Middle,
            colour,
        );
    } else {
        stage.block(
            corner,
            corner + 2.0,
            if is_alive {
                Colour::WHITE
            } else {
                Colour::GREY
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::{Settings, Value};

    #[test]
    fn whole_tiles_count_as_their_cells_do() {
        let mut settings = Settings::default();
        settings.set(&super::super::SOUP, Value::Numbers(vec![0.3]));
        let life = Life::new(&mut settings, 1).unwrap();
        let area = Area::sized([-64, -64], [128, 128]);
        let mut due = BTreeMap::new();
        for ([y, x], count) in counts_by_square(&life, area, 0) {
            *due.entry([y >> 5, x >> 5]).or_default() += count;
        }
        assert!(due.len() > 1);
        assert_eq!(counts_by_square(&life, area, 5), due);
    }
}
