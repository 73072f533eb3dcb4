use std::path::Path;

use anyhow::ensure;

use crate::measure::{Measured, OLYMP, both_sizes, heading, measure, once, report};

/// A way to time a program with its arguments.
type Timer = fn(&str, &str) -> anyhow::Result<Measured>;

pub fn run(_: &Path) -> anyhow::Result<()> {
    heading();
    count("10¹⁰", 10_u64.pow(10), 1, measure)?;
    count("10¹¹", 10_u64.pow(11), 1, measure)?;
    count("10¹¹", 10_u64.pow(11), 2, measure)?;
    list()
}

/// The greatest N that olymp accepts. It takes minutes, so each program runs once.
pub fn run_at_the_limit(_: &Path) -> anyhow::Result<()> {
    heading();
    count("10¹²", 10_u64.pow(12), 1, once)
}

fn count(name: &str, limit: u64, threads: usize, time: Timer) -> anyhow::Result<()> {
    let ours = time(
        OLYMP,
        &format!("solve primes {limit} --count --threads {threads}"),
    )?;
    let peer = time("primesieve", &format!("{limit} -c2 -q -t{threads}"))?;
    ensure!(
        last_number(&ours.output)? == last_number(&peer.output)?,
        "the counts to {name} differ"
    );
    report(
        &format!("count to {name}, threads: {threads}"),
        &[ours],
        Some(("primesieve", peer.seconds)),
    );
    Ok(())
}

fn list() -> anyhow::Result<()> {
    let ours = both_sizes(|times| Ok(format!("solve primes {times}000000000 --threads 1")))?;
    let peer = measure("primesieve", "1e9 -p2")?;
    // A line of olymp ends with the lesser twin, and one of primesieve with the greater.
    ensure!(
        last_number(&ours[0].output)? + 2 == last_number(&peer.output)?,
        "the listings end differently"
    );
    report(
        "list to 10⁹, threads: 1",
        &ours,
        Some(("primesieve", peer.seconds)),
    );
    Ok(())
}

fn last_number(output: &str) -> anyhow::Result<u64> {
    let mut numbers = output.rsplit(|sign: char| !sign.is_ascii_digit());
    let last = numbers.find(|digits| !digits.is_empty());
    Ok(last.unwrap_or_default().parse()?)
}
