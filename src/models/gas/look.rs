//! How the model is drawn.

use glam::DVec2;

use super::{Gas, HOLE, PARTITION};
use crate::models::{Grip, Look, Stage};
use crate::scene::{Chart, Colour, Series, Style};

const BARS: usize = 16;

pub fn scene(gas: &Gas, look: Look) -> Stage {
    // In the terminal the molecules' dots would eat into a frame.
    let size = gas.size;
    let margin = if look.room.is_some() {
        1.0
    } else {
        (gas.size.x / 50.0).max(2.0)
    };
    let mut stage = Stage::new(
        DVec2::splat(-margin),
        size + 2.0 * margin,
        Colour::WALL,
        look,
    );
    stage.block(DVec2::NEG_ONE, size + 1.0, Colour::NIGHT);
    for molecule in &gas.molecules.bodies {
        stage.body(
            molecule.at,
            1.0,
            gas.molecules.bodies.len(),
            if molecule.is_left {
                Colour::ORANGE
            } else {
                Colour::SKY
            },
        );
    }
    let [top, bottom] =
        [-1.0, 1.0].map(|side| DVec2::new(gas.partition, size.y * (1.0 + side * gas.hole) / 2.0));
    let half = DVec2::X * (stage.grain() / 2.0).max(size.x / 400.0);
    if gas.hole < 1.0 {
        stage.block(top.with_y(-1.0) - half, top + half, Colour::SILVER);
        stage.block(
            bottom - half,
            bottom.with_y(size.y + 1.0) + half,
            Colour::SILVER,
        );
    }
    let slide = Grip::new(&PARTITION, 0, 1.0 / size.x);
    stage.handle(
        top.with_x(gas.goal),
        [slide, Grip::new(&HOLE, 0, -2.0 / size.y)],
    );
    stage.handle(
        bottom.with_x(gas.goal),
        [slide, Grip::new(&HOLE, 0, 2.0 / size.y)],
    );
    for end in [0.0, size.y] {
        stage.handle(DVec2::new(gas.goal, end), [slide, None]);
    }
    stage
}

/// The histogram of the speeds, with Maxwell's curve for the same energy.
pub fn speeds(gas: &Gas) -> Chart {
    let temperature = gas.temperature();
    let count = gas.molecules.bodies.len() as f64;
    let width = 4.0 * temperature.sqrt() / BARS as f64;
    let mut bars: Vec<_> = (0..BARS)
        .map(|bar| [(bar as f64 + 0.5) * width, 0.0])
        .collect();
    for molecule in &gas.molecules.bodies {
        bars[((molecule.velocity.length() / width) as usize).min(BARS - 1)][1] += 1.0;
    }
    let maxwell = |speed: f64| {
        count * width * speed / temperature * (-speed * speed / 2.0 / temperature).exp()
    };
    let curve = (0..=4 * BARS)
        .map(|quarter| quarter as f64 * width / 4.0)
        .map(|speed| [speed, maxwell(speed)]);
    Chart {
        across: text!("speed, r/step", "скорость, r/шаг"),
        up: crate::models::units::MOLECULES,
        series: vec![
            Series::new(text!("measured", "в опыте"), Colour::SKY, Style::Bars, bars),
            Series::new(
                text!("Maxwell", "Максвелл"),
                Colour::RED,
                Style::Line,
                curve.collect(),
            ),
        ],
    }
}
