//! A made-up task's Russian text, in the exam's own terms. The statement reader reads it back,
//! unless a rule is one that only a formula can state.

mod rules;

use crate::ground::listed;
use crate::stones::question::{Class, Classes, Pick};
use crate::stones::report::so_many_values;
use crate::stones::rules::{Number, STONES};
use crate::stones::task::{S, Task};
use crate::stones::teach::{MOVES, Question};

const ORDINALS: [&str; 4] = ["в первой", "во второй", "в третьей", "в четвёртой"];
/// A question says how many values there are only if there are this few.
const FEW_VALUES: usize = 5;

/// The rules, and each question on a line of its own.
pub fn statement(questions: &[Question]) -> String {
    let first = &questions[0].task;
    let has_one_start = questions.iter().all(|it| start(&it.task) == start(first));
    let mut text = rules::game(&first.rules);
    if has_one_start {
        text += &format!(" {}", start(first));
    }
    for question in questions {
        let own_start = if has_one_start {
            String::new()
        } else {
            start(&question.task) + " "
        };
        text += &format!("\n{}. {own_start}{}", question.title.ru(), asked(question));
    }
    text
}

fn stones(count: &Number) -> String {
    match count {
        Number::Const(count @ 0..) => STONES.count(*count as u64).ru().to_owned(),
        _ => format!("{} камней", size(count)),
    }
}

fn size(start: &Number) -> String {
    start.as_start().replace("*S", "S").replace("*K", "K")
}

fn start(task: &Task) -> String {
    let heaps = match &task.starts[..] {
        all if task.rules.negative => format!(
            "фишка стоит в точке ({})",
            listed(all.iter().map(size), ", ", usize::MAX)
        ),
        [only] => format!("в куче {}", stones(only)),
        all => listed(
            ORDINALS
                .iter()
                .zip(all)
                .map(|(which, it)| format!("{which} куче {}", stones(it))),
            ", ",
            usize::MAX,
        ),
    };
    let first = task.range.first;
    let bounds = task
        .unknown_name()
        .split('+')
        .map(|name| match task.range.last {
            Some(last) => format!("{first} ≤ {name} ≤ {last}"),
            None => format!("{name} ≥ {first}"),
        });
    format!(
        "В начальный момент {heaps}; {}.",
        listed(bounds, ", ", usize::MAX)
    )
}

fn asked(question: &Question) -> String {
    let name = match question.task.unknown_name() {
        "K+S" => "суммы K + S",
        name => name,
    };
    let count = question.values().len();
    let pick = question.ask().pick;
    let wanted = match pick {
        Pick::All if count == 1 => format!("значение {name}"),
        Pick::All if count <= FEW_VALUES => format!("{} {name}", so_many_values(count, "")),
        Pick::All => format!("все значения {name}"),
        Pick::Count if question.task.unknowns() == 2 => {
            let order = if question.task.starts[0] == S {
                "S, K"
            } else {
                "K, S"
            };
            format!("количество пар ({order})")
        }
        _ => {
            let words = question.narrator().pick(pick, question.values());
            let words = words.ru().replace("K+S", name);
            words.replace("сумма всех", "сумму всех")
        }
    };
    let is_one = count == 1 && !pick.is_a_total();
    let link = if is_one {
        "при котором"
    } else {
        "при которых"
    };
    let order = match count {
        1 => "",
        _ if question.is_descending => " Запишите найденные значения в порядке убывания.",
        _ => " Запишите найденные значения в порядке возрастания.",
    };
    format!(
        "Найдите {wanted}, {link} {}.{order}",
        claim(&question.ask().classes)
    )
}

fn claim(classes: &Classes) -> String {
    let each = |parts: &[Classes], link| listed(parts.iter().map(claim), link, usize::MAX);
    match classes {
        Classes::One(class) => class_claim(*class),
        Classes::Not(inner) if **inner == Classes::One(Class::Lasts(1)) => {
            "Петя не может выиграть за один ход".to_owned()
        }
        Classes::Not(inner) => format!("неверно, что {}", claim(inner)),
        Classes::All(parts) => each(parts, ", и при этом "),
        Classes::Any(parts) => match parts[..] {
            [
                Classes::One(Class::Lasts(plies @ 1..)),
                Classes::One(Class::Lasts(more)),
            ] if more == plies + 2 && more <= 8 => {
                let whose = if plies % 2 == 1 {
                    "Пети"
                } else {
                    "Вани"
                };
                let moves = plies.div_ceil(2);
                format!(
                    "у {whose} есть выигрышная стратегия в {moves} или {} хода",
                    moves + 1
                )
            }
            _ => each(parts, ", или "),
        },
    }
}

fn class_claim(class: Class) -> String {
    let fixed = match class {
        Class::Blunder => {
            "Ваня может выиграть своим первым ходом после неудачного первого хода Пети"
        }
        Class::Won => "у Пети есть выигрышная стратегия",
        Class::Lost => "у Вани есть выигрышная стратегия",
        Class::Lasts(0) => "Петя не может сделать ход или любым ходом сразу проигрывает",
        Class::Lasts(1) => "Петя может выиграть за один ход",
        Class::Lasts(2) => {
            "Петя не может выиграть за один ход, но при любом ходе Пети Ваня может выиграть своим \
             первым ходом"
        }
        Class::Lasts(3) => {
            "Петя не может выиграть за один ход, но может выиграть своим вторым ходом при любой \
             игре Вани"
        }
        Class::Lasts(4) => {
            "Ваня может выиграть первым или вторым ходом при любой игре Пети, но не может \
             гарантированно выиграть первым ходом"
        }
        Class::Lasts(plies) => {
            let (who, whose) = if plies % 2 == 1 {
                ("Петя", "Вани")
            } else {
                ("Ваня", "Пети")
            };
            let moves = u64::from(plies.div_ceil(2));
            let [most, fewer] = [moves, moves - 1].map(|count| MOVES.count(count).ru().to_owned());
            return format!(
                "{who} может выиграть не более чем за {most} при любой игре {whose}, но не может \
                 гарантированно выиграть за {fewer}"
            );
        }
    };
    fixed.to_owned()
}
