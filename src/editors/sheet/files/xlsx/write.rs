//! `.xlsx` out, with live formulas and their present values.

use rust_xlsxwriter::{FormatAlign, Workbook, Worksheet};

use crate::editors::sheet::value::Fault;
use crate::editors::sheet::{Address, Cell, Entry, Format, Notation, Range, Sheet, Value};
use crate::ground::{Refusal, Text};

/// The most characters that a cell of `.xlsx` holds.
const MAX_LABEL: usize = 32_767;

/// The sheet as a workbook of one page.
pub fn book(sheet: &Sheet) -> Result<Vec<u8>, Refusal> {
    let mut book = Workbook::new();
    let page = book.add_worksheet().set_formula_result_default("");
    for (&column, &width) in &sheet.widths {
        page.set_column_width(column as u16, width)
            .map_err(Text::same)?;
    }
    let [columns, rows] = sheet.titles;
    page.set_freeze_panes(rows, columns as u16)
        .map_err(Text::same)?;
    for (address, cell) in sheet.grid.cells(Range::ALL) {
        write(page, sheet, address, cell).map_err(|refusal| refusal.within(Text::same(address)))?;
    }
    Ok(book.save_to_buffer().map_err(Text::same)?)
}

fn write(
    page: &mut Worksheet,
    sheet: &Sheet,
    address: Address,
    cell: &Cell,
) -> Result<(), Refusal> {
    let row = address.row();
    let column = address.column() as u16;
    let style = style(cell);
    let too_long = || {
        Refusal::past_limit(text!(
            ".xlsx holds a formula of 8192 characters, or a label of {MAX_LABEL}; \
             shorten the entry",
            "в .xlsx помещается формула до 8192 знаков и надпись до {MAX_LABEL}; сократите запись"
        ))
    };
    let written = match &cell.entry {
        Entry::Blank => page.write_blank(row, column, &style),
        Entry::Number(number, _) => page.write_number_with_format(row, column, *number, &style),
        Entry::Label(_, text) if text.chars().count() > MAX_LABEL => return Err(too_long()),
        Entry::Label(_, text) => page.write_string_with_format(row, column, &**text, &style),
        Entry::Formula(formula) => {
            let (live, result) = match sheet.value(address) {
                // Other programs would go round the cycle and show a number.
                Value::Fault(Fault::Circ) => (Some("#REF!".to_owned()), "#REF!".to_owned()),
                Value::Fault(Fault::Err) => (formula.in_excel(&sheet.grid), "#VALUE!".to_owned()),
                Value::Fault(Fault::Na) => (formula.in_excel(&sheet.grid), "#N/A".to_owned()),
                Value::Text(text) => (formula.in_excel(&sheet.grid), stored_text(&text)),
                value => (
                    formula.in_excel(&sheet.grid),
                    format!("{:?}", value.number()),
                ),
            };
            let formula =
                rust_xlsxwriter::Formula::new(live.ok_or_else(too_long)?).set_result(result);
            page.write_formula_with_format(row, column, formula, &style)
        }
    };
    written.map_err(Text::same)?;
    Ok(())
}

/// What is stored beside a formula whose value is text. The library would store `007`, `NaN` or
/// `TRUE` as another kind of value, so those are left for the spreadsheet to work out.
fn stored_text(text: &str) -> String {
    let is_mistaken =
        text.parse::<f64>().is_ok() || ["TRUE", "FALSE"].contains(&text) || text.starts_with('#');
    if is_mistaken {
        String::new()
    } else {
        text.to_owned()
    }
}

fn style(cell: &Cell) -> rust_xlsxwriter::Format {
    let style = rust_xlsxwriter::Format::new();
    let style = match cell.entry {
        Entry::Label('"', _) => style.set_align(FormatAlign::Right),
        Entry::Label('^', _) => style.set_align(FormatAlign::Center),
        Entry::Label('\\', _) => style.set_align(FormatAlign::Fill),
        _ => style,
    };
    match cell.format {
        Format::General | Format::Text => style,
        Format::Hidden => style.set_num_format(";;;"),
        Format::Number(notation, decimals) => {
            let digits = format!("{:.*}", decimals.into(), 0.0);
            style.set_num_format(match notation {
                Notation::Fixed => digits,
                Notation::Scientific => format!("{digits}E+00"),
                Notation::Currency => format!("\"$\"#,##{digits}"),
                Notation::Comma => format!("#,##{digits}"),
                Notation::Percent => format!("{digits}%"),
            })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_is_stored_as_another_kind_of_value() {
        let stored = ["007", "NaN", "inf", "TRUE", "#N/A", "tea"].map(stored_text);
        assert_eq!(stored, ["", "", "", "", "", "tea"]);
    }
}
