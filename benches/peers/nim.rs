use std::path::Path;

use rand::{RngExt, SeedableRng};

use crate::measure::{both_sizes, heading, measure, report};

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let mut case = |id| {
        let heaps: Vec<u32> = (0..random.random_range(3..=6))
            .map(|_| random.random_range(0..1_000_000))
            .collect();
        format!("{{\"id\": {id}, \"heaps\": {heaps:?}}}\n")
    };
    let file = |times: u64| {
        scratch
            .join(format!("nim-{times}.jsonl"))
            .display()
            .to_string()
    };
    for times in [1, 10] {
        std::fs::write(
            file(times),
            (0..500_000 * times).map(&mut case).collect::<String>(),
        )?;
    }
    let peer = measure("jq", &format!("-c . {}", file(1)))?;
    for threads in [1, 2] {
        let ours =
            both_sizes(|times| Ok(format!("nim --json --threads {threads} -i {}", file(times))))?;
        report(
            &format!("500,000 JSON cases, threads: {threads}"),
            &ours,
            Some(("`jq -c .`", peer.seconds)),
        );
    }
    Ok(())
}
