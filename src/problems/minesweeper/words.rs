//! The problem's statement and explanations, in both languages.

use super::{Attempt, attempt, layout};
use crate::ground::{Text, excerpt};
use crate::problems::{Info, STEPS_SHOWN};

pub const INFO: Info = Info {
    name: "minesweeper",
    letter: 'F',
    summary: Text::fixed(
        "The mines in the last closed column",
        "Мины в последнем закрытом столбце «Сапёра»",
    ),
    statement: Text::fixed(
        "Only the edge column of a minesweeper field is still closed. Hint i, in the column \
         beside it, counts the mines in its cells i−1, i and i+1. \
         Find every layout of mines that fits the hints.\n\n\
         Input: the height N, then the N hints, each from 0 to 3.\n\
         Output: the number of layouts, then each on a line, top cell first: \
         # for a mine, _ for none. Of two layouts, the one that starts with # comes first.",
        "На поле «Сапёра» закрыт только крайний столбец. Подсказка i в соседнем столбце равна \
         числу мин в его клетках i−1, i и i+1. Найдите все расстановки мин, которые подходят к \
         подсказкам.\n\n\
         Ввод: высота N, затем N подсказок от 0 до 3.\n\
         Вывод: количество расстановок, затем каждая в своей строке, сверху вниз: \
         # — мина, _ — пусто. Из двух расстановок первой идёт та, что начинается с #.",
    ),
    limits: Text::fixed(
        "N from 2 to 10^4. Without --strict, olymp takes N from 1 to 10^7.",
        "N от 2 до 10^4. Без --strict olymp принимает N от 1 до 10^7.",
    ),
    cost: Text::fixed(
        "O(N) time and memory: two passes, in place of 2^N layouts.",
        "время и память O(N): два прохода вместо 2^N расстановок.",
    ),
    sample: ["5\n1 2 2 2 1\n", "2\n#_##_\n_##_#\n"],
    sample_arguments: "5 1 2 2 2 1",
    sample_json: r#"{"hints": [1, 2, 2, 2, 1]}"#,
};

pub fn explain(hints: &[i8]) -> Text {
    let mut account = text!(
        "Guess the top cell. After that, each hint sees just one unknown cell, the one\n\
         below it, and so forces it. The last hint has no cell below: it is the check.",
        "Угадаем верхнюю клетку. После этого каждая подсказка видит только одну\n\
         неизвестную клетку — ту, что ниже, — и определяет её. Под последней\n\
         подсказкой клетки нет: она служит проверкой."
    );
    for (top, guess) in [
        (
            1,
            text!(
                "Suppose that cell 1 has a mine.",
                "Пусть в клетке 1 есть мина."
            ),
        ),
        (
            0,
            text!("Suppose that cell 1 is empty.", "Пусть клетка 1 пуста."),
        ),
    ] {
        let Attempt { mines, fits } = attempt(hints, top);
        let reading = |place: usize| {
            let hint = hints[place - 1];
            let seen = mines[place.saturating_sub(2)..place].iter().sum::<i8>();
            text!(
                "hint {place} is {hint} and sees {seen} so far",
                "подсказка {place} равна {hint}, уже найдено {seen}"
            )
        };
        let forced = (1..mines.len()).map(|place| {
            let below = place + 1;
            let verdict = [text!("is empty", "пусто"), text!("has a mine", "мина")]
                [mines[place] as usize]
                .clone();
            text!(
                "{hint}: cell {below} {verdict}",
                "{hint}: в клетке {below} {verdict}",
                hint = reading(place),
                verdict
            )
        });
        account.paragraph(guess);
        account.list(STEPS_SHOWN, forced);
        let hint = reading(mines.len());
        let found = excerpt(&layout(&mines), 30);
        account.line(if fits {
            text!(
                "  {hint}: it fits, so {found} is a layout.",
                "  {hint}: сходится, ответ {found}",
                hint
            )
        } else {
            text!(
                "  {hint}: it cannot be met.",
                "  {hint}: противоречие.",
                hint
            )
        });
    }
    account
}
