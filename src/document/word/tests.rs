use crate::document::{Format, text};

const LINKS: &str = r#"<Relationships>
    <Relationship Type="x/styles" Target="styles.xml"/>
    <Relationship Type="x/numbering" Target="/word/numbering.xml"/></Relationships>"#;

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    crate::document::pages::zipped(parts).unwrap()
}

fn docx(body: &str, styles: &str, numbering: &str) -> Vec<u8> {
    archive(&[
        (
            "word/document.xml",
            &format!("<w:document><w:body>{body}</w:body></w:document>"),
        ),
        ("word/_rels/document.xml.rels", LINKS),
        ("word/styles.xml", &format!("<w:styles>{styles}</w:styles>")),
        (
            "word/numbering.xml",
            &format!("<w:numbering>{numbering}</w:numbering>"),
        ),
    ])
}

fn read(body: &str) -> String {
    text(&docx(body, "", ""), Format::Word).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    text(bytes, Format::Word).unwrap_err().to_string()
}

fn tag(name: &str, content: &str) -> String {
    format!("<{name}>{content}</{name}>")
}

fn styled(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn run(text: &str) -> String {
    styled("", text)
}

fn paragraph(content: &[String]) -> String {
    tag("w:p", &content.concat())
}

fn plain(text: &str) -> String {
    paragraph(&[run(text)])
}

fn item(list: u32, depth: u32) -> String {
    let place = format!(r#"<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{list}"/></w:numPr>"#);
    paragraph(&[tag("w:pPr", &place), run("x")])
}

fn level(depth: u32, start: u32, format: &str, pattern: &str) -> String {
    format!(
        r#"<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{format}"/>
        <w:lvlText w:val="{pattern}"/></w:lvl>"#
    )
}

/// A scheme, and a list of the same number that follows it.
fn list(id: u32, levels: &str) -> String {
    format!(
        r#"<w:abstractNum w:abstractNumId="{id}">{levels}</w:abstractNum>
        <w:num w:numId="{id}"><w:abstractNumId w:val="{id}"/></w:num>"#
    )
}

fn math(name: &str, text: &str) -> String {
    tag(name, &format!("<m:r><m:t>{text}</m:t></m:r>"))
}

#[test]
fn runs_join_and_paragraphs_do_not() {
    let stops = r#"<w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr>"#.to_owned();
    let rest = tag(
        "w:r",
        "<w:tab/><w:t>S &lt; &#55;</w:t><w:br/><w:t>ка</w:t><w:softHyphen/><w:t>мни</w:t>",
    );
    let body = paragraph(&[
        stops,
        run("не\u{a0}менее 4"),
        tag("w:hyperlink", &run("7")),
        rest,
    ]);
    assert_eq!(
        read(&(body + "<w:p/>" + &plain("Всё"))),
        "не менее 47\tS < 7\nкамни\nВсё\n"
    );
}

#[test]
fn a_table_is_read_row_by_row() {
    let row = |cells: &[String]| {
        tag(
            "w:tr",
            &cells
                .iter()
                .map(|cell| tag("w:tc", cell))
                .collect::<String>(),
        )
    };
    let deleted = row(&[plain("old")]).replace("<w:tr>", "<w:tr><w:trPr><w:del/></w:trPr>");
    let rows =
        row(&[plain("1"), plain("2")]) + &deleted + &row(&[plain("a") + &plain("b"), plain("c")]);
    assert_eq!(
        read(&(tag("w:tbl", &rows) + &plain("end"))),
        "1\t2\na\nb\nc\nend\n"
    );
}

#[test]
fn lists_count_and_start_again() {
    let levels = level(0, 19, "decimal", "%1.") + &level(1, 1, "russianLower", "%2)");
    let again = r#"<w:num w:numId="7"><w:abstractNumId w:val="1"/>
        <w:lvlOverride w:ilvl="0"><w:startOverride w:val="3"/></w:lvlOverride></w:num>"#;
    let numbering = list(1, &levels) + again + &list(2, &level(0, 1, "bullet", "\u{f0b7}"));
    let items = [
        (1, 0),
        (1, 1),
        (1, 1),
        (2, 0),
        (1, 0),
        (1, 1),
        (7, 0),
        (7, 0),
        (0, 0),
    ];
    let body = items.map(|(list, depth)| item(list, depth)).concat();
    let expected = "19. x\nа) x\nб) x\n• x\n20. x\nа) x\n3. x\n4. x\nx\n";
    assert_eq!(
        text(&docx(&body, "", &numbering), Format::Word).unwrap(),
        expected
    );
}

#[test]
fn labels_are_written_in_each_format() {
    let levels = level(0, 14, "upperRoman", "%1") + &level(1, 28, "lowerLetter", "%1.%2");
    assert_eq!(
        text(&docx(&item(1, 1), "", &list(1, &levels)), Format::Word).unwrap(),
        "XIV.bb x\n"
    );
}

#[test]
fn styles_hand_down_lists_and_hiding() {
    let styles = r#"<w:style w:styleId="task"><w:basedOn w:val="heir"/>
        <w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
        <w:style w:styleId="heir"><w:basedOn w:val="task"/></w:style>
        <w:style w:styleId="key"><w:rPr><w:vanish/></w:rPr></w:style>"#;
    let body = paragraph(&[
        tag("w:pPr", r#"<w:pStyle w:val="heir"/>"#),
        styled(r#"<w:rStyle w:val="key"/>"#, "hidden"),
        styled(r#"<w:rStyle w:val="key"/><w:vanish w:val="0"/>"#, "shown"),
    ]);
    let file = docx(&body, styles, &list(1, &level(0, 5, "decimal", "№ %1")));
    assert_eq!(text(&file, Format::Word).unwrap(), "№ 5 shown\n");
}

#[test]
fn what_is_deleted_struck_or_hidden_is_left_out() {
    let first = paragraph(&[
        tag("w:pPr", "<w:rPr><w:del/></w:rPr>"),
        tag("w:del", &run("1")),
        tag("w:moveFrom", &run("2")),
        styled("<w:strike/>", "3"),
        styled("<w:dstrike/>", "4"),
        styled("<w:vanish/>", "5"),
        tag("w:ins", &run("6")),
        styled("<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>", "7"),
    ]);
    assert_eq!(read(&(first + &plain("8"))), "678\n");
}

#[test]
fn a_field_shows_its_result_or_a_mark() {
    let mark = |kind: &str| format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#);
    let begin = |instruction: &str| mark("begin") + &tag("w:r", &tag("w:instrText", instruction));
    let body = paragraph(&[
        begin("REF a"),
        run("0"),
        mark("separate"),
        run("19"),
        mark("end"),
    ]) + &paragraph(&[begin(r" EQ \f(1;2)"), mark("end"), run("S")]);
    assert_eq!(read(&body), "19\n\u{fffc}S\n");
}

#[test]
fn signs_and_exponents_keep_their_meaning() {
    let body = paragraph(&[
        tag(
            "w:r",
            r#"<w:sym w:font="Symbol" w:char="F0A3"/><w:sym w:font="Wingdings" w:char="F0A3"/>"#,
        ),
        styled(r#"<w:rFonts w:ascii="Symbol" w:hAnsi="Symbol"/>"#, "³"),
        styled(r#"<w:u w:val="single"/>"#, "&lt; "),
        run("2"),
        styled(r#"<w:vertAlign w:val="superscript"/>"#, "1"),
        styled(r#"<w:position w:val="8"/>"#, "0"),
        run(" 11"),
        styled(r#"<w:vertAlign w:val="subscript"/>"#, "2"),
    ]);
    assert_eq!(read(&body), "≤\u{fffd}≥≤ 2^10 11_2\n");
}

#[test]
fn formulas_become_one_line() {
    let formula = |content: String| read(&tag("w:p", &tag("m:oMath", &content)));
    assert_eq!(formula(math("m:box", "1≤S&lt;=69")), "1 ≤ S <= 69\n");
    let power = tag("m:sSup", &(math("m:e", "2") + &math("m:sup", "10")));
    assert_eq!(formula(power.clone() + &power), "2^10 2^10\n");
    let fraction = tag("m:f", &(math("m:num", "S+1") + &math("m:den", "2")));
    let floor = tag("m:dPr", r#"<m:begChr m:val="⌊"/><m:endChr m:val="⌋"/>"#);
    assert_eq!(
        formula(tag("m:d", &(floor + &tag("m:e", &fraction)))),
        "⌊(S+1)/2⌋\n"
    );
    let changed = tag(
        "m:r",
        &(tag("w:del", "<m:t>5</m:t>") + &tag("w:ins", "<m:t>6</m:t>")),
    );
    assert_eq!(formula(changed + &math("w:del", "7")), "6\n");
}

#[test]
fn a_text_box_is_read_once_and_outside_the_sentence() {
    let content = tag("w:txbxContent", &plain("19"));
    let new = tag("mc:Choice", &tag("w:drawing", &tag("wp:anchor", &content)));
    let both = tag(
        "mc:AlternateContent",
        &(new + &tag("mc:Fallback", &tag("w:pict", &content))),
    );
    assert_eq!(
        read(&paragraph(&[run("4"), tag("w:r", &both), run("7 камней")])),
        "19\n47 камней\n"
    );
}

#[test]
fn a_picture_leaves_a_mark() {
    let picture = tag(
        "w:r",
        "<w:drawing><wp:inline><pic:pic/></wp:inline></w:drawing>",
    );
    let equation = tag(
        "w:r",
        "<w:object><v:shape><v:imagedata/></v:shape><o:OLEObject/></w:object>",
    );
    assert_eq!(
        read(&paragraph(&[picture, run(" и "), equation])),
        "\u{fffc} и \u{fffc}\n"
    );
}

#[test]
fn the_body_is_found_by_its_link() {
    let links = r#"<Relationships><Relationship Type="x/officeDocument" Target="a/b.xml"/></Relationships>"#;
    let document = tag("w:document", &tag("w:body", &plain("here")));
    assert_eq!(
        text(
            &archive(&[("_rels/.rels", links), ("a/b.xml", &document)]),
            Format::Word
        )
        .unwrap(),
        "here\n"
    );
}

#[test]
fn bad_files_are_refused() {
    assert!(refusal(&archive(&[("content.xml", "<office/>")])).contains("save it as .docx"));
    assert!(refusal(&docx("<w:p>", "", "")).contains("damaged"));
    assert!(refusal(&docx(&"<w:sdt>".repeat(100_000), "", "")).contains("200 levels"));
    let whole = docx(&plain("text"), "", "");
    assert!(refusal(&whole[..whole.len() / 2]).contains("damaged"));
}

#[test]
fn a_part_is_held_to_its_stated_size() {
    const SIZE_IN_HEADER: usize = 24;
    for (size, fault) in [(u32::MAX - 1, "too much"), (10, "damaged")] {
        let mut file = docx(&plain("text"), "", "");
        let at = memchr::memmem::find(&file, b"PK\x01\x02").unwrap() + SIZE_IN_HEADER;
        file[at..at + 4].copy_from_slice(&size.to_le_bytes());
        assert!(refusal(&file).contains(fault));
    }
}

#[test]
fn fuzzed_documents() {
    let power = tag("m:sSup", &(math("m:e", "2") + &math("m:sup", "S")));
    let fraction = tag("m:f", &(math("m:num", "S+1") + &math("m:den", "2")));
    let body = [
        item(1, 0),
        item(1, 1),
        paragraph(&[
            r#"<w:pPr><w:pStyle w:val="Task"/></w:pPr>"#.into(),
            styled(r#"<w:vertAlign w:val="superscript"/>"#, "2"),
            styled("<w:vanish/>", "&amp;&#1046;"),
            r#"<w:r><w:sym w:font="Symbol" w:char="F0A3"/><w:br/><w:tab/></w:r>"#.into(),
            tag("m:oMath", &(power + &fraction)),
        ]),
        tag(
            "w:tbl",
            &tag("w:tr", &tag("w:tc", &plain("cell")).repeat(2)),
        ),
    ];
    let styles = r#"<w:style w:styleId="Task"><w:basedOn w:val="Plain"/>
        <w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>"#;
    let levels = level(0, 19, "decimal", "%1.") + &level(1, 1, "russianLower", "%1.%2)");
    let roman = level(0, 4, "upperRoman", "%1") + &level(1, 26, "lowerLetter", "%2");
    let samples =
        [levels, roman].map(|levels| format!("{}¦{styles}¦{}", body.concat(), list(1, &levels)));
    crate::fuzz::fuzz(samples, |sample| {
        let [body, styles, numbering] = crate::fuzz::fields(sample);
        super::text(&docx(body, styles, numbering)).map(drop)
    });
}
