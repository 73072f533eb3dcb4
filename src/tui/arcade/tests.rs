use super::*;
use crate::games::arcade::named;
use crate::games::arcade::tests::{after, random_runs};
use crate::tui::tests::{Nowhere, press, screen};

impl Scoreboard for Vec<u64> {
    fn best(&self, _: &dyn Playthrough) -> Option<u64> {
        self.iter().copied().max()
    }

    fn submit(&mut self, run: &dyn Playthrough) {
        self.extend(run.score());
    }
}

fn view(run: Box<dyn Playthrough>, scores: &mut Vec<u64>, lang: Lang) -> ArcadeView<'_> {
    ArcadeView::new(
        named(run.info().name).unwrap(),
        run,
        Box::leak(Box::new(Nowhere)),
        scores,
        lang,
    )
}

fn wait(view: &mut ArcadeView) {
    while view.pace().is_some() {
        view.handle(Input::Tick);
    }
}

#[test]
fn every_game_shows_its_notes_and_keys_whole_at_every_size() {
    for (game, run) in random_runs().step_by(2) {
        let mut scores = Vec::new();
        let notes = run.notes();
        let mut view = view(run, &mut scores, Lang::Ru);
        press(&mut view, "~");
        for (size, palette) in [
            ((80, 24), Palette::Indexed),
            ((80, 24), Palette::None),
            ((81, 200), Palette::True),
            ((500, 200), Palette::True),
        ] {
            let shown = screen(&mut view, size, palette);
            for text in notes
                .iter()
                .chain(game.info.keys.iter().map(|(_, action)| action))
            {
                assert!(
                    shown.contains(text.ru()),
                    "{}: {}",
                    game.info.name,
                    text.ru()
                );
            }
        }
    }
}

#[test]
fn a_pause_or_the_help_stops_time_and_keys() {
    let mut scores = Vec::new();
    for pausing in [" ", "з", "?~"] {
        let mut view = view(after("tetris", "{}", ""), &mut scores, Lang::En);
        press(&mut view, &format!("{pausing}<."));
        view.handle(Input::Tick);
        assert!(view.pace().is_none() && view.run.moves().is_empty());
        press(&mut view, " <");
        assert!(view.pace().is_some() && view.run.moves() == ["left"]);
    }
}

#[test]
fn the_end_shows_the_score_and_offers_a_replay_and_another_go() {
    let mut scores = vec![5];
    let mut view = view(after("tetris", "{}", ""), &mut scores, Lang::En);
    press(&mut view, ".");
    wait(&mut view);
    let end = screen(&mut view, (80, 24), Palette::True);
    assert!(end.contains("Score: 36, a new best!") && end.contains("Another go?"));
    press(&mut view, "r");
    assert!(screen(&mut view, (80, 24), Palette::True).contains("Score: 0"));
    wait(&mut view);
    assert_eq!(screen(&mut view, (80, 24), Palette::True), end);
    press(&mut view, "n");
    assert!(
        screen(&mut view, (80, 24), Palette::True).contains("Best: 36")
            && view.run.ticks() == 0
            && view.pace().is_some()
    );
}

#[test]
fn two_people_share_the_keyboard_in_artillery() {
    let mut scores = Vec::new();
    let mut view = view(after("artillery", "{}", ""), &mut scores, Lang::En);
    press(&mut view, "aы<^ff..");
    assert_eq!(
        view.run.moves(),
        [
            "1:angle:46",
            "1:speed:59",
            "2:angle:44",
            "2:speed:61",
            "1:fire",
            "2:fire"
        ]
    );
}

#[test]
fn a_slip_from_the_aiming_keys_does_not_end_a_duel() {
    let mut scores = Vec::new();
    let run = named("artillery").unwrap().start(&Setup::usual(1)).unwrap();
    let mut view = view(run, &mut scores, Lang::En);
    for key in "awqqwaf".chars() {
        assert_eq!(view.handle(Input::Char(key)), Flow::Stay);
    }
    assert_eq!(view.handle(Input::Char('y')), Flow::Leave);
}
