use std::io::Write;

use rust_xlsxwriter::{ExcelDateTime, Format as Style, Note, Workbook};

use super::read;
use crate::editors::sheet::formula::Formula;
use crate::editors::sheet::{Address, Sheet};
use crate::editors::{self, Document};
use crate::ground::RefusalKind;

fn entry(sheet: &Sheet, cell: &str) -> String {
    let cell = sheet.cell(Address::parse(cell).unwrap());
    cell.format.tag() + &cell.entry.text()
}

#[test]
fn excels_formulas_are_put_into_lotus_or_not_at_all() {
    let cases = r#"
    A1+1→+A1+1 -A1^2→(-A1)^2 2^-1→2^-1 A1%+5%→(A1/100)+5% 1E-3→1E-3 average(A1:B2)→@AVG(A1..B2)
    COUNT(A:$B,2:2)→@PURECOUNT(A$1..$B$1048576,$A2..$XFD2) Page!A1&'Page'!B1→+A1&B1
    IF(AND(A1>1,OR(B1,NOT(C1))),"a")→@IF((A1>1#AND#(B1#OR#(#NOT#C1))),"a",0)
    VLOOKUP(A1,B1:C9,2,FALSE)→@VLOOKUP(A1,B1..C9,1,0)
    VLOOKUP(A1,B1:C9,D1)→@VLOOKUP(A1,B1..C9,D1-1,1)
    VLOOKUP(A1,B1:C9,2,)→@VLOOKUP(A1,B1..C9,1,0) MOD(INT(A1),2)→@MODULO(@FLOOR(A1),2)
    _xlfn.STDEV.S(A1:A9)→@STDS(A1..A9) CONCATENATE(A1,"-",1+2)→(A1&"-"&(1+2)) #REF!+PI()→@ERR+@PI
    IF(A1="","",A1<>"н")→@IF(A1&""="","",A1&""<>"н") A1&""="н"→+A1&""="н"
    Other!A1→ total→ RANK(A1,A1:A9)→ SUM(A1:A3*2)→ AND(A1:A3)→ "a""b"→ {1,2}→ SUM(1→ ABS(1,2)→"#;
    for (excel, due) in cases
        .split_whitespace()
        .map(|case| case.split_once('→').unwrap())
    {
        let text = Formula::from_excel(excel, "Page").map(|formula| formula.text());
        assert_eq!(text.unwrap_or_default(), due, "{excel}");
    }
    assert!(Formula::from_excel(&"(".repeat(100_000), "Page").is_none());
}

#[test]
fn a_foreign_book_opens_with_all_that_is_left_out_named() {
    let formula = |text, result| rust_xlsxwriter::Formula::new(text).set_result(result);
    let mut book = Workbook::new();
    let page = book.add_worksheet();
    let date = ExcelDateTime::from_ymd(2024, 9, 15).unwrap();
    page.write_with_format(0, 0, &date, &Style::new().set_num_format("dd.mm"))
        .unwrap();
    page.write_with_format(0, 1, 4.5, &Style::new().set_num_format("0.00").set_bold())
        .unwrap();
    page.write(0, 2, "=1+1").unwrap();
    page.write(1, 0, formula("B1*2", "9")).unwrap();
    page.write(1, 1, formula("RANK(B1,B1:B1)", "1")).unwrap();
    page.write(1, 2, formula("A1-45000", "550")).unwrap();
    page.write(2, 0, formula("C1+1", "#VALUE!")).unwrap();
    page.merge_range(4, 0, 4, 1, "both", &Style::new()).unwrap();
    page.insert_note(0, 0, &Note::new("late")).unwrap();
    book.add_worksheet()
        .set_name("10B")
        .unwrap()
        .write(0, 0, 1)
        .unwrap();
    book.add_worksheet();
    let (sheet, report) = read(&book.save_to_buffer().unwrap()).unwrap();
    assert_eq!(
        ["A1", "B1", "C1", "A2", "B2", "C2"].map(|cell| entry(&sheet, cell)),
        ["'2024-09-15", "(F2) 4.5", "'=1+1", "+B1*2", "1", "550"]
    );
    assert_eq!(
        report.warning().unwrap().en(),
        "formulas whose value here is not the stored one: 1 (A3); \
         formulas that olymp lacks, kept as their stored values: 2 (from B2); \
         dates and times that became labels: 1 (A1); \
         left out: the page '10B', comments, the merging of cells, fonts, colours and borders"
    );
}

#[test]
fn an_exported_book_opens_as_it_was() {
    let text = "olymp sheet 2\ntitles B2\nwidth A 20\nA1 \"^name\"\nA2 (H) \"'007\"\n\
                B1 (C2) \"1.5\"\n\
                B2 (,0) \"@SUM(B1..C1)\"\nB3 (P1) \"+B2/2\"\nB4 (S2) \"\"\n";
    let sheet: Sheet = editors::read(text, "sheet").unwrap();
    let written = sheet.written_back("xlsx").unwrap();
    let (opened, report) = read(&written.bytes).unwrap();
    assert_eq!(String::from_utf8(opened.rescued()).unwrap(), text);
    assert_eq!((report.warning(), written.loss), (None, None));
}

#[test]
fn a_damaged_book_is_refused_and_so_is_one_that_unpacks_to_too_much() {
    let bytes = Sheet::default().written("xlsx").unwrap().bytes;
    for damaged in [&bytes[..bytes.len() / 2], b"a,b\n", b"\xd0\xcf\x11\xe0"] {
        assert!(read(damaged).is_err());
    }
    let mut bomb = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bomb);
    let (mut part, config) = archive
        .new_file("xl/workbook.xml")
        .compression_method(rawzip::CompressionMethod::DEFLATE)
        .start()
        .unwrap();
    let packer = flate2::write::DeflateEncoder::new(&mut part, flate2::Compression::fast());
    let mut writer = config.wrap(packer);
    let megabyte = vec![0; 1 << 20];
    for _ in 0..513 {
        writer.write_all(&megabyte).unwrap();
    }
    let (packer, descriptor) = writer.finish().unwrap();
    packer.finish().unwrap();
    part.finish(descriptor).unwrap();
    archive.finish().unwrap();
    assert_eq!(read(&bomb).err().unwrap().kind(), RefusalKind::PastLimit);
}

#[test]
fn fuzzed_books() {
    let page = r#"<sheetViews><sheetView><pane xSplit="1" ySplit="1" state="frozen"/></sheetView>
        </sheetViews><cols><col min="1" max="2" width="12.5" customWidth="1"/></cols><sheetData>
        <row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" s="1"><v>4.5</v></c>
        <c r="C1" s="2"><v>45550</v></c><c r="D1" t="b"><v>1</v></c></row><row r="2">
        <c r="A2"><f t="shared" ref="A2:B2" si="0">IF(B1&gt;1,SUM($B$1:C1),-2^2%)</f><v>9</v></c>
        <c r="B2"><f t="shared" si="0"/><v>1</v></c><c r="C2" t="e"><v>#N/A</v></c>
        <c r="D2" t="str"><f>VLOOKUP(A1,Page!A:B,2,FALSE)&amp;"н"</f><v>н</v></c></row>
        </sheetData><mergeCells><mergeCell ref="A3:B3"/></mergeCells>"#;
    let styles = r#"<numFmts><numFmt numFmtId="164" formatCode="0.00%"/></numFmts>
        <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs>"#;
    let book = r#"<workbook xmlns:r="r"><sheets><sheet name="Page" r:id="a"/></sheets></workbook>"#;
    let types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Target="{target}" Type="{types}/{kind}"/>
            </Relationships>"#
        )
    };
    crate::fuzz::fuzz(
        [format!("{page}¦{styles}¦<si><t>Имя</t></si>")],
        |sample| {
            let [page, styles, strings] = crate::fuzz::fields(sample);
            let parts = [
                ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
                ("xl/workbook.xml", book.to_owned()),
                (
                    "xl/_rels/workbook.xml.rels",
                    link("worksheet", "worksheets/sheet1.xml"),
                ),
                (
                    "xl/worksheets/sheet1.xml",
                    format!("<worksheet>{page}</worksheet>"),
                ),
                (
                    "xl/styles.xml",
                    format!("<styleSheet>{styles}</styleSheet>"),
                ),
                ("xl/sharedStrings.xml", format!("<sst>{strings}</sst>")),
            ];
            let parts = parts.each_ref().map(|(name, xml)| (*name, xml.as_str()));
            let (sheet, _) = read(&crate::document::zipped(&parts).unwrap())?;
            let kept = String::from_utf8(sheet.rescued()).unwrap();
            editors::read::<Sheet>(&kept, "sheet").unwrap();
            Ok(())
        },
    );
}
