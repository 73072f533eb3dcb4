//! What calamine does not tell of a workbook: how much it unpacks to, a page's widths and titles,
//! and what it holds besides cells.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Read};

use flate2::bufread::DeflateDecoder;
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use rawzip::{CompressionMethod, ZipArchive};

use super::report::Extra;
use crate::editors::sheet::{Address, COLUMNS, MAX_WIDTH, SIZE, Widths};
use crate::ground::Refusal;

const MAX_UNPACKED_MB: u64 = 512;
/// How an `.xls` file starts, and so does a workbook under a password.
const OLE_SIGNATURE: [u8; 4] = [0xd0, 0xcf, 0x11, 0xe0];

/// What a part holds, by the start of its path.
const EXTRA_PARTS: [(&str, Extra); 7] = [
    ("xl/charts/", Extra::Charts),
    ("xl/media/", Extra::Pictures),
    ("xl/comments", Extra::Comments),
    ("xl/threadedComments/", Extra::Comments),
    ("xl/pivotTables/", Extra::Tables),
    ("xl/tables/", Extra::Tables),
    ("xl/vbaProject", Extra::Macros),
];

/// How a page is laid out, and what the workbook has that a sheet has not.
#[derive(Default)]
pub struct Layout {
    pub widths: Widths,
    pub titles: [u32; 2],
    pub extras: BTreeSet<Extra>,
}

/// Whether a file starts as a workbook does, even if it cannot be read.
pub fn is_a_book(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") || bytes.starts_with(&OLE_SIGNATURE)
}

pub fn damaged() -> Refusal {
    text!(
        "this is no .xlsx workbook, or it is damaged; save it again in the program that made it",
        "это не книга .xlsx, или она повреждена; сохраните её заново в программе, где она создана"
    )
    .into()
}

/// Refuses a workbook that is no archive, or unpacks to too much, whatever its headers say.
pub fn check(bytes: &[u8]) -> Result<(), Refusal> {
    if bytes.starts_with(&OLE_SIGNATURE) {
        return Err(text!(
            "the workbook has a password, or is an old .xls; save a copy as .xlsx with no password",
            "книга под паролем или в старом формате .xls; сохраните копию как .xlsx без пароля"
        )
        .into());
    }
    let mut room = MAX_UNPACKED_MB << 20;
    for_each_part(bytes, |_, part| {
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(|_| damaged())?;
        room = room.checked_sub(size).ok_or_else(|| {
            Refusal::past_limit(text!(
                "the workbook unpacks to more than {MAX_UNPACKED_MB} MB; save the page as CSV",
                "в распакованном виде книга больше {MAX_UNPACKED_MB} МБ; сохраните лист как CSV"
            ))
        })?;
        Ok(())
    })
}

/// Calls `visit` with the path and the content of each file in the archive.
fn for_each_part(
    bytes: &[u8],
    mut visit: impl FnMut(&str, &mut dyn Read) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let archive = ZipArchive::from_slice(bytes).map_err(|_| damaged())?;
    let mut headers = archive.entries();
    while let Some(header) = headers.next_entry().map_err(|_| damaged())? {
        let entry = archive
            .get_entry(header.wayfinder())
            .map_err(|_| damaged())?;
        let path = String::from_utf8_lossy(header.file_path().as_ref()).replace('\\', "/");
        match header.compression_method() {
            CompressionMethod::STORE => visit(&path, &mut entry.data())?,
            CompressionMethod::DEFLATE => visit(&path, &mut DeflateDecoder::new(entry.data()))?,
            _ => return Err(damaged()),
        }
    }
    Ok(())
}

/// Calls `visit` with each opening tag of the part whose path ends so.
fn for_each_tag(
    bytes: &[u8],
    ending: &str,
    mut visit: impl FnMut(&BytesStart),
) -> Result<(), Refusal> {
    for_each_part(bytes, |path, part| {
        if !path.to_lowercase().ends_with(&ending.to_lowercase()) {
            return Ok(());
        }
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(part));
        let mut buffer = Vec::new();
        loop {
            match reader.read_event_into(&mut buffer).map_err(|_| damaged())? {
                Event::Start(tag) | Event::Empty(tag) => visit(&tag),
                Event::Eof => return Ok(()),
                _ => {}
            }
            buffer.clear();
        }
    })
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

fn number(tag: &BytesStart, name: &str) -> Option<f64> {
    attribute(tag, name)?.parse().ok()
}

fn is_set(tag: &BytesStart, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}

/// The end of the path of the page with this name.
fn path_of(bytes: &[u8], page: &str) -> Result<String, Refusal> {
    let mut id = None;
    for_each_tag(bytes, "workbook.xml", |tag| {
        if tag.local_name().as_ref() == "sheet" && attribute(tag, "name").as_deref() == Some(page) {
            id = attribute(tag, "id");
        }
    })?;
    let mut path = None;
    for_each_tag(bytes, "workbook.xml.rels", |tag| {
        if id.is_some() && attribute(tag, "Id") == id {
            path = attribute(tag, "Target");
        }
    })?;
    let path = path.ok_or_else(damaged)?;
    Ok(path.trim_start_matches(['.', '/']).to_owned())
}

impl Layout {
    pub fn of(bytes: &[u8], page: &str) -> Result<Layout, Refusal> {
        let mut layout = Layout::default();
        for_each_part(bytes, |path, _| {
            let found = EXTRA_PARTS.iter().find(|(at, _)| path.starts_with(at));
            layout.extras.extend(found.map(|&(_, extra)| extra));
            Ok(())
        })?;
        for_each_tag(bytes, &path_of(bytes, page)?, |tag| layout.note(tag))?;
        Ok(layout)
    }

    fn note(&mut self, tag: &BytesStart) {
        let extra = match tag.local_name().as_ref() {
            "pane" => return self.note_titles(tag),
            "row" | "col" if is_set(tag, "hidden") => Extra::HiddenLines,
            "col" => return self.note_widths(tag),
            "mergeCell" => Extra::Merges,
            "autoFilter" => Extra::Filters,
            "conditionalFormatting" => Extra::ConditionalFormats,
            "dataValidation" => Extra::InputRules,
            "hyperlink" => Extra::Links,
            "sheetProtection" if is_set(tag, "sheet") => Extra::Protection,
            "drawing" if !self.extras.contains(&Extra::Charts) => Extra::Pictures,
            _ => return,
        };
        self.extras.insert(extra);
    }

    fn note_titles(&mut self, tag: &BytesStart) {
        if attribute(tag, "state").is_some_and(|state| state.starts_with("frozen")) {
            let lines = ["xSplit", "ySplit"].map(|name| number(tag, name).unwrap_or(0.0) as i32);
            self.titles = Address::default().moved(lines).0;
        }
    }

    fn note_widths(&mut self, tag: &BytesStart) {
        let [Some(first), Some(last), Some(width)] =
            ["min", "max", "width"].map(|name| number(tag, name))
        else {
            return;
        };
        // A width that runs to the page's edge is only that program's usual one.
        if is_set(tag, "customWidth") && last < f64::from(SIZE[COLUMNS]) {
            // The fraction of a width is the padding of the cells.
            let width = (width as u8).clamp(1, MAX_WIDTH);
            let columns = (first as u32).saturating_sub(1)..last as u32;
            self.widths.extend(columns.map(|column| (column, width)));
        }
    }
}
