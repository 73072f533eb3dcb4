//! The sentences that state a game. A rule with no usual wording is told as the report tells it.

use super::stones;
use crate::ground::listed;
use crate::stones::rules::{
    Action, Change, Condition, Entry, Kind, Number, Op, Relation, Repeat, Rules, TIMES, Target, Var,
};

const HEAP_COUNTS: [&str; 4] = [
    "одной кучей",
    "двумя кучами",
    "тремя кучами",
    "четырьмя кучами",
];
/// The stem of each heap's ordinal, with its endings for «в … кучу» and «в … куче».
const ORDINALS: [[&str; 2]; 4] = [
    ["первую", "первой"],
    ["вторую", "второй"],
    ["третью", "третьей"],
    ["четвёртую", "четвёртой"],
];

/// A heap, as it is named after «добавить», «убрать» and «количество камней».
struct Place {
    into: String,
    out_of: String,
    inside: String,
}

impl Place {
    fn of(rules: &Rules, target: Target, has_condition: bool) -> Place {
        let [whither, whence] = match target {
            Target::Any if rules.heaps == 1 => ["кучу", "кучи"].map(String::from),
            Target::Any if has_condition => ["эту кучу", "этой кучи"].map(String::from),
            Target::Any => ["одну из куч", "одной из куч"].map(String::from),
            Target::Nth(index) => [
                format!("{} кучу", ORDINALS[index][0]),
                format!("{} кучи", ORDINALS[index][1]),
            ],
            Target::Smaller => ["меньшую кучу", "меньшей кучи"].map(String::from),
            Target::Larger => ["большую кучу", "большей кучи"].map(String::from),
        };
        let preposition = if target == Target::Nth(1) {
            "во"
        } else {
            "в"
        };
        Place {
            into: format!("{preposition} {whither}"),
            inside: format!("{preposition} {}", whence.replace("кучи", "куче")),
            out_of: format!("из {whence}"),
        }
    }
}

/// All the rules but the start.
pub fn game(rules: &Rules) -> String {
    let mut sentences = vec![if rules.negative {
        "Петя и Ваня играют в игру. На координатной плоскости стоит фишка.".to_owned()
    } else {
        format!(
            "Петя и Ваня играют с {} камней.",
            HEAP_COUNTS[rules.heaps - 1]
        )
    }];
    sentences.push("Они ходят по очереди, первый ход делает Петя.".to_owned());
    sentences.push(plane_moves(rules).unwrap_or_else(|| heap_moves(rules)));
    if rules.entries.iter().any(doubles_only_unequal_heaps) {
        sentences.push("Если кучи равны, удвоение запрещено.".to_owned());
    }
    sentences.extend(rules.no_repeat.map(|repeat| match repeat {
        Repeat::Opponent => "Нельзя повторять последний ход соперника.".to_owned(),
        Repeat::Own => "Нельзя повторять свой предыдущий ход.".to_owned(),
    }));
    if rules.pass {
        sentences.push("Один раз за игру любой из игроков может пропустить ход.".to_owned());
    }
    sentences.push(format!(
        "Игра завершается, когда {}.",
        state(rules, &rules.end, true)
    ));
    sentences.push(match &rules.loses_if {
        None | Some(Condition::Const(false)) => {
            "Побеждает игрок, сделавший последний ход.".to_owned()
        }
        Some(Condition::Const(true)) => "Игрок, сделавший последний ход, проигрывает.".to_owned(),
        Some(loses) => format!(
            "Если при этом {}, побеждает игрок, сделавший последний ход, иначе побеждает его \
             противник.",
            state(rules, &loses.negated(), false)
        ),
    });
    if can_be_stuck(rules) {
        sentences.push("Игрок, который не может сделать ход, проигрывает.".to_owned());
    }
    sentences.join(" ")
}

/// Whether the end is one that a shrinking heap may miss, so that a player is left with no move.
fn can_be_stuck(rules: &Rules) -> bool {
    let adds = |entry: &Entry| {
        matches!(
            &entry.action,
            Action::One(
                _,
                Change {
                    kind: Kind::Add,
                    ..
                },
                _
            )
        ) && entry.condition.is_none()
    };
    matches!(rules.end, Condition::Compare(_, Relation::Equal, _))
        && !rules.entries.iter().any(adds)
}

