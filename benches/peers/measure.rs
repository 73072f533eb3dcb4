//! Wall time and peak memory of whole commands.

use std::fmt;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use serde_json::Value;

pub const OLYMP: &str = env!("CARGO_BIN_EXE_olymp");
/// A command is repeated for this long, and its fastest run counts.
const REPEAT_FOR: Duration = Duration::from_secs(3);
const MOST_RUNS: usize = 200;

pub struct Measured {
    pub seconds: f64,
    pub megabytes: f64,
    /// The time of all its threads together.
    pub processor_seconds: f64,
    /// The end of what it printed.
    pub output: String,
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, {:.0} MB", duration(self.seconds), self.megabytes)
    }
}

pub fn olymp(arguments: &str) -> anyhow::Result<Measured> {
    measure(OLYMP, arguments)
}

/// What olymp prints, untimed.
pub fn output_of(arguments: &[&str]) -> anyhow::Result<String> {
    Ok(String::from_utf8(
        Command::new(OLYMP).args(arguments).output()?.stdout,
    )?)
}

/// One run through GNU time, which gives its memory.
pub fn once(program: &str, arguments: &str) -> anyhow::Result<Measured> {
    let start = Instant::now();
    let mut watched = Command::new("time");
    watched
        .args(["-f", "%M %U %S", program])
        .args(arguments.split_whitespace());
    let mut watched = watched
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .context("GNU time is needed")?;
    let output = Command::new("tail")
        .args(["-c", "1000000"])
        .stdin(watched.stdout.take().context("no pipe")?)
        .output()?;
    let watched = watched.wait_with_output()?;
    let report = String::from_utf8_lossy(&watched.stderr);
    ensure!(
        watched.status.success(),
        "{program} {arguments} failed (see docs/performance.md for the peers): {report}"
    );
    let figures = report.lines().last().unwrap_or_default().split(' ');
    let figures: Vec<f64> = figures.map(str::parse).collect::<Result<_, _>>()?;
    let [kilobytes, user, system] = figures[..] else {
        anyhow::bail!("GNU time said {report}");
    };
    Ok(Measured {
        seconds: start.elapsed().as_secs_f64(),
        megabytes: kilobytes / 1024.0,
        processor_seconds: user + system,
        output: String::from_utf8_lossy(&output.stdout).into(),
    })
}

/// The first run gives the memory and the output; the rest are timed bare.
pub fn measure(program: &str, arguments: &str) -> anyhow::Result<Measured> {
    let start = Instant::now();
    let mut measured = once(program, arguments)?;
    for _ in (0..MOST_RUNS).take_while(|_| start.elapsed() < REPEAT_FOR) {
        let run = Instant::now();
        Command::new(program)
            .args(arguments.split_whitespace())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()?;
        measured.seconds = measured.seconds.min(run.elapsed().as_secs_f64());
    }
    Ok(measured)
}

/// One key of each JSON record.
pub fn column(records: &str, key: &str) -> Vec<Value> {
    records
        .lines()
        .filter_map(|line| Some(serde_json::from_str::<Value>(line).ok()?[key].take()))
        .collect()
}

/// At the usual size, and at ten times it. `arguments` is given 1 and then 10.
pub fn both_sizes(
    mut arguments: impl FnMut(u64) -> anyhow::Result<String>,
) -> anyhow::Result<[Measured; 2]> {
    Ok([olymp(&arguments(1)?)?, olymp(&arguments(10)?)?])
}

pub fn heading() {
    println!(
        "| job | olymp | at ten times the size | peer | its time | ratio |\n\
         |---|--:|--:|---|--:|--:|"
    );
}

/// Prints a row of the table, for one size or both. The ratio is how many times faster olymp is at
/// the first.
pub fn report(job: &str, ours: &[Measured], peer: Option<(&str, f64)>) {
    let against = peer.map_or("| |".into(), |(name, seconds)| {
        format!(
            "{name} | {} | {:.1}×",
            duration(seconds),
            seconds / ours[0].seconds
        )
    });
    println!(
        "| {job} | {} | {} | {against} |",
        ours[0],
        ours.get(1).map_or(String::new(), Measured::to_string)
    );
}

pub fn duration(seconds: f64) -> String {
    if seconds < 0.1 {
        format!("{:.1} ms", seconds * 1000.0)
    } else {
        format!("{seconds:.2} s")
    }
}
