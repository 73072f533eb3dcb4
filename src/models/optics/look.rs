//! How the model is drawn.

use glam::DVec2;

use super::{Bench, HEIGHT, LENS, Lens};
use crate::ground::Text;
use crate::models::{Grip, Look, Stage};
use crate::scene::{Anchor, Colour};

const RAYS: u32 = 5;
/// On the stage the bench is 100 long, and a lens reaches this far from the axis.
const APERTURE: f64 = 22.0;
const RULER: f64 = 28.0;

/// The least of 100, 200, 500, 1000… that reaches past the last lens.
fn length(bench: &Bench) -> f64 {
    let lengths = (2..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    lengths
        .into_iter()
        .find(|&length| length >= bench.last_position())
        .unwrap_or_default()
}

/// The height that a lens is drawn to.
fn aperture(bench: &Bench) -> f64 {
    (bench.height.abs() / 12.0).ceil().max(1.0) * 12.0
}

/// A fan of rays, as wide as passes through every lens, each as its corners up to past the bench's
/// end.
pub fn rays(bench: &Bench) -> Vec<Vec<DVec2>> {
    let level = bench.trace(0.0);
    let steep = bench.trace(1.0);
    let reach = 0.9 * aperture(bench);
    let mut slopes = [-1.0_f64, 1.0];
    for (level, steep) in level.iter().zip(&steep).skip(1) {
        let [one, other] =
            [-reach, reach].map(|edge| (edge - level.from.y) / (steep.from.y - level.from.y));
        let narrowed = [slopes[0].max(one.min(other)), slopes[1].min(one.max(other))];
        slopes = if narrowed[0] < narrowed[1] {
            narrowed
        } else {
            slopes
        };
    }
    let ray = |number: u32| {
        let legs = bench
            .trace(slopes[0] + (slopes[1] - slopes[0]) * f64::from(number) / f64::from(RAYS - 1));
        legs.iter()
            .map(|leg| leg.from)
            .chain(legs.last().map(|leg| leg.at(1.04 * length(bench))))
            .collect()
    };
    (0..RAYS).map(ray).collect()
}

pub fn scene(bench: &Bench, look: Look) -> Stage {
    let mut stage = Stage::new(
        DVec2::new(-6.0, -32.0),
        DVec2::new(110.0, 68.75),
        Colour::NIGHT,
        look,
    );
    let scale = DVec2::new(100.0 / length(bench), -APERTURE / aperture(bench));
    draw_ruler(&mut stage, length(bench));
    stage.line(DVec2::X * -6.0, DVec2::X * 104.0, 1.0, Colour::WALL);
    for lens in &bench.lenses {
        draw_lens(&mut stage, lens, scale.x);
    }
    let image = bench.image().map(|it| {
        (
            DVec2::new(it.position, it.magnification * bench.height) * scale,
            bench.is_real(it),
        )
    });
    for points in rays(bench) {
        if let Some((image, false)) = image {
            stage.line(points[points.len() - 2] * scale, image, 1.0, Colour::WALL);
        }
        for ends in points.windows(2) {
            stage.line(ends[0] * scale, ends[1] * scale, 1.3, Colour::YELLOW);
        }
    }
    let source = DVec2::new(0.0, bench.height) * scale;
    draw_candle(&mut stage, source, Colour::WHITE);
    stage.thing(source, [None, Grip::new(&HEIGHT, 0, 1.0 / scale.y)], None);
    if let Some((image, is_real)) =
        image.filter(|(at, _)| (-5.0..103.0).contains(&at.x) && at.y.abs() < RULER)
    {
        draw_candle(
            &mut stage,
            image,
            if is_real { Colour::RED } else { Colour::VIOLET },
        );
    }
    stage
}

fn draw_ruler(stage: &mut Stage, length: f64) {
    stage.line(
        DVec2::new(0.0, RULER),
        DVec2::new(100.0, RULER),
        3.0,
        Colour::LIGHT_SQUARE,
    );
    for mark in (0..=100).step_by(if stage.is_coarse() { 10 } else { 2 }) {
        let at = DVec2::new(mark.into(), RULER);
        stage.line(
            at,
            at + DVec2::Y * if mark % 10 == 0 { 2.0 } else { 1.0 },
            1.0,
            Colour::LIGHT_SQUARE,
        );
        if mark % 20 == 0 {
            let number = length * f64::from(mark) / 100.0;
            let label = if mark == 0 {
                text!("0 cm", "0 см")
            } else {
                Text::same(number)
            };
            stage.label(
                &label,
                at + DVec2::Y * 5.0,
                Anchor::Middle,
                Colour::LIGHT_SQUARE,
            );
        }
    }
}

fn draw_lens(stage: &mut Stage, lens: &Lens, scale: f64) {
    let x = lens.position * scale;
    let focal = lens.focal;
    let colour = if focal > 0.0 {
        Colour::SKY
    } else {
        Colour::GREEN
    };
    let half_width = |y: f64| {
        let bulge = (y / APERTURE).powi(2);
        (if focal > 0.0 { 1.0 - bulge } else { bulge }) * 1.6 * stage.grain().clamp(1.0, 1.4) + 0.4
    };
    let heights = (-10..=10).map(|tenth| f64::from(tenth) * APERTURE / 10.0);
    let side = |sign: f64| {
        heights
            .clone()
            .map(move |y| DVec2::new(x + sign * half_width(y), sign * y))
    };
    let outline: Vec<_> = side(1.0)
        .chain(side(-1.0))
        .chain(side(1.0).take(1))
        .collect();
    stage.polygon(outline.clone(), colour.mixed(Colour::NIGHT, 0.6));
    stage.path(outline, 1.2, colour);
    stage.line(
        DVec2::new(x, APERTURE),
        DVec2::new(x, RULER),
        3.0,
        Colour::GREY,
    );
    stage.label(
        &Text::same(format!("{focal:+}")),
        DVec2::new(x, -APERTURE - 5.0),
        Anchor::Middle,
        colour,
    );
    for focus in [-focal, focal].map(|focal| DVec2::X * (x + focal * scale)) {
        if !stage.is_coarse() {
            stage.disc(focus, 0.35, colour);
        }
    }
    let slide = [Grip::new(&LENS, 2 * lens.index, 1.0 / scale), None];
    stage.thing(DVec2::X * x, slide, None);
    for height in [-0.7, 0.7] {
        stage.handle(DVec2::new(x, height * APERTURE), slide);
    }
}

/// A point of light, on a stem from the axis.
fn draw_candle(stage: &mut Stage, at: DVec2, colour: Colour) {
    stage.line(at.with_y(0.0), at, 2.5, colour);
    stage.disc(at, stage.grain().max(0.9) * 1.01, colour);
}
