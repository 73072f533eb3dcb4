use serde_json::json;

use crate::{Desk, olymp};

const TASK: &str =
    "Петя и Ваня играют с одной кучей камней. За один ход можно добавить 1 камень или удвоить кучу.
Выигрывает тот, кто первым получит 29 или больше камней.
Найдите три значения S, при которых Петя выигрывает вторым ходом. Запишите их по убыванию.";

#[test]
fn a_statement_gives_answers_and_commands_that_give_them_too() {
    let outcome = olymp("game stones --json", TASK);
    assert_eq!(outcome.column("answers"), json!([[[13, 7]]]));
    assert!(outcome.err.contains("the number of values is 2, where the text expects 3"));
    let command: Vec<String> = serde_json::from_value(outcome.records()[0]["commands"][0].clone()).unwrap();
    assert_eq!(olymp(&(command.join(" ") + " --json"), "").column("answers"), json!([[[7, 13]]]));
}

#[test]
fn a_batch_mixes_rules_texts_and_files() {
    let rules = json!({"heaps": "S", "moves": "+1,x2", "at_least": 29, "ask": "L1"});
    let cases = format!("{rules}\n{}\n{}\n", json!({"statement": TASK}), json!({"statement": "task.txt"}));
    let desk = Desk::with(&[("key.jsonl", &cases), ("task.txt", TASK)]);
    assert_eq!(
        desk.run("game stones -i key.jsonl --json").column("answers"),
        json!([[[14]], [[13, 7]], [[13, 7]]])
    );
}

#[test]
fn a_statement_takes_no_rules_from_flags() {
    olymp("game stones --statement - --moves +3", TASK).assert_refused("brings its own rules");
}

#[test]
fn a_statement_with_no_question_gets_the_classes() {
    let rules = TASK.rsplit_once('\n').unwrap().0;
    assert!(olymp("game stones --statement -", rules).out.contains("S = 7, 13  (task 20)"));
}

#[test]
fn shards_of_generated_tasks_make_up_the_whole() {
    let statements = |shard: &str| {
        olymp(&format!("game stones --generate 4 --seed 9 --json {shard}"), "").column("statement")
    };
    let whole = statements("");
    assert_eq!(statements("--shard 2/2"), json!([whole[1], whole[3]]));
}
