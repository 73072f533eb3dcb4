//! Rules in plain words, for a pupil to hold against the task's text.

use super::{
    Action, Change, Condition, Entry, Kind, Number, Op, Relation, Repeat, Rules, Target, Var,
};
use crate::ground::{Noun, Text};

pub const STONES: Noun = Noun(["stone", "stones"], ["камень", "камня", "камней"]);
pub const TIMES: Noun = Noun(["time", "times"], ["раз", "раза", "раз"]);

impl Rules {
    pub fn in_words(&self) -> Text {
        Text::join(
            [
                self.moves_in_words(),
                self.end_in_words(),
                self.winner_in_words(),
            ],
            "\n",
        )
    }

    pub fn moves_in_words(&self) -> Text {
        let mut words = match self.heaps {
            1 => text!("A move is one of:", "За один ход можно:"),
            _ => text!(
                "A move is one of (in one heap, unless it says otherwise):",
                "За один ход можно (в одной куче, если не сказано иное):"
            ),
        };
        words.list(
            usize::MAX,
            self.entries.iter().map(|entry| self.entry(entry)),
        );
        match self.no_repeat {
            Some(Repeat::Opponent) => words.line(text!(
                "The opponent's last move may not be repeated.",
                "Нельзя повторять последний ход соперника."
            )),
            Some(Repeat::Own) => words.line(text!(
                "A player may not repeat their own last move.",
                "Нельзя повторять свой предыдущий ход."
            )),
            None => {}
        }
        if self.pass {
            words.line(text!(
                "Once in the game, either player may skip a move.",
                "Один раз за игру любой из игроков может пропустить ход."
            ));
        }
        words
    }

    pub fn end_in_words(&self) -> Text {
        text!(
            "The game ends when {it}.",
            "Игра завершается, когда {it}.",
            it = self.condition(&self.end)
        )
    }

    pub fn winner_in_words(&self) -> Text {
        match &self.loses_if {
            None => text!(
                "Whoever ends it wins.",
                "Побеждает игрок, сделавший последний ход."
            ),
            Some(Condition::Const(true)) => {
                text!(
                    "Whoever ends it loses.",
                    "Игрок, сделавший последний ход, проигрывает."
                )
            }
            Some(condition) => text!(
                "Whoever ends it wins, but loses if {it}.",
                "Сделавший последний ход побеждает, но проигрывает, если {it}.",
                it = self.condition(condition)
            ),
        }
    }

    pub fn entry(&self, entry: &Entry) -> Text {
        let mut words = match &entry.action {
            Action::One(target, change, most) => {
                let place = match target {
                    Target::Any => Text::default(),
                    Target::Nth(index) => {
                        let number = index + 1;
                        text!("in heap {number}: ", "в куче {number}: ")
                    }
                    Target::Smaller => text!("in the smaller heap: ", "в меньшей куче: "),
                    Target::Larger => text!("in the larger heap: ", "в большей куче: "),
                };
                Text::join([place, self.change(change, most.as_ref())], "")
            }
            Action::All(changes) => text!(
                "in all heaps at once, in order: {all}",
                "во всех кучах сразу, по порядку: {all}",
                all = Text::join(changes.iter().map(|change| self.change(change, None)), "; ")
            ),
        };
        if let Some(condition) = &entry.condition {
            words.push(&text!(
                ", if {it}",
                ", если {it}",
                it = self.condition(condition)
            ));
        }
        words
    }

    fn change(&self, change: &Change, most: Option<&Number>) -> Text {
        let operand = |number: &Number| match number {
            Number::Const(value) => Text::same(value),
            Number::Var(Var::Other) if self.heaps == 2 => {
                text!(
                    "as many as the other heap has",
                    "столько, сколько в другой куче"
                )
            }
            Number::Var(Var::Heap) => text!("as many as it has", "столько, сколько в ней есть"),
            _ => text!("({it})", "({it})", it = self.number(number)),
        };
        let amount = match most {
            Some(most @ Number::Const(_)) => {
                text!(
                    "{a} to {b}",
                    "от {a} до {b}",
                    a = operand(&change.amount),
                    b = operand(most)
                )
            }
            Some(most) => {
                text!(
                    "{a} to ({b})",
                    "от {a} до ({b})",
                    a = operand(&change.amount),
                    b = self.number(most)
                )
            }
            None => operand(&change.amount),
        };
        let times = match (&change.amount, most) {
            (Number::Const(factor @ 0..), None) => TIMES.count(*factor as u64),
            _ => text!("{amount}", "{amount} раз", amount),
        };
        let en = amount.en();
        let ru = times.ru();
        let stones = match (&change.amount, most) {
            (Number::Const(count @ 0..), None) if !self.negative => STONES.count(*count as u64),
            _ => amount.clone(),
        };
        let stones = stones.ru();
        match change.kind {
            Kind::Add => text!("add {en}", "добавить {stones}"),
            Kind::Take => text!("take {en}", "убрать {stones}"),
            Kind::Multiply => text!("multiply by {en}", "увеличить в {ru}"),
            Kind::DivideDown => text!(
                "divide by {en}, rounding down",
                "уменьшить в {ru}, округляя вниз"
            ),
            Kind::DivideUp => text!(
                "divide by {en}, rounding up",
                "уменьшить в {ru}, округляя вверх"
            ),
            Kind::DivideExactly => {
                text!(
                    "divide by {en}, when it divides",
                    "уменьшить в {ru}, когда делится нацело"
                )
            }
            Kind::Set => text!(
                "make it {amount}",
                "сделать количество камней равным {amount}",
                amount
            ),
        }
    }