fn plane_moves(rules: &Rules) -> Option<String> {
    let coordinate = |name: &str, change: &Change| match (change.kind, &change.amount) {
        (Kind::Add | Kind::Take, Number::Const(0)) => Some(name.to_owned()),
        (Kind::Add, Number::Const(step)) => Some(format!("{name} + {step}")),
        (Kind::Take, Number::Const(step)) => Some(format!("{name} - {step}")),
        (Kind::Multiply, Number::Const(factor)) => Some(format!("{factor}{name}")),
        _ => None,
    };
    let point = |entry: &Entry| match (&entry.action, &entry.condition) {
        (Action::All(changes), None) if rules.negative && changes.len() == 2 => Some(format!(
            "({}, {})",
            coordinate("x", &changes[0])?,
            coordinate("y", &changes[1])?
        )),
        _ => None,
    };
    let points: Vec<_> = rules.entries.iter().map(point).collect::<Option<_>>()?;
    Some(format!(
        "За один ход игрок может переместить фишку из точки (x, y) в одну из точек: {}.",
        points.join(", ")
    ))
}

fn heap_moves(rules: &Rules) -> String {
    let mut moves: Vec<_> = rules
        .entries
        .iter()
        .map(|it| entry(rules, it).unwrap_or_else(|| rules.entry(it).ru().to_owned()))
        .collect();
    if moves.len() > 1 {
        moves = moves
            .iter()
            .zip(1..)
            .map(|(words, number)| format!("{number}) {words}"))
            .collect();
    }
    let colon = if moves.len() > 1 { ":" } else { "" };
    format!("За один ход игрок может{colon} {}.", moves.join("; "))
}

fn doubles_only_unequal_heaps(entry: &Entry) -> bool {
    let unequal = Condition::Compare(
        Number::Var(Var::Heap),
        Relation::Unequal,
        Number::Var(Var::Other),
    );
    let doubling = Change {
        kind: Kind::Multiply,
        amount: Number::Const(2),
    };
    entry.condition == Some(unequal)
        && matches!(&entry.action, Action::One(_, change, None) if *change == doubling)
}

fn entry(rules: &Rules, entry: &Entry) -> Option<String> {
    let mut conditions = Vec::from_iter(
        entry
            .condition
            .clone()
            .filter(|_| !doubles_only_unequal_heaps(entry)),
    );
    let words = match &entry.action {
        Action::One(target, change, most) => {
            if change.kind == Kind::DivideExactly {
                let rest = Op::Remainder.of(Number::Var(Var::Heap), change.amount.clone());
                conditions.push(Condition::Compare(rest, Relation::Equal, Number::Const(0)));
            }
            let is_about_the_heap = conditions.iter().any(|it| !it.mentions(Var::New));
            let place = Place::of(rules, *target, is_about_the_heap);
            changed(rules, change, most.as_ref(), &place, &conditions)?
        }
        Action::All(changes) => all_changed(rules, changes)?,
    };
    if conditions.is_empty() {
        return Some(words);
    }
    let condition = Condition::all(conditions);
    let state = state(rules, &condition, false);
    Some(if condition.mentions(Var::New) {
        format!("{words}, если {state}")
    } else {
        format!("если {state}, {words}")
    })
}

fn all_changed(rules: &Rules, changes: &[Change]) -> Option<String> {
    let first = &changes[0];
    if first.kind == Kind::Add && changes.iter().all(|it| it == first) {
        return Some(format!(
            "добавить в каждую кучу по {}",
            stones(&first.amount)
        ));
    }
    let mut parts = Vec::new();
    for (index, change) in changes
        .iter()
        .enumerate()
        .filter(|(_, it)| it.amount != Number::Const(0))
    {
        let words = changed(
            rules,
            change,
            None,
            &Place::of(rules, Target::Nth(index), false),
            &[],
        )?;
        let has_the_same_verb = index > 0
            && change.kind == first.kind
            && matches!(change.kind, Kind::Add | Kind::Take)
            && !parts.is_empty();
        parts.push(if has_the_same_verb {
            words.split_once(' ')?.1.to_owned()
        } else {
            words
        });
    }
    Some(parts.join(" и "))
}

