use serde_json::json;

use super::*;
use crate::games::arcade::tests::state;

fn started(seed: u64, bag: bool) -> Tetris {
    Tetris::start(&Params { bag, level: None }, Dice::new(seed)).unwrap()
}

fn play(game: &mut Tetris, controls: &str) {
    for name in controls.split_whitespace() {
        game.act(Tetris::read_control(name).unwrap().unwrap())
            .unwrap();
    }
}

fn sorted(piece: Piece) -> [Cell; 4] {
    let mut cells = piece.cells();
    cells.sort();
    cells
}

#[test]
fn pieces_fall_at_even_intervals() {
    let height = |moves| {
        state("tetris", "{}", moves)["cells"][0][1]
            .as_i64()
            .unwrap()
    };
    assert_eq!(
        ["tick:47", "tick:48", "tick:95", "tick:96"].map(|moves| height("") - height(moves)),
        [0, 1, 1, 2]
    );
    assert_eq!(
        state("tetris", "{}", "tick:100000")["status"],
        json!("over")
    );
}

#[test]
fn four_rows_vanish_and_the_rest_drop() {
    let mut game = started(1, false);
    for row in &mut game.well[..4] {
        row[1..].fill(Some(Shape(1)));
    }
    game.well[4][9] = Some(Shape(2));
    game.bring(Shape(0));
    play(&mut game, "rotate left left left left left left drop");
    assert_eq!(
        (game.lines, game.score, game.well[0][9]),
        (4, 800 + 2 * 16, Some(Shape(2)))
    );
    assert_eq!(game.details()["filled"], 1);
}

#[test]
fn a_turn_at_a_wall_kicks_and_four_turns_change_nothing() {
    let mut game = started(1, false);
    game.bring(Shape(0));
    play(
        &mut game,
        "down down rotate left left left left left rotate",
    );
    assert_eq!(sorted(game.piece).map(|[x, _]| x), [0, 1, 2, 3]);
    for shape in Shape::all() {
        game.bring(shape);
        let before = sorted(game.piece);
        play(
            &mut game,
            if shape.letter() == 'O' {
                "rotate"
            } else {
                "rotate rotate rotate-back rotate rotate rotate"
            },
        );
        assert_eq!(sorted(game.piece), before);
    }
}

#[test]
fn a_piece_is_held_once() {
    let mut game = started(3, true);
    let first = game.piece.shape;
    let second = game.next;
    play(&mut game, "hold hold");
    assert_eq!((game.piece.shape, game.held), (second, Some(first)));
    play(&mut game, "drop hold");
    assert_eq!(game.piece.shape, first);
}

#[test]
fn random_play_never_overlaps_or_loses_a_cell() {
    for seed in 0..200 {
        let mut game = started(seed, false);
        let mut dice = Dice::new(seed + 1000);
        while !game.is_over {
            assert!(game.fits(game.piece));
            assert_eq!(
                game.well.as_flattened().iter().flatten().count() as u64,
                4 * game.pieces - 10 * game.lines
            );
            match dice.below(12) {
                choice @ ..5 => game.act(Named("", ACTIONS[choice])).unwrap(),
                _ => {
                    for _ in 0..9 {
                        if !game.is_over {
                            game.tick();
                        }
                    }
                }
            }
        }
    }
}

/// The limits are the 0.1% and 99.9% points of χ² with 48 degrees of freedom. Pairs show a deal
/// with memory too.
#[test]
fn the_deal_is_even_and_the_bag_holds_each_shape() {
    let mut dealer = started(1, false).dealer;
    let mut counts = [0.0; 49];
    for _ in 0..49_000 {
        counts[usize::from(7 * dealer.deal().0 + dealer.deal().0)] += 1.0;
    }
    let chi_squared: f64 = counts
        .iter()
        .map(|count| (count - 1000.0_f64).powi(2) / 1000.0)
        .sum();
    assert!((23.3..84.0).contains(&chi_squared), "{chi_squared}");
    let mut dealer = Dealer {
        dice: Dice::new(1),
        has_bag: true,
        left: Vec::new(),
    };
    assert!((0..100).all(|_| (0..7).map(|_| 1 << dealer.deal().0).sum::<u32>() == 127));
}
