use std::io::Write;

use flate2::write::ZlibEncoder;

use crate::document::{Format, text};

/// In Courier every glyph is 0.6 em wide. The font `U` has a map of its own, with a hole in it.
const RESOURCES: &str = "/Resources << /XObject << /Form 3 0 R /Picture 5 0 R >> /Font <<
    /C << /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>
    /S << /Subtype /Type1 /BaseFont /Symbol >>
    /U << /Subtype /Type0 /BaseFont /Own /Encoding /Identity-H /ToUnicode 4 0 R
          /DescendantFonts [<< /Subtype /CIDFontType2 /BaseFont /Own /DW 600 >>] >> >> >>";
const MAP: &str = "1 begincodespacerange <0000> <FFFF> endcodespacerange
    4 beginbfchar <0001> <042F> <0002> <F0A3> <0003> <D835DC46D835DC46> <0004> <F0B4> endbfchar";
const PROSE: &str = "words in a line of prose";

fn stream(entries: &str, content: &[u8]) -> Vec<u8> {
    [
        format!("<< {entries} /Length {} >>\nstream\n", content.len()).as_bytes(),
        content,
        b"\nendstream",
    ]
    .concat()
}

fn file(contents: &[Vec<u8>], form: &str, trailer: &str) -> Vec<u8> {
    let kids: String = (0..contents.len())
        .map(|page| format!("{} 0 R ", 6 + 2 * page))
        .collect();
    let mut objects = vec![
        b"<< /Type /Catalog /Pages 2 0 R >>".to_vec(),
        format!("<< /Type /Pages /Kids [{kids}] /MediaBox [0 0 800 800] {RESOURCES} >>")
            .into_bytes(),
        stream("/Subtype /Form /BBox [0 0 300 800]", form.as_bytes()),
        stream("", MAP.as_bytes()),
        stream("/Subtype /Image /Width 1 /Height 1", b"x"),
    ];
    for content in contents {
        objects.push(format!("<< /Type /Page /Contents {} 0 R >>", objects.len() + 2).into_bytes());
        objects.push(content.clone());
    }
    let size = objects.len() + 1;
    let mut bytes = b"%PDF-1.4\n".to_vec();
    let mut index = format!("xref\n0 {size}\n0000000000 65535 f \n");
    for (number, object) in (1..).zip(objects) {
        index += &format!("{:010} 00000 n \n", bytes.len());
        bytes.extend(
            [
                format!("{number} 0 obj\n").as_bytes(),
                &object,
                b"\nendobj\n",
            ]
            .concat(),
        );
    }
    index += &format!(
        "trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{}\n%%EOF",
        bytes.len()
    );
    [bytes, index.into_bytes()].concat()
}

fn page(instructions: &str) -> Vec<u8> {
    file(&[stream("", instructions.as_bytes())], "", "")
}

fn read(instructions: &str) -> String {
    text(&page(instructions), Format::Pdf).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    text(bytes, Format::Pdf).unwrap_err().to_string()
}

fn shown(instructions: &str) -> String {
    format!("BT /C 10 Tf 50 700 Td {instructions} ET\n")
}

fn at(x: u32, y: u32, text: &str) -> String {
    format!("BT /C 10 Tf {x} {y} Td ({text}) Tj ET\n")
}

/// Lines of prose, each of which starts with one letter of `names`.
fn prose(x: u32, top: u32, names: &str) -> String {
    (0..)
        .zip(names.chars())
        .map(|(line, name)| at(x, top - 12 * line, &format!("{name} {PROSE}")))
        .collect()
}

/// The first character of each line.
fn order(instructions: &[String]) -> String {
    read(&instructions.concat())
        .lines()
        .filter_map(|line| line.chars().next())
        .collect()
}

#[test]
fn pages_are_parted_by_a_form_feed() {
    let pages =
        [shown("12 TL (one) Tj (two) '"), shown("(three) Tj")].map(|it| stream("", it.as_bytes()));
    assert_eq!(
        text(&file(&pages, "", ""), Format::Pdf).unwrap(),
        "one\ntwo\n\x0cthree\n"
    );
}

#[test]
fn spaces_come_from_distances() {
    assert_eq!(
        read(&shown("[(4) -40 (7) -250 (sto) 30 (nes) -3000 (far)] TJ")),
        "47 stones\tfar\n"
    );
    assert_eq!(read(&shown("[(4 ) 600 (7)] TJ")), "47\n");
    assert_eq!(
        read(&shown("2 Tc (spaced stones 47) Tj")),
        "spaced stones 47\n"
    );
}

