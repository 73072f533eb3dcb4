//! The real-time games: ticks with no view, and the cost of a frame in a large terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, ensure};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::measure::{OLYMP, olymp};

const WATCHED_SECONDS: u32 = 2;
/// Each game, and the keys that set it moving.
const VIEWS: [(&str, &str); 5] = [
    ("snake --size 80x50 --speed 9", "\x1b[C"),
    ("tetris --level 12", ""),
    ("tennis", "\r\x1b[A\r\x1b[A\r"),
    ("artillery --computer both", ""),
    ("flak", "\r"),
];

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    println!("| game, no view | ticks | a second |\n|---|--:|--:|");
    let laps = "right tick:80 up tick:80 left tick:80 down tick:80 ".repeat(10);
    for (game, moves) in [
        ("snake --size 200x200", laps.as_str()),
        ("tetris", "tick:100000"),
    ] {
        let cases = scratch.join("ticks.jsonl");
        let case = |seed| format!("{{\"seed\": {seed}, \"moves\": \"{moves}\"}}\n");
        std::fs::write(&cases, (1..=200).map(case).collect::<String>())?;
        let arguments = format!("game {game} --json --threads 1 -i {}", cases.display());
        let records = crate::measure::output_of(&arguments.split(' ').collect::<Vec<_>>())?;
        let ticks_of = |line: &str| line.parse::<serde_json::Value>().ok()?["ticks"].as_f64();
        let ticks = records
            .lines()
            .map(ticks_of)
            .sum::<Option<f64>>()
            .context("a game has failed")?;
        println!(
            "| {game} | {ticks} | {:.0} million |",
            ticks / olymp(&arguments)?.seconds / 1e6
        );
    }
    println!(
        "\n| view at 200×60 | CPU each 1/60 s | bytes each 1/60 s | first frame | CPU in a pause |"
    );
    println!("|---|--:|--:|--:|--:|");
    for (game, keys) in VIEWS {
        watch(game, keys, scratch)?;
    }
    Ok(())
}

fn watch(game: &str, keys: &str, scratch: &Path) -> anyhow::Result<()> {
    let pair = native_pty_system().openpty(PtySize {
        rows: 60,
        cols: 200,
        ..PtySize::default()
    })?;
    let mut command = CommandBuilder::new(OLYMP);
    command.args(format!("game {game} --seed 1").split(' '));
    command.env("XDG_DATA_HOME", scratch);
    command.env("TERM", "xterm");
    command.env("COLORTERM", "truecolor");
    let mut child = pair.slave.spawn_command(command)?;
    let process = child.process_id().context("no process")?;
    let mut keyboard = pair.master.take_writer()?;
    let mut output = pair.master.try_clone_reader()?;
    let sent = Arc::new(AtomicUsize::new(0));
    let counter = sent.clone();
    std::thread::spawn(move || {
        let mut bytes = [0; 1 << 16];
        while let Ok(length @ 1..) = output.read(&mut bytes) {
            counter.fetch_add(length, Ordering::Relaxed);
        }
    });
    let mut after = |keys: &str| -> anyhow::Result<(f64, usize)> {
        keyboard.write_all(keys.as_bytes())?;
        sleep(Duration::from_millis(200));
        let cpu = cpu_milliseconds(process)?;
        let bytes = sent.load(Ordering::Relaxed);
        sleep(Duration::from_secs(WATCHED_SECONDS.into()));
        Ok((
            cpu_milliseconds(process)? - cpu,
            sent.load(Ordering::Relaxed) - bytes,
        ))
    };
    sleep(Duration::from_millis(200));
    let first = sent.load(Ordering::Relaxed);
    let ((cpu, bytes), (paused, _), frames) =
        (after(keys)?, after("p")?, f64::from(60 * WATCHED_SECONDS));
    ensure!(bytes > 0, "nothing moved in {game}");
    println!(
        "| {game} | {:.2} ms | {:.0} | {first} | {paused:.0} ms |",
        cpu / frames,
        bytes as f64 / frames
    );
    Ok(child.kill()?)
}

/// Linux's count, over all the threads.
fn cpu_milliseconds(process: u32) -> anyhow::Result<f64> {
    let of_thread = |thread: std::io::Result<std::fs::DirEntry>| -> anyhow::Result<f64> {
        let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
        Ok(figures
            .split(' ')
            .next()
            .unwrap_or_default()
            .parse::<f64>()?
            / 1e6)
    };
    std::fs::read_dir(format!("/proc/{process}/task"))?
        .map(of_thread)
        .sum()
}
