//! Marks a class's answers.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Variants;
use super::answer_table::{Columns, Row, table_of};
use crate::ground::{Refusal, Text, guarded, listed, printable, quote, unguarded};
use crate::stones::teach::numbers_in;

/// A class's marks.
pub struct Marks {
    /// A row that cannot be marked does not stop the others.
    pub pupils: Vec<Result<PupilMarks, Refusal>>,
    /// The cells that count as wrong, but may have been changed by the spreadsheet.
    pub warnings: Vec<Text>,
    numbers: Vec<u32>,
    separator: u8,
}

/// One pupil's marks.
#[derive(Serialize)]
pub struct PupilMarks {
    pupil: String,
    /// `None` for a pupil who handed in nothing.
    variant: Option<u64>,
    marks: Vec<bool>,
    points: usize,
}

/// Whether an answer is right; `None` for a wrong one that a spreadsheet may have spoilt, as it
/// makes a date of 7.12 and a fraction of 7,10.
fn is_right(answer: &str, key: &[i64]) -> Option<bool> {
    let whole = answer
        .split_once(['.', ','])
        .filter(|(_, rest)| key.len() == 1 && rest.bytes().all(|it| it == b'0'));
    if numbers_in(whole.map_or(answer, |(whole, _)| whole)).ok()? == key {
        return Some(true);
    }
    let digits = |text: &str| {
        text.replace(|c: char| !c.is_ascii_digit(), "")
            .trim_end_matches('0')
            .to_owned()
    };
    (key.len() == 1 || digits(answer) != digits(&listed(key, "", usize::MAX))).then_some(false)
}

impl Variants {
    /// Marks a table of pupils, their variants and their answers.
    pub(crate) fn mark(&self, text: &str) -> Result<Marks, Refusal> {
        let numbers: Vec<_> = self.variants[0]
            .lesson
            .questions
            .iter()
            .map(|it| it.number)
            .collect();
        let (separator, columns, rows) = table_of(text, &numbers)?;
        let mut warnings = Vec::new();
        let marked = |row: &Row| {
            self.mark_row(row, &columns, &mut warnings)
                .map_err(|it| it.at_line(row.line))
        };
        let pupils = rows.iter().map(marked).collect();
        Ok(Marks {
            pupils,
            warnings,
            numbers,
            separator,
        })
    }

    fn mark_row(
        &self,
        row: &Row,
        columns: &Columns,
        warnings: &mut Vec<Text>,
    ) -> Result<PupilMarks, Refusal> {
        let pupil = unguarded(&row.joined(&columns.pupil)).to_owned();
        let of_the_pupil = |refusal: Refusal| refusal.within(quote(&pupil));
        let is_stray = |&at: &usize| {
            at > columns.variant
                && !row.cells[at].is_empty()
                && columns.is_named.get(at) != Some(&true)
        };
        if let Some(at) = (0..row.cells.len()).find(is_stray) {
            return Err(of_the_pupil(text!(
                "{cell} is in no column; put an answer of several numbers in one cell, with spaces between them",
                "{cell} не попадает ни в один столбец; ответ из нескольких чисел пишите в одной ячейке через пробел",
                cell = quote(&row.cells[at])
            ).into()));
        }
        let answers: Vec<_> = columns.answers.iter().map(|it| row.joined(it)).collect();
        let written = row.joined(&[columns.variant]);
        if written.is_empty() && answers.iter().all(String::is_empty) {
            return Ok(PupilMarks {
                pupil,
                variant: None,
                marks: vec![false; answers.len()],
                points: 0,
            });
        }
        let count = self.variants.len();
        let bare = written.trim_start_matches(|c: char| c.is_alphabetic() || " №.".contains(c));
        let number = bare
            .trim_end_matches(".0")
            .trim_end_matches(",0")
            .parse::<usize>()
            .ok();
        let Some(variant) = number.and_then(|number| self.variants.get(number.checked_sub(1)?))
        else {
            let wanted = text!("a variant from 1 to {count}", "вариант от 1 до {count}");
            return Err(of_the_pupil(Refusal::expected(wanted, quote(&written))));
        };
        let line = row.line;
        if pupil.is_empty() {
            warnings.push(text!(
                "line {line} has no name",
                "в строке {line} нет имени"
            ));
        }
        let mut marks = Vec::new();
        for (question, answer) in variant.lesson.questions.iter().zip(&answers) {
            let mark = is_right(answer, question.values());
            if mark.is_none() {
                let key = listed(question.values(), " ", usize::MAX);
                warnings.push(text!(
                    "line {line}, {title}: {answer} counts as wrong, where the key is {key}; see that the spreadsheet has not changed it",
                    "строка {line}, {title}: ответ {answer} не засчитан (верно {key}); проверьте, не изменила ли его таблица",
                    title = question.title,
                    answer = quote(answer)
                ));
            }
            marks.push(mark == Some(true));
        }
        let points = marks.iter().filter(|it| **it).count();
        Ok(PupilMarks {
            pupil,
            variant: Some(variant.number),
            marks,
            points,
        })
    }
}

impl Marks {
    /// The headings, and then each marked pupil's row. A mark is written as `signs` has it.
    fn cells(&self, headings: [&str; 3], signs: [&str; 2]) -> Vec<Vec<String>> {
        let [pupil, variant, points] = headings.map(String::from);
        let numbers = self.numbers.iter().map(u32::to_string);
        let mut rows = vec![
            [pupil, variant]
                .into_iter()
                .chain(numbers)
                .chain([points])
                .collect(),
        ];
        for marked in self.pupils.iter().flatten() {
            let mut row = vec![printable(&marked.pupil), listed(marked.variant, "", 1)];
            row.extend(
                marked
                    .marks
                    .iter()
                    .map(|&mark| signs[usize::from(mark)].to_owned()),
            );
            row.push(marked.points.to_string());
            rows.push(row);
        }
        rows
    }

    /// The marks as a table for people.
    pub fn report(&self) -> Text {
        let aligned = |headings| {
            let rows = self.cells(headings, ["−", "+"]);
            let width = |at: usize| rows.iter().map(|row| row[at].width()).max().unwrap_or(0);
            let widths: Vec<_> = (0..rows[0].len()).map(width).collect();
            let line = |row: &Vec<String>| {
                let others = row
                    .iter()
                    .zip(&widths)
                    .skip(1)
                    .map(|(cell, width)| format!("  {cell:>width$}"));
                row[0].clone()
                    + &" ".repeat(widths[0] - row[0].width())
                    + &others.collect::<String>()
            };
            listed(rows.iter().map(line), "\n", usize::MAX)
        };
        Text::new(
            aligned(["pupil", "variant", "points"]),
            aligned(["ученик", "вариант", "баллы"]),
        )
    }

    /// The marks as CSV, with the separator of the answers' file, so that the same spreadsheet opens
    /// it. The byte order mark tells Excel that it is UTF-8.
    pub fn csv(&self) -> csv::Result<Vec<u8>> {
        let mut bytes = "\u{feff}".as_bytes().to_vec();
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.separator)
            .from_writer(&mut bytes);
        for row in self.cells(["pupil", "variant", "points"], ["0", "1"]) {
            writer.write_record(row.iter().map(|cell| guarded(cell)))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    }
}
