//! The views, with real keys through a pseudo-terminal.

use std::io::{Read, Write};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::Desk;

/// A view that hangs is killed after this long, which fails its test.
const PATIENCE: Duration = Duration::from_secs(60);
const UP: &str = "\x1b[A";

struct Terminal {
    device: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Box<dyn Read + Send>,
    child: Box<dyn Child + Send + Sync>,
    display: vt100::Parser,
    first_settings: String,
    _watchdog: std::sync::mpsc::Sender<()>,
}

fn side(length: u16) -> std::num::NonZero<u16> {
    length.try_into().unwrap()
}

fn settings(device: &dyn MasterPty) -> String {
    format!("{:?}", device.get_termios().unwrap().local_flags)
}

impl Terminal {
    fn run(desk: &Desk, arguments: &str, has_control: bool) -> Terminal {
        Terminal::of_kind("xterm-256color", desk, arguments, has_control)
    }

    fn of_kind(kind: &str, desk: &Desk, arguments: &str, has_control: bool) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_olymp"));
        command.args(arguments.split(' '));
        command.cwd(desk.0.path());
        command.env("XDG_DATA_HOME", desk.0.path());
        command.set_controlling_tty(has_control);
        for (name, value) in [("OLYMP_LANG", "en"), ("TERM", kind), ("NO_COLOR", "")] {
            command.env(name, value);
        }
        let first_settings = settings(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let ((_watchdog, is_over), pid) = (
            std::sync::mpsc::channel::<()>(),
            Pid::from_raw(child.process_id().unwrap() as i32).unwrap(),
        );
        std::thread::spawn(move || {
            (is_over.recv_timeout(PATIENCE) == Err(std::sync::mpsc::RecvTimeoutError::Timeout))
                .then(|| kill_process(pid, Signal::KILL))
        });
        let keyboard = pair.master.take_writer().unwrap();
        let output = pair.master.try_clone_reader().unwrap();
        Terminal {
            device: pair.master,
            keyboard,
            output,
            child,
            display: vt100::Parser::new(side(24), side(80), 0),
            first_settings,
            _watchdog,
        }
    }

    fn showing(desk: &Desk, arguments: &str, text: &str) -> Terminal {
        let mut terminal = Terminal::run(desk, arguments, true);
        terminal.awaits(text);
        terminal
    }

    /// Returns whether there may be more.
    fn read(&mut self) -> bool {
        let mut bytes = [0; 4096];
        let length = self.output.read(&mut bytes).unwrap_or(0);
        self.display.process(&bytes[..length]);
        length > 0
    }

    #[track_caller]
    fn awaits(&mut self, text: &str) {
        while !self.display.screen().contents().contains(text) {
            assert!(
                self.read(),
                "{text:?} never came:\n{}",
                self.display.screen().contents()
            );
        }
    }

    #[track_caller]
    fn press(&mut self, keys: &str, then_shows: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.awaits(then_shows);
    }

    fn resize(&mut self, cols: u16, rows: u16) {
        self.display.screen_mut().set_size(side(rows), side(cols));
        self.device
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
    }

    /// The exit code, once the terminal is seen to be as it was.
    #[track_caller]
    fn ends(mut self) -> u32 {
        while self.read() {}
        let screen = self.display.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(settings(&*self.device), self.first_settings);
        self.child.wait().unwrap().exit_code()
    }
}

#[test]
fn keys_and_clicks_play_and_the_russian_layout_leaves() {
    let desk = Desk::with(&[]);
    let mut terminal = Terminal::showing(&desk, "game chess --save kept.json", "White to move.");
    terminal.press(&format!("\r{UP}{UP}\r"), "1. e4");
    let click = |row| format!("\x1b[<0;29;{row}M\x1b[<0;29;{row}m");
    terminal.press(&(click(5) + &click(9)), "e5");
    terminal.press("mNf3\rs", "Save as [kept.json]");
    terminal.press("other.pgn\r", "Saved to other.pgn");
    terminal.press("й", "");
    assert_eq!(terminal.ends(), 0);
    assert!(desk.read("other.pgn").contains("1. e4 e5 2. Nf3"));
    assert_eq!(
        desk.run("game chess --load kept.json --json")
            .column("moves"),
        json!([["e2e4", "e7e5", "g1f3"]])
    );
}

