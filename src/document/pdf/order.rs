//! The order in which a page is read.
//!
//! The order of drawing is mostly right, but headers and text boxes are drawn out of turn. So a
//! page is divided at gutters with prose on both sides, and each column is read from the top down.
//! The order of drawing then tells the cells of a table, and any columns that were missed: only
//! they make a word processor go back up the page, and to the right.

use std::collections::BTreeMap;
use std::ops::Range;

use super::content::Glyph;
use super::lines::{self, PHRASE_GAP, Phrase, ROW_REACH, Row};
use crate::document::PAGE_BREAK;

/// Directions of writing that are within this many degrees count as one.
const ANGLE_STEP: f64 = 5.0;
/// How many places across the page are tried for a gutter.
const GUTTER_TRIES: usize = 400;
/// How many times a page is divided, at most. With the tries, this keeps the time linear.
const MAX_DEPTH: usize = 12;
/// A line of prose has at least this many ems of text.
const PROSE_EMS: f64 = 10.0;
/// How many lines of prose make a column. More are needed where both sides are drawn line by line,
/// since the wide spaces of justified text may fall one under another by chance.
const MIN_COLUMN_LINES: usize = 2;
const MIN_COLUMN_LINES_DRAWN_ACROSS: usize = 5;
/// Text this short may be a task's number in a box, which is drawn out of turn.
const LABEL_EMS: f64 = 2.0;
/// Two pages on a sheet lie at least this many ems apart.
const FOLD_EMS: f64 = 3.0;

/// The prevailing direction of writing comes first, and then side notes and watermarks.
pub fn page_text(glyphs: Vec<Glyph>) -> String {
    let mut by_angle: BTreeMap<i32, Vec<Glyph>> = BTreeMap::new();
    for glyph in glyphs {
        let step = (glyph.angle.to_degrees() / ANGLE_STEP)
            .round()
            .rem_euclid(360.0 / ANGLE_STEP);
        by_angle.entry(step as i32).or_default().push(glyph);
    }
    let mut directions: Vec<Vec<Glyph>> = by_angle.into_values().collect();
    directions.sort_by_key(|glyphs| std::cmp::Reverse(glyphs.len()));
    let mut text = String::new();
    for glyphs in directions {
        write_region(lines::phrases(glyphs).iter().collect(), 0, &mut text);
    }
    text
}

fn write_region(phrases: Vec<&Phrase>, depth: usize, text: &mut String) {
    let rows = lines::rows(phrases);
    let gutter = if depth < MAX_DEPTH {
        best_gutter(&rows)
    } else {
        None
    };
    let Some(gutter) = gutter else {
        write_column(phrases_of(&rows), depth, text);
        return;
    };
    let (left, right) = sides(&rows[gutter.rows.clone()], gutter.x);
    let is_fold = depth == 0 && gutter.rows.len() == rows.len() && are_two_pages(&left, &right);
    write_region(phrases_of(&rows[..gutter.rows.start]), depth + 1, text);
    write_region(left, depth + 1, text);
    if is_fold {
        text.push(PAGE_BREAK);
    }
    write_region(right, depth + 1, text);
    write_region(phrases_of(&rows[gutter.rows.end..]), depth + 1, text);
}

/// Writes rows from the top down. The part of a cell that lies beside the cell before it waits
/// until that one is written.
fn write_column(mut phrases: Vec<&Phrase>, depth: usize, text: &mut String) {
    phrases.sort_by_key(|phrase| phrase.turn);
    let mut in_place: Vec<&Phrase> = Vec::new();
    let mut waiting: BTreeMap<usize, Vec<&Phrase>> = BTreeMap::new();
    let mut rest = phrases.as_slice();
    while let [phrase, following @ ..] = rest {
        in_place.push(phrase);
        let is_beside = |next: &&&Phrase| {
            next.left > phrase.right
                && next.baseline < phrase.baseline + ROW_REACH * phrase.size.max(next.size)
        };
        let goes_up = following
            .first()
            .is_some_and(|next| starts_a_cell(phrase, next));
        let count = if goes_up && depth < MAX_DEPTH {
            following.iter().take_while(is_beside).count()
        } else {
            0
        };
        if count > 0 {
            waiting.insert(phrase.turn, following[..count].to_vec());
        }
        rest = &following[count..];
    }
    for row in lines::rows(in_place) {
        text.push_str(&row.text());
        text.push('\n');
        for cell in row
            .phrases
            .iter()
            .filter_map(|phrase| waiting.remove(&phrase.turn))
        {
            write_column(cell, depth + 1, text);
        }
    }
}

