use serde_json::{Value, json};

use super::Claim;
use super::bank::parsed;
use crate::expression::parse::grammar;
use crate::ground::Work;
use crate::impartial::grundy::subject::{Allowance, Subject};
use crate::impartial::grundy::{Params, analyse};

fn ask(rule: &str, mut question: Value) -> Value {
    question["rule"] = rule.into();
    let params: Params = serde_json::from_value(question).unwrap();
    json!(analyse(&params, &Work::unwatched(1)).unwrap())
}

#[test]
fn a_guess_holds_past_the_positions_that_it_saw() {
    for (rule, is_misere, far) in [
        ("take:2,5,7", false, 400_000),
        ("[n] -> [n-1]; [n/2]", false, 400_000),
        (
            "[n] -> [n-1] if n>1; [n/d] for d in divisors(n) if d%2==1 and d>1",
            false,
            400_000,
        ),
        ("[n] -> [n-k] for k in 3..7", true, 400_000),
        ("[a,b] -> [a-2,b-1]; [a-1,b-2]", false, 700),
        (
            "[a,b,c] -> [a-1,b-1,c]; [a-1,b,c-1]; [a,b-1,c-1]",
            false,
            80,
        ),
    ] {
        let guess = ask(rule, json!({ "guess": true, "misere": is_misere }))["guess"].take();
        assert!(guess["checked_to"].as_u64().unwrap() < far);
        let formula = guess["losing"].as_str().expect(rule);
        let subject = Subject::parse(rule).unwrap();
        let condition =
            crate::impartial::grundy::language::condition(formula, &subject.names()).unwrap();
        let allowance = Allowance {
            seconds: 60,
            milliseconds: None,
            work: &Work::unwatched(1),
        };
        let lost = subject
            .losing(far, None, is_misere, allowance)
            .unwrap()
            .places;
        let mut claimed = Vec::new();
        for place in 0..(far as usize + 1).pow(subject.width() as u32) {
            let position =
                crate::impartial::grundy::positions::position_at(place, subject.width(), far);
            if super::wide::holds(&condition, &position).unwrap() {
                claimed.push(place as u32);
            }
        }
        assert!(lost == claimed, "{rule}: {formula}");
    }
}

#[test]
fn a_game_with_no_short_formula_gets_none() {
    // The last two follow a simple pattern as far as any table goes, and then leave it.
    for rule in [
        "take:squares",
        "[n] -> [n-1]; [n-1000000]",
        "[a,b] -> [a-1,b]; [a,b-1]; [0,0] if a*a*a>b*b*b*b*b*b and b>30",
    ] {
        let guess = ask(rule, json!({ "guess": true }))["guess"].take();
        assert_eq!(
            [&guess["losing"], &guess["value"]],
            [&Value::Null; 2],
            "{rule}"
        );
    }
}

#[test]
fn far_probes_catch_a_formula_that_fails_late() {
    let subject = Subject::parse("[n] -> [n-1]; [n-2] if n<5000").unwrap();
    let allowance = Allowance {
        seconds: 60,
        milliseconds: None,
        work: &Work::unwatched(1),
    };
    let losing = parsed("n%3==0", &["n"], grammar::condition);
    let value = parsed("n%3", &["n"], grammar::sum);
    for value in [None, value.first()] {
        let claim = Claim {
            width: 1,
            condition: None,
            is_misere: false,
            losing: losing.first(),
            value,
        };
        assert!(claim.survives(&mut *subject.playable(allowance), 4000));
        assert!(!claim.survives(&mut *subject.playable(allowance), 100_000));
    }
}

#[test]
fn a_trusted_guess_answers_huge_positions_and_says_that_it_is_not_proved() {
    let huge = 1_000_000_000_000_000_001_u64;
    let exact = ask("take:1,3,4", json!({ "heaps": [huge, 6] }));
    let trusted = ask(
        "[n] -> [n-k] for k in {1,3,4}",
        json!({ "heaps": [huge, 6], "trust_guess": true }),
    );
    assert_eq!(trusted["proved"], false);
    for key in ["values", "grundy", "winner", "more_moves"] {
        assert_eq!(trusted[key], exact[key], "{key}");
    }
    assert_eq!(
        trusted["moves"].as_array().map(Vec::len),
        exact["moves"].as_array().map(Vec::len)
    );

    let rule = "[a,b] -> [a-2*k,b+k] for k in 1..a/2; [a+k,b-2*k] for k in 1..b/2";
    let lost = ask(
        rule,
        json!({ "positions": [[huge, huge - 1]], "trust_guess": true }),
    );
    assert_eq!(
        [&lost["winner"], &lost["proved"]],
        [&json!("second"), &json!(false)]
    );
    // A formula for the losing positions says nothing of two won ones together.
    let searched = ask(
        rule,
        json!({ "positions": [[9, 2], [0, 7]], "trust_guess": true }),
    );
    assert_eq!(searched["proved"], true);
}
