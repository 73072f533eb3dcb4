//! What every game of the registry must do, and the helpers of each game's own tests.

use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::abilities::Solution;
use super::effort::Effort;
use super::{AnyGame, GAMES, Pick, Random, Save, Session, Setup, Status, named};
use crate::ground::{Refusal, Work};
use crate::scene::Paper;

/// An effort on two threads, with the usual budget.
pub fn effort(level: u8, seed: u64) -> Effort {
    Effort {
        work: Work::unwatched(2),
        seed,
        level,
        budget: 1_000_000_000,
    }
}

fn start(name: &str, params: &str, position: Option<&str>) -> Result<Box<dyn Session>, Refusal> {
    named(name).unwrap().start(&Setup {
        params: params.parse().unwrap(),
        position: position.map(str::to_owned),
        seed: 1,
    })
}

/// A game that must start. `params` is a JSON object.
pub fn started(name: &str, params: &str, position: Option<&str>) -> Box<dyn Session> {
    start(name, params, position).unwrap()
}

/// A game after these moves from its usual start.
pub fn played(name: &str, params: &str, moves: &str) -> Box<dyn Session> {
    let mut session = started(name, params, None);
    session.play_all(moves).unwrap();
    session
}

/// How the game ends when the computer plays the two sides at these levels.
pub fn played_out(mut session: Box<dyn Session>, levels: [u8; 2], seed: u64) -> Status {
    while let Some(player) = session.standing().status.turn() {
        let hint = session
            .hint(&effort(levels[player as usize], seed))
            .unwrap()
            .unwrap();
        session.play(&hint.moves().unwrap()[0]).unwrap();
    }
    session.standing().status
}

/// Why the game does not start.
pub fn refusal(name: &str, params: &str, position: Option<&str>) -> String {
    start(name, params, position)
        .map(|session| session.position())
        .unwrap_err()
        .to_string()
}

/// Why the last of the moves is refused.
pub fn objection(name: &str, params: &str, moves: &str) -> String {
    let (legal, wrong) = moves.rsplit_once(' ').unwrap_or(("", moves));
    played(name, params, legal)
        .play(wrong)
        .unwrap_err()
        .to_string()
}

/// A game of each kind after some random moves.
pub fn random_games(
    seeds: u64,
    length: usize,
) -> impl Iterator<Item = (&'static dyn AnyGame, Box<dyn Session>)> {
    GAMES.iter().flat_map(move |&game| {
        (0..seeds).map(move |seed| {
            let mut session = game.start(&Setup::usual(seed)).unwrap();
            let mut random = Random::seed_from_u64(seed);
            for _ in 0..length {
                let Some(made) = session.legal().choose(&mut random).cloned() else {
                    break;
                };
                session
                    .play(&made)
                    .unwrap_or_else(|refusal| panic!("{}: {made}: {refusal}", game.info().name));
            }
            (game, session)
        })
    })
}

