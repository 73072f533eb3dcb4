use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::*;
use crate::stones::plain::params;
use crate::stones::read;

fn like(case: &Value, count: u64) -> Result<Variants, Refusal> {
    Variants::like(
        &Request::of_rules(&params(case))?,
        count,
        1,
        &Work::unwatched(1),
    )
}

fn of_kind(kind: TaskKind, count: u64) -> Variants {
    like(&json!(kind.params()), count).unwrap()
}

#[track_caller]
fn assert_reads_back(variant: &Variant) {
    let text = variant.statement();
    let reading = read(&text).unwrap_or_else(|refusal| panic!("{text}\n{refusal}"));
    assert_eq!(
        reading.questions.len(),
        variant.lesson.questions.len(),
        "{text}"
    );
    for (read, own) in reading.questions.iter().zip(&variant.lesson.questions) {
        let tasks: Vec<_> = read
            .meanings
            .iter()
            .flatten()
            .map(|it| Params::of(&it.task))
            .collect();
        assert_eq!(tasks, [Params::of(&own.task)], "{text}");
    }
    let request = Request::of_statement(&text, None).unwrap().answers_only();
    let outcome = analyse(&request, &Work::unwatched(1)).unwrap();
    assert_eq!(json!(outcome.answers()), json!(variant.answers()), "{text}");
    assert_eq!(outcome.warnings(), [], "{text}");
}

#[test]
fn mixed_tasks_read_back_to_their_own_rules_and_key() {
    for variant in Variants::mixed(150, 4).unwrap().all() {
        assert_reads_back(variant);
    }
}

/// Unlike tasks, as their heaps, range, moves, end and further keys.
const TASKS: &str = r#"
S; 1..128; +1,*2; sum>=129; "ask": ["L1", "W2", "L2:min"]
7,S; 1..73; +1,+other; sum>80;
S; 31..; -3,-5,/4 up; sum<=30; "ask": ["L1:max", "W2:minmax", "L2:count"]
S; 1..44; +2,*3; sum>=45; "loses_if": "sum>112"
S; 1..42; +1,+2,*2; sum>=43; "no_repeat": "opponent"
S; 1..39; +2,*2; sum>=40; "pass": true, "ask": ["W3:min", "L:max"]
S; 1..99; +2,+4,*2; sum>=100; "misere": true, "ask": "L2 or L3:max"
S; 1..50; +1 if new%2<>0,+3 if new%2<>0,*3 if new%2<>0; sum>=51; "ask": "W2:max2"
S; 1..95; +1,=heap*3/2 if heap%2==0,=heap*3-1 if heap%2<>0 and heap%3<>0; sum>=96;
S; 20..; -1..5,/2 if heap%2==0; sum<20; "ask": "W2:sum"
K,S; 1..29; larger:+1..3,smaller:*2 if heap<>other; max>=30; "ask": ["L1:count", "W2:min"]
2,S,2*S; 1..23; +3,(+2,+2,+2),1:*2; sum>=73; "ask": "W1&blunder:min"
3,S; 1..40; +2,*2; product>=123;
15; 16..; +2,*3; sum>=X; "ask": "W2:minmax"
S; 1..100; +1,+3,*2; prime(sum); "ask": "L2:max"
3,S; 1..13; (*2,+0),(+0,+3),(+0,+4); a^2+b^2>196; "negative": true, "ask": "L1:min"
"#;

#[test]
fn variants_of_unlike_tasks_are_sound_and_read_back() {
    for line in TASKS.trim().lines() {
        let fields: Vec<_> = line.split(';').map(str::trim).collect();
        let mut case: Value = serde_json::from_str(&format!("{{{}}}", fields[4])).unwrap();
        for (key, value) in ["heaps", "range", "moves", "end"].into_iter().zip(fields) {
            case[key] = json!(value);
        }
        let variants = like(&case, 6).unwrap_or_else(|refusal| panic!("{case}: {refusal}"));
        let keys: BTreeSet<_> = variants.all().iter().map(Variant::answers).collect();
        assert_eq!(keys.len(), 6, "{case}");
        for variant in variants.all() {
            assert_reads_back(variant);
        }
    }
}

#[test]
fn each_kind_has_a_hundred_variants_with_no_trivial_answer() {
    for kind in [TaskKind::OneHeap, TaskKind::TwoHeaps, TaskKind::Shrinking] {
        for variant in of_kind(kind, 100).all() {
            let range = variant.task().range;
            let is_trivial =
                |value: &i64| [Some(1), Some(range.first), range.last].contains(&Some(*value));
            assert!(
                !variant.answers().concat().iter().any(is_trivial),
                "{variant:?}"
            );
            assert_eq!(
                variant.answers().iter().map(Vec::len).collect::<Vec<_>>(),
                [1, 2, 1]
            );
        }
    }
}

#[test]
fn a_seed_keeps_its_key() {
    let last_key = |variants: Variants| variants.all().last().unwrap().key();
    assert_eq!(
        last_key(Variants::mixed(1, 3).unwrap()),
        "1. 25 / 62 73 / 61"
    );
    let kinds = [TaskKind::OneHeap, TaskKind::TwoHeaps, TaskKind::Shrinking];
    assert_eq!(
        kinds.map(|kind| last_key(of_kind(kind, 30))),
        [
            "30. 42 / 21 36 / 35",
            "30. 18 / 17 28 / 30",
            "30. 288 / 291 292 / 294"
        ]
    );
}

