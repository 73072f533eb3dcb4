use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;

use super::*;
use crate::editors::sheet::Range;
use crate::editors::{Coding, extension_of};
use crate::tui::tests::screen;

/// A disk in memory, on which any path under `full` cannot be written.
#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<PathBuf, String>>);

impl Memory {
    pub fn with(files: &[(&str, &str)]) -> Memory {
        Memory(RefCell::new(
            files
                .iter()
                .map(|&(name, text)| (name.into(), text.into()))
                .collect(),
        ))
    }

    fn text(&self, name: &str) -> String {
        self.0
            .borrow()
            .get(Path::new(name))
            .cloned()
            .unwrap_or_default()
    }

    pub fn desk<E: Editor>(&self, names: &[&str], keys: &str) -> Desk<'_, E> {
        let mut desk = Desk::open(
            &names.iter().map(PathBuf::from).collect::<Vec<_>>(),
            self,
            Lang::En,
        )
        .unwrap();
        desk.play(&Script::parse(keys).unwrap());
        desk
    }
}

impl Disk for Memory {
    fn read(&self, path: Option<&Path>, _: u64) -> Result<Source, Refusal> {
        let path = path.unwrap_or(Path::new(""));
        Ok(Source::of(
            &self.text(path.to_str().unwrap()),
            &extension_of(path),
            Coding::UTF_8,
        ))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Text> {
        if path.starts_with("full") {
            return Err(Text::same("the disk is full"));
        }
        self.0
            .borrow_mut()
            .insert(path.into(), String::from_utf8_lossy(bytes).into());
        Ok(())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        Some(Stamp {
            modified: None,
            length: self.0.borrow().get(path)?.len() as u64,
        })
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        one == other
    }

    fn rescue(&self, _: RecoveryKey, _: &[u8]) -> Result<PathBuf, Text> {
        Ok("rescued".into())
    }

    fn recoveries(&self, _: RecoveryKey) -> Vec<PathBuf> {
        Vec::new()
    }

    fn read_recovery(&self, recovery: &Path) -> Result<Source, Refusal> {
        self.read(Some(recovery), 0)
    }

    fn remove_recovery(&self, _: &Path) {}
}

fn edited(text: &str, keys: &str) -> String {
    Memory::with(&[("a", text)])
        .desk::<TextEditor>(&["a"], keys)
        .file()
        .document
        .pieces()
        .collect()
}

fn entered(keys: &str) -> String {
    let disk = Memory::with(&[("t.csv", "7;x\n")]);
    let mut desk = disk.desk::<SheetEditor>(&[], keys);
    let cells = desk.file().document.filled(Range::ALL);
    cells
        .map(|(at, cell)| format!("{at}={}{}", cell.format.tag(), cell.entry.text()))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn text_keys_do_what_they_do_elsewhere() {
    for (text, keys, due) in [
        ("a\r\nb", "{END}~x{DOWN}{HOME}{BS}", "a\r\nxb"),
        (
            "1\n2\n3",
            "{CTRL-END}{CTRL-X}{CTRL-HOME}{CTRL-V}",
            "3\n1\n2\n",
        ),
        (
            "1\n2\n3\n",
            "{RIGHT}{CTRL-B}{DOWN}{CTRL-X}{DOWN}{CTRL-V}",
            "3\n1\n2\n",
        ),
        ("1\n2", "{SHIFT-DOWN 2}x", "x"),
        ("long\n\nlong", "{RIGHT 3}{DOWN 2}_", "long\n\nlon_g"),
        ("", "one two{CTRL-Z}", "one "),
        ("Ёж ёж ёж", "{CTRL-F}ёж~{F3}уж{CTRL-G}9~>", ">Ёж уж ёж"),
        (
            "a bc d",
            "{CTRL-RIGHT}{CTRL-SHIFT-RIGHT}{DEL}{~}{{}{}}",
            "a~{} d",
        ),
        ("ab", "{END}{F7}{F6}{HOME}12{F6}!", "12ab!"),
    ] {
        assert_eq!(edited(text, keys), due, "{keys}");
    }
}

#[test]
fn the_pocket_crosses_windows_and_leaving_asks_about_each_file() {
    let disk = Memory::with(&[("a", "1\n2\n"), ("b", "x\r\n")]);
    let mut desk = disk.desk::<TextEditor>(
        &["a", "b"],
        "{SHIFT-DOWN}{CTRL-X}{F6}{CTRL-V}{CTRL-Q}n{ESC}",
    );
    assert_eq!(desk.rescue().len(), 2);
    desk.play(&Script::parse("{CTRL-Q}ny").unwrap());
    assert!(desk.is_over && desk.rescue().is_empty());
    assert_eq!([disk.text("a"), disk.text("b")], ["1\n2\n", "1\r\nx\r\n"]);
}

#[test]
fn nothing_is_overwritten_unasked_and_a_failed_save_keeps_the_work() {
    let disk = Memory::with(&[("a", "1"), ("b", "2")]);
    let mut desk = disk.desk::<TextEditor>(&["a"], "x{CTRL-E}b~нn");
    disk.write(Path::new("a"), b"theirs").unwrap();
    desk.play(&Script::parse("{CTRL-Q}y~").unwrap());
    assert_eq!(
        (desk.is_over, disk.text("a"), disk.text("b")),
        (false, "theirs".into(), "2".into())
    );
    desk.play(&Script::parse("{CTRL-S}д").unwrap());
    assert_eq!(disk.text("a"), "x1");
    let mut desk = disk.desk::<TextEditor>(&["full/a"], "x{CTRL-Q}y");
    assert!(
        !desk.is_over && matches!(desk.trouble, Some(Trouble::Disk(_))) && desk.rescue().len() == 1
    );
}

#[test]
fn lotus_habits_work() {
    for (keys, due) in [
        (
            "1{DOWN}2{DOWN}@sum({UP}.{UP})~",
            "A1=1 A2=2 A3=@SUM(A1..A2)",
        ),
        ("5{RIGHT}+{LEFT}{F4}*{DOWN}{ESC}2~", "A1=5 B1=+$A$1*2"),
        ("+B1~/C~{DOWN}.{DOWN}~", "A1=+B1 A2=+B2 A3=+B3"),
        ("1{DOWN}+A1~{HOME}/M{DOWN}~C3~", "C3=1 C4=+C3"),
        ("1{DOWN}2{HOME}/WIR{DOWN}~/WDRA3~/WIC~", "B3=2"),
        ("1+*2~{DEL}~", "A1=1+2"),
        ("ab~{F2}{LEFT}-~{F5}c9~^x~", "A1='a-b C9=^x"),
        ("1~/RFF3~~/{RIGHT}~{RIGHT}~B1~", "A1=(F3) 1"),
        ("1~/WEY{CTRL-Z}{DOWN}/FINt.csv~", "A1=1 A2=7 B2='x"),
        (
            "1{DOWN}2{DOWN 5}3{HOME}{END}{DOWN}{DEL}{END}{DOWN}{DEL}",
            "A1=1",
        ),
        ("1~/FSb~2~/FS~R3~/FRb~n", "A1=2"),
        ("1~/ЦШК~", "A2=1"),
        ("1~/RNCprice~", "A1=1"),
        ("{DOWN 2}+b1{F4 2}+@sum(a1..{UP})~", "A3=+B$1+@SUM(A1..A2)"),
    ] {
        assert_eq!(entered(keys), due, "{keys}");
    }
}

#[test]
fn leaving_after_an_export_offers_the_format_that_keeps_everything() {
    let disk = Memory::with(&[("t.csv", "1,a\n")]);
    assert!(
        disk.desk::<SheetEditor>(&["t.csv"], "+2*2{CTRL-Q}y~")
            .is_over
    );
    assert_eq!(disk.text("t.csv"), "4,a\n");
    assert!(disk.text("t.sheet").contains("+2*2"));
    assert!(
        !disk.desk::<SheetEditor>(&[], "1~/QY").is_over
            && disk.desk::<SheetEditor>(&[], "1~/QYY").is_over
    );
}

#[test]
fn figures_are_drawn_stepped_through_moved_and_deleted() {
    let disk = Memory::default();
    let keys = "~{RIGHT}~c~{SHIFT-UP}~s~{LEFT 2}~{TAB 2}{DOWN}+{SHIFT-TAB}{DEL}{CTRL-S}p~";
    let mut desk = disk.desk::<DrawEditor>(&[], keys);
    let figures = Text::join(
        desk.file()
            .document
            .figures()
            .iter()
            .map(|figure| figure.described()),
        "; ",
    );
    assert_eq!(
        figures.en(),
        "circle x=82 y=42 r=11; square x=78 y=30 side=4"
    );
    assert!(disk.text("p.svg").contains("<circle cx=\"82\""));
}

/// Presses keys at random on screens of any size, and then undoes it all.
fn survives_a_monkey<E: Editor>(name: &str, text: &str, words: &str) {
    let common = "{UP} {DOWN} {LEFT} {RIGHT} {HOME} {END} {PGDN} {PGUP} {TAB} {DEL} {BS} {ESC} ~ \
                  ~ {CTRL-Z} {CTRL-Y} {F1}";
    let scripts: Vec<_> = common
        .split(' ')
        .chain(words.split(' '))
        .map(|word| Script::parse(word).unwrap())
        .collect();
    let mut random = rand_pcg::Pcg64::seed_from_u64(4);
    for lang in [Lang::En, Lang::Ru].repeat(2) {
        let disk = Memory::with(&[(name, text)]);
        let mut desk = Desk::<E>::open(&[name.into()], &disk, lang).unwrap();
        let original = desk.file().document.rescued();
        for _ in 0..300 {
            let point = Position::new(random.random_range(0..90), random.random_range(0..30));
            match [
                Input::Click(point),
                Input::Drag(point),
                Input::Release,
                Input::Wheel(-1),
            ]
            .get(random.random_range(0..24))
            {
                Some(input) => drop(desk.handle(input.clone())),
                None => desk.play(scripts.choose(&mut random).unwrap()),
            }
            let shown = screen(
                &mut desk,
                *[(40, 10), (80, 24)].choose(&mut random).unwrap(),
                Palette::None,
            );
            assert!(!shown.contains(char::is_control));
        }
        while desk.file().document.undo().is_some() {}
        assert_eq!(desk.file().document.rescued(), original);
    }
}

#[test]
fn every_editor_survives_random_keys() {
    let text = format!("ёж\x1b[2J\r\n{}\n\u{301}\rend", "漢\tе\u{301}".repeat(400));
    let words = "я {SHIFT-DOWN} {SHIFT-LEFT} {CTRL-X} {CTRL-V} {CTRL-B} {CTRL-END} {CTRL-LEFT} \
                 {F6} {F7} {CTRL-F}я~ {F3}";
    survives_a_monkey::<TextEditor>("a", &text, words);
    let words = "/ /C /M /WIR /WDC /RFC /WCS1~ /WCS200~ . \
                 漢字漢字漢字 \\-= + @SUM( ) 1e9 {F2} {F4} {F5}XFD9~";
    survives_a_monkey::<SheetEditor>("a.csv", "a\x07,1\n\"b\nc\",2\n", words);
    survives_a_monkey::<DrawEditor>(
        "a.svg",
        "",
        "l c s f 2 + - {SPACE} {SHIFT-LEFT} {SHIFT-TAB} ~{RIGHT}~",
    );
}
