//! Answers and explanations, for people.

use std::collections::BTreeSet;

use super::finding::Finding;
use super::formula::Formula;
use super::graph::Graph;
use super::heap_analysis::HeapAnalysis;
use super::period::{Period, Test};
use super::rule::Move;
use super::summary::Summary;
use super::sums::{Sum, Winning, value_after};
use crate::ground::{Player, Text, excerpt, listed, parameter, printable};
use crate::impartial::heaps::{SHOWN, STONES, binary_columns};

/// A heap with more moves than this is explained without its options.
const MAX_OPTIONS: usize = 100_000;
/// A rule is taken to split heaps if it can split one of this size.
const SAMPLE_HEAP: u64 = 200;
/// How many characters of a heap's size fit the label of a binary row.
const LABEL_DIGITS: usize = 7;
/// How many values of a period an explanation lists.
const PERIOD_SHOWN: usize = 24;
/// How many positions of a graph an explanation derives.
const POSITIONS_SHOWN: usize = 4 * SHOWN;
/// How many values a row of the table holds.
const IN_A_ROW: u64 = 10;

pub fn definition() -> Text {
    text!(
        "A position's value is the mex of its options: the least number that is not the\n\
         value of a position one move away. The player to move loses exactly at 0.",
        "Значение позиции — это mex: наименьшее число, которого нет среди значений\n\
         позиций, куда можно пойти. Ходящий проигрывает ровно при значении 0."
    )
}

pub fn mex_line(name: &str, options: impl Iterator<Item = u128>, value: u128) -> Text {
    let options: BTreeSet<_> = options.collect();
    Text::same(format!(
        "g({name}) = mex{{{}}} = {value}",
        listed(options, ", ", SHOWN)
    ))
}

pub fn winner(player: Player) -> Text {
    match player {
        Player::First => text!("The first player wins", "Выигрывает первый игрок"),
        Player::Second => text!("The second player wins", "Выигрывает второй игрок"),
    }
}

fn winning_move(found: &Winning) -> Text {
    let heap = found.heap;
    let leaves = listed(&found.leaves, " + ", 2);
    let stones = STONES.count(found.take);
    match (found.take, found.leaves.len()) {
        (0, _) => text!(
            "split heap {heap} into {leaves}",
            "разделить кучу {heap} на {leaves}"
        ),
        (_, 0) => text!(
            "take {stones} from heap {heap}, leaving nothing",
            "взять {stones} из кучи {heap}, ничего не оставив",
            stones
        ),
        _ => text!(
            "take {stones} from heap {heap}, leaving {leaves}",
            "взять {stones} из кучи {heap}, оставив {leaves}",
            stones
        ),
    }
}

fn verdict(sum: &Sum) -> Text {
    let who = winner(sum.winner);
    match (&sum.values, sum.grundy) {
        (Some(values), Some(total)) if values.len() > 1 => {
            let values = listed(values, " ", SHOWN);
            text!(
                "{who}: the values are {values}, and their XOR is {total}",
                "{who}: значения куч — {values}, их XOR равен {total}",
                who
            )
        }
        (_, Some(total)) => {
            text!(
                "{who}: the heap's value is {total}",
                "{who}: значение кучи равно {total}",
                who
            )
        }
        _ => text!(
            "{who} when the last move loses",
            "{who}, если последний ход проигрывает",
            who
        ),
    }
}

pub fn summary(summary: &Summary) -> Text {
    let Summary {
        upto,
        last,
        max,
        max_at,
        sum,
        zeros,
    } = summary;
    text!(
        "g({upto}) = {last}; the largest value is {max}, first at heap {max_at}\n\
         the sum is {sum}; lost heaps: {zeros}",
        "g({upto}) = {last}; наибольшее значение {max}, впервые у кучи {max_at}\n\
         сумма {sum}; проигрышных куч: {zeros}"
    )
}

/// The verdict on a sum, and its winning moves under it.
pub fn with_moves(
    verdict: Text,
    moves: impl ExactSizeIterator<Item = Text>,
    has_more: bool,
) -> Text {
    let mut report = text!("{verdict}.", "{verdict}.", verdict);
    if moves.len() > 0 {
        report.line(text!("Winning moves:", "Выигрышные ходы:"));
        report.list(usize::MAX, moves);
    }
    if has_more {
        report.line(text!(
            "  … and more; raise {limit} to see them",
            "  … есть и другие; чтобы увидеть их, увеличьте {limit}",
            limit = parameter("limit")
        ));
    }
    report
}

pub fn misere_method() -> Text {
    text!(
        "When the last move loses, values do not add up by XOR, so every position was\n\
         searched. A player with no move has won. Any other position is won exactly\n\
         if some move leads to a lost one.",
        "Когда последний ход проигрывает, значения не складываются через XOR, поэтому\n\
         позиции перебраны. Кто не может ходить, тот выиграл. Любая другая позиция\n\
         выигрышна, только если из неё есть ход в проигрышную."
    )
}

