//! A PDF file, which holds no words or lines, only glyphs at places on a page.
//!
//! `content` follows a page's instructions to find the glyphs, and `font` tells what each means.
//! `lines` joins them into phrases and lines, and `order` decides which line is read after which.

mod content;
mod font;
mod lines;
mod order;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

use flate2::bufread::ZlibDecoder;
use hayro_font::hayro_syntax::object::dict::keys::{COUNT, PAGES, SUBTYPE};
use hayro_font::hayro_syntax::object::{Dict, Name, Object};
use hayro_font::hayro_syntax::{Filter, LoadPdfError, Pdf};

use self::content::Interpreter;
use super::{
    MAX_UNPACKED_MB, PAGE_BREAK, PICTURE, UNREADABLE, damaged, encrypted, too_much_inside,
};
use crate::ground::Refusal;

/// How near to the end of a whole file its end mark is.
const TAIL_BYTES: usize = 4096;

pub fn text(bytes: &[u8]) -> Result<String, Refusal> {
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => encrypted(),
        LoadPdfError::Invalid => damaged(),
    })?;
    if lacks_pages(&pdf) || is_cut_short(bytes) {
        return Err(damaged());
    }
    check_streams(&pdf)?;

    let mut interpreter = Interpreter::new();
    let mut pages = Vec::new();
    for page in pdf.pages().iter() {
        let drawn = interpreter.page(page)?;
        if drawn.glyphs.is_empty() && drawn.has_picture {
            pages.push(format!("{PICTURE}\n"));
        } else {
            pages.push(order::page_text(drawn.glyphs));
        }
    }
    let text = pages.join(&PAGE_BREAK.to_string());
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    if text.matches(UNREADABLE).count() > letters {
        return Err(text!(
            "this PDF's fonts do not say which letters they draw; \
             use the paper's .docx, or type the task as text",
            "шрифты этого PDF не сообщают, какие буквы рисуют; \
             возьмите вариант в .docx или наберите задание текстом"
        )
        .into());
    }
    if !text.contains(char::is_alphanumeric) {
        return Err(text!(
            "this PDF is a scan, with pictures of pages in place of text; \
             type the task, or recognise it and check its numbers",
            "этот PDF — скан: в нём картинки страниц, а не текст; \
             наберите задание или распознайте его и сверьте числа"
        )
        .into());
    }
    Ok(text)
}

/// The library skips a page that it cannot find.
fn lacks_pages(pdf: &Pdf) -> bool {
    let catalogue = pdf.xref().get::<Dict>(pdf.xref().root_id());
    let stated = catalogue.and_then(|catalogue| catalogue.get::<Dict>(PAGES)?.get::<usize>(COUNT));
    pdf.pages().len() < stated.unwrap_or(0).max(1)
}

/// The library would mend half a file, and half a task might then pass for a whole one.
fn is_cut_short(bytes: &[u8]) -> bool {
    let end = bytes
        .iter()
        .rposition(|&byte| byte != 0)
        .map_or(0, |last| last + 1);
    memchr::memmem::find(&bytes[end.saturating_sub(TAIL_BYTES)..end], b"%%EOF").is_none()
}

/// The library unpacks a stream without a limit and forgives a wrong checksum, so both are
/// checked here first. Pictures are never unpacked.
fn check_streams(pdf: &Pdf) -> Result<(), Refusal> {
    let mut room = (MAX_UNPACKED_MB << 20) as u64;
    for object in pdf.objects() {
        let Object::Stream(stream) = object else {
            continue;
        };
        let is_picture = stream
            .dict()
            .get::<Name>(SUBTYPE)
            .is_some_and(|kind| kind.as_str() == "Image");
        if is_picture || stream.filters().first() != Some(&Filter::FlateDecode) {
            continue;
        }
        let packed = stream.raw_data();
        if packed.trim_ascii().is_empty() {
            continue;
        }
        let mut unpacked = ZlibDecoder::new(&*packed).take(room + 1);
        let size = io::copy(&mut unpacked, &mut io::sink()).map_err(|_| damaged())?;
        room = room.checked_sub(size).ok_or_else(too_much_inside)?;
    }
    Ok(())
}
