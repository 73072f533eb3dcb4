//! Thin lenses on a bench. The source is at x = 0, and y goes up.

mod look;
mod words;

use glam::{DMat2, DVec2};

use super::physics::Ray;
use super::{Law, Look, Model, Reading, Settings, Stage, Started};
use crate::ground::{Refusal, Text, Work};
pub use words::INFO;
use words::{HEIGHT, LENS};

const LEAST_FOCAL: f64 = 0.1;
/// Rays that part by less than this, for each radian between them at the source, are parallel.
const PARALLEL: f64 = 1e-12;

#[derive(Clone, Copy)]
struct Lens {
    position: f64,
    focal: f64,
    /// Its place in the list that was given.
    index: usize,
}

struct Bench {
    height: f64,
    /// From the source on.
    lenses: Vec<Lens>,
}

#[derive(Clone, Copy)]
struct Image {
    position: f64,
    magnification: f64,
}

fn start(settings: &mut Settings, _: u64) -> Started {
    Ok(Box::new(Bench::new(settings)?))
}

impl Bench {
    fn new(settings: &Settings) -> Result<Bench, Refusal> {
        let lens = |(index, lens): (usize, &[f64])| Lens {
            position: lens[0],
            focal: lens[1],
            index,
        };
        let mut lenses: Vec<_> = settings
            .numbers(&LENS)
            .chunks(2)
            .enumerate()
            .map(lens)
            .collect();
        if let Some(lens) = lenses.iter().find(|lens| lens.focal.abs() < LEAST_FOCAL) {
            let wanted = text!(
                "a focal length at least {LEAST_FOCAL} away from 0",
                "фокусное расстояние не меньше {LEAST_FOCAL} по модулю"
            );
            return Err(LENS.blame(Refusal::expected(wanted, Text::same(lens.focal))));
        }
        lenses.sort_by(|a, b| a.position.total_cmp(&b.position));
        Ok(Bench {
            height: settings.number(&HEIGHT),
            lenses,
        })
    }

    fn last_position(&self) -> f64 {
        self.lenses.last().map_or(0.0, |lens| lens.position)
    }

    /// From the matrix that takes a ray's height and slope from the source past the last lens.
    /// Unlike the thin-lens equation, it has no special case for an image at infinity on the way.
    fn image(&self) -> Option<Image> {
        let mut matrix = DMat2::IDENTITY;
        let mut x = 0.0;
        for lens in &self.lenses {
            let travel = DMat2::from_cols_array(&[1.0, 0.0, lens.position - x, 1.0]);
            let bend = DMat2::from_cols_array(&[1.0, -1.0 / lens.focal, 0.0, 1.0]);
            (matrix, x) = (bend * travel * matrix, lens.position);
        }
        let DVec2 {
            x: height,
            y: slope,
        } = matrix.y_axis;
        (slope.abs() > PARALLEL).then(|| Image {
            position: x - height / slope,
            magnification: 1.0 / slope,
        })
    }

    fn is_real(&self, image: Image) -> bool {
        image.position > self.last_position()
    }

    /// The ray that leaves the source at this slope, and what each lens makes of it.
    fn trace(&self, slope: f64) -> Vec<Ray> {
        let mut rays = vec![Ray::sloped(DVec2::new(0.0, self.height), slope)];
        for (index, lens) in self.lenses.iter().enumerate() {
            let at = rays[index].at(lens.position);
            rays.push(Ray::sloped(at, rays[index].slope() - at.y / lens.focal));
        }
        rays
    }

    /// Where two rays meet after so many lenses.
    fn meeting(&self, lenses: usize) -> Option<DVec2> {
        self.trace(-0.5)[lenses].meeting(self.trace(0.5)[lenses])
    }

    /// Where the thin-lens equation puts the image after each lens; infinite for parallel rays.
    fn images_by_equation(&self) -> impl Iterator<Item = f64> {
        self.lenses.iter().scan(0.0, |image: &mut f64, lens| {
            let power = 1.0 / lens.focal - 1.0 / (lens.position - *image);
            *image = lens.position
                + if power.abs() > PARALLEL {
                    1.0 / power
                } else {
                    f64::INFINITY
                };
            Some(*image)
        })
    }
}

impl Model for Bench {
    fn advance(&mut self, most: u64, _: &Work) -> Result<u64, Refusal> {
        Ok(most)
    }

    fn adjust(&mut self, settings: &mut Settings) -> Result<(), Refusal> {
        Bench::new(settings).map(|bench| *self = bench)
    }

    fn readings(&self) -> Vec<Reading> {
        let image = self.image();
        let is_real = image.is_some_and(|image| self.is_real(image));
        vec![
            image.map(|it| it.position).into(),
            image.map(|it| it.magnification).into(),
            Reading::Flag(is_real),
        ]
    }

    fn state(&self) -> Result<serde_json::Value, Refusal> {
        let lenses = self
            .lenses
            .iter()
            .map(|lens| serde_json::json!({ "position": lens.position, "focal": lens.focal }));
        let rays = look::rays(self)
            .into_iter()
            .map(|points| points.iter().map(DVec2::to_array).collect::<Vec<_>>());
        Ok(
            serde_json::json!({ "height": self.height, "lenses": lenses.collect::<Vec<_>>(), "rays": rays.collect::<Vec<_>>() }),
        )
    }

    fn laws(&self) -> Vec<Law> {
        words::laws(self)
    }

    fn draw(&mut self, look: Look) -> Stage {
        look::scene(self, look)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::models::physics::chance;
    use crate::models::tests::{assert_near, settings};

    fn bench(lenses: &str) -> Bench {
        Bench::new(&settings(&INFO, &format!("lens={lenses}"))).unwrap()
    }

    #[test]
    fn the_matrix_the_equation_and_the_drawn_rays_agree() {
        let chance = &mut chance(1);
        for count in (1..=4).cycle().take(200) {
            let mut lens = |_| {
                format!(
                    "{}:{}",
                    chance.random_range(1.0..99.0),
                    chance.random_range(5.0..40.0) * [1.0, -1.0][chance.random_range(0..2)]
                )
            };
            let bench = bench(&(0..count).map(&mut lens).collect::<Vec<_>>().join(","));
            let Image {
                position,
                magnification,
            } = bench.image().unwrap();
            assert_near(bench.images_by_equation().last().unwrap(), position, 1e-6);
            for points in look::rays(&bench) {
                let last = Ray::between(points[count], points[count + 1]);
                assert_near(last.at(position).y, magnification * bench.height, 1e-6);
            }
        }
    }

    #[test]
    fn parallel_rays_have_no_image_until_a_lens_gathers_them() {
        assert!(bench("10:10").image().is_none() && bench("30:10,55:10").image().is_none());
        let Image {
            position,
            magnification,
        } = bench("40:20,10:10").image().unwrap();
        assert_near(position, 60.0, 1e-9);
        assert_near(magnification, -2.0, 1e-9);
        assert_eq!(
            bench("10:10,40:20")
                .images_by_equation()
                .collect::<Vec<_>>(),
            [f64::INFINITY, 60.0]
        );
    }
}
