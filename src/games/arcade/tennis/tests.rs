use super::*;
use crate::games::arcade::tests::state;

/// Where a straight flight of this length ends among the room's mirror images.
fn folded(length: f64, side: f64) -> f64 {
    side - (length.rem_euclid(2.0 * side) - side).abs()
}

#[test]
fn a_ball_bounces_as_in_a_mirror() {
    for (aim, ticks) in [(45.0_f64, 250), (10.0, 1000), (163.0, 600), (90.0, 150)] {
        let ball =
            &state("tennis", "{}", &format!("aim:{aim} serve tick:{ticks}"))["ball_list"][0]["at"];
        let way = FIRST_SPEED * f64::from(ticks);
        let wanted = [
            folded(60.0 + way * aim.to_radians().cos(), ROOM[0]),
            folded(way * aim.to_radians().sin(), ROOM[1]),
        ];
        assert!(
            (0..2).all(|axis| (ball[axis].as_f64().unwrap() - wanted[axis]).abs() < 1e-9),
            "{aim}: {ball}"
        );
    }
}

#[test]
fn no_speed_takes_a_ball_through_a_wall_or_the_racket() {
    let mut dice = Dice::new(1);
    for _ in 0..2000 {
        let at = ROOM.map(|side| dice.between(0.0, side));
        let velocity = [dice.between(-5000.0, 5000.0), dice.between(-5000.0, -100.0)];
        let mut ball = Ball { at, velocity };
        let landing = folded(at[0] - velocity[0] * at[1] / velocity[1], ROOM[0]);
        assert!(ball.fly(landing + dice.between(-0.99, 0.99) * REACH) == Fate::Returned);
        assert!((0..2).all(|axis| (0.0..=ROOM[axis]).contains(&ball.at[axis])));
        assert!(Ball { at, velocity }.fly(landing + 1.01 * REACH) == Fate::Missed);
    }
}

#[test]
fn the_return_depends_on_where_the_racket_meets_the_ball() {
    for (share, degrees) in [(0.0, 90.0), (1.0, 30.0), (-0.5, 120.0)] {
        let mut ball = Ball {
            at: [60.0 + share * REACH, 0.5],
            velocity: [0.0, -1.0],
        };
        ball.fly(60.0);
        assert!((ball.velocity[1].atan2(ball.velocity[0]).to_degrees() - degrees).abs() < 1e-9);
    }
}

#[test]
fn every_ball_is_counted_until_the_game_ends() {
    let end = state(
        "tennis",
        r#"{"misses": 3}"#,
        "serve aim:90 tick:9 serve aim:140 serve serve tick:1000000",
    );
    assert_eq!(end["status"], "over");
    assert_eq!(
        end["served"],
        end["missed"].as_u64().unwrap() + end["balls"].as_u64().unwrap()
    );
}
