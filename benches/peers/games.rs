use std::path::Path;

use anyhow::ensure;

use crate::measure::{both_sizes, heading, measure, olymp, report};

/// A file of JSON cases to solve beside the seeded shuffles, such as Korf's instances.
const FIFTEEN_CASES: &str = "OLYMP_BENCH_FIFTEEN";

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    let ours = both_sizes(|times| {
        Ok(format!(
            "game chess --perft {} --budget 1000000000 --threads 1",
            6 + times / 10
        ))
    })?;
    let peer = measure("stockfish", "go perft 6")?;
    ensure!(
        [&ours[0], &peer]
            .iter()
            .all(|run| run.output.contains("119060324")),
        "the counts differ"
    );
    let counting = peer.seconds - measure("stockfish", "go perft 1")?.seconds;
    report(
        "chess perft 6 (and 7), threads: 1",
        &ours,
        Some(("Stockfish less its start-up", counting)),
    );

    let solve = |file: &str, threads: u8| {
        format!("game fifteen --solve --json --threads {threads} -i {file}")
    };
    let shuffles = both_sizes(|times| {
        let file = scratch.join("fifteen.jsonl").display().to_string();
        std::fs::write(
            &file,
            (1..=50 * times)
                .map(|seed| format!("{{\"seed\": {seed}}}\n"))
                .collect::<String>(),
        )?;
        Ok(solve(&file, 2))
    })?;
    report("fifteen, 50 shuffles, threads: 2", &shuffles, None);
    if let Ok(file) = std::env::var(FIFTEEN_CASES) {
        report(
            "fifteen, given cases, threads: 1",
            &[olymp(&solve(&file, 1))?],
            None,
        );
    }
    let hints = (1..=10).map(|seed| olymp(&format!("game fifteen --hint --seed {seed}")));
    let mut hints = hints.collect::<Result<Vec<_>, _>>()?;
    hints.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    report("fifteen, the slowest hint of 10", &hints[..1], None);
    for gap in ["a1", "b1", "b2"] {
        report(
            &format!("cubes 3×3, gap on {gap}"),
            &[olymp(&format!("game cubes --solve --gap {gap}"))?],
            None,
        );
    }
    Ok(())
}
