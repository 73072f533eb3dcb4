//! A generated task's Russian text.

use super::Draft;
use crate::ground::Noun;
use crate::stones::question::{Ask, Class, Pick};
use crate::stones::rules::Kind;
use crate::stones::task::Task;

const STONES: Noun = Noun(["stone", "stones"], ["камень", "камня", "камней"]);

pub fn statement(draft: &Draft, task: &Task) -> String {
    let questions = task
        .asks
        .iter()
        .zip(19..)
        .map(|(ask, number)| format!("Задание {number}. {}", question(ask)));
    [rules(draft, task)]
        .into_iter()
        .chain(questions)
        .collect::<Vec<_>>()
        .join("\n")
}

fn stones(count: i64) -> String {
    STONES.count(count as u64).ru().to_owned()
}

fn rules(draft: &Draft, task: &Task) -> String {
    let Draft {
        fixed_heap,
        factor,
        goal,
        ..
    } = draft;
    let (heaps, into, out_of, inside, total) = match fixed_heap {
        None => (
            "одной кучей",
            "в кучу",
            "из кучи",
            "в куче",
            "число камней в куче",
        ),
        Some(_) => (
            "двумя кучами",
            "в любую из куч",
            "из любой кучи",
            "в любой куче",
            "общее число камней в двух кучах",
        ),
    };
    let step = |&amount: &i64| {
        if draft.grows() {
            format!("добавить {into} {}", stones(amount))
        } else {
            format!("убрать {out_of} {}", stones(amount))
        }
    };
    let steps = draft.steps.iter().map(step).collect::<Vec<_>>().join(", ");
    let scaling = match draft.scaling {
        Kind::Multiply => format!("увеличить число камней {inside} в {factor} раза"),
        Kind::DivideUp => {
            format!("уменьшить число камней {inside} в {factor} раза с округлением вверх")
        }
        _ => format!("уменьшить число камней {inside} в {factor} раза с округлением вниз"),
    };
    let limit = if draft.grows() {
        "не меньше"
    } else {
        "не больше"
    };
    let start = match fixed_heap {
        None => "в куче S камней".to_owned(),
        Some(size) => format!("в первой куче {}, во второй — S камней", stones(*size)),
    };
    let range = match task.range.last {
        Some(last) => format!("{} ≤ S ≤ {last}", task.range.first),
        None => format!("S ≥ {}", task.range.first),
    };
    format!(
        "Петя и Ваня играют с {heaps} камней. Они ходят по очереди, начинает Петя. За один ход \
         можно {steps} или {scaling}. Игра заканчивается, как только {total} станет {limit} \
         {goal}. Побеждает тот, кто сделал последний ход. В начале игры {start}; {range}."
    )
}

fn question(ask: &Ask) -> String {
    let class = ask.classes.named()[0];
    let wanted = match ask.pick {
        Pick::Least(1) => "наименьшее значение S, при котором",
        Pick::Greatest(1) => "наибольшее значение S, при котором",
        Pick::Least(_) => "два наименьших значения S, при которых",
        Pick::Extremes => "наименьшее и наибольшее значения S, при которых",
        _ if class == Class::Lasts(3) => "два значения S, при которых",
        _ => "значение S, при котором",
    };
    let event = match class {
        Class::Blunder => {
            "после неудачного первого хода Пети Ваня может выиграть своим первым ходом."
        }
        Class::Lasts(2) => {
            "Петя не может выиграть за один ход, а Ваня выигрывает первым ходом после \
             любого хода Пети."
        }
        Class::Lasts(3) => {
            "Петя не может выиграть за один ход, но может выиграть вторым ходом при любой игре \
             Вани. Запишите их по возрастанию."
        }
        _ => {
            "Ваня может выиграть первым или вторым ходом при любой игре Пети, но не может \
             гарантированно выиграть первым ходом."
        }
    };
    format!("Найдите {wanted} {event}")
}
