use ratatui::layout::Position;

use super::*;
use crate::models::{MODELS, PatternFormat, named};
use crate::tui::tests::{Nowhere, press, screen};

fn with_view(name: &str, lang: Lang, test: impl FnOnce(&mut ModelView)) {
    let run = Run::start(named(name).unwrap(), Settings::default(), 1, &[]).unwrap();
    let mut storage = Nowhere;
    let mut view = ModelView::new(
        run,
        Vec::new(),
        true,
        &mut storage,
        Work::unwatched(1),
        lang,
    );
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
        assert!(shown(view).contains("--molecules: expected a whole number"));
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
        press(view, "vv.1.<");
        assert_eq!(numbers(view, "lens")[..2], [20.0, -1.0]);
    });
}

#[test]
fn a_new_run_starts_from_the_cells_that_were_drawn() {
    with_view("life", Lang::En, |view| {
        view.handle(Input::Tab);
        press(view, "x.>.>. ");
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
