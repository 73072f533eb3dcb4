//! The editors: opening large files, and what one key costs in a terminal, with its frame.

use std::io::{Read, Write};
use std::path::Path;
use std::time::Instant;

use anyhow::ensure;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::measure::{OLYMP, both_sizes, duration, heading, measure, olymp, once, report};

const KEYSTROKES: u32 = 300;
const COPIES: u32 = 1_000_000;
const LINE: &str = "Съешь же ещё этих булок, and the quick brown fox jumps over it.\n";

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    open_texts(scratch)?;
    work_out_sheets(scratch)?;
    copy_formulas(scratch)?;
    // The files of the first two steps are typed into.
    type_keys(scratch)
}

fn open_texts(scratch: &Path) -> anyhow::Result<()> {
    let file = |name: &str| scratch.join(name).display().to_string();
    for megabytes in [1, 100, 1000] {
        std::fs::write(
            file(&format!("{megabytes}MB.txt")),
            LINE.repeat(megabytes * 1_000_000 / LINE.len()),
        )?;
    }
    std::fs::write(
        file("line.txt"),
        LINE.trim_end().repeat(100_000_000 / LINE.len()),
    )?;
    // The window in front is printed at the end, so an empty one is brought forward.
    let ours = both_sizes(|times| {
        Ok(format!(
            "edit text {} {} --keys {{F6}}",
            file(&format!("{times}00MB.txt")),
            file("empty")
        ))
    })?;
    let peer = measure(
        "vim.tiny",
        &format!("-u NONE -n -es -c q {}", file("100MB.txt")),
    )?;
    report("open 100 MB of text", &ours, Some(("Vim", peer.seconds)));
    Ok(())
}

fn work_out_sheets(scratch: &Path) -> anyhow::Result<()> {
    let file = |name: &str| scratch.join(name).display().to_string();
    for (name, formula) in [
        ("chain", "+B{before}+A{row}"),
        ("totals", "@SUM(A$1..A{row})"),
    ] {
        let ours = both_sizes(|times| {
            let cells = (2..=100_000 * times).map(|row| {
                let formula = formula
                    .replace("{before}", &(row - 1).to_string())
                    .replace("{row}", &row.to_string());
                format!("A{row} \"1\"\nB{row} \"{formula}\"\n")
            });
            let sheet = file(&format!("{name}-{times}00000.sheet"));
            std::fs::write(
                &sheet,
                "olymp sheet 1\n".to_owned() + &cells.collect::<String>(),
            )?;
            Ok(format!("edit sheet {sheet}"))
        })?;
        ensure!(
            ours[0].output.trim_end().ends_with(" 99999"),
            "{name} has a wrong total"
        );
        let mut peer = None;
        if name == "chain" {
            olymp(&format!(
                "edit sheet {} --save {}",
                file("chain-100000.sheet"),
                file("a.xlsx")
            ))?;
            let converted = measure(
                "ssconvert",
                &format!("--recalc {} {}", file("a.xlsx"), file("a.csv")),
            )?;
            peer = Some(("ssconvert", converted.seconds));
        }
        report(
            &format!("load, work out and print 100,000 formulas: {name}"),
            &ours,
            peer,
        );
    }
    Ok(())
}

/// The memory that a million copies of a formula take, beyond that of a sheet with only the first.
fn copy_formulas(scratch: &Path) -> anyhow::Result<()> {
    let saved = scratch.join("copies.sheet").display().to_string();
    println!(
        "\n| a million copies of | bytes a cell, copied and saved | opened again |\n|---|--:|--:|"
    );
    for formula in [
        "+A1*2",
        "@SUM(A$1..A1)",
        "@IF(@COUNT(B1..K1)>2,@ROUND(@AVG(B1..K1)*$N$1+@MAX(B1..K1)*$N$2,0),A1)",
    ] {
        let first = format!("edit sheet --set M1={formula}");
        let empty = once(OLYMP, &first)?;
        let copied = once(
            OLYMP,
            &format!("{first} --keys /CM1~M2..M{COPIES}~ --save {saved}"),
        )?;
        let opened = once(OLYMP, &format!("edit sheet {saved}"))?;
        let [copied, opened] = [copied, opened]
            .map(|run| (run.megabytes - empty.megabytes) * f64::from(1 << 20) / f64::from(COPIES));
        println!("| `{formula}` | {copied:.0} | {opened:.0} |");
    }
    Ok(())
}

fn type_keys(scratch: &Path) -> anyhow::Result<()> {
    let file = |name: &str| scratch.join(name).display().to_string();
    println!("\n| in a terminal | one key and its frame |\n|---|--:|");
    for (job, editor, name, first, typed) in [
        ("type in 1 MB", "text", "1MB.txt", "\x1b[1;5F", "x"),
        ("type in 100 MB", "text", "100MB.txt", "\x1b[1;5F", "x"),
        (
            "type at the end of one line of 100 MB",
            "text",
            "line.txt",
            "\x1b[F",
            "x",
        ),
        (
            "an entry that nothing reads, in 100,000 formulas",
            "sheet",
            "chain-100000.sheet",
            "\x1b[C\x1b[C",
            "1",
        ),
        (
            "an entry that all 100,000 depend on",
            "sheet",
            "chain-100000.sheet",
            "\x1b[B",
            "1",
        ),
    ] {
        println!(
            "| {job} | {} |",
            duration(keystroke(editor, &file(name), first, typed, scratch)?)
        );
    }
    Ok(())
}

/// The mean time from a key to the screen that shows it. In a sheet the key is Enter, after a new
/// number.
fn keystroke(
    editor: &str,
    file: &str,
    first: &str,
    typed: &str,
    scratch: &Path,
) -> anyhow::Result<f64> {
    let pair = native_pty_system().openpty(PtySize::default())?;
    let mut command = CommandBuilder::new(OLYMP);
    command.args(["edit", editor, file, "--lang", "en"]);
    command.env("XDG_DATA_HOME", scratch);
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command)?;
    let mut keyboard = pair.master.take_writer()?;
    let mut output = pair.master.try_clone_reader()?;
    let mut display = vt100::Parser::default();
    let mut press = |keys: &str, awaited: &str| -> anyhow::Result<()> {
        keyboard.write_all(keys.as_bytes())?;
        let before = display.screen().contents();
        let mut bytes = [0; 1 << 14];
        while Some(display.screen().contents())
            .is_none_or(|now| now == before || !now.contains(awaited))
        {
            let length = output.read(&mut bytes)?;
            display.process(&bytes[..length]);
        }
        Ok(())
    };
    press("", "F1")?;
    press(first, "")?;
    let start = Instant::now();
    for number in 0..KEYSTROKES {
        match editor {
            "text" => press(typed, "")?,
            _ => press(
                &format!("{typed}{number}\r"),
                &format!(": {typed}{number} "),
            )?,
        }
    }
    let seconds = start.elapsed().as_secs_f64() / f64::from(KEYSTROKES);
    keyboard.write_all(b"\x11n")?;
    child.wait()?;
    Ok(seconds)
}