/// «половины», or «трети».
fn part_of(divisor: i64) -> Option<[&'static str; 2]> {
    match divisor {
        2 => Some(["половину", "половины"]),
        3 => Some(["треть", "трети"]),
        4 => Some(["четверть", "четверти"]),
        _ => None,
    }
}

fn changed(
    rules: &Rules,
    change: &Change,
    most: Option<&Number>,
    place: &Place,
    conditions: &[Condition],
) -> Option<String> {
    let Place {
        into,
        out_of,
        inside,
    } = place;
    let times = |factor: i64| TIMES.count(factor.unsigned_abs()).ru().to_owned();
    let divides = |by: i64| {
        let rest = Op::Remainder.of(Number::Var(Var::Heap), Number::Const(by));
        conditions.contains(&Condition::Compare(rest, Relation::Equal, Number::Const(0)))
    };
    Some(match (change.kind, &change.amount, most) {
        (Kind::Add, _, _) => format!("добавить {into} {}", amount(rules, &change.amount, most)?),
        (Kind::Take, _, _) => format!("убрать {out_of} {}", amount(rules, &change.amount, most)?),
        (Kind::Multiply, &Number::Const(factor @ 2..), None) => {
            format!("увеличить количество камней {inside} в {}", times(factor))
        }
        (
            Kind::DivideDown | Kind::DivideUp | Kind::DivideExactly,
            &Number::Const(by @ 2..),
            None,
        ) => {
            let rounding = match change.kind {
                _ if divides(by) => "",
                Kind::DivideUp => " (с округлением вверх)",
                _ => " (с округлением вниз)",
            };
            format!(
                "уменьшить количество камней {inside} в {}{rounding}",
                times(by)
            )
        }
        (Kind::Set, Number::Op(op, operands), None) => match (op, &operands[0], &operands[1]) {
            (Op::Add | Op::Subtract, scaled, step @ Number::Const(1..))
                if let Some(factor) = of_the_heap(scaled, Op::Multiply) =>
            {
                let verb = if *op == Op::Add {
                    "добавить"
                } else {
                    "убрать"
                };
                format!(
                    "увеличить количество камней {inside} в {} и {verb} {}",
                    times(factor),
                    stones(step)
                )
            }
            _ => {
                let by = grown_by_a_part(&change.amount).filter(|&by| divides(by))?;
                format!(
                    "увеличить количество камней {inside} на {}",
                    part_of(by)?[0]
                )
            }
        },
        _ => return None,
    })
}

/// The constant of `heap*3` or `heap/3`.
fn of_the_heap(number: &Number, wanted: Op) -> Option<i64> {
    match number {
        Number::Op(op, operands)
            if *op == wanted
                && let [Number::Var(Var::Heap), Number::Const(constant @ 2..)] = **operands =>
        {
            Some(constant)
        }
        _ => None,
    }
}

/// The 3 of `heap+heap/3` and of `heap*4/3`.
fn grown_by_a_part(new: &Number) -> Option<i64> {
    let Number::Op(op, operands) = new else {
        return None;
    };
    match (op, &operands[0], &operands[1]) {
        (Op::Add, Number::Var(Var::Heap), part) => of_the_heap(part, Op::Divide),
        (Op::Divide, whole, &Number::Const(by)) => {
            (of_the_heap(whole, Op::Multiply)? - 1 == by).then_some(by)
        }
        _ => None,
    }
}

fn amount(rules: &Rules, least: &Number, most: Option<&Number>) -> Option<String> {
    Some(match (least, most) {
        (Number::Const(1..), None) => stones(least),
        (Number::Const(least @ 1..), Some(Number::Const(most))) => {
            let noun = if most % 10 == 1 && most % 100 != 11 {
                "камня"
            } else {
                "камней"
            };
            format!("от {least} до {most} {noun}")
        }
        (Number::Const(1), Some(Number::Var(Var::Heap))) => {
            "любое количество камней от одного до количества камней в этой куче".to_owned()
        }
        (Number::Const(1), Some(most)) => format!(
            "не более {} камней",
            part_of(of_the_heap(most, Op::Divide)?)?[1]
        ),
        (Number::Var(Var::Heap), None) => "столько камней, сколько в ней есть".to_owned(),
        (Number::Var(Var::Other), None) if rules.heaps == 2 => {
            "столько камней, сколько их в другой куче".to_owned()
        }
        _ => return None,
    })
}

