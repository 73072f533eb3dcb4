//! What the questions ask, and what becomes of one that is unclear.

use super::*;
use crate::stones::statement::Sought;

const SECOND_MOVE: &str = "Найдите все S, при которых Оля выигрывает вторым ходом.";

#[test]
fn questions_of_every_class_and_pick() {
    for (words, ask) in [
        (
            "При каком наибольшем S Оля выигрывает первым ходом?",
            "W1:max",
        ),
        (
            "Сколько есть значений S, при которых при любом ходе Оли Игорь \
             выигрывает первым ходом?",
            "L1:count",
        ),
        (
            "Найдите сумму всех S, при которых Оля побеждает своим третьим ходом при \
             любой игре Игоря.",
            "W3:sum",
        ),
        (
            "Найдите три наибольших S, при которых у Игоря есть выигрышная стратегия.",
            "L:max3",
        ),
        (
            "Игорь выиграл первым ходом после ошибки Оли. При каком наименьшем S это возможно?",
            "blunder:min",
        ),
        (
            "Оля могла выиграть за один ход, но ошиблась, и победил Игорь. Найдите все такие S.",
            "W1&blunder:all",
        ),
        (
            "Найдите S, при котором Оля выигрывает не более чем за три хода, но не может выиграть \
             за два хода. Если таких значений несколько, запишите наименьшее.",
            "W3:min",
        ),
        (
            "Укажите наименьшее и наибольшее S, при которых Игорь наверняка \
             выигрывает вторым ходом.",
            "L2:minmax",
        ),
        (
            "Найдите наибольшее S, при котором Оля не может выиграть первым ходом.",
            "not W1:max",
        ),
        (
            "Найдите наименьшее S, при котором у Игоря есть выигрышная стратегия в \
             два или три хода.",
            "L2 or L3:min",
        ),
        (
            "Найдите разность наибольшего и наименьшего S, при которых Оля \
             выигрывает вторым ходом.",
            "W2:spread",
        ),
    ] {
        assert_eq!(asks(&plain_task(words)), [ask], "{words}");
    }
}

#[test]
fn words_with_two_meanings_get_both() {
    for (claim, readings) in [
        ("Игорь может выиграть первым ходом", "L1:min | blunder:min"),
        (
            "после любого хода Оли Игорь может выиграть",
            "L1:min | L:min",
        ),
    ] {
        assert_eq!(
            asks(&plain_task(&format!(
                "Найдите наименьшее S, при котором {claim}."
            ))),
            [readings]
        );
    }
}

#[test]
fn a_question_that_no_class_expresses_is_left_and_the_others_are_read() {
    for claim in [
        "Оля может не выиграть первым ходом",
        "Оля выиграла вторым ходом после ошибки Игоря",
        "Оля проигрывает после первого хода Игоря при любой своей игре",
        "выполняются два условия: Оля выигрывает вторым ходом",
        "Оля выигрывает двумя разными манерами",
    ] {
        let text = plain_task(&format!(
            "Задание 19. Найдите наименьшее S, при котором {claim}.\nЗадание 20. {SECOND_MOVE}"
        ));
        assert_eq!(asks(&text), ["?", "W2:all"], "{claim}");
    }
}

#[test]
fn a_claim_that_is_cut_off_from_its_question_spoils_it() {
    let text = "Найдите все S, при которых у Оли есть выигрышная стратегия. \
                Что Оля не выигрывает первым ходом? Запишите найденные значения по возрастанию.";
    assert!(asks(&plain_task(text)).iter().all(|ask| ask == "?"));
}

#[test]
fn a_question_may_bring_its_own_start_and_order() {
    let text = format!(
        "{OPENING} {MOVES} Игра кончается, когда в сумме станет 30 или больше камней. Побеждает тот, кто ходил последним.
        В начале в первой куче K камней, во второй S; 1 ≤ K ≤ 20, 1 ≤ S ≤ 20.
        Вопрос 1. При K = 4 найдите два значения S, при которых Оля выигрывает вторым ходом. Запишите их по убыванию.
        Вопрос 2. Сколько есть пар (K, S), при которых Оля выигрывает первым ходом?"
    );
    let reading = understood(&text);
    assert_eq!(
        told(&reading, |flags| flags.heaps.join(",")),
        ["4,S", "K,S"]
    );
    assert_eq!(
        reading.game.sought,
        Sought::Values {
            promised: Some(2),
            is_descending: true
        }
    );
}

#[test]
fn a_question_may_change_a_rule_for_itself() {
    let text = plain_task(&format!(
        "Задание 19. {SECOND_MOVE}
        Задание 20. Пусть теперь нельзя повторять последний ход соперника. {SECOND_MOVE}
        Задание 21. Для игры из задания 19 найдите все S, при которых Оля выигрывает первым ходом."
    ));
    assert_eq!(
        told(&understood(&text), |flags| flags
            .no_repeat
            .unwrap_or_default()),
        ["", "opponent", ""]
    );
}

#[test]
fn the_goal_may_be_the_unknown() {
    let text = [
        OPENING,
        MOVES,
        "Выигрывает тот, после чьего хода в куче станет не меньше N камней. \
         В начале в куче 9 камней.",
        "Найдите все значения N, при которых Оля выигрывает вторым ходом.",
    ];
    let flags = Params::of(&understood(&text.join(" ")).game.task);
    assert_eq!(
        (flags.heaps.join(","), flags.end.unwrap()),
        ("9".to_owned(), "sum>=X".to_owned())
    );
}

#[test]
fn an_essay_task_asks_who_wins_from_each_listed_start() {
    let text = [
        OPENING,
        MOVES,
        "Выигрывает тот, после чьего хода в кучах станет не меньше 50 камней.",
        "Для каждой из позиций (4, 22), (6, 21) укажите, кто имеет выигрышную стратегию. \
         Постройте дерево партий.",
    ];
    let reading = understood(&text.join(" "));
    assert_eq!(
        told(&reading, |flags| flags.heaps.join(",")),
        ["4,22", "6,21"]
    );
    assert_eq!(reading.game.sought, Sought::Winner);
}
