//! The strip of a range's starts and the grid of two heaps, as rows of shaded cells.

use super::{Names, span};
use crate::ground::{Lang, Text, Work};
use crate::stones::analysis::{Depth, Mark, Survey, marks};
use crate::stones::question::{Class, USUAL_PLIES};
use crate::stones::rules::{Fault, Position};

const WIDTH: usize = 78;
const MAX_STRIP_ROWS: usize = 4;
const GRID_ROWS: i64 = 10;

/// How a cell of a chart is coloured.
#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    /// A heading, or a game that is over.
    Plain,
    /// Decided in this many plies.
    Lasts(u32),
    Longer,
}

/// Writes a cell of a chart from its label and its shade, in whatever colours a front end has.
pub type Paint<'a> = &'a dyn Fn(&str, Shade) -> String;

/// A table of starts, coloured by how long the game lasts.
pub struct Chart {
    pub caption: Text,
    /// A label is as wide in one language as in the other.
    pub rows: Vec<Vec<(Text, Shade)>>,
}

fn cell(mark: Option<Mark>) -> (Text, Shade) {
    match mark.map(|mark| mark.length.filter(|&plies| plies <= USUAL_PLIES)) {
        Some(Some(plies)) => (Class::Lasts(plies).code(), Shade::Lasts(plies)),
        Some(None) => (Text::same("·"), Shade::Longer),
        None => (Text::default(), Shade::Plain),
    }
}

/// What the labels of the cells mean.
pub fn legend([first, second]: &Names) -> Text {
    text!(
        "W1, W2: {first} wins in one move, in two. L1, L2: {second} does. ·: a longer game.",
        "П1, П2 — {first} выигрывает за один ход, за два; В1, В2 — {second}; · — игра длиннее.",
        first,
        second
    )
}

impl Chart {
    pub fn all(survey: &Survey, work: &Work) -> Vec<Chart> {
        let strip = (survey.task.unknowns() == 1).then(|| Chart::strip(survey));
        // The grid goes beyond the task's own starts, where the rules need not make sense.
        let grid = (survey.task.rules.heaps == 2 && !survey.task.rules.has_unknown_goal())
            .then(|| Chart::grid(survey, work).ok().flatten());
        strip.into_iter().chain(grid.flatten()).collect()
    }

    /// The caption, and a line for each row.
    pub fn painted(self, paint: Paint) -> Text {
        let mut painted = self.caption;
        for row in self.rows {
            let cells = |lang| {
                let cells = row
                    .iter()
                    .map(|(label, shade)| paint(label.get(lang), *shade));
                cells.collect::<String>().trim_end().to_owned()
            };
            painted.line(Text::new(cells(Lang::En), cells(Lang::Ru)));
        }
        painted
    }

    /// Runs of starts of one class, with their ranges above.
    fn strip(survey: &Survey) -> Chart {
        let mut runs: Vec<(i64, i64, Mark)> = Vec::new();
        for (member, mark) in survey.marked_starts() {
            match runs.last_mut() {
                Some((_, last, earlier))
                    if *last + 1 == member.value && earlier.length == mark.length =>
                {
                    *last += 1;
                }
                _ => runs.push((member.value, member.value, mark)),
            }
        }
        let is_endless = survey.task.range.last.is_none() && survey.is_complete;
        let (mut rows, mut used): (Vec<Vec<_>>, _) = (Vec::new(), WIDTH);
        for (first, last, mark) in runs {
            let goes_on = is_endless && last == survey.last && mark.length.is_none();
            let range = if goes_on {
                format!("{first}…")
            } else {
                span(first, last)
            };
            let width = range.chars().count().max(2) + 2;
            if used + width > WIDTH {
                if rows.len() == 2 * MAX_STRIP_ROWS {
                    rows[2 * MAX_STRIP_ROWS - 2].push((Text::same("…"), Shade::Plain));
                    break;
                }
                rows.extend([vec![], vec![]]);
                used = 0;
            }
            used += width;
            let ((label, shade), top) = (cell(Some(mark)), rows.len() - 2);
            rows[top].push((text!("{range:^width$}", "{range:^width$}"), Shade::Plain));
            rows[top + 1].push((text!("{label:^width$}", "{label:^width$}", label), shade));
        }
        let name = survey.task.unknown_name();
        let caption = text!(
            "Who wins at each {name}:",
            "Кто выигрывает при каждом {name}:"
        );
        Chart { caption, rows }
    }

    /// The positions around the first start that is decided, but not at once.
    fn grid(survey: &Survey, work: &Work) -> Result<Option<Chart>, Fault> {
        let task = survey.task;
        let rules = &survey.task.rules;
        let decided = survey
            .marked_starts()
            .filter_map(|(member, mark)| Some((mark.length?, member)));
        let deepest = decided.min_by_key(|&(plies, _)| std::cmp::Reverse(plies));
        let Some(Ok(centre)) = deepest.map(|(_, member)| task.start(member.unknowns)) else {
            return Ok(None);
        };
        let [a, b, ..] = centre.heaps;
        let width = [a, b]
            .iter()
            .map(|heap| heap.saturating_add(30).to_string().len())
            .fold(2, usize::max)
            + 1
            + usize::from(rules.negative);
        let columns = (WIDTH / width - 1) as i64;
        let side = |centre: i64, count: i64| {
            let first = centre
                .saturating_sub(count / 3)
                .clamp(if rules.negative { i64::MIN } else { 0 }, i64::MAX - count);
            first..first + count
        };
        let down = side(a, GRID_ROWS);
        let across = side(b, columns);
        let mut going = Vec::new();
        for position in down
            .clone()
            .flat_map(|a| across.clone().map(move |b| Position::start(&[a, b])))
        {
            going.extend((!rules.is_over(&position)?).then_some(position));
        }
        let depth = Depth {
            plies: Some(USUAL_PLIES),
            blunder: false,
        };
        let marks = marks(
            rules,
            going.len(),
            |index| going[index],
            depth,
            task.budget,
            work,
        )?;
        let aligned = |(label, shade): (Text, Shade)| {
            (text!("{label:>width$}", "{label:>width$}", label), shade)
        };
        let heading = |label: String| aligned((Text::same(label), Shade::Plain));
        let mut header = vec![heading(String::new())];
        header.extend(across.clone().map(|b| heading(b.to_string())));
        let mut rows = vec![header];
        for a in down {
            let mut row = vec![heading(a.to_string())];
            for b in across.clone() {
                let index = going
                    .iter()
                    .position(|&position| position == Position::start(&[a, b]));
                row.push(aligned(cell(index.map(|index| marks[index]))));
            }
            rows.push(row);
        }
        let caption = text!(
            "Positions, with heap 1 down and heap 2 across:",
            "Позиции: куча 1 по вертикали, куча 2 по горизонтали:"
        );
        Ok(Some(Chart { caption, rows }))
    }
}
