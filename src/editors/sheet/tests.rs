use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::value::{Fault, Summary};
use super::*;
use crate::editors::{Coding, read};

fn at(address: &str) -> Address {
    Address::parse(address).unwrap()
}

fn range(text: &str) -> Range {
    Range::parse(text).unwrap()
}

/// A sheet from entries such as `A1=1 B1=+A1`.
fn sheet(entries: &str) -> Sheet {
    let mut sheet = Sheet::default();
    let pairs = entries.split(' ').map(|pair| pair.split_once('=').unwrap());
    sheet
        .enter(pairs.map(|(address, typed)| (at(address), Entry::parse(typed).unwrap())))
        .unwrap();
    sheet
}

fn entries(sheet: &Sheet) -> String {
    sheet
        .filled(Range::ALL)
        .map(|(address, cell)| format!("{address}={}", cell.entry.text()))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn formulas_follow_lotus() {
    let cases = r#"
    -2^2→-4 2^-1→0.5 2^3^2→64 2^-1^2→0.25 1+2*3→7 -3*-2→6 7-2-1→4 50%→0.5 1<2=1→1 #NOT#1=2→1
    1#OR#0#AND#0→0 #NOT#0#AND#0→0 +A1+1→1 +A1→tea +Z9→0 +A1="TEA"→1
    @SUM(A1..A4,10)→16 @AVG(A1.A4)→3 @COUNT(A1:A4)→3 @MIN(A1..A4)→2 @MAX(A2;-1)→2
    @AVG(Y1..Z9)→ERR @IF(A2>1,"a",1/0)→a @IF(@NA,1,2)→NA @NA+@ERR→NA
    @INT(4.35*100)→435 @ROUND(0.285*100,0)→29 0.1+0.2=0.3→1
    @ROUND(1.005,2)→1.01 @ROUND(-2.5,0)→-3 @ROUND(1250,-2)→1300 @ROUND(1E300,99)→1E+300
    @MOD(-7,3)→-1 @MOD(1,0)→ERR @INT(-2.7)→-2 @SQRT(-1)→ERR 1E308*10→ERR @ABS(-.5)→0.5
    @STD(A1..A4)→1 @VARS(A1..A4)→2 @STDS(A2)→ERR @MEDIAN(A1..A4,9)→4 @MEDIAN(A1)→ERR +A1&A2+1→tea3
    +A1&"s"="TEAS"→1 @COUNTIF(A1..A9,"<>2")→8 @COUNTIF(A1..A3,"T*a")→1 @COUNTIF(A1..A3,">2,5")→1
    @COUNTIF(5,5)→ERR @SUMIF(A1..A2,"tea",A2..A3)→2 @SUMIF(A1..A2,1,A1..A3)→ERR @LOG(1000)→3
    @VLOOKUP(3,A1..A3,0)→2 @VLOOKUP(1,A1..A3,0)→ERR @VLOOKUP(3,A1..A3,0,0)→NA
    @VLOOKUP(2,A1..A3,1)→ERR @IFERROR(B1,1)→CIRC @FACT(1E9)→ERR
    0.1+0.2→0.3 @IF(1,2,B1)→CIRC"#;
    for (formula, due) in cases
        .split_whitespace()
        .map(|case| case.split_once('→').unwrap())
    {
        let sheet = sheet(&format!("A1=tea A2=2 A3=4 B1={formula}"));
        assert_eq!(
            sheet.shown(at("B1"), &sheet.cell(at("B1")), 20),
            due,
            "{formula}"
        );
    }
}

#[test]
fn a_malformed_formula_is_refused_at_its_fault() {
    let faults = [
        ("1+", 2),
        ("(1", 2),
        ("1,5", 1),
        ("@SUMM(1)", 0),
        ("@MOD(1)", 6),
        ("@ABS(1,2)", 6),
        ("+A0", 1),
    ];
    for (typed, place) in faults.into_iter().chain([
        ("+A1..B2", 1),
        ("+XFE1", 1),
        ("+А1", 1),
        ("1e999", 0),
        ("@SUM(1,5;2)", 8),
        ("+\"a", 3),
    ]) {
        assert_eq!(Entry::parse(typed).unwrap_err().at, place, "{typed}");
    }
    assert!(Entry::parse(&format!("{}1{}", "(1+".repeat(64), ")".repeat(64))).is_ok());
    for endless in ["(", "-", "+A1", "@ABS(", "#NOT#"] {
        assert!(Entry::parse(&endless.repeat(100_000)).is_err());
    }
}

#[test]
fn references_follow_their_data() {
    let after = |command: &dyn Fn(&mut Sheet)| {
        let mut sheet = sheet("A1=1 A2=2 A3=3 C5=@SUM(A1..$A$3)+A$2");
        command(&mut sheet);
        entries(&sheet).rsplit(' ').next().unwrap().to_owned()
    };
    assert_eq!(
        after(&|sheet| sheet.insert(ROWS, range("A2..A3")).unwrap()),
        "C7=@SUM(A1..$A$5)+A$4"
    );
    assert_eq!(
        after(&|sheet| sheet.insert(COLUMNS, range("A1")).unwrap()),
        "D5=@SUM(B1..$B$3)+B$2"
    );
    assert_eq!(
        after(&|sheet| sheet.delete(ROWS, range("A1"))),
        "C4=@SUM(A1..$A$2)+A$1"
    );
    assert_eq!(
        after(&|sheet| sheet.delete(ROWS, range("A2..A4"))),
        "C2=@SUM(A1..$A$1)+@ERR"
    );
    assert_eq!(
        after(&|sheet| sheet.delete(COLUMNS, range("A1"))),
        "B5=@SUM(@ERR)+@ERR"
    );
    assert_eq!(
        after(&|sheet| sheet.copy(range("C5"), range("D6..E7")).unwrap()),
        "E7=@SUM(C3..$A$3)+C$2"
    );
    assert_eq!(
        after(&|sheet| sheet.copy(range("C5"), range("D1")).unwrap()),
        "D1=@SUM(@ERR)+B$2"
    );
    assert_eq!(
        after(&|sheet| sheet.shift(range("A1..A3"), at("B2")).unwrap()),
        "C5=@SUM(B2..$B$4)+B$3"
    );
    assert_eq!(
        after(&|sheet| sheet.shift(range("A2..A3"), at("A7")).unwrap()),
        "C5=@SUM(A1..$A$8)+A$7"
    );
    assert_eq!(
        after(&|sheet| sheet.shift(range("A1"), at("A2")).unwrap()),
        "C5=@SUM(A2..$A$3)+@ERR"
    );
    assert_eq!(
        after(&|sheet| sheet.shift(range("C5"), at("D9")).unwrap()),
        "D9=@SUM(A1..$A$3)+A$2"
    );
}

#[test]
fn commands_past_a_limit_change_nothing() {
    let mut sheet = sheet("A1=1 B1048576=2");
    assert!(
        sheet.copy(range("A1"), Range::ALL).is_err()
            && sheet.set_format(Range::ALL, Format::Hidden).is_err()
    );
    assert!(
        sheet.insert(ROWS, range("A1")).is_err()
            && sheet.shift(range("A1..B2"), Address::LAST).is_err()
    );
    sheet.copy(range("C3"), range("C1..XFD1048576")).unwrap();
    assert_eq!(entries(&sheet), "A1=1 B1048576=2");
}

/// Works every value out anew, by recursion, and cell by cell.
struct Plain<'a>(&'a Sheet, Vec<Address>);

