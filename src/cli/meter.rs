//! The progress bar. It appears only on a terminal, and only once the work has proved long.

use std::io::IsTerminal;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressState, ProgressStyle};

use super::Globals;
use crate::ground::{Lang, Work};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

/// Runs one job that is no batch, with a bar for its progress.
pub fn with_progress<T>(globals: &Globals, job: impl FnOnce(&Work) -> T) -> T {
    let meter = Arc::new(Meter::new(globals.lang(), true));
    let watcher = Arc::clone(&meter);
    let result = job(&Work::new(globals.threads(), move |done, total| {
        watcher.update(done, Some(total).filter(|&total| total > 0));
    }));
    meter.clear();
    result
}

pub struct Meter {
    lang: Lang,
    /// When the work began; `None` if there is no terminal to show it on.
    start: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Meter {
    pub fn new(lang: Lang, wanted: bool) -> Meter {
        Meter {
            lang,
            start: (wanted && std::io::stderr().is_terminal()).then(Instant::now),
            bar: OnceLock::new(),
        }
    }

    /// Shows how much is done. Without a `total`, only the count and the rate are shown.
    pub fn update(&self, done: u64, total: Option<u64>) {
        if let Some(start) = self.start.filter(|start| start.elapsed() > PATIENCE) {
            let bar = self.bar.get_or_init(|| self.show(start, total));
            if let Some(total) = total {
                bar.set_length(total);
            }
            bar.set_position(done);
        }
    }

    fn show(&self, start: Instant, total: Option<u64>) -> ProgressBar {
        let template = match total {
            Some(_) => "{elapsed_precise} {wide_bar} {percent:>3}% {rate}",
            None => "{elapsed_precise} {spinner} {pos} {rate}",
        };
        let (unit, thousands) = if self.lang == Lang::Ru {
            ("/с", " ")
        } else {
            ("/s", ",")
        };
        let rate = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let rate =
                HumanCount((state.pos() as f64 / start.elapsed().as_secs_f64()) as u64).to_string();
            let _ = write!(out, "({}{unit})", rate.replace(',', thousands));
        };
        let style = ProgressStyle::with_template(template)
            .expect("the templates are valid")
            .with_key("rate", rate);
        let bar = ProgressBar::no_length()
            .with_style(style)
            .with_elapsed(start.elapsed());
        bar.enable_steady_tick(Duration::from_millis(120));
        bar
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn clear(&self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
