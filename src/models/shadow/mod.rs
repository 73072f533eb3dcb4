//! Point lights at x = 0, shutters, and a screen at x = 100. Shadows are exact intervals; y goes
//! up.

mod look;
mod words;

use std::ops::Range;

use glam::DVec2;

use super::physics::Ray;
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Work};
use crate::scene::Chart;
pub use words::INFO;
use words::{LIGHT, SHUTTER};

const SIDE: f64 = 100.0;
/// How many points of the screen are tried, to check the intervals.
const PROBES: u32 = 10_000;

#[derive(Clone, Copy)]
struct Shutter {
    centre: DVec2,
    length: f64,
}

impl Shutter {
    fn ends(self) -> [DVec2; 2] {
        [-0.5, 0.5].map(|half| self.centre + DVec2::Y * half * self.length)
    }
}

struct Field {
    lights: Vec<DVec2>,
    shutters: Vec<Shutter>,
}

fn start(settings: &mut Settings, _: u64) -> Started {
    Ok(Box::new(Field::new(settings)))
}

impl Field {
    fn new(settings: &Settings) -> Field {
        let shutter = |it: &[f64]| Shutter {
            centre: DVec2::new(it[0], it[1]),
            length: it[2],
        };
        Field {
            lights: settings
                .numbers(&LIGHT)
                .into_iter()
                .map(|y| DVec2::new(0.0, y))
                .collect(),
            shutters: settings.numbers(&SHUTTER).chunks(3).map(shutter).collect(),
        }
    }

    /// The stretches of the line across the field at `x`, each with how many lights it sees.
    fn bands(&self, x: f64) -> Vec<(Range<f64>, usize)> {
        let mut edges = Vec::new();
        for (index, &light) in self.lights.iter().enumerate() {
            for shutter in self.shutters.iter().filter(|shutter| shutter.centre.x <= x) {
                let [from, to] = shutter
                    .ends()
                    .map(|end| Ray::between(light, end).at(x).y.clamp(0.0, SIDE));
                edges.extend([(from, index, 1), (to, index, -1)]);
            }
        }
        edges.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut bands = Vec::<(Range<f64>, usize)>::new();
        let mut covers = vec![0; self.lights.len()];
        let mut from = 0.0;
        let mut seen = self.lights.len();
        for (to, light, change) in edges {
            bands.push((from..to, seen));
            seen += usize::from(covers[light] + change == 0);
            seen -= usize::from(covers[light] == 0);
            (from, covers[light]) = (to, covers[light] + change);
        }
        bands.push((from..SIDE, seen));
        bands.retain(|(stretch, _)| !stretch.is_empty());
        bands.dedup_by(|(next, seen), (last, same)| {
            (seen == same).then(|| last.end = next.end).is_some()
        });
        bands
    }

    /// Umbra, penumbra or light, for a point that sees so many lights.
    fn shade(&self, seen: usize) -> usize {
        usize::from(seen > 0) + usize::from(seen > 0 && seen == self.lights.len())
    }

    fn shares(&self) -> [f64; 3] {
        let mut lengths = [0.0; 3];
        for (stretch, seen) in self.bands(SIDE) {
            lengths[self.shade(seen)] += stretch.end - stretch.start;
        }
        lengths.map(|length| length / SIDE)
    }

    /// The rays that reach this point of the screen.
    fn rays_to(&self, y: f64) -> impl Iterator<Item = Ray> {
        let rays = self
            .lights
            .iter()
            .map(move |&light| Ray::between(light, DVec2::new(SIDE, y)));
        rays.filter(|ray| {
            self.shutters
                .iter()
                .all(|it| (ray.at(it.centre.x).y - it.centre.y).abs() >= it.length / 2.0)
        })
    }

    fn shares_by_rays(&self) -> [f64; 3] {
        let mut counts = [0; 3];
        let heights = (0..PROBES).map(|probe| (f64::from(probe) + 0.5) * SIDE / f64::from(PROBES));
        for y in heights {
            counts[self.shade(self.rays_to(y).count())] += 1;
        }
        counts.map(|count| f64::from(count) / f64::from(PROBES))
    }

    /// The cosine of the slant over the square of the distance, summed; 1 straight across from one
    /// light.
    fn illumination(&self, y: f64) -> f64 {
        self.rays_to(y)
            .map(|ray| (SIDE / ray.along.length()).powi(3))
            .sum::<f64>()
            + 0.0
    }

    fn profile(&self, points: u32) -> impl Iterator<Item = [f64; 2]> {
        (0..=points)
            .map(move |point| f64::from(point) * SIDE / f64::from(points))
            .map(|y| [y, self.illumination(y)])
    }
}

impl Model for Field {
    fn advance(&mut self, most: u64, _: &Work) -> Result<u64, Refusal> {
        Ok(most)
    }

    fn adjust(&mut self, settings: &mut Settings) -> Result<(), Refusal> {
        *self = Field::new(settings);
        Ok(())
    }

    fn readings(&self) -> Vec<Reading> {
        self.shares().map(Reading::from).into()
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let shutters = self.shutters.iter();
        let shutters = shutters.map(
            |it| serde_json::json!({ "x": it.centre.x, "y": it.centre.y, "length": it.length }),
        );
        Ok(serde_json::json!({
            "lights": self.lights.iter().map(|light| light.y).collect::<Vec<_>>(),
            "shutters": shutters.collect::<Vec<_>>(),
            "illumination": self.profile(100).map(|[_, illumination]| illumination).collect::<Vec<_>>(),
        }))
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        look::scene(self, look)
    }

    fn diagram(&self) -> Option<Chart> {
        Some(look::chart(self))
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::models::physics::chance;
    use crate::models::tests::{assert_near, settings};

    fn field(flags: &str) -> Field {
        Field::new(&settings(&INFO, flags))
    }

    #[test]
    fn shadows_follow_similar_triangles() {
        assert_eq!(field("light=50 shutter=25:50:10").shares(), [0.4, 0.0, 0.6]);
        assert_eq!(
            field("light=45,55 shutter=50:50:10").shares(),
            [0.1, 0.2, 0.7]
        );
        assert_eq!(
            field("light=50 shutter=50:50:10,100:60:20,30:30:0").shares(),
            [0.3, 0.0, 0.7]
        );
        assert_eq!(field("light=none").shares(), [1.0, 0.0, 0.0]);
    }

    #[test]
    fn intervals_agree_with_rays_cast_one_by_one() {
        let chance = &mut chance(1);
        let mut any = |most: f64| chance.random_range(1.0..most);
        for _ in 0..20 {
            let shutters = [(); 3]
                .map(|()| format!("{}:{}:{}", any(100.0), any(100.0), any(30.0)))
                .join(",");
            let field = field(&format!(
                "light={},{} shutter={shutters}",
                any(100.0),
                any(100.0)
            ));
            // Each of twelve edges may be off by half a probe.
            for (exact, cast) in field.shares().into_iter().zip(field.shares_by_rays()) {
                assert_near(exact, cast, 6e-4);
            }
        }
    }

    #[test]
    fn light_falls_with_distance_and_slant() {
        let field = field("light=0 shutter=none");
        assert_eq!(field.illumination(0.0), 1.0);
        // At 75 the distance is 125, and the cosine 0.8.
        assert_near(field.illumination(75.0), 0.8 / 1.25 / 1.25, 1e-12);
    }
}