/// A condition as a clause. With `is_reached`, it says what the heaps become.
fn state(rules: &Rules, condition: &Condition, is_reached: bool) -> String {
    let (parts, link) = match condition {
        Condition::All(parts) => (&parts[..], " и "),
        Condition::Any(parts) => (&parts[..], " или "),
        _ => (std::slice::from_ref(condition), ""),
    };
    let clauses: Option<Vec<_>> = parts
        .iter()
        .map(|it| clause(rules, it, is_reached))
        .collect();
    let Some(clauses) = clauses else {
        return rules.condition(condition).ru().to_owned();
    };
    let verb = if is_reached {
        " становится"
    } else {
        ""
    };
    let told = clauses
        .iter()
        .enumerate()
        .map(|(at, (subject, predicate))| match at {
            1.. if clauses[at - 1].0 == *subject => predicate.clone(),
            _ => format!("{subject}{verb} {predicate}"),
        });
    listed(told, link, usize::MAX)
}

/// What a simple condition is about, and what it says of that.
fn clause(
    rules: &Rules,
    condition: &Condition,
    is_reached: bool,
) -> Option<(&'static str, String)> {
    let form = |plain: &str, reached: &str| if is_reached { reached } else { plain }.to_owned();
    let (left, relation, right) = match condition {
        Condition::Prime(number) => {
            return Some((
                subject(rules, number, Relation::Equal)?,
                form("— простое число", "простым числом"),
            ));
        }
        Condition::Compare(left, relation, right @ (Number::Const(_) | Number::Var(Var::Goal))) => {
            (left, *relation, right)
        }
        _ => return None,
    };
    if let Number::Op(Op::Remainder, operands) = left {
        let is_equal = relation == Relation::Equal;
        let predicate = match (&operands[1], right) {
            _ if !is_equal && relation != Relation::Unequal => return None,
            (Number::Const(2), Number::Const(rest @ (0 | 1))) if (*rest == 0) == is_equal => {
                form("чётное", "чётным")
            }
            (Number::Const(2), Number::Const(0 | 1)) => form("нечётное", "нечётным"),
            (Number::Const(by), Number::Const(0)) if is_equal => {
                form(&format!("делится на {by}"), &format!("кратным {by}"))
            }
            (Number::Const(by), Number::Const(0)) if !is_reached => format!("не делится на {by}"),
            _ => return None,
        };
        return Some((subject(rules, &operands[0], Relation::Equal)?, predicate));
    }
    let link = match relation {
        Relation::Less => "менее".to_owned(),
        Relation::AtMost => "не более".to_owned(),
        Relation::Equal => form("равно", "равным"),
        Relation::Unequal => form("не равно", "отличным от"),
        Relation::AtLeast => "не менее".to_owned(),
        Relation::Greater => "более".to_owned(),
    };
    match right {
        Number::Const(square @ 0..)
            if left.to_string() == "a^2+b^2" && square.isqrt().pow(2) == *square =>
        {
            Some((
                "расстояние от фишки до начала координат",
                format!("{link} {}", square.isqrt()),
            ))
        }
        _ => Some((subject(rules, left, relation)?, format!("{link} {right}"))),
    }
}

/// Every subject is neuter, so that the words after it need no gender.
fn subject(rules: &Rules, number: &Number, relation: Relation) -> Option<&'static str> {
    let Number::Var(var) = number else {
        return None;
    };
    let is_from_below = matches!(relation, Relation::AtLeast | Relation::Greater);
    let is_from_above = matches!(relation, Relation::AtMost | Relation::Less);
    Some(match var {
        Var::New => "после хода количество камней в куче",
        Var::Other | Var::Goal => return None,
        _ if rules.heaps == 1 => "количество камней в куче",
        Var::Heap => "количество камней в куче",
        Var::Sum => "суммарное количество камней в кучах",
        Var::Product => "произведение количеств камней в кучах",
        Var::Max if is_from_below => "количество камней хотя бы в одной из куч",
        Var::Min if is_from_above => "количество камней хотя бы в одной из куч",
        Var::Max | Var::Min if is_from_below || is_from_above => "количество камней в каждой куче",
        _ => return None,
    })
}
