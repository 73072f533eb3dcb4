//! Finds the pupils, their variants and their answers in a table as a spreadsheet saves it.

use crate::ground::{Refusal, Text, listed, quote, table};

const SEPARATORS: [u8; 3] = [b';', b'\t', b','];
/// How a word may begin in the heading of the pupils' names.
const PUPIL_WORDS: &str = "pupil name student surname first last participant учени учащ участ \
                           обуча школьни студент фамил имя фио ф.и";
/// The same for the heading of their variants.
const VARIANT_WORDS: &str = "var вар";
/// The same for a column in which the teacher, or a form, says something of an answer.
const MARKING_WORDS: &str = "score point mark total grade feedback comment check балл итог всего \
                             оцен отзыв коммент провер верно";

pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

/// Where each thing is in a row. A name or an answer may take several cells.
pub struct Columns {
    pub pupil: Vec<usize>,
    pub variant: usize,
    pub answers: Vec<Vec<usize>>,
    /// Whether each column has a heading. An answer that spills into one with none is a fault.
    pub is_named: Vec<bool>,
}

fn rows(text: &str, separator: u8) -> Vec<Row> {
    let text = table::unspaced(text, separator.into());
    let mut rows = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for record in table::reader(&text, separator).into_records().flatten() {
        // A record's place is before the empty lines that the reader skips.
        let place = record.position().map_or(counted, |it| it.byte() as usize);
        let start = text.len() - text[place..].trim_start_matches(['\r', '\n']).len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        let cells: Vec<_> = record.iter().map(|cell| cell.trim().to_owned()).collect();
        if cells.iter().any(|cell| !cell.is_empty()) && !cells[0].starts_with("```") {
            rows.push(Row { line, cells });
        }
    }
    rows
}

fn has_word(heading: &str, beginnings: &str) -> bool {
    let heading = heading.to_lowercase();
    heading
        .split(|c: char| !c.is_alphabetic() && c != '.')
        .any(|word| beginnings.split(' ').any(|it| word.starts_with(it)))
}

/// «ФИ» is whole, since «физика» begins with it too.
fn is_of_names(heading: &str) -> bool {
    has_word(heading, PUPIL_WORDS) || heading.to_lowercase() == "фи"
}

