//! An analysis in words and as a picture, whichever kind of answer it holds.

use super::Analysis;
use super::analysis::Answer;
use super::positions::Position;
use super::subject::Allowance;
use super::words;
use crate::ground::{Lang, Text, Work};
use crate::scene::Drawing;

/// Beside a guess, a table with more positions than this is only a range to check, and is not shown.
const MAX_CELLS_BESIDE_A_GUESS: u64 = 1000;
/// An answer with no table of its own is drawn with one that goes this far, by its width.
const LASTS_DRAWN: [u64; 4] = [200, 40, 8, 2];
const MILLISECONDS_TO_DRAW: u64 = 2000;

impl Analysis {
    /// The answer in words, or the table of values.
    pub fn report(&self) -> Text {
        let lines = self.table().into_iter().flatten().map(Text::same);
        Text::join(
            self.heading().into_iter().chain(lines).chain(self.ending()),
            "\n",
        )
    }

    /// The words that stand above the table, or that are the whole answer.
    pub(crate) fn heading(&self) -> Option<Text> {
        match &self.answer {
            Answer::Heaps(heaps) => heaps.report(),
            Answer::Sum(sum) => Some(sum.report()),
            Answer::Summary(summary) => Some(words::summary(summary)),
            Answer::Losing(losing) => Some(losing.heading()),
            Answer::Table(_) | Answer::Nothing {} => None,
        }
    }

    /// The lines of the table, if there is one. They are made one by one, as there may be millions.
    pub(crate) fn table(&self) -> Option<Box<dyn Iterator<Item = String> + '_>> {
        let is_shown = |cells: u64| self.guess.is_none() || cells <= MAX_CELLS_BESIDE_A_GUESS;
        match &self.answer {
            Answer::Heaps(heaps) if is_shown(heaps.last_plotted()) => heaps.table(),
            Answer::Table(table) if is_shown(table.values.len() as u64) => Some(table.lines()),
            Answer::Losing(losing) => Some(Box::new(losing.lines())),
            _ => None,
        }
    }

    /// The words that stand below the table.
    pub(crate) fn ending(&self) -> Option<Text> {
        self.guess.as_ref().map(|guess| guess.report())
    }

    /// The answer on one line, unless it is a table.
    pub(crate) fn brief_report(&self) -> Text {
        match &self.answer {
            Answer::Heaps(heaps)
                if self.guess.is_none()
                    && let Some(brief) = heaps.brief_report() =>
            {
                brief
            }
            Answer::Sum(sum) if self.guess.is_none() || self.is_proved.is_some() => {
                sum.brief_report()
            }
            Answer::Nothing {} if let Some(guess) = &self.guess => guess.brief_report(),
            _ => Text::join(self.report().lines(), "; "),
        }
    }

    /// How the values follow from the rule, and the answer from the values.
    pub fn explanation(&self) -> Text {
        let own = match &self.answer {
            Answer::Heaps(heaps) => Some(heaps.explanation()),
            Answer::Sum(sum) => (!sum.is_conjectured).then(|| sum.explanation()),
            Answer::Table(table) => Some(table.explanation()),
            Answer::Summary(_) => Some(words::definition()),
            Answer::Losing(losing) => Some(losing.explanation()),
            Answer::Nothing {} => None,
        };
        Text::join(
            own.into_iter()
                .chain(self.guess.as_ref().map(|it| it.explanation())),
            "\n\n",
        )
    }

    /// A plot of the values, or a heat map if a position has several numbers. It goes up to the
    /// last position that was asked about, or through two periods.
    pub fn drawing(&self, lang: Lang) -> Drawing {
        match &self.answer {
            Answer::Heaps(heaps) => heaps.drawing(lang),
            Answer::Table(table) => table.drawing(&self.rule(), lang),
            Answer::Losing(losing) => losing.drawing(&self.rule(), lang),
            Answer::Summary(summary) => self.small_table(Some(summary.upto), lang),
            Answer::Sum(sum) => {
                let largest = |position: &Position| match position {
                    Position::Number(number) => Some(*number as u64),
                    Position::Numbers(numbers) => numbers.iter().map(|&it| it as u64).max(),
                    Position::Name(_) => None,
                };
                self.small_table(sum.heaps.iter().filter_map(largest).max(), lang)
            }
            Answer::Nothing {} => self.small_table(None, lang),
        }
    }

    /// Draws the first positions, for an answer that kept no table.
    fn small_table(&self, wanted: Option<u64>, lang: Lang) -> Drawing {
        let most = LASTS_DRAWN[self.subject.width().min(LASTS_DRAWN.len()) - 1];
        let work = &Work::unwatched(1);
        let allowance = Allowance {
            seconds: 10,
            milliseconds: Some(MILLISECONDS_TO_DRAW),
            work,
        };
        match self
            .subject
            .table(wanted.unwrap_or(most).min(most), allowance)
        {
            Ok(table) => table.drawing(&self.rule(), lang),
            Err(refusal) => {
                let mut drawing = Drawing::new(720.0, 20.0);
                drawing.caption(refusal.message().get(lang));
                drawing
            }
        }
    }
}
