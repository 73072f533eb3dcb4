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
    assert!(
        outcome
            .err
            .contains("the number of values is 2, where the text expects 3")
    );
    let command: Vec<String> =
        serde_json::from_value(outcome.records()[0]["commands"][0].clone()).unwrap();
    assert_eq!(
        olymp(&(command.join(" ") + " --json"), "").column("answers"),
        json!([[[7, 13]]])
    );
}

#[test]
fn a_batch_mixes_rules_texts_and_files() {
    let rules = json!({"heaps": "S", "moves": "+1,x2", "at_least": 29, "ask": "L1"});
    let cases = format!(
        "{rules}\n{}\n{}\n",
        json!({"statement": TASK}),
        json!({"statement": "task.txt"})
    );
    let desk = Desk::with(&[("key.jsonl", &cases), ("task.txt", TASK)]);
    assert_eq!(
        desk.run("game stones -i key.jsonl --json")
            .column("answers"),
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
    assert!(
        olymp("game stones --statement -", rules)
            .out
            .contains("S = 7, 13  (task 20)")
    );
}

#[test]
fn shards_of_generated_tasks_make_up_the_whole() {
    let statements = |shard: &str| {
        olymp(
            &format!("game stones --generate 4 --seed 9 --json {shard}"),
            "",
        )
        .column("statement")
    };
    let whole = statements("");
    assert_eq!(statements("--shard 2/2"), json!([whole[1], whole[3]]));
}

#[test]
fn an_unread_question_is_null_and_the_others_are_answered() {
    let text =
        format!("Зачёт, вариант 7\n{TASK}\nНайдите S, при котором Петя выигрывает изящнее всего.");
    let outcome = olymp("game stones --statement - --json", &text);
    outcome.assert_refused("изящнее");
    let record = &outcome.records()[0];
    assert_eq!(record["answers"], json!([[13, 7], null]));
    assert_eq!(record["skipped"], json!(["Зачёт, вариант 7"]));
    assert!(record["error"].as_str().unwrap().contains("изящнее"));
    assert!(record["warnings"].to_string().contains("who moves first"));
}

#[test]
fn a_question_with_two_readings_shows_both_and_answers_neither() {
    let rules = TASK.rsplit_once('\n').unwrap().0;
    let text =
        format!("{rules} Найдите наименьшее S, при котором Ваня может выиграть первым ходом.");
    let outcome = olymp("game stones --statement - --json", &text);
    outcome.assert_refused("can be read in 2 ways");
    let record = &outcome.records()[0];
    assert_eq!(record["answers"], json!([null]));
    assert_eq!(
        [0, 1].map(|at| record["readings"][0][at]["answer"].clone()),
        [json!([14]), json!([8])]
    );
}

#[test]
fn an_essay_task_gets_its_winner_and_tree() {
    let rules = TASK.rsplit_once('\n').unwrap().0;
    let text = format!("{rules} Укажите, кто имеет выигрышную стратегию при S = 14, 13.");
    let outcome = olymp("game stones --statement - --json", &text);
    assert_eq!(outcome.column("winners"), json!([["second", "first"]]));
    assert_eq!(outcome.column("answers"), json!([[[1], [2]]]));
    assert!(
        outcome.records()[0]["strategies"][1]
            .as_str()
            .unwrap()
            .contains("Petya +1 → 14")
    );
}

#[test]
fn a_paper_gives_a_record_for_each_game_even_if_one_is_refused() {
    let odd = TASK.replace("удвоить", "перемешать");
    let paper = format!(
        "Задание 1\n{TASK}\n\nЗадание 2\n{odd}\n\nЗадание 3\n{}\n",
        TASK.replace("29", "129")
    );
    let outcome = Desk::with(&[("paper.txt", &paper)]).run("game stones --paper paper.txt --json");
    outcome.assert_refused("task 2");
    assert_eq!(outcome.column("label"), json!(["1", "2", "3"]));
    assert_eq!(
        outcome.column("answers"),
        json!([[[13, 7]], null, [[63, 32]]])
    );
}

#[test]
fn a_bound_past_the_budget_gives_the_right_answer_or_none() {
    let ask = |rest: &str| olymp(&format!("game stones --moves +1,x2 --json {rest}"), "");
    let far = "--heaps S --at-least 12001";
    ask(&format!("{far} --budget 5000 --ask W2:all")).assert_refused("--budget");
    ask(&format!("{far} --budget 5000")).assert_refused("--budget");
    ask(&format!("{far} --budget 2000 --ask W2:min")).assert_refused("--budget");
    for (rest, due) in [
        (format!("{far} --budget 5000 --ask W2:min"), json!([3000])),
        (format!("{far} --ask W2:all"), json!([3000, 5999])),
        (
            "--heaps K,S --at-least 500 --budget 50000 --ask W2:min".into(),
            json!([127]),
        ),
    ] {
        assert_eq!(ask(&rest).column("answers"), json!([[due]]), "{rest}");
    }
}

#[test]
fn a_move_from_a_range_is_shown_by_its_own_number() {
    for (rules, shown) in [
        ("1 --moves x2..9 --at-least 162", "×9 → 9"),
        ("40 --moves /2..5 --at-most 8", "÷5 → 8"),
    ] {
        let outcome = olymp(&format!("game stones --heaps {rules}"), "");
        assert!(
            outcome.out.contains(shown),
            "{}{}",
            outcome.out,
            outcome.err
        );
    }
}

#[test]
fn a_statement_is_reasoned_coded_checked_and_played() {
    let desk = Desk::with(&[("task.txt", TASK)]);
    let run = |flags: &str| desk.run(&format!("game stones --statement task.txt {flags}"));
    assert!(run("--explain").out.contains("2S ≥ 29, so S ≥ 15"));
    desk.write("solve.py", run("--code python --explain --lang ru").out);
    let python = std::process::Command::new("python3")
        .arg(desk.0.path().join("solve.py"))
        .output();
    assert_eq!(python.unwrap().stdout.trim_ascii(), b"13 7");
    assert!(run("--code python --json").records()[0]["code"].is_string());
    let checked = run("--check 13,8 --json");
    assert_eq!(
        (checked.code, checked.column("marks")),
        (0, json!([[false]]))
    );
    run("--check 13/7").assert_refused("expected 1 answer");
    assert_eq!(run("--play --json").column("position"), json!(["7"]));
    assert_eq!(
        run("--heaps 13 --played 14 --json").column("position"),
        json!(["14;second"])
    );
}

#[test]
fn a_handout_reads_back_and_its_class_is_marked() {
    let desk = Desk::with(&[("task.txt", &TASK.replace("три", "два"))]);
    let command = "game stones --statement task.txt --generate 3 --seed 2";
    let key = desk
        .run(&format!("{command} --handout class.docx --json"))
        .column("answers");
    assert_eq!(
        desk.run("game stones --paper class.docx --json")
            .column("answers"),
        key
    );
    desk.run(&format!("{command} --handout class.html"));
    assert_eq!(desk.read("class.html").matches("<section>").count(), 4);

    let table = format!(
        "Ученик;Вариант;20\r\nЁж;2;{} {}\r\nУж;4;1\r\n",
        key[1][0][0], key[1][0][1]
    );
    desk.write("class.csv", encoding_rs::WINDOWS_1251.encode(&table).0);
    desk.run(&format!("{command} --mark class.csv"))
        .assert_refused("--encoding");
    let marked = desk.run(&format!(
        "{command} --mark class.csv --encoding windows-1251 --json"
    ));
    marked.assert_refused("class.csv:3: 'Уж': expected a variant from 1 to 3");
    assert_eq!(marked.column("pupil"), json!(["Ёж", null]));
    assert_eq!(marked.column("points"), json!([1, null]));
    desk.run("game stones --generate 3 --mark class.csv")
        .assert_refused("--seed");
    desk.run("game stones --generate 3 --statement class.docx --handout class.docx")
        .assert_refused("overwritten");
}
