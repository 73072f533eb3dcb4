//! How the model is drawn.

use glam::DVec2;

use super::road::{Lane, SIDE, STOP_LINE, Spot};
use super::{Class, Traffic, Vehicle};
use crate::ground::Text;
use crate::models::{Look, Stage};
use crate::scene::{Anchor, Colour};

const GRASS: Colour = Colour(34, 70, 44);
const ASPHALT: Colour = Colour(52, 54, 62);
const PAINTS: [Colour; 4] = [
    Colour::WHITE,
    Colour::ORANGE,
    Colour::YELLOW,
    Colour(240, 150, 190),
];

const NOSES: [&str; 4] = [" ▸", "▾▾", "◂ ", "▴▴"];
const BODIES: [&str; 2] = ["══", "││"];

/// The centre of a spot's cell, from the centre of the crossing.
fn centre(spot: Spot) -> DVec2 {
    DVec2::from(spot.cell().map(f64::from)) + 0.5 - f64::from(SIDE) / 2.0
}

fn forward(heading: u8) -> DVec2 {
    [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y][usize::from(heading)]
}

pub fn scene(roads: &Traffic, look: Look) -> Stage {
    let whole = DVec2::splat(SIDE.into());
    // In the terminal a cell is a whole number of characters, and the roads' far ends are cut off.
    let size = look.room.map_or(whole, |room| {
        let room = DVec2::from(room.map(f64::from));
        let blocks = 2.0 * (room.min_element() / whole.x / 2.0).round().max(1.0);
        (room / blocks).min(whole)
    });
    let mut stage = Stage::new(-(size / 2.0).floor(), size, GRASS, look);
    for half in [DVec2::new(whole.x, 2.0), DVec2::new(2.0, whole.y)] {
        stage.block(-half, half, ASPHALT);
    }
    for heading in 0..4 {
        let ahead = forward(heading);
        let right = forward(heading).perp();
        stage.line(ahead * -2.0, ahead * -whole.x, 2.0, Colour::SILVER);
        if !stage.is_coarse() {
            stage.line(ahead * -2.0, ahead * -2.0 + right * 2.0, 3.0, Colour::WHITE);
            for (dash, side) in (3..SIDE / 2)
                .step_by(2)
                .flat_map(|dash| [(dash, right), (dash, -right)])
            {
                let from = side - ahead * f64::from(dash);
                stage.line(from, from - ahead, 1.0, Colour::GREY);
            }
        }
        let lamp = centre(Spot {
            heading,
            lane: Lane::Right,
            along: STOP_LINE,
        }) + right;
        let is_green = roads.green() == Some(heading);
        let colour = if is_green {
            Colour(60, 230, 90)
        } else {
            Colour(240, 50, 50)
        };
        if stage.is_coarse() {
            stage.block(lamp - 0.5, lamp + 0.5, colour);
            let sign = if is_green {
                ['→', '↓', '←', '↑'][usize::from(heading)]
            } else {
                '×'
            };
            stage.label(&Text::same(sign), lamp, Anchor::Middle, colour.ink());
        } else {
            stage.disc(lamp + right * 0.4, 0.8, Colour::INK);
            stage.disc(lamp + right * 0.4, 0.55, colour);
        }
    }
    for vehicle in &roads.vehicles {
        draw_vehicle(&mut stage, vehicle);
    }
    stage
}

fn draw_vehicle(stage: &mut Stage, vehicle: &Vehicle) {
    let front = vehicle.going.map_or(centre(vehicle.spot), |(goal, steps)| {
        centre(goal).lerp(
            centre(vehicle.spot),
            f64::from(steps) / f64::from(vehicle.class.steps_per_cell()),
        )
    });
    let ahead = forward(vehicle.spot.heading);
    let right = forward(vehicle.spot.heading).perp();
    let back = front - ahead * f64::from(vehicle.class.length() - 1);
    let is_car = vehicle.class == Class::Car;
    let colour = if is_car {
        PAINTS[vehicle.id as usize % PAINTS.len()]
    } else {
        Colour::SKY
    };
    // With two characters to a cell, only an arrow tells a queue's vehicles apart.
    if stage.grain() > 0.4 {
        for cell in 0..vehicle.class.length() {
            let at = (front - ahead * f64::from(cell)).floor() + 0.5;
            let heading = usize::from(vehicle.spot.heading);
            let sign = if cell == 0 {
                NOSES[heading]
            } else {
                BODIES[heading % 2]
            };
            stage.plate(sign, at, colour);
        }
        return;
    }
    let half = ahead * 0.44 + right * if is_car { 0.3 } else { 0.38 };
    stage.block(front + half, back - half, colour);
    if !stage.is_coarse() {
        let glass = Colour::INK.mixed(colour, 0.25);
        stage.block(
            front + ahead * 0.25 + right * 0.24,
            front + ahead * 0.07 - right * 0.24,
            glass,
        );
        for side in [right * 0.15, right * -0.15]
            .into_iter()
            .filter(|_| !is_car)
        {
            stage.line(
                front - ahead * 0.6 + side,
                back - ahead * 0.3 + side,
                1.0,
                Colour::INK,
            );
        }
    }
}
