use std::path::Path;

use crate::measure::{heading, measure, olymp, report};

pub fn run(_: &Path) -> anyhow::Result<()> {
    heading();
    for threads in [1, 2] {
        let ours = olymp(&format!("solve primes 10000000000 --count --threads {threads}"))?;
        let peer = measure("primesieve", &format!("1e10 -c2 -q -t{threads}"))?;
        anyhow::ensure!(peer.output.contains(ours.output.trim()), "the counts differ");
        report(&format!("count to 10¹⁰, threads: {threads}"), &ours, Some(("primesieve", peer.seconds)));
    }
    let (ours, peer) = (olymp("solve primes 10000000000 --threads 2")?, measure("primesieve", "1e10 -p2")?);
    report("list to 10¹⁰, threads: 2", &ours, Some(("primesieve (lists on one)", peer.seconds)));
    Ok(())
}
