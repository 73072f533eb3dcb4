use std::fs;
use std::process::Command;

use serde_json::json;

use crate::{Desk, olymp};

fn bytes(desk: &Desk, name: &str) -> Vec<u8> {
    fs::read(desk.0.path().join(name)).unwrap()
}

#[test]
fn bytes_that_were_not_edited_are_saved_as_they_were() {
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<_>>()
    };
    let desk = Desk::with(&[]);
    for (before, flag, after) in [
        (
            "\u{feff}а\r\nb\n\0\rc".into(),
            "",
            "\u{feff}яа\r\nb\n\0\rc".into(),
        ),
        (utf16("\u{feff}а\r\n"), "", utf16("\u{feff}яа\r\n")),
        (
            b"\xe0\x98\n".to_vec(),
            "--encoding cp1251",
            b"\xff\xe0\x98\n".to_vec(),
        ),
    ] {
        desk.write("a", before);
        assert_eq!(
            desk.run(&format!("edit text a --keys я{{CTRL-S}} {flag}"))
                .code,
            0
        );
        assert_eq!(bytes(&desk, "a"), after);
    }
    desk.run("edit text a --keys x{CTRL-S}")
        .assert_refused("--encoding windows-1251");
    desk.run("edit text a --encoding cp1251 --keys ☃{CTRL-S}")
        .assert_refused("U+2603");
    assert_eq!(bytes(&desk, "a"), b"\xff\xe0\x98\n");
}

#[cfg(unix)]
#[test]
fn a_save_keeps_links_and_permissions_and_a_failed_one_keeps_the_file() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::with(&[("real", "1")]);
    let path = |name: &str| desk.0.path().join(name);
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o750)).unwrap();
    for (link, target, due) in [("link", "real", "x1"), ("dangling", "unmade", "x")] {
        symlink(target, path(link)).unwrap();
        assert_eq!(
            desk.run(&format!("edit text {link} --keys x{{CTRL-S}}"))
                .code,
            0
        );
        assert!(path(link).is_symlink() && desk.read(target) == due);
    }
    assert_eq!(
        path("real").metadata().unwrap().permissions().mode() & 0o777,
        0o750
    );
    let mut limited = Command::new("sh");
    limited.args([
        "-c",
        "ulimit -f 1; $0 edit text real --keys '{SPACE 9000}{CTRL-S}'",
        env!("CARGO_BIN_EXE_olymp"),
    ]);
    assert_eq!(
        limited
            .current_dir(desk.0.path())
            .output()
            .unwrap()
            .status
            .code(),
        Some(1)
    );
    fs::set_permissions(path("real"), fs::Permissions::from_mode(0o444)).unwrap();
    assert!(
        desk.run("edit text real --keys y{CTRL-S}")
            .err
            .contains("permission denied")
    );
    assert_eq!(
        (
            desk.read("real"),
            fs::read_dir(desk.0.path()).unwrap().count()
        ),
        ("x1".into(), 4)
    );
}

#[test]
fn a_sheet_of_format_1_opens_whole() {
    let sample = include_str!("../samples/budget.v1.sheet");
    let desk = Desk::with(&[("a.sheet", sample), ("new.sheet", "olymp sheet 3\n")]);
    let cells = desk
        .run("edit sheet a.sheet --save b.sheet --encoding cp1251 --json")
        .column("cells");
    assert_eq!(
        (&cells[0]["B4"]["value"], desk.read("b.sheet").as_str()),
        (&json!(1501.5), sample)
    );
    desk.run("edit sheet new.sheet")
        .assert_refused("newer olymp");
}

#[test]
fn a_sheet_of_format_2_opens_whole() {
    let sample = include_str!("../samples/marks.v2.sheet");
    let desk = Desk::with(&[("a.sheet", sample)]);
    let cells = desk
        .run("edit sheet a.sheet --save b.sheet --json")
        .column("cells");
    assert_eq!(cells[0]["E2"]["value"], "Первый: 2");
    assert_eq!(desk.read("b.sheet"), sample);
}

#[test]
fn a_book_that_would_lose_something_is_not_replaced_unasked() {
    let mut book = rust_xlsxwriter::Workbook::new();
    let formula = rust_xlsxwriter::Formula::new("GCD(4,6)").set_result("2");
    book.add_worksheet().write(0, 0, formula).unwrap();
    let original = book.save_to_buffer().unwrap();
    let desk = Desk::with(&[]);
    desk.write("a.xlsx", &original);
    let opened = desk.run("edit sheet a.xlsx --json");
    assert!(opened.err.contains("kept as their stored values: 1 (A1)"));
    assert_eq!(opened.column("cells")[0]["A1"]["value"], 2);
    assert!(
        desk.run("edit sheet a.xlsx --keys 5~{CTRL-S}")
            .err
            .contains("Replace it?")
    );
    assert!(
        desk.run("edit sheet --set A1=5 --save a.xlsx")
            .err
            .contains("--force")
    );
    assert_eq!(bytes(&desk, "a.xlsx"), original);
    assert_eq!(desk.run("edit sheet a.xlsx --keys 5~{CTRL-S}y").code, 0);
    let again = desk.run("edit sheet a.xlsx --set B1=+A1 --save a.xlsx");
    assert_eq!((again.code, again.err.as_str()), (0, ""));
}