pub fn why_zero_loses() -> Text {
    text!(
        "From 0 every move leads to another value, and from any other some move leads to 0.",
        "Из 0 любой ход ведёт к другому значению, а из любого другого есть ход в 0."
    )
}

/// The values up to `last`: in the OEIS's format, or ten in a row under the number's last digit.
pub fn sequence_lines<'a>(
    name: &str,
    last: u64,
    is_bfile: bool,
    value: impl Fn(u64) -> u128 + 'a,
) -> Box<dyn Iterator<Item = String> + 'a> {
    if is_bfile {
        return Box::new((0..=last).map(move |heap| format!("{heap} {}", value(heap) as u64)));
    }
    let largest = (0..=last).map(&value).max().unwrap_or(0);
    let margin = last.to_string().len().max(name.chars().count());
    let width = largest.to_string().len().max(2) + 1;
    let digits: String = (0..IN_A_ROW.min(last + 1))
        .map(|digit| format!("{:>width$}", format!("+{digit}")))
        .collect();
    let rows = (0..=last).step_by(IN_A_ROW as usize).map(move |first| {
        let heaps = first..=last.min(first + IN_A_ROW - 1);
        let values: String = heaps
            .map(|heap| format!("{:>width$}", value(heap)))
            .collect();
        format!("{first:>margin$} │{values}")
    });
    Box::new(
        [format!("{name:>margin$} │{digits}")]
            .into_iter()
            .chain(rows),
    )
}

impl HeapAnalysis {
    /// The answer about a sum, on one line.
    pub fn brief_report(&self) -> Option<Text> {
        let Finding::Sum(sum) = &self.finding else {
            return None;
        };
        let first = sum.moves.first().map(winning_move);
        Some(Text::join([verdict(sum)].into_iter().chain(first), "; "))
    }

    /// The answer in words, unless it is a table.
    pub fn report(&self) -> Option<Text> {
        Some(match &self.finding {
            Finding::Sum(sum) => with_moves(
                verdict(sum),
                sum.moves.iter().map(winning_move),
                sum.more_moves,
            ),
            Finding::Summary(figures) => summary(figures),
            Finding::Period {
                period: Some(period),
                preperiod: Some(from),
                computed,
                ..
            } => text!(
                "Period {period} from heap {from} on, proved by the values up to heap {computed}.",
                "Период {period} начиная с кучи {from}; доказан по значениям до кучи {computed}."
            ),
            Finding::Period { computed, .. } => text!(
                "No period is proved up to heap {computed}; {upto} or {budget} goes further.",
                "До кучи {computed} период не доказан; дальше — с {upto} или {budget}.",
                upto = parameter("upto"),
                budget = parameter("budget")
            ),
            Finding::Table { .. } => return None,
        })
    }

