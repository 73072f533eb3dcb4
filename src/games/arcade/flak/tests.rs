use super::*;
use crate::games::arcade::tests::state;

/// A game with no planes to come.
fn quiet() -> Flak {
    Flak {
        ticks_to_a_plane: usize::MAX,
        ..Flak::start(&Params {}, Dice::new(1)).unwrap()
    }
}

fn fire(game: &mut Flak) {
    game.act(Named("fire", Action::Fire)).unwrap();
}

#[test]
fn a_bomb_lands_where_the_formula_says() {
    let mut game = quiet();
    game.bombs.push(Body {
        at: [10.0, 75.0],
        velocity: [0.3, 0.0],
    });
    let mut ticks = 0;
    while !game.bombs.is_empty() {
        game.tick();
        ticks += 1;
    }
    let time = (2.0 * 75.0 / GRAVITY).sqrt();
    assert_eq!(f64::from(ticks), time.ceil());
    assert!((game.bursts[0].at[0] - (10.0 + 0.3 * time)).abs() < 0.3 && game.end.is_none());
}

#[test]
fn a_bomb_on_the_gun_ends_the_game_unless_it_is_shot() {
    for is_shot in [false, true] {
        let mut game = quiet();
        game.bombs.push(Body {
            at: [game.gun.x + 1.0, 100.0],
            velocity: [0.0, -6.0],
        });
        if is_shot {
            fire(&mut game);
        }
        while game.end.is_none() && !game.bombs.is_empty() {
            game.tick();
        }
        assert_eq!(
            (game.end.is_none(), game.bombs_hit, game.score),
            (is_shot, is_shot.into(), BOMB_POINTS * u64::from(is_shot))
        );
    }
}

#[test]
fn one_shell_takes_one_plane() {
    let mut game = quiet();
    game.planes.extend(
        [Body {
            at: [game.gun.x - 10.0, 90.0],
            velocity: [0.3, 0.0],
        }; 2],
    );
    fire(&mut game);
    fire(&mut game);
    for _ in 0..60 {
        game.tick();
    }
    assert_eq!(
        (game.planes_hit, game.planes.len(), game.shells.len()),
        (1, 1, 0)
    );
}

#[test]
fn an_idle_gun_is_bombed_and_a_command_ends_the_game() {
    assert_eq!(
        state("flak", "{}", "tick:100000")["message"],
        "A bomb has hit the gun."
    );
    assert_eq!(state("flak", "{}", "tick stop tick")["ticks"], 1);
}

#[test]
fn later_waves_bring_more_planes_from_both_sides() {
    let planes = |planes_sent| {
        let mut game = Flak {
            planes_sent,
            ticks_to_a_plane: 1,
            ..quiet()
        };
        let mut directions = [false; 2];
        for _ in 0..1400 {
            game.tick();
            for plane in &game.planes {
                directions[usize::from(plane.velocity[0] > 0.0)] = true;
            }
        }
        assert_eq!(directions, [true; 2]);
        game.planes_sent - planes_sent
    };
    assert!(planes(200) > 2 * planes(0));
}
