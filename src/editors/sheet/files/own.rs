//! The `.sheet` format: a line for each width and each cell, whose entry is a JSON string.
//!
//! ```text
//! olymp sheet 1
//! width B 12
//! B2 (F2) "+A1*2"
//! ```
//!
//! Version 2 adds the line `titles B2`, which names the first cell that scrolls. A sheet without
//! titles is still written as version 1.

use crate::editors::Document;
use crate::editors::sheet::address::column_named;
use crate::editors::sheet::copies::Copies;
use crate::editors::sheet::{
    Address, Cell, Entry, Format, MAX_WIDTH, Range, Revision, Sheet, Widths, check_count,
    column_name,
};
use crate::ground::{Refusal, quote};

/// What the first line starts with, before the version.
pub const SIGNATURE: &str = "olymp sheet ";
const NEWEST_VERSION: u32 = 2;

/// The whole sheet as text. Values are not stored, but worked out again when it is read.
pub fn written(sheet: &Sheet) -> String {
    let widths = sheet
        .widths
        .iter()
        .map(|(&column, width)| format!("width {} {width}\n", column_name(column)));
    let cells = sheet.grid.cells(Range::ALL).map(|(address, cell)| {
        format!(
            "{address} {}{}\n",
            cell.format.tag(),
            serde_json::Value::from(cell.entry.text())
        )
    });
    let head = match sheet.titles {
        [0, 0] => format!("{SIGNATURE}1\n"),
        titles => format!("{SIGNATURE}2\ntitles {}\n", Address(titles)),
    };
    [head].into_iter().chain(widths).chain(cells).collect()
}

/// Reads a sheet. An empty text is an empty sheet.
pub fn read(text: &str) -> Result<Sheet, Refusal> {
    let mut lines = text
        .lines()
        .map(str::trim)
        .zip(1..)
        .filter(|(line, _)| !line.is_empty());
    if let Some((first, number)) = lines.next() {
        check_version(first).map_err(|refusal| refusal.at_line(number))?;
    }
    let mut cells = Vec::new();
    let mut widths = Widths::new();
    let mut titles = None;
    let mut copies = Copies::default();
    for (line, number) in lines {
        let on_its_line = |refusal: Refusal| refusal.at_line(number);
        if let Some(rest) = line.strip_prefix("width ") {
            let (column, width) = width(rest).map_err(on_its_line)?;
            widths.insert(column, width);
        } else if let Some(rest) = line.strip_prefix("titles ") {
            titles = Some(Address::parse(rest).map_err(on_its_line)?.0);
        } else {
            let (address, cell) = cell(line, &copies).map_err(on_its_line)?;
            cells.push(copies.shared(address, cell));
            check_count(cells.len()).map_err(on_its_line)?;
        }
    }
    let mut sheet = Sheet::default();
    sheet.apply(Revision {
        cells,
        widths: Some(widths),
        titles,
    });
    Ok(sheet)
}

fn check_version(line: &str) -> Result<(), Refusal> {
    match line
        .strip_prefix(SIGNATURE)
        .and_then(|version| version.parse::<u32>().ok())
    {
        Some(1..=NEWEST_VERSION) => Ok(()),
        Some(version) if version > NEWEST_VERSION => Err(text!(
            "this sheet has format {version}, from a newer olymp; update olymp to open it",
            "у таблицы формат {version}, она из более нового olymp; обновите olymp"
        )
        .into()),
        _ => Err(Refusal::expected(
            quote(&format!("{SIGNATURE}1")),
            quote(line),
        )),
    }
}

fn width(line: &str) -> Result<(u32, u8), Refusal> {
    let parsed = line.split_once(' ').and_then(|(column, width)| {
        column_named(column).zip(
            width
                .parse()
                .ok()
                .filter(|width| (1..=MAX_WIDTH).contains(width)),
        )
    });
    parsed.ok_or_else(|| {
        let wanted = text!(
            "a column and a width from 1 to {MAX_WIDTH}",
            "столбец и ширина от 1 до {MAX_WIDTH}"
        );
        Refusal::expected(wanted, quote(line))
    })
}

fn cell(line: &str, copies: &Copies) -> Result<(Address, Cell), Refusal> {
    let parts = || {
        let (address, rest) = line.split_once(' ')?;
        let (format, entry) = match rest.strip_prefix('(') {
            Some(rest) => rest
                .split_once(") ")
                .and_then(|(code, entry)| Some((Format::of_code(code)?, entry)))?,
            None => (Format::General, rest),
        };
        Some((address, format, serde_json::from_str::<String>(entry).ok()?))
    };
    let (address, format, entry) = parts().ok_or_else(|| {
        Refusal::expected(
            text!(
                "a line such as B2 (F2) \"+A1*2\"",
                "строка вида B2 (F2) \"+A1*2\""
            ),
            quote(line),
        )
    })?;
    let address = Address::parse(address)?;
    // A copy of the formula above it need not be parsed.
    let entry = match copies.expected(address).filter(|it| it.text() == entry) {
        Some(copy) => Entry::Formula(copy),
        None => Entry::parse(&entry).map_err(|slip| slip.reason)?,
    };
    Ok((address, Cell { entry, format }))
}