    /// Every Russian name is neuter, so that the words after it need no
    /// gender.
    pub fn number(&self, number: &Number) -> Text {
        match number {
            Number::Const(value) => Text::same(value),
            Number::Var(Var::Goal) | Number::Call(..) => Text::same(number),
            Number::Var(Var::New) => text!("the new size", "количество камней после хода"),
            Number::Var(var) if self.heaps == 1 && *var != Var::Other => {
                text!("the heap", "количество камней")
            }
            Number::Var(Var::Heap) => text!("this heap", "количество камней в этой куче"),
            Number::Var(Var::Other) if self.heaps == 2 => {
                text!("the other heap", "количество камней в другой куче")
            }
            Number::Var(Var::Other) => {
                text!(
                    "the other heaps' total",
                    "суммарное количество камней в остальных кучах"
                )
            }
            Number::Var(Var::Sum) => text!("the heaps' total", "суммарное количество камней"),
            Number::Var(Var::Product) => {
                text!("the heaps' product", "произведение количеств камней")
            }
            Number::Var(Var::Min) => text!("the smallest heap", "количество камней в меньшей куче"),
            Number::Var(Var::Max) => text!("the largest heap", "количество камней в большей куче"),
            Number::Var(Var::Nth(index)) => {
                let number = index + 1;
                text!("heap {number}", "количество камней в куче {number}")
            }
            Number::Op(op, operands) => {
                let [left, right] = operands.each_ref().map(|operand| match operand {
                    Number::Op(..) => text!("({it})", "({it})", it = self.number(operand)),
                    _ => self.number(operand),
                });
                Text::join([left, Text::same(op.sign()), right], " ")
            }
        }
    }

    pub fn condition(&self, condition: &Condition) -> Text {
        let joined = |parts: &[Condition], word: Text| {
            let parts = parts.iter().map(|part| match part {
                Condition::All(_) | Condition::Any(_) => {
                    text!("({it})", "({it})", it = self.condition(part))
                }
                _ => self.condition(part),
            });
            parts
                .reduce(|before, part| Text::join([before, word.clone(), part], " "))
                .unwrap_or_default()
        };
        match condition {
            Condition::Const(true) => text!("any move is made", "сделан любой ход"),
            Condition::Const(false) => text!("a player cannot move", "игрок не может сделать ход"),
            Condition::Prime(number) => {
                text!(
                    "{it} is prime",
                    "{it} — простое число",
                    it = self.number(number)
                )
            }
            Condition::Not(inner) => {
                text!(
                    "it is false that {it}",
                    "неверно, что {it}",
                    it = self.condition(inner)
                )
            }
            Condition::All(parts) => joined(parts, text!("and", "и")),
            Condition::Any(parts) => joined(parts, text!("or", "или")),
            Condition::Compare(left, relation, right) => self
                .divisibility(left, *relation, right)
                .unwrap_or_else(|| self.comparison(left, *relation, right)),
        }
    }

    fn divisibility(&self, left: &Number, relation: Relation, right: &Number) -> Option<Text> {
        let (Number::Op(Op::Remainder, operands), Relation::Equal | Relation::Unequal) =
            (left, relation)
        else {
            return None;
        };
        let it = self.number(&operands[0]);
        let is_equal = relation == Relation::Equal;
        Some(match (&operands[1], right) {
            (Number::Const(2), Number::Const(rest @ (0 | 1))) if (*rest == 0) == is_equal => {
                text!("{it} is even", "{it} чётное", it)
            }
            (Number::Const(2), Number::Const(0 | 1)) => text!("{it} is odd", "{it} нечётное", it),
            (Number::Const(by), Number::Const(0)) if is_equal => {
                text!("{it} is divisible by {by}", "{it} делится на {by}", it)
            }
            (Number::Const(by), Number::Const(0)) => {
                text!(
                    "{it} is not divisible by {by}",
                    "{it} не делится на {by}",
                    it
                )
            }
            _ => return None,
        })
    }

    fn comparison(&self, left: &Number, relation: Relation, right: &Number) -> Text {
        let link = match (
            relation,
            matches!(right, Number::Const(_) | Number::Var(Var::Goal)),
        ) {
            (Relation::Less, true) => text!("is less than", "менее"),
            (Relation::AtMost, true) => text!("is at most", "не более"),
            (Relation::Equal, true) => text!("is exactly", "равно"),
            (Relation::Unequal, true) => text!("is not", "не равно"),
            (Relation::AtLeast, true) => text!("is at least", "не менее"),
            (Relation::Greater, true) => text!("is more than", "более"),
            (_, false) => Text::same(relation.symbol()),
        };
        Text::join([self.number(left), link, self.number(right)], " ")
    }
}