impl Cells for Plain<'_> {
    fn value(&self, address: Address) -> Value {
        match self.0.cell(address).entry {
            _ if self.1.contains(&address) => Value::Fault(Fault::Circ),
            Entry::Formula(formula) => {
                formula.evaluate(&Plain(self.0, [&self.1[..], &[address]].concat()))
            }
            entry => entry.constant().unwrap(),
        }
    }

    fn values(&self, range: Range) -> impl Iterator<Item = (Address, Value)> {
        range
            .addresses()
            .map(|address| (address, self.value(address)))
            .filter(|(_, value)| *value != Value::Empty)
    }

    fn summary(&self, range: Range) -> Summary {
        range
            .addresses()
            .map(|address| Summary::from(&self.value(address)))
            .sum()
    }
}

fn change_at_random(sheet: &mut Sheet, random: &mut Pcg64) {
    // These rows cross a border between the bands of links, and between large blocks.
    let [a, b, c] =
        [(); 3].map(|()| Address([random.random_range(0..5), random.random_range(55..73)]));
    let span = Range::between(a, b);
    let axis = random.random_range(0..2);
    let typed = match random.random_range(0..20) {
        0 => return sheet.insert(axis, a.into()).unwrap(),
        1 => return sheet.delete(axis, a.into()),
        2 => return sheet.copy(a.into(), c.into()).unwrap(),
        3 => return sheet.shift(span, c).unwrap(),
        4 => return sheet.erase(span),
        5 => {
            return sheet
                .set_format(a.into(), Format::Number(Notation::Comma, 1))
                .unwrap();
        }
        6 => return sheet.set_width(a.column(), 5),
        7 => format!("@SUM({span})"),
        8 => format!("@MAX({span})-@COUNT({span})"),
        9 | 10 => format!("+{a}*2-${b}"),
        11 => "^a \"b\"\n".into(),
        12 => {
            return sheet
                .copy(a.into(), Range::between(c, c.moved([0, 2])))
                .unwrap();
        }
        13 => {
            let key = SortKey {
                column: a.column(),
                is_descending: axis == 0,
            };
            return sheet.sort(span, &[key]).unwrap();
        }
        14 => format!("@COUNTIF({span},\">0\")+A$64"),
        _ => random.random_range(-9..9).to_string(),
    };
    sheet.enter([(c, Entry::parse(&typed).unwrap())]).unwrap();
}

