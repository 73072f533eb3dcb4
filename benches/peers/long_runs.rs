//! Grundy values in runs that take seconds or minutes: their threads, growth, memory and budgets.

use std::path::Path;
use std::time::Instant;

use anyhow::ensure;

use crate::measure::{OLYMP, column, duration, once, output_of};

/// The published summary of 0.167 up to heap 2³².
const RECORD: [(&str, u64); 2] = [("sum", 59_189_074_111), ("max", 64)];

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    threads()?;
    record(scratch)?;
    batch(scratch)?;
    budgets()
}

fn threads() -> anyhow::Result<()> {
    println!("| game | heaps | one thread | a heap | two threads | gain |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (code, last) in [
        ("0.007", 400_000),
        ("0.007", 1_000_000),
        ("0.007", 2_000_000),
        ("0.6", 10_000_000),
        ("0.161", 10_000_000),
        ("0.167", 200_000_000),
    ] {
        let job = format!("grundy {code} --upto {last} --summary --threads");
        let one = once(OLYMP, &format!("{job} 1"))?;
        let two = once(OLYMP, &format!("{job} 2"))?;
        ensure!(one.output == two.output, "the summaries of {code} differ");
        println!(
            "| {code} | {last} | {one} | {:.0} ns | {} | {:.2}× |",
            one.seconds * 1e9 / f64::from(last),
            duration(two.seconds),
            one.seconds / two.seconds
        );
    }
    Ok(())
}

/// Goes half of the way, and then the rest from the checkpoint.
fn record(scratch: &Path) -> anyhow::Result<()> {
    println!("\n| 0.167 with a checkpoint, on one thread | olymp |\n|---|--:|");
    let file = scratch.join("record");
    let up_to = |last: u64| {
        let job = format!("grundy 0.167 --summary --json --threads 1 --upto {last}");
        once(OLYMP, &format!("{job} --checkpoint {}", file.display()))
    };
    println!("| to 2³¹ | {} |", up_to(1 << 31)?);
    let rest = up_to(1 << 32)?;
    for (key, published) in RECORD {
        ensure!(
            column(&rest.output, key) == [published],
            "the {key} of 0.167 is not the published one"
        );
    }
    println!("| from there to 2³² | {rest} |");
    Ok(std::fs::remove_file(file)?)
}

fn batch(scratch: &Path) -> anyhow::Result<()> {
    println!(
        "\n| 2,000 heaps of Grundy's game up to 10⁶ | one thread's processor time | two threads' |"
    );
    println!("|---|--:|--:|");
    let file = scratch.join("heaps");
    // A stride that is prime to 2,000 visits every heap once.
    for (order, stride) in [("ascending", 1), ("shuffled", 1237)] {
        let heap = |case: u32| format!("{}\n", (case * stride % 2000 + 1) * 500);
        std::fs::write(&file, (0..2000).map(heap).collect::<String>())?;
        let job = format!("grundy grundy --json --input {} --threads", file.display());
        let one = once(OLYMP, &format!("{job} 1"))?;
        let two = once(OLYMP, &format!("{job} 2"))?;
        ensure!(one.output == two.output, "the batches differ");
        println!(
            "| {order} | {} | {} |",
            duration(one.processor_seconds),
            duration(two.processor_seconds)
        );
    }
    Ok(())
}

fn budgets() -> anyhow::Result<()> {
    println!("\n| `--budget 3`, on one thread | takes |\n|---|--:|");
    for code in [
        "0.64",
        "0.007",
        "0.6",
        "0.167",
        "0.106",
        "4.0045",
        "0.74607460746074607460",
    ] {
        let run = once(
            OLYMP,
            &format!("grundy {code} --period --budget 3 --threads 1"),
        )?;
        println!("| {code} | {} |", duration(run.seconds));
    }
    // No period of these can be proved, so they are asked for a heap, and refuse.
    for rule in ["grundy", "take:squares", "take:primes", "take:fibonacci"] {
        let start = Instant::now();
        output_of(&["grundy", rule, "900000000", "--budget=3", "--threads=1"])?;
        println!("| {rule} | {} |", duration(start.elapsed().as_secs_f64()));
    }
    Ok(())
}
