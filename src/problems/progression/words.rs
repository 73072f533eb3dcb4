//! The problem's statement and explanations, in both languages.

use super::{Answer, Heights};
use crate::ground::{Noun, Text, listed};
use crate::problems::{Info, STEPS_SHOWN};

pub const INFO: Info = Info {
    name: "progression",
    letter: 'A',
    summary: Text::fixed(
        "The longest arithmetic progression among heights",
        "Самая длинная арифметическая прогрессия из высот",
    ),
    statement: Text::fixed(
        "From N heights choose as many as possible that are all equal or form an arithmetic \
         progression.\n\n\
         Input: N, then the N heights.\n\
         Output: how many are chosen, then those heights in ascending order.",
        "Из N высот выберите как можно больше таких, что все они равны или образуют \
         арифметическую прогрессию.\n\n\
         Ввод: N, затем N высот.\n\
         Вывод: количество выбранных высот, затем они сами по возрастанию.",
    ),
    limits: Text::fixed(
        "N ≤ 10^6, with at most 10^5 distinct heights from 1 to 10^9. \
         With --strict, N and the heights ≤ 10^4.",
        "N ≤ 10^6, не больше 10^5 разных высот от 1 до 10^9. С --strict N и высоты не больше 10^4.",
    ),
    sample: ["6\n15 3 10 7 11 3\n", "4\n3 7 11 15\n"],
    sample_arguments: "6 15 3 10 7 11 3",
    sample_json: r#"{"heights": [15, 3, 10, 7, 11, 3]}"#,
};

const TIMES: Noun = Noun(["time", "times"], ["раз", "раза", "раз"]);

pub fn explain(input: &Heights, answer: &Answer) -> Text {
    if input.distinct.is_empty() {
        return text!(
            "There are no heights, so the row is empty.",
            "Высот нет, поэтому ряд пуст."
        );
    }
    let mut account = text!(
        "Two neighbouring terms fix a progression: their difference is its step.\n\
         So we sort the heights, and from each pair walk on by that step while the\n\
         next height is present. A row of k terms must have two neighbours close\n\
         together in the sorted list, so distant pairs need not be tried.",
        "Два соседних члена задают всю прогрессию: их разность — это её шаг.\n\
         Поэтому отсортируем высоты и от каждой пары пойдём дальше с тем же шагом,\n\
         пока следующая высота есть в наборе. В длинной прогрессии какие-то два\n\
         соседа стоят в списке недалеко, так что далёкие пары можно не проверять."
    );
    let distinct = listed(&input.distinct, " ", STEPS_SHOWN);
    let count = input.distinct.len();
    account.paragraph(text!(
        "Distinct heights ({count}): {distinct}",
        "Разные высоты ({count}): {distinct}"
    ));
    let commonest = input.commonest.first;
    account.line(text!(
        "Equal heights: the commonest is {commonest}, which occurs {times}.",
        "Равные высоты: чаще всего встречается {commonest} — {times}.",
        times = TIMES.count(input.commonest.length.into())
    ));
    let Answer {
        length,
        step,
        heights,
    } = answer;
    if *step == 0 {
        account.line(text!(
            "No progression is longer than that, so the answer is {length}.",
            "Более длинной прогрессии нет, поэтому ответ — {length}."
        ));
        return account;
    }
    let walk = listed(heights, " → ", STEPS_SHOWN);
    let missing = heights[heights.len() - 1] + step;
    account.line(text!(
        "The best step is {step}: {walk}, and {missing} is missing.\n\
         That is longer than any row of equal heights, so the answer is {length}.",
        "Лучший шаг — {step}: {walk}, а высоты {missing} уже нет.\n\
         Это длиннее любого ряда равных высот, поэтому ответ — {length}."
    ));
    account
}
