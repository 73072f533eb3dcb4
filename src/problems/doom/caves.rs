//! The caves as rectangles.

use std::collections::BTreeMap;

/// A rectangle of the map, by its edges.
#[derive(Clone, Copy)]
pub struct Cave {
    pub left: i32,
    pub bottom: i32,
    pub right: i32,
    pub top: i32,
}

impl Cave {
    pub fn centre(self) -> [f64; 2] {
        [
            f64::from(self.left + self.right) / 2.0,
            f64::from(self.bottom + self.top) / 2.0,
        ]
    }

    pub fn distance_to(self, other: Cave) -> f64 {
        let [x1, y1] = self.centre();
        let [x2, y2] = other.centre();
        ((x1 - x2).powi(2) + (y1 - y2).powi(2)).sqrt()
    }
}

/// Two caves that share a point, if there are any: a sweep from left to right, in O(N log N).
pub fn touching(caves: &[Cave]) -> Option<[usize; 2]> {
    let sides =
        |(index, cave): (usize, &Cave)| [(cave.left, false, index), (cave.right, true, index)];
    let mut sides: Vec<_> = caves.iter().enumerate().flat_map(sides).collect();
    sides.sort_unstable();
    let mut crossed_by_bottom = BTreeMap::<i32, usize>::new();
    for (_, is_right_side, index) in sides {
        let cave = caves[index];
        if is_right_side {
            crossed_by_bottom.remove(&cave.bottom);
        } else if let Some((_, &below)) = crossed_by_bottom.range(..=cave.top).next_back()
            && caves[below].top >= cave.bottom
        {
            return Some([below.min(index), below.max(index)]);
        } else {
            crossed_by_bottom.insert(cave.bottom, index);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn the_sweep_agrees_with_all_pairs() {
        let mut random = crate::problems::tests::seeded();
        let meet = |a: Cave, b: Cave| {
            a.left <= b.right && b.left <= a.right && a.bottom <= b.top && b.bottom <= a.top
        };
        for _ in 0..2000 {
            let caves = [(); 4].map(|()| {
                let [left, bottom, width, height] =
                    [12, 12, 4, 4].map(|below| random.random_range(0..below));
                Cave {
                    left,
                    bottom,
                    right: left + width,
                    top: bottom + height,
                }
            });
            match touching(&caves) {
                Some([a, b]) => assert!(a < b && meet(caves[a], caves[b])),
                None => assert!((0..4).all(|a| (0..a).all(|b| !meet(caves[a], caves[b])))),
            }
        }
    }
}
