use std::path::Path;

use rand::{RngExt, SeedableRng};

use crate::measure::{heading, measure, olymp, report};

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    for count in [500_000, 5_000_000] {
        let case = |id| {
            let heaps: Vec<u32> =
                (0..random.random_range(3..=6)).map(|_| random.random_range(0..1_000_000)).collect();
            format!("{{\"id\": {id}, \"heaps\": {heaps:?}}}\n")
        };
        let file = scratch.join("nim.jsonl");
        std::fs::write(&file, (0..count).map(case).collect::<String>())?;
        let peer = measure("jq", &format!("-c . {}", file.display()))?;
        for threads in [1, 2] {
            let ours = olymp(&format!("nim --json --threads {threads} -i {}", file.display()))?;
            report(
                &format!("{count} JSON cases, threads: {threads}"),
                &ours,
                Some(("`jq -c .`", peer.seconds)),
            );
        }
    }
    Ok(())
}
