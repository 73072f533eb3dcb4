use std::path::Path;

use anyhow::ensure;

use crate::measure::{both_sizes, column, heading, measure, olymp, report};

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    let file = scratch.join("start.rle");
    let file = file.display();
    for (job, start, steps, method, thread_counts) in [
        (
            "2048² soup, 1000 generations",
            "--soup 0.5 --size 2048 --seed 1",
            1000,
            "QuickLife",
            &[1, 2][..],
        ),
        ("acorn to 10⁶", "--shape acorn", 1_000_000, "HashLife", &[1]),
        (
            "glider gun to 2³⁰",
            "--shape gun",
            1 << 30,
            "HashLife",
            &[1],
        ),
    ] {
        olymp(&format!("simulate life {start} --steps 0 --save {file}"))?;
        let peer = measure(
            "bgolly",
            &format!("-a {method} -m {steps} -i {steps} {file}"),
        )?;
        let due = peer
            .output
            .split_whitespace()
            .last()
            .unwrap_or_default()
            .replace(',', "")
            .parse::<f64>()?;
        for threads in thread_counts {
            let run = format!("simulate life --pattern {file} --json --threads {threads}");
            let ours = both_sizes(|times| Ok(format!("{run} --steps {}", steps * times)))?;
            let population = column(&ours[0].output, "population")[0]
                .as_f64()
                .unwrap_or(f64::NAN);
            ensure!(
                population == due,
                "{job}: {population} cells, and Golly has {due}"
            );
            report(
                &format!("{job}, threads: {threads}"),
                &ours,
                Some((method, peer.seconds)),
            );
        }
    }
    Ok(())
}
