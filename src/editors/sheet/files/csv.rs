//! CSV in and out. A row of the file is the same row of the sheet, and text never becomes a formula.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use super::{Dialect, dialect, numbers};
use crate::editors::sheet::cell::PREFIXES;
use crate::editors::sheet::{
    Address, Cell, Entry, Format, Range, Revision, SIZE, Sheet, USUAL_WIDTH, Value, Widths, check_count,
};
use crate::editors::{Coding, Document, Source, Written};
use crate::i18n::Text;
use crate::refusal::Refusal;

/// Follows the last line. The reader takes an unclosed quote silently, and then swallows this too.
const SENTINEL: &str = "\0";
const WIDEST_FITTED: usize = 24;
const MAX_FIELDS: usize = 200_000_000;

pub fn read(text: &str, has_crlf: bool, source: &Source) -> Result<(Sheet, Option<Text>), Refusal> {
    if text.contains(SENTINEL) {
        return Err(text!(
            "this is not CSV text, or it is in another encoding, such as --encoding utf-16le",
            "это не текст CSV, или он в другой кодировке, например --encoding utf-16le"
        )
        .into());
    }
    let (declared, text) = match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => (Some(*separator), &text[6..]),
        _ => (None, text),
    };
    let known = source.separator.or(declared).or((source.extension == "tsv").then_some(b'\t'));
    let (separator, warning) = known.map_or_else(|| dialect::separator(text), |known| (known, None));
    let text = &*unspaced(text, separator.into());
    let has_decimal_comma = dialect::has_decimal_comma(text, separator);
    let dialect = Dialect { separator, has_decimal_comma, has_crlf, coding: source.coding };
    let cells = cells(&format!("{text}\n{SENTINEL}"), dialect)?;
    let mut sheet = Sheet {
        dialect: (!text.is_empty() || source.coding != Coding::UTF_8).then_some(dialect),
        fitted_widths: fitted(&cells),
        ..Sheet::default()
    };
    sheet.apply(Revision { cells, widths: Some(sheet.fitted_widths.clone()) });
    Ok((sheet, warning))
}

/// Takes out the space after each separator, if the first line has it after every one.
fn unspaced(text: &str, separator: char) -> Cow<'_, str> {
    let spaced = format!("{separator} ");
    let outside_quotes = |line: &str| String::from_iter(line.split('"').step_by(2));
    let first = outside_quotes(text.trim_start().lines().next().unwrap_or_default());
    if !first.contains(&spaced) || first.matches(&spaced).count() < first.matches(separator).count() {
        return text.into();
    }
    let parts = text.split('"').enumerate();
    Vec::from_iter(
        parts.map(
            |(index, part)| if index % 2 == 0 { part.replace(&spaced, &spaced[..1]) } else { part.into() },
        ),
    )
    .join("\"")
    .into()
}

fn cells(text: &str, dialect: Dialect) -> Result<Vec<(Address, Cell)>, Refusal> {
    let (mut reader, mut record) = (dialect::reader(text, dialect.separator), csv::StringRecord::new());
    let (mut cells, mut row, mut line) = (Vec::new(), 0, 0);
    while reader.read_record(&mut record).map_err(Text::same)? {
        let (start, first_line) =
            record.position().map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        // The reader skips empty lines, but they are rows.
        let skipped = text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        (row, line) = (row + skipped, first_line + skipped);
        if record == [SENTINEL][..] {
            return Ok(cells);
        }
        for (column, field) in record.iter().enumerate().filter(|(_, field)| !field.trim().is_empty()) {
            let [columns, rows] = SIZE.map(|side| side as usize);
            if column >= columns || row >= rows {
                let reason = text!(
                    "a sheet has at most {rows} rows and {columns} columns; split the file",
                    "в таблице не больше {rows} строк и {columns} столбцов; разделите файл"
                );
                return Err(Refusal::from(reason).at_line(line));
            }
            let label = || Cell { entry: Entry::label(unguarded(field)), format: Format::General };
            cells.push((
                Address([column as u32, row as u32]),
                numbers::cell(field, dialect.has_decimal_comma).unwrap_or_else(label),
            ));
        }
        check_count(cells.len())?;
        row += 1;
    }
    let reason = text!(
        "a quotation mark opens here and is never closed",
        "здесь открыта кавычка, которая нигде не закрыта"
    );
    Err(Refusal::from(reason).at_line(line))
}

