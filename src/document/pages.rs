//! Writes plain pages for printing, as a Word file or as a web page.

use std::io::Write;

use flate2::Compression;
use flate2::write::DeflateEncoder;
use quick_xml::escape::escape;
use rawzip::{CompressionMethod, ZipArchiveWriter};

const CONTENT_TYPES: &str = r#"<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Override PartName="/word/document.xml"
 ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>
</Types>"#;
const LINKS: &str = r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Target="word/document.xml"
 Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>
</Relationships>"#;
const WORD: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
/// A4 with margins of 2 cm, in twentieths of a point.
const PAPER: &str = r#"<w:sectPr><w:pgSz w:w="11906" w:h="16838"/>
<w:pgMar w:top="1134" w:right="1134" w:bottom="1134" w:left="1134" w:header="0" w:footer="0" w:gutter="0"/>
</w:sectPr>"#;
const TEXT_WIDTH: usize = 9638;
const FONT: &str =
    r#"<w:rFonts w:ascii="Times New Roman" w:hAnsi="Times New Roman" w:cs="Times New Roman"/>"#;
const STYLE: &str = "body { font: 13pt/1.4 'Times New Roman', serif; max-width: 17cm; margin: auto; padding: 0 1em }
section + section { break-before: page; margin-top: 3em }
h1 { font-size: 16pt }
table { border-collapse: collapse; width: 100%; text-align: center; line-height: 1.2 }
th, td { border: 1px solid }
@page { size: A4; margin: 2cm }";

/// Russian text in pages, each of which starts a new sheet.
pub struct Pages {
    pub title: String,
    pub pages: Vec<Vec<Block>>,
}

pub enum Block {
    Heading(String),
    Paragraph(String),
    /// Rows of cells, with the headings in the first.
    Table(Vec<Vec<String>>),
}

/// A Word paragraph. The size is in half points.
fn paragraph(text: &str, layout: &str, size: u32, is_bold: bool) -> String {
    let bold = if is_bold { "<w:b/>" } else { "" };
    let look = format!(r#"{FONT}{bold}<w:sz w:val="{size}"/><w:lang w:val="ru-RU"/>"#);
    let text = escape(text);
    format!("<w:p><w:pPr>{layout}</w:pPr><w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r></w:p>")
}

impl Block {
    fn html(&self) -> String {
        match self {
            Block::Heading(text) => format!("<h1>{}</h1>\n", escape(text)),
            Block::Paragraph(text) => format!("<p>{}</p>\n", escape(text)),
            Block::Table(rows) => {
                let mut table = String::new();
                for (at, row) in rows.iter().enumerate() {
                    let tag = if at == 0 { "th" } else { "td" };
                    let cells: String = row
                        .iter()
                        .map(|it| format!("<{tag}>{}</{tag}>", escape(it)))
                        .collect();
                    table += &format!("<tr>{cells}</tr>\n");
                }
                format!("<table>\n{table}</table>\n")
            }
        }
    }

    fn word(&self, starts_a_sheet: bool) -> String {
        let page_break = if starts_a_sheet {
            "<w:pageBreakBefore/>"
        } else {
            ""
        };
        let layout = format!(r#"{page_break}<w:spacing w:after="240"/>"#);
        let rows = match self {
            Block::Heading(text) => return paragraph(text, &layout, 32, true),
            Block::Paragraph(text) => return paragraph(text, &layout, 26, false),
            Block::Table(rows) => rows,
        };
        let sides = ["top", "left", "bottom", "right", "insideH", "insideV"];
        let borders = sides
            .map(|side| format!(r#"<w:{side} w:val="single" w:sz="4"/>"#))
            .concat();
        let columns = rows.first().map_or(1, Vec::len);
        let grid = format!(r#"<w:gridCol w:w="{}"/>"#, TEXT_WIDTH / columns).repeat(columns);
        let mut table = format!(
            r#"<w:tblPr><w:tblW w:w="{TEXT_WIDTH}" w:type="dxa"/><w:tblBorders>{borders}</w:tblBorders></w:tblPr>"#
        );
        table += &format!("<w:tblGrid>{grid}</w:tblGrid>");
        for (at, row) in rows.iter().enumerate() {
            let cell = |text: &String| {
                format!(
                    "<w:tc>{}</w:tc>",
                    paragraph(text, r#"<w:jc w:val="center"/>"#, 24, at == 0)
                )
            };
            table += &format!("<w:tr>{}</w:tr>", row.iter().map(cell).collect::<String>());
        }
        // Word wants a paragraph after a table.
        format!("<w:tbl>{table}</w:tbl><w:p/>")
    }
}

impl Pages {
    pub fn html(&self) -> String {
        let section = |page: &Vec<Block>| {
            format!(
                "<section>\n{}</section>\n",
                page.iter().map(Block::html).collect::<String>()
            )
        };
        let body: String = self.pages.iter().map(section).collect();
        let title = escape(&self.title);
        format!(
            "<!doctype html>\n<html lang=\"ru\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>\n{STYLE}\n</style>\n{body}</html>\n"
        )
    }

    pub fn docx(&self) -> Vec<u8> {
        let mut body = String::new();
        for (number, page) in self.pages.iter().enumerate() {
            for (at, block) in page.iter().enumerate() {
                body += &block.word(number > 0 && at == 0);
            }
        }
        let document =
            format!(r#"<w:document xmlns:w="{WORD}"><w:body>{body}{PAPER}</w:body></w:document>"#);
        zipped(&[
            ("[Content_Types].xml", CONTENT_TYPES),
            ("_rels/.rels", LINKS),
            ("word/document.xml", &document),
        ])
        .expect("an archive in memory cannot fail")
    }
}

/// A zip archive of these files, each a path and its text.
pub fn zipped(files: &[(&str, &str)]) -> Result<Vec<u8>, rawzip::Error> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for &(path, content) in files {
        let (mut entry, config) = archive
            .new_file(path)
            .compression_method(CompressionMethod::DEFLATE)
            .start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(content.as_bytes())?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    archive.finish()?;
    Ok(bytes)
}
