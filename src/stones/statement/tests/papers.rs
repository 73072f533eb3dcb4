//! Games among the other tasks of a paper.

use super::*;
use crate::stones::find_games;

const OTHER_TASK: &str = "Робот собирает монеты в клетках квадрата. Определите наибольшую сумму, которую он соберёт.\n\
     Ответ: ____\n";

fn task(goal: &str) -> String {
    let questions = "Найдите наименьшее S, при котором Оля выигрывает первым ходом.\nОтвет: ____\n\
                     20\nДля игры из задания 19 найдите все S, при которых Оля выигрывает вторым \
                     ходом.\nОтвет: ____\n";
    format!("Задание 19\n{}", plain_task(questions).replace("40", goal))
}

#[test]
fn each_game_is_found_with_its_page_and_all_its_questions() {
    let variant = |goal| format!("18\n{OTHER_TASK}\u{c}{}22\n{OTHER_TASK}\u{c}", task(goal));
    let found = find_games(&(variant("40") + &variant("44"))).unwrap();
    let places: Vec<_> = found
        .iter()
        .map(|game| (game.page, game.label.as_deref()))
        .collect();
    assert_eq!(places, [(Some(2), Some("19")), (Some(4), Some("19"))]);
    for (game, end) in found.iter().zip(["sum>=40", "sum>=44"]) {
        assert_eq!(asks(&game.text), ["W1:min", "W2:all"]);
        assert_eq!(
            Params::of(&understood(&game.text).game.task).end.as_deref(),
            Some(end)
        );
    }
}

#[test]
fn a_rule_after_the_questions_stays_with_its_game() {
    let found = find_games(&format!(
        "{}Во всех заданиях удваивать кучу по вторникам нельзя.\n",
        task("40")
    ))
    .unwrap();
    assert_refused(&found[0].text, "cannot use this sentence");
}

#[test]
fn a_paper_with_no_game_or_too_much_text_is_refused() {
    assert!(
        find_games(OTHER_TASK)
            .unwrap_err()
            .to_string()
            .contains("no task about a game")
    );
    assert!(
        find_games(&" ".repeat(11 << 20))
            .unwrap_err()
            .to_string()
            .contains("more than 10 MB")
    );
}