/// Columns wide enough for their labels and formatted numbers. A label that ends a row runs over instead.
fn fitted(cells: &[(Address, Cell)]) -> Widths {
    let mut widths = Widths::new();
    for (index, (address, cell)) in cells.iter().enumerate() {
        let is_alone =
            address.column() == 0 && cells.get(index + 1).is_none_or(|(next, _)| next.row() != address.row());
        let needed = match &cell.entry {
            Entry::Label(_, text) if !is_alone => text.width(),
            Entry::Number(number, _) if cell.format != Format::General || number.abs() >= 1e7 => {
                cell.format.show(*number, WIDEST_FITTED).len()
            }
            _ => 0,
        };
        if needed >= USUAL_WIDTH.into() {
            let width = widths.entry(address.column()).or_default();
            *width = (needed.min(WIDEST_FITTED) as u8 + 1).max(*width);
        }
    }
    widths
}

/// Whether another spreadsheet would run this text, were it not for an apostrophe before it.
fn looks_like_a_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

fn unguarded(field: &str) -> &str {
    field.strip_prefix('\'').filter(|rest| looks_like_a_formula(rest)).unwrap_or(field)
}

pub fn written(sheet: &Sheet, extension: &str) -> Result<Written, Refusal> {
    let usual = Dialect { separator: b',', has_decimal_comma: false, has_crlf: false, coding: Coding::UTF_8 };
    let mut dialect = sheet.dialect.unwrap_or(usual);
    if extension == "tsv" {
        dialect.separator = b'\t';
    }
    let whole = Range { first: Address::default(), last: sheet.corner() };
    if whole.area() > MAX_FIELDS {
        return Err(text!(
            "CSV of {whole} would have more than {MAX_FIELDS} fields; save it as .sheet",
            "в CSV для {whole} было бы больше {MAX_FIELDS} полей; сохраните как .sheet"
        )
        .into());
    }
    let ending = if dialect.has_crlf { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
    let mut writer =
        csv::WriterBuilder::new().delimiter(dialect.separator).terminator(ending).from_writer(Vec::new());
    let mut cells = sheet.by_rows().into_iter().peekable();
    let (mut fields, mut row, mut is_faithful) = (vec![String::new(); whole.size()[0] as usize], 0, true);
    while cells.peek().is_some() {
        while let Some((address, cell)) = cells.next_if(|(address, _)| address.row() == row) {
            let field = field(&cell.entry, sheet.value(address), cell.format, dialect);
            is_faithful &= match numbers::cell(&field, dialect.has_decimal_comma) {
                Some(number) => number == *cell,
                None => {
                    *cell
                        == Cell {
                            entry: Entry::Label(PREFIXES[0], unguarded(&field).into()),
                            format: Format::General,
                        }
                }
            };
            fields[address.column() as usize] = field;
        }
        writer.write_record(fields.iter_mut().map(std::mem::take)).map_err(Text::same)?;
        row += 1;
    }
    let text = String::from_utf8(writer.into_inner().map_err(Text::same)?).map_err(Text::same)?;
    // Without the mark, Excel reads UTF-8 in the system's old encoding.
    dialect.coding.has_bom |= sheet.dialect.is_none() && !text.is_ascii();
    let loss = (!is_faithful || sheet.widths != sheet.fitted_widths).then(|| text!(
        "CSV has only the values: formulas, formats and widths are not kept. A .sheet file keeps everything.",
        "В CSV только значения: формулы, форматы и ширина не сохраняются. Всё сохранит файл .sheet."
    ));
    Ok(Written { bytes: dialect.coding.encoded([text.as_str()])?, loss })
}

/// A number is never rounded: it has its format only if that shows all of it.
fn field(entry: &Entry, value: Value, format: Format, dialect: Dialect) -> String {
    let number = match (entry, value) {
        (_, Value::Text(text)) if looks_like_a_formula(&text) => return format!("'{text}"),
        (_, Value::Text(text)) => return text.to_string(),
        (_, Value::Fault(fault)) => return fault.name().into(),
        (Entry::Number(number, text), _) => {
            let formatted =
                Some(format.show(*number, 2 * WIDEST_FITTED)).filter(|_| format != Format::General);
            let is_exact =
                |shown: &String| numbers::cell(shown, false).is_some_and(|cell| cell.entry == *entry);
            formatted.filter(is_exact).unwrap_or_else(|| text.trim_start_matches('+').to_owned())
        }
        (_, value) => format!("{:?}", value.number()).trim_end_matches(".0").to_owned(),
    };
    if dialect.has_decimal_comma { number.replace(',', "\u{a0}").replace('.', ",") } else { number }
}
