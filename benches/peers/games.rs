use std::path::Path;

use anyhow::ensure;

use crate::measure::{heading, measure, olymp, report};

/// A file of JSON cases to solve in place of the seeded shuffles, such as Korf's instances.
const FIFTEEN_CASES: &str = "OLYMP_BENCH_FIFTEEN";

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    let (ours, peer) = (olymp("game chess --perft 6 --threads 1")?, measure("stockfish", "go perft 6")?);
    ensure!([&ours, &peer].iter().all(|run| run.output.contains("119060324")), "the counts differ");
    let start_up = measure("stockfish", "go perft 1")?.seconds;
    report("chess perft 6, one thread", &ours, Some(("Stockfish", peer.seconds)));
    report("the same", &ours, Some(("Stockfish less its start-up", peer.seconds - start_up)));

    let shuffles = scratch.join("fifteen.jsonl");
    std::fs::write(&shuffles, (1..=50).map(|seed| format!("{{\"seed\": {seed}}}\n")).collect::<String>())?;
    let given = std::env::var(FIFTEEN_CASES).ok().map(|file| ("given cases", file));
    for (name, file) in [("50 shuffles", shuffles.display().to_string())].into_iter().chain(given) {
        for threads in [1, 2] {
            let solved = olymp(&format!("game fifteen --solve --json --threads {threads} -i {file}"))?;
            report(&format!("fifteen, {name}, threads: {threads}"), &solved, None);
        }
    }
    let hints = (1..=10)
        .map(|seed| olymp(&format!("game fifteen --hint --seed {seed}")))
        .collect::<Result<Vec<_>, _>>()?;
    hints
        .iter()
        .max_by(|a, b| a.seconds.total_cmp(&b.seconds))
        .into_iter()
        .for_each(|slowest| report("fifteen, the slowest hint of 10", slowest, None));
    for gap in ["a1", "b1", "b2"] {
        report(
            &format!("cubes 3×3, gap on {gap}"),
            &olymp(&format!("game cubes --solve --gap {gap}"))?,
            None,
        );
    }
    Ok(())
}