/// An exponent also goes up and to the right, but by less than a line, and without a gap.
fn starts_a_cell(before: &Phrase, phrase: &Phrase) -> bool {
    let rise = (before.baseline - phrase.baseline) / before.size;
    let gap = (phrase.left - before.right) / before.size;
    rise > 1.0 || (rise > 0.5 && gap > PHRASE_GAP)
}

/// An empty strip between two columns.
struct Gutter {
    x: f64,
    rows: Range<usize>,
    /// How many lines of prose the shorter column has.
    lines: usize,
    width: f64,
    /// Whether most rows are drawn straight from one side to the other.
    is_drawn_across: bool,
}

fn best_gutter(rows: &[Row]) -> Option<Gutter> {
    let span = span(&phrases_of(rows));
    let mut best: Option<Gutter> = None;
    for step in 1..GUTTER_TRIES {
        let x = span.start + (span.end - span.start) * step as f64 / GUTTER_TRIES as f64;
        let is_near = |phrase: &&Phrase| {
            let margin = PHRASE_GAP / 2.0 * phrase.size;
            (phrase.left - margin..phrase.right + margin).contains(&x)
        };
        let mut start = 0;
        for clear in rows.split(|row| row.phrases.iter().any(is_near)) {
            let gutter = Gutter::along(rows, start..start + clear.len(), x);
            start += clear.len() + 1;
            // Of the strips beside the same lines, the widest is taken: a narrow one may only
            // divide a column from the task numbers in its margin.
            let rank = |gutter: &Gutter| (gutter.lines, gutter.rows.len(), gutter.width);
            if gutter.as_ref().map(rank) > best.as_ref().map(rank) {
                best = gutter;
            }
        }
    }
    best.filter(|gutter| gutter.parts_columns(rows))
}

impl Gutter {
    /// Judges the strip at `x` along rows that leave it clear.
    fn along(all: &[Row], mut range: Range<usize>, x: f64) -> Option<Gutter> {
        let rows = &all[range.clone()];
        let prose_lines =
            |is_left: bool| rows.iter().filter(|row| has_prose(row, x, is_left)).count();
        let lines = prose_lines(true).min(prose_lines(false));
        if lines < MIN_COLUMN_LINES {
            return None;
        }
        let is_drawn_across = 2 * rows.iter().filter(|row| runs_across(row, x)).count() > lines;
        let (left, right) = sides(rows, x);
        if !is_drawn_across && mean_turn(&left) < mean_turn(&right) {
            range = without_surroundings(all, range, x);
        }
        let width = span(&right).start - span(&left).end;
        Some(Gutter {
            x,
            rows: range,
            lines,
            width,
            is_drawn_across,
        })
    }

    /// Columns are drawn one after the other, or else line by line. A table goes from side to side
    /// a cell at a time.
    fn parts_columns(&self, all: &[Row]) -> bool {
        let mut phrases = phrases_of(&all[self.rows.clone()]);
        phrases.retain(|phrase| phrase.ems() > LABEL_EMS);
        phrases.sort_by_key(|phrase| phrase.turn);
        let visits: Vec<_> = phrases
            .chunk_by(|a, b| (a.left < self.x) == (b.left < self.x))
            .collect();
        let is_tall = |visit: &&[&Phrase]| {
            visit[visit.len() - 1].baseline > visit[0].baseline + visit[0].size
        };
        if self.is_drawn_across {
            // Only the longer column's tail has more than a line.
            self.lines >= MIN_COLUMN_LINES_DRAWN_ACROSS && !visits.iter().rev().skip(1).any(is_tall)
        } else {
            visits.len() == 2 && are_drawn_together(&phrases, all)
        }
    }
}

