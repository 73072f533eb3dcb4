//! How the model is drawn.

use glam::DVec2;

use super::Buses;
use crate::ground::Text;
use crate::models::{Look, Stage};
use crate::scene::{Anchor, Colour};

const RING: DVec2 = DVec2::new(17.0, 10.5);
/// With more stops than this, their numbers would cover each other.
const MOST_LABELLED: usize = 24;
/// The share of each leg that a bus is shown standing at the stop.
const STANDING: f64 = 0.25;

pub fn scene(line: &Buses, look: Look) -> Stage {
    let mut stage = Stage::new(
        DVec2::new(-24.0, -15.0),
        DVec2::new(48.0, 30.0),
        Colour::NIGHT,
        look,
    );
    let count = line.stops.len();
    stage.path(
        (0..=120).map(|part| place(line, f64::from(part) * count as f64 / 120.0, 0.0)),
        40.0,
        Colour::WALL,
    );
    draw_stops(&mut stage, line);
    draw_buses(&mut stage, line);

    let wait = line.longest_wait();
    stage.label(
        &text!("longest wait", "дольше всех ждёт"),
        DVec2::NEG_Y,
        Anchor::Middle,
        Colour::SILVER,
    );
    stage.label(&Text::same(wait), DVec2::Y, Anchor::Middle, Colour::WHITE);
    stage
}

/// The point `outward` from the ring at a stop, or between two if `stop` is a fraction.
fn place(line: &Buses, stop: f64, outward: f64) -> DVec2 {
    let turns = stop / line.stops.len() as f64 - 0.25;
    (RING + outward) * DVec2::from_angle(std::f64::consts::TAU * turns)
}

fn draw_stops(stage: &mut Stage, line: &Buses) {
    for (index, stop) in line.stops.iter().enumerate() {
        let at = place(line, index as f64, 3.2);
        let waiting = Text::same(stop.waiting);
        let colour = if stop.waiting > line.capacity {
            Colour::RED
        } else {
            Colour::ORANGE
        };
        if line.stops.len() > MOST_LABELLED {
            let length = 3.0 * (stop.waiting as f64 / line.capacity as f64).min(1.0);
            stage.path(
                [
                    place(line, index as f64, 1.3),
                    place(line, index as f64, 1.4 + length),
                ],
                2.0,
                colour,
            );
            continue;
        }
        if !stage.is_coarse() {
            stage.disc(at, 1.2, colour);
        }
        let number = index + 1;

        if stage.is_coarse() {
            stage.plate(
                &format!(" {number} "),
                place(line, index as f64, 0.0),
                Colour::SILVER,
            );
        } else {
            stage.disc(place(line, index as f64, 0.0), 0.4, Colour::WHITE);
            stage.label(
                &text!("#{number}", "№{number}"),
                place(line, index as f64, -2.8),
                Anchor::Middle,
                Colour::SILVER,
            );
        }
        stage.label(
            &waiting,
            at,
            Anchor::Middle,
            if stage.is_coarse() {
                colour
            } else {
                colour.ink()
            },
        );
    }
}

fn draw_buses(stage: &mut Stage, line: &Buses) {
    let way = ((line.steps % line.travel) as f64 / line.travel as f64 - STANDING).max(0.0)
        / (1.0 - STANDING);
    for (bus, colour) in line.buses.iter().zip([Colour::GREEN, Colour::BLUE]) {
        let ahead = if bus.is_clockwise { 1.0 } else { -1.0 };
        let at = place(line, bus.stop as f64 + ahead * way, -ahead * 0.8);
        let sign = format!(
            "{} {}",
            if bus.is_clockwise { '↻' } else { '↺' },
            bus.riding
        );
        if stage.is_coarse() {
            stage.plate(&sign, at, colour);
            continue;
        }
        let half = DVec2::new(2.0, 0.8);
        stage.block(at - half, at + half, colour);
        for wheel in [-1.2, 1.2] {
            stage.disc(at + DVec2::new(wheel, half.y), 0.35, Colour::INK);
        }
        stage.label(&Text::same(sign), at, Anchor::Middle, Colour::WHITE);
    }
}