    /// The lines of the table, if that is the answer.
    pub fn table(&self) -> Option<Box<dyn Iterator<Item = String> + '_>> {
        let Finding::Table { upto, is_bfile } = self.finding else {
            return None;
        };
        Some(sequence_lines("n", upto, is_bfile, |heap| {
            self.sequence.value(heap)
        }))
    }

    /// How the values follow from the rule, and the answer from the values.
    pub fn explanation(&self) -> Text {
        match &self.finding {
            Finding::Sum(
                sum @ Sum {
                    values: Some(values),
                    ..
                },
            ) => self.explain_sum(sum, values),
            Finding::Sum(_) => misere_method(),
            Finding::Table { upto: last, .. } | Finding::Summary(Summary { upto: last, .. }) => {
                self.derivations(0..=*last.min(&(SHOWN as u64 - 1)))
            }
            Finding::Period {
                period,
                preperiod,
                computed,
                ..
            } => self.explain_period(
                period
                    .zip(*preperiod)
                    .map(|(length, from)| Period { length, from }),
                *computed,
            ),
        }
    }

    fn derivations(&self, heaps: impl Iterator<Item = u64>) -> Text {
        let mut text = definition();
        let mut sample_moves = self.sequence.rule.moves(SAMPLE_HEAP);
        if sample_moves.any(|found| found.leaves[0] > 0) {
            text.line(text!(
                "A move that leaves two heaps has the XOR of their values.",
                "Если ход оставляет две кучи, берётся XOR их значений."
            ));
        }
        text.line(Text::default());
        let lines: Vec<_> = heaps.map(|heap| self.derivation(heap)).collect();
        text.list(SHOWN, lines.into_iter());
        text
    }

    fn derivation(&self, heap: u64) -> Text {
        let sequence = &self.sequence;
        let value = self.sequence.value(heap);
        let moves: Vec<Move> = sequence.rule.moves(heap).take(MAX_OPTIONS + 1).collect();
        if moves.len() <= MAX_OPTIONS {
            let options = moves.iter().map(|&found| value_after(sequence, found));
            return mex_line(&heap.to_string(), options, value);
        }
        match (sequence.formula(), sequence.period) {
            (Some(formula), _) => text!(
                "g({heap}) = {value}, as {why}",
                "g({heap}) = {value}, так как {why}",
                why = formula.in_words()
            ),
            (_, Some(period)) => {
                let same = period.reduce(heap);
                let Period { length, from } = period;
                text!(
                    "g({heap}) = g({same}) = {value}, by the period {length} from heap {from}",
                    "g({heap}) = g({same}) = {value} по периоду {length} с кучи {from}"
                )
            }
            _ => text!(
                "g({heap}) = {value}, the mex of too many options to list",
                "g({heap}) = {value}; ходов слишком много, чтобы их перечислить"
            ),
        }
    }

    fn explain_sum(&self, sum: &Sum, values: &[u128]) -> Text {
        let heaps: BTreeSet<_> = sum.heaps.iter().copied().take(SHOWN).collect();
        let mut text = self.derivations(heaps.into_iter());
        let total = sum.grundy.unwrap_or(0);
        let rows = sum.heaps.iter().zip(values).map(|(heap, &value)| {
            let size = excerpt(&heap.to_string(), LABEL_DIGITS);
            Some((Text::same(format!("g({size})")), value.try_into().ok()?))
        });
        // A value past 64 bits has no row, and then no table is shown.
        if let Some(rows) = rows.collect::<Option<Vec<_>>>()
            && rows.len() > 1
        {
            text.paragraph(text!(
                "Several heaps have the XOR of their values:",
                "Значение нескольких куч — XOR их значений:"
            ));
            text.line(binary_columns(&rows, Text::same("XOR"), |bit| {
                ((total >> bit) & 1) as usize
            }));
        }
        text.paragraph(match sum.moves.first() {
            Some(found) => {
                let heap = found.heap;
                let value = values[found.heap - 1];
                let wanted = value ^ total;
                text!(
                    "A winning move makes the whole 0: the first one takes heap {heap} from value \
                     {value} to {wanted}.",
                    "Выигрышный ход обнуляет итог: первый из них меняет значение кучи {heap} с \
                     {value} на {wanted}."
                )
            }
            None => why_zero_loses(),
        });
        text
    }

    fn explain_period(&self, period: Option<Period>, computed: u64) -> Text {
        let mut text = match Test::of(&self.sequence.rule) {
            Some(Test::Subtraction { most_taken: t }) => text!(
                "A move takes {t} at most, so {t} values in a row settle the next. Once so many\n\
                 come again, all the later ones do.",
                "Ход берёт не больше {t}, поэтому столько значений подряд определяют следующее.\n\
                 Если они повторились, повторятся и все дальнейшие."
            ),
            Some(Test::GuySmith { most_taken: t }) => text!(
                "Guy and Smith's theorem: if g(n+p) = g(n) for e ≤ n < 2e+p+{t}, with e ≥ 1, \
                 then\nit holds for all n ≥ e. In any later split, the larger part is far enough\n\
                 on to be shortened by p.",
                "Теорема Гая и Смита: если g(n+p) = g(n) при e ≤ n < 2e+p+{t}, где e ≥ 1, то это\n\
                 верно для всех n ≥ e. Дальше при любом делении кучи большую часть можно\n\
                 уменьшить на p, не меняя значения."
            ),
            None => Text::default(),
        };
        text.paragraph(match period {
            Some(Period { length, from }) => {
                let values = listed(
                    (from..from + length).map(|heap| self.sequence.value(heap)),
                    " ",
                    PERIOD_SHOWN,
                );
                text!(
                    "With p = {length} and e = {from}, the values match up to heap {computed}. \
                     The period:\n  {values}",
                    "При p = {length} и e = {from} значения совпадают до кучи {computed}. \
                     Период:\n  {values}"
                )
            }
            None => text!(
                "No p and e have enough matches up to heap {computed}.",
                "До кучи {computed} ни для каких p и e совпадений не хватает."
            ),
        });
        text
    }
}

impl Formula {
    fn in_words(self) -> Text {
        match self {
            Formula::Nim => Text::same("g(n) = n"),
            Formula::Half => Text::same("g(2k) = k, g(2k+1) = g(k)"),
            Formula::Lasker => {
                text!(
                    "g(n) = n with 4k+3 and 4k+4 swapped",
                    "g(n) = n, но 4k+3 и 4k+4 меняются местами"
                )
            }
            Formula::PowersOfTwo => Text::same("g(n) = n mod 3"),
            Formula::Range(least, most) => Text::same(format!(
                "g(n) = ⌊(n mod {}) / {least}⌋",
                u128::from(least) + u128::from(most)
            )),
        }
    }
}

impl Graph {
    /// Shows each of the first positions' values as the mex of its options.
    pub fn explain(&self, values: &[u32]) -> Text {
        let mut text = definition();
        let line = |position: usize| {
            let options = self.moves[position]
                .iter()
                .map(|&to| values[to as usize].into());
            mex_line(
                &printable(&self.names[position]),
                options,
                values[position].into(),
            )
        };
        text.line(Text::default());
        text.list(POSITIONS_SHOWN, (0..values.len()).map(line));
        text
    }
}
