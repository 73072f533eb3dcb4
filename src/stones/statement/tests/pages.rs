//! What stands around a task, and what a paste does to it.

use super::*;

const QUESTION: &str = "Найдите S, при котором Оля выигрывает вторым ходом.";

fn warnings(text: &str) -> Vec<String> {
    understood(text)
        .warnings
        .iter()
        .map(|warning| warning.en().to_owned())
        .collect()
}

#[test]
fn furniture_is_left_out_and_listed() {
    let text = format!(
        "Зачёт, вариант 7\n{}\nОтвет: ____\n12\nhttps://school.example/t?id=5",
        plain_task(QUESTION)
    );
    let reading = understood(&text);
    assert_eq!(
        reading.skipped,
        [
            "Зачёт, вариант 7",
            "Ответ: 12",
            "https://school.example/t?id=5"
        ]
    );
    assert_eq!(reading.game, understood(&plain_task(QUESTION)).game);
}

#[test]
fn a_title_that_carries_a_rule_is_read_or_refused() {
    let titled = |title| format!("{title}\n{}", plain_task(QUESTION));
    for title in [
        "Вариант 3, без повторов",
        "Поддавки",
        "Опечатка: вместо 40 читать 44",
    ] {
        assert_refused(&titled(title), "");
    }
    let reading = understood(&titled(
        "Вариант 3 (повторять последний ход соперника нельзя)",
    ));
    assert_eq!(
        Params::of(&reading.game.task).no_repeat.as_deref(),
        Some("opponent")
    );
}

#[test]
fn a_slip_with_one_reading_is_mended_and_told_of() {
    let text = plain_task(QUESTION)
        .replace("добавить", "добваить")
        .replace("число камней", "числокамней");
    assert_eq!(
        understood(&text).game,
        understood(&plain_task(QUESTION)).game
    );
    assert_eq!(
        warnings(&text),
        [
            "'добваить' is read as 'добавить'",
            "'числокамней' is read as 'число камней'"
        ]
    );
}

#[test]
fn a_slip_between_two_real_words_gets_both_readings() {
    let reading = understood(&plain_task(QUESTION).replace("удвоить", "удроить"));
    assert_eq!(
        told(&reading, |flags| flags.moves.join(",")),
        ["+1,*3 | +1,*2"]
    );
}

#[test]
fn what_is_assumed_is_told_of() {
    let text = format!(
        "Оля и Игорь играют в игру. {MOVES} Игра кончается, когда камней не меньше 40. {START}"
    );
    let [starter, winner] = <[String; 2]>::try_from(warnings(&text)).unwrap();
    assert!(starter.contains("who moves first") && winner.contains("who wins"));
}

#[test]
fn a_text_may_be_typed_without_capitals() {
    let text = plain_task(QUESTION)
        .replace("Оля", "Петя")
        .replace("Игорь", "Ваня");
    assert_eq!(
        understood(&text.to_lowercase()).game,
        understood(&text).game
    );
}

#[test]
fn a_site_may_repeat_the_rules_but_not_change_them() {
    let page = |number, moves, moment| {
        format!(
            "Тип {number} № 123\ni\n(Автор) {OPENING} {moves} {END} {START}\n\
             Найдите S, при котором Оля выигрывает {moment} ходом.\n\
             Решение. Переберём все позиции с конца.\nОтвет: 7\nАналоги к заданию № 123: 4 5\n"
        )
    };
    let first = page(19, MOVES, "первым");
    assert_eq!(
        asks(&(first.clone() + &page(20, MOVES, "вторым"))),
        ["W1:all", "W2:all"]
    );
    assert_refused(
        &(first + &page(20, &MOVES.replace('1', "2"), "вторым")),
        "two different games",
    );
}

#[test]
fn examples_are_checked_against_the_moves() {
    let with = |results| {
        warnings(&plain_task(&format!(
            "Например, пусть в куче 7 камней. Тогда за один ход можно получить {results}."
        )))
    };
    assert!(with("8 или 14 камней").is_empty());
    assert!(with("9 или 14 камней")[0].contains("(9) (14), but the moves as read give (8) (14)"));
}

#[test]
fn no_rule_can_hide_in_an_example() {
    for tail in [
        "но повторять ход нельзя",
        "а Игорь может только добавлять",
        "а также убрать 1 камень",
        "а если камней больше 20, удвоение запрещено",
    ] {
        assert_refused(
            &plain_task(&format!(
                "Например, из 7 камней можно получить 8 или 14, {tail}."
            )),
            "cannot use",
        );
    }
}

#[test]
fn no_rule_can_hide_after_a_solution() {
    for change in [
        "Игра кончается, когда в куче 50 камней.",
        "Ответ: 7\nДальше всё наоборот.",
    ] {
        let text =
            format!("{QUESTION}\nРешение. Переберём позиции.\n{change}\nЗадание 20. {QUESTION}");
        assert_refused(&plain_task(&text), "cannot use");
    }
}