#[test]
fn a_line_is_read_from_the_left_and_false_bold_once() {
    assert_eq!(
        read(&(at(68, 700, "stones") + &at(50, 700, "44") + &at(50, 700, "44"))),
        "44 stones\n"
    );
}

#[test]
fn signs_are_read_through_their_fonts() {
    assert_eq!(
        read(&shown(r"(S) Tj /S 10 Tf (\243\263\264\055) Tj")),
        "S≤≥×−\n"
    );
    assert_eq!(read(&shown("/U 10 Tf <0001000200030004> Tj")), "Я≤S×\n");
}

#[test]
fn what_cannot_be_read_leaves_a_mark() {
    assert_eq!(
        read(&shown("(ab4) Tj /U 10 Tf <0009> Tj /Missing 10 Tf (7) Tj")),
        "ab4\u{fffd}\u{fffd}\n"
    );
    assert_eq!(read(&(at(50, 700, "ab") + "<zz")), "ab\n\u{fffd}\n");
    let picture = "q 20 0 0 12 65 697 cm /Picture Do Q ";
    assert_eq!(
        read(&(at(50, 700, "ab") + picture + &at(88, 700, "cd"))),
        "ab \u{fffc} cd\n"
    );
}

#[test]
fn exponents_and_indices_are_marked() {
    let scripts = "(2) Tj /C 7 Tf 4 Ts (10) Tj /C 10 Tf 0 Ts ( and 11) Tj /C 7 Tf -2 Ts (2) Tj";
    assert_eq!(read(&shown(scripts)), "2^10 and 11_2\n");
    assert_eq!(
        read(&(at(50, 711, PROSE) + &shown(scripts))),
        format!("{PROSE}\n2^10 and 11_2\n")
    );
}

#[test]
fn what_is_not_seen_is_left_out() {
    let unseen =
        at(900, 700, "outside") + &shown("/C 1 Tf (speck) Tj /C 10 Tf 3 Tr (invisible) Tj");
    assert_eq!(read(&(at(50, 600, "seen") + &unseen)), "seen\n");
}

#[test]
fn a_turned_page_is_read_upright_and_a_watermark_last() {
    let turned = format!(
        "q 0 1 -1 0 800 0 cm {}{} Q ",
        at(50, 700, "first"),
        at(50, 688, "second")
    );
    assert_eq!(read(&(at(100, 55, "77") + &turned)), "first\nsecond\n77\n");
}

#[test]
fn columns_are_read_one_after_the_other() {
    let title = at(50, 730, &format!("T {PROSE} {PROSE}"));
    let left = prose(50, 700, "abcde");
    assert_eq!(
        order(&[title.clone(), left.clone(), prose(220, 695, "fgh")]),
        "Tabcdefgh"
    );
    assert_eq!(
        order(&[prose(220, 700, "fgh"), left.clone(), title]),
        "Tabcdefgh"
    );
    assert_eq!(order(&[left, at(220, 700, "f")]), "abcdef");
    assert_eq!(
        order(&[
            prose(50, 700, "ab"),
            prose(220, 700, "cd"),
            prose(390, 700, "ef")
        ]),
        "abcdef"
    );
}

#[test]
fn a_line_that_juts_into_the_gutter_does_not_end_its_column() {
    assert_eq!(
        order(&[
            prose(50, 700, "abc"),
            prose(55, 664, "d"),
            prose(230, 700, "ef")
        ]),
        "abcdef"
    );
}

#[test]
fn columns_may_be_drawn_line_by_line() {
    let row = |line: u32| prose(50, 700 - 12 * line, "l") + &prose(220, 700 - 12 * line, "r");
    assert_eq!(order(&[0, 1, 2, 3, 4].map(row)), "lllllrrrrr");
    assert_eq!(order(&[0, 1].map(row)), "ll");
}

#[test]
fn a_header_and_a_footer_stay_out_of_the_columns() {
    let header = prose(50, 750, "H") + &prose(220, 750, "H");
    let columns = prose(50, 700, "abc") + &prose(220, 700, "def");
    assert_eq!(order(&[header, at(50, 50, "F"), columns]), "HabcdefF");
}

