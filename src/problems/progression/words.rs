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
        "N ≤ 10^4, heights from 1 to 10^4. Without --strict, olymp takes N ≤ 10^6, with at most \
         10^5 distinct heights up to 10^9.",
        "N ≤ 10^4, высоты от 1 до 10^4. Без --strict olymp принимает N ≤ 10^6 и до 10^5 разных \
         высот не больше 10^9.",
    ),
    cost: Text::fixed(
        "O(N log N) to sort, then O(n² / k) pairs for n distinct heights and an answer of k; \
         O(N) memory.",
        "O(N log N) на сортировку и O(n² / k) пар, где n — число разных высот, а k — ответ; \
         память O(N).",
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
         next height is present.",
        "Два соседних члена задают всю прогрессию: их разность — это её шаг.\n\
         Поэтому отсортируем высоты и от каждой пары пойдём дальше с тем же шагом,\n\
         пока следующая высота есть в наборе."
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
        account.paragraph(pruning(count, *length as usize));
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
    account.paragraph(pruning(count, *length as usize));
    account
}

/// Why only near pairs of the `count` distinct heights can start a row of more than `best`.
fn pruning(count: usize, best: usize) -> Text {
    let longer = best + 1;
    if count < longer {
        return text!(
            "A longer progression would need {longer} distinct heights, so no more pairs are tried.",
            "Для более длинной прогрессии разных высот нужно {longer}, так что перебор окончен."
        );
    }
    let places = count - 1;
    // The last step is left out: a pair is only tried if the height after it is present.
    let steps = best - 1;
    let reach = places / steps;
    let near: usize = (1..=reach).map(|distance| count - distance).sum();
    let all = count * places / 2;
    text!(
        "Why distant pairs are not tried: a longer row would have {longer} terms. Its steps\n\
         before the last, {steps} of them, together move at most {places} places along the sorted\n\
         list, so the shortest moves at most {reach} ({places} / {steps}, rounded down). The walk from\n\
         that pair, both ways, would find the whole row. Such pairs are {near} of the {all}.",
        "Почему далёкие пары можно не проверять: в более длинном ряду членов было бы {longer}.\n\
         Его шаги без последнего (их {steps}) вместе сдвигают место в списке не больше чем\n\
         на {places}, значит, самый короткий — не больше чем на {reach} (целая часть {places} / {steps}).\n\
         От этой пары в обе стороны нашёлся бы весь ряд. Таких пар {near} из {all}."
    )
}
