//! Times the release binary beside its peers, and prints the ratios as Markdown.
//!
//! `cargo bench` runs every group; `cargo bench -- NAME…` runs those named.

mod agents;
mod contest;
mod edit;
mod games;
mod grundy;
mod judge;
mod levels;
mod life;
mod long_runs;
mod measure;
mod nim;
mod primes;
mod realtime;
mod rules;
mod stones;

use std::path::Path;

type Group = fn(&Path) -> anyhow::Result<()>;

const GROUPS: &[(&str, Group)] = &[
    ("primes", primes::run),
    ("primes-limit", primes::run_at_the_limit),
    ("nim", nim::run),
    ("contest", contest::run),
    ("stones", stones::run),
    ("grundy", grundy::run),
    ("long-runs", long_runs::run),
    ("rules", rules::run),
    ("games", games::run),
    ("realtime", realtime::run),
    ("life", life::run),
    ("agents", agents::run),
    ("edit", edit::run),
    ("judge", judge::run),
    ("levels", levels::run),
];

fn main() -> anyhow::Result<()> {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    if let Some(unknown) = wanted
        .iter()
        .find(|word| GROUPS.iter().all(|(name, _)| name != word))
    {
        anyhow::bail!("there is no group {unknown}");
    }
    let scratch = tempfile::tempdir()?;
    for (name, run) in GROUPS
        .iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        println!("\n### {name}\n");
        run(scratch.path())?;
    }
    Ok(())
}