#[test]
fn two_pages_on_a_sheet_are_two_pages() {
    let half = prose(50, 700, "ab") + &at(350, 700, "clipped");
    let sheet = file(
        &[stream("", b"/Form Do 1 0 0 1 400 0 cm /Form Do")],
        &half,
        "",
    );
    let half = format!("a {PROSE}\nb {PROSE}\n");
    assert_eq!(
        text(&sheet, Format::Pdf).unwrap(),
        format!("{half}\x0c{half}")
    );
}

#[test]
fn cells_are_read_whole_and_row_by_row() {
    assert_eq!(
        order(&[at(20, 688, "1"), prose(50, 700, "abc"), at(220, 688, "2")]),
        "1abc2"
    );
    let cells = [
        prose(50, 700, "ab"),
        prose(220, 700, "cde"),
        prose(50, 660, "fg"),
        prose(220, 660, "hi"),
    ];
    assert_eq!(order(&cells), "abcdefghi");
    let cells = [
        prose(50, 700, "ab"),
        prose(220, 700, "cde"),
        at(50, 648, "f, short"),
        prose(220, 660, "ghi"),
    ];
    assert_eq!(order(&cells), "abcdefghi");
}

#[test]
fn a_number_in_the_margin_joins_its_line() {
    assert_eq!(
        order(&[prose(50, 700, "abcd"), at(20, 699, "1"), at(20, 675, "2")]),
        "1b2d"
    );
}

#[test]
fn a_scan_and_unknown_fonts_are_refused() {
    let scan = "q 800 0 0 800 0 0 cm /Picture Do Q ";
    assert!(refusal(&page(scan)).contains("scan"));
    assert!(refusal(&page(&(scan.to_owned() + &shown("3 Tr (guessed) Tj")))).contains("scan"));
    assert!(refusal(&page(&shown("/U 10 Tf <00090008> Tj"))).contains("fonts"));
}

#[test]
fn an_encrypted_file_is_refused() {
    let key = "ab".repeat(32);
    let trailer = format!(
        "/ID [(a) (a)] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{key}> /U <{key}> >>"
    );
    assert!(refusal(&file(&[stream("", b"")], "", &trailer)).contains("encrypted"));
}

#[test]
fn a_damaged_file_is_refused() {
    let whole = page(&at(50, 700, "text"));
    let short_of_a_page = String::from_utf8_lossy(&whole).replace("/Type /Pages", "/Count     2");
    assert!(refusal(short_of_a_page.as_bytes()).contains("damaged"));
    assert!(refusal(b"%PDF-1.4 and no more").contains("damaged"));
    assert!(refusal(&whole[..whole.len() - 40]).contains("damaged"));
    assert!(refusal(&file(&[stream("", b"/Form Do")], "/Form Do", "")).contains("damaged"));
}

#[test]
fn a_packed_stream_is_checked() {
    let mut encoder = ZlibEncoder::new(Vec::new(), flate2::Compression::none());
    encoder.write_all(at(50, 700, "47").as_bytes()).unwrap();
    let mut packed = encoder.finish().unwrap();
    let holding = |packed: &[u8]| file(&[stream("/Filter /FlateDecode", packed)], "", "");
    assert_eq!(text(&holding(&packed), Format::Pdf).unwrap(), "47\n");
    let digit = memchr::memmem::find(&packed, b"47").unwrap();
    packed[digit] = b'5';
    assert!(refusal(&holding(&packed)).contains("damaged"));
}

#[test]
fn a_form_drawn_without_end_is_refused() {
    let form = "%".repeat(1 << 20);
    let calls = "/Form Do ".repeat(1000);
    assert!(refusal(&file(&[stream("", calls.as_bytes())], &form, "")).contains("too much"));
}

#[test]
fn fuzzed_pages() {
    let marks = "q 1 0 0 1 10 -20 cm /Form Do /Picture Do Q\n".to_owned()
        + &shown("2 Tc 3 Tw 90 Tz 4 Ts 12 TL [(a) -500 (b\\051)] TJ T* (c) ' 1 2 (d) \"")
        + "BT /U 10 Tf 1 0 0 1 50 600 Tm <00010002> Tj /S 9 Tf 0 -12 TD (\\243) Tj ET\n";
    let columns = prose(50, 700, "abcd") + &prose(400, 700, "efgh");
    let samples = [marks, columns].map(|page| format!("{page}¦{}¦", at(5, 5, "form")));
    crate::fuzz::fuzz(samples, |sample| {
        let [page, form, trailer] = crate::fuzz::fields(sample);
        super::text(&file(&[stream("", page.as_bytes())], form, trailer)).map(drop)
    });
}