#[test]
fn each_editors_help_names_its_assignment() {
    for (editor, number) in [("text", 4), ("sheet", 5), ("draw", 19)] {
        let help = |lang| olymp(&format!("edit {editor} --lang {lang} --help"), "").out;
        assert!(help("en").contains(&format!("Course assignment {number}.")));
        assert!(help("ru").contains(&format!("Задание {number} курса.")));
    }
}

#[test]
fn faults_with_no_screen_are_errors_and_save_nothing() {
    let desk = Desk::with(&[("art.svg", "<svg><text>a</text></svg>")]);
    desk.run("edit sheet --set A1=1+*2")
        .assert_refused("A1, character 3");
    desk.run("edit sheet --keys @SUM(~ --save a.sheet")
        .assert_refused("A1: expected a number");
    desk.run("edit sheet --keys {DWON}")
        .assert_refused("did you mean 'DOWN'");
    desk.run("edit sheet none.csv --save a.csv")
        .assert_refused("no such file");
    desk.run("edit sheet --keys /RNCa~")
        .assert_refused("no 'N'");
    desk.run("edit sheet --save a.doc").assert_refused(".sheet");
    desk.run("edit draw --add circle:1,1,1 --save art.svg")
        .assert_refused("<text>");
    desk.run("edit draw art.svg --keys {CTRL-S}")
        .assert_refused("Replace it?");
    assert_eq!(
        (
            fs::read_dir(desk.0.path()).unwrap().count(),
            desk.read("art.svg").len()
        ),
        (1, 25)
    );
    assert_eq!(desk.run("edit draw art.svg --save art.svg --force").code, 0);
}

#[test]
fn a_table_from_a_simulation_opens_as_numbers() {
    let desk = Desk::with(&[(
        "gas.csv",
        &olymp("simulate gas --steps 20 --every 10 --seed 1 --csv", "").out,
    )]);
    let cells = desk.run("edit sheet gas.csv --json").column("cells");
    let mut below_the_names = cells[0]
        .as_object()
        .unwrap()
        .iter()
        .filter(|(address, _)| !address.ends_with('1'));
    assert!(
        cells[0]["A4"]["value"] == 20 && below_the_names.all(|(_, cell)| cell["value"].is_number())
    );
}

/// The entries of column A, with each operator and each function.
const ENTRIES: &str = r#"'5 2 -7.5 =A2+1 -A2^2 2^3^2 2^-A2 (-A2)^2 +A1+1 +A1 +Z9 1-(2-3) 8/(4/2)
    +A2>1 (A2>1)+(A2>0) 1<2=1 +A1=0 +A1="5" +"a"<"B" +Z9="" #NOT#A2 +A2#AND#Z9 0#OR#A1
    @SUM(A1..A4,Z9,A2>1) @AVG(A1..A4) @COUNT(A1..A3,Z9) @MIN(A1..A3) @MAX(Y1..Z9)
    @AVG(Z9) @IF(A2,"y",1/0) @IF(A1,1,Z9) @IF(A2>3,1,A2<3) @ROUND(1.005,2)
    @ROUND(A3,0) @ROUND(1250,-2) @MOD(A3,2) @MOD(7,-2) @MOD(1,0) @INT(A3) @ABS(A3)
    @SQRT(A2) @SQRT(A3) @PI*1E-20 @NA+1 @ERR 1/0 0^0 @NA+1/0 @INT(4.35*100) 15%*2
    --A2 @SUM(A3..A2) @SUM(@IF(1,A1,2),3) @AVG(@IF(1,A1,2),3) @MIN("x",3)
    @COUNT(A46,A2) @PURECOUNT(A1..A4,A46,7) @MEDIAN(A1..A7) @MEDIAN(A2..A3,9) @MEDIAN(Z1..Z9)
    @STD(A1..A7) @STDS(A1..A7) @VAR(A1..A7,1) @VARS(A1..A7) @STD(A2) @STDS(A2) @STD(A40..A46)
    +A1&"x"&A2 +A3&Z9&"!" 1+2&"a" +"a"&(A2>1) +"a"&"b"="AB" ("a"&1)+1 +"a"&@NA +"a"&1/8
    @COUNTIF(C1..C7,4) @COUNTIF(C1..C7,">=4") @COUNTIF(C1..C7,"<>4") @COUNTIF(C1..C7,"Н")
    @COUNTIF(C1..C7,"") @COUNTIF(C1..C7,"<>") @COUNTIF(B1..B7,"a*") @COUNTIF(B1..B7,"?ob")
    @COUNTIF(C1..C7,"<"&A2+2) @COUNTIF(B1..B7,">b") @COUNTIF(A1..A2,5) @COUNTIF(C1..C1,C1)
    @COUNTIF(A40..A47,">0") @COUNTIF(C1..C7,Z9) @COUNTIF(@ERR,1) @COUNTIF(C1..C7,@NA)
    @SUMIF(C1..C7,">3") @SUMIF(B1..B7,"ann",C1..C7) @SUMIF(B1..B7,"<>ann",C1..C7)
    @SUMIF(B1..B7,"x",C1..C7) @SUMIF(B1..B7,"x",C1..C2)
    @VLOOKUP(65,D1..E3,1) @VLOOKUP(50,D1..E3,1) @VLOOKUP(99,D1..E3,A2-1) @VLOOKUP(-1,D1..E3,1)
    @VLOOKUP("BOB",B1..C7,1) @VLOOKUP("Bo",B1..C7,1) @VLOOKUP(65,D1..E3,1,0)
    @VLOOKUP(80,D1..E3,1,0) @VLOOKUP("Anz",B1..C2,1,1) @VLOOKUP(1,D1..E3,2) @VLOOKUP(Z9,D1..E3,1)
    @VLOOKUP("Eve",B1..C7,1) @VLOOKUP(Z9,B1..C7,1,0) @VLOOKUP("b*",B1..C7,1,0)
    @VLOOKUP(@NA,D1..E3,1) +A2="н" +A2<>"" +A1=5 0="н"
    @IFERROR(1/0,"x") @IFERROR(A2,3) @ISSTRING(A1) @ISSTRING(A2) @TRUNC(-2.567,2) @TRUNC(1299,-2)
    @FLOOR(A3) @MODULO(A3,2) @MODULO(7,-2) @MODULO(1,0) @SIGN(A3) @SIGN(Z9) @FACT(5.9) @FACT(0)
    @FACT(-1) @EXP(A2) @LN(A2) @LN(0) @LOG(A2) @SIN(A2) @COS(A2) @TAN(A2) @ASIN(0.5) @ASIN(A2)
    @ACOS(0.5) @ATAN(A3) @ATAN2(A3,A2) @ATAN2(0,0)"#;
