use super::*;
use crate::games::tests::{effort, random_games, started};
use crate::games::{Setup, named};
use crate::tui::tests::{Nowhere, press, screen};

fn view(session: Box<dyn Session>, computer: Sides, lang: Lang) -> GameView<'static> {
    let table = Table {
        game: named(session.info().name).unwrap(),
        session,
        computer,
        effort: effort(1, 1),
    };
    GameView::new(table, Box::leak(Box::new(Nowhere)), Waker::unheard(), lang)
}

fn wait(view: &mut GameView) {
    while view.thinker.is_some() || view.pace().is_some() {
        view.handle(Input::Tick);
        std::thread::yield_now();
    }
}

fn names(view: &GameView) -> Vec<String> {
    view.session().plies()[..view.session().played()]
        .iter()
        .map(|ply| ply.name.clone())
        .collect()
}

#[test]
fn every_game_shows_its_title_status_and_help_at_every_size() {
    for (game, session) in random_games(1, 6) {
        for (lang, palette) in [(Lang::En, Palette::True), (Lang::Ru, Palette::None)] {
            let status = session.standing().words.capitalised();
            let mut view = view(session.copy(), Sides::None, lang);
            for size in [(80, 24), (81, 200), (500, 24), (133, 47), (500, 200)] {
                let shown = screen(&mut view, size, palette);
                assert!(
                    shown.contains(game.info().title.get(lang)) && shown.contains(status.get(lang)),
                    "{} {size:?}",
                    game.info().name
                );
            }
            press(&mut view, "?vvvvvvvvvvvvvvvvvvvv");
            assert!(
                screen(&mut view, (80, 24), palette)
                    .contains(text!("type a move", "ввести ход текстом").get(lang))
            );
        }
    }
}

#[test]
fn the_largest_boards_scroll_under_the_cursor() {
    let boards = [
        ("knight", r#"{"size": 26}"#, None),
        ("gomoku", r#"{"size": 26}"#, None),
        ("hanoi", r#"{"discs": 64}"#, None),
        ("cubes", r#"{"size": 5}"#, None),
        ("nim", "{}", Some("200,3")),
    ];
    for (name, params, position) in boards {
        let mut view = view(started(name, params, position), Sides::None, Lang::En);
        for keys in [">^".repeat(200), "<v".repeat(200)] {
            press(&mut view, &keys);
            assert!(
                screen(&mut view, (80, 24), Palette::True).contains('['),
                "{name}"
            );
        }
    }
}

#[test]
fn clicks_make_the_move_in_every_game() {
    for (game, session) in random_games(1, 1) {
        let wanted = session.legal().remove(0);
        let (name, squares) = session.describe(&wanted).unwrap();
        let mut view = view(session, Sides::None, Lang::En);
        for square in squares {
            screen(&mut view, (120, 40), Palette::True);
            let [x, y] = view.layout.centre(view.layout.corner_of(square));
            view.handle(Input::Click(
                (
                    view.layout.area.x + x as u16,
                    view.layout.area.y + y as u16 / 2,
                )
                    .into(),
            ));
        }
        assert_eq!(names(&view).last(), Some(&name), "{}", game.info().name);
    }
}

#[test]
fn a_wrong_pick_names_its_rule_and_a_promotion_is_asked() {
    let mut view = view(
        started("chess", "{}", Some("8/4P3/8/8/8/8/8/K6k w")),
        Sides::None,
        Lang::En,
    );
    press(&mut view, ".>>.");
    assert!(screen(&mut view, (80, 24), Palette::True).contains("A pawn moves one square"));
    press(&mut view, "<<^.v.");
    assert_eq!(names(&view), ["e8=R"]);
}

#[test]
fn undo_steps_back_over_the_computers_move_on_either_layout() {
    let mut view = view(started("chess", "{}", None), Sides::Second, Lang::Ru);
    press(&mut view, ".^^.");
    wait(&mut view);
    let game = names(&view);
    assert_eq!((game[0].as_str(), game.len()), ("e4", 2));
    press(&mut view, "г");
    assert!(names(&view).is_empty());
    press(&mut view, "К");
    assert_eq!(names(&view), game);
}

#[test]
fn a_layout_is_arranged_named_unsolvable_and_then_solved() {
    let mut view = view(
        started("fifteen", "{}", Some("1,2,3,4,5,6,7,0,8")),
        Sides::None,
        Lang::En,
    );
    press(&mut view, "e.>.");
    assert!(screen(&mut view, (80, 24), Palette::True).contains("unsolvable"));
    press(&mut view, ".<.ea");
    wait(&mut view);
    assert_eq!(view.session().position(), "1,2,3,4,5,6,7,8,0");
}

#[test]
fn a_finished_game_of_stones_is_reviewed() {
    let mut view = view(started("stones", "{}", None), Sides::Second, Lang::En);
    press(&mut view, "5vvv.");
    wait(&mut view);
    assert!(
        screen(&mut view, (80, 24), Palette::True)
            .contains("7,62 gives the win away; 14,31 keeps it")
    );
}

fn usual_view(name: &str) -> GameView<'static> {
    let session = named(name).unwrap().start(&Setup::usual(1)).unwrap();
    view(session, Sides::None, Lang::Ru)
}

#[test]
fn a_games_settings_are_changed_in_its_view() {
    let mut hanoi = usual_view("hanoi");
    press(&mut hanoi, "o.99.");
    let refusal = screen(&mut hanoi, (80, 24), Palette::True);
    assert!(refusal.contains("Диски: ожидается"), "{refusal}");
    press(&mut hanoi, "o.3.");
    assert!(screen(&mut hanoi, (80, 24), Palette::True).contains("Нужно ходов: 7"));
    let mut nim = usual_view("nim");
    press(&mut nim, "o.");
    assert_eq!(nim.session().setup().params["misere"], true);
}

#[test]
fn a_game_under_way_is_not_given_up_for_one_key() {
    let mut gomoku = usual_view("gomoku");
    press(&mut gomoku, ".nn");
    assert_eq!(names(&gomoku), ["h8"]);
    press(&mut gomoku, "ny");
    assert_eq!(gomoku.session().played(), 0);
}

#[test]
fn a_picked_peg_is_marked_on_its_top_disc() {
    let mut hanoi = usual_view("hanoi");
    press(&mut hanoi, ".>");
    let shown = screen(&mut hanoi, (80, 24), Palette::True).replace(' ', "");
    assert!(shown.contains("(1)"), "{shown}");
}