#[test]
fn random_changes_match_a_plain_recalculation_survive_a_save_and_undo() {
    let mut random = Pcg64::seed_from_u64(3);
    for _ in 0..150 {
        let mut sheet = Sheet::default();
        for _ in 0..40 {
            change_at_random(&mut sheet, &mut random);
            for (address, _) in sheet.filled(Range::ALL) {
                assert_eq!(
                    sheet.value(address),
                    Plain(&sheet, Vec::new()).value(address),
                    "{}",
                    entries(&sheet)
                );
            }
        }
        let saved = files::own::written(&sheet);
        let opened: Sheet = read(&saved, "sheet").unwrap();
        assert!(
            opened
                .grid
                .cells(Range::ALL)
                .eq(sheet.grid.cells(Range::ALL))
                && opened.widths == sheet.widths
        );
        while sheet.undo().is_some() {}
        assert_eq!(files::own::written(&sheet), "olymp sheet 1\n");
        while sheet.redo().is_some() {}
        assert_eq!(files::own::written(&sheet), saved);
    }
}

#[test]
fn a_long_chain_needs_no_recursion_and_an_edit_costs_what_depends_on_it() {
    let mut sheet = sheet("A100000=1 A1=+A2+1 B1=@SUM(A1..A9)");
    sheet.copy(range("A1"), range("A2..A99999")).unwrap();
    assert_eq!(sheet.value(at("A1")), Value::Number(1e5));
    let cell = |typed| Cell {
        entry: Entry::parse(typed).unwrap(),
        format: Format::General,
    };
    assert_eq!(
        sheet.grid.exchange(&mut [(at("A100000"), cell("+A1"))]),
        100_001
    );
    assert_eq!(sheet.value(at("B1")), Value::Fault(Fault::Circ));
    sheet.grid.exchange(&mut [(at("A100000"), cell("1"))]);
    // A1, A2 and B1.
    assert_eq!(sheet.grid.exchange(&mut [(at("A3"), cell("0"))]), 3);
}

#[test]
fn running_and_sliding_totals_follow_every_change() {
    let mut sheet = sheet("A1=1 B1=@SUM(A$1..A1) C1=@SUM(A1..A100) D1=@SUM($A$1..$B$300)");
    sheet.copy(range("A1..D1"), range("A2..A300")).unwrap();
    let mut numbers = vec![1.0; 300];
    let mut random = Pcg64::seed_from_u64(5);
    for _ in 0..50 {
        let changed = random.random_range(0..300);
        numbers[changed] += 7.0;
        let entry = Entry::number(&numbers[changed].to_string()).unwrap();
        sheet
            .enter([(Address([0, changed as u32]), entry)])
            .unwrap();
        let running = |row: usize| numbers[..=row].iter().sum::<f64>();
        let all = running(299) + (0..300).map(running).sum::<f64>();
        for row in 0..300 {
            let sliding = numbers[row..].iter().take(100).sum();
            let values =
                [1, 2, 3].map(|column| sheet.value(Address([column, row as u32])).number());
            assert_eq!(values, [running(row), sliding, all]);
        }
    }
}

#[test]
fn copies_share_their_formula_after_an_insertion_and_a_save() {
    let shares = |sheet: &Sheet| {
        let [one, other] = ["D3", "D9"].map(|cell| sheet.cell(at(cell)).entry);
        one.formula().unwrap().shares_with(other.formula().unwrap())
    };
    let mut sheet = sheet("D1=@AVG(A1..C1)*$F$1");
    sheet.copy(range("D1"), range("D2..D9")).unwrap();
    assert!(shares(&sheet));
    sheet.insert(ROWS, range("A1")).unwrap();
    assert!(shares(&sheet));
    assert!(shares(
        &read(&files::own::written(&sheet), "sheet").unwrap()
    ));
    let long = Entry::label(&"x".repeat(1000));
    sheet.enter([(at("A1"), long)]).unwrap();
    assert!(sheet.copy(range("A1"), range("B1..B1000000")).is_err());
}

