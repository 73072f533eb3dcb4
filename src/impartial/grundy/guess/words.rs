//! The conjectures, for people.

use super::Guess;
use crate::ground::{Text, parameter};

impl Guess {
    pub fn report(&self) -> Text {
        let Guess {
            fitted_to,
            checked_to,
            ..
        } = self;
        let losing = self.losing_formula();
        let value = self.value_formula();
        if losing.is_none() && value.is_none() {
            return self.why_there_is_none();
        }
        let mut report = match self
            .written(|notation| self.condition.as_ref().map(|it| notation.condition(it)))
        {
            Some(condition) => text!(
                "A conjecture, where {condition}:",
                "Гипотеза при {condition}:"
            ),
            None => text!("A conjecture:", "Гипотеза:"),
        };
        let losing = losing.map(|formula| match formula.as_str() {
            "true" => text!(
                "the player to move always loses",
                "ходящий всегда проигрывает"
            ),
            "false" => text!(
                "the player to move always wins",
                "ходящий всегда выигрывает"
            ),
            _ => text!(
                "the player to move loses exactly when {formula}",
                "ходящий проигрывает ровно тогда, когда {formula}"
            ),
        });
        let value =
            value.map(|formula| text!("the value is {formula}", "значение равно {formula}"));
        report.list(
            2,
            losing
                .into_iter()
                .chain(value)
                .collect::<Vec<_>>()
                .into_iter(),
        );
        report.line(text!(
            "It was fitted on numbers up to {fitted_to} and holds up to {checked_to}, but is not proved.",
            "Она подобрана по числам до {fitted_to} и верна до {checked_to}, но не доказана."
        ));
        report
    }

    /// The conjectures on one line.
    pub fn brief_report(&self) -> Text {
        let losing = self
            .losing_formula()
            .map(|it| text!("lost when {it}", "проигрыш при {it}"));
        let value = self
            .value_formula()
            .map(|it| text!("the value is {it}", "значение равно {it}"));
        if losing.is_none() && value.is_none() {
            return Text::join(self.why_there_is_none().lines(), " ");
        }
        let last = self.checked_to;
        text!(
            "a conjecture, checked up to {last}: {it}",
            "гипотеза, проверенная до {last}: {it}",
            it = Text::join(losing.into_iter().chain(value), "; ")
        )
    }

    fn why_there_is_none(&self) -> Text {
        let last = self.checked_to;
        if !self.is_out_of_reach {
            return text!(
                "No short formula fits the positions up to {last}.",
                "К позициям до {last} не подошла ни одна короткая формула."
            );
        }
        text!(
            "No formula was tried: the positions up to {last} are too few to check one.\n\
             Make the rule's numbers smaller, or go further with {upto}.",
            "Формула не подбиралась: позиций до {last} мало, чтобы её проверить.\n\
             Уменьшите числа в правиле или расширьте проверку: {upto}.",
            upto = parameter("upto")
        )
    }

    pub fn explanation(&self) -> Text {
        text!(
            "Formulas are built from remainders, differences, XORs, binary digits and the\n\
             like, the shortest first. One is kept if it fits the small positions, and then\n\
             holds on all the larger ones too. To prove it, show that no move leads from a\n\
             lost position to a lost one, and that every other position has such a move.",
            "Формулы строятся из остатков, разностей, XOR, двоичных цифр и тому подобного,\n\
             начиная с коротких. Остаётся та, что подошла к малым позициям и оказалась верна\n\
             на всех больших. Чтобы доказать её, покажите, что из проигрышной позиции нет\n\
             хода в проигрышную, а из любой другой такой ход есть."
        )
    }
}
