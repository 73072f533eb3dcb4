//! Excel's workbooks. A sheet is one page of one.

mod package;
mod read;
mod report;
mod styles;
#[cfg(test)]
mod tests;
mod write;

pub use package::is_a_book;
pub use read::read;

use crate::editors::Written;
use crate::editors::sheet::{Range, Sheet};
use crate::ground::Refusal;

/// The sheet as a workbook. That is an export, unless it goes back to the file that it came from
/// and will open from there with the same values and formats.
pub fn written(sheet: &Sheet, is_its_source: bool) -> Result<Written, Refusal> {
    let bytes = write::book(sheet)?;
    let loss = text!(
        ".xlsx has the formulas in Excel's words; a .sheet file keeps them as they were typed.",
        "В .xlsx формулы записаны на языке Excel; в точности их сохранит файл .sheet."
    );
    let is_whole = is_its_source && opens_as(&bytes, sheet);
    Ok(Written {
        bytes,
        loss: (!is_whole).then_some(loss),
    })
}

fn opens_as(bytes: &[u8], sheet: &Sheet) -> bool {
    let Ok((opened, report)) = read(bytes) else {
        return false;
    };
    report.warning().is_none()
        && sheet.grid.cells(Range::ALL).all(|(address, cell)| {
            opened.value(address) == sheet.value(address)
                && opened.cell(address).format == cell.format
        })
}