/// Leaves out a header or a footer in two parts, and the last rows if they are drawn before or
/// after both columns.
fn without_surroundings(all: &[Row], mut range: Range<usize>, x: f64) -> Range<usize> {
    range.start += all[range.clone()]
        .iter()
        .take_while(|row| runs_across(row, x))
        .count();
    range.end -= all[range.clone()]
        .iter()
        .rev()
        .take_while(|row| runs_across(row, x))
        .count();
    let rows = &all[range.clone()];
    let (left, right) = sides(rows, x);
    let first_turn = left.first().map_or(0, |phrase| phrase.turn);
    let last_turn = right
        .iter()
        .map(|phrase| phrase.turn)
        .max()
        .unwrap_or(usize::MAX);
    let is_apart = |phrase: &&Phrase| !(first_turn..=last_turn).contains(&phrase.turn);
    range.end -= rows
        .iter()
        .rev()
        .take_while(|row| row.phrases.iter().all(is_apart))
        .count();
    range
}

fn has_prose(row: &Row, x: f64, is_left: bool) -> bool {
    let side = row
        .phrases
        .iter()
        .filter(|phrase| (phrase.left < x) == is_left);
    side.map(|phrase| phrase.ems()).sum::<f64>() >= PROSE_EMS
}

/// Whether only labels are drawn amid these phrases, which are in the order of drawing.
fn are_drawn_together(phrases: &[&Phrase], all: &[Row]) -> bool {
    let turns = phrases[0].turn..=phrases[phrases.len() - 1].turn;
    let is_amid = |phrase: &&Phrase| phrase.ems() > LABEL_EMS && turns.contains(&phrase.turn);
    phrases_of(all).into_iter().filter(is_amid).count() == phrases.len()
}

/// Whether the row has text on both sides of `x`, and is drawn all at once.
fn runs_across(row: &Row, x: f64) -> bool {
    let turns = || row.phrases.iter().map(|phrase| phrase.turn);
    let is_unbroken = turns().max() == turns().min().map(|first| first + row.phrases.len() - 1);
    let on_the_left = row.phrases.iter().filter(|phrase| phrase.left < x).count();
    is_unbroken && (1..row.phrases.len()).contains(&on_the_left)
}

/// Pages side by side lie far apart, and make a sheet that is wider than it is high.
fn are_two_pages(left: &[&Phrase], right: &[&Phrase]) -> bool {
    let (Some(top), Some(bottom)) = (left.first(), left.last()) else {
        return false;
    };
    let is_wide = span(right).end - span(left).start > bottom.baseline - top.baseline;
    is_wide && span(right).start - span(left).end > FOLD_EMS * top.size
}

fn phrases_of<'a>(rows: &[Row<'a>]) -> Vec<&'a Phrase> {
    rows.iter()
        .flat_map(|row| row.phrases.iter().copied())
        .collect()
}

fn sides<'a>(rows: &[Row<'a>], x: f64) -> (Vec<&'a Phrase>, Vec<&'a Phrase>) {
    phrases_of(rows)
        .into_iter()
        .partition(|phrase| phrase.left < x)
}

/// From the leftmost edge to the rightmost.
fn span(phrases: &[&Phrase]) -> Range<f64> {
    let left = phrases
        .iter()
        .map(|phrase| phrase.left)
        .fold(f64::INFINITY, f64::min);
    left..phrases
        .iter()
        .map(|phrase| phrase.right)
        .fold(f64::NEG_INFINITY, f64::max)
}

fn mean_turn(phrases: &[&Phrase]) -> f64 {
    phrases.iter().map(|phrase| phrase.turn as f64).sum::<f64>() / phrases.len() as f64
}
