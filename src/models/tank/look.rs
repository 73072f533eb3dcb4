//! How the model is drawn.

use glam::DVec2;

use super::{CLOSE_AT, OPEN_AT, Tank};
use crate::models::{Grip, Look, Stage};
use crate::scene::{Anchor, Colour, figure};

// The stage is 48 by 30, so that in the least terminal a unit is a half block.
const LEFT: f64 = 14.0;
const RIGHT: f64 = 32.0;
const BRIM: f64 = 5.0;
const FLOOR: f64 = 23.0;
const WATER: Colour = Colour(50, 130, 220);

pub fn scene(tank: &Tank, look: Look) -> Stage {
    let mut stage = Stage::new(DVec2::ZERO, DVec2::new(48.0, 30.0), Colour::NIGHT, look);
    let surface = height(tank.level());
    let valve = if tank.is_open {
        Colour::GREEN
    } else {
        Colour::RED
    };
    let stream = if tank.inflow > 0.0 {
        (tank.inflow.sqrt() / 3.0).clamp(0.3, 1.0)
    } else {
        0.0
    };
    let overflow = if tank.level() >= 1.0 && tank.inflow > 0.0 {
        1.0
    } else {
        0.0
    };
    let blocks = [
        ([0.0, 1.0], [19.0, 3.0], Colour::GREY),
        ([17.0, 1.0], [19.0, 4.0], Colour::GREY),
        ([18.0 - stream, 4.0], [18.0 + stream, FLOOR], Colour::SKY),
        ([LEFT - 1.0, BRIM], [LEFT, FLOOR], Colour::SILVER),
        ([RIGHT, BRIM], [RIGHT + 1.0, FLOOR], Colour::SILVER),
        (
            [LEFT - 1.0, FLOOR],
            [RIGHT + 1.0, FLOOR + 1.0],
            Colour::SILVER,
        ),
        ([LEFT, surface], [RIGHT, FLOOR], WATER),
        ([LEFT - 2.0, BRIM - overflow], [LEFT + 1.0, BRIM], WATER),
        ([LEFT - 1.0 - overflow, BRIM], [LEFT - 1.0, 30.0], WATER),
        ([26.0, FLOOR + 1.0], [30.0, FLOOR + 4.0], Colour::GREY),
        (
            [27.0, FLOOR],
            [29.0, if tank.is_open { 30.0 } else { FLOOR + 2.0 }],
            WATER,
        ),
        (
            [if tank.is_open { 29.0 } else { 26.0 }, FLOOR + 2.0],
            [32.0, FLOOR + 3.0],
            valve,
        ),
    ];
    for (from, to, colour) in blocks {
        stage.block(from.into(), to.into(), colour);
    }
    draw_sensors(&mut stage, tank);

    let inflow = figure(tank.inflow);
    let volume = tank.volume.round();
    let state = if tank.is_open {
        text!("open", "открыт")
    } else {
        text!("shut", "закрыт")
    };
    stage.label(
        &text!("{inflow} l/step", "{inflow} л/шаг"),
        DVec2::new(21.0, 2.0),
        Anchor::Start,
        Colour::SKY,
    );
    stage.label(
        &text!("{volume} l", "{volume} л"),
        DVec2::new(25.0, FLOOR - 2.0),
        Anchor::Middle,
        Colour::WHITE,
    );
    stage.label(&state, DVec2::new(34.0, FLOOR + 2.5), Anchor::Start, valve);
    stage
}

/// The height on the stage of a level, which is a share of the full tank.
fn height(level: f64) -> f64 {
    FLOOR - level * (FLOOR - BRIM)
}

fn draw_sensors(stage: &mut Stage, tank: &Tank) {
    let sensors = [
        (
            &OPEN_AT,
            tank.open_at,
            text!("opens", "открывает"),
            Colour::GREEN,
            RIGHT,
            1.0,
        ),
        (
            &CLOSE_AT,
            tank.close_at,
            text!("closes", "закрывает"),
            Colour::RED,
            LEFT,
            -1.0,
        ),
    ];
    for (parameter, level, name, colour, wall, outward) in sensors {
        let at = DVec2::new(wall, height(level));
        stage.block(at - DVec2::new(2.0, 0.5), at + DVec2::new(2.0, 0.5), colour);
        let anchor = if outward > 0.0 {
            Anchor::Start
        } else {
            Anchor::End
        };
        stage.label(&name, at + DVec2::X * 3.0 * outward, anchor, colour);
        stage.handle(at, [None, Grip::new(parameter, 0, -1.0 / (FLOOR - BRIM))]);
    }
}
