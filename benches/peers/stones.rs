use std::path::Path;

use anyhow::ensure;

use crate::measure::{column, heading, measure, olymp, report};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/stones.py");

fn output_of(arguments: &str) -> anyhow::Result<String> {
    crate::measure::output_of(&Vec::from_iter(arguments.split(' ')))
}

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    let tasks = column(&output_of("game stones --generate 1000 --seed 1 --json")?, "task");
    let file = scratch.join("stones.jsonl");
    std::fs::write(&file, tasks.iter().map(|task| format!("{task}\n")).collect::<String>())?;
    let batch = format!("game stones --json -i {}", file.display());
    let answers = column(&output_of(&batch)?, "answers");
    let ours = olymp(&format!("{batch} --threads 1"))?;
    for (template, name) in [("classes", "Python, labelling classes"), ("depth", "Python, to a depth")] {
        let peer = measure("python3", &format!("{BASELINE} {template} {}", file.display()))?;
        ensure!(
            answers.len() == 1000 && column(&peer.output, "answers") == answers,
            "{name} gives other answers"
        );
        report("1000 generated tasks, one thread", &ours, Some((name, peer.seconds)));
    }
    for (job, rules) in [
        ("one heap, a range of 10⁶", "--heaps S --at-least 1000001 --ask W2:all,L2:min,blunder:min"),
        ("the same, to any depth", "--heaps S --at-least 1000001 --ask L:count"),
        ("heaps 7, S, a goal of 2000, any depth", "--heaps 7,S --at-least 2000 --ask L:count"),
        (
            "heaps K, S, a goal of 2000, any depth",
            "--heaps K,S --range 1..1999 --at-least 2000 --ask L:count",
        ),
    ] {
        report(job, &olymp(&format!("game stones --moves +1,x2 {rules}"))?, None);
    }
    Ok(())
}