/// The cells that those count, add up and look up.
const TABLES: &str = "B1=Ann B2=Bob B3=ann B4=Alex B5=Eve B6=Rob C1=5 C2=4 C3=3 C4=н C6=4 \
              D1=0 D2=50 D3=80 E1=low E2=fair E3=high";

#[test]
fn gnumeric_works_an_exported_book_out_to_the_same_values() {
    if Command::new("ssconvert").arg("--version").output().is_err() {
        // Unlike `eprintln!`, this is not captured.
        let note = b"skipped the check of .xlsx: ssconvert (from Gnumeric) is not installed\n";
        return std::io::Write::write_all(&mut std::io::stderr(), note).unwrap();
    }
    let sets = ENTRIES
        .split_whitespace()
        .zip(1..)
        .map(|(entry, row)| format!(" --set A{row}={entry}"))
        .chain(TABLES.split(' ').map(|set| format!(" --set {set}")));
    let desk = Desk::with(&[]);
    let ours = desk
        .run(&format!(
            "edit sheet --save a.xlsx --json{}",
            sets.collect::<String>()
        ))
        .column("cells");
    let converted = Command::new("ssconvert")
        .args(["--recalc", "a.xlsx", "a.csv"])
        .current_dir(desk.0.path())
        .env("LC_ALL", "C")
        .output();
    assert!(converted.unwrap().status.success());
    let theirs = desk.read("a.csv");
    assert_eq!(theirs.lines().count(), ENTRIES.split_whitespace().count());
    // Gnumeric's own book has the formulas in its own words, and they must all open live.
    let saved = Command::new("ssconvert")
        .args(["--recalc", "a.xlsx", "b.xlsx"])
        .current_dir(desk.0.path())
        .output();
    assert!(saved.unwrap().status.success());
    let reopened = desk.run("edit sheet b.xlsx --json");
    assert!(!reopened.err.contains("lacks"), "{}", reopened.err);
    let reopened = reopened.column("cells");
    let mut disagreements = Vec::new();
    for (line, row) in theirs.lines().zip(1..) {
        let theirs = line.split(',').next().unwrap();
        for cell in [&ours, &reopened].map(|cells| &cells[0][format!("A{row}")]) {
            if !agrees(cell, theirs) {
                disagreements.push(format!("{cell} is {theirs}"));
            }
        }
    }
    assert!(disagreements.is_empty(), "{}", disagreements.join("\n"));
}

/// Whether a cell of `--json` has the value that Gnumeric wrote.
fn agrees(cell: &serde_json::Value, theirs: &str) -> bool {
    match (cell["value"].as_f64(), cell["value"].as_str()) {
        (Some(ours), _) => theirs
            .parse()
            .is_ok_and(|theirs: f64| (ours - theirs).abs() <= 1e-12 * ours.abs()),
        (_, Some("ERR")) => theirs.starts_with('#') && theirs != "#N/A",
        (_, Some("NA")) => theirs == "#N/A",
        (_, text) => text == Some(theirs),
    }
}
