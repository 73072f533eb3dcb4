//! A sheet's formats: its own, CSV and `.xlsx`.

mod columns;
mod csv;
mod dialect;
mod numbers;
pub mod own;
mod xlsx;

pub use csv::Origin;

use super::Sheet;
use crate::editors::{Source, Written};
use crate::ground::{Refusal, Text, quote};

/// Reads a workbook, or a `.sheet` file, known by its extension or its first line, or else CSV.
pub fn read(mut source: Source) -> Result<(Sheet, Option<Text>), Refusal> {
    if source.extension == "xlsx" {
        let (mut sheet, report) = xlsx::read(&(source.bytes)()?)?;
        sheet.origin.choices = source.csv;
        return Ok((sheet, report.warning()));
    }
    if ["xls", "ods", "wk1"].contains(&source.extension.as_str()) {
        return Err(text!(
            "olymp opens .sheet, .xlsx and CSV files; \
             save this one as .xlsx in the program that made it",
            "olymp открывает файлы .sheet, .xlsx и CSV; сохраните этот файл как .xlsx в \
             программе, где он создан"
        )
        .into());
    }
    let pieces: Vec<String> = source.pieces.by_ref().collect::<Result<_, _>>()?;
    let has_crlf = pieces.iter().any(|piece| piece.contains('\r'));
    source.pieces = Box::new(pieces.into_iter().map(Ok));
    let text = source.whole()?;
    let is_own = source.extension == "sheet" || text.starts_with(own::SIGNATURE);
    let (mut sheet, warning) = if is_own {
        (own::read(&text)?, None)
    } else {
        csv::read(&text, has_crlf, &source)?
    };
    sheet.origin.choices = source.csv;
    Ok((sheet, warning))
}

/// What a workbook has that a sheet does not keep.
pub fn foreign_in(existing: Source) -> Option<Text> {
    if existing.extension != "xlsx" {
        return None;
    }
    let bytes = (existing.bytes)().ok()?;
    match xlsx::read(&bytes) {
        Ok((_, report)) => Some(text!(
            "a save would change the workbook for good ({losses})",
            "сохранение необратимо изменит этот файл ({losses})",
            losses = report.losses()?
        )),
        Err(refusal) => xlsx::is_a_book(&bytes).then_some(refusal.reason),
    }
}

/// Writes the format that the extension names. `is_its_source` tells that the file is the one that
/// the sheet was read from.
pub fn written(sheet: &Sheet, extension: &str, is_its_source: bool) -> Result<Written, Refusal> {
    match extension {
        "sheet" => Ok(own::written(sheet).into_bytes().into()),
        "csv" | "tsv" | "txt" => csv::written(sheet, extension, is_its_source),
        "xlsx" => xlsx::written(sheet, is_its_source),
        _ => Err(Refusal::expected(
            text!(
                "a name that ends in .sheet, .csv, .tsv or .xlsx",
                "имя с расширением .sheet, .csv, .tsv или .xlsx"
            ),
            quote(&format!(".{extension}")),
        )),
    }
}
