//! Dragging a thing in a scene, which changes the numbers that place it.

use super::{Grip, Handle, Parameter};
use crate::scene::Point;

/// A dragged number moves in these shares of a key's nudge.
const FINENESS: f64 = 0.2;

/// A handle that the mouse or a finger holds.
#[derive(Clone, Copy)]
pub struct Hold {
    pub handle: Handle,
    /// Where it was taken.
    from: Point,
    /// The numbers that it moves, as they were then.
    numbers: [f64; 2],
}

impl Hold {
    /// Takes the handle nearest to a point, if it is within `grasp`.
    pub fn take(
        handles: &[Handle],
        point: Point,
        grasp: f32,
        numbers_of: impl Fn(&Parameter) -> Vec<f64>,
    ) -> Option<Hold> {
        let distance = |handle: &&Handle| (handle.at[0] - point[0]).hypot(handle.at[1] - point[1]);
        let nearest = handles
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let &handle = nearest.filter(|handle| distance(handle) <= grasp)?;
        let numbers = handle
            .grips
            .map(|grip| grip.and_then(|grip| numbers_of(grip.parameter).get(grip.index).copied()));
        Some(Hold {
            handle,
            from: point,
            numbers: numbers.map(Option::unwrap_or_default),
        })
    }

    /// Each grip with the number that it should have, once the handle is dragged to a point.
    pub fn dragged_to(self, point: Point) -> impl Iterator<Item = (Grip, f64)> {
        (0..2).filter_map(move |axis| {
            let grip = self.handle.grips[axis]?;
            let notch = grip
                .parameter
                .span(grip.index)
                .map_or(1.0, |span| span.nudge * FINENESS);
            let notches = f64::from(point[axis] - self.from[axis]) * grip.gain / notch;
            Some((grip, self.numbers[axis] + notches.round() * notch))
        })
    }
}