/// Calls `check` at each position of each random game.
fn at_each_position(
    seeds: u64,
    length: usize,
    mut check: impl FnMut(&'static dyn AnyGame, &dyn Session),
) {
    for (game, mut session) in random_games(seeds, length) {
        for played in 0..=session.played() {
            session.go_to(played);
            check(game, &*session);
        }
    }
}

#[test]
fn a_game_goes_on_exactly_while_it_has_moves() {
    at_each_position(4, 250, |_, session| {
        let standing = session.standing();
        assert_eq!(
            standing.status.is_playing(),
            !session.legal().is_empty(),
            "{}",
            session.position()
        );
        assert_eq!(
            standing.status.turn().is_some(),
            standing.status.is_playing() && session.info().sides.is_some()
        );
        assert!(!standing.words.en().is_empty() && standing.words.en() != standing.words.ru());
    });
}

#[test]
fn a_written_position_is_read_back() {
    at_each_position(3, 80, |game, session| {
        let again = game
            .start(&Setup {
                position: Some(session.position()),
                ..Setup::usual(99)
            })
            .unwrap();
        assert_eq!(again.position(), session.position());
        if session.standing().status != Status::Draw {
            assert_eq!(
                (again.standing().status, again.legal()),
                (session.standing().status, session.legal())
            );
        }
    });
}

#[test]
fn a_move_is_the_same_by_its_text_its_name_or_its_squares() {
    at_each_position(2, 40, |_, session| {
        for written in session.legal().iter().step_by(7) {
            let (name, squares) = session.describe(written).unwrap();
            assert!(!written.contains(' ') && !name.contains(' '), "{name}");
            assert_eq!(
                session.describe(&name).unwrap(),
                (name.clone(), squares.clone())
            );
            assert!(
                matches!(session.pick(&squares), Pick::Moves(names) if names.contains(&name)),
                "{name}"
            );
        }
    });
}

#[test]
fn a_wrong_pick_is_given_a_reason() {
    for (game, session) in
        random_games(2, 5).filter(|(_, session)| session.standing().status.is_playing())
    {
        let (_, right) = session
            .describe(&session.legal()[session.legal().len() - 1])
            .unwrap();
        let squares = || {
            session
                .board()
                .squares()
                .filter(|square| square.rank == 0 || session.board().paper != Paper::Pegs)
        };
        for (length, square) in
            (0..right.len()).flat_map(|length| squares().map(move |square| (length, square)))
        {
            if let Pick::Refused(rule) = session.pick(&[&right[..length], &[square]].concat()) {
                assert!(
                    rule.en().len() > 12 && rule.en() != rule.ru(),
                    "{} {square}: {rule:?}",
                    game.info().name
                );
            }
        }
    }
}

#[test]
fn nonsense_is_refused_and_changes_nothing() {
    let nonsense = [
        "",
        "-",
        ":",
        "ж",
        "zz99",
        "a0",
        "1-",
        "1--2",
        "a1-a1-a1-a1",
        "99999999999999999999999",
        "0,0,",
        "\u{1b}[2J",
        "1:1:1:1",
    ];
    for (game, mut session) in random_games(1, 2) {
        let before = (session.position(), session.played());
        for text in nonsense {
            let refusal = session
                .play(text)
                .expect_err(&format!("{}: {text}", game.info().name));
            assert!(!refusal.to_string().contains('\u{1b}'));
            assert_eq!((session.position(), session.played()), before);
        }
        // A position that is cut short may still be one, but it must never panic.
        for (cut, _) in before.0.char_indices() {
            for position in nonsense.map(|tail| format!("{}{tail}", &before.0[..cut])) {
                if let Ok(session) = game.start(&Setup {
                    position: Some(position),
                    ..Setup::usual(0)
                }) {
                    assert!(
                        !session.board().plain().is_empty() && session.legal().len() < 1_000_000
                    );
                }
            }
        }
    }
}

#[test]
fn undo_and_redo_reach_both_ends() {
    for (_, mut session) in random_games(2, 30) {
        let end = session.position();
        let length = session.played();
        session.play_all(&"undo ".repeat(length)).unwrap();
        assert_eq!(session.position(), session.first_position());
        assert!(session.play_all("undo").is_err());
        session.play_all(&"redo ".repeat(length)).unwrap();
        assert_eq!(session.position(), end);
        assert!(session.play_all("redo").is_err());
    }
}

#[test]
fn a_save_keeps_the_whole_history() {
    for (game, mut session) in random_games(2, 30) {
        let end = session.position();
        let length = session.played();
        session.go_to(length / 2);
        let file = serde_json::to_string(&Save::of(&*session, None, None)).unwrap();
        let mut resumed = Save::read(&file, game)
            .unwrap()
            .resume(game, &Setup::usual(0).params)
            .unwrap();
        assert_eq!(resumed.position(), session.position());
        resumed.go_to(length);
        assert_eq!(resumed.position(), end);
    }
}

#[test]
fn a_seed_repeats_the_deal_and_a_legal_hint() {
    for ((_, mut first), (_, second)) in random_games(2, 2).zip(random_games(2, 2)) {
        assert_eq!(first.position(), second.position());
        // A solver's hint may take a long search, and has its own tests.
        if first.offer().opponent.is_some() && first.standing().status.is_playing() {
            let hint = first.hint(&effort(2, 7)).unwrap();
            assert_eq!(hint, second.hint(&effort(2, 7)).unwrap());
            first
                .play(&hint.as_ref().and_then(Solution::moves).unwrap()[0])
                .unwrap();
        }
    }
}

#[test]
fn perft_counts_the_legal_moves() {
    for (_, session) in random_games(1, 3) {
        let replies = session.legal().into_iter().map(|made| {
            let mut next = session.copy();
            next.play(&made).unwrap();
            next.legal().len() as u64
        });
        assert_eq!(
            session.perft(2, &effort(1, 0)),
            Ok(replies.sum()),
            "{}",
            session.info().name
        );
    }
}
