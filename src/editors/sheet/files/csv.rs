//! CSV in and out. A row of the file is the same row of the sheet, and text never becomes a
//! formula.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_width::UnicodeWidthStr;

use super::columns::{Column, Columns};
use super::dialect::{self, Dialect};
use crate::editors::sheet::{
    Address, Cell, Entry, Format, Range, Revision, SIZE, Sheet, USUAL_WIDTH, Value, Widths,
    check_count,
};
use crate::editors::{Coding, CsvChoices, Document, Source, Written};
use crate::ground::{Refusal, Text, guarded, table, unguarded};

/// A column is widened to fit at most this many characters.
const WIDEST_FITTED: usize = 24;
/// How many doubts about a file are told.
const MAX_WARNINGS: usize = 3;
/// The most fields, with the empty ones, that a written file may have.
const MAX_FIELDS: usize = 200_000_000;

/// What a sheet remembers of the CSV file that it came from, to write it back the same.
#[derive(Default)]
pub struct Origin {
    pub choices: CsvChoices,
    dialect: Option<Dialect>,
    is_tsv: bool,
    /// The widths that were chosen to fit the file. CSV does not lose them.
    widths: Widths,
    /// How each column was read.
    columns: Vec<Column>,
    /// The fields that olymp would write otherwise, such as `5 ₽`, with the cells that they gave.
    spellings: FxHashMap<Address, (Cell, Box<str>)>,
    /// The labels, such as `-5°`, that the file had with no apostrophe to guard them.
    bare_labels: FxHashSet<Rc<str>>,
}

impl Origin {
    /// Whether decimals have a comma, if the user has said so or the file had them.
    pub fn has_decimal_comma(&self) -> Option<bool> {
        let had_commas = self
            .dialect
            .is_some_and(|dialect| dialect.has_decimal_comma);
        self.choices
            .has_decimal_comma
            .or(had_commas.then_some(true))
    }
}

/// Reads CSV whose line ends are `\n`, and returns a warning if its dialect had to be guessed.
/// `has_crlf` tells what the line ends were.
pub fn read(text: &str, has_crlf: bool, source: &Source) -> Result<(Sheet, Option<Text>), Refusal> {
    if text.contains('\0') {
        return Err(text!(
            "this is not CSV text, or it is in another encoding, such as --encoding utf-16le",
            "это не текст CSV, или он в другой кодировке, например --encoding utf-16le"
        )
        .into());
    }
    // DOS ended a file with Ctrl-Z.
    let text = text.trim_end_matches('\u{1a}');
    let (declared, text) = match text.as_bytes() {
        [b's', b'e', b'p', b'=', separator, b'\n', ..] => (Some(*separator), &text[6..]),
        _ => (None, text),
    };
    let is_tsv = source.extension == "tsv";
    let known = source
        .csv
        .separator
        .or(declared)
        .or(is_tsv.then_some(b'\t'));
    let (separator, guess) = known.map_or_else(|| dialect::separator(text), |known| (known, None));
    let text = &*dialect::unspaced(text, separator.into());
    let columns = Columns::of(text, separator, source.csv.has_decimal_comma);
    let dialect = Dialect {
        separator,
        is_declared: declared.is_some(),
        has_decimal_comma: columns.has_decimal_comma,
        has_crlf,
        coding: source.coding,
    };
    let mut origin = Origin {
        is_tsv,
        columns: columns.rules,
        ..Origin::default()
    };
    let cells = table::check_quotes(text, separator.into())
        .and_then(|()| cells(text, dialect, &mut origin));
    let cells = cells.map_err(|refusal| Refusal {
        line: refusal
            .line
            .map(|line| line + usize::from(dialect.is_declared)),
        ..refusal
    })?;
    origin.dialect = (!text.is_empty() || source.coding != Coding::UTF_8).then_some(dialect);
    origin.widths = fitted(&cells);
    let mut sheet = Sheet::default();
    sheet.apply(Revision {
        cells,
        widths: Some(origin.widths.clone()),
        titles: None,
    });
    let warnings: Vec<_> = guess
        .into_iter()
        .chain(columns.warnings)
        .take(MAX_WARNINGS)
        .collect();
    let warning = (!warnings.is_empty()).then(|| Text::join(warnings, "; "));
    Ok((Sheet { origin, ..sheet }, warning))
}

