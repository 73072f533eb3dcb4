//! Which fields of a CSV file are numbers. Each column is decided by these rules:
//!
//! 1. A field with one reading, such as `736.0` or `6,5`, has it.
//! 2. `15.09` is a date beside `01.10`, and in a column of such fields if the file has decimal
//!    commas.
//! 3. `1.250` is 1250 only beside a number such as `1.234,5`.
//! 4. `1,250` has the mark of the column's other numbers, or else that of the file.
//!
//! Where the column itself does not settle one of the last three, the user is warned.

use super::numbers::{self, Mark};
use crate::editors::sheet::{Cell, column_name};
use crate::ground::{Text, quote, table};

/// How the fields of one column are read.
#[derive(Clone, Copy, Default)]
pub struct Column {
    /// The user's word on the mark, which leaves no other reading.
    told: Option<Mark>,
    has_dates: bool,
    points_part_thousands: bool,
    commas_part_thousands: bool,
}

impl Column {
    /// The rules for a column that no file has had.
    pub fn fresh(has_decimal_comma: bool) -> Column {
        Column {
            commas_part_thousands: !has_decimal_comma,
            ..Column::default()
        }
    }

    /// The field as a number, if it is one here.
    pub fn number(self, field: &str) -> Option<Cell> {
        if let Some(mark) = self.told {
            return numbers::cell(field, mark);
        }
        let marks = match (field.contains(','), field.contains('.')) {
            _ if self.has_dates && is_like_a_date(field) => return None,
            (false, false) => return numbers::cell(field, Mark::Point),
            (true, _) if !self.commas_part_thousands => [Mark::Comma, Mark::Point],
            (false, true) if self.points_part_thousands => [Mark::Comma, Mark::Point],
            _ => [Mark::Point, Mark::Comma],
        };
        marks
            .into_iter()
            .find_map(|mark| numbers::cell(field, mark))
    }
}

/// Whether a field is a day and a month, as `15.09` is.
fn is_like_a_date(field: &str) -> bool {
    let is_up_to = |digits: &str, most| digits.parse().is_ok_and(|it: u8| (1..=most).contains(&it));
    field.trim().split_once('.').is_some_and(|(day, month)| {
        day.len() <= 2 && month.len() == 2 && is_up_to(day, 31) && is_up_to(month, 12)
    })
}

/// What the fields of one column show.
#[derive(Clone, Default)]
struct Evidence {
    /// How many are numbers only with a decimal comma, and only with a decimal point.
    commas: usize,
    points: usize,
    has_points_in_thousands: bool,
    /// Whether one is like `01.10`, which no number is.
    has_a_sure_date: bool,
    /// The first that is like `15.09`, the first like `1,250`, and the first like `1.250`.
    date: Option<String>,
    doubtful_comma: Option<String>,
    doubtful_point: Option<String>,
}

impl Evidence {
    fn add(&mut self, field: &str) {
        let [as_point, as_comma] =
            [Mark::Point, Mark::Comma].map(|mark| numbers::cell(field, mark).is_some());
        let example = match (as_point, as_comma) {
            _ if is_like_a_date(field) => {
                self.has_a_sure_date |= !as_point;
                &mut self.date
            }
            (true, true) if field.contains(',') => &mut self.doubtful_comma,
            (true, true) => &mut self.doubtful_point,
            _ => {
                self.points += usize::from(as_point);
                self.commas += usize::from(as_comma);
                self.has_points_in_thousands |= as_comma && field.contains('.');
                return;
            }
        };
        example.get_or_insert_with(|| field.to_owned());
    }

    /// The column's rules, and a field that they had to guess at.
    fn rules(&self, file: &Columns, is_russian: bool) -> (Column, Option<&String>) {
        let has_dates = self.has_a_sure_date || (file.has_commas && self.points == 0);
        let has_points = self.points > 0 || (self.date.is_some() && !has_dates);
        let is_settled = has_points != (self.commas > 0);
        let column = Column {
            told: None,
            has_dates,
            points_part_thousands: self.has_points_in_thousands,
            commas_part_thousands: if is_settled {
                has_points
            } else {
                !file.has_decimal_comma
            },
        };
        // Only a Russian Excel parts fields by semicolons, and it writes no decimal points.
        let may_be_dates = self.points == 0 && (file.has_commas || is_russian);
        let may_be_thousands = file.has_commas && !has_points && !self.has_points_in_thousands;
        let is_surely_russian = is_russian && file.has_commas;
        let guesses = [
            (&self.date, may_be_dates && !self.has_a_sure_date),
            (&self.doubtful_point, may_be_thousands),
            (&self.doubtful_comma, !is_settled && !is_surely_russian),
        ];
        let guessed = guesses
            .into_iter()
            .filter(|&(_, is_a_guess)| is_a_guess)
            .find_map(|(field, _)| field.as_ref());
        (column, guessed)
    }
}

/// How the columns of a file are read.
#[derive(Default)]
pub struct Columns {
    pub rules: Vec<Column>,
    /// Whether new numbers are to be written with a comma, as most of the file's are.
    pub has_decimal_comma: bool,
    /// Whether any number surely has one.
    has_commas: bool,
    pub warnings: Vec<Text>,
}

impl Columns {
    /// `told` is the user's word on whether decimals have a comma.
    pub fn of(text: &str, separator: u8, told: Option<bool>) -> Columns {
        let mut columns = Vec::<Evidence>::new();
        for record in table::reader(text, separator).into_records().flatten() {
            columns.resize(columns.len().max(record.len()), Evidence::default());
            for (column, field) in columns.iter_mut().zip(&record) {
                if field.contains([',', '.']) {
                    column.add(field);
                }
            }
        }
        let is_russian = separator == b';';
        let commas: usize = columns.iter().map(|column| column.commas).sum();
        let points: usize = columns.iter().map(|column| column.points).sum();
        let mut file = Columns {
            has_decimal_comma: told.unwrap_or(commas > points || (commas == points && is_russian)),
            has_commas: commas > 0,
            ..Columns::default()
        };
        let told = told.map(|has_comma| if has_comma { Mark::Comma } else { Mark::Point });
        for (evidence, index) in columns.iter().zip(0..) {
            let (column, guessed) = evidence.rules(&file, is_russian);
            if let Some(field) = guessed.filter(|_| told.is_none()) {
                file.warnings.push(guess(index, column, field));
            }
            file.rules.push(Column { told, ..column });
        }
        file
    }
}

/// Tells how a doubtful field was read, and how to have it read otherwise.
fn guess(index: u32, column: Column, field: &str) -> Text {
    let name = column_name(index);
    let number = column.number(field);
    let has_the_point = number.is_some() && number == numbers::cell(field, Mark::Point);
    let other = if has_the_point { "comma" } else { "point" };
    let taken = number.map_or(text!("text", "текст"), |cell| {
        Text::same(cell.entry.text())
    });
    text!(
        "in column {name}, {field} was read as {taken}; if that is wrong, add --decimal {other}",
        "в столбце {name} {field} прочитано как {taken}; если это не так, добавьте --decimal {other}",
        field = quote(field),
        taken
    )
}
