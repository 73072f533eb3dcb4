use super::*;
use crate::models::tests::{assert_near, settings};

fn traffic(flags: &str) -> Traffic {
    Traffic::new(&settings(&INFO, flags), 1)
}

#[test]
fn the_rules_of_the_road_hold_and_nothing_locks_up() {
    for flags in [
        "",
        "rate=5 green=1 trolley-share=0.5",
        "rate=1 green=300",
        "rate=1 trolley-share=1",
    ] {
        let mut roads = traffic(flags);
        let mut exited = 0;
        for step in 1..=6000 {
            let green = roads.green();
            let before = roads.vehicles.clone();
            roads.step();
            assert_eq!(roads.overlaps(), 0, "{flags}");
            assert_eq!(
                roads.counts.entered,
                roads.counts.exited + roads.vehicles.len() as u64
            );
            for vehicle in &roads.vehicles {
                assert!(vehicle.class == Class::Car || vehicle.spot.lane == Lane::Right);
                let was_standing = before
                    .iter()
                    .any(|old| old.id == vehicle.id && old.going.is_none());
                if was_standing
                    && vehicle.going.is_some_and(|(spot, _)| {
                        spot.along == STOP_LINE + 1 && vehicle.spot.along == STOP_LINE
                    })
                {
                    assert_eq!(green, Some(vehicle.spot.heading), "{flags}");
                }
            }
            if step % 1000 == 0 {
                assert!(
                    std::mem::replace(&mut exited, roads.counts.exited) < roads.counts.exited,
                    "{flags}"
                );
            }
        }
        roads.rate = 0.0;
        for _ in 0..6000 {
            roads.step();
        }
        assert!(roads.vehicles.is_empty(), "{flags}");
    }
}

#[test]
fn turns_split_in_thirds() {
    let mut roads = traffic("trolley-share=0");
    for _ in 0..100_000 {
        roads.step();
    }
    let cars: u64 = roads.counts.turns.iter().sum();
    assert!((roads.counts.exited..=roads.counts.entered).contains(&cars) && cars > 4000);
    // σ = √(2/9 / 4000) = 0.0075.
    for turned in roads.counts.turns {
        assert_near(turned as f64 / cars as f64, 1.0 / 3.0, 0.025);
    }
    assert_eq!(roads.counts.overtakes, 0);
}

#[test]
fn a_turn_keeps_the_cell_and_changes_the_heading() {
    for (heading, lane, along) in
        (0..4).flat_map(|heading| [Lane::Left, Lane::Right].map(|lane| (heading, lane, 0..SIDE)))
    {
        for (turn, quarters) in [(Turn::Right, 1), (Turn::Left, 3)] {
            let spots = along.clone().map(|along| Spot {
                heading,
                lane,
                along,
            });
            let turns: Vec<_> = spots
                .filter_map(|spot| Some((spot.cell(), spot.turned(turn)?)))
                .collect();
            assert!(
                matches!(turns[..], [(cell, turned)] if turned.cell() == cell && turned.heading == (heading + quarters) % 4)
            );
        }
    }
}

#[test]
fn a_car_passes_a_trolleybus_on_the_left_and_returns() {
    let mut roads = traffic("rate=0 green=1000");
    for (class, along) in [(Class::Trolleybus, 5), (Class::Car, 0)] {
        let spot = Spot {
            heading: 0,
            lane: Lane::Right,
            along,
        };
        let vehicle = Vehicle {
            class,
            spot,
            going: None,
            turn: Turn::Straight,
            stood: 0,
            id: 0,
        };
        for spot in vehicle.body() {
            roads.road[spot] = Some(class);
        }
        roads.vehicles.push(vehicle);
    }
    let mut lanes: Vec<_> = (0..70)
        .map(|_| (roads.step(), roads.vehicles[1].spot.lane).1)
        .collect();
    lanes.dedup();
    assert_eq!(
        (lanes, roads.counts.overtakes),
        (vec![Lane::Right, Lane::Left, Lane::Right], 1)
    );
}