/// What stands before a heading's first number, and what after it.
fn around_the_number(heading: &str) -> (&str, &str) {
    let (before, rest) = heading.split_at(heading.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    (
        before,
        rest.trim_start_matches(|c: char| c.is_ascii_digit()),
    )
}

/// Whether a heading such as «20.12.2026» or «19–21» only starts with a question's number.
fn is_a_date_or_a_range(heading: &str) -> bool {
    let (_, after) = around_the_number(heading);
    let next = after.trim_start_matches(['.', '/', '-', '–', '—', ' ']);
    next.bytes().take_while(u8::is_ascii_digit).count() >= 2
}

/// The columns of one question's answer, out of those that bear its number. Several are joined
/// only if they are headed alike, as «20.1» and «20.2» are.
fn answer_columns(header: &Row, mut columns: Vec<usize>) -> Result<Vec<usize>, Refusal> {
    if columns.len() < 2 {
        return Ok(columns);
    }
    let headings = Text::join(columns.iter().map(|&at| quote(&header.cells[at])), ", ");
    columns.retain(|&at| {
        !has_word(&header.cells[at], MARKING_WORDS) && !is_a_date_or_a_range(&header.cells[at])
    });
    let shape = |at: usize| {
        let (before, after) = around_the_number(&header.cells[at]);
        (before, after.is_empty())
    };
    if columns.is_empty() || columns.iter().any(|&at| shape(at) != shape(columns[0])) {
        let reason = text!(
            "it is not clear which of the columns {headings} has the answer; rename the others",
            "непонятно, в каком из столбцов {headings} ответ; переименуйте остальные",
            headings
        );
        return Err(Refusal::from(reason).at_line(header.line));
    }
    Ok(columns)
}

/// The first run of digits in a cell, such as the 19 of «Задание 19».
fn number_in(cell: &str) -> Option<u64> {
    cell.split(|c: char| !c.is_ascii_digit())
        .find(|it| !it.is_empty())?
        .parse()
        .ok()
}

impl Columns {
    fn is_a_header(row: &Row) -> bool {
        let is_the_variant =
            |cell: &String| has_word(cell, VARIANT_WORDS) && number_in(cell).is_none();
        // «Варвара» is a pupil, whose variant is in the next cell; a heading has «19» there.
        let is_a_pupil =
            is_the_variant(&row.cells[0]) && !row.cells.iter().any(|it| is_of_names(it));
        // A title has one cell, though a spreadsheet pads it with empty ones.
        let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        filled >= 3 && row.cells.iter().any(is_the_variant) && !is_a_pupil
    }

    fn of_header(header: &Row, numbers: &[u32]) -> Result<Columns, Refusal> {
        let those = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
            (0..header.cells.len())
                .filter(|&at| test(&header.cells[at]))
                .collect()
        };
        let variant = those(&|it| has_word(it, VARIANT_WORDS))[0];
        let mut pupil = those(&is_of_names);
        if pupil.is_empty() {
            // The name is somewhere before the variant, so all that is there is kept.
            pupil = those(&|it| it != "№");
            pupil.retain(|&at| at < variant);
        }
        let mut answers = Vec::new();
        for &number in numbers {
            let bearing_it = those(&|it| number_in(it) == Some(number.into()));
            answers.push(answer_columns(header, bearing_it)?);
        }
        let mut numbered = those(&|it| number_in(it).is_some());
        numbered.retain(|at| *at > variant);
        if answers.iter().all(Vec::is_empty) && numbered.len() == numbers.len() {
            answers = numbered.into_iter().map(|at| vec![at]).collect();
        }
        if pupil.is_empty() || answers.iter().any(Vec::is_empty) {
            return Err(Refusal::expected(
                expected_header(numbers),
                quote(&header.cells.join(", ")),
            )
            .at_line(header.line));
        }
        let is_named = header.cells.iter().map(|it| !it.is_empty()).collect();
        Ok(Columns {
            pupil,
            variant,
            answers,
            is_named,
        })
    }

    fn in_order(questions: usize) -> Columns {
        Columns {
            pupil: vec![0],
            variant: 1,
            answers: (2..2 + questions).map(|at| vec![at]).collect(),
            is_named: vec![true; 2 + questions],
        }
    }
}

fn expected_header(numbers: &[u32]) -> Text {
    let numbers = listed(numbers, ", ", usize::MAX);
    text!(
        "the columns pupil, variant, {numbers}",
        "таблица со столбцами ученик, вариант, {numbers}"
    )
}

/// The separator, the columns and the pupils' rows. Whatever stands above a header is a title.
pub fn table_of(text: &str, numbers: &[u32]) -> Result<(u8, Columns, Vec<Row>), Refusal> {
    for separator in SEPARATORS {
        let mut rows = rows(text, separator);
        if let Some(at) = rows.iter().position(Columns::is_a_header) {
            table::check_quotes(&table::unspaced(text, separator.into()), separator.into())?;
            let columns = Columns::of_header(&rows[at], numbers)?;
            return Ok((separator, columns, rows.split_off(at + 1)));
        }
    }
    for separator in SEPARATORS {
        let rows = rows(text, separator);
        let is_a_pupils =
            |row: &Row| row.cells.len() == 2 + numbers.len() && row.cells[1].parse::<u64>().is_ok();
        if rows.first().is_some_and(is_a_pupils) {
            table::check_quotes(&table::unspaced(text, separator.into()), separator.into())?;
            return Ok((separator, Columns::in_order(numbers.len()), rows));
        }
    }
    let found = text.lines().find(|line| !line.trim().is_empty());
    Err(Refusal::expected(
        expected_header(numbers),
        found.map_or(text!("nothing", "ничего"), quote),
    ))
}

impl Row {
    /// The cells of these columns, as one text.
    pub fn joined(&self, columns: &[usize]) -> String {
        let cells = columns.iter().filter_map(|&at| self.cells.get(at));
        listed(cells.filter(|it| !it.is_empty()), " ", usize::MAX)
    }
}
