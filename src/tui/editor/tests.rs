use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;

use super::*;
use crate::editors::sheet::Range;
use crate::editors::{Coding, extension_of};
use crate::scene::Colour;
use crate::tui::tests::screen;

/// A disk in memory, on which any path under `full` cannot be written.
#[derive(Default)]
pub struct Memory {
    files: RefCell<BTreeMap<PathBuf, Vec<u8>>>,
    is_attended: bool,
}

impl Memory {
    pub fn with(files: &[(&str, &str)]) -> Memory {
        let files = files.iter().map(|&(name, text)| (name.into(), text.into()));
        Memory {
            files: RefCell::new(files.collect()),
            is_attended: false,
        }
    }

    /// The same disk, with a person at the keys.
    fn attended(self) -> Memory {
        Memory {
            is_attended: true,
            ..self
        }
    }

    fn bytes(&self, path: &Path) -> Vec<u8> {
        self.files.borrow().get(path).cloned().unwrap_or_default()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name.as_ref())).unwrap()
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
        let bytes = self.bytes(path);
        let text = String::from_utf8(bytes.clone()).map_err(|error| Text::same(error).into());
        Ok(Source {
            pieces: Box::new([text].into_iter()),
            bytes: Box::new(|| Ok(bytes)),
            ..Source::of("", &extension_of(path), Coding::UTF_8)
        })
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Text> {
        if path.starts_with("full") {
            return Err(Text::same("the disk is full"));
        }
        self.files.borrow_mut().insert(path.into(), bytes.into());
        Ok(())
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        Some(Stamp {
            modified: None,
            length: self.files.borrow().get(path)?.len() as u64,
        })
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        one == other
    }

    fn names_in(&self, _: &Path) -> Vec<String> {
        let files = self.files.borrow();
        files
            .keys()
            .map(|path| path.display().to_string())
            .collect()
    }

    fn is_attended(&self) -> bool {
        self.is_attended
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
        (" \ta", "{END}~b{UP}{END}{F8}~c", " \ta\n \tc\nb"),
        ("  a", "{F8}{RIGHT}~", " \n  a"),
        (
            "Ёж ёж İёж, ёж.",
            "{END}{CTRL-R}ёж~ежи~yna",
            "ежи ёж İежи, ежи.",
        ),
        ("a a a", "{CTRL-R}a~aa~yyy!", "aa aa aa!"),
        ("a a a", "{CTRL-R}a~~y{ESC}!", " a! a"),
        ("a a a", "{CTRL-R}a~b~a{CTRL-Z}", "a a a"),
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
        (
            "1{R}+A1{SHIFT-LEFT}{CTRL-C}5{D}{SHIFT-DOWN}{CTRL-V}",
            "A1=5 A2=1 A3=1 B1=+A1 B2=+A2 B3=+A3",
        ),
        ("1{D}2{D}3{SHIFT-UP}{DEL}", "A1=1"),
        ("1{D}2{SHIFT-UP}/C~B1~", "A1=1 A2=2 B1=1 B2=2"),
        (
            "ёж{D}Ёжик{D}ёж{HOME}{CTRL-F}ёж~1~{F3}2~{SHIFT-F3}3~",
            "A1=3 A2=1 A3=2",
        ),
        ("1{D}3{D}2~/DSDA1..A3~PA1~D~G", "A1=3 A2=2 A3=1"),
        ("b{D}c{D}a{SHIFT-UP 2}/DSPa~~~", "A1='a A2='b A3='c"),
        ("2{D}1~/DSGDA1..A2~PB1~~GQ", "A1=2 A2=1"),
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

#[test]
fn a_new_figure_takes_its_colour_and_fill_until_drawing_goes_on() {
    let disk = Memory::default();
    let mut desk = disk.desk::<DrawEditor>(&[], "c~{RIGHT}~2f{DOWN}5~{DOWN}~{SPACE}{LEFT}");
    let [first, second] = desk.file().document.figures() else {
        panic!("two figures were drawn");
    };
    let [red, _, _, green, ..] = Colour::RAINBOW;
    assert_eq!([first.paint.stroke, first.paint.fill], [Some(red); 2]);
    assert_eq!(
        [second.paint.stroke, second.paint.fill],
        [Some(green), None]
    );
    assert_eq!(first.described().en(), "circle x=80 y=40 r=2");
    assert_eq!(second.described().en(), "circle x=80 y=42 r=2");
}

fn pressed<E: Editor>(desk: &mut Desk<E>, keys: &str) -> String {
    desk.play(&Script::parse(keys).unwrap());
    screen(desk, (40, 12), Palette::None)
}

#[test]
fn a_person_gets_word_wrap_and_auto_indent_and_the_file_keeps_its_lines() {
    let line = format!("  {}the end", "word ".repeat(7));
    let disk = Memory::with(&[("a", &line)]).attended();
    let mut desk = disk.desk::<TextEditor>(&["a"], "");
    assert!(pressed(&mut desk, "").contains("word the end"));
    pressed(&mut desk, "{DOWN}>{END}~x{CTRL-S}");
    assert_eq!(
        disk.text("a"),
        format!("  {}>word the end\n  x", "word ".repeat(6))
    );
    assert!(!pressed(&mut desk, "{F4}").contains("the end"));
}

#[test]
fn titles_stay_in_sight_and_are_saved() {
    let disk = Memory::with(&[("a.csv", "name,mark\nAnn,5\n")]);
    let mut desk = disk.desk::<SheetEditor>(&["a.csv"], "{D}{R}/WTB");
    let shown = pressed(&mut desk, "{D 50}");
    assert!(shown.contains("mark") && !shown.contains("Ann"), "{shown}");
    let shown = pressed(&mut desk, "{U 50}{R 50}");
    assert!(shown.contains("Ann") && !shown.contains("mark"), "{shown}");
    pressed(&mut desk, "{HOME}/WIR~/FSb~");
    assert!(
        disk.text("b.sheet")
            .starts_with("olymp sheet 2\ntitles B3\n")
    );
    assert!(pressed(&mut desk, "{D 50}/WTH").contains("fill the screen"));
}

#[test]
fn an_entry_that_may_be_meant_as_a_label_gets_a_hint() {
    let disk = Memory::default();
    for (typed, is_hinted) in [
        ("15/09", true),
        ("2024-09-15", true),
        ("10А", true),
        ("1+2", false),
    ] {
        let desk = disk.desk::<SheetEditor>(&[], &format!("{typed}~"));
        assert_eq!(
            desk.news.words.en().ends_with(&format!(": '{typed}")),
            is_hinted,
            "{typed}"
        );
    }
}

#[test]
fn tab_completes_a_name_as_far_as_it_is_sure() {
    let disk = Memory::with(&[("Журнал 10А", "a"), ("Журнал 10Б", "b"), ("plan", "c")]);
    let mut desk = disk.desk::<TextEditor>(&[], "{CTRL-O}ж{TAB}Б~");
    assert_eq!(desk.file().name().en(), "Журнал 10Б");
    desk.play(&Script::parse("{CTRL-O}p{TAB}~").unwrap());
    assert_eq!(desk.file().name().en(), "plan");
    let (typed, choices) = completion::completed("", &disk);
    assert_eq!(
        (&*typed, choices.en()),
        ("", "plan, Журнал 10А, Журнал 10Б")
    );
}

#[test]
fn a_file_that_does_not_decode_is_opened_and_saved_in_the_encoding_that_is_picked() {
    let disk = Memory::with(&[("good", "1")]).attended();
    disk.write("dos".as_ref(), b"\xa4\xa0").unwrap();
    disk.write("win".as_ref(), b"\xe4\xe0").unwrap();
    let names = ["dos", "good", "win"].map(PathBuf::from);
    let mut desk = Desk::<TextEditor>::open(&names, &disk, Lang::En).unwrap();
    desk.handle(Input::Char('2'));
    assert!(screen(&mut desk, (80, 24), Palette::None).contains("windows-1251  да"));
    pressed(&mut desk, "1д{CTRL-S}{F6}д{CTRL-S}");
    assert_eq!(disk.bytes("dos".as_ref()), b"\xa4\xa4\xa0");
    assert_eq!(disk.bytes("win".as_ref()), b"\xe4\xe4\xe0");
    let mut desk = disk.desk::<SheetEditor>(&[], "/FRwin~1{D}/FITdos~2");
    let cells = desk.file().document.filled(Range::ALL);
    assert!(cells.map(|(_, cell)| cell.entry.text()).eq(["'дда"; 2]));
    disk.write("binary".as_ref(), b"\xff\0").unwrap();
    assert!(Desk::<TextEditor>::open(&["binary".into()], &disk, Lang::En).is_err());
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
    for (lang, is_attended) in [
        (Lang::En, false),
        (Lang::Ru, false),
        (Lang::En, true),
        (Lang::Ru, true),
    ] {
        let disk = Memory {
            is_attended,
            ..Memory::with(&[(name, text)])
        };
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
                 {F6} {F7} {CTRL-F}я~ {F3} {F4} {F8} {CTRL-R}漢~я~ y a";
    survives_a_monkey::<TextEditor>("a", &text, words);
    let words = "/ /C /M /WIR /WDC /RFC /WCS1~ /WCS200~ . \
                 漢字漢字漢字 \\-= + @SUM( ) 1e9 {F2} {F4} {F5}XFD9~ \
                 /WTB /WTC /DSD P G {SHIFT-DOWN} {CTRL-C} {CTRL-V} {CTRL-F}1~";
    survives_a_monkey::<SheetEditor>("a.csv", "a\x07,1\n\"b\nc\",2\n", words);
    survives_a_monkey::<DrawEditor>(
        "a.svg",
        "",
        "l c s f 2 + - {SPACE} {SHIFT-LEFT} {SHIFT-TAB} ~{RIGHT}~",
    );
}
