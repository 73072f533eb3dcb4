use ratatui::layout::Position;

use super::*;
use crate::models::{MODELS, PatternFormat, named};
use crate::tui::tests::{Nowhere, press, screen};

fn with_view(name: &str, lang: Lang, test: impl FnOnce(&mut ModelView)) {
    let run = Run::start(named(name).unwrap(), Settings::default(), 1, &[]).unwrap();
    let storages = Storages {
        cells: &mut Nowhere,
        pictures: &mut Nowhere,
        tables: &mut Nowhere,
        keeps_cells: false,
    };
    let mut view = ModelView::new(run, Vec::new(), true, storages, Work::unwatched(1), lang);
    shown(&mut view);
    test(&mut view);
}

fn shown(view: &mut ModelView) -> String {
    screen(view, (80, 24), Palette::True)
}

fn tick(view: &mut ModelView, times: u32) {
    for _ in 0..times {
        assert_eq!(view.handle(Input::Tick), Flow::Stay);
    }
}

fn numbers(view: &ModelView, name: &str) -> Vec<f64> {
    view.run
        .settings
        .value(view.run.info.parameter(name).unwrap())
        .unwrap()
        .numbers()
        .into()
}

#[test]
fn every_model_shows_its_metrics_whole_and_bears_any_keys() {
    for (info, lang) in MODELS
        .into_iter()
        .flat_map(|info| [(info, Lang::En), (info, Lang::Ru)])
    {
        with_view(info.name, lang, |view| {
            let first = shown(view);
            assert!(
                info.metrics
                    .iter()
                    .all(|metric| first.contains(metric.label.get(lang))),
                "{first}"
            );
            assert!(
                first.contains(view.chosen_row().parameter.label_of(0).get(lang)),
                "{first}"
            );
            for keys in [
                " ",
                "c",
                "cz",
                "z>v<v>>",
                "^^^ax",
                "xxxxxxxxa",
                "cc.9.",
                "e",
                "~?",
                "~n ",
                "+-ioof",
            ] {
                press(view, keys);
                tick(view, 2);
                screen(view, (80, 24), Palette::None);
                screen(view, (161, 47), Palette::Indexed);
            }
        });
    }
}

#[test]
fn only_a_live_parameter_changes_during_a_run() {
    with_view("gas", Lang::En, |view| {
        press(view, "> +");
        tick(view, 3);
        assert_eq!(
            (view.run.step, numbers(view, "molecules")),
            (6, vec![220.0])
        );
        press(view, "vv<^^>");
        assert!(shown(view).contains("press n"));
        assert_eq!(
            [numbers(view, "molecules"), numbers(view, "hole")],
            [[220.0], [0.25]]
        );
        press(view, "n");
        assert_eq!(
            (
                view.run.step,
                numbers(view, "molecules"),
                numbers(view, "hole")
            ),
            (0, vec![240.0], vec![0.25])
        );
        press(view, ".nan.");
        assert!(shown(view).contains("Molecules: expected a whole number"));
    });
}

#[test]
fn the_mouse_drags_a_shutter_and_keys_step_over_a_zero_focus() {
    with_view("shadow", Lang::En, |view| {
        let at = view.targets.scene.position_of(view.targets.handles[3].at);
        view.handle(Input::Click(at));
        view.handle(Input::Drag(Position::new(at.x - 10, at.y + 3)));
        assert_eq!(numbers(view, "shutter")[..3], [33.2, 42.0, 20.0]);
    });
    with_view("optics", Lang::En, |view| {
        view.handle(Input::Tab);
        press(view, "vv.1.<");
        assert_eq!(numbers(view, "lens")[..2], [20.0, -1.0]);
    });
}

#[test]
fn a_new_run_starts_from_the_cells_that_were_drawn() {
    with_view("life", Lang::En, |view| {
        view.handle(Input::Tab);
        press(view, "xy.>.>. ");
        tick(view, 3);
        press(view, "n");
        let cells = view
            .run
            .model
            .editor()
            .unwrap()
            .written(PatternFormat::Plaintext);
        assert_eq!((view.run.step, cells.unwrap().as_str()), (0, "OOO\n"));
    });
}

#[test]
fn the_cursor_picks_a_shutter_and_moves_and_resizes_it() {
    with_view("shadow", Lang::En, |view| {
        let step = |view: &mut ModelView, keys: &str| {
            press(view, keys);
            shown(view)
        };
        step(view, ".^^.");
        assert_eq!(numbers(view, "light")[0], 40.0);
        assert!(step(view, ">>>>>>>>>>.").contains("nothing here"));
        step(view, ">>>>>>>>>>>>^^^.<<v++.");
        assert_eq!(numbers(view, "shutter")[..3], [52.0, 60.0, 24.0]);
        step(view, "x");
        assert_eq!(numbers(view, "shutter"), [76.0, 22.0, 10.0]);
    });
}

#[test]
fn lenses_are_picked_from_the_set_of_four_and_placed() {
    with_view("optics", Lang::En, |view| {
        view.handle(Input::Tab);
        press(view, "vxxxx");
        assert_eq!(numbers(view, "lens"), [0.0; 0]);
        for keys in ["avv.", ">>", "avv.", "a."] {
            press(view, keys);
            shown(view);
        }
        assert_eq!(
            numbers(view, "lens"),
            [47.0, -15.0, 51.0, -15.0, 20.0, 10.0]
        );
    });
}

#[test]
fn life_offers_its_shapes_and_asks_before_a_drawing_is_lost() {
    with_view("life", Lang::Ru, |view| {
        press(view, "vvvvv.");
        assert!(shown(view).contains("Планерное ружьё"));
        press(view, ".");
        assert!(shown(view).contains("Нарисуйте клетки"));
        press(view, ".>.x~");
        assert_eq!(view.run.model.readings(), [Reading::Count(2)]);
        assert_eq!(view.handle(Input::Char('q')), Flow::Stay);
        press(view, "~ ");
        tick(view, 2);
        assert!(shown(view).contains("Живых клеток не осталось"));
    });
}

#[test]
fn a_run_is_repeated_by_its_flags() {
    with_view("gas", Lang::En, |view| {
        press(view, "> ");
        tick(view, 40);
        press(view, "vv>>");
        tick(view, 200);
        let flags = view.run.flags().join(" ");
        assert_eq!(
            flags,
            "--molecules 220 --at 40:hole=0.4 --seed 1 --steps 240"
        );
    });
}

#[test]
fn the_russian_views_have_no_english() {
    for info in MODELS {
        with_view(info.name, Lang::Ru, |view| {
            for keys in [" ", "v", "v", "v", "v", "v", "v", "v", "v"] {
                press(view, keys);
                tick(view, 1);
                let all = shown(view);
                let words = all.split(|c: char| !c.is_ascii_alphabetic());
                let mut english =
                    words.filter(|word| word.len() > 2 && !["Enter", "Tab"].contains(word));
                assert_eq!(english.next(), None, "{all}");
            }
        });
    }
}
