//! Straight lines of light.

use glam::DVec2;

/// A half-line of light or of sight.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    pub from: DVec2,
    /// From `from` to the point that it was aimed at.
    pub along: DVec2,
}

impl Ray {
    pub fn between(from: DVec2, to: DVec2) -> Ray {
        Ray {
            from,
            along: to - from,
        }
    }

    pub fn sloped(from: DVec2, slope: f64) -> Ray {
        Ray {
            from,
            along: DVec2::new(1.0, slope),
        }
    }

    pub fn slope(self) -> f64 {
        self.along.y / self.along.x
    }

    /// Its point at this `x`, ahead or behind.
    pub fn at(self, x: f64) -> DVec2 {
        DVec2::new(
            x,
            self.from.y + self.along.y * (x - self.from.x) / self.along.x,
        )
    }

    /// Where the two lines cross, unless they are parallel.
    pub fn meeting(self, other: Ray) -> Option<DVec2> {
        let skew = self.along.perp_dot(other.along);
        (skew.abs() > 1e-12)
            .then(|| self.from + self.along * (other.from - self.from).perp_dot(other.along) / skew)
    }

    /// The part of it, up to where it was aimed, that lies between two corners.
    pub fn clipped(self, least: DVec2, most: DVec2) -> Option<[DVec2; 2]> {
        let mut first = 0.0_f64;
        let mut last = 1.0_f64;
        for axis in 0..2 {
            let [near, far] =
                [least, most].map(|corner| (corner[axis] - self.from[axis]) / self.along[axis]);
            if self.along[axis] != 0.0 {
                (first, last) = (first.max(near.min(far)), last.min(near.max(far)));
            } else if !(least[axis]..=most[axis]).contains(&self.from[axis]) {
                return None;
            }
        }
        (first <= last).then(|| [first, last].map(|share| self.from + self.along * share))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_cut_at_the_edges() {
        let cut = |from: [f64; 2], to: [f64; 2]| {
            Ray::between(from.into(), to.into())
                .clipped(DVec2::ZERO, DVec2::splat(4.0))
                .map(|it| it.map(Into::into))
        };
        assert_eq!(
            cut([-4.0, 0.0], [12.0, 4.0]),
            Some([[0.0, 1.0], [4.0, 2.0]])
        );
        assert_eq!(cut([1.0, 1.0], [1.0, 9.0]), Some([[1.0, 1.0], [1.0, 4.0]]));
        assert_eq!(
            [cut([5.0, 0.0], [5.0, 4.0]), cut([3.0, 6.0], [6.0, 3.0])],
            [None, None]
        );
    }
}
