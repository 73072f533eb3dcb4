//! The public library, held to the program: both must give the same records.

use std::sync::{Arc, OnceLock};

use olymp::games::arcade;
use olymp::impartial::{grundy, nim};
use olymp::{Refusal, RefusalKind, Work, games, models, problems, stones};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::olymp;

fn request<R: DeserializeOwned>(keys: Value) -> R {
    serde_json::from_value(keys).unwrap()
}

fn input(text: &str) -> problems::Request {
    let mut request = problems::Request::default();
    request.input = text.into();
    request
}

#[track_caller]
fn assert_prints(arguments: &str, outcome: impl serde::Serialize) {
    let printed = olymp(&format!("{arguments} --json"), "").out;
    assert_eq!(
        printed.trim_end(),
        serde_json::to_string(&outcome).unwrap(),
        "{arguments}"
    );
}

#[test]
fn each_call_gives_the_record_that_the_program_prints() -> Result<(), Refusal> {
    let work = Work::unwatched(2);
    assert_prints(
        "nim 3 4 5",
        nim::analyse(request(json!({"heaps": [3, 4, 5]})))?,
    );
    assert_prints(
        "grundy kayles --upto 20",
        grundy::analyse(&request(json!({"rule": "kayles", "upto": 20})), &work)?,
    );
    assert_prints(
        "solve gray 12345",
        problems::solve("gray", &input("12345"), &work)?,
    );
    let task = stones::Request::of_rules(&request(
        json!({"heaps": ["S"], "moves": ["+1,x2"], "at_least": "29"}),
    ))?;
    assert_prints(
        "game stones --heaps S --moves +1,x2 --at-least 29",
        stones::analyse(&task, &work)?,
    );
    let mut queens: games::Request = request(json!({"solve": true, "seed": 1}));
    queens.params = json!({"size": 6});
    assert_prints(
        "game queens --size 6 --solve --seed 1",
        games::play("queens", &queens, &work)?,
    );
    Ok(())
}

#[test]
fn every_member_of_a_registry_answers_to_its_name() -> Result<(), Refusal> {
    let work = Work::unwatched(1);
    for info in problems::all() {
        assert_eq!(
            problems::solve(info.name, &input(info.sample[0]), &work)?.output()?,
            info.sample[1]
        );
    }
    for info in games::all() {
        let play = if info.name == "stones" { "--play" } else { "" };
        let outcome = games::play(info.name, &games::Request::default(), &work)?;
        assert_prints(&format!("game {} {play} --seed 0", info.name), outcome);
    }
    for info in arcade::all() {
        let outcome = arcade::play(info.name, &request(json!({"moves": ["tick:9"]})), &work)?;
        assert_prints(
            &format!("game {} --seed 0 --moves tick:9", info.name),
            outcome,
        );
    }
    for info in models::all() {
        let outcome = models::simulate(info.name, &request(json!({"steps": 3})), &work)?;
        let command = format!("simulate {} --seed 0 --steps 3", info.name);
        assert_prints(&command, &outcome.records()[0]);
        assert_eq!(olymp(&command, "").out.trim_end(), outcome.report().en());
    }
    Ok(())
}

/// Cancels a computation when it first reports its progress.
#[track_caller]
fn assert_stops<T: std::fmt::Debug>(compute: impl FnOnce(&Work) -> Result<T, Refusal>) {
    let shared = Arc::new(OnceLock::<Work>::new());
    let seen = shared.clone();
    let work = shared.get_or_init(|| Work::new(2, move |_, _| seen.get().unwrap().cancel()));
    assert_eq!(compute(work).unwrap_err().kind(), RefusalKind::Cancelled);
}

#[test]
fn every_long_computation_stops_when_it_is_cancelled() {
    let heights: Vec<_> = (1..=2000_u32)
        .map(|number| (number * number).to_string())
        .collect();
    for (problem, text) in [
        ("primes", "1000000000000".to_owned()),
        ("progression", format!("2000\n{}", heights.join(" "))),
        ("doom", "2 0 0 1 1 5 5 6 6 1 1 2 1 1 2".to_owned()),
    ] {
        assert_stops(|work| problems::solve(problem, &input(&text), work));
    }
    for question in [
        json!({"rule": "0.007", "upto": 100_000_000}),
        json!({"rule": "0.77", "heaps": [200, 201], "misere": true}),
    ] {
        assert_stops(|work| grundy::analyse(&request(question), work));
    }
    for task in [
        json!({"heaps": ["S"], "moves": ["+1,x2"], "at_least": "4000000"}),
        json!({"heaps": ["1,1"], "moves": ["+1,+2"], "at_least": "3000"}),
    ] {
        let task = stones::Request::of_rules(&request(task)).unwrap();
        assert_stops(|work| stones::analyse(&task, work));
    }
    assert_stops(|work| games::play("chess", &request(json!({"perft": 7})), work));
    assert_stops(|work| models::simulate("gas", &request(json!({"steps": 1_000_000_000})), work));

    // These two report no progress, so they are cancelled beforehand.
    let cancelled = Work::unwatched(1);
    cancelled.cancel();
    let hint = games::play("chess", &request(json!({"hint": true})), &cancelled);
    assert_eq!(hint.unwrap_err().kind(), RefusalKind::Cancelled);
    let ticks = arcade::play(
        "tennis",
        &request(json!({"moves": ["tick:99"]})),
        &cancelled,
    );
    assert_eq!(ticks.unwrap_err().kind(), RefusalKind::Cancelled);
}

#[test]
fn a_refusal_has_its_kind_and_its_parameter() {
    let work = Work::unwatched(1);
    let of = |refusal: Refusal| (refusal.kind(), refusal.parameter());
    let chess = |keys| {
        games::play("chess", &request(keys), &work)
            .map_err(of)
            .unwrap_err()
    };
    assert_eq!(
        chess(json!({"position": "8/8"})),
        (RefusalKind::BadInput, Some("position"))
    );
    assert_eq!(
        chess(json!({"count": true})),
        (RefusalKind::BadInput, Some("count"))
    );
    assert_eq!(
        chess(json!({"moves": ["e5"]})),
        (RefusalKind::BadInput, None)
    );
    assert_eq!(
        chess(json!({"perft": 20})),
        (RefusalKind::BudgetSpent, Some("budget"))
    );

    let far = request(json!({"rule": "take:squares", "heaps": [u64::MAX]}));
    assert_eq!(
        grundy::analyse(&far, &work).map_err(of).unwrap_err(),
        (RefusalKind::PastLimit, None)
    );

    let mut gas: models::Request = request(json!({"steps": 1}));
    gas.parameters = vec![("hole".into(), "7".into())];
    assert_eq!(
        models::simulate("gas", &gas, &work)
            .map_err(of)
            .unwrap_err(),
        (RefusalKind::BadInput, Some("hole"))
    );

    let unknown = problems::solve("grey", &input("1"), &work).unwrap_err();
    assert_eq!(
        unknown.to_string(),
        "unknown problem 'grey'; did you mean 'gray'?"
    );
}