#[test]
fn sorted_rows_keep_their_own_formulas_and_empty_keys_go_last() {
    let sorted = |is_descending| {
        let mut sheet = sheet("A1=Яша B1=4 A2=Оля A3=ёж B3=4 C3=+B3*$E$1 A5=Юля B5=н A6=Ия B6=5");
        let keys = [(1, is_descending), (0, false)].map(|(column, is_descending)| SortKey {
            column,
            is_descending,
        });
        sheet.sort(range("A1..C9"), &keys).unwrap();
        entries(&sheet)
    };
    assert_eq!(
        sorted(true),
        "A1='Ия A2='ёж A3='Яша A4='Юля A5='Оля B1=5 B2=4 B3=4 B4='н C2=+B2*$E$1"
    );
    assert!(sorted(false).starts_with("A1='Юля A2='ёж A3='Яша A4='Ия A5='Оля "));
}

#[test]
fn numbers_fit_their_columns() {
    let general = [
        (1.0 / 3.0, "0.333333"),
        (-1234567.8, "-1234568"),
        (123456789.0, "1.23E+08"),
        (1e-9, "1E-09"),
    ];
    for (number, due) in general {
        assert_eq!(Format::General.show(number, 8), due);
    }
    let shown = ["F2", "S1", "C0", ",1", "P0", "F9"]
        .map(|code| Format::of_code(code).unwrap().show(-1234.505, 9));
    assert_eq!(
        shown,
        [
            "-1234.51",
            "-1.2E+03",
            "-$1,235",
            "-1,234.5",
            "-123451%",
            "*********"
        ]
    );
}

#[test]
fn csv_is_read_as_excel_writes_it_and_written_back_the_same() {
    for (text, due) in [
        (
            "a,b\r\n\"1,234.50\",15%\r\n",
            "A1='a A2=1234.50 B1='b B2=15%",
        ),
        (
            "Итог, май;\nчай;1,5\nсыр;1\u{a0}234,50\n",
            "A1='Итог, май A2='чай A3='сыр B2=1.5 B3=1234.50",
        ),
        ("1,5;2,5\n3,5;4\n", "A1=1.5 A2=3.5 B1=2.5 B2=4"),
        (
            "n,note\n1,a; b\n2,c; d\n",
            "A1='n A2=1 A3=2 B1='note B2='a; b B3='c; d",
        ),
        (
            "цена, р\n1,5\n2\n1,5 кг\n",
            "A1='цена, р A2=1.5 A3=2 A4='1,5 кг",
        ),
        (
            "15.09;1,250;-\n1.10;9,00 ₽;+79001234567\n",
            "A1='15.09 A2='1.10 B1=1.250 B2=9.00 C1='- C2='+79001234567",
        ),
        (
            "\"1,200\",\"1,2\",($3.00),1.5\n",
            "A1=1200 B1=1.2 C1=-3.00 D1=1.5",
        ),
        ("sep=|\r\n1|2\r\n", "A1=1 B1=2"),
        (
            "007\t-1e-7\t'=1+1\t12345678901234567\tinf\n",
            "A1='007 B1=-1e-7 C1='=1+1 D1='12345678901234567 E1='inf",
        ),
        ("\"a\nb\",$5.00\n,\nc,\n", "A1='a\nb A3='c B1=5.00"),
    ] {
        let sheet: Sheet = read(text, "csv").unwrap();
        let written = sheet.written("csv").unwrap();
        assert_eq!(entries(&sheet), due);
        assert_eq!(
            (
                String::from_utf8(written.bytes).unwrap().as_str(),
                written.loss
            ),
            (text, None)
        );
    }
}

#[test]
fn odd_csv_is_read_refused_on_its_line_or_warned_of() {
    assert_eq!(
        entries(&read("sep=|\n\n\n1|2\n\n@A1", "csv").unwrap()),
        "A3=1 A5='@A1 B3=2"
    );
    assert_eq!(
        read::<Sheet>("a,b\n\n1,\"x\n2,y\n", "csv")
            .err()
            .unwrap()
            .line,
        Some(3)
    );
    assert_eq!(
        entries(&read("a, b\n  \n1, \"c, d\"", "csv").unwrap()),
        "A1='a A3=1 B1='b B3='c, d"
    );
    assert_eq!(
        entries(&read("1.234,5;\n1.000;\n0.125;", "csv").unwrap()),
        "A1=1234.5 A2=1000 A3=0.125"
    );
    assert_eq!(
        read::<Sheet>("a\n\"open,3\ny,\"close\"", "csv")
            .err()
            .unwrap()
            .line,
        Some(2)
    );
    for (text, flag) in [
        ("1,5\n2,5\n", "--separator"),
        ("a,b;c\n", "--separator"),
        ("a,\"1,250\"", "--decimal"),
    ] {
        let (_, warning) = Sheet::read(Source::of(text, "csv", Coding::UTF_8)).unwrap();
        assert!(warning.unwrap().en().contains(flag));
    }
    let own = sheet("A1=a B1=b;c A2=x B2=y;z");
    let text = String::from_utf8(own.written("csv").unwrap().bytes).unwrap();
    assert_eq!(entries(&read(&text, "csv").unwrap()), entries(&own));
}

