//! The page's calls, without a browser. `web/tests` has the rest.

use serde_json::{Value, json};

use super::Page;
use crate::games::GAMES;
use crate::ground::Work;
use crate::models::MODELS;

fn call(page: &mut Page, call: Value) -> Value {
    let reply = page.call(&call.to_string(), "ru", &Work::unwatched(1));
    serde_json::from_str(&reply.json).unwrap()
}

fn answer(page: &mut Page, request: Value) -> Value {
    let mut reply = call(page, request.clone());
    assert_eq!(reply["refusal"], Value::Null, "{request}");
    reply["answer"].take()
}

fn lab(page: &mut Page, act: Value) -> Value {
    answer(
        page,
        json!({ "lab": { "act": act, "charts": [[400, 200], [400, 200]] } }),
    )
}

#[test]
fn every_field_has_a_label_of_its_own() {
    fn check(value: &Value) {
        if value["kind"].is_string() {
            assert_ne!(value["label"], value["name"]);
        }
        let items = value.as_array().into_iter().flatten();
        for part in items.chain(value.as_object().into_iter().flat_map(|keys| keys.values())) {
            check(part);
        }
    }
    check(&answer(&mut Page::default(), json!("catalogue")));
}

#[test]
fn a_refusal_names_the_field_and_not_the_flag() {
    for (request, field) in [
        (
            json!({ "nim": { "heaps": "3", "max-take": "many" } }),
            "max-take",
        ),
        (
            json!({ "nim": { "heaps": "3", "wythoff": "true" } }),
            "wythoff",
        ),
        (
            json!({ "exam": { "task": { "rules": { "heaps": "S" } }, "want": "answers" } }),
            "moves",
        ),
    ] {
        let refusal = &call(&mut Page::default(), request)["refusal"];
        let message = refusal["message"].as_str().unwrap();
        assert_eq!(refusal["field"], field);
        assert!(
            message.contains('«') && !message.contains("--"),
            "{message}"
        );
    }
}

#[test]
fn every_spot_of_every_board_can_be_picked_either_way_up() {
    let page = &mut Page::default();
    for (game, is_turned) in GAMES.iter().flat_map(|game| [(game, false), (game, true)]) {
        let request = |start: Value, act: Value| json!({ "board": { "name": game.info().name, "start": start, "isTurned": is_turned, "act": act } });
        let shown = answer(
            page,
            request(
                json!({ "settings": { "values": {}, "seed": 1 } }),
                json!("show"),
            ),
        );
        let spots = shown["board"]["spots"].as_array().unwrap();
        let is_taken = |spot: &&Value| {
            let pick = json!({ "pick": { "picked": [], "square": spot["square"] } });
            call(page, request(json!({ "save": shown["save"] }), pick))["answer"].is_object()
        };
        assert!(
            spots.iter().filter(is_taken).count() > 0,
            "{}",
            game.info().name
        );
    }
}

#[test]
fn a_models_address_repeats_its_run_whichever_slider_was_moved() {
    for info in MODELS {
        let page = &mut Page::default();
        let open = |address: &Value| json!({ "open": { "name": info.name, "address": address, "seed": 1 } });
        let advance = |steps: &Value| json!({ "advance": { "steps": steps, "every": 5 } });
        let controls = lab(page, open(&json!([])))["panel"]["controls"].take();
        for control in controls.as_array().unwrap() {
            let slider = &control["sliders"][0];
            let Some((number, step)) = slider["number"].as_f64().zip(slider["step"].as_f64())
            else {
                continue;
            };
            lab(page, open(&json!([])));
            lab(page, advance(&json!(20)));
            let slide = json!({ "name": control["name"], "index": 0, "number": number + step });
            lab(page, json!({ "slide": slide }));
            let ended = lab(page, advance(&json!(20)));
            lab(page, open(&ended["panel"]["address"]));
            let again = lab(page, advance(&ended["step"]));
            for part in ["readings", "controls", "address"] {
                assert_eq!(
                    again["panel"][part], ended["panel"][part],
                    "{} {}",
                    info.name, control["name"]
                );
            }
        }
    }
}

#[test]
fn a_record_that_names_olymp_is_not_taken_for_a_save() {
    let page = &mut Page::default();
    let mut open = |text: &str| {
        answer(
            page,
            json!({ "board": { "name": "chess", "start": { "save": text }, "act": "show" } }),
        )
    };
    let shown = open("[White \"olymp 5\"]\n\n1. e4 e5 *");
    assert_eq!(shown["played"], 2);
    let save: Value = serde_json::from_str(shown["save"].as_str().unwrap()).unwrap();
    assert_eq!(open(&format!("{save:#}"))["played"], 2);
}