/// The cells of the file, row by row.
fn cells(
    text: &str,
    dialect: Dialect,
    origin: &mut Origin,
) -> Result<Vec<(Address, Cell)>, Refusal> {
    let mut reader = table::reader(text, dialect.separator);
    let mut record = csv::StringRecord::new();
    let mut cells = Vec::new();
    let mut row = 0;
    while reader.read_record(&mut record).map_err(Text::same)? {
        let (start, line) = record
            .position()
            .map_or((0, 1), |at| (at.byte() as usize, at.line() as usize));
        // The reader skips empty lines, but they are rows.
        let skipped = text.as_bytes()[start..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        row += skipped;
        for (column, spelling) in record
            .iter()
            .enumerate()
            .filter(|(_, field)| !field.trim().is_empty())
        {
            let [columns, rows] = SIZE.map(|side| side as usize);
            if column >= columns || row >= rows {
                let reason = text!(
                    "a sheet has at most {rows} rows and {columns} columns; split the file",
                    "в таблице не больше {rows} строк и {columns} столбцов; разделите файл"
                );
                return Err(Refusal::past_limit(reason).at_line(line + skipped));
            }
            let address = Address([column as u32, row as u32]);
            let cell = read_field(spelling, origin.columns[column]);
            let is_unusual = match &cell.entry {
                Entry::Number(number, _) => field(&cell, (*number).into(), dialect) != spelling,
                Entry::Label(_, text) if **text == *spelling && guarded(text) != spelling => {
                    origin.bare_labels.insert(text.clone());
                    false
                }
                _ => unguarded(spelling) != spelling,
            };
            if is_unusual {
                origin
                    .spellings
                    .insert(address, (cell.clone(), spelling.into()));
            }
            cells.push((address, cell));
        }
        check_count(cells.len())?;
        row += 1;
    }
    Ok(cells)
}

fn read_field(field: &str, column: Column) -> Cell {
    column.number(field).unwrap_or_else(|| Cell {
        entry: Entry::label(unguarded(field)),
        format: Format::General,
    })
}

/// Widths that fit the labels and the formatted numbers of each column. A label alone in its row
/// runs over instead.
pub fn fitted(cells: &[(Address, Cell)]) -> Widths {
    let mut widths = Widths::new();
    for (index, (address, cell)) in cells.iter().enumerate() {
        let is_alone = address.column() == 0
            && cells
                .get(index + 1)
                .is_none_or(|(next, _)| next.row() != address.row());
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

/// The dialect to write: that of the file that was read, or else the one that the user chose.
fn dialect_out(origin: &Origin, extension: &str) -> Dialect {
    let usual_separator = match origin.choices.has_decimal_comma {
        Some(true) => b';',
        _ => b',',
    };
    let separator = origin.choices.separator.unwrap_or(usual_separator);
    let has_decimal_comma = origin
        .choices
        .has_decimal_comma
        .unwrap_or(separator == b';');
    let dialect = origin.dialect.unwrap_or(Dialect {
        separator,
        is_declared: false,
        has_decimal_comma,
        has_crlf: false,
        coding: Coding::UTF_8,
    });
    match extension {
        "tsv" => Dialect {
            separator: b'\t',
            is_declared: false,
            ..dialect
        },
        "csv" if origin.is_tsv => Dialect {
            separator: if dialect.has_decimal_comma {
                b';'
            } else {
                b','
            },
            ..dialect
        },
        _ => dialect,
    }
}

/// The sheet's values as CSV, with a note if reading them back would not give the same sheet.
/// Only its source gets unguarded labels, and only those that it had.
pub fn written(sheet: &Sheet, extension: &str, is_its_source: bool) -> Result<Written, Refusal> {
    let origin = &sheet.origin;
    let mut dialect = dialect_out(&sheet.origin, extension);
    let whole = Range {
        first: Address::default(),
        last: sheet.corner(),
    };
    if whole.area() > MAX_FIELDS {
        return Err(Refusal::past_limit(text!(
            "CSV of {whole} would have more than {MAX_FIELDS} fields; save it as .sheet",
            "в CSV для {whole} было бы больше {MAX_FIELDS} полей; сохраните как .sheet"
        )));
    }
    let fresh = Column::fresh(dialect.has_decimal_comma);
    let mut is_faithful = sheet.widths == origin.widths;
    let cells = sheet.by_rows();
    let mut fields = Vec::with_capacity(cells.len());
    for (address, cell) in cells {
        if let Some((original, spelling)) = origin.spellings.get(&address)
            && original == cell
        {
            fields.push((address, spelling.to_string()));
        } else {
            let field = match &cell.entry {
                Entry::Label(_, text) if is_its_source && origin.bare_labels.contains(text) => {
                    text.to_string()
                }
                _ => field(cell, sheet.value(address), dialect),
            };
            let column = origin.columns.get(address.column() as usize);
            is_faithful &= read_field(&field, *column.unwrap_or(&fresh)) == *cell;
            fields.push((address, field));
        }
    }
    // Bare, another separator in the text of a new file could be taken for the real one.
    let is_doubtful =
        origin.dialect.is_none() && fields.iter().any(|(_, field)| field.contains([';', '\t']));
    let text = lay_out(fields, whole.size()[0], dialect, is_doubtful)?;
    // Without the mark, Excel reads UTF-8 in the system's old encoding.
    dialect.coding.has_bom |= origin.dialect.is_none() && !text.is_ascii();
    let loss = text!(
        "CSV has only the values: formulas, formats and widths are not kept. \
         A .sheet file keeps everything.",
        "В CSV только значения: формулы, форматы и ширина не сохраняются. Всё сохранит файл .sheet."
    );
    Ok(Written {
        bytes: dialect.coding.encoded([text.as_str()])?,
        loss: (!is_faithful).then_some(loss),
    })
}

/// Writes fields, which come row by row, as lines of this many `columns` each.
fn lay_out(
    fields: Vec<(Address, String)>,
    columns: u32,
    dialect: Dialect,
    quotes_all_text: bool,
) -> Result<String, Refusal> {
    let line_end = if dialect.has_crlf { "\r\n" } else { "\n" };
    let mut text = String::new();
    if dialect.is_declared {
        text = format!("sep={}{line_end}", char::from(dialect.separator));
    }
    let mut writer = csv::WriterBuilder::new()
        .delimiter(dialect.separator)
        .terminator(if dialect.has_crlf {
            csv::Terminator::CRLF
        } else {
            csv::Terminator::Any(b'\n')
        })
        .quote_style(if quotes_all_text {
            csv::QuoteStyle::NonNumeric
        } else {
            csv::QuoteStyle::Necessary
        })
        .from_writer(text.into_bytes());
    let mut fields = fields.into_iter().peekable();
    let mut row = 0;
    while fields.peek().is_some() {
        for column in 0..columns {
            let here = fields.next_if(|(address, _)| *address == Address([column, row]));
            let (_, field) = here.unwrap_or_default();
            writer.write_field(field).map_err(Text::same)?;
        }
        // An empty record ends the line of the fields that were written one by one.
        writer.write_record(None::<&[u8]>).map_err(Text::same)?;
        row += 1;
    }
    let bytes = writer.into_inner().map_err(Text::same)?;
    Ok(String::from_utf8(bytes).map_err(Text::same)?)
}

/// A cell as a field. A number is never rounded: it has its format only if that shows all of it.
fn field(Cell { entry, format }: &Cell, value: Value, dialect: Dialect) -> String {
    let number = match (entry, value) {
        (_, Value::Text(text)) => return guarded(&text),
        (_, Value::Fault(fault)) => return fault.name().into(),
        (Entry::Number(number, text), _) => {
            let formatted =
                (*format != Format::General).then(|| format.show(*number, 2 * WIDEST_FITTED));
            let is_exact = |shown: &String| read_field(shown, Column::fresh(false)).entry == *entry;
            formatted
                .filter(is_exact)
                .unwrap_or_else(|| text.trim_start_matches('+').to_owned())
        }
        (_, value) => format!("{:?}", value.number())
            .trim_end_matches(".0")
            .to_owned(),
    };
    if dialect.has_decimal_comma {
        number.replace(',', "\u{a0}").replace('.', ",")
    } else {
        number
    }
}
