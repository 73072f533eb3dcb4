use std::path::Path;

use crate::measure::{both_sizes, heading, measure, report};

pub fn run(_: &Path) -> anyhow::Result<()> {
    heading();
    for threads in [1, 2] {
        let ours = both_sizes(|times| {
            Ok(format!(
                "solve primes {times}0000000000 --count --threads {threads}"
            ))
        })?;
        let peer = measure("primesieve", &format!("1e10 -c2 -q -t{threads}"))?;
        anyhow::ensure!(
            peer.output.contains(ours[0].output.trim()),
            "the counts differ"
        );
        report(
            &format!("count to 10¹⁰, threads: {threads}"),
            &ours,
            Some(("primesieve", peer.seconds)),
        );
    }
    let ours = both_sizes(|times| Ok(format!("solve primes {times}000000000 --threads 1")))?;
    report(
        "list to 10⁹, threads: 1",
        &ours,
        Some(("primesieve", measure("primesieve", "1e9 -p2")?.seconds)),
    );
    Ok(())
}