#[test]
fn the_menu_opens_a_game_whose_opponent_answers() {
    let mut terminal = Terminal::showing(&Desk::with(&[]), "game", "Towers of Hanoi");
    terminal.press("\x1b[B\r", "computer, 3/5");
    terminal.press("mc3-d4\r", "Black to move");
    terminal.awaits("White to move");
    terminal.press("q", "olymp: games");
    terminal.press("q", "The game is not saved");
    assert_eq!(terminal.ends(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn a_line_that_the_terminal_has_cut_is_refused() {
    let mut terminal = Terminal::showing(&Desk::with(&[]), "nim", "Ctrl-D");
    terminal.press(&format!("{}\n", "12 ".repeat(1500)), "--input FILE");
    assert_eq!(terminal.ends(), 2);
}

#[test]
fn a_small_terminal_keeps_the_game() {
    let mut terminal = Terminal::showing(&Desk::with(&[]), "game queens", "0 of 8");
    terminal.press("\r", "1 of 8");
    terminal.resize(40, 10);
    terminal.awaits("Enlarge");
    terminal.resize(100, 30);
    terminal.awaits("1 of 8");
    terminal.press("\x03", "");
    assert_eq!(terminal.ends(), 130);
}

#[test]
fn a_signal_during_a_search_restores_the_terminal_and_saves() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let desk = Desk::with(&[]);
        let mut terminal = Terminal::showing(
            &desk,
            "game fifteen --position 0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1 --save it.json",
            "Slide",
        );
        terminal.press("h", "Searching");
        kill_process(
            Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        assert_eq!(terminal.ends(), 128 + signal.as_raw() as u32);
        assert!(desk.read("it.json").contains("0,12,9"));
    }
}

#[test]
fn a_closed_terminal_ends_the_view_with_or_without_a_signal() {
    for has_control in [true, false] {
        let desk = Desk::with(&[]);
        let mut terminal = Terminal::run(&desk, "game hanoi --save it.json", has_control);
        terminal.awaits("peg 3");
        terminal.press("m1-3\r", "1. 1-3");
        let Terminal {
            device,
            keyboard,
            output,
            mut child,
            _watchdog,
            ..
        } = terminal;
        drop((device, keyboard, output));
        assert_eq!(child.wait().unwrap().exit_code(), 129);
        assert!(desk.read("it.json").contains("1-3"));
    }
}

#[test]
fn the_menu_opens_a_model_that_steps_and_takes_a_typed_value() {
    let mut terminal = Terminal::showing(&Desk::with(&[]), "simulate", "Police and thieves");
    terminal.press(&format!("{UP}{UP}{UP}\r"), "has flowed in");
    terminal.press("..", "step 2.");
    terminal.press("\r37.5\r.", "41.5");
    terminal.press("q", "olymp: models");
    terminal.press("q", "");
    assert_eq!(terminal.ends(), 0);
}

#[test]
fn cells_drawn_in_the_view_are_saved_on_leaving() {
    let desk = Desk::with(&[]);
    let mut terminal = Terminal::showing(
        &desk,
        "simulate life --shape empty --save it.rle",
        "population",
    );
    terminal.press(&format!("\r{UP}\r{UP}\r."), "step 1,");
    terminal.press("q", "");
    assert_eq!(terminal.ends(), 0);
    assert!(
        desk.read("it.rle")
            .ends_with("x = 3, y = 1, rule = B3/S23\n3o!\n")
    );
}

const SCORES: &str = "olymp/scores.json";

#[test]
fn a_best_score_joins_those_of_version_1() {
    let desk = Desk::with(&[(SCORES, include_str!("../samples/scores.v1.json"))]);
    let mut terminal = Terminal::showing(&desk, "game tetris --seed 1 --save it.json", "Best: 20");
    terminal.press(&"\r".repeat(30), "a new best!");
    terminal.press("q", "");
    assert_eq!(terminal.ends(), 0);
    let score = &desk
        .run("game tetris --load it.json --json")
        .column("score")[0];
    let kept: serde_json::Value = desk.read(SCORES).parse().unwrap();
    assert_eq!(
        kept["best"],
        json!({ "snake size=9x9": 14, "tetris": score })
    );
}

#[test]
fn a_damaged_score_file_is_set_aside() {
    let desk = Desk::with(&[(SCORES, "{\"best\": ")]);
    let mut terminal = Terminal::showing(&desk, "game snake --size 5x5", "Snake");
    terminal.press(UP, "Another go?");
    terminal.press("q", "");
    assert_eq!(terminal.ends(), 0);
    assert_eq!(desk.read("olymp/scores.damaged-1.json"), "{\"best\": ");
}

#[test]
fn work_that_a_signal_interrupts_is_offered_until_it_is_saved() {
    for (editor, name, keys, shown, saved) in [
        (
            "text",
            "a.txt",
            "ёж\x1b[1;2D\x03\x1b[F\x16\x1a\x19",
            "ёжж",
            "ёжж",
        ),
        ("sheet", "a.sheet", "1\x1b[B+A1*77", "*77", "A2 \"+A1*77\""),
        ("draw", "a.svg", "c\r\x1b[C\r\t", "r=2", "<circle"),
    ] {
        let desk = Desk::with(&[]);
        let command = format!("edit {editor} {name}");
        let mut terminal = Terminal::showing(&desk, &command, "F1");
        terminal.press(keys, shown);
        for signal in [Signal::TERM, Signal::HUP] {
            kill_process(
                Pid::from_raw(terminal.child.process_id().unwrap() as i32).unwrap(),
                signal,
            )
            .unwrap();
            assert_eq!(terminal.ends(), 128 + signal.as_raw() as u32);
            terminal = Terminal::showing(&desk, &command, "Recover it?");
            terminal.press("y", "Recovered");
        }
        terminal.press("\x11", "Save the changes");
        terminal.press("y", "");
        assert_eq!(terminal.ends(), 0);
        assert!(desk.read(name).contains(saved));
        assert_eq!(
            std::fs::read_dir(desk.0.path().join("olymp/recovery"))
                .unwrap()
                .count(),
            0
        );
    }
}

#[test]
fn a_view_asks_before_it_replaces_a_game_that_it_did_not_load() {
    let desk = Desk::with(&[]);
    let moves = |name: &str| {
        desk.run(&format!("game chess --load {name} --json"))
            .column("moves")[0]
            .clone()
    };
    desk.run("game chess --moves e4 --save g.json");
    let mut terminal = Terminal::showing(&desk, "game chess --save g.json", "White to move");
    terminal.press("q", "g.json is left as it was");
    assert_eq!((terminal.ends(), moves("g.json")), (0, json!(["e2e4"])));

    let mut terminal = Terminal::showing(&desk, "game chess --save g.json", "White to move");
    terminal.press("md4\rs\r", "g.json exists. Replace it?");
    terminal.press("nq", "save as g-2.json");
    terminal.press("n", "Saved to g-2.json");
    assert_eq!(terminal.ends(), 0);
    assert_eq!(
        [moves("g.json"), moves("g-2.json")],
        [json!(["e2e4"]), json!(["d2d4"])]
    );

    let mut stale = Terminal::showing(
        &desk,
        "game chess --load g.json --save g.json",
        "Black to move",
    );
    desk.run("game chess --load g.json --moves e5 --moves Nf3 --save g.json");
    stale.press("mc5\rq", "changed on disk");
    stale.press("y", "Saved to g.json");
    assert_eq!(
        (stale.ends(), moves("g.json")),
        (0, json!(["e2e4", "c7c5"]))
    );
}

#[test]
fn a_paste_with_no_brackets_keeps_its_lines() {
    let desk = Desk::with(&[]);
    let mut terminal = Terminal::showing(&desk, "edit text a.txt", "F1");
    terminal.press("one\ntwo\r\n\nthree\x13", "Saved");
    terminal.press("\x11", "");
    assert_eq!(
        (terminal.ends(), desk.read("a.txt")),
        (0, "one\ntwo\n\nthree".into())
    );
}

#[test]
fn a_bare_console_gets_letters_for_chessmen() {
    let mut terminal = Terminal::of_kind("linux", &Desk::with(&[]), "game chess", true);
    terminal.awaits("leave");
    let shown = terminal.display.screen().contents();
    assert!(shown.contains(" K ") && !shown.contains('♔'), "{shown}");
    terminal.press("q", "");
    assert_eq!(terminal.ends(), 0);
}

const TASK: &str = "Петя и Ваня играют с кучей камней, начинает Петя. За один ход можно добавить\n\
    один камень или удвоить кучу. Побеждает тот, кто первым получит 29 или больше.\n\n\
    Найдите два значения S, при которых Петя не может выиграть за один ход,\n\
    но выигрывает вторым ходом при любой игре Вани.\n";

/// A bare olymp, at its prompt.
fn start_menu(desk: &Desk) -> Terminal {
    Terminal::showing(desk, "--lang en", "olymp>")
}

impl Terminal {
    /// Types at the start menu, on a clean screen, and waits until the prompt is back.
    #[track_caller]
    fn asks(&mut self, keys: &str, then_shows: &str) {
        self.display.process(b"\x1b[2J\x1b[H");
        self.press(keys, then_shows);
        self.awaits("q leaves.\nolymp>");
    }
}

#[test]
fn the_start_menu_answers_a_task_that_is_pasted_after_its_number_or_without_it() {
    let desk = Desk::with(&[("вариант 1.txt", TASK)]);
    let mut terminal = start_menu(&desk);
    terminal.resize(80, 99);
    terminal.press(&format!("1\n{TASK}\x04"), "Answers: 7 13");
    terminal.asks("Да\n", "Work back from the end.");
    terminal.asks(&format!("{TASK}\x04\n"), "Answers: 7 13");
    assert!(!terminal.display.screen().contents().contains("Work back"));
    terminal.asks("Петя и Ваня играют в шашки.\n\x04", "error");
    terminal.asks("2\n'вариант 1.txt' \n", "7 13");
    terminal.press("q\n", "");
    assert_eq!(terminal.ends(), 0);
}

#[test]
fn the_start_menu_asks_what_a_part_needs_and_overwrites_no_handout() {
    let desk = Desk::with(&[("variants.docx", "older work"), ("one.py", "print('a')")]);
    let mut terminal = start_menu(&desk);
    terminal.resize(80, 99);
    terminal.asks("3\n2\n", "Saved to variants-2.docx.");
    assert_eq!(desk.read("variants.docx"), "older work");
    terminal.asks("4\nd\n12\n\x04", "\nc\n");
    terminal.asks("5\ngray\none.py\n", "WA");
    terminal.asks("6\n3 4 5\n", "olymp nim --explain 3 4 5");
    terminal.asks(
        "7\n[n] -> [n-1]; [n/2]\n",
        "olymp grundy \"[n] -> [n-1]; [n/2]\"",
    );
    terminal.asks("$ olymp solve gray 12345 --json\n", "\"k\":12345");
    terminal.press("14\n", "Задание 19–21 ЕГЭ");
    terminal.press("nim x\n", "ошибка");
    terminal.press("\x04", "");
    assert_eq!(terminal.ends(), 0);
}

#[test]
fn the_start_menu_outlives_a_view_and_a_ctrl_c() {
    let desk = Desk::with(&[]);
    let mut terminal = start_menu(&desk);
    terminal.press("8\n", "olymp: games");
    terminal.asks("q", "Enter shows the menu");
    terminal.press("nim\n", "Finish with Ctrl-D");
    terminal.asks("\x03", "Enter shows the menu");
    terminal.press("\n", "Olympiad problems");
    terminal.press("й\n", "");
    assert_eq!(terminal.ends(), 0);
}

#[test]
fn a_bare_olymp_prints_its_help_in_a_pipe_and_on_a_dumb_terminal() {
    assert_eq!(crate::olymp("", "1\n").out, crate::olymp("--help", "").out);
    let desk = Desk::with(&[]);
    let mut terminal = Terminal::of_kind("dumb", &desk, "--lang en", true);
    terminal.awaits("Examples:");
    assert_eq!(terminal.ends(), 0);
}
