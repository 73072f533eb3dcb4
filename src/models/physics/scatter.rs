//! Random places that keep their distance.

use glam::DVec2;
use rand::seq::SliceRandom;

use super::{Chance, anywhere};
use crate::ground::{Refusal, parameter};

/// `count` points in a field, at least `spacing` apart and half that from its edges. Each gets a
/// cell of a lattice to itself, and the lattice is made finer until enough of its points are free.
pub fn scatter(
    count: usize,
    size: DVec2,
    spacing: f64,
    chance: &mut Chance,
    is_free: impl Fn(DVec2) -> bool,
) -> Result<Vec<DVec2>, Refusal> {
    let mut pitch = (size.element_product() / (1.5 * count as f64 + 1.0)).sqrt();
    loop {
        pitch = pitch.max(spacing);
        let cells = (size / pitch).floor();
        let side = size / cells;
        let [columns, rows] = cells.to_array().map(|count| count as u32);
        let corners = (0..rows)
            .flat_map(|row| (0..columns).map(move |column| DVec2::new(column.into(), row.into())));
        let places =
            corners.map(|corner| corner * side + spacing / 2.0 + anywhere(side - spacing, chance));
        let mut places: Vec<_> = places.filter(|&place| is_free(place)).collect();
        if places.len() >= count {
            places.shuffle(chance);
            places.truncate(count);
            return Ok(places);
        }
        if pitch == spacing {
            return Err(no_room(count, places.len()));
        }
        pitch *= 0.8;
    }
}

pub fn no_room(count: usize, room: usize) -> Refusal {
    text!(
        "{count} do not fit, as there is room for {room}; give fewer, or a larger {size}",
        "{count} не поместится: места хватает на {room}; уменьшите число или увеличьте {size}",
        size = parameter("size")
    )
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::models::physics::chance;

    #[test]
    fn places_keep_apart_up_to_a_full_field() {
        let scattered = |count| {
            scatter(count, DVec2::new(20.0, 10.0), 2.0, &mut chance(1), |at| {
                at.x > 4.0
            })
        };
        for count in [0, 1, 17, 40] {
            let places = scattered(count).unwrap();
            assert_eq!(places.len(), count);
            for (index, place) in places.iter().enumerate() {
                assert!(place.x > 4.0 && place.x <= 19.0 && (1.0..=9.0).contains(&place.y));
                assert!(
                    places[..index]
                        .iter()
                        .all(|other| other.distance(*place) >= 2.0)
                );
            }
        }
        assert!(
            scattered(41)
                .unwrap_err()
                .to_string()
                .contains("room for 40")
        );
    }
}
