use std::path::Path;

use anyhow::ensure;

use crate::measure::{both_sizes, column, heading, measure, report};

const BASELINE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers/stones.py");

fn output_of(arguments: &str) -> anyhow::Result<String> {
    crate::measure::output_of(&arguments.split(' ').collect::<Vec<_>>())
}

pub fn run(scratch: &Path) -> anyhow::Result<()> {
    heading();
    generated_tasks(scratch)?;
    large_tasks()
}

fn generated_tasks(scratch: &Path) -> anyhow::Result<()> {
    let batch = |times: u64| {
        let tasks = column(
            &output_of(&format!(
                "game stones --generate {times}000 --seed 1 --json"
            ))?,
            "task",
        );
        let file = scratch.join(format!("stones-{times}.jsonl"));
        std::fs::write(
            &file,
            tasks
                .iter()
                .map(|task| format!("{task}\n"))
                .collect::<String>(),
        )?;
        anyhow::Ok(format!(
            "game stones --json --threads 1 -i {}",
            file.display()
        ))
    };
    let ours = both_sizes(batch)?;
    let file = scratch.join("stones-1.jsonl");
    let answers = column(&output_of(&batch(1)?)?, "answers");
    for (template, name) in [
        ("classes", "Python, labelling classes"),
        ("depth", "Python, to a depth"),
    ] {
        let peer = measure(
            "python3",
            &format!("{BASELINE} {template} {}", file.display()),
        )?;
        ensure!(
            answers.len() == 1000 && column(&peer.output, "answers") == answers,
            "{name} gives other answers"
        );
        report(
            "1000 generated tasks, one thread",
            &ours,
            Some((name, peer.seconds)),
        );
    }
    Ok(())
}

fn large_tasks() -> anyhow::Result<()> {
    // Two heaps have as many positions as the square of the goal.
    for (job, rules, goals) in [
        (
            "one heap, a range of 10⁶",
            "--heaps S --ask W2:all,L2:min,blunder:min",
            [1_000_001, 10_000_001],
        ),
        (
            "the same, to any depth",
            "--heaps S --ask L:count",
            [1_000_001, 10_000_001],
        ),
        (
            "heaps 7, S, a goal of 2000, any depth",
            "--heaps 7,S --ask L:count",
            [2000, 6325],
        ),
        (
            "heaps K, S, the same",
            "--heaps K,S --range 1..LAST --ask L:count",
            [2000, 6325],
        ),
    ] {
        let ours = both_sizes(|times| {
            let goal: u32 = goals[usize::from(times > 1)];
            let rules = rules.replace("LAST", &(goal - 1).to_string());
            Ok(format!(
                "game stones --moves +1,x2 {rules} --at-least {goal} --budget 50000000"
            ))
        })?;
        report(job, &ours, None);
    }
    Ok(())
}