#[test]
fn each_column_is_read_by_its_own_numbers_and_a_guess_is_told() {
    for (text, due, guess) in [
        ("736.0;0\n20.25;6,5\n", "A1=736.0 A2=20.25 B1=0 B2=6.5", ""),
        ("1.5;\n2,5;\n", "A1=1.5 A2=2.5", ""),
        (
            "t,n\n+5,+7 900 000 00 00\n",
            "A1='t A2=5 B1='n B2='+7 900 000 00 00",
            "",
        ),
        ("15.09,1\n01.10,2\n", "A1='15.09 A2='01.10 B1=1 B2=2", ""),
        ("15.09,1\n10.10,2\n", "A1=15.09 A2=10.10 B1=1 B2=2", ""),
        (
            "15.09;1\n10.10;2\n",
            "A1=15.09 A2=10.10 B1=1 B2=2",
            "'15.09' was read as 15.09",
        ),
        (
            "15.09;1,5\n",
            "A1='15.09 B1=1.5",
            "as text; if that is wrong, add --decimal point",
        ),
        (
            "1.250;\n2,5;\n",
            "A1=1.250 A2=2.5",
            "as 1.250; if that is wrong, add --decimal comma",
        ),
        ("1,250;\n2,5;\n", "A1=1.250 A2=2.5", ""),
        ("1,250;\n2.5;\n", "A1=1250 A2=2.5", ""),
        ("1,250;a\n", "A1=1.250 B1='a", "'1,250' was read as 1.250"),
        (
            "24\"\na;2,5\nb;1,5\n",
            "A1='24\" A2='a A3='b B2=2.5 B3=1.5",
            "",
        ),
    ] {
        let (sheet, warning) = Sheet::read(Source::of(text, "csv", Coding::UTF_8)).unwrap();
        let warning = warning.unwrap_or_default();
        assert_eq!(entries(&sheet), due);
        assert!(
            warning.en().contains(guess) && warning.en().is_empty() == guess.is_empty(),
            "{text}: {}",
            warning.en()
        );
        assert_eq!(sheet.written_back("csv").unwrap().loss, None, "{text}");
    }
}

#[test]
fn only_its_own_file_gets_a_label_unguarded_and_only_as_it_was() {
    let mut sheet: Sheet = read("-5°;'=a;=a;2,5\n", "csv").unwrap();
    let typed = [("E1", "'=b"), ("F1", "4,5")]
        .map(|(cell, typed)| (at(cell), sheet.entry_for(typed).unwrap()));
    sheet.enter(typed).unwrap();
    let text =
        |written: Result<Written, Refusal>| String::from_utf8(written.unwrap().bytes).unwrap();
    assert_eq!(text(sheet.written_back("csv")), "-5°;'=a;=a;2,5;'=b;4,5\n");
    assert_eq!(text(sheet.written("csv")), "'-5°;'=a;'=a;2,5;'=b;4,5\n");
    sheet.insert(ROWS, range("A1")).unwrap();
    assert!(text(sheet.written_back("csv")).contains("\n-5°;"));
    assert!(Sheet::default().entry_for("4,5").is_err());
}

#[test]
fn only_the_space_after_a_separator_is_dropped() {
    for (text, due) in [
        ("sep=:\na: b\n\"x: y\": z", "A1='a A2='x: y B1='b B2='z"),
        ("a, b\nx,   y", "A1='a A2='x B1='b B2='  y"),
    ] {
        assert_eq!(entries(&read(text, "csv").unwrap()), due);
    }
}

#[test]
fn csv_out_has_values_guards_labels_and_tells_what_it_loses() {
    let written = sheet("A1==cmd() B1='@A1 C1=-1/4 D1=1/0 E1=+A1")
        .written("csv")
        .unwrap();
    assert_eq!(written.bytes, b"'=cmd(),'@A1,-0.25,ERR,'=cmd()\n");
    assert!(written.loss.unwrap().en().contains("formulas"));
}
