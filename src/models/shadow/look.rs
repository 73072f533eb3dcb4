//! How the model is drawn.

use glam::DVec2;

use super::{Field, LIGHT, SHUTTER, SIDE};
use crate::models::{Grip, Look, Stage};
use crate::scene::{Anchor, Chart, Colour, Series, Style};

const GLOW: Colour = Colour(225, 195, 105);
/// The field is drawn wider than it is, to fill the view.
const STRETCH: f64 = 1.45;

fn placed(at: DVec2) -> DVec2 {
    DVec2::new(at.x * STRETCH, SIDE - at.y)
}

pub fn scene(field: &Field, look: Look) -> Stage {
    let mut stage = Stage::new(
        DVec2::X * -7.0,
        DVec2::new(160.0, SIDE),
        Colour::NIGHT,
        look,
    );
    let grain = stage.grain();
    if look.has_colour {
        shade(field, &mut stage);
    } else {
        outline(field, &mut stage);
    }
    for (index, &light) in field.lights.iter().enumerate() {
        stage.disc(placed(light), (1.01 * grain).max(2.2), Colour::YELLOW);
        stage.thing(placed(light), [None, Grip::new(&LIGHT, index, -1.0)], None);
    }
    for (index, shutter) in field.shutters.iter().enumerate() {
        let [bottom, top] = shutter.ends().map(placed);
        let half = DVec2::X * (grain / 2.0).max(0.8);
        stage.block(top - half, bottom + half, Colour::RED);
        let grip = |field: usize, gain| Grip::new(&SHUTTER, 3 * index + field, gain);
        stage.thing(
            placed(shutter.centre),
            [grip(0, 1.0 / STRETCH), grip(1, -1.0)],
            grip(2, 1.0),
        );
        stage.handle(top, [None, grip(2, -2.0)]);
        stage.handle(bottom, [None, grip(2, 2.0)]);
    }
    stage.label(
        &text!("screen →", "экран →"),
        placed(DVec2::new(SIDE - 1.0, 4.0)),
        Anchor::End,
        Colour::WHITE,
    );
    stage
}

fn shade(field: &Field, stage: &mut Stage) {
    let lights = field.lights.len().max(1);
    let grain = stage.grain();
    let columns = (SIDE * STRETCH / grain / if stage.is_coarse() { 1.0 } else { 2.0 }).ceil();
    for x in (0..columns as u32).map(|column| f64::from(column) * SIDE / columns) {
        for (stretch, seen) in field.bands(x + 0.5 * SIDE / columns) {
            // Each strip lies over the end of the last, so that no seam shows.
            let corners = [
                DVec2::new(x, stretch.start),
                DVec2::new(SIDE.min(x + 2.0 * SIDE / columns), stretch.end),
            ];
            let [from, to] = corners.map(placed);
            stage.block(
                from,
                to,
                Colour::NIGHT.mixed(GLOW, 0.7 * seen as f32 / lights as f32),
            );
        }
    }
    for [y, illumination] in field.profile((SIDE / grain / 2.0).max(60.0) as u32) {
        let colour = Colour::INK.mixed(Colour::WHITE, (illumination / lights as f64) as f32);
        stage.block(
            placed(DVec2::new(SIDE, y - grain)),
            DVec2::new(160.0, 0.0),
            colour,
        );
    }
}

/// The screen, and the edges of each shadow.
fn outline(field: &Field, stage: &mut Stage) {
    stage.line(
        placed(DVec2::X * SIDE),
        placed(DVec2::splat(SIDE)),
        1.0,
        Colour::WHITE,
    );
    for end in field
        .shutters
        .iter()
        .flat_map(|shutter| shutter.ends())
        .filter(|end| end.x > 0.0)
    {
        for light in &field.lights {
            stage.line(
                placed(end),
                placed(light.lerp(end, SIDE / end.x)),
                1.0,
                GLOW,
            );
        }
    }
}

pub fn chart(field: &Field) -> Chart {
    let name = text!("illumination", "освещённость");
    let series = Series::new(
        name,
        Colour::ORANGE,
        Style::Line,
        field.profile(500).collect(),
    );
    Chart {
        across: text!("y on the screen, cm", "y на экране, см"),
        up: text!("lights", "лампы"),
        series: vec![series],
    }
}