#[test]
fn a_task_with_too_few_variants_says_how_many_it_has() {
    let case = json!({"heaps": "S", "moves": "*2", "at_least": 20, "ask": "L1:min"});
    let refusal = like(&case, 5000).unwrap_err().to_string();
    let count: u64 = refusal
        .split(' ')
        .find_map(|word| word.parse().ok())
        .unwrap();
    assert!(
        like(&case, count).is_ok() && like(&case, count + 1).is_err(),
        "{refusal}"
    );
}

/// Each pupil's name and marks, or the line of their row's fault. `{1}` in the table is the first
/// variant's answer to task 20, with `glue` between its values.
fn marked(table: &str, glue: &str) -> Value {
    let variants = of_kind(TaskKind::OneHeap, 2);
    let answers = variants.all()[0].answers();
    let mut table = table.to_owned();
    for (at, values) in answers.iter().enumerate() {
        table = table.replace(&format!("{{{at}}}"), &listed(values, glue, usize::MAX));
    }
    let marks = match variants.mark(&table) {
        Ok(marks) => marks,
        Err(refusal) => return json!(refusal.to_string()),
    };
    let row = |pupil: &Result<_, Refusal>| match pupil {
        Ok(marked) => json!([json!(marked)["pupil"], json!(marked)["marks"]]),
        Err(refusal) => json!(refusal.line()),
    };
    marks
        .pupils
        .iter()
        .map(row)
        .chain(marks.warnings.iter().map(|_| json!("warning")))
        .collect()
}

#[test]
fn a_table_of_answers_is_read_however_it_was_saved() {
    for (table, glue) in [
        ("pupil,variant,19,20,21\nВарвара К,1,{0},{1},\n", " "),
        (
            "Pupil, Variant, 19, 20, 21\nВарвара К, 1, {0}, \"{1}\", 5",
            ", ",
        ),
        (
            "11 А, вариант контрольной;;;;\n\nУченик;Вариант;19;20;21\n;;;;\nВарвара К;1;{0},0;{1};-\n",
            ",",
        ),
        (
            "№\tФамилия\tИмя\t№ варианта\tЗадание 21\tЗадание 19\t20.1\t20.2\n7\tВарвара\tК\tВариант 1\t\t{0}\t{1}\n",
            "\t",
        ),
        (
            "sep=;\nФИО;класс;вариант;19;20;21;итого\nВарвара К;11;1;{0};{1}",
            "\u{a0}",
        ),
        ("Варвара К;1;{0};{1};0\n", " "),
        (
            "ФИО;Вариант;19;Балл за 19;20;20 (проверка);21\nВарвара К;1;{0};1;{1};1;",
            " ",
        ),
        (
            "ФИО;Вариант;19;20;21;Итого за 19-21;19–21;20.12.2026\nВарвара К;1;{0};{1};;2;2;5",
            " ",
        ),
        (
            "ФИО,Вариант,№19,№19 [Количество баллов],№19 [Отзыв],№20,№21\nВарвара К,1,{0},-- / 1,ok,{1},",
            " ",
        ),
        (
            "Ответы учеников по вариантам;;;;\nУчастник;Класс;Вариант;19;20;21\nВарвара К;11А;1;{0};{1};",
            " ",
        ),
        ("№;Вариант;ФИ;19;20;21\n7;1;Варвара К;{0};{1};", " "),
        (
            "№;Кто;Группа;Вариант;19 (1 балл);20а;20б;21\n7;Варвара;К;1;{0};{1};;",
            " ",
        ),
    ] {
        assert_eq!(
            marked(table, glue),
            json!([["Варвара К", [true, true, false]]]),
            "{table}"
        );
    }
}

#[test]
fn a_row_that_cannot_be_marked_is_named_and_stops_no_other() {
    let table = "pupil,variant,19,20,21\n\nA,3,1,2,3\nB,1,{0},{1},{2}\nC,,,,\nD,1,{0},июл.13,{2}\n";
    let wrong = [false; 3];
    assert_eq!(
        marked(table, ","),
        json!([3, 4, ["C", wrong], ["D", [true, false, true]], "warning"])
    );
    assert!(
        marked("pupil,variant,19,21\nA,1,2,3", " ")
            .to_string()
            .contains("19, 20, 21")
    );
    assert!(
        marked("pupil,variant,19,20,21\n\"A,1,2,3,4\nB,1,2,3,4", " ")
            .to_string()
            .contains("quotation")
    );
}

#[test]
fn two_unlike_columns_of_one_question_are_not_joined() {
    let refusal = marked("ФИО;Вариант;19;20;Попытка 20;21\nА;1;{0};{1};2;{2}", " ");
    assert!(
        refusal.to_string().contains("'20', 'Попытка 20'"),
        "{refusal}"
    );
}

#[test]
fn marks_for_excel_keep_their_separator_and_run_no_formula() {
    let marks = of_kind(TaskKind::OneHeap, 1)
        .mark("имя;вариант;19;20;21\n=Оля;1;;;")
        .unwrap();
    let csv = String::from_utf8(marks.csv().unwrap()).unwrap();
    assert_eq!(
        csv,
        "\u{feff}pupil;variant;19;20;21;points\n'=Оля;1;0;0;0;0\n"
    );
}
