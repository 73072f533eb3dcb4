//! Sums, tables and lost positions, for people.

use super::sum::{Derivation, Winning};
use super::table::position_at;
use super::{Losing, Position, Sum, Table};
use crate::ground::{Text, excerpt, listed};
use crate::impartial::grundy::words::{self, definition, mex_line};
use crate::impartial::heaps::{SHOWN, binary_columns};

/// How many characters of a position fit the label of a binary row.
const LABEL_LENGTH: usize = 8;
/// A list of lost positions is wrapped at this width.
const COLUMNS: usize = 79;

/// `g(6,8)`'s inside: a position with no brackets of its own.
fn bare(position: &Position) -> String {
    match position {
        Position::Numbers(numbers) => listed(numbers, ",", usize::MAX),
        _ => position.to_string(),
    }
}

fn result(positions: &[Position]) -> Text {
    match positions {
        [] => text!("nothing", "ничего"),
        _ => Text::same(listed(positions, " + ", usize::MAX)),
    }
}

/// The definition of a value, and each of these positions as the mex of its options.
fn derived(derivations: &[Derivation]) -> Text {
    let mut text = definition();
    let mut examples = derivations.iter().flat_map(|it| &it.examples);
    if examples.any(|(result, _)| result.len() > 1) {
        text.line(text!(
            "A move that leaves several positions has the XOR of their values.",
            "Если ход оставляет несколько позиций, берётся XOR их значений."
        ));
    }
    let line = |Derivation {
                    position,
                    value,
                    options,
                    ..
                }: &Derivation| {
        let position = bare(position);
        match options {
            Some(options) => mex_line(&position, options.iter().copied(), *value),
            None => text!(
                "g({position}) = {value}, the mex of too many options to list",
                "g({position}) = {value}; ходов слишком много, чтобы их перечислить"
            ),
        }
    };
    text.line(Text::default());
    text.list(SHOWN, derivations.iter().map(line));
    text
}

impl Sum {
    fn verdict(&self) -> Text {
        let mut who = words::winner(self.winner);
        if self.is_conjectured {
            who = text!(
                "{who}, if the conjecture holds",
                "{who}, если верна гипотеза",
                who
            );
        }
        match (&self.values, self.grundy) {
            (Some(values), Some(total)) if values.len() > 1 => {
                let values = listed(values, " ", SHOWN);
                text!(
                    "{who}: the values are {values}, and their XOR is {total}",
                    "{who}: значения позиций — {values}, их XOR равен {total}",
                    who
                )
            }
            (_, Some(total)) => text!(
                "{who}: the position's value is {total}",
                "{who}: значение позиции равно {total}",
                who
            ),
            _ if self.is_misere => text!(
                "{who}; the last move loses",
                "{who}; последний ход проигрывает",
                who
            ),
            _ => who,
        }
    }

    fn winning_move(&self, found: &Winning) -> Text {
        let from = &self.heaps[found.heap - 1];
        let change = match &found.leaves[..] {
            [] => text!("leave nothing of {from}", "убрать {from} целиком"),
            leaves => text!(
                "turn {from} into {to}",
                "из {from} получить {to}",
                to = result(leaves)
            ),
        };
        let number = found.heap;
        if self.heaps.len() == 1 {
            return change;
        }
        text!(
            "in position {number}, {change}",
            "в позиции {number} {change}",
            change
        )
    }

    /// The answer on one line.
    pub fn brief_report(&self) -> Text {
        let first = self.moves.first().map(|it| self.winning_move(it));
        Text::join([self.verdict()].into_iter().chain(first), "; ")
    }

    pub fn report(&self) -> Text {
        let moves = self.moves.iter().map(|it| self.winning_move(it));
        let mut report = words::with_moves(
            self.verdict(),
            moves,
            self.more_moves && !self.is_conjectured,
        );
        if self.more_moves && self.is_conjectured {
            report.line(text!(
                "Not every move was tried, so winning moves may be missing.",
                "Проверены не все ходы, поэтому какие-то выигрышные могут быть не названы."
            ));
        }
        report
    }

