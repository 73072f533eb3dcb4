//! Motion that the games share.

/// A place or a velocity, as x and y.
pub type Vector = [f64; 2];

/// The velocity of this speed at this angle from the x axis. It is the same on every machine, which
/// the standard library's sine and cosine are not.
pub fn heading(degrees: f64, speed: f64) -> Vector {
    let (sine, cosine) = libm::sincos(degrees.to_radians());
    [speed * cosine, speed * sine]
}

/// Whether two bodies come within `reach` as their offset changes evenly from `before` to `after`.
/// Bodies that were that near already do not meet again.
pub fn meet(before: Vector, after: Vector, reach: f64) -> bool {
    let dot = |a: Vector, b: Vector| a[0] * b[0] + a[1] * b[1];
    let step = offset(after, before);
    let share = (-dot(before, step) / dot(step, step).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    let nearest = [before[0] + share * step[0], before[1] + share * step[1]];
    dot(before, before) > reach * reach && dot(nearest, nearest) <= reach * reach
}

/// Where `of` lies as seen from `from`.
pub fn offset(of: Vector, from: Vector) -> Vector {
    [of[0] - from[0], of[1] - from[1]]
}

/// The flash where something has just burst.
#[derive(Clone, Copy)]
pub struct Burst {
    pub at: Vector,
    /// For how many more ticks it is seen.
    pub ticks: u32,
}

/// Ages the bursts by a tick, and drops those that have faded.
pub fn fade(bursts: &mut Vec<Burst>) {
    for burst in bursts.iter_mut() {
        burst.ticks -= 1;
    }
    bursts.retain(|burst| burst.ticks > 0);
}

/// Something that a player steers along a line. Terminals report no key releases, so a press sets a
/// target a stride away and the glider travels there; a key's auto-repeat keeps the target just
/// ahead.
#[derive(Clone)]
pub struct Glider {
    pub x: f64,
    pub target: f64,
    limits: [f64; 2],
    stride: f64,
    /// How far it travels in a tick.
    speed: f64,
}

impl Glider {
    /// Puts a glider midway between its limits.
    pub fn new(limits: [f64; 2], stride: f64, speed: f64) -> Glider {
        let x = f64::midpoint(limits[0], limits[1]);
        Glider {
            x,
            target: x,
            limits,
            stride,
            speed,
        }
    }

    /// Moves the target for one key press. `side` is −1 for left and 1 for right.
    pub fn push(&mut self, side: f64) {
        let ahead = ((self.target - self.x) * side).clamp(0.0, self.stride) + self.stride;
        self.target = (self.x + side * ahead).clamp(self.limits[0], self.limits[1]);
    }

    /// Travels towards the target for one tick.
    pub fn glide(&mut self) {
        self.x = self.target.clamp(self.x - self.speed, self.x + self.speed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bodies_that_cross_between_two_ticks_meet() {
        assert!(meet([-50.0, 1.0], [70.0, 1.0], 2.0));
        assert!(
            !meet([-50.0, 3.0], [70.0, 3.0], 2.0)
                && !meet([5.0, 0.0], [5.0, 0.0], 2.0)
                && !meet([1.0, 0.0], [0.0, 0.0], 2.0)
        );
    }

    #[test]
    fn a_held_key_moves_evenly_and_stops_soon_after() {
        let mut glider = Glider::new([0.0, 1000.0], 6.0, 2.0);
        for tick in 0..100 {
            if tick % 2 == 0 {
                glider.push(1.0);
            }
            glider.glide();
        }
        assert!(glider.x == 700.0 && glider.target <= 712.0);
        glider.push(-1.0);
        assert_eq!(glider.target, 694.0);
    }
}