    pub fn explanation(&self) -> Text {
        let (Some(values), Some(total), Some(first)) =
            (&self.values, self.grundy, self.derivations.first())
        else {
            return words::misere_method();
        };
        let mut text = derived(&self.derivations);
        if !first.examples.is_empty() {
            let from = &first.position;
            text.paragraph(text!("The moves from {from}:", "Ходы из {from}:"));
            let option = |(leaves, value): &(Vec<Position>, u128)| {
                text!(
                    "to {to}, of value {value}",
                    "в {to}, значение {value}",
                    to = result(leaves)
                )
            };
            text.list(SHOWN, first.examples.iter().take(SHOWN).map(option));
            if first.examples.len() > SHOWN {
                text.line(Text::same("  …"));
            }
        }
        if values.len() > 1 {
            let label =
                |position| Text::same(format!("g({})", excerpt(&bare(position), LABEL_LENGTH)));
            let rows: Vec<_> = self
                .heaps
                .iter()
                .zip(values)
                .map(|(position, &value)| (label(position), value as u64))
                .collect();
            text.paragraph(text!(
                "Several positions have the XOR of their values:",
                "Значение нескольких позиций — XOR их значений:"
            ));
            text.line(binary_columns(&rows, Text::same("XOR"), |bit| {
                ((total >> bit) & 1) as usize
            }));
        }
        text.paragraph(match self.moves.first() {
            Some(found) => {
                let from = &self.heaps[found.heap - 1];
                let value = values[found.heap - 1];
                let wanted = value ^ total;
                text!(
                    "A winning move makes the whole 0: the first takes {from} from value {value} to {wanted}.",
                    "Выигрышный ход обнуляет итог: первый меняет значение {from} с {value} на {wanted}."
                )
            }
            None => words::why_zero_loses(),
        });
        text
    }
}

/// `a=1, b=2`: which of the tables of two numbers this is, in a table of more.
pub fn slice_name(names: &[String], index: usize, last: u64) -> String {
    let fixed = &names[..names.len() - 2];
    let numbers = position_at(index, fixed.len(), last);
    let each = fixed
        .iter()
        .zip(numbers)
        .map(|(name, number)| format!("{name}={number}"));
    listed(each, ", ", usize::MAX)
}

impl Table {
    /// The lines of the table. They are made one by one, as there may be millions.
    pub fn lines(&self) -> Box<dyn Iterator<Item = String> + '_> {
        let [.., down, across] = &self.names[..] else {
            let value = |number: u64| self.values[number as usize].into();
            return words::sequence_lines(&self.names[0], self.last, self.is_bfile, value);
        };
        let side = self.side();
        let largest = self.values.iter().copied().max().unwrap_or(0);
        let width = u64::from(largest).max(self.last).to_string().len() + 1;
        let corner = format!("{down}\\{across}");
        let margin = corner.chars().count().max(self.last.to_string().len());
        let line = move |label: String, numbers: &mut dyn Iterator<Item = u32>| {
            let cells: String = numbers.map(|number| format!("{number:>width$}")).collect();
            format!("{label:>margin$} │{cells}")
        };
        let slices = self.values.chunks(side * side).enumerate();
        Box::new(slices.flat_map(move |(index, slice)| {
            let gap = (index > 0).then(String::new);
            let name = (self.names.len() > 2).then(|| slice_name(&self.names, index, self.last));
            let header = line(corner.clone(), &mut (0..side as u32));
            let rule = format!("{}┼{}", "─".repeat(margin + 1), "─".repeat(side * width));
            let rows = slice.chunks(side).enumerate();
            let rows =
                rows.map(move |(number, row)| line(number.to_string(), &mut row.iter().copied()));
            gap.into_iter()
                .chain(name)
                .chain([header, rule])
                .chain(rows)
        }))
    }

    pub fn explanation(&self) -> Text {
        derived(&self.derivations)
    }
}

impl Losing {
    /// How many positions are lost.
    pub fn heading(&self) -> Text {
        let last = self.last;
        let count = self.places.len();
        text!(
            "Positions up to {last} that the player to move loses: {count}",
            "Позиций до {last}, проигрышных для ходящего: {count}"
        )
    }

    /// The positions, as many on a line as fit.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let mut positions = self.positions().map(|it| it.to_string()).peekable();
        std::iter::from_fn(move || {
            let mut line = positions.next()?;
            while let Some(next) = positions.next_if(|next| line.len() + next.len() < COLUMNS) {
                line = line + " " + &next;
            }
            Some(line)
        })
    }

    pub fn explanation(&self) -> Text {
        if self.is_misere {
            words::misere_method()
        } else {
            definition()
        }
    }
}
